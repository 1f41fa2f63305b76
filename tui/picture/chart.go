package picture

import (
	"fmt"
	"image/color"
	"io"
	"math"
	"path/filepath"
	"strings"

	"lifeline/engine"
	"lifeline/engine/history"
	"lifeline/tui/internal/ticks"
	"lifeline/tui/theme"
)

// A ChartFormat is a kind of file that a chart can be written as.
type ChartFormat string

// The chart formats, each named by its file extension.
const (
	PNG ChartFormat = "png"
	SVG ChartFormat = "svg"
)

// ChartFormatFor tells a chart's format from the extension of its path.
// Standard output, "-", gets SVG.
func ChartFormatFor(path string) (ChartFormat, error) {
	format := ChartFormat(strings.ToLower(strings.TrimPrefix(filepath.Ext(path), ".")))
	switch {
	case path == "-":
		return SVG, nil
	case format == PNG, format == SVG:
		return format, nil
	}
	return "", fmt.Errorf("cannot tell a chart's format from %q: end the name in .png or .svg", filepath.Base(path))
}

// Chart writes a chart of population against generation. However long the
// run, the curve reaches each of its spikes. Of the style it uses the theme.
func Chart(w io.Writer, format ChartFormat, title string, series *history.Series, style Style) error {
	c := newChart(title, series, style.colors())
	switch format {
	case PNG:
		c.canvas = newPNGCanvas(c.colors.Background)
	case SVG:
		c.canvas = newSVGCanvas(c.colors.Background, c.title)
	default:
		return fmt.Errorf("unknown chart format %q: use png or svg", format)
	}
	c.drawTitles()
	c.drawAxes()
	c.drawPeak()
	c.drawCurve()
	return c.canvas.encode(w)
}

// A canvas is what a chart is drawn on: chartWidth by chartHeight points.
type canvas interface {
	line(points []point, width float64, ink color.RGBA)
	area(points []point, ink color.RGBA)
	text(label)
	encode(io.Writer) error
}

type point struct{ x, y float64 }

type label struct {
	text     string
	at       point // on the baseline
	anchor   anchor
	size     float64
	ink      color.RGBA
	vertical bool // reads upward
}

// A chart's measures, in points.
const (
	chartWidth, chartHeight = 800, 500
	plotTop, plotBottom     = 84, chartHeight - 64
	titleSize, textSize     = 20, 14
	tickSize, tickLength    = 12, 5
)

// An axis maps values to points.
type axis struct {
	low, high, step int64
	from, to        float64
}

func (a axis) at(value int64) float64 {
	return a.from + (a.to-a.from)*float64(value-a.low)/float64(a.high-a.low)
}

func (a axis) ticks() []int64 { return ticks.Multiples(a.step, a.low, a.high) }

type chart struct {
	canvas canvas
	colors theme.Theme
	title  string
	series *history.Series
	x, y   axis
}

func newChart(title string, series *history.Series, colors theme.Theme) *chart {
	c := &chart{colors: colors, title: chartTitle(title), series: series}
	c.y = populationAxis(series.Trough().Population, series.Peak().Population)

	widest := textWidth(engine.FormatCount(series.Last()), tickSize)
	c.x = axis{low: series.First(), high: series.Last(), to: float64(chartWidth - max(32, widest/2+8))}
	c.x.from = float64(max(56+textWidth(engine.FormatCount(c.y.high), tickSize), widest/2+8))
	if c.x.low == c.x.high { // a run of no generations still needs an axis
		c.x.low = max(0, c.x.low-1)
		c.x.high = c.x.low + 1
	}
	labels := min(10, int64(c.x.to-c.x.from)/int64(widest+2*tickSize))
	c.x.step = ticks.Step((c.x.high-c.x.low-1)/labels + 1)
	return c
}

// populationAxis starts at zero, unless that would flatten the curve.
func populationAxis(trough, peak int64) axis {
	const mostSteps = 7
	if trough <= peak/2 || trough == peak {
		trough = 0
	}
	top := peak + (peak-trough)/12 + 1 // room for the peak's label
	step := ticks.Step((top-trough-1)/mostSteps + 1)
	return axis{low: trough / step * step, high: (top + step - 1) / step * step, step: step, from: plotBottom, to: plotTop}
}

