package panel

import (
	"github.com/gdamore/tcell/v2"

	"lifeline/engine"
	"lifeline/engine/analysis"
	"lifeline/tui/internal/paint"
	"lifeline/tui/internal/runner"
)

// Census shows the commonest objects on a settled board.
type Census struct {
	frameBox
	Tallies []analysis.Tally
	Unable  bool   // the board has settled, but objects need a plain rule
	key     string // that opens the whole census
}

// NewCensus returns the panel, which points to a key for the objects that it has no room for.
func NewCensus(key string) *Census { return &Census{frameBox: newFrameBox(), key: key} }

// Show gives the panel what to draw.
func (s *Census) Show(frame *runner.Frame, p *paint.Palette) { s.show("On the board", frame, p) }

// Draw draws the panel.
func (s *Census) Draw(screen tcell.Screen) {
	c := s.drawBox(screen)
	p := s.palette
	if s.Unable {
		c.Line(0, "no census in this rule", p.Muted)
		return
	}
	line := func(row int, name, value string) {
		c.Columns(0, c.Area.Dx()-len(value)-1).Line(row, name, p.Text)
		c.Right(row, value, p.Muted)
	}
	shown := s.Tallies
	if last := c.Area.Dy() - 1; len(shown) > last+1 && last >= 0 {
		shown = shown[:last]
		line(last, engine.FormatCountOf(int64(len(s.Tallies)-last), "more kind"), "")
		c.Right(last, s.key, p.Title)
	}
	for row, tally := range shown {
		line(row, tally.Name, engine.FormatCount(int64(tally.Count)))
	}
}
