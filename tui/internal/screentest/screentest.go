// Package screentest draws a primitive alone, for tests.
package screentest

import (
	"image"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"lifeline/engine"
	"lifeline/engine/lifetest"
	"lifeline/tui/internal/display"
	"lifeline/tui/internal/editor"
	"lifeline/tui/internal/paint"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/term"
	"lifeline/tui/theme"
)

// Palette returns the default theme's, for a terminal with some colours.
func Palette(colours int) *paint.Palette {
	return paint.NewPalette(theme.Default(), colours, term.Unicode)
}

// Session returns a paused run of some cells on the plane, at a generation.
func Session(t testing.TB, rle string, generation int64) *runner.Session {
	t.Helper()
	document, err := editor.Open(editor.Start{State: engine.State{Cells: lifetest.Cells(rle)}}, engine.Options{Threads: 1})
	if err == nil {
		err = document.Timeline().Seek(t.Context(), generation, nil)
	}
	if err != nil {
		t.Fatal(err)
	}
	document.Timeline().Examine(t.Context())
	return &runner.Session{Document: document, Speed: 15}
}

// Frame returns the frame that a session gives for a request.
func Frame(s *runner.Session, request runner.Request) *runner.Frame {
	return runner.New(s, request, runner.Config{}).Frame()
}

// Text returns what a primitive draws in the area that it has. It draws twice,
// as drawing is to change nothing.
func Text(t testing.TB, p tview.Primitive) string {
	t.Helper()
	x, y, width, height := p.GetRect()
	terminal := tcell.NewSimulationScreen("")
	if err := terminal.Init(); err != nil {
		t.Fatal(err)
	}
	terminal.SetSize(x+width, y+height)
	screen := display.New(term.Wrap(terminal, term.Unicode))
	defer screen.Close()
	screen.Refit()
	draw := func() string {
		screen.Clear()
		p.Draw(screen)
		return screen.Canvas().Clip(image.Rect(x, y, x+width, y+height)).String()
	}
	first, second := draw(), draw()
	if first != second {
		t.Errorf("drawing changed\n%sinto\n%s", first, second)
	}
	return first
}

// Shows checks that a primitive draws each of some texts.
func Shows(t testing.TB, p tview.Primitive, texts ...string) {
	t.Helper()
	drawn := Text(t, p)
	for _, text := range texts {
		if !strings.Contains(drawn, text) {
			t.Errorf("%q is not in\n%s", text, drawn)
		}
	}
}
