package panel

import (
	"github.com/gdamore/tcell/v2"

	"lifeline/engine"
	"lifeline/tui/internal/paint"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/ticks"
	"lifeline/tui/internal/widget"
	"lifeline/tui/internal/words"
)

// Generation shows the generation and the speed.
type Generation struct{ drawn }

// NewGeneration returns the panel.
func NewGeneration() *Generation { return &Generation{newDrawn()} }

// Show gives the panel what to draw.
func (g *Generation) Show(frame *runner.Frame, p *paint.Palette) {
	title := "Generation"
	if frame.Stride > 1 {
		title += " · step " + ticks.Brief(frame.Stride)
	}
	g.show(title, frame, p)
}

// Draw draws the panel.
func (g *Generation) Draw(screen tcell.Screen) {
	c, frame, style := g.open(screen), g.frame, g.palette.Muted
	used := c.Line(0, words.Fitting(engine.FormatCount(frame.Generation), c.Area.Dx()), g.palette.Strong)
	if frame.Running {
		style = g.palette.Newborn
	}
	symbol := words.RunSymbol(frame)
	widget.Rightmost(c.Columns(used+1, c.Area.Dx()), style, words.Pace(frame), symbol+" "+words.Speed(frame.Speed), symbol)
}
