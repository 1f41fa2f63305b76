package board

import (
	"testing"

	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/screentest"
	"lifeline/tui/internal/widget"
)

func TestBoardAlone(t *testing.T) {
	s := screentest.Session(t, "bo$2bo$3o!", 4)
	p := screentest.Palette(256)
	b := New(p, new(widget.Notice))
	b.SetRect(0, 0, 40, 10)
	b.ResetView(SummaryOf(s.Document))
	b.Show(screentest.Frame(s, runner.Request{View: b.View}), p, ScreenState{Panels: true})
	screentest.Shows(t, b, "┌ untitled · B3/S23 · infinite ─", "▕█▉█▉█▉ ▕", "└──────", "█ just born")
}
