package picture

import (
	"cmp"
	"errors"
	"io"
	"math"
	"slices"
	"strconv"

	"lifeline/tui/internal/ink"
	"lifeline/tui/internal/ticks"
)

// An OutcomePlot is a chart of what came of each value of a setting, with a panel for each measure.
type OutcomePlot struct {
	Title, Caption string
	Footnote       string
	Setting        string   // names the level axis
	Values         []string // at least one
	// Numbers place the values along the axis, and none is negative. Without them
	// the values are categories, which no line joins.
	Numbers  []float64
	Measures []Measure
}

// A Measure is one panel of an [OutcomePlot].
type Measure struct {
	Name, Spread string     // its heading, and what its bars mean
	Percent      bool       // its axis runs from 0 to 100
	Estimates    []Estimate // one for each value
}

// An Estimate is a point with a bar from Low to High. A Mean of NaN leaves a gap.
type Estimate struct{ Mean, Low, High float64 }

// An outcome chart's measures, in points.
const (
	panelsTop    = 68
	panelHeading = 34
	panelHeight  = 150
	panelFoot    = 26
	panelPitch   = panelHeading + panelHeight + panelFoot
)

// Write writes the chart. Of the style it uses the theme and the scale.
func (p OutcomePlot) Write(w io.Writer, format ChartFormat, style Style) error {
	incomplete := func(m Measure) bool { return len(m.Estimates) != len(p.Values) }
	if len(p.Values) == 0 || p.Numbers != nil && len(p.Numbers) != len(p.Values) || slices.ContainsFunc(p.Measures, incomplete) {
		return errors.New("a chart needs values, and an estimate of each measure for each")
	}
	bottom := float64(panelsTop + len(p.Measures)*panelPitch)
	c := &chart{colors: style.colors(), title: chartTitle(p.Title), height: int(bottom) + 54}
	if err := c.open(format); err != nil {
		return err
	}
	c.x.to = chartWidth - 40
	for _, m := range p.Measures {
		c.y = m.axis(style.LogScale)
		c.x.from = max(c.x.from, float64(c.margin()-20)) // there is no upright title
	}
	c.canvas.text(label{text: c.title, at: point{chartWidth / 2, 38}, anchor: anchorMiddle, size: titleSize, ink: c.colors.Text})
	c.drawNote(p.Caption, legendTop)
	places, labels := p.place(c.x.from, c.x.to)
	for i, m := range p.Measures {
		c.y = m.axis(style.LogScale)
		c.y.to = float64(panelsTop + i*panelPitch + panelHeading)
		c.y.from = c.y.to + panelHeight
		c.drawAxesWith(labels)
		c.drawMeasure(m, places, p.Numbers != nil)
	}
	c.canvas.text(label{
		text: fitText(p.Setting, textSize, chartWidth-60), at: point{(c.x.from + c.x.to) / 2, bottom + 18},
		anchor: anchorMiddle, size: textSize, ink: c.colors.Text,
	})
	c.drawNote(p.Footnote, bottom+40)
	return c.canvas.encode(w)
}

func (m Measure) axis(log bool) axis {
	if m.Percent {
		return axis{high: 100, ticks: []int64{0, 25, 50, 75, 100}}
	}
	var highest int64
	for _, e := range m.Estimates {
		if !math.IsNaN(e.Mean) {
			highest = max(highest, int64(math.Ceil(e.High)))
		}
	}
	if log {
		labels := ticks.LogAxis(0, max(highest, 1), 8)
		return axis{low: labels[0], high: labels[len(labels)-1], ticks: labels, log: true}
	}
	return populationAxis(0, highest)
}

// place returns where each value lies between two points, and the labels of the axis.
// Those are the values themselves if they all have room, and else round numbers.
func (p OutcomePlot) place(from, to float64) (places []float64, labels []tick) {
	const inset = 28 // keeps the first and the last bar off the frame
	slot := (to - from) / float64(len(p.Values))
	if p.Numbers == nil || slices.Min(p.Numbers) == slices.Max(p.Numbers) {
		for i, value := range p.Values {
			places = append(places, from+slot*(float64(i)+0.5))
			labels = append(labels, tick{places[i], fitText(value, tickSize, int(slot)-tickSize)})
		}
		return places, labels
	}
	low, high := slices.Min(p.Numbers), slices.Max(p.Numbers)
	at := func(number float64) float64 { return from + inset + (to-from-2*inset)*(number-low)/(high-low) }
	for i, number := range p.Numbers {
		places = append(places, at(number))
		labels = append(labels, tick{places[i], fitText(p.Values[i], tickSize, 4*inset)})
	}
	slices.SortFunc(labels, func(a, b tick) int { return cmp.Compare(a.x, b.x) })
	if !crowded(labels) {
		return places, labels
	}
	labels = nil
	for _, number := range roundNumbers(low, high) {
		labels = append(labels, tick{at(number), strconv.FormatFloat(number, 'g', 10, 64)})
	}
	return places, labels
}

// crowded reports whether any of some labels, in order, touches the next.
func crowded(labels []tick) bool {
	for i := 1; i < len(labels); i++ {
		if labels[i].x-labels[i-1].x < float64(textWidth(labels[i].text+labels[i-1].text, tickSize)/2+4) {
			return true
		}
	}
	return false
}

// roundNumbers returns about ten from low to high.
func roundNumbers(low, high float64) (numbers []float64) {
	const slack = 1e-9 // of a step, so that rounding loses neither end
	unit := math.Pow(10, math.Floor(math.Log10(high-low))-1)
	step := unit * float64(ticks.Step(int(math.Ceil((high-low)/unit/10-slack))))
	first := math.Floor(low/step + 1 - slack)
	for i := 0.0; i <= 10 && first+i <= high/step+slack; i++ {
		numbers = append(numbers, (first+i)*step)
	}
	return numbers
}

func (c *chart) drawMeasure(m Measure, places []float64, joined bool) {
	baseline := c.y.to - 10
	name := m.Name
	if c.y.log {
		name += ", log scale"
	}
	c.canvas.text(label{text: fitText(name, textSize, chartWidth/2), at: point{c.x.from, baseline}, size: textSize, ink: c.colors.Text})
	c.canvas.text(label{
		text: fitText(m.Spread, tickSize, chartWidth/3), at: point{c.x.to, baseline},
		anchor: anchorEnd, size: tickSize, ink: c.colors.Muted,
	})
	radius := min(4, max(1.5, (c.x.to-c.x.from)/float64(len(places))/4))
	var means []point
	for i, e := range m.Estimates {
		if math.IsNaN(e.Mean) {
			continue
		}
		x, low, high := places[i], c.y.between(e.Low), c.y.between(e.High)
		bar := []point{{x - radius, low}, {x + radius, low}, {x, low}, {x, high}, {x - radius, high}, {x + radius, high}}
		c.canvas.line(bar, radius/2, ink.Blend(c.colors.Background, c.colors.Chart, 0.55))
		means = append(means, point{x, c.y.between(e.Mean)})
	}
	slices.SortStableFunc(means, func(a, b point) int { return cmp.Compare(a.x, b.x) })
	if joined && len(means) > 1 {
		c.canvas.line(means, 2, c.colors.Chart)
	}
	for _, mean := range means {
		c.canvas.area(disc(mean, radius), c.colors.Chart)
	}
}
