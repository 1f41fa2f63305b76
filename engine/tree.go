package engine

import (
	"errors"
	"image"
	"math"
	"math/big"

	"lifeline/engine/internal/hashlife"
	"lifeline/engine/internal/kernel"
	"lifeline/engine/internal/pages"
)

// maxExponent is that of the longest step of a tree, which needs three levels more.
const maxExponent = hashlife.MaxLevel - 3

// A tree is the plane as a quadtree, stepped by HashLife.
type tree struct {
	engine  *hashlife.Engine
	rule    Rule
	kernel  kernel.Kernel
	options Options

	now moment
	// last is where the last step began, or now if there has been an edit since.
	last moment
}

type moment struct {
	cells      hashlife.Tree
	generation int64
}

// cacheLimit leaves half the budget for copies of the tree, for tiles on trial and for history.
func cacheLimit(options Options) int64 { return options.maxMemory() / 2 }

func newEngine(rule Rule, k kernel.Kernel, options Options) *hashlife.Engine {
	return hashlife.NewEngine(k, [2]*kernel.Rule{rule.compiled(0), rule.compiled(1)}, rule.Alternates(), options.threads(), cacheLimit(options))
}

func newTree(state State, k kernel.Kernel, options Options) (*tree, error) {
	t := &tree{engine: newEngine(state.Rule, k, options), rule: state.Rule, kernel: k, options: options}
	t.set(state)
	if need, limit := t.Memory(), options.maxMemory(); need > limit {
		return nil, &MemoryError{need, limit}
	}
	return t, nil
}

func (t *tree) set(state State) {
	cells := state.Cells
	t.now.generation = state.Generation
	if cells.isTree() {
		t.now.cells = t.engine.Load(cells.tree.Tree, cells.tree.Centre())
	} else {
		t.now.cells = t.engine.OfBlocks(cells.plainBlocks())
	}
	t.last = t.now
}

// forget drops every result, and every node but those of the present.
func (t *tree) forget() {
	dropped := t.Memory()
	t.engine = newEngine(t.rule, t.kernel, t.options)
	t.now.cells = t.engine.Load(t.now.cells, t.now.cells.Centre())
	t.last = t.now
	pages.Reclaim(dropped, t.options.maxMemory())
}

// makeRoom forgets, if need be, so that more bytes fit.
func (t *tree) makeRoom(more int64) error {
	limit := t.options.maxMemory()
	if t.Memory()+more > limit {
		t.forget()
	}
	if need := t.Memory() + more; need > limit {
		return &MemoryError{need, limit}
	}
	return nil
}

func (t *tree) Rule() Rule              { return t.rule }
func (t *tree) Topology() Topology      { return Topology{} }
func (t *tree) Generation() int64       { return t.now.generation }
func (t *tree) Population() int64       { return t.now.cells.Population().Int64() }
func (t *tree) BigPopulation() *big.Int { return t.now.cells.Population().Big() }
func (t *tree) Bounds() image.Rectangle { return t.now.cells.Bounds() }
func (t *tree) EdgeContact() int64      { return 0 }
func (t *tree) Memory() int64           { return t.engine.Memory() }
func (t *tree) CopyMemory() int64       { return 0 }
func (t *tree) IsTree() bool            { return true }

func (t *tree) State() State {
	return State{Rule: t.rule, Generation: t.now.generation, Cells: cellsOf(t.now.cells)}
}

func (t *tree) Cells(area image.Rectangle) *Cells { return cellsOf(t.now.cells.Crop(area)) }

func (t *tree) Toggle(cells *Cells) error {
	if err := (Topology{}).checkHolds(cells); err != nil {
		return err
	}
	if err := t.makeRoom(cells.Memory()); err != nil {
		return err
	}
	t.now.cells = t.engine.Combine(t.now.cells, t.engine.Load(cells.asTree(), t.now.cells.Centre()), justOne)
	t.last = t.now
	return nil
}

// step makes the present 2^exponent generations after a moment, which is now or
// last. With an error of hashlife's, or errCoordinateLimit, it stays as it was.
func (t *tree) step(from moment, exponent int, interrupted func() bool) error {
	later, err := t.engine.Advance(from.cells, exponent, from.generation&1 == 1, []hashlife.Tree{t.now.cells, t.last.cells}, interrupted)
	switch {
	case errors.Is(err, hashlife.ErrFull) && t.engine.Used() < t.Memory()/2:
		t.forget() // the pools are the wrong sizes for what the pattern has become
	case err == nil && !withinLimit(later):
		return errCoordinateLimit
	case err == nil:
		t.last, t.now = from, moment{later, from.generation + 1<<exponent}
	}
	return err
}

func (t *tree) full() error { return &MemoryError{math.MaxInt64, t.options.maxMemory()} }

// awakeBlocks estimates how many blocks would be awake as tiles, from some samples.
func (t *tree) awakeBlocks(samples int) (blocks float64) {
	for i := 0; i < samples && !t.now.cells.Empty(); i++ {
		var block Block
		t.now.cells.ReadBlock(t.now.cells.BlockOf((float64(i)+0.5)/float64(samples)), (*hashlife.Block)(&block))
		now := new(Cells)
		now.AddBlock(image.Point{}, &block)
		later, known := now.Next(t.rule.At(t.now.generation)).Next(t.rule.At(t.now.generation^1)), blockRect(image.Point{}).Inset(2)
		if !later.Crop(known).Equal(now.Crop(known)) {
			blocks += float64(t.Population()) / float64(samples) / float64(now.Population())
		}
	}
	return blocks
}
