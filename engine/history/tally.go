package history

import (
	"cmp"
	"math"
	"math/big"

	"lifeline/engine"
)

// A run of up to longestExactTally generations has them all counted. A longer
// one gets about tallySamples, so that it can still leap or go by arithmetic.
const (
	longestExactTally = 100_000
	tallySamples      = 1024
)

// Counted says what a [Tally] counts.
type Counted struct {
	// A birth is a cell that leaves state 0 on the way to a generation, and a death
	// is one that returns to it. An edit counts in the generation at which it was
	// made. They are of the cells that the population counts: under B0 those that differ
	// from the background, and under a History or a Super rule the live ones and not the marks.
	Turnover bool

	States     bool // the cells in each state but 0, marks included
	Difference bool // the cells whose state is not that in another run, marks left out
}

// Counts are those of one generation. What was not counted is nil.
type Counts struct {
	Generation                 int64
	Births, Deaths, Difference *big.Int
	States                     []int64 // from state 1 to the rule's last
}

// A Tally counts what a step does not, from copies of the board, so a run without one pays nothing.
type Tally struct {
	// These hold their counts as a Series does populations, or are nil if they are not counted. All have
	// the same generations, and are Sampled where some were passed over. Births and deaths are 0 in the first.
	Births, Deaths, Difference *Series
	States                     []*Series // from state 1 to the rule's last

	counted Counted
	all     []*Series // in the order of [Counts.values]
	end     int64     // the generation at which the run is planned to end
	widest  int64     // the most generations from one sample to the next
	limit   int64     // bytes, for the universes and the copies
	copied  int64     // bytes of the cells of the last Observe

	cells *engine.Cells // the live ones of the last Observe, for births and deaths
	seen  int64         // their generation
}

// NewTally is for a run that stands at u, and is planned to last so many more generations.
// It must count something, and has nothing until the first Observe.
func NewTally(counted Counted, u engine.Universe, generations int64, options engine.Options) *Tally {
	first := u.Generation()
	t := &Tally{
		counted: counted,
		end:     first + min(generations, engine.GenerationsLeft(first)),
		limit:   cmp.Or(options.MaxMemory, engine.DefaultMaxMemory),
	}
	if generations > longestExactTally {
		t.widest = generations / tallySamples
	}
	add := func() *Series {
		t.all = append(t.all, emptySeries(first, seriesLimits{}))
		return t.all[len(t.all)-1]
	}
	if counted.Turnover {
		t.Births = add()
		t.Deaths = add()
	}
	if counted.Difference {
		t.Difference = add()
	}
	for state := 1; counted.States && state < u.Rule().States(); state++ {
		t.States = append(t.States, add())
	}
	const fullSeries = 4 // more share the room of so many
	for _, series := range t.all {
		series.limits = limitsFor(t.limit/int64(max(len(t.all), fullSeries))*fullSeries, true)
	}
	return t
}

// First returns the generation at which the counts start.
func (t *Tally) First() int64 { return t.all[0].First() }

// Last returns the last generation that is counted, or the one before First.
func (t *Tally) Last() int64 { return t.all[0].Last() }

// Exact reports whether those of some generations that are counted each have counts of their own.
func (t *Tally) Exact(from, to int64) bool {
	from = max(from, t.First())
	if from > min(to, t.Last()) {
		return true
	}
	oldest := t.all[0].Summary(from, from) // which is the first to be forgotten
	return oldest.From == oldest.To && !t.all[0].Summary(from, to).Sampled
}

// Sampled reports whether any generations were passed over.
func (t *Tally) Sampled() bool {
	return t.Last() >= t.First() && t.all[0].Summary(t.First(), t.Last()).Sampled
}

// Next returns the next generation that a chart of the planned run needs counted.
func (t *Tally) Next() int64 { return t.next(t.First(), t.widest, t.end) }

// next returns a generation that lies at most so many after Last. Samples
// lie closer just after the start or an edit, where most happens.
func (t *Tally) next(start, widest, end int64) int64 {
	const young, perAge = 1 << 12, 16
	last := t.Last()
	stride := widest
	if age := max(last-start, 0); age < young { // after that, long leaps let a growing pattern become a tree
		stride = min(widest, age/perAge)
	}
	stride |= 1 // odd, to meet both phases of period 2
	return last + min(stride, end-last)
}

