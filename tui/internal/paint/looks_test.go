package paint

import (
	"image"
	"slices"
	"testing"

	"github.com/gdamore/tcell/v2"

	"lifeline/engine"
	"lifeline/engine/lifetest"
	"lifeline/tui/internal/display"
	"lifeline/tui/internal/ink"
	"lifeline/tui/internal/term"
	"lifeline/tui/internal/viewport"
	"lifeline/tui/theme"
)

func previewOf(t *testing.T, p *Palette, ruleText, rle string, zoom, columns int) display.Canvas {
	t.Helper()
	rule, err := engine.ParseRule(ruleText)
	if err != nil {
		t.Fatal(err)
	}
	u, err := engine.New(engine.State{Rule: rule, Cells: lifetest.Cells(rle)}, engine.Options{})
	if err != nil {
		t.Fatal(err)
	}
	view := viewport.Viewport{Size: image.Pt(columns, 1), Zoom: zoom}
	view.Center = view.Cells().Min.Mul(-1)
	c := display.NewCanvas(view.Size)
	new(Board).Preview(c, p, u, view)
	return c
}

func TestStatesDifferByShapeWithoutColours(t *testing.T) {
	for _, c := range []struct {
		rule, rle string
		zoom      int
		want      string
	}{
		{"345/2/4", "ABC!", viewport.Squares, "██oo=="},
		{"LifeHistory", "ABCDEF!", viewport.Squares, "██..OO--&&=="},
		{"/2/256", "sD!", viewport.Squares, "64"},
		{"345/2/4", "ABCB$A2.A!", viewport.HalfBlocks, "█o=▄"},
	} {
		if got := previewOf(t, mono(), c.rule, c.rle, c.zoom, display.Width(c.want)).String(); got != c.want+"\n" {
			t.Errorf("%s %s: got %q, want %q", c.rule, c.rle, got, c.want)
		}
	}
}

func TestStatesHaveTheirColoursAtEachZoom(t *testing.T) {
	p := NewPalette(theme.Default(), 1<<24, term.Unicode)
	red := tcell.NewRGBColor(255, 0, 0)
	for zoom := range 5 {
		if _, style := previewOf(t, p, "LifeHistory", "D!", zoom, 2).At(0, 0); style.Fg != red {
			t.Errorf("zoom %d: a marked cell is %v", zoom, style.Fg)
		}
	}
	if glyph, style := previewOf(t, p, "LifeHistory", "BA$2D!", 2, 1).At(0, 0); glyph != "⠈" || style.Fg != tcell.NewRGBColor(0, 255, 0) {
		t.Errorf("a live cell among marks is %s in %v", glyph, style.Fg)
	}
}

func TestThePieceInHandShowsItsStates(t *testing.T) {
	rule, _ := engine.ParseRule("WireWorld")
	view := viewport.Viewport{Size: image.Pt(6, 1), Zoom: viewport.Squares}
	view.Center = view.Cells().Min.Mul(-1)
	c := display.NewCanvas(view.Size)
	p := NewPalette(theme.Default(), 1<<24, term.Unicode)
	new(Board).Draw(c, p, Scene{View: view, Scheme: ink.Plain.For(rule), Ghost: lifetest.Cells("ABC!")})
	colors := map[tcell.Color]bool{}
	for x := range view.Size.X {
		_, style := c.At(x, 0)
		colors[style.Fg] = true
	}
	if len(colors) != 3 || c.String() != "▒▒▒▒▒▒\n" {
		t.Errorf("%d colours in %s", len(colors), c)
	}
}

func TestASelectionShowsOnATrail(t *testing.T) {
	rule, _ := engine.ParseRule("LifeHistory")
	scheme := ink.Plain.For(rule)
	view := viewport.Viewport{Size: image.Pt(2, 1), Zoom: viewport.HalfBlocks}
	view.Center = view.Cells().Min.Mul(-1)
	c := display.NewCanvas(view.Size)
	scene := Scene{View: view, Scheme: scheme, Dots: slices.Repeat([]ink.Ink{scheme.OfState(2)}, 4), Selection: image.Rect(0, 0, 1, 2)}
	new(Board).Draw(c, NewPalette(theme.Default(), 1<<24, term.Unicode), scene)
	_, inside := c.At(0, 0)
	if _, outside := c.At(1, 0); inside.Fg == outside.Fg {
		t.Errorf("both are %v", inside.Fg)
	}
}
