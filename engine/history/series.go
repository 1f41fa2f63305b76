package history

import (
	"math/bits"
	"slices"
	"sort"

	"lifeline/engine/internal/populations"
)

// Series is the population of every generation of a run, in bounded memory.
//
// It holds the latest values exactly, and the whole run as a few thousand
// buckets that merge in pairs as the run grows. A bucket keeps its highest
// and lowest value and their generations, so no spike is ever lost.
// A leap leaves a bucket that is Sampled. Populations stop at math.MaxInt64.
type Series struct {
	// Generations are divided into slots, each a power of two long, and a bucket
	// summarises a slot or, after a leap, several.

	limits      seriesLimits
	first       int64
	end         int64     // one past the last generation; it overflows after engine.MaxGeneration, so compare with Last
	buckets     []Summary // cover first to end; no two end in one slot
	shift       int       // a slot is at most 1<<shift generations
	exact       []int64   // the generations just before exactEnd
	exactEnd    int64
	periodic    *periodicPopulations // the generations from exactEnd on; if it is nil, exactEnd is end
	firstPeriod []int64              // the latest generations, while they are less than one period of a proved run
}

// A slot of 32 generations has a bucket that costs little beside their exact values.
const narrowest = 5 // as a shift

// firstCapacity is how many elements a slice has room for when it is first needed.
const firstCapacity = 16

// First returns the first generation of the series.
func (s *Series) First() int64 { return s.first }

// Last returns the last generation of the series.
func (s *Series) Last() int64 { return s.end - 1 }

// Peak returns the first generation with the highest population.
func (s *Series) Peak() Sample { return s.Summary(s.first, s.Last()).Peak }

// Trough returns the first generation with the lowest population.
func (s *Series) Trough() Sample { return s.Summary(s.first, s.Last()).Trough }

// Mean returns the average population.
func (s *Series) Mean() float64 { return s.Summary(s.first, s.Last()).Mean() }

// At returns the population of a generation, if the series still holds it.
// [Recording.Series] recovers those that it does not.
func (s *Series) At(generation int64) (population int64, known bool) {
	if generation < s.first || generation > s.Last() {
		return 0, false
	}
	summary := s.Summary(generation, generation)
	switch {
	case generation == summary.Peak.Generation, summary.Peak.Population == summary.Trough.Population && !summary.Sampled:
		return summary.Peak.Population, true
	case generation == summary.Trough.Generation:
		return summary.Trough.Population, true
	}
	return 0, false
}

// Summary describes the generations from..to, clamped to the series. Where
// exact values are gone it widens the range to whole buckets, and its result
// is true of that wider range.
func (s *Series) Summary(from, to int64) Summary {
	from = min(max(from, s.first), s.Last())
	to = min(max(to, from), s.Last())
	i := s.bucketOf(from)
	total := s.clip(&s.buckets[i], from, to)
	for i++; total.To < to; i++ {
		total.absorb(s.clip(&s.buckets[i], from, to))
	}
	return total
}

// Columns divides the generations from..to among n columns of a chart, or one
// column each if they are fewer than n. Columns narrower than what the series
// still resolves repeat their neighbour.
func (s *Series) Columns(from, to int64, n int) []Summary {
	from, to = max(from, s.first), min(to, s.Last())
	if to < from || n <= 0 {
		return nil
	}
	span := uint64(to-from) + 1
	count := min(uint64(n), span)
	columns := make([]Summary, count)
	covered := from - 1
	for i := range count {
		last := from + int64((i+1)*(span/count)+(i+1)*(span%count)/count-1)
		if covered >= last {
			columns[i] = columns[i-1]
			continue
		}
		columns[i] = s.Summary(covered+1, last)
		covered = columns[i].To
	}
	return columns
}

// Clone returns a copy that later steps and edits leave alone.
func (s *Series) Clone() *Series { return s.tail(s.first) }

// bucketOf returns the index of the bucket that holds a generation.
func (s *Series) bucketOf(generation int64) int {
	return sort.Search(len(s.buckets), func(i int) bool { return s.buckets[i].To >= generation })
}

// exactFrom returns the generation of the first exact value.
func (s *Series) exactFrom() int64 { return s.exactEnd - int64(len(s.exact)) }

// lastExact returns the generation of the last exact value. Unlike exactEnd, it cannot overflow.
func (s *Series) lastExact() int64 { return s.exactEnd - 1 }

// values returns the exact populations of from..to, which lie from exactFrom to before exactEnd.
func (s *Series) values(from, to int64) []int64 {
	return s.exact[from-s.exactFrom() : to+1-s.exactFrom()]
}

// clip narrows a bucket to from..to, where exact values allow.
func (s *Series) clip(bucket *Summary, from, to int64) Summary {
	from, to = max(from, bucket.From), min(to, bucket.To)
	switch {
	case from < s.exactFrom(), from == bucket.From && to == bucket.To:
		return *bucket
	case from > s.lastExact():
		return s.periodic.summarize(from, to)
	}
	summary := summarize(from, s.values(from, min(to, s.lastExact())))
	if to > s.lastExact() {
		summary.absorb(s.periodic.summarize(s.exactEnd, to))
	}
	return summary
}

