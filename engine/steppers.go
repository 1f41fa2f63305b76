package engine

import (
	"slices"

	"lifeline/engine/internal/bytetiles"
	"lifeline/engine/internal/cellset"
	"lifeline/engine/internal/stepper"
	"lifeline/engine/internal/tiles"
)

// A stepperKind is a way to hold and step cells.
type stepperKind struct {
	// suits reports whether it can run a rule on a topology.
	suits func(Rule, Topology) bool
	// check, unless it is nil, refuses what create could not allocate even with no cells.
	check func(stepper.Config) error
	// create returns a stepper that holds cells, which lie on the surface.
	create func(stepper.Config, cellset.Set) (stepper.Stepper, error)
}

// steppers is in order of preference: a universe gets the first that suits it.
var steppers = []stepperKind{
	{suits: func(r Rule, t Topology) bool { return !t.Bounded() && suitsTree(r) }, create: newHybrid},
	{suits: func(r Rule, _ Topology) bool { return !r.Plain() }, create: newByteTiles},
	{suits: func(_ Rule, t Topology) bool { return t.Finite() }, check: tiles.CheckGrid, create: newGrid},
	{suits: func(Rule, Topology) bool { return true }, create: newStrip},
}

// suitsTree reports whether HashLife can run a rule. A tree of bytes knows neither its place nor its generation.
func suitsTree(r Rule) bool { return r.Plain() || r.Range() == 1 && !r.Triangular() && !r.Alternates() }

func newByteTiles(config stepper.Config, cells cellset.Set) (stepper.Stepper, error) {
	return bytetiles.New(config, cells)
}

func newGrid(config stepper.Config, cells cellset.Set) (stepper.Stepper, error) {
	grid := tiles.NewGrid(config)
	return grid, grid.Toggle(cells)
}

// newStrip is for a strip or a tube, whose edges a tree cannot have.
func newStrip(config stepper.Config, cells cellset.Set) (stepper.Stepper, error) {
	return tiles.NewPlane(config, cells)
}

// chooseStepper returns the kind of stepper for a rule and a topology, with the part of its
// configuration that its check needs.
func chooseStepper(rule Rule, topology Topology, options Options) (stepperKind, stepper.Config, error) {
	if err := topology.check(); err != nil {
		return stepperKind{}, stepper.Config{}, err
	}
	k, err := options.kernel()
	if err != nil {
		return stepperKind{}, stepper.Config{}, err
	}
	config := stepper.Config{
		Automaton: rule.automaton,
		Surface:   topology.surface(),
		Kernel:    k,
		Threads:   options.threads(),
		MaxMemory: options.maxMemory(),
	}
	kind := steppers[slices.IndexFunc(steppers, func(kind stepperKind) bool { return kind.suits(rule, topology) })]
	if kind.check != nil {
		err = kind.check(config)
	}
	return kind, config, publicError(err)
}

// Check returns the error that New would give for an empty universe of this
// topology under a plain rule, without allocating it.
func Check(topology Topology, options Options) error {
	_, _, err := chooseStepper(Rule{}, topology, options)
	return err
}
