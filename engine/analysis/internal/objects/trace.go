package objects

import (
	"context"
	"image"
	"slices"

	"lifeline/engine"
	"lifeline/engine/analysis/internal/arith"
	"lifeline/engine/analysis/internal/geometry"
)

const (
	// CommonPeriod covers nearly all that soups leave: still lifes, blinkers and gliders.
	CommonPeriod = 4
	// QuickPeriod is the longest period that is tried on every cluster, and cached.
	QuickPeriod = 16
)

// Tracer finds the orbits of cells on one board, by stepping them alone. It must not be copied.
type Tracer struct {
	ctx   context.Context
	board *stepper // on the board's own grid; the same as plane if it has none
	plane *stepper // points to planeMemory

	planeMemory stepper
	buffers     [2][]Cell // of alternate generations
}

// NewTracer returns a tracer whose work ends early once ctx is cancelled.
func NewTracer(ctx context.Context, board Board) *Tracer {
	t := new(Tracer)
	t.reset(ctx, board)
	return t
}

// reset makes t a new tracer, in the memory that it has.
func (t *Tracer) reset(ctx context.Context, board Board) {
	t.ctx = ctx
	t.plane = &t.planeMemory
	t.plane.RuleTable = board.Rule
	t.plane.ctx = ctx
	t.board = t.plane
	if board.Topology.Bounded() {
		t.board = &stepper{RuleTable: board.Rule, topology: board.Topology, ctx: ctx}
	}
}

// Topology returns that of the board.
func (t *Tracer) Topology() engine.Topology { return t.board.topology }

// trace returns the body that cells are, if alone on the board they repeat within limit generations.
func (t *Tracer) trace(work *Effort, cells []Cell, limit int) (Body, bool) {
	free, repeats := t.TraceOnPlane(work, t.board.unwrapped(cells), limit)
	if !t.board.topology.Bounded() || repeats && t.board.behavesAsOnPlane(free) {
		return free, repeats
	}
	if !repeats && BoundsOf(cells).Inset(-limit-1).In(t.board.topology.Rect()) {
		return Body{}, false // no edge is near enough to make a difference
	}
	if repeats && geometry.JoinsEdges(t.board.topology) {
		// A ship too close to itself is back after so many turns of the torus.
		size := geometry.Sides(t.board.topology)
		periods := min(arith.LCM(int64(size.X), int64(size.Y)), QuickPeriod*QuickPeriod)
		limit = max(limit, int(periods*free.Period()))
	}
	confined := t.findOrbit(work, t.board, cells, limit)
	return Body{Orbit: confined}, confined != nil
}

// TraceOnPlane returns the body that cells are, if alone on the plane they repeat within limit generations.
func (t *Tracer) TraceOnPlane(work *Effort, cells []Cell, limit int) (Body, bool) {
	bounds := BoundsOf(cells)
	toOrigin := bounds.Min.Mul(-1)
	key, small := shapeOf(t.plane.RuleTable, cells, bounds)
	if !small || limit > QuickPeriod {
		found := t.findOrbit(work, t.plane, Translated(cells, toOrigin), limit)
		return Body{found, bounds.Min}, found != nil
	}
	found := commonOrbits.get(&key)
	if found == nil {
		// This is free of charge, or what is cached would change a result.
		found = t.findOrbit(Unlimited(work.ctx), t.plane, Translated(cells, toOrigin), limit)
		commonOrbits.put(&key, found)
	}
	return Body{found, bounds.Min}, found != nil && len(found.Phases) <= limit
}

// findOrbit steps cells until they repeat: in place on a finite axis, and anywhere
// on an infinite one. It returns nil if they do not within limit generations.
func (t *Tracer) findOrbit(work *Effort, s *stepper, start []Cell, limit int) *Orbit {
	cells := start
	for period := 1; period <= limit && len(cells) > 0 && work.Spend(len(cells)); period++ {
		t.buffers[period%2] = s.step(t.buffers[period%2][:0], cells, nil, period-1)
		cells = t.buffers[period%2]
		shift, same := sameShape(start, cells)
		if same && period%s.Stride == 0 && shift == geometry.AlongOpenAxes(s.topology, shift) {
			return t.recordOrbit(s, start, period, shift)
		}
	}
	return nil
}

// recordOrbit steps the cells again: most do not repeat, so the first pass keeps nothing.
func (t *Tracer) recordOrbit(s *stepper, cells []Cell, period int, shift image.Point) *Orbit {
	o := &Orbit{
		Shift:    shift,
		Box:      BoundsOf(cells).Add(shift),
		Velocity: velocityOf(shift, period),
		confined: s.topology.Bounded(),
	}
	for age := range period {
		phase := Phase{slices.Clone(cells), BoundsOf(cells)}
		o.Phases = append(o.Phases, phase)
		o.Box = o.Box.Union(phase.Bounds)
		t.buffers[0] = s.step(t.buffers[0][:0], phase.Cells, nil, age)
		cells = t.buffers[0]
	}
	o.lane = o.Box.Union(o.Box.Sub(shift))
	return o
}
