package picture

import (
	"math"

	"lifeline/engine"
	"lifeline/tui/internal/ticks"
)

// An axis maps the values from low to high onto the points from from to to.
type axis struct {
	low, high int64
	ticks     []int64
	log       bool
	from, to  float64
}

func (a axis) at(value int64) float64 {
	value = min(max(value, a.low), a.high)
	part := float64(value-a.low) / float64(a.high-a.low)
	if span := ticks.Log(a.high) - ticks.Log(a.low); a.log && span > 1e-9 { // else floats fail, and the two scales look alike
		part = (ticks.Log(value) - ticks.Log(a.low)) / span
	}
	return a.from + (a.to-a.from)*part
}

// generationAxis runs across the chart, leaving at least margin on its left.
func generationAxis(first, last int64, margin int) axis {
	widest := textWidth(engine.FormatCount(last), tickSize)
	a := axis{low: first, high: last, from: float64(max(margin, widest/2+8)), to: float64(chartWidth - max(32, widest/2+8))}
	if a.low == a.high { // a run of no generations still needs an axis
		a.low = max(0, a.low-1)
		a.high = a.low + 1
	}
	labels := min(10, int64(a.to-a.from)/int64(widest+2*tickSize))
	a.ticks = ticks.Multiples(ticks.Step((a.high-a.low-1)/max(labels, 2)+1), a.low, a.high)
	return a
}

// populationAxis starts at zero, unless that would flatten the curve.
func populationAxis(trough, peak int64) axis {
	const mostSteps = 7
	if trough <= peak/2 || trough == peak {
		trough = 0
	}
	top := cappedSum(peak, (peak-trough)/12+1) // room for the peak's label
	step := ticks.Step((top-trough-1)/mostSteps + 1)
	low := trough / step * step
	high := max(cappedSum(top, step-1)/step*step, top)
	return axis{low: low, high: high, ticks: ticks.Multiples(step, low, high)}
}

func logPopulationAxis(trough, peak int64) axis {
	const mostLabels = 12
	room := float64(peak) * (math.Pow(10, (ticks.Log(peak)-ticks.Log(trough))/16) - 1) // for the peak's label
	labels := ticks.LogAxis(trough, cappedSum(peak, int64(min(room, 1<<62))+1), mostLabels)
	return axis{low: labels[0], high: labels[len(labels)-1], ticks: labels, log: true}
}

func cappedSum(a, b int64) int64 { return a + min(b, math.MaxInt64-a) }
