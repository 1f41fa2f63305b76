package survey

import (
	"context"
	"encoding/csv"
	"io"
	"math"
	"strconv"

	"lifeline/engine"
	"lifeline/engine/analysis"
	"lifeline/tui/picture"
)

// A course is the population of one soup in each generation from 0.
type course struct {
	populations []int64
	period      int // with which they go on for ever, or 0
}

// courseOf steps a soup again, as far as its verdict leaves its populations unknown.
func courseOf(ctx context.Context, soup engine.State, outcome *analysis.Outcome, generations int64, options engine.Options) (course, error) {
	c, last := course{}, outcome.Generation
	if v := outcome.Verdict; v.Kind == analysis.Extinct {
		c.period = 1
	} else if v.Final() && v.Period > 0 && v.Period <= generations-v.Since {
		c.period, last = int(v.Period), v.Since+v.Period
	} else if v.Final() {
		last = generations
	}
	u, err := engine.New(soup, options)
	if err != nil {
		return c, err
	}
	c.populations = make([]int64, last+1)
	c.populations[0] = u.Population()
	const batch = 64
	for rest := c.populations[1:]; len(rest) > 0 && err == nil; rest = rest[min(batch, len(rest)):] {
		if err = ctx.Err(); err == nil {
			_, err = u.Step(rest[:min(batch, len(rest))])
		}
	}
	return c, err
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

// add ends the curve where a course does: beyond, the mean would be of the tamer soups only.
func (c *curve) add(soup course) {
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
		m.sum, m.least, m.most = m.sum+population, min(m.least, population), max(m.most, population)
	}
}

// spread returns the means, and the standard deviations of the samples.
func (c *curve) spread() picture.Spread {
	s := picture.Spread{Mean: make([]float64, len(c.generations)), SD: make([]float64, len(c.generations))}
	for g, m := range c.generations {
		s.Mean[g], s.SD[g] = float64(m.sum)/c.soups, math.Sqrt(m.squares/max(c.soups-1, 1))
	}
	return s
}

// writeMeans writes the curves as CSV.
func writeMeans(w io.Writer, summaries []*Summary) error {
	table := csv.NewWriter(w)
	err := table.Write([]string{"label", "generation", "mean", "sd", "min", "max"})
	decimal := func(x float64) string { return strconv.FormatFloat(math.Round(x*1e6)/1e6, 'f', -1, 64) }
	for _, s := range summaries {
		spread := s.curve.spread()
		for g := 0; g < len(spread.Mean) && err == nil; g++ {
			m := s.curve.generations[g]
			err = table.Write([]string{
				s.label(), strconv.Itoa(g), decimal(spread.Mean[g]), decimal(spread.SD[g]), strconv.FormatInt(m.least, 10), strconv.FormatInt(m.most, 10),
			})
		}
	}
	table.Flush()
	return table.Error()
}
