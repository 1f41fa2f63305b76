package panel

import (
	"fmt"
	"strings"

	"github.com/gdamore/tcell/v2"

	"lifeline/engine"
	"lifeline/engine/analysis"
	"lifeline/patterns"
	"lifeline/tui/internal/display"
	"lifeline/tui/internal/guess"
	"lifeline/tui/internal/paint"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/words"
)

// Explanation shows why the cell under the cursor will be alive or dead. While a guess is
// being made it keeps the answer back, and afterwards it explains the step that was just taken.
type Explanation struct {
	frameBox
	Guess *guess.Guess // nil unless the user is guessing
}

// NewExplanation returns the panel.
func NewExplanation() *Explanation { return &Explanation{frameBox: newFrameBox()} }

// Show gives the panel what to draw.
func (x *Explanation) Show(frame *runner.Frame, p *paint.Palette) {
	title := "Cell " + words.Point(frame.Explanation.At)
	if x.Guess != nil && x.Guess.Result != nil {
		title += ", before"
	}
	x.show(title, frame, p)
}

// Draw draws the panel.
func (x *Explanation) Draw(screen tcell.Screen) {
	c := x.drawBox(screen)
	p := x.palette
	e := x.frame.Explanation
	if x.Guess != nil && x.Guess.Result != nil {
		var checked bool
		e, checked = x.Guess.Result.Explain(e.At)
		if !checked {
			c.Paragraph(0, "It was out of view when the guess was checked.", p.Text)
			return
		}
	}
	if e.Reason == analysis.OutsideGrid {
		c.Paragraph(0, e.String(), p.Text)
		return
	}
	if e.Reason == analysis.OtherRule {
		if x.Guess != nil && x.Guess.Result == nil {
			e.Sentence = "A boundary cell has a say here: what next?"
		}
		row := c.Paragraph(0, patterns.Printable(e.Sentence), p.Text)
		x.drawRules(c.Rows(max(row+1, 6), c.Area.Dy()), e.Reason)
		return
	}
	for y, row := range e.Around {
		for column, alive := range row {
			glyphs, style := p.DiagramCell(alive, column == 1 && y == 1)
			c.Text(c.Area.Min.X+2*column, c.Area.Min.Y+y, glyphs, style)
		}
	}
	state := "dead"
	fate := "stays dead"
	style := p.Strong
	switch {
	case e.Alive && e.Next:
		state, fate = "alive", "lives on"
	case e.Alive:
		state = "alive"
		fate = "dies"
		style.Fg = p.Dying.Fg
	case e.Next:
		fate = "is born"
		style.Fg = p.Newborn.Fg
	}
	if x.Guess != nil && x.Guess.Result == nil {
		fate = "what next?"
		style = p.Strong
		e.Reason = ""
	}
	beside := c.Columns(8, c.Area.Dx())
	beside.Line(0, state+", with", p.Text)
	neighbours := engine.FormatCountOf(int64(e.Neighbours), "neighbour")
	if e.Letter == "" {
		beside.Line(1, neighbours+":", p.Text)
		beside.Line(2, fate, style)
	} else {
		beside.Line(1, neighbours, p.Text)
		beside.Line(2, fmt.Sprintf("lying as %d%s:", e.Neighbours, e.Letter), p.Text)
		beside.Line(3, fate, style)
	}
	if e.StandIn != "" && e.Letter == "" {
		c.Line(3, "B0, as "+e.StandIn, p.Muted)
	}
	if e.Reason != "" {
		c.Line(4, "rule: "+string(e.Reason), style)
	}
	x.drawRules(c.Rows(6, c.Area.Dy()), e.Reason)
}

// drawRules lists Conway's rules, if all fit, and picks out the one that applies. Another rule it puts in words.
func (x *Explanation) drawRules(c display.Canvas, reason analysis.Reason) {
	if !x.frame.Rule.WithoutMarks().Equivalent(engine.Rule{}) {
		c.Paragraph(0, words.Rule(x.frame.Rule), x.palette.Muted)
		return
	}
	rules := words.ConwaysRules()
	if c.Area.Dy() < 2*len(rules) || c.Area.Dx() < 36 {
		return
	}
	row := 0
	for _, rule := range rules {
		style := x.palette.Muted
		if strings.EqualFold(rule.Name, string(reason)) {
			style = x.palette.Title
		}
		row = c.Paragraph(row, rule.Name+": "+rule.Text, style)
	}
}
