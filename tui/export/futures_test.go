package export

import (
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
	"lifeline/tui/theme"
)

// twoFutures is the edited blinker over a run that has its block all along, and a domino that dies. That is pinned at its start.
func twoFutures(t *testing.T) Replay {
	t.Helper()
	r := edited(t)
	r.Pinned = []Run{pinned(t, "other", engine.State{Cells: lifetest.Cells("2o8b2o$10b2o!")}, 0, engine.Options{})}
	r.Futures = true
	return r
}

func TestATableAndAChartOfTwoFuturesHaveTheirDifference(t *testing.T) {
	const want = "generation,\"edited, once\",other,cells that differ\n2,3,4,7\n3,3,4,7\n4,7,4,3\n5,7,4,3\n6,7,4,3\n"
	if got := written(t, twoFutures(t), CSV, "t.csv").String(); got != want {
		t.Errorf("the table is %q", got)
	}
	if got := written(t, twoFutures(t), Chart, "c.svg").String(); !strings.Contains(got, ">cells that differ<") {
		t.Errorf("the chart is %s", got)
	}
}

func TestPicturesOfTwoFuturesColourTheCellsThatDiffer(t *testing.T) {
	colors := theme.Default()
	check := func(img image.Image, here, there, both int) {
		t.Helper()
		counts := map[color.RGBA]int{}
		const legend = 26 // rows of pixels
		for y := range img.Bounds().Dy() - legend {
			for x := range img.Bounds().Dx() {
				counts[color.RGBAModel.Convert(img.At(x, y)).(color.RGBA)]++
			}
		}
		if counts[colors.Newborn] != here || counts[colors.Ghost] != there || counts[colors.Muted] != both {
			t.Errorf("want %d, %d and %d cells in %v", here, there, both, counts)
		}
	}
	still, err := png.Decode(written(t, twoFutures(t), Image, "p.png"))
	if err != nil {
		t.Fatal(err)
	}
	check(still, 3, 0, 4)
	film, err := gif.DecodeAll(written(t, twoFutures(t), GIF, "a.gif"))
	if err != nil || len(film.Image) != 5 {
		t.Fatal(err)
	}
	check(film.Image[0], 3, 4, 0)
	if got := written(t, twoFutures(t), Strip, "s.svg").String(); strings.Count(got, ">generation ") != 5 || !strings.Contains(got, ">pinned<") {
		t.Errorf("the strip is %s", got)
	}
}

func TestATableAndAChartHaveEachState(t *testing.T) {
	rule, err := engine.ParseRule("/8/4") // in which a domino only ages
	if err != nil {
		t.Fatal(err)
	}
	run := pinned(t, "", engine.State{Rule: rule, Cells: lifetest.Cells("2o!")}, 3, engine.Options{})
	table, chart := filepath.Join(t.TempDir(), "t.csv"), filepath.Join(t.TempDir(), "c.svg")
	job := Job{Files: []File{{CSV, table}, {Chart, chart}}, Series: []Quantity{States, Deaths}}
	if _, err := job.Replay(t.Context(), Replay{To: 3, Run: run}); err != nil {
		t.Fatal(err)
	}
	rows, _ := os.ReadFile(table)
	if !strings.HasPrefix(string(rows), "generation,state 1") || !strings.HasSuffix(string(rows), ",deaths\n0,2,0,0,0\n1,0,2,0,0\n2,0,0,2,0\n3,0,0,0,2\n") {
		t.Errorf("the table is %q", rows)
	}
	if svg, _ := os.ReadFile(chart); strings.Count(string(svg), ">state ") != 3 {
		t.Errorf("the chart is %s", svg)
	}
}
