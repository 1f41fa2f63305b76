package paint

import (
	"image"
	"strings"
	"testing"
	"unicode"

	"lifeline/engine"
	"lifeline/engine/history"
	"lifeline/engine/lifetest"
	"lifeline/tui/internal/display"
	"lifeline/tui/internal/viewport"
	"lifeline/tui/theme"
)

func mono() *Palette { return NewPalette(theme.Default(), 0, display.Unicode) }

func TestGliderAtEachZoom(t *testing.T) {
	glider := lifetest.Cells("bo$2bo$3o!")
	u, err := engine.New(engine.State{Cells: glider}, engine.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for zoom, want := range []string{"  ██  \n    ██\n██████\n", " ▀▄\n▀▀▀\n", "⠬⠆\n", "⠛\n"} {
		view := viewport.Viewport{Size: image.Pt(display.Width(strings.Split(want, "\n")[0]), strings.Count(want, "\n")), Zoom: zoom}
		view.Center = view.Cells().Min.Mul(-1)
		board, ghost := display.NewCanvas(view.Size), display.NewCanvas(view.Size)
		new(Board).Preview(board, mono(), u, view)
		new(Board).Draw(ghost, mono(), Scene{View: view, Ghost: glider})
		if board.String() != want || strings.ReplaceAll(ghost.String(), "▒", "█") != want {
			t.Errorf("zoom %d: got\n%sand as a ghost\n%swant\n%s", zoom, board, ghost, want)
		}
	}
}

func TestEdge(t *testing.T) {
	view := viewport.Viewport{Size: image.Pt(6, 4), Zoom: viewport.HalfBlocks}
	for edges, want := range map[engine.Edges]string{
		engine.EdgesDead: "┏━━━━┓\n┃    ┃\n┃    ┃\n┗━━━━┛\n",
		engine.EdgesWrap: "┌╌╌╌╌┐\n╎    ╎\n╎    ╎\n└╌╌╌╌┘\n",
	} {
		c := display.NewCanvas(view.Size)
		if Edge(c, mono(), c.Area, view, engine.Topology{Edges: edges, Size: image.Pt(4, 4)}); c.String() != want {
			t.Errorf("%v:\n%s", edges, c)
		}
	}
}

func TestLettersShowHowTheSidesJoin(t *testing.T) {
	view := viewport.Viewport{Size: image.Pt(16, 8), Zoom: viewport.Squares}
	for suffix, want := range map[string][4]string{ // top, bottom, left, right
		":T6,6":   {"abc", "abc", "xyz", "xyz"},
		":T6+2,6": {"abc", "bca", "xyz", "xyz"},
		":K6*,6":  {"abc", "cba", "xyz", "xyz"},
		":K6,6*":  {"abc", "abc", "zyx", "xyz"},
		":C6":     {"abc", "cba", "zyx", "xyz"},
		":S6":     {"abc", "xyz", "abc", "xyz"},
	} {
		topology, err := engine.ParseTopology(suffix)
		if err != nil {
			t.Fatal(err)
		}
		c := display.NewCanvas(view.Size)
		Edge(c, mono(), c.Area, view, topology)
		for i, side := range []display.Canvas{c.Rows(0, 1), c.Rows(7, 1), c.Columns(1, 1), c.Columns(14, 1)} {
			if got := strings.Join(strings.FieldsFunc(side.String(), func(r rune) bool { return !unicode.IsLetter(r) }), ""); got != want[i] {
				t.Errorf("%s: want %v:\n%s", suffix, want, c)
			}
		}
	}
}

func column(trough, peak int64) history.Summary {
	return history.Summary{Trough: history.Sample{Population: trough}, Peak: history.Sample{Population: peak}}
}

func TestSparklineShowsSmallChangesAndEverySpike(t *testing.T) {
	c := display.NewCanvas(image.Pt(5, 2))
	columns := []history.Summary{column(1000, 1000), column(1004, 1004), column(1012, 1012), column(1020, 1020), column(1000, 1020)}
	Sparkline(c, mono(), columns, Scale{Low: 1000, High: 1020})
	if want := "  ▂██\n▁▄███\n"; c.String() != want {
		t.Errorf("got\n%swant\n%s", c, want)
	}
}

func TestSparklineIsFilledUpToEveryPeak(t *testing.T) {
	c, p := display.NewCanvas(image.Pt(3, 3)), NewPalette(theme.Default(), 256, display.Unicode)
	Sparkline(c, p, []history.Summary{column(1, 23), column(10, 19), column(14, 23)}, Scale{High: 23})
	if want := "█▄█\n███\n███\n"; c.String() != want {
		t.Errorf("got\n%swant\n%s", c, want)
	}
}

func TestSparklineCutsOffAnOpeningSpikeAndLabelsIt(t *testing.T) {
	c := display.NewCanvas(image.Pt(6, 3))
	Sparkline(c, mono(), []history.Summary{column(0, 1093), column(0, 15), column(0, 7), column(0, 0), column(0, 15), column(0, 3)}, Scale{High: 15})
	if want := "↑1,093\n██  █ \n███▁█▄\n"; c.String() != want {
		t.Errorf("got\n%swant\n%s", c, want)
	}
}

func TestCurveReachesPeakAndTrough(t *testing.T) {
	columns := make([]history.Summary, 40)
	for i := range columns {
		columns[i] = column(5, 5)
		columns[i].From, columns[i].To = int64(i), int64(i)
		columns[i].Peak.Generation, columns[i].Trough.Generation = int64(i), int64(i)
	}
	columns[0].Trough.Population, columns[39].Peak.Population = 0, 10
	c := display.NewCanvas(image.Pt(8, 3))
	p := mono()
	p.Braille = false
	Curves(c, p, [][]history.Summary{columns}, Scale{High: 39}, Scale{High: 10})
	if want := "       █\n█▀▀▀▀▀▀▀\n█       \n"; c.String() != want {
		t.Errorf("got\n%swant\n%s", c, want)
	}
}
