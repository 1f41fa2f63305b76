package tui

import (
	"fmt"
	"strings"

	"lifeline/engine/analysis"
	"lifeline/tui/internal/display"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/ticks"
)

// drawPanels stacks the panels beside the board. As the screen gets shorter,
// the last one goes first, and the sparkline shrinks.
func (a *app) drawPanels(c display.Canvas) {
	if c.Area.Empty() {
		return
	}
	const generation, tallestPopulation = 3, 20
	height, verdict, last := c.Area.Dy(), 4, 0
	explaining := a.explain && height >= explainPanelNeeds
	switch {
	case explaining:
		last = explainPanelHeight
		if height >= 30 {
			verdict = 6
		}
	case height >= 30:
		verdict, last = 6, 8
	case height >= 17:
		verdict = 7
	}
	population := height - generation - verdict - last
	if last > 0 && population > tallestPopulation {
		last, population = last+population-tallestPopulation, tallestPopulation
	}

	row := 0
	panel := func(title string, rows int) display.Canvas {
		row += rows
		return a.palette.Frame(c.Rows(row-rows, rows), title, a.palette.Border).Inset(1, 0)
	}
	a.drawGeneration(panel("Generation", generation))
	a.drawPopulation(panel("Population", population))
	a.drawVerdict(panel("Verdict", verdict))
	if explaining {
		a.drawExplanation(panel("Cell "+pointText(a.frame.Explanation.At), last))
	} else if last > 0 {
		a.drawAbout(panel("Pattern", last))
	}
}

func (a *app) drawGeneration(c display.Canvas) {
	used := c.Line(0, grouped(a.frame.Generation), a.palette.Strong)
	style := a.palette.Muted
	if a.frame.Running {
		style = a.palette.Newborn
	}
	rightmost(c.Columns(used+1, c.Area.Dx()), style, a.paceText(), a.runSymbol()+" "+speedText(a.frame.Speed), a.runSymbol())
}

// rightmost draws the first of some texts that fits, at the end of the first row.
func rightmost(c display.Canvas, style display.Style, texts ...string) {
	for _, text := range texts {
		if display.Width(text) <= c.Area.Dx() {
			c.Right(0, text, style)
			return
		}
	}
}

func (a *app) runSymbol() string {
	if a.frame.Running {
		return "▶"
	}
	return "‖"
}

// paceText gives the speed, and the measured one too where that is the news.
func (a *app) paceText() string {
	frame, speed := a.frame, speedText(a.frame.Speed)
	switch rate := ticks.Brief(int64(frame.Rate)) + "/s"; {
	case !frame.Running:
		return "paused · " + speed
	case frame.Rate > 0 && frame.Speed == runner.Unlimited:
		return "▶ max " + rate
	case frame.Rate > 0 && frame.Rate < 0.7*float64(frame.Speed)-1:
		return "▶ " + rate + " of " + ticks.Brief(int64(frame.Speed))
	}
	return "▶ " + speed
}

func speedText(speed int) string {
	if speed == runner.Unlimited {
		return "max"
	}
	return ticks.Brief(int64(speed)) + "/s"
}

// blank reports whether the board has been empty from the start.
func (a *app) blank() bool {
	return a.frame.Verdict.Kind == analysis.Extinct && a.frame.Verdict.Since == a.frame.First
}

func (a *app) verdictText() string {
	if a.blank() {
		return "an empty board"
	}
	return a.frame.Verdict.String()
}

func (a *app) drawVerdict(c display.Canvas) {
	frame, style := a.frame, a.palette.Strong
	if frame.Verdict.Kind == analysis.Unsettled {
		style = a.palette.Text
	}
	row := c.Paragraph(0, a.verdictText(), style)
	if frame.EdgeContact > 0 {
		row = c.Paragraph(row, "the edge changed it at generation "+grouped(frame.EdgeContact), a.palette.Edge)
	}
	if frame.AtVerdict != runner.KeepRunning {
		c.Paragraph(row, "at a verdict: "+atVerdictNames()[frame.AtVerdict], a.palette.Muted)
	}
}

func (a *app) drawAbout(c display.Canvas) {
	about := a.frame.About
	if c.Area.Dy() >= 12 {
		a.drawLegend(c.Rows(c.Area.Dy()-2, 2))
		c = c.Rows(0, c.Area.Dy()-3)
	}
	row := c.Paragraph(0, nameOf(about), a.palette.Strong)
	if about.Author != "" {
		row = c.Paragraph(row, about.Author, a.palette.Text)
	}
	row = c.Paragraph(row, fmt.Sprintf("%v, %s", a.frame.Rule, topologyText(a.frame.Topology)), a.palette.Text)
	comments := strings.Join(about.Comments[:min(len(about.Comments), c.Area.Dy())], " ")
	c.Paragraph(row+1, display.Shorten(comments, c.Area.Dx()*c.Area.Dy()), a.palette.Muted)
}

func (a *app) drawLegend(c display.Canvas) {
	p := a.palette
	row := func(y int, marks ...span) {
		x := c.Area.Min.X
		for _, mark := range marks {
			glyph, meaning, _ := strings.Cut(mark.text, " ")
			x = c.Text(c.Text(x, y, glyph, mark.style)+1, y, meaning, p.Muted) + 2
		}
	}
	if !p.Mono {
		row(c.Area.Min.Y, span{"██ survivor", p.Survivor}, span{"██ newborn", p.Newborn})
	}
	row(c.Area.Min.Y+1, span{"▲ on show", p.Cursor}, span{"◆ an edit", p.Ghost})
}