func (c *chart) drawTitles() {
	s, middle := c.series, (c.x.from+c.x.to)/2
	summary := fmt.Sprintf("generations %s to %s  ·  lowest %s  ·  mean %s  ·  peak %s", engine.FormatCount(s.First()), engine.FormatCount(s.Last()),
		engine.FormatCount(s.Trough().Population), engine.FormatCount(int64(math.Round(s.Mean()))), engine.FormatCount(s.Peak().Population))
	for _, l := range []label{
		{text: c.title, at: point{chartWidth / 2, 38}, size: titleSize, ink: c.colors.Text},
		{text: summary, at: point{chartWidth / 2, 62}, size: tickSize, ink: c.colors.Muted},
		{text: "Generation", at: point{middle, chartHeight - 18}, size: textSize, ink: c.colors.Text},
		{text: "Population (live cells)", at: point{28, (plotTop + plotBottom) / 2}, size: textSize, ink: c.colors.Text, vertical: true},
	} {
		l.anchor = anchorMiddle
		c.canvas.text(l)
	}
}

func (c *chart) drawAxes() {
	left, right := c.x.from, c.x.to
	for _, population := range c.y.ticks() {
		y := math.Round(c.y.at(population))
		c.canvas.line([]point{{left, y}, {right, y}}, 1, c.colors.Grid)
		c.canvas.line([]point{{left - tickLength, y}, {left, y}}, 1, c.colors.Muted)
		c.canvas.text(label{text: engine.FormatCount(population), at: point{left - 2*tickLength, y + tickSize/3}, anchor: anchorEnd, size: tickSize, ink: c.colors.Text})
	}
	for _, generation := range c.x.ticks() {
		x := math.Round(c.x.at(generation))
		c.canvas.line([]point{{x, plotTop}, {x, plotBottom}}, 1, c.colors.Grid)
		c.canvas.line([]point{{x, plotBottom}, {x, plotBottom + tickLength}}, 1, c.colors.Muted)
		c.canvas.text(label{text: engine.FormatCount(generation), at: point{x, plotBottom + 2*tickLength + tickSize}, anchor: anchorMiddle, size: tickSize, ink: c.colors.Text})
	}
	c.canvas.line([]point{{left, plotTop}, {left, plotBottom}, {right, plotBottom}}, 1, c.colors.Muted)
}

func (c *chart) place(s history.Sample) point {
	return point{c.x.at(s.Generation), c.y.at(s.Population)}
}

// drawCurve joins the highest and the lowest sample of each pixel's column, in
// the order in which they happened.
func (c *chart) drawCurve() {
	var curve []point
	previous := int64(-1)
	add := func(s history.Sample) {
		if s.Generation > previous {
			curve, previous = append(curve, c.place(s)), s.Generation
		}
	}
	addKnown := func(generation int64) {
		if population, known := c.series.At(generation); known {
			add(history.Sample{Generation: generation, Population: population})
		}
	}
	addKnown(c.series.First())
	for _, column := range c.series.Columns(c.series.First(), c.series.Last(), int(c.x.to-c.x.from)*pixelsPerPoint) {
		earlier, later := column.Trough, column.Peak
		if later.Generation < earlier.Generation {
			earlier, later = later, earlier
		}
		add(earlier)
		add(later)
	}
	addKnown(c.series.Last())
	c.canvas.line(curve, 1.5, c.colors.Chart)
}

func (c *chart) drawPeak() {
	const gap = 8
	peak := c.series.Peak()
	at := c.place(peak)
	l := label{
		text: fmt.Sprintf("peak %s at generation %s", engine.FormatCount(peak.Population), engine.FormatCount(peak.Generation)),
		at:   point{at.x + gap, at.y - gap}, size: tickSize, ink: c.colors.Text,
	}
	if at.x > (c.x.from+c.x.to)/2 {
		l.at.x, l.anchor = at.x-gap, anchorEnd
	}
	c.canvas.area(l.box(), c.colors.Background) // no grid line runs through the words
	c.canvas.text(l)
	c.canvas.area(disc(at, 3.5), c.colors.Chart)
}

// box returns the corners of the room that a horizontal label takes.
func (l label) box() []point {
	const margin = 2
	face, width := newTypeface(l.size*pixelsPerPoint), 0.0
	for _, r := range l.text {
		width += float64(face.roomFor(r)) / pixelsPerPoint
	}
	left := l.at.x - width*float64(l.anchor)/2 - margin
	right, top, bottom := left+width+2*margin, l.at.y-l.size, l.at.y+l.size/3
	return []point{{left, top}, {right, top}, {right, bottom}, {left, bottom}}
}

// disc returns a polygon that passes for a small circle.
func disc(centre point, radius float64) []point {
	corners := make([]point, 16)
	for i := range corners {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(corners)))
		corners[i] = point{centre.x + radius*cos, centre.y + radius*sin}
	}
	return corners
}