// Observe looks at u, which must not go back from one call to the next. It returns nil if that is
// counted already, or if it has births to count and did not see the generation before. Its error is
// that the copies would pass the memory budget. A difference needs a [Counter].
//
// The period is that of [Timeline.Period] for a run with no edits to come, or else 0. Once a whole one
// is counted, no board is copied.
func (t *Tally) Observe(u engine.Universe, period int64) (*Counts, error) {
	if !t.counted.repeatUnder(u.Rule()) {
		period = 0
	}
	if t.knowsPeriod() && u.Generation() > t.Last() {
		t.repeatTo(u.Generation())
		return t.lastCounts(), nil
	}
	counts, err := t.measure(u, u)
	if counts != nil {
		t.record(counts, period)
	}
	return counts, err
}

// repeatUnder reports whether the counts repeat when a proof says that the run does. It says nothing of marks.
func (c Counted) repeatUnder(rule engine.Rule) bool { return !c.States || !rule.HasMarks() }

// record adds the counts of a generation after the last. Unless period is 0, they have it from there on.
func (t *Tally) record(counts *Counts, period int64) {
	follows := counts.Generation-1 == t.Last()
	for i, value := range counts.values() {
		if period > 0 && follows {
			t.all[i].addPeriodic([]int64{value}, period)
		} else {
			t.all[i].addCount(counts.Generation, value)
		}
	}
}

// knowsPeriod reports whether the last counts that were recorded make a whole period.
func (t *Tally) knowsPeriod() bool { return t.all[0].periodic != nil }

// repeatTo goes on to a generation by the period that is known.
func (t *Tally) repeatTo(generation int64) {
	generations := generation - t.Last()
	for _, series := range t.all {
		series.addSkipped(generations)
	}
}

// lastCounts returns those of Last, by the period that is known.
func (t *Tally) lastCounts() *Counts {
	last := t.Last()
	counts := &Counts{Generation: last}
	if t.counted.Turnover {
		counts.Births = big.NewInt(t.Births.periodic.at(last))
		counts.Deaths = big.NewInt(t.Deaths.periodic.at(last))
	}
	for _, series := range t.States {
		counts.States = append(counts.States, series.periodic.at(last))
	}
	return counts
}

// measure returns the counts of u, and for a difference of another board of its generation, as Observe does.
func (t *Tally) measure(u, other engine.Universe) (*Counts, error) {
	const copies = 3 // of two boards, and of what they share
	if need := u.Memory() + copies*u.CopyMemory(); need > t.limit && !u.IsTree() {
		t.cells = nil
		return nil, &engine.MemoryError{Need: need, Limit: t.limit}
	}
	state := u.State()
	live, _ := state.Unmarked()
	t.copied = state.Cells.Memory()
	counts := &Counts{Generation: state.Generation}
	if t.counted.Turnover {
		before := t.cells
		if state.Generation == t.First() {
			before = live.Cells
		} else if state.Generation-1 != t.seen {
			before = nil
		}
		t.cells = live.Cells
		t.seen = state.Generation
		if before == nil {
			return nil, nil
		}
		survivors := live.Cells.Intersect(before).BigPopulation()
		counts.Births = new(big.Int).Sub(live.Cells.BigPopulation(), survivors)
		counts.Deaths = new(big.Int).Sub(before.BigPopulation(), survivors)
	}
	if state.Generation <= t.Last() {
		return nil, nil
	}
	if t.counted.Difference {
		differing, _ := other.State().Unmarked()
		differing.Cells.Toggle(live.Cells)
		counts.Difference = differing.Cells.BigPopulation()
	}
	if t.counted.States {
		counts.States = make([]int64, len(t.States))
		copy(counts.States, state.Cells.Populations())
	}
	return counts, nil
}

func (c *Counts) differ() bool { return c.Difference != nil && c.Difference.Sign() > 0 }

// values returns one for each series of a tally. They stop at math.MaxInt64.
func (c *Counts) values() []int64 {
	var values []int64
	for _, count := range []*big.Int{c.Births, c.Deaths, c.Difference} {
		switch {
		case count == nil:
		case count.IsInt64():
			values = append(values, count.Int64())
		default:
			values = append(values, math.MaxInt64)
		}
	}
	return append(values, c.States...)
}

// addCount records a generation after the last, which need not be the next.
func (s *Series) addCount(generation, count int64) {
	s.endPeriodic(s.end)
	s.firstPeriod = nil
	if generation-1 == s.Last() {
		s.add([]int64{count})
	} else {
		s.addSample(Sample{generation, count})
	}
}

// Memory returns about how many bytes the tally holds, with the copies that it works on.
func (t *Tally) Memory() int64 {
	memory := 3 * t.copied
	for _, series := range t.all {
		memory += series.Memory()
	}
	return memory
}
