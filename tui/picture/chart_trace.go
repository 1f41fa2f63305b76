package picture

import (
	"cmp"
	"fmt"
	"image/color"
	"slices"

	"lifeline/engine/history"
	"lifeline/tui/theme"
)

const curveWidth = 1.5

// CurveColors returns the colour of each curve of a [Plot], in order.
func CurveColors(colors theme.Theme) [MaxCurves]color.RGBA {
	inks := []color.RGBA{colors.Chart}
	for _, ink := range []color.RGBA{colors.Cursor, colors.Ghost, colors.Newborn, colors.Dying, colors.Text, colors.Edge, colors.Muted} {
		if !slices.Contains(inks, ink) {
			inks = append(inks, ink)
		}
	}
	return [MaxCurves]color.RGBA(slices.Repeat(inks, MaxCurves))
}

// A trace is the part of a curve that a chart shows.
type trace struct {
	history.Summary
	series *history.Series
	label  string
	ink    color.RGBA
	index  int // among the plot's curves, which picks its marker
}

func (p Plot) traces(colors theme.Theme) []trace {
	var traces []trace
	for i, curve := range p.Curves {
		from := max(p.From, curve.Series.First())
		to := min(p.To, curve.Series.Last())
		if from > to {
			continue
		}
		label := cmp.Or(fitText(curve.Label, tickSize, legendTextWidth), fmt.Sprint("run ", i+1))
		t := trace{
			Summary: curve.Series.Summary(from, to),
			series:  curve.Series,
			label:   label,
			ink:     cmp.Or(curve.Color, CurveColors(colors)[i%MaxCurves]),
			index:   i % MaxCurves,
		}
		t.From, t.To = from, to // the series may have widened them
		traces = append(traces, t)
	}
	return traces
}

// samples returns the highest and the lowest sample of each of so many columns,
// in the order in which they happened.
func (t trace) samples(columns int) []history.Sample {
	var samples []history.Sample
	add := func(s history.Sample) {
		if len(samples) == 0 || s.Generation > samples[len(samples)-1].Generation {
			samples = append(samples, s)
		}
	}
	addKnown := func(generation int64) {
		if population, known := t.series.At(generation); known {
			add(history.Sample{Generation: generation, Population: population})
		}
	}
	addKnown(t.From)
	for _, column := range t.series.Columns(t.From, t.To, columns) {
		earlier, later := column.Trough, column.Peak
		if later.Generation < earlier.Generation {
			earlier, later = later, earlier
		}
		add(earlier)
		add(later)
	}
	addKnown(t.To)
	return samples
}
