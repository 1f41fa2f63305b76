package picture

import (
	"fmt"
	"image/color"
	"math"

	"lifeline/engine"
	"lifeline/engine/history"
	"lifeline/tui/theme"
)

// A chart's measures, in points.
const (
	chartWidth, chartHeight = 800, 500 // a long legend adds to the height
	plotTop, plotFoot       = 84, 64   // the room above the curves, which a legend adds to, and below them
	titleSize, textSize     = 20, 14
	tickSize, tickLength    = 12, 5
)

// A chart is a [Plot] being drawn.
type chart struct {
	canvas   canvas
	colors   theme.Theme
	title    string
	counted  string // names the upright axis, if that is not the population
	height   int
	traces   []trace
	compared bool // the plot has several curves, though its range may leave some out
	x, y     axis
}

func newChart(p Plot, traces []trace, style Style) *chart {
	c := &chart{colors: style.colors(), title: chartTitle(p.Title), counted: p.Axis, traces: traces, compared: len(p.Curves) > 1}
	trough, peak := int64(math.MaxInt64), int64(0)
	for _, t := range traces {
		trough = min(trough, t.Trough.Population)
		peak = max(peak, t.Peak.Population)
	}
	c.y = populationAxis(trough, peak)
	if style.LogScale {
		c.y = logPopulationAxis(trough, peak)
	}
	c.placePlot(legendTop)
	c.x = generationAxis(p.From, p.To, c.margin())
	return c
}

// placePlot sets the chart's height, and puts the curves below any legend, whose first row is at a height.
func (c *chart) placePlot(legend int) {
	const leastPlot = 260
	top := plotTop
	if c.compared {
		_, rows, _ := c.legendGrid()
		top = legend + legendRow*rows + legendGap
	}
	c.height = max(chartHeight, top+leastPlot+plotFoot)
	c.y.from, c.y.to = float64(c.height-plotFoot), float64(top)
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
	c.drawPeak(c.traces[0].Peak, c.traces[0].ink)
	c.canvas.line(c.path(c.traces[0]), curveWidth, c.traces[0].ink)
}

func (c *chart) drawTitles() {
	population := "Population (live cells)"
	switch {
	case c.counted != "" && c.y.log:
		population = c.counted + " (log scale)"
	case c.counted != "":
		population = c.counted
	case c.y.log:
		population = "Population (live cells, log scale)"
	}
	for _, l := range []label{
		{text: c.title, at: point{chartWidth / 2, 38}, size: titleSize},
		{text: "Generation", at: point{(c.x.from + c.x.to) / 2, float64(c.height - 18)}, size: textSize},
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

// A tick is a label on the level axis, so many points from the chart's left.
type tick struct {
	x    float64
	text string
}

func (c *chart) drawAxes() {
	var ticks []tick
	for _, generation := range c.x.ticks {
		ticks = append(ticks, tick{c.x.at(generation), engine.FormatCount(generation)})
	}
	c.drawAxesWith(ticks)
}

func (c *chart) drawAxesWith(ticks []tick) {
	left, right, top, bottom := c.x.from, c.x.to, c.y.to, c.y.from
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
	for _, tick := range ticks {
		x := math.Round(tick.x)
		c.canvas.line([]point{{x, top}, {x, bottom}}, 1, c.colors.Grid)
		c.canvas.line([]point{{x, bottom}, {x, bottom + tickLength}}, 1, c.colors.Muted)
		c.canvas.text(label{
			text:   tick.text,
			at:     point{x, bottom + 2*tickLength + tickSize},
			anchor: anchorMiddle,
			size:   tickSize,
			ink:    c.colors.Text,
		})
	}
	c.canvas.line([]point{{left, top}, {left, bottom}, {right, bottom}}, 1, c.colors.Muted)
}

// drawNote writes a quiet line across the chart.
func (c *chart) drawNote(text string, baseline float64) {
	c.canvas.text(label{
		text:   fitText(text, tickSize, chartWidth-60),
		at:     point{chartWidth / 2, baseline},
		anchor: anchorMiddle,
		size:   tickSize,
		ink:    c.colors.Muted,
	})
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

func (c *chart) drawPeak(peak history.Sample, ink color.RGBA) {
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
	c.canvas.area(disc(at, 3.5), ink)
}
