package picture

import (
	"errors"
	"fmt"
	"image/color"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"lifeline/engine/history"
)

// A ChartFormat is a kind of file that a chart, a board or a strip can be written as.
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

// MaxCurves is the most curves that a [Plot] can tell apart by colours of its
// own choosing. It holds any number of curves that bring theirs.
const MaxCurves = 6

// A Curve is a count of cells in each generation, such as the population of one run.
type Curve struct {
	Label  string // shown if there are several curves
	Series *history.Series
	Color  color.RGBA // if it is zero, the next of [CurveColors]
}

// A Plot is a chart of counts against generation: one curve, or several on one scale.
type Plot struct {
	Title    string
	From, To int64 // the generations on show; each curve is cut to them
	Curves   []Curve
	Axis     string // names what the curves count, if that is not the population
}

// Chart writes the [Plot] of the whole of one run.
func Chart(w io.Writer, format ChartFormat, title string, series *history.Series, style Style) error {
	return Plot{Title: title, From: series.First(), To: series.Last(), Curves: []Curve{{Series: series}}}.Write(w, format, style)
}

// Write writes the chart. However long a run, its curve reaches each of its
// spikes. Of the style it uses the theme and the scale.
func (p Plot) Write(w io.Writer, format ChartFormat, style Style) error {
	if len(p.Curves) > MaxCurves && slices.ContainsFunc(p.Curves, func(c Curve) bool { return c.Color == color.RGBA{} }) {
		return fmt.Errorf("a chart holds %d curves, not %d, unless each has a colour", MaxCurves, len(p.Curves))
	}
	traces := p.traces(style.colors())
	if len(traces) == 0 {
		return errors.New("no run has a generation in the chart's range")
	}
	c := newChart(p, traces, style)
	if err := c.open(format); err != nil {
		return err
	}
	c.draw()
	return c.canvas.encode(w)
}

// open gives the chart its canvas.
func (c *chart) open(format ChartFormat) error {
	switch format {
	case PNG:
		c.canvas = newPNGCanvas(c.height, c.colors.Background)
	case SVG:
		c.canvas = newSVGCanvas(c.height, c.colors.Background, c.title)
	default:
		return fmt.Errorf("unknown chart format %q: use png or svg", format)
	}
	return nil
}
