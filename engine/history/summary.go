package history

import (
	"math"
	"slices"
)

// Sample is the population of one generation.
type Sample struct {
	Generation, Population int64
}

// Summary describes the population over consecutive generations.
type Summary struct {
	From, To     int64  // both included
	Peak, Trough Sample // the first generations with the highest and the lowest population

	// Sampled says that a leap passed over some of the generations. Peak and
	// Trough are then those of the others, and the mean is an estimate.
	Sampled bool

	// Skipped says that some were never stepped, in a leap or by arithmetic, so
	// that they may be far too many to replay.
	Skipped bool

	sum float64
}

// Mean returns the average population.
func (s Summary) Mean() float64 { return s.sum / (float64(s.To-s.From) + 1) }

// summarize describes at least one population, the first being that of
// generation from.
func summarize(from int64, populations []int64) Summary {
	low, high := populations[0], populations[0]
	var sum int64
	for _, population := range populations {
		low, high = min(low, population), max(high, population)
		sum += population
	}
	total := float64(sum)
	if high > math.MaxInt64/int64(len(populations)) { // the sum may have overflowed
		total = 0
		for _, population := range populations {
			total += float64(population)
		}
	}
	return Summary{
		From:   from,
		To:     from + int64(len(populations)) - 1,
		Peak:   Sample{from + int64(slices.Index(populations, high)), high},
		Trough: Sample{from + int64(slices.Index(populations, low)), low},
		sum:    total,
	}
}

// absorb extends s by the generations that follow it.
func (s *Summary) absorb(next Summary) {
	s.To = next.To
	s.Sampled = s.Sampled || next.Sampled
	s.Skipped = s.Skipped || next.Skipped
	s.sum += next.sum
	if next.Peak.Population > s.Peak.Population {
		s.Peak = next.Peak
	}
	if next.Trough.Population < s.Trough.Population {
		s.Trough = next.Trough
	}
}

// until returns what can be told of the generations up to one. A sample from
// no later than that stands in for a peak or a trough that is lost.
func (s Summary) until(to int64, known Sample) Summary {
	s.sum = s.Mean() * float64(to-s.From+1)
	s.To = to
	for _, extreme := range []*Sample{&s.Peak, &s.Trough} {
		if extreme.Generation > to {
			*extreme = known
			s.Sampled = true
		}
	}
	if s.Peak.Population < s.Trough.Population {
		s.Peak, s.Trough = s.Trough, s.Peak
	}
	return s
}
