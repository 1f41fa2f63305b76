package tui

import "lifeline/tui/internal/display"

// panelMargin is the columns that a panel's frame and padding take.
const panelMargin = 4

// drawPanels stacks the panels beside the board. As the screen gets shorter,
// the last one goes first, and the sparkline shrinks.
func (a *app) drawPanels(c display.Canvas) {
	if c.Area.Empty() {
		return
	}
	const generation, leastVerdict, leastPopulation, tallestPopulation = 3, 4, 7, 20
	height, last := c.Area.Dy(), 0
	explaining := a.explain && height >= explainPanelNeeds
	switch {
	case explaining:
		last = explainPanelHeight
	case height >= 30:
		last = 8
	}
	verdict := max(min(a.verdictRows(c.Area.Dx()-panelMargin)+2, height-generation-leastPopulation-last), leastVerdict)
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

// rightmost draws the first of some texts that fits, at the end of the first row.
func rightmost(c display.Canvas, style display.Style, texts ...string) {
	for _, text := range texts {
		if display.Width(text) <= c.Area.Dx() {
			c.Right(0, text, style)
			return
		}
	}
}