// add records the populations of the generations that follow the last.
func (s *Series) add(populations []int64) {
	first := s.end
	s.endPeriodic(first)
	s.addExact(populations)
	s.addBuckets(int64(len(populations)), func(from, to int64) Summary {
		return summarize(from, populations[from-first:to+1-first])
	})
	s.exactEnd = s.end
}

// addSample records a leap from the last generation to a later one.
func (s *Series) addSample(sample Sample) {
	from := s.end
	s.setEnd(sample.Generation + 1)
	s.addBucket(Summary{
		From: from, To: sample.Generation, Peak: sample, Trough: sample,
		Sampled: true, Skipped: true, sum: float64(sample.Population) * float64(s.end-from),
	})
	s.exact = append(s.exact[:0], sample.Population)
	s.exactEnd = s.end
	s.firstPeriod = nil
}

// addBuckets extends the buckets by n generations.
func (s *Series) addBuckets(n int64, describe func(from, to int64) Summary) {
	from := s.end
	s.setEnd(s.end + n)
	for from != s.end {
		to := s.first + min(s.slot(from), s.Last()-s.first)
		s.addBucket(describe(from, to))
		from = to + 1
	}
}

// slot returns the last generation of a slot, from the first of the series.
// Early slots stay narrow, so that a logarithmic axis has something to show.
func (s *Series) slot(generation int64) int64 {
	age, shift := generation-s.first, s.shift
	if perDoubling := s.limits.perDoubling(); perDoubling > 0 {
		shift = min(shift, max(narrowest, bits.Len64(uint64(age))-bits.Len(uint(perDoubling))))
	}
	return age | (1<<shift - 1)
}

// addBucket appends a bucket, or merges it with the last if they end in one slot.
func (s *Series) addBucket(bucket Summary) {
	if n := len(s.buckets); n > 0 && s.slot(s.buckets[n-1].To) == s.slot(bucket.To) {
		s.buckets[n-1].absorb(bucket)
		return
	}
	s.buckets = append(grow(s.buckets, 1, s.limits.allBuckets()), bucket)
}

// addExact appends to the window of exact values. The caller moves exactEnd.
func (s *Series) addExact(added []int64) {
	s.exact = populations.AppendRecent(s.exact, added, s.limits.exact, firstCapacity)
}

// setEnd picks the narrowest slots that the limit allows for the new length.
func (s *Series) setEnd(end int64) {
	before := s.shift
	s.end = end
	s.shift = max(narrowest, bits.Len64(uint64(end-s.first)/uint64(s.limits.buckets)))
	if s.shift > before {
		narrow := s.buckets
		s.buckets = s.buckets[:0]
		for _, bucket := range narrow {
			s.addBucket(bucket)
		}
	}
}

// tail copies the series from the start of the bucket that holds a generation.
func (s *Series) tail(generation int64) *Series {
	buckets := slices.Clone(s.buckets[s.bucketOf(generation):])
	first := buckets[0].From
	exact := slices.Clone(s.exact[min(max(first-s.exactFrom(), 0), int64(len(s.exact))):])
	return &Series{
		limits: s.limits, first: first, end: s.end, buckets: slices.Clip(buckets), shift: s.shift,
		exact: slices.Clip(exact), exactEnd: max(first-1, s.lastExact()) + 1, periodic: s.periodic,
	}
}

// cutShort returns the part of a generation's bucket that lies before it, as far
// as that can be told without a replay. The origin is a sample of last resort.
func (s *Series) cutShort(generation int64, origin Sample) *Series {
	i := s.bucketOf(generation)
	known := origin
	if population, ok := s.At(generation - 1); ok {
		known = Sample{generation - 1, population}
	} else if i > 0 {
		known = s.buckets[i-1].Peak
	}
	head := emptySeries(s.buckets[i].From, s.limits)
	head.setEnd(generation)
	head.addBucket(s.buckets[i].until(generation-1, known))
	head.exactEnd = generation
	if s.exactFrom() < generation && generation-1 <= s.lastExact() {
		head.addExact(s.values(max(s.exactFrom(), head.first), generation-1))
	}
	return head
}

// splice makes part the end of the series. It starts where a bucket starts,
// or where the series ends.
func (s *Series) splice(part *Series) {
	s.endPeriodic(part.first)
	kept := max(0, part.first-s.exactFrom())
	if part.exactFrom() > part.first {
		kept = 0
	}
	s.exact = s.exact[:kept]
	s.addExact(part.exact)
	s.exactEnd = part.exactEnd
	s.periodic = part.periodic
	s.firstPeriod = nil
	s.buckets = s.buckets[:s.bucketOf(part.first)]
	s.setEnd(part.end)
	for _, bucket := range part.buckets {
		s.addBucket(bucket)
	}
}

// grow makes room for n more elements, with a capacity of at most limit.
func grow[E any](s []E, n, limit int) []E {
	if len(s)+n <= cap(s) {
		return s
	}
	return append(make([]E, 0, min(limit, max(4*cap(s), len(s)+n, firstCapacity))), s...)
}
