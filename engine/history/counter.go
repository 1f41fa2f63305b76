package history

import (
	"cmp"
	"context"
	"math"
	"math/big"
	"slices"

	"lifeline/engine"
)

// A Counter fills a [Tally] by replaying a run, a generation at a time, and can follow it as it
// is edited. Where the counts are proved to repeat, it has them by arithmetic.
type Counter struct {
	*Tally // nil until the first Count

	// Crossings are where the runs of a difference part and meet, in turn, starting with a parting.
	Crossings []Crossing

	counted Counted
	runs    []Recording // the run, and for a difference the other
	players []*Player   // one for each run, or fewer
	first   int64
	certain int64 // see Certain
}

// A Crossing is a generation at which two runs have parted, or met again.
type Crossing struct {
	Generation int64
	Exact      bool // or else it may have been earlier, in generations that were passed over
}

// Runs under different rules can part and meet for ever.
const maxCrossings = 1024

// NewCounter starts where the recordings both do. The other is needed only for a difference.
func NewCounter(counted Counted, run, other Recording) *Counter {
	c := &Counter{counted: counted, runs: []Recording{run}, first: run.first}
	if counted.Difference {
		c.runs = append(c.runs, other)
		c.first = max(run.first, other.first)
	}
	c.certain = c.first - 1
	return c
}

// Tally replays the generations First..to, and counts all of up to 100,000 of them, and samples
// of more. As the first has no births or deaths, a recording for a later part of a run should
// start one generation early. The other run is needed only for a difference.
func (r Recording) Tally(ctx context.Context, counted Counted, other Recording, to int64) (*Tally, error) {
	c := NewCounter(counted, r, other)
	var widest int64
	if to-r.first > longestExactTally {
		widest = (to - r.first) / tallySamples
	}
	for c.Tally == nil || c.Counted() < to {
		if err := c.Count(ctx, to, widest); err != nil {
			return nil, err
		}
	}
	c.cells = nil
	return c.Tally, nil
}

// Counted returns the last generation that is counted, or the one before the first.
func (c *Counter) Counted() int64 {
	if c.Tally == nil {
		return c.first - 1
	}
	return c.Last()
}

// Certain returns the generation up to which Crossings are known to be all that there are.
func (c *Counter) Certain() int64 { return c.certain }

// Cost returns a measure of the work of one Count: about the bytes that it copies.
func (c *Counter) Cost() int64 {
	const least, perTreeByte = 1 << 10, 8
	cost := int64(least)
	for _, player := range c.players {
		if player.universe.IsTree() {
			cost += c.copied * perTreeByte
		} else {
			cost += c.copied
		}
	}
	return cost
}

// Memory returns about how many bytes the counter holds.
func (c *Counter) Memory() (memory int64) {
	for _, player := range c.players {
		memory += player.universe.Memory()
	}
	if c.Tally != nil {
		memory += c.Tally.Memory()
	}
	return memory
}

// Follow takes later recordings, and forgets the counts that their edits have made untrue.
// If it reports false the counter is of no more use, as no counts are left from which they can go on.
func (c *Counter) Follow(run, other Recording) bool {
	runs := []Recording{run, other}[:len(c.runs)]
	valid := int64(math.MaxInt64) // the last generation that has not changed
	for i, next := range runs {
		if parting, parts := next.Parting(c.runs[i]); parts {
			valid = min(valid, parting-1)
		}
	}
	if c.Tally == nil || valid < c.first || valid < c.Last() && !c.forgetFrom(valid+1) {
		return false
	}
	if max(run.first, runs[len(runs)-1].first) > c.Last() {
		return false
	}
	c.runs = runs
	for i, player := range c.players {
		if player.universe.Generation() > min(valid, c.Last()) {
			c.players = nil
			c.cells = nil
			break
		}
		player.edits = runs[i].template.edits
		player.proof = runs[i].template.proof
	}
	return true
}

// forgetFrom cuts the counts where the bucket of a generation starts, unless that is the first.
func (c *Counter) forgetFrom(generation int64) bool {
	buckets := c.all[0].buckets
	from := buckets[c.all[0].bucketOf(generation)].From
	if from == c.first {
		return false
	}
	for _, series := range c.all {
		series.splice(emptySeries(from, series.limits))
	}
	c.Crossings = slices.DeleteFunc(slices.Clone(c.Crossings), func(x Crossing) bool { return x.Generation >= from })
	c.certain = min(c.certain, from-1)
	return true
}

// Count counts one more generation, on the way to a goal after the last. It passes over fewer than
// widest, and over no edit. If the counts repeat it may go all the way. After an error it can go on.
func (c *Counter) Count(ctx context.Context, goal, widest int64) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if c.Tally == nil || c.Last() < c.first {
		_, err := c.At(ctx, c.first)
		return err
	}
	last := c.Last()
	edited, unedited := c.editsAround(last)
	goal = min(goal, max(unedited, last+1))
	period := c.period()
	switch {
	case goal > unedited || period == 0:
	case c.knowsPeriod():
		c.repeatTo(goal)
		c.noteCrossing(last, c.apart())
		return nil
	case c.all[0].canLearnPeriod(period) && period <= (goal-last)/max(widest, 1):
		_, err := c.at(ctx, last+1, period)
		return err
	}
	_, err := c.At(ctx, c.next(edited, widest, goal))
	return err
}

