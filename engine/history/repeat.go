package history

import "slices"

// A cycle is populations that repeat for ever, indexed by generation modulo
// their number. It never changes.
type cycle struct {
	values         []int64
	sums           []float64 // of the values before each, and of them all
	peaks, troughs []int32   // where the highest and the lowest are
}

const cycleBytes = 8 + 8 + 4 // for each value

// newCycle takes one period of populations, from a generation on.
func newCycle(from int64, lap []int64) *cycle {
	period := 1
	for len(lap)%period != 0 || !slices.Equal(lap[period:], lap[:len(lap)-period]) {
		period++
	}
	start := period - int(from%int64(period))
	c := &cycle{values: slices.Concat(lap[start:period], lap[:start]), sums: make([]float64, period+1)}
	low, high := slices.Min(c.values), slices.Max(c.values)
	for i, population := range c.values {
		c.sums[i+1] = c.sums[i] + float64(population)
		if population == high {
			c.peaks = append(c.peaks, int32(i))
		}
		if population == low {
			c.troughs = append(c.troughs, int32(i))
		}
	}
	return c
}

func (c *cycle) memory() int64 {
	if c == nil {
		return 0
	}
	return int64(len(c.values)) * cycleBytes
}

func (c *cycle) at(generation int64) int64 { return c.values[generation%int64(len(c.values))] }

// summarize describes from..to, in no more than the time of one period.
func (c *cycle) summarize(from, to int64) Summary {
	period, count := int64(len(c.values)), to-from+1
	phase := from % period
	if count < period {
		summary := summarize(from, c.values[phase:min(phase+count, period)])
		if summary.To < to {
			summary.absorb(summarize(summary.To+1, c.values[:to-summary.To]))
		}
		return summary
	}
	first := func(places []int32) Sample {
		i, _ := slices.BinarySearch(places, int32(phase))
		place := int64(places[i%len(places)])
		return Sample{from + (place-phase+period)%period, c.values[place]}
	}
	end := phase + count%period
	sum := float64(count/period+end/period)*c.sums[period] + c.sums[end%period] - c.sums[phase]
	return Summary{From: from, To: to, Peak: first(c.peaks), Trough: first(c.troughs), sum: sum}
}

// learns reports whether stepping for a period would give the series its cycle.
func (s *Series) learns(period int64) bool {
	return s.cycle == nil && period > 0 && period <= int64(s.limits.cycle)
}

// addRepeating is add for populations that are known to have a period for ever.
// Once it has seen one period it keeps that instead of them all.
func (s *Series) addRepeating(populations []int64, period int64) {
	if s.cycle != nil {
		s.addBuckets(int64(len(populations)), s.cycle.summarize)
		return
	}
	from := s.end - int64(len(s.lap))
	s.add(populations)
	if s.learns(period) {
		s.lap = append(s.lap, populations...)
		if int64(len(s.lap)) >= period {
			s.cycle, s.lap = newCycle(from, s.lap[:period]), nil
		}
	}
}

// repeat extends the series by its cycle, over generations that were not stepped.
func (s *Series) repeat(generations int64) {
	s.addBuckets(generations, func(from, to int64) Summary {
		summary := s.cycle.summarize(from, to)
		summary.Skipped = true
		return summary
	})
}

// spellOut replaces the cycle by exact values, which then end before a generation.
func (s *Series) spellOut(end int64) {
	if end-s.exactEnd > 0 { // a difference, as an end overflows after the last generation
		values := make([]int64, min(end-s.exactEnd, int64(s.limits.exact)))
		for i := range values {
			values[i] = s.cycle.at(end - int64(len(values)-i))
		}
		s.addExact(values)
		s.exactEnd = end
	}
	s.cycle = nil
}
