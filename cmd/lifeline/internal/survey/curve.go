package survey

import (
	"context"
	"encoding/csv"
	"io"
	"math"
	"slices"
	"strconv"

	"lifeline/engine"
	"lifeline/engine/analysis"
	"lifeline/tui/picture"
)

// A trace is the population of one soup in each generation from 0.
type trace struct {
	populations []int64
	period      int // with which they go on for ever, or 0
}

// traceOf steps a soup again, as far as its verdict leaves its populations unknown.
func traceOf(ctx context.Context, soup engine.State, outcome *analysis.Outcome, generations int64, options engine.Options) (trace, error) {
	var t trace
	last := outcome.Generation
	switch v := outcome.Verdict; {
	case v.Kind == analysis.Extinct:
		t.period = 1
	case v.Final() && v.Period > 0 && v.Period <= generations-v.Since:
		t.period = int(v.Period)
		last = v.Since + v.Period
	case v.Final():
		last = generations
	}
	u, err := engine.New(soup, options)
	if err != nil {
		return trace{}, err
	}
	t.populations = make([]int64, last+1)
	t.populations[0] = u.Population()
	const batchSize = 64 // generations between looks at ctx
	for batch := range slices.Chunk(t.populations[1:], batchSize) {
		if err := ctx.Err(); err != nil {
			return trace{}, err
		}
		if _, err := u.Step(batch); err != nil {
			return trace{}, err
		}
	}
	return t, nil
}

// moments sum up the populations of one generation.
type moments struct {
	sum, least, most int64
	squares          float64 // of the distances from the mean, kept by Welford's method
}

// bytesPerGeneration is that of a curve, with its copy for a chart.
const bytesPerGeneration = 48

// A curve is the population of many soups in each generation from 0.
type curve struct {
	soups       float64
	generations []moments
}

// add takes in one soup. A trace with no period ends the curve where it ends
// itself: beyond, the mean would be of the tamer soups only.
func (c *curve) add(soup trace) {
	known := len(soup.populations)
	if soup.period == 0 {
		c.generations = c.generations[:min(known, len(c.generations))]
	}
	c.soups++
	for g, i := 0, 0; g < len(c.generations); g, i = g+1, i+1 {
		if i == known {
			i -= soup.period
		}
		m, population := &c.generations[g], soup.populations[i]
		if c.soups == 1 {
			*m = moments{sum: population, least: population, most: population}
			continue
		}
		distance := float64(population) - float64(m.sum)/(c.soups-1)
		m.squares += distance * distance * (c.soups - 1) / c.soups
		m.sum += population
		m.least, m.most = min(m.least, population), max(m.most, population)
	}
}

// spread returns the means, and the standard deviations of the samples.
func (c *curve) spread() picture.Spread {
	s := picture.Spread{Mean: make([]float64, len(c.generations)), SD: make([]float64, len(c.generations))}
	for g, m := range c.generations {
		s.Mean[g] = float64(m.sum) / c.soups
		s.SD[g] = math.Sqrt(m.squares / max(c.soups-1, 1))
	}
	return s
}

// writeMeans writes the curves as CSV.
func writeMeans(w io.Writer, summaries []*Summary) error {
	table := csv.NewWriter(w)
	err := table.Write([]string{"label", "generation", "mean", "sd", "min", "max"})
	for _, s := range summaries {
		spread := s.curve.spread()
		for g := 0; g < len(spread.Mean) && err == nil; g++ {
			m := s.curve.generations[g]
			err = table.Write([]string{
				s.label(), strconv.Itoa(g), decimal(spread.Mean[g]), decimal(spread.SD[g]),
				strconv.FormatInt(m.least, 10), strconv.FormatInt(m.most, 10),
			})
		}
	}
	table.Flush()
	return table.Error()
}

// decimal writes a figure for a CSV file, to six places at most.
func decimal(x float64) string { return strconv.FormatFloat(math.Round(x*1e6)/1e6, 'f', -1, 64) }