// At counts a generation after the last, and returns its counts.
func (c *Counter) At(ctx context.Context, generation int64) (*Counts, error) {
	return c.at(ctx, generation, 0)
}

// at is At for counts that have a period from that generation on, unless that is 0.
func (c *Counter) at(ctx context.Context, generation, period int64) (*Counts, error) {
	last := c.Counted()
	counts, err := c.measureAt(ctx, generation)
	if err != nil {
		return nil, err
	}
	c.record(counts, period)
	c.noteCrossing(last, counts.differ())
	return counts, nil
}

// measureAt brings the players to a generation after the last that is counted.
func (c *Counter) measureAt(ctx context.Context, generation int64) (*Counts, error) {
	if c.counted.Turnover && generation > c.first && (c.Tally == nil || c.cells == nil || c.seen != generation-1) {
		if _, err := c.look(ctx, generation-1); err != nil {
			return nil, err
		}
	}
	return c.look(ctx, generation)
}

func (c *Counter) look(ctx context.Context, generation int64) (*Counts, error) {
	if len(c.players) > 0 && c.players[0].universe.Generation() > generation { // on its way to a count that was given up
		c.players = nil
	}
	for _, run := range c.runs[len(c.players):] {
		player, err := run.Play(ctx)
		if err == nil {
			err = player.reach(ctx, c.first)
		}
		if err != nil {
			return nil, err
		}
		c.players = append(c.players, player)
	}
	if c.Tally == nil {
		c.Tally = NewTally(c.counted, c.players[0].universe, 0, c.players[0].options)
	}
	for _, player := range c.players {
		if err := player.reach(ctx, generation); err != nil {
			return nil, err
		}
	}
	return c.measure(c.players[0].universe, c.players[len(c.players)-1].universe)
}

// editsAround returns the generation of the latest edit up to one, or else the first that
// is counted, and the last generation before the next edit.
func (c *Counter) editsAround(generation int64) (edited, unedited int64) {
	edited, unedited = c.first, engine.MaxGeneration
	for _, run := range c.runs {
		edits := run.template.edits
		i := editsUpTo(edits, generation)
		if i > 0 {
			edited = max(edited, edits[i-1].generation)
		}
		if i < len(edits) {
			unedited = min(unedited, edits[i].generation-1)
		}
	}
	return edited, unedited
}

// editsUpTo returns how many edits lie at or before a generation.
func editsUpTo(edits []edit, generation int64) int {
	n, _ := slices.BinarySearchFunc(edits, generation, func(e edit, generation int64) int {
		return cmp.Or(cmp.Compare(e.generation, generation), -1)
	})
	return n
}

// period returns one that the counts have from after Last to the next edit, or 0 if none is proved.
func (c *Counter) period() int64 {
	if c.counted == (Counted{Difference: true}) && c.agree() {
		return 1
	}
	period := int64(1)
	for _, run := range c.runs {
		proof := run.template.proof
		if i := editsUpTo(run.template.edits, c.Last()); i < len(run.template.edits) {
			proof = run.template.edits[i].proof
		}
		if proof == nil || !c.counted.repeatUnder(run.origin.Rule) {
			return 0
		}
		verdict := proof.Verdict()
		own := populationPeriodOf(verdict)
		if c.Last() < verdict.Since || own == 0 || own > maxPeriod {
			return 0
		}
		// What moves in one run can cross what the other has. Runs that can meet and part again need every count.
		moves := verdict.Ships > 0 || verdict.Dx != 0 || verdict.Dy != 0
		if c.counted.Difference && (moves || !c.stayEqual()) {
			return 0
		}
		period *= own / new(big.Int).GCD(nil, nil, big.NewInt(period), big.NewInt(own)).Int64()
	}
	return period
}

// apart reports whether the runs differ in the last generation counted.
func (c *Counter) apart() bool { return len(c.Crossings)%2 == 1 }

// agree reports whether the runs are equal at Last, and so stay equal until an edit.
func (c *Counter) agree() bool {
	return c.counted.Difference && c.stayEqual() && !c.apart() && c.certain == c.Last()
}

// stayEqual reports whether the runs, once equal, stay so until an edit. Marks are not compared, and can matter.
func (c *Counter) stayEqual() bool {
	a, b := c.runs[0].origin, c.runs[1].origin
	return a.Rule == b.Rule && a.Topology == b.Topology && !a.Rule.HasMarks()
}

// noteCrossing follows the counting of Last, when the generation counted before it was another.
func (c *Counter) noteCrossing(before int64, apart bool) {
	if !c.counted.Difference || len(c.Crossings) == maxCrossings {
		return
	}
	follows := c.Last()-1 == before
	if apart != c.apart() {
		c.Crossings = append(c.Crossings, Crossing{c.Last(), follows})
	}
	// No edit lies between two counts, so runs that stay equal cannot have met and parted there.
	if c.certain == before && (follows || c.stayEqual()) {
		c.certain = c.Last()
	}
}

// reach is Advance, but steps a short way, which keeps tiles from becoming a tree.
func (p *Player) reach(ctx context.Context, generation int64) error {
	const shortWay = 1 << 10
	for left := generation - p.universe.Generation(); left > 0; left = generation - p.universe.Generation() {
		if left > shortWay || left > 1 && p.universe.IsTree() {
			return p.Advance(ctx, generation)
		}
		if _, err := p.Step(ctx, left); err != nil {
			return err
		}
	}
	return nil
}
