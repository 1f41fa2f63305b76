package picture

import (
	"errors"
	"fmt"
	"image/color"
	"io"
	"math"
	"slices"
)

// MaxSpreads is the most curves that a [SpreadPlot] can tell apart, by colour and marker together.
const MaxSpreads = 4 * MaxCurves

// A Spread is the population of many runs in each generation from 0.
type Spread struct {
	Label    string // shown if there are several
	Mean, SD []float64
}

// A SpreadPlot is a chart of mean populations, each in a band of one standard deviation either way.
type SpreadPlot struct {
	Title, Caption string
	Spreads        []Spread
}

// Write writes the chart. Of the style it uses the theme and the scale.
func (p SpreadPlot) Write(w io.Writer, format ChartFormat, style Style) error {
	if len(p.Spreads) > MaxSpreads {
		return fmt.Errorf("a chart holds %d curves, not %d", MaxSpreads, len(p.Spreads))
	}
	c := &chart{colors: style.colors(), title: chartTitle(p.Title), compared: len(p.Spreads) > 1}
	var generations int
	lowest, highest := math.Inf(1), 0.0
	for i, s := range p.Spreads {
		if len(s.Mean) == 0 || len(s.Mean) != len(s.SD) {
			return errors.New("a curve needs a mean and a deviation for each generation")
		}
		for g, mean := range s.Mean {
			lowest, highest = min(lowest, mean), max(highest, mean+s.SD[g])
		}
		generations = max(generations, len(s.Mean))
		c.traces = append(c.traces, trace{
			label: fitText(s.Label, tickSize, legendTextWidth),
			ink:   CurveColors(c.colors)[(i+i/MaxCurves)%MaxCurves],
			index: i % MaxCurves,
		})
	}
	if generations == 0 {
		return errors.New("a chart needs a curve")
	}
	c.y = populationAxis(0, int64(math.Ceil(highest)))
	if style.LogScale {
		c.y = logPopulationAxis(int64(lowest), int64(math.Ceil(highest)))
	}
	c.x = generationAxis(0, int64(generations-1), c.margin())
	c.placePlot(legendTop + legendRow)
	if err := c.open(format); err != nil {
		return err
	}
	c.drawNote(p.Caption, legendTop)
	if c.compared {
		c.drawLegend(legendTop + legendRow)
	}
	c.drawTitles()
	c.drawAxes()
	c.drawSpreads(p.Spreads)
	return c.canvas.encode(w)
}

func (c *chart) drawSpreads(spreads []Spread) {
	paths := make([][]point, len(spreads))
	for i, s := range spreads {
		var upper, lower []point
		// A column of the chart stands for all of its generations, so that no period aliases.
		stride := (len(s.Mean)-1)/int(c.x.to-c.x.from) + 1
		for from := 0; from < len(s.Mean); {
			to := min(from+stride, len(s.Mean))
			if from == 0 {
				to = 1
			}
			x := (c.x.at(int64(from)) + c.x.at(int64(to-1))) / 2
			mean := average(s.Mean[from:to])
			sd := average(s.SD[from:to])
			paths[i] = append(paths[i], point{x, c.y.between(mean)})
			upper = append(upper, point{x, c.y.between(mean + sd)})
			lower = append(lower, point{x, c.y.between(mean - sd)})
			from = to
		}
		slices.Reverse(lower)
		c.canvas.area(append(upper, lower...), tint(c.traces[i].ink, uint8(max(20, 64-6*len(spreads)))))
	}
	c.drawCurves(paths)
}

func average(values []float64) (mean float64) {
	for _, value := range values {
		mean += value / float64(len(values))
	}
	return mean
}

// between is at, for a value that need not be whole.
func (a axis) between(value float64) float64 {
	whole, part := math.Modf(max(value, 0))
	return a.at(int64(whole))*(1-part) + a.at(int64(whole)+1)*part
}

// tint returns an ink that lets what is under it show.
func tint(ink color.RGBA, alpha uint8) color.RGBA {
	scale := func(channel uint8) uint8 { return uint8(int(channel) * int(alpha) / 0xff) }
	return color.RGBA{scale(ink.R), scale(ink.G), scale(ink.B), alpha}
}
