package history

import "slices"

// Sample is the population of one generation.
type Sample struct {
	Generation, Population int64
}

// Summary describes the population over consecutive generations.
type Summary struct {
	From, To     int64  // both included
	Peak, Trough Sample // the first generations with the highest and the lowest population
	sum          float64
}

// Mean returns the average population.
func (s Summary) Mean() float64 { return s.sum / float64(s.To-s.From+1) }

// summarize describes at least one population, the first being that of
// generation from.
func summarize(from int64, populations []int64) Summary {
	low, high, sum := populations[0], populations[0], int64(0)
	for _, population := range populations {
		low, high, sum = min(low, population), max(high, population), sum+population
	}
	return Summary{
		From:   from,
		To:     from + int64(len(populations)) - 1,
		Peak:   Sample{from + int64(slices.Index(populations, high)), high},
		Trough: Sample{from + int64(slices.Index(populations, low)), low},
		sum:    float64(sum),
	}
}

// absorb extends s by the generations that follow it.
func (s *Summary) absorb(next Summary) {
	s.To = next.To
	s.sum += next.sum
	if next.Peak.Population > s.Peak.Population {
		s.Peak = next.Peak
	}
	if next.Trough.Population < s.Trough.Population {
		s.Trough = next.Trough
	}
}
