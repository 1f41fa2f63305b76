package history

import (
	"cmp"
	"context"
	"math"
	"math/big"

	"lifeline/engine"
)

// A run of up to longestExactTurnover generations has them all counted. A longer
// one gets about turnoverSamples, so that it can still leap or go by arithmetic.
const (
	longestExactTurnover = 100_000
	turnoverSamples      = 1024
)

// A Turnover counts the births and deaths of a run, by comparing copies of
// consecutive generations, so a run without one pays nothing for them.
//
// A birth is a cell that leaves state 0 on the way to a generation, and a death
// is one that returns to it. An edit counts in the generation at which it was
// made. They are of the cells that the population counts: under B0 those that differ
// from the background, and under a History or a Super rule the live ones and not the marks.
type Turnover struct {
	// Births and Deaths hold their counts as a Series does populations. They are 0 in
	// the first generation, and Sampled wherever generations were not counted.
	Births, Deaths *Series

	last   int64 // the generation at which the run is planned to end
	widest int64 // the most generations from one sample to the next
	limit  int64 // bytes, for the universe and the copies

	cells *engine.Cells // nil before the first Observe
	seen  int64         // their generation
}

// NewTurnover starts at a generation, for a run that is planned to last so many more.
func NewTurnover(first, generations int64, options engine.Options) *Turnover {
	t := &Turnover{
		last:  first + min(generations, engine.GenerationsLeft(first)),
		limit: cmp.Or(options.MaxMemory, engine.DefaultMaxMemory),
	}
	if generations > longestExactTurnover {
		t.widest = generations / turnoverSamples
	}
	t.Births = emptySeries(first, limitsFor(t.limit, true))
	t.Births.add([]int64{0})
	t.Deaths = t.Births.Clone()
	return t
}

// Next returns the next generation that a chart of the planned run needs counted.
// Samples lie closer near the start, where most happens.
func (t *Turnover) Next() int64 {
	const perAge = 16
	counted := t.Births.Last()
	stride := min(t.widest, (counted-t.Births.First())/perAge) | 1 // odd, to meet both phases of period 2
	return counted + min(stride, t.last-counted)
}

// Observe takes a copy of u, which must not go back from one call to the next. If
// the call before saw the generation before, it counts this one, and otherwise it
// returns nil. Its error is that the copies would pass the memory budget.
func (t *Turnover) Observe(u engine.Universe) (births, deaths *big.Int, err error) {
	const copies = 3 // of two generations, and of what they share
	if need := u.Memory() + copies*u.CopyMemory(); need > t.limit && !u.IsTree() {
		t.cells = nil
		return nil, nil, &engine.MemoryError{Need: need, Limit: t.limit}
	}
	before := t.cells
	follows := before != nil && u.Generation()-1 == t.seen
	live, _ := u.State().Unmarked()
	t.cells = live.Cells
	t.seen = u.Generation()
	if !follows {
		return nil, nil, nil
	}
	survivors := t.cells.Intersect(before).BigPopulation()
	births = new(big.Int).Sub(t.cells.BigPopulation(), survivors)
	deaths = new(big.Int).Sub(before.BigPopulation(), survivors)
	t.Births.addCount(t.seen, births)
	t.Deaths.addCount(t.seen, deaths)
	return births, deaths, nil
}

// addCount records a generation after the last, which need not be the next.
func (s *Series) addCount(generation int64, count *big.Int) {
	value := int64(math.MaxInt64)
	if count.IsInt64() {
		value = count.Int64()
	}
	if generation-1 == s.Last() {
		s.add([]int64{value})
	} else {
		s.addSample(Sample{generation, value})
	}
}

// Turnover replays the generations First..to, and returns their births and deaths:
// all of up to 100,000 generations, and samples of more. As those of First are 0,
// a recording for a later part of a run should start one generation early.
func (r Recording) Turnover(ctx context.Context, to int64) (*Turnover, error) {
	player, err := r.Play(ctx)
	if err != nil {
		return nil, err
	}
	t := NewTurnover(r.first, max(to, r.first)-r.first, player.options)
	for t.Births.Last() < to {
		generation := t.Next()
		if t.cells == nil || t.seen != generation-1 {
			generation--
		}
		if err := player.reach(ctx, generation); err != nil {
			return nil, err
		}
		if _, _, err := t.Observe(player.universe); err != nil {
			return nil, err
		}
	}
	t.cells = nil
	return t, nil
}

// reach is Advance, but takes a single generation as a step, which keeps tiles from becoming a tree.
func (p *Player) reach(ctx context.Context, generation int64) error {
	if generation-1 != p.universe.Generation() {
		return p.Advance(ctx, generation)
	}
	_, err := p.Step(ctx, 1)
	return err
}
