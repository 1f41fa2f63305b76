package picture

import (
	"cmp"
	"slices"
)

// The legend's measures, in points.
const (
	legendTop, legendRow = 60, 19
	legendSample         = 36 // the piece of line before a label
	legendTextWidth      = 290
	legendGap            = 8
)

// markers tell the curves apart without colour. Dashes would not: they dissolve
// in a curve that jitters.
var markers = [MaxCurves]struct {
	corners int
	turn    float64
	radii   []float64
}{
	{16, 0, []float64{4.2}},       // disc
	{4, 0.125, []float64{5.4}},    // square
	{3, 0, []float64{6}},          // triangle
	{4, 0, []float64{6.4, 4.2}},   // diamond
	{3, 0.5, []float64{6}},        // triangle on its tip
	{8, 0.125, []float64{7, 2.2}}, // cross
}

// legendGrid lays the labels out in as many columns, each of a width, as they allow.
func (c *chart) legendGrid() (columns, rows, width int) {
	for _, t := range c.traces {
		width = max(width, legendSample+min(textWidth(t.label, tickSize), legendTextWidth+legendGap)+4*legendGap)
	}
	columns = min(len(c.traces), (chartWidth-40)/width)
	rows = (len(c.traces) + columns - 1) / columns
	return (len(c.traces) + rows - 1) / rows, rows, width
}

// drawLegend draws it with its first row at a height.
func (c *chart) drawLegend(top int) {
	columns, _, width := c.legendGrid()
	for i, t := range c.traces {
		x := (chartWidth-columns*width)/2 + i%columns*width + legendGap
		c.drawLegendEntry(t, point{float64(x), float64(top + legendRow*(i/columns))})
	}
}

// drawComparison draws the curves, and says which is which.
func (c *chart) drawComparison() {
	paths := make([][]point, len(c.traces))
	for i, t := range c.traces {
		paths[i] = c.path(t)
	}
	c.drawCurves(paths)
	c.drawLegend(legendTop)
}

// drawCurves draws a path for each trace, the first on top, and marks them if the
// chart has a legend, unless they are so many that the markers would hide them.
func (c *chart) drawCurves(paths [][]point) {
	for i, t := range slices.Backward(c.traces) {
		c.canvas.line(paths[i], curveWidth, t.ink)
	}
	for i := len(c.traces) - 1; i >= 0 && c.compared && len(c.traces) <= MaxSpreads; i-- {
		for _, at := range c.markerPlaces(paths[i], i) {
			c.drawMarker(c.traces[i], at)
		}
	}
}

func (c *chart) drawLegendEntry(t trace, at point) {
	c.canvas.line([]point{at, {at.x + legendSample, at.y}}, curveWidth, t.ink)
	c.drawMarker(t, point{at.x + legendSample/2, at.y})
	c.canvas.text(label{
		text: t.label,
		at:   point{at.x + legendSample + legendGap, at.y + tickSize/3},
		size: tickSize,
		ink:  c.colors.Text,
	})
}

// markerPlaces spreads markers along a path. Each curve has columns of its own
// for them, so that curves that coincide still show, and one too short to reach
// any has a marker at its end.
func (c *chart) markerPlaces(path []point, turn int) []point {
	const spacing = 108
	var places []point
	for x := c.x.from + spacing*(float64(turn)+0.5)/float64(len(c.traces)); x < c.x.to; x += spacing {
		i, _ := slices.BinarySearchFunc(path, x, func(p point, x float64) int { return cmp.Compare(p.x, x) })
		if i > 0 && i < len(path) {
			a, b := path[i-1], path[i]
			places = append(places, point{x, a.y + (b.y-a.y)*(x-a.x)/(b.x-a.x)})
		}
	}
	if len(places) == 0 {
		return path[len(path)-1:]
	}
	return places
}

// drawMarker rims the marker with the background, which keeps its shape clear of the curves.
func (c *chart) drawMarker(t trace, at point) {
	m := markers[t.index]
	shape := star(at, m.corners, m.turn, m.radii...)
	c.canvas.line(append(shape, shape[:2]...), 3, c.colors.Background)
	c.canvas.area(shape, t.ink)
}
