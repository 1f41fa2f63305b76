package panel

import (
	"fmt"
	"strings"

	"lifeline/engine"
	"lifeline/patterns"
	"lifeline/tui/internal/display"
	"lifeline/tui/internal/paint"
	"lifeline/tui/internal/runner"
)

// Pattern shows where the board came from. Its name, rule and grid are in the board's title.
type Pattern struct{ textPanel }

// NewPattern returns the panel.
func NewPattern() *Pattern { return &Pattern{textPanel{frameBox: newFrameBox()}} }

// Show gives the panel what to draw.
func (t *Pattern) Show(frame *runner.Frame, p *paint.Palette) {
	const mostComments, longestText = 8, 320 // `I` shows the rest
	var paragraphs []paragraph
	add := func(text string, style display.Style) {
		if len(text) > longestText {
			text = display.Shorten(text, longestText)
		}
		if text != "" {
			paragraphs = append(paragraphs, paragraph{patterns.Printable(text), style})
		}
	}
	about := frame.About
	add(about.Author, p.Text)
	if soup := about.Soup; soup != nil {
		start := fmt.Sprintf("%.4g%% alive at the start", 100*soup.Density)
		if soup.Size != frame.Topology.Size {
			start = engine.FormatSize(soup.Size) + ", " + start
		}
		add(fmt.Sprintf("seed %d", soup.Seed), p.Text)
		add(start, p.Muted)
	} else {
		add(strings.Join(about.Comments[:min(len(about.Comments), mostComments)], " "), p.Muted)
	}
	t.show("Pattern", frame, p)
	t.setText(paragraphs)
}
