package engine

import (
	"cmp"
	"image"
	"math/big"

	"lifeline/engine/internal/raster"
	"lifeline/engine/internal/stepper"
)

// A State is all that is needed to start or continue a run.
type State struct {
	Rule       Rule
	Topology   Topology
	Generation int64
	Cells      *Cells
	// EdgeContact is the first generation that dead edges made different from
	// the infinite plane, or 0 if they have not.
	EdgeContact int64
}

// check refuses cells that the topology or the rule cannot hold.
func (s State) check() error {
	return cmp.Or(s.Topology.checkHolds(s.Cells), s.Rule.checkHolds(s.Cells))
}

// A Universe is a board that can be stepped, read and edited. It is not safe
// for concurrent use, and holds nothing that needs closing.
//
// A cell is alive in any state but 0. Where a rule [Rule.HasMarks], the marks
// are left out of the populations, Render and Count, and are in all else.
type Universe interface {
	Rule() Rule
	Topology() Topology
	Generation() int64

	// Population returns the number of live cells, or math.MaxInt64 if they are more.
	Population() int64
	// BigPopulation returns it however large it is.
	BigPopulation() *big.Int

	// Bounds returns the smallest box that holds every live cell, or the zero rectangle if there is none.
	Bounds() image.Rectangle

	// Step advances one generation for each element of populations, and stores
	// the population of each there. Long batches are quicker than single steps.
	// It returns how many generations it did, which is fewer only with an
	// error: a *MemoryError, ErrLastGeneration, or life at the limit of the
	// coordinates. The board is then whole, at the last generation done.
	Step(populations []int64) (int, error)

	// Leap advances so many generations by the quickest means, and keeps no
	// populations. On the plane it moves between tiles and HashLife by what each
	// is measured to gain, and the cells never depend on that. Its errors are those of Step.
	//
	// It calls stop every few milliseconds, and ends early if that says so, with
	// the board whole. A later call for the rest of the way loses none of the work.
	Leap(generations int64, stop func() bool) error

	// CanLeap reports whether Leap can skip generations. That needs the plane, and a rule that HashLife can run.
	CanLeap() bool

	// IsTree reports whether the cells are held as a tree just now. They may then
	// be far more than Memory suggests, most of which is results that save time.
	IsTree() bool

	// Cells returns a copy of the live cells inside area.
	Cells(area image.Rectangle) *Cells

	// Toggle flips the given cells, as [Cells.Toggle] does. If any lies outside the topology or would get
	// a state that the rule lacks, or they need too much memory, it flips none and returns an error.
	Toggle(cells *Cells) error

	// Render fills dots, row by row, with a picture of the view. It must hold
	// an element for each dot. The cost follows what is in view.
	Render(view View, dots []Dot)

	// RenderStates is like Render, but gives each dot the state of its cell. Of several
	// it gives the lowest but 0, and that of a live cell before any mark.
	RenderStates(view View, states []uint8)

	// Count is like Render, but gives the number of live cells under each dot.
	// Those of 2^24 and more are rounded.
	Count(view View, counts []float32)

	// State returns a copy of the universe, from which New continues the same run.
	State() State

	// EdgeContact returns the value described at [State].
	EdgeContact() int64

	// Memory returns about how many bytes the universe holds.
	Memory() int64

	// CopyMemory estimates what the cells of State would take on top of that, without
	// making them. It errs low on a sparse board, and is 0 for a tree, which leaves room for its copy.
	CopyMemory() int64

	// sealed keeps implementations in this package, so that methods can be added.
	sealed()
}

