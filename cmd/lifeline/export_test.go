package main

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"path/filepath"
	"strings"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
	"lifeline/tui/theme"
)

// cellsIn reads a picture's live cells, and moves their box to the origin.
func cellsIn(img image.Image, cell int, background color.RGBA) *engine.Cells {
	cells := new(engine.Cells)
	for y := range img.Bounds().Dy() / cell {
		for x := range img.Bounds().Dx() / cell {
			cells.Set(image.Pt(x, y), color.RGBAModel.Convert(img.At(x*cell+cell/2, y*cell+cell/2)) != background)
		}
	}
	return atOrigin(cells)
}

func atOrigin(cells *engine.Cells) *engine.Cells { return cells.Translate(cells.Bounds().Min.Mul(-1)) }

func decodePNG(t *testing.T, dir, name string) image.Image {
	t.Helper()
	img, err := png.Decode(bytes.NewReader(readFile(t, dir, name)))
	if err != nil {
		t.Fatal(err)
	}
	return img
}

func decodeGIF(t *testing.T, dir string) *gif.GIF {
	t.Helper()
	animation, err := gif.DecodeAll(bytes.NewReader(readFile(t, dir, "a.gif")))
	if err != nil {
		t.Fatal(err)
	}
	return animation
}

func TestExportsShowTheReferenceRun(t *testing.T) {
	t.Parallel()
	dir, background := t.TempDir(), theme.Default().Background
	succeed(t, dir, "lifeline", strings.Fields("run diehard -n 130 --csv h.csv --plot p.png --gif a.gif --image b.png --cell-size 3")...)
	wantFiles(t, dir, "a.gif", "b.png", "h.csv", "p.png")

	animation := decodeGIF(t, dir)
	if len(animation.Image) != 131 {
		t.Fatalf("the GIF has %d frames", len(animation.Image))
	}
	screen := image.NewRGBA(image.Rect(0, 0, animation.Config.Width, animation.Config.Height))
	table, want := "generation,population\n", engine.State{Cells: lifetest.Cells("6bo$2o$bo3b3o!")}
	for generation, patch := range animation.Image {
		draw.Draw(screen, patch.Rect, patch, patch.Rect.Min, draw.Over)
		if !cellsIn(screen, 3, background).Equal(atOrigin(want.Cells)) {
			t.Errorf("frame %d shows the wrong cells", generation)
		}
		table += fmt.Sprintf("%d,%d\n", generation, want.Cells.Population())
		want = lifetest.Next(want)
	}
	if got := string(readFile(t, dir, "h.csv")); got != table || !strings.Contains(got, "\n94,40\n") || !strings.HasSuffix(got, "\n130,0\n") {
		t.Errorf("the table is\n%s", got)
	}
	if !cellsIn(decodePNG(t, dir, "b.png"), 3, background).Empty() {
		t.Error("the image of a dead board shows cells")
	}
	if cellsIn(decodePNG(t, dir, "p.png"), 1, background).Empty() {
		t.Error("the chart is blank")
	}
}

func TestPicturesFollowTheirFlags(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	succeed(t, dir, "lifeline", strings.Fields("run --seed 3 --size 30x20 -n 9 --image b.png --gif a.gif --fps 10 --cell-size 5 --grid --color background=#010203")...)
	img, size := decodePNG(t, dir, "b.png"), image.Pt(30, 20)
	want := lifetest.Run(engine.State{Cells: engine.Soup(3, size, 0.5), Topology: engine.Topology{Edges: engine.EdgesDead, Size: size}}, 9)
	if !cellsIn(img, 5, color.RGBA{1, 2, 3, 255}).Equal(atOrigin(want.Cells)) || img.Bounds().Size() != image.Pt(151, 101) {
		t.Errorf("wrong cells, in a picture of %v", img.Bounds())
	}
	if delays := decodeGIF(t, dir).Delay; len(delays) != 10 || delays[0] != 10 {
		t.Errorf("the delays are %v", delays)
	}
}

func TestGollyContinuesASavedRun(t *testing.T) {
	t.Parallel()
	for _, edges := range []string{"dead", "wrap", "none"} {
		dir, size := t.TempDir(), image.Pt(41, 30)
		succeed(t, dir, "lifeline", "run", "--seed", "2", "--size", "41x30", "--edges", edges, "-n", "0", "--out", "soup.rle")
		want := engine.State{Cells: engine.Soup(2, size, 0.5)}
		want.Topology.Edges, _ = engine.ParseEdges(edges)
		if want.Topology.Bounded() {
			want.Topology.Size = size
		}
		if !lifetest.Golly(t, filepath.Join(dir, "soup.rle"), 60).Equal(atOrigin(lifetest.Run(want, 60).Cells)) {
			t.Errorf("--edges %s: Golly runs the file to other cells", edges)
		}
	}
}
