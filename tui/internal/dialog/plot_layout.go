package dialog

import (
	"image"
	"math"

	"lifeline/engine"
	"lifeline/tui/internal/paint"
	"lifeline/tui/internal/ticks"
	"lifeline/tui/internal/widget"
)

// A plotLayout divides the plot. A part that has no room is empty.
//
//	readout
//	legend
//	       │ ↑ spike
//	labels ┤ curves
//	       └─────────
//	         labels
type plotLayout struct {
	legend   image.Rectangle
	curves   image.Rectangle
	timeline paint.Timeline // the curves, and the two rows below

	up     paint.Scale
	labels []int64 // of populations
	spike  int64   // a peak above the scale, or 0
}

const legendWidth = 36 // of an entry, at least

func (p *Plot) arrange() {
	area := widget.Area(p)
	area.Min.Y = min(area.Min.Y+1, area.Max.Y)
	l := plotLayout{}
	if area.Dy() >= 8 {
		rows := 1
		if len(p.curves) > 1 {
			across := max(area.Dx()/legendWidth, 1)
			rows = min((len(p.curves)+across-1)/across, area.Dy()-6)
		}
		l.legend = image.Rect(area.Min.X, area.Min.Y, area.Max.X, area.Min.Y+rows)
		area.Min.Y += rows + 1
	}
	l.chooseScale(p.curves, p.charts.Log, area.Dy()-2)
	if area.Dy() > 2 {
		area.Min.X = min(area.Min.X+len(engine.FormatCount(l.up.High))+2, area.Max.X)
		l.curves = image.Rectangle{Min: area.Min, Max: area.Max.Sub(image.Pt(0, 2))}
	}
	from, to := p.shownRange()
	l.timeline = paint.NewTimeline(area, from, to, p.charts.LogTime)
	p.layout = l
}

// chooseScale bounds the scale by round numbers. It starts near the minimum, so
// that small changes show, and leaves out an opening spike.
func (l *plotLayout) chooseScale(curves []curve, log bool, rows int) {
	low, high, peak := int64(math.MaxInt64), int64(0), int64(0)
	for _, c := range curves {
		if len(c.Columns) > 0 {
			low, high, peak = min(low, c.Trough.Population), max(high, c.Ceiling), max(peak, c.Peak.Population)
		}
	}
	low = min(low, high)
	if log {
		l.labels = ticks.LogAxis(low, peak, max(rows/2, 2))
		l.up = paint.Scale{Low: l.labels[0], High: l.labels[len(l.labels)-1], Log: true}
		return
	}
	step := ticks.Step(min(max((high-low)/int64(max(rows/3, 1)), 1), 1e18))
	l.up = paint.Scale{Low: low / step * step, High: max(high, high/step*step+min(high%step, 1)*step)}
	l.up.High = max(l.up.High, l.up.Low+1)
	if l.labels = ticks.Multiples(step, l.up.Low, l.up.High); peak > l.up.High {
		l.spike = peak
	}
}