// New returns a universe that starts from a copy of state. A grid or a pattern
// that is too large for the options gets a *MemoryError.
func New(state State, options Options) (Universe, error) {
	kind, config, err := chooseStepper(state.Rule, state.Topology, options)
	if err != nil {
		return nil, err
	}
	if err := state.check(); err != nil {
		return nil, err
	}
	if state.Rule.Plain() {
		config.Rules = state.Rule.compiled()
	}
	config.Generation = state.Generation
	config.EdgeContact = state.EdgeContact
	s, err := kind.create(config, state.Cells.withStates())
	if err != nil {
		return nil, publicError(err)
	}
	return &universe{Measures: s, stepper: s, rule: state.Rule, topology: state.Topology, options: options}, nil
}

// Reuse is New, unless old is a tree with the same rule and options. That then
// becomes the new universe, and keeps the results that it has worked out.
func Reuse(old Universe, state State, options Options) (Universe, error) {
	u, ok := old.(*universe)
	if !ok || !u.IsTree() || u.options != options || state.Rule != u.rule || state.Topology.Bounded() {
		return New(state, options)
	}
	if err := state.check(); err != nil {
		return nil, err
	}
	if err := u.hybrid().resetTree(state.Cells.withStates(), state.Generation); err != nil {
		return nil, publicError(err)
	}
	return u, nil
}

// A universe is the one implementation of Universe. It checks arguments, and
// translates between the promised types and those of its stepper.
type universe struct {
	stepper.Measures // of the stepper, which need no translation
	stepper          stepper.Stepper

	rule     Rule
	topology Topology
	options  Options
}

func (u *universe) sealed()            {}
func (u *universe) Rule() Rule         { return u.rule }
func (u *universe) Topology() Topology { return u.topology }

// hybrid returns the stepper of the infinite plane, or nil if it cannot be a tree.
func (u *universe) hybrid() *hybrid {
	h, _ := u.stepper.(*hybrid)
	return h
}

// holder returns the stepper that has the cells just now.
func (u *universe) holder() stepper.Stepper {
	if h := u.hybrid(); h != nil {
		return h.Stepper
	}
	return u.stepper
}

func (u *universe) IsTree() bool {
	h := u.hybrid()
	return h != nil && h.tree != nil
}

func (u *universe) Step(populations []int64) (int, error) {
	done, err := u.stepper.Step(populations)
	return done, publicError(err)
}

func (u *universe) CanLeap() bool {
	_, ok := u.stepper.(stepper.Leaper)
	return ok
}

func (u *universe) Leap(generations int64, stop func() bool) error {
	if leaper, ok := u.stepper.(stepper.Leaper); ok {
		return publicError(leaper.Leap(generations, stop))
	}
	return publicError(leapBySteps(u.stepper, u.rule.automaton, generations, stop))
}

func (u *universe) Toggle(cells *Cells) error {
	if err := u.topology.checkHolds(cells); err != nil {
		return err
	}
	result := cells
	if u.rule.States() > 2 {
		result = u.Cells(cells.Bounds()).Intersect(cells)
		result.Toggle(cells)
	}
	if err := u.rule.checkHolds(result); err != nil {
		return err
	}
	return publicError(u.stepper.Toggle(cells.withStates()))
}

func (u *universe) Cells(area image.Rectangle) *Cells { return cellsOf(u.stepper.Snapshot(area)) }

func (u *universe) State() State {
	return State{
		Rule:        u.rule,
		Topology:    u.topology,
		Generation:  u.Generation(),
		Cells:       u.Cells(u.topology.Rect()),
		EdgeContact: u.EdgeContact(),
	}
}

func (u *universe) Render(view View, dots []Dot) {
	u.stepper.Render(raster.View(view), rasterDots(dots))
}

func (u *universe) RenderStates(view View, states []uint8) {
	if renderer, ok := u.holder().(stepper.StateRenderer); ok && !u.rule.Plain() {
		renderer.RenderStates(raster.View(view), states)
		return
	}
	dots := make([]raster.Dot, len(states))
	u.stepper.Render(raster.View(view), dots)
	for i, dot := range dots {
		states[i] = uint8(min(dot, 1))
	}
}

func (u *universe) Count(view View, counts []float32) { u.stepper.Count(raster.View(view), counts) }
