package picture

import (
	"bytes"
	"context"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"strings"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
	"lifeline/tui/theme"
)

const (
	glider  = "bo$2bo$3o!"
	diehard = "6bo$2o$bo3b3o!"
)

func onPlane(rle string) engine.State { return engine.State{Cells: lifetest.Cells(rle)} }

func soup(seed uint64, size image.Point, edges engine.Edges) engine.State {
	return engine.State{Cells: engine.Soup(seed, size, 0.4), Topology: engine.Topology{Edges: edges, Size: size}}
}

func universe(t testing.TB, state engine.State) engine.Universe {
	t.Helper()
	u, err := engine.New(state, engine.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return u
}

func advance(t testing.TB, u engine.Universe, generations int64) {
	t.Helper()
	if _, err := u.Step(make([]int64, generations)); err != nil {
		t.Fatal(err)
	}
}

func decodedImage(t *testing.T, u engine.Universe, style Style) (image.Image, []string) {
	t.Helper()
	var file bytes.Buffer
	notes, err := Image(&file, u, style)
	if err != nil {
		t.Fatal(err)
	}
	img, err := png.Decode(&file)
	if err != nil {
		t.Fatal(err)
	}
	return img, notes
}

// record steps u as a caller of Animation has to.
func record(t testing.TB, a *Animation, u engine.Universe, generations int64) {
	t.Helper()
	for end := u.Generation() + generations; u.Generation() < end; a.Observe(u) {
		advance(t, u, min(a.Due(), end-u.Generation()))
	}
}

func decodedGIF(ctx context.Context, t *testing.T, a *Animation, u engine.Universe) (*gif.GIF, []string) {
	t.Helper()
	var file bytes.Buffer
	notes, err := a.Write(ctx, &file, u)
	if err != nil {
		t.Fatal(err)
	}
	decoded, err := gif.DecodeAll(&file)
	if err != nil {
		t.Fatal(err)
	}
	return decoded, notes
}

func animated(t *testing.T, state engine.State, generations int64, style Style) (*gif.GIF, []string) {
	t.Helper()
	u := universe(t, state)
	a := NewAnimation(u, generations, style, engine.Options{})
	record(t, a, u, generations)
	return decodedGIF(t.Context(), t, a, u)
}

// watch plays a GIF as a viewer does, and shows each frame to see.
func watch(t *testing.T, g *gif.GIF, see func(frame int, screen image.Image)) {
	t.Helper()
	screen := image.NewRGBA(image.Rect(0, 0, g.Config.Width, g.Config.Height))
	for i, patch := range g.Image {
		if g.Disposal[i] != gif.DisposalNone {
			t.Fatalf("frame %d is not left in place", i)
		}
		draw.Draw(screen, patch.Rect, patch, patch.Rect.Min, draw.Over)
		see(i, screen)
	}
}

func colorAt(img image.Image, x, y int) color.RGBA {
	return color.RGBAModel.Convert(img.At(x, y)).(color.RGBA)
}

// cellsIn reads the cells of the given colours from a picture without axes,
// with its top left cell at 0,0.
func cellsIn(img image.Image, cell int, inks ...color.RGBA) *engine.Cells {
	cells := new(engine.Cells)
	for y := range img.Bounds().Dy() / cell {
		for x := range img.Bounds().Dx() / cell {
			seen := colorAt(img, x*cell+cell/2, y*cell+cell/2)
			for _, ink := range inks {
				if seen == ink {
					cells.Set(image.Pt(x, y), true)
				}
			}
		}
	}
	return cells
}

func liveIn(img image.Image, cell int) *engine.Cells {
	return cellsIn(img, cell, theme.Default().Survivor, theme.Default().Newborn)
}

func atOrigin(cells *engine.Cells) *engine.Cells { return cells.Translate(cells.Bounds().Min.Mul(-1)) }

// onGrid returns the cells of a bounded state with the grid's corner at 0,0.
func onGrid(state engine.State) *engine.Cells {
	return state.Cells.Translate(state.Topology.Rect().Min.Mul(-1))
}

// wantNotes checks that there is one note for each fragment, holding it.
func wantNotes(t *testing.T, notes []string, fragments ...string) {
	t.Helper()
	if len(notes) != len(fragments) {
		t.Fatalf("notes are %q, want ones with %q", notes, fragments)
	}
	for i, fragment := range fragments {
		if !strings.Contains(notes[i], fragment) {
			t.Errorf("note %q lacks %q", notes[i], fragment)
		}
	}
}
