package panel

import (
	"fmt"
	"strings"

	"lifeline/engine"
	"lifeline/patterns"
	"lifeline/tui/internal/display"
	"lifeline/tui/internal/paint"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/words"
)

// Pattern shows what is known of the board besides its run.
type Pattern struct{ prose }

// NewPattern returns the panel.
func NewPattern() *Pattern { return &Pattern{newProse()} }

// Show gives the panel what to draw.
func (t *Pattern) Show(frame *runner.Frame, p *paint.Palette) {
	const mostComments, longestText = 8, 320 // `I` shows the rest
	about := frame.About
	paragraphs := []paragraph{{display.Shorten(words.Name(about), longestText), p.Strong}}
	add := func(text string, style display.Style) {
		if text != "" {
			paragraphs = append(paragraphs, paragraph{patterns.Printable(display.Shorten(text, longestText)), style})
		}
	}
	add(about.Author, p.Text)
	add(fmt.Sprintf("%v, %s", frame.Rule, words.Grid(frame.Topology)), p.Text)
	if soup := about.Soup; soup != nil {
		add(fmt.Sprintf("seed %d", soup.Seed), p.Muted)
		add(fmt.Sprintf("%s at the start, %.4g%% alive", engine.FormatSize(soup.Size), 100*soup.Density), p.Muted)
	} else {
		add(strings.Join(about.Comments[:min(len(about.Comments), mostComments)], " "), p.Muted)
	}
	t.show("Pattern", paragraphs, p)
}
