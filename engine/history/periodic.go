package history

import (
	"slices"

	"lifeline/engine/internal/populations"
)

// periodicPopulations are the populations of a run that a verdict has proved to
// repeat for ever. They answer for any stretch of generations without stepping
// it. Their period can be shorter than the board's: a blinker's is 1. They never change.
type periodicPopulations struct {
	values         []int64   // one period, indexed by generation modulo their number
	sums           []float64 // of the values before each, and of them all
	peaks, troughs []int32   // the indices of the highest and the lowest values, in order
}

const periodicBytes = 8 + 8 + 4 // for each value

// newPeriodicPopulations takes those of one period of the board, from a generation on.
func newPeriodicPopulations(from int64, onePeriod []int64) *periodicPopulations {
	period := 1
	for !populations.RepeatEvery(onePeriod, period) {
		period++
	}
	start := period - int(from%int64(period))
	p := &periodicPopulations{
		values: slices.Concat(onePeriod[start:period], onePeriod[:start]),
		sums:   make([]float64, period+1),
	}
	low, high := slices.Min(p.values), slices.Max(p.values)
	for i, population := range p.values {
		p.sums[i+1] = p.sums[i] + float64(population)
		if population == high {
			p.peaks = append(p.peaks, int32(i))
		}
		if population == low {
			p.troughs = append(p.troughs, int32(i))
		}
	}
	return p
}

func (p *periodicPopulations) memory() int64 {
	if p == nil {
		return 0
	}
	return int64(len(p.values)) * periodicBytes
}

func (p *periodicPopulations) at(generation int64) int64 {
	return p.values[generation%int64(len(p.values))]
}

// summarize describes from..to, in no more than the time of one period.
func (p *periodicPopulations) summarize(from, to int64) Summary {
	period := int64(len(p.values))
	count := to - from + 1
	phase := from % period
	if count < period {
		summary := summarize(from, p.values[phase:min(phase+count, period)])
		if summary.To < to {
			summary.absorb(summarize(summary.To+1, p.values[:to-summary.To]))
		}
		return summary
	}
	first := func(places []int32) Sample {
		i, _ := slices.BinarySearch(places, int32(phase))
		place := int64(places[i%len(places)])
		return Sample{from + (place-phase+period)%period, p.values[place]}
	}
	end := phase + count%period
	sum := float64(count/period+end/period)*p.sums[period] + p.sums[end%period] - p.sums[phase]
	return Summary{From: from, To: to, Peak: first(p.peaks), Trough: first(p.troughs), sum: sum}
}

// canLearnPeriod reports whether stepping for a period would give the series its periodic populations.
func (s *Series) canLearnPeriod(period int64) bool {
	return s.periodic == nil && period > 0 && period <= int64(s.limits.period)
}

// addPeriodic is add for populations that are known to have a period for ever.
// Once it has seen one period it keeps that instead of them all.
func (s *Series) addPeriodic(populations []int64, period int64) {
	if s.periodic != nil {
		s.addBuckets(int64(len(populations)), s.periodic.summarize)
		return
	}
	from := s.end - int64(len(s.firstPeriod))
	s.add(populations)
	if s.canLearnPeriod(period) {
		s.firstPeriod = append(s.firstPeriod, populations...)
		if int64(len(s.firstPeriod)) >= period {
			s.periodic = newPeriodicPopulations(from, s.firstPeriod[:period])
			s.firstPeriod = nil
		}
	}
}

// addSkipped extends the series by its periodic populations, over generations that were not stepped.
func (s *Series) addSkipped(generations int64) {
	s.addBuckets(generations, func(from, to int64) Summary {
		summary := s.periodic.summarize(from, to)
		summary.Skipped = true
		return summary
	})
}

// endPeriodic replaces the periodic populations by exact values, which then end before a generation.
func (s *Series) endPeriodic(end int64) {
	if end-s.exactEnd > 0 { // a difference, as an end overflows after the last generation
		values := make([]int64, min(end-s.exactEnd, int64(s.limits.exact)))
		for i := range values {
			values[i] = s.periodic.at(end - int64(len(values)-i))
		}
		s.addExact(values)
		s.exactEnd = end
	}
	s.periodic = nil
}
