package dialog

import (
	"image"
	"math"

	"lifeline/engine"
	"lifeline/tui/internal/chart"
	"lifeline/tui/internal/ticks"
	"lifeline/tui/internal/widget"
)

// A plotLayout divides the plot. A part that has no room is empty.
//
//	readout
//	legend
//
//	labels ┤ curves
//	       └─────────
//	         labels
type plotLayout struct {
	legend   image.Rectangle
	curves   image.Rectangle
	timeline chart.Timeline // the curves, and the two rows below if there is room for axes
	up       chart.Scale

	populations, generations []int64 // that the axes label
}

// legendColumns returns how many entries lie side by side. Runs and states have the long labels.
func (p *Plot) legendColumns(width int) int {
	const long, short = 36, 25 // columns, at least
	if p.charts.Pins.Len() > 0 || p.counted().States {
		return max(width/long, 1)
	}
	return max(width/short, 1)
}

func (p *Plot) arrange() {
	area := widget.Area(p)
	area.Min.Y = min(area.Min.Y+1, area.Max.Y)
	l := plotLayout{}
	if area.Dy() >= 8 {
		rows := 1
		if len(p.curves) > 1 {
			across := p.legendColumns(area.Dx())
			rows = min((len(p.curves)+across-1)/across, area.Dy()-6)
		}
		l.legend = image.Rect(area.Min.X, area.Min.Y, area.Max.X, area.Min.Y+rows)
		area.Min.Y += rows + 1
	}
	axisRows := 0
	if area.Dy() > 3 {
		axisRows = 2
	}
	l.up, l.populations = populationAxis(p.curves, p.charts.Log, area.Dy()-axisRows)
	if axisRows > 0 {
		area.Min.X = min(area.Min.X+len(engine.FormatCount(l.up.High))+2, area.Max.X)
	}
	l.curves, l.timeline.Area = area, area
	l.curves.Max.Y -= axisRows
	from, to := p.shownRange()
	l.timeline.Generations, l.generations = generationAxis(from, to, p.charts.LogTime, area.Dx())
	p.layout = l
}

// populationAxis starts near the minimum, so that small changes show, and leaves out an opening spike.
func populationAxis(curves []curve, log bool, rows int) (chart.Scale, []int64) {
	low, high, peak := int64(math.MaxInt64), int64(0), int64(0)
	for _, c := range curves {
		if len(c.Columns) > 0 {
			low = min(low, c.Trough.Population)
			high = max(high, c.Ceiling)
			peak = max(peak, c.Peak.Population)
		}
	}
	low = min(low, high)
	if log {
		labels := ticks.LogAxis(low, peak, max(rows/2, 2))
		return chart.Centered(labels[0], labels[len(labels)-1], rows, true), labels
	}
	const leastRows = 3 // from one label to the next
	step := ticks.Step(min((high-low)/int64(max(rows/leastRows, 1))+1, 1e18))
	low = low / step * step
	up := chart.Ticked(low, low+max(high-low, min(step, math.MaxInt64-low)), rows, step).Reaching(rows)
	return up, ticks.Multiples(step, up.Low, up.High)
}

// generationAxis labels round generations. Over less than a factor of ten, a logarithmic axis is drawn as a linear one.
func generationAxis(from, to int64, log bool, columns int) (chart.Scale, []int64) {
	const gap = 5 // columns between labels
	if log && to/10 > from {
		return chart.Centered(from, to, columns, true), ticks.LogAxis(from, to, max(columns/(len(ticks.Brief(to))+gap), 2))
	}
	most := max(columns/(len(engine.FormatCount(to))+gap), 1)
	step := ticks.Step(min((to-from)/int64(most)+1, 5e18))
	return chart.Ticked(from, to, columns, step), ticks.Multiples(step, from, to)
}
