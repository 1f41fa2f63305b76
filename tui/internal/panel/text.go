package panel

import (
	"slices"

	"github.com/gdamore/tcell/v2"

	"lifeline/tui/internal/display"
)

// A paragraph is text in one style.
type paragraph struct {
	text  string
	style display.Style
}

// textPanel is what the panels of text have in common. A tview.TextView would cut
// off what does not fit without an ellipsis.
type textPanel struct {
	frameBox
	paragraphs []paragraph

	// Wrapping costs more than drawing, so the lines are kept until the text or the width changes.
	lines []paragraph
	width int
}

func (t *textPanel) setText(paragraphs []paragraph) {
	if !slices.Equal(paragraphs, t.paragraphs) {
		t.paragraphs = paragraphs
		t.width = -1
	}
}

// Rows returns the rows that the panel needs at a width, or 0 if it has nothing to say.
func (t *textPanel) Rows(width int) int {
	if width != t.width {
		t.lines = nil
		t.width = width
		for _, p := range t.paragraphs {
			for _, line := range display.Wrap(p.text, width-margin) {
				t.lines = append(t.lines, paragraph{line, p.style})
			}
		}
	}
	if len(t.lines) == 0 {
		return 0
	}
	return len(t.lines) + borderRows
}

// Draw draws the lines that fit.
func (t *textPanel) Draw(screen tcell.Screen) {
	c := t.drawBox(screen)
	t.Rows(c.Area.Dx() + margin)
	for row, line := range t.lines[:min(len(t.lines), c.Area.Dy())] {
		if row == c.Area.Dy()-1 && row+1 < len(t.lines) {
			line.text += " …"
		}
		c.Line(row, line.text, line.style)
	}
}
