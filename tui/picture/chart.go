package picture

import (
	"fmt"
	"math"

	"lifeline/engine"
	"lifeline/engine/history"
	"lifeline/tui/theme"
)

// A chart's measures, in points.
const (
	chartWidth, chartHeight = 800, 500
	plotTop, plotBottom     = 84, chartHeight - 64 // a legend lowers the top
	titleSize, textSize     = 20, 14
	tickSize, tickLength    = 12, 5
)

// A chart is a [Plot] being drawn.
type chart struct {
	canvas   canvas
	colors   theme.Theme
	title    string
	traces   []trace
	compared bool // the plot has several curves, though its range may leave some out
	x, y     axis
}

func newChart(p Plot, traces []trace, style Style) *chart {
	c := &chart{colors: style.colors(), title: chartTitle(p.Title), traces: traces, compared: len(p.Curves) > 1}
	trough, peak := int64(math.MaxInt64), int64(0)
	for _, t := range traces {
		trough = min(trough, t.Trough.Population)
		peak = max(peak, t.Peak.Population)
	}
	c.y = populationAxis(trough, peak)
	if style.LogScale {
		c.y = logPopulationAxis(trough, peak)
	}
	c.y.from, c.y.to = plotBottom, plotTop
	if c.compared {
		c.y.to = c.legendBottom()
	}
	c.x = generationAxis(p.From, p.To, c.margin())
	return c
}

// margin is the room that the population's axis takes.
func (c *chart) margin() int { return 56 + textWidth(engine.FormatCount(c.y.high), tickSize) }

func (c *chart) draw() {
	c.drawTitles()
	c.drawAxes()
	if c.compared {
		c.drawComparison()
		return
	}
	c.drawSummary(c.traces[0])
	c.drawPeak(c.traces[0].Peak)
	c.canvas.line(c.path(c.traces[0]), curveWidth, c.colors.Chart)
}

func (c *chart) drawTitles() {
	population := "Population (live cells)"
	if c.y.log {
		population = "Population (live cells, log scale)"
	}
	for _, l := range []label{
		{text: c.title, at: point{chartWidth / 2, 38}, size: titleSize},
		{text: "Generation", at: point{(c.x.from + c.x.to) / 2, chartHeight - 18}, size: textSize},
		{text: population, at: point{28, (c.y.from + c.y.to) / 2}, size: textSize, vertical: true},
	} {
		l.anchor = anchorMiddle
		l.ink = c.colors.Text
		c.canvas.text(l)
	}
}

func (c *chart) drawSummary(t trace) {
	summary := fmt.Sprintf("generations %s to %s  ·  lowest %s  ·  mean %s  ·  peak %s",
		engine.FormatCount(t.From), engine.FormatCount(t.To),
		engine.FormatCount(t.Trough.Population), engine.FormatCount(int64(math.Round(t.Mean()))), engine.FormatCount(t.Peak.Population))
	c.canvas.text(label{text: summary, at: point{chartWidth / 2, 62}, anchor: anchorMiddle, size: tickSize, ink: c.colors.Muted})
}

func (c *chart) drawAxes() {
	left, right, top := c.x.from, c.x.to, c.y.to
	for _, population := range c.y.ticks {
		y := math.Round(c.y.at(population))
		c.canvas.line([]point{{left, y}, {right, y}}, 1, c.colors.Grid)
		c.canvas.line([]point{{left - tickLength, y}, {left, y}}, 1, c.colors.Muted)
		c.canvas.text(label{
			text:   engine.FormatCount(population),
			at:     point{left - 2*tickLength, y + tickSize/3},
			anchor: anchorEnd,
			size:   tickSize,
			ink:    c.colors.Text,
		})
	}
	for _, generation := range c.x.ticks {
		x := math.Round(c.x.at(generation))
		c.canvas.line([]point{{x, top}, {x, plotBottom}}, 1, c.colors.Grid)
		c.canvas.line([]point{{x, plotBottom}, {x, plotBottom + tickLength}}, 1, c.colors.Muted)
		c.canvas.text(label{
			text:   engine.FormatCount(generation),
			at:     point{x, plotBottom + 2*tickLength + tickSize},
			anchor: anchorMiddle,
			size:   tickSize,
			ink:    c.colors.Text,
		})
	}
	c.canvas.line([]point{{left, top}, {left, plotBottom}, {right, plotBottom}}, 1, c.colors.Muted)
}

func (c *chart) place(s history.Sample) point {
	return point{c.x.at(s.Generation), c.y.at(s.Population)}
}

func (c *chart) path(t trace) []point {
	var path []point
	for _, sample := range t.samples(int(c.x.to-c.x.from) * pixelsPerPoint) {
		path = append(path, c.place(sample))
	}
	return path
}

func (c *chart) drawPeak(peak history.Sample) {
	const gap = 8
	at := c.place(peak)
	l := label{
		text: fmt.Sprintf("peak %s at generation %s", engine.FormatCount(peak.Population), engine.FormatCount(peak.Generation)),
		at:   point{at.x + gap, at.y - gap}, size: tickSize, ink: c.colors.Text,
	}
	if at.x > (c.x.from+c.x.to)/2 {
		l.at.x = at.x - gap
		l.anchor = anchorEnd
	}
	c.canvas.area(l.box(), c.colors.Background) // no grid line runs through the words
	c.canvas.text(l)
	c.canvas.area(disc(at, 3.5), c.colors.Chart)
}
