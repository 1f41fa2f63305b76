package panel

import (
	"lifeline/engine"
	"lifeline/tui/internal/guess"
	"lifeline/tui/internal/paint"
	"lifeline/tui/internal/runner"
)

// Guess says how to make a guess, and then which rules decided the cells that it got wrong.
type Guess struct {
	textPanel
	Guess *guess.Guess // nil unless the user is guessing
}

// NewGuess returns the panel.
func NewGuess() *Guess { return &Guess{textPanel: textPanel{frameBox: newFrameBox()}} }

// Show gives the panel what to draw.
func (g *Guess) Show(frame *runner.Frame, p *paint.Palette) {
	result := g.Guess.Result
	if result == nil {
		g.show("Guess", frame, p)
		g.setText([]paragraph{
			{"Mark each cell that will be alive next, those that live on too.", p.Text},
			{engine.FormatCount(g.Guess.Marked.Population()) + " marked", p.Strong},
		})
		return
	}
	line := func(mark paint.Mark, count int64, text string) paragraph {
		glyph, style := p.MarkGlyph(mark)
		return paragraph{glyph + " " + engine.FormatCount(count) + " " + text, style}
	}
	lines := []paragraph{line(paint.Right, result.Right.Population(), "right")}
	lines[0].style.Fg = p.Newborn.Fg
	for _, mistakes := range result.Mistakes {
		mark := paint.Wrong
		if mistakes.Missed {
			mark = paint.Missed
		}
		lines = append(lines, line(mark, mistakes.Count, string(mistakes.Reason)))
	}
	if len(result.Mistakes) == 0 {
		lines = append(lines, paragraph{"None wrong, and none missed.", p.Text})
	}
	g.show("Your guess", frame, p)
	g.setText(lines)
}
