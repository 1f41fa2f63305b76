package paint

import (
	"bytes"
	"image"
	"strings"
	"testing"
	"unicode"

	"lifeline/engine"
	"lifeline/engine/lifetest"
	"lifeline/tui/internal/display"
	"lifeline/tui/internal/term"
	"lifeline/tui/internal/viewport"
	"lifeline/tui/theme"
)

func mono() *Palette { return NewPalette(theme.Default(), 0, term.Unicode) }

func TestGliderAtEachZoom(t *testing.T) {
	glider := lifetest.Cells("bo$2bo$3o!")
	u, err := engine.New(engine.State{Cells: glider}, engine.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for zoom, want := range []string{"  ██  \n    ██\n██████\n", " ▀▄\n▀▀▀\n", "⠬⠆\n", "⠛\n"} {
		view := viewport.Viewport{Size: image.Pt(display.Width(strings.Split(want, "\n")[0]), strings.Count(want, "\n")), Zoom: zoom}
		view.Center = view.Cells().Min.Mul(-1)
		board := display.NewCanvas(view.Size)
		ghost := display.NewCanvas(view.Size)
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
		Edge(c, mono(), c.Area, view, engine.Topology{Edges: edges, Size: image.Pt(4, 4)})
		if c.String() != want {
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

func TestEveryMarkShowsAndIsSmallAtEverySize(t *testing.T) {
	for side := leastMarked; side < 80; side++ {
		view := viewport.Viewport{Size: image.Pt(1, 1), Char: image.Pt(side, 2*side), Zoom: viewport.HalfBlocks}
		for mark := range markCount {
			scene := Scene{View: view}
			scene.Marks[mark] = engine.CellsAt(view.Cells().Min)
			img := image.NewPaletted(image.Rectangle{Max: view.Char}, nil)
			paintMarks(img, scene)
			if lit := len(img.Pix) - bytes.Count(img.Pix, []byte{0}); lit < 4 || lit > side*side/3 {
				t.Errorf("mark %d has %d pixels in a cell of %d", mark, lit, side)
			}
		}
	}
}
