package analysis

import (
	"context"
	"image"
	"slices"
	"sync/atomic"

	"lifeline/engine"
)

// orbit is every phase of some cells that repeat when left alone.
type orbit struct {
	phases   []phase
	shift    image.Point     // in a period
	box      image.Rectangle // holds every phase, and the first one again
	swept    image.Rectangle // see [body.lane]
	velocity velocity
	// confined cells repeat only on their own grid, and lie where they do on it.
	confined bool

	// These are found when first needed.
	objects atomic.Pointer[[]located]
	named   atomic.Pointer[Object] // all of it, taken as one
}

type phase struct {
	cells  []cell
	bounds image.Rectangle
}

func (o *orbit) period() int64 { return int64(len(o.phases)) }

// cells returns how many there are in all phases.
func (o *orbit) cells() (total int) {
	for _, p := range o.phases {
		total += len(p.cells)
	}
	return total
}

func (o *orbit) moves() bool { return o.shift != image.Point{} }

// body is an orbit at a place on the board, in its first phase.
type body struct {
	*orbit
	at image.Point
}

// after returns the phase that many generations later, or earlier, and how far to move it.
func (b body) after(generations int64) (phase, image.Point) {
	periods := int(floorDiv(generations, b.period()))
	return b.phases[floorMod(generations, b.period())], b.at.Add(b.shift.Mul(periods))
}

// lane returns a box that always holds the body, if the box moves steadily at the body's speed.
func (b body) lane() image.Rectangle { return b.swept.Add(b.at) }

// effort bounds work by the cells stepped, not by time, so that results are
// the same on every machine.
type effort struct {
	ctx  context.Context
	left int64
}

// spend reports whether the work may go on.
func (e *effort) spend(cells int) bool {
	e.left -= int64(cells)
	return e.left >= 0 && e.ctx.Err() == nil
}

// tracer finds the orbits of cells on one board.
type tracer struct {
	board, plane *space
	onPlane      space
	buffers      [3][]cell // two for stepping, and one for the caller
}

// newTracer is for the cells of a state's generation.
func newTracer(ctx context.Context, state engine.State) *tracer { return new(tracer).reset(ctx, state) }

// reset is newTracer in the memory of an old one.
func (t *tracer) reset(ctx context.Context, state engine.State) *tracer {
	t.plane, t.board = &t.onPlane, &t.onPlane
	t.plane.laws, t.plane.ctx = lawsOf(state.Rule, state.Generation), ctx
	if state.Topology.Bounded() {
		t.board = &space{laws: t.plane.laws, topology: state.Topology, ctx: ctx}
	}
	return t
}

// free returns effort without a limit.
func (t *tracer) free() *effort { return &effort{t.plane.ctx, forever} }

// trace returns the body that cells are, if alone on the board they repeat within limit generations.
func (t *tracer) trace(work *effort, cells []cell, limit int) (body, bool) {
	free, repeats := t.traceOnPlane(work, t.board.unwrapped(cells), limit)
	if !t.board.topology.Bounded() || repeats && t.board.fits(free) {
		return free, repeats
	}
	if !repeats && boundsOf(cells).Inset(-limit-1).In(t.board.topology.Rect()) {
		return body{}, false
	}
	if repeats && joined(t.board.topology) {
		// A ship too close to itself is back after so many turns of the torus.
		size := sidesOf(t.board.topology)
		limit = max(limit, int(min(lcm(int64(size.X), int64(size.Y)), quickPeriod*quickPeriod)*free.period()))
	}
	confined := t.follow(work, t.board, cells, limit)
	return body{orbit: confined}, confined != nil
}

func (t *tracer) traceOnPlane(work *effort, cells []cell, limit int) (body, bool) {
	bounds := boundsOf(cells)
	key, small := shapeOf(t.plane.laws, cells, bounds)
	if !small || limit > quickPeriod {
		found := t.follow(work, t.plane, translated(cells, image.Point{}.Sub(bounds.Min)), limit)
		return body{found, bounds.Min}, found != nil
	}
	found := commonOrbits.get(&key)
	if found == nil {
		// This is free of charge, or what is cached would change a result.
		found = t.follow(&effort{work.ctx, forever}, t.plane, translated(cells, image.Point{}.Sub(bounds.Min)), limit)
		commonOrbits.put(&key, found)
	}
	return body{found, bounds.Min}, found != nil && len(found.phases) <= limit
}

// follow steps cells until they repeat: in place on a finite axis, and anywhere on an infinite one.
func (t *tracer) follow(work *effort, s *space, start []cell, limit int) *orbit {
	cells := start
	for period := 1; period <= limit && len(cells) > 0 && work.spend(len(cells)); period++ {
		t.buffers[period%2] = s.step(t.buffers[period%2][:0], cells, nil, period-1)
		cells = t.buffers[period%2]
		if shift, same := congruent(start, cells); same && period%s.stride == 0 && shift == alongOpenAxes(s.topology, shift) {
			return t.record(s, start, period, shift)
		}
	}
	return nil
}

// record steps the cells again: most do not repeat, so the first pass keeps nothing.
func (t *tracer) record(s *space, cells []cell, period int, shift image.Point) *orbit {
	o := &orbit{shift: shift, box: boundsOf(cells).Add(shift), confined: s.topology.Bounded()}
	for age := range period {
		next := phase{slices.Clone(cells), boundsOf(cells)}
		o.phases, o.box = append(o.phases, next), o.box.Union(next.bounds)
		t.buffers[0] = s.step(t.buffers[0][:0], next.cells, nil, age)
		cells = t.buffers[0]
	}
	o.swept, o.velocity = o.box.Union(o.box.Sub(shift)), velocityOf(shift, period)
	return o
}
