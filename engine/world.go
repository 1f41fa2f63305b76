package engine

import (
	"errors"
	"image"
	"math"
	"math/big"
	"math/bits"
	"time"

	"lifeline/engine/internal/hashlife"
	"lifeline/engine/internal/kernel"
	"lifeline/engine/internal/pages"
)

// A world is the infinite plane, as tiles or as a tree, whichever its ledger finds quicker.
type world struct {
	form
	tiles *plane // one of these two is the form, and the other is nil
	tree  *tree

	kernel  kernel.Kernel
	options Options
	ledger  ledger
	wasTree bool  // until then, Step keeps to the tiles and reads no clock
	crowd   int64 // a population for which tiles had no room, or 0
	asTiles int64 // the bytes that the tiles had, when they last became a tree
	goal    goal
}

// A goal is a leap, which may take many calls.
type goal struct {
	start, end int64
	ceiling    int // no step of a greater exponent is tried again
}

// A form is all of a Universe but its stepping.
type form interface {
	Rule() Rule
	Topology() Topology
	Generation() int64
	Population() int64
	BigPopulation() *big.Int
	Bounds() image.Rectangle
	IsTree() bool
	Cells(area image.Rectangle) *Cells
	Toggle(cells *Cells) error
	Render(view View, dots []Dot)
	Count(view View, counts []float32)
	State() State
	EdgeContact() int64
	Memory() int64
	CopyMemory() int64
}

func newWorld(state State, k kernel.Kernel, options Options) (_ Universe, err error) {
	w := &world{kernel: k, options: options}
	if !state.Cells.isTree() {
		w.setTiles(newPlane(state, k, options))
		err = w.tiles.Toggle(state.Cells)
	} else if err = state.Topology.checkHolds(state.Cells); err == nil {
		err = w.becomeTree(state)
	}
	if err != nil {
		return nil, err
	}
	return w, nil
}

func (w *world) sealed() {}

func (w *world) setTiles(tiles *plane) { w.form, w.tiles, w.tree = tiles, tiles, nil }

func (w *world) becomeTree(state State) error {
	tree, err := newTree(state, w.kernel, w.options)
	if err != nil {
		return err
	}
	blocks := state.Cells.FlatMemory() / blockMemory
	w.ledger.move = float64(blocks) * movePerBlock
	if w.ledger.price == 0 {
		const samplesPerBlock, most = 1. / 32, 512
		w.ledger.guess(blocks, tree.awakeBlocks(int(min(1+samplesPerBlock*float64(blocks), most))), tree.Population())
	}
	if w.form == nil {
		w.ledger.credit = w.ledger.move / 2 // as it saves a move by staying as it is
	}
	w.form, w.tiles, w.tree, w.wasTree, w.ledger.stride = tree, nil, tree, true, unopened
	return nil
}

// leaveTiles makes a tree of the tiles, which stay if it does not fit. The tiles,
// their copy and the tree are never all held at once.
func (w *world) leaveTiles() error {
	w.asTiles = w.tiles.Memory()
	state := w.tiles.vacate()
	err := w.becomeTree(state)
	if err != nil {
		w.tiles.refill(state)
	}
	pages.Reclaim(w.asTiles/2, w.options.maxMemory())
	return err
}

// unopened is the stride of a tree that has not been asked to step yet.
const unopened = -1

func (w *world) Toggle(cells *Cells) error {
	if w.tiles != nil && cells.isTree() && cells.FlatMemory() > w.tiles.Memory() {
		if err := w.leaveTiles(); err != nil {
			return err
		}
	}
	w.goal = goal{}
	return w.form.Toggle(cells)
}

func (w *world) Step(populations []int64) (done int, err error) {
	if !w.wasTree {
		return w.tiles.Step(populations)
	}
	start := w.Generation()
	for done < len(populations) && err == nil {
		if w.Generation() == MaxGeneration {
			return done, ErrLastGeneration
		}
		if w.tiles != nil {
			err = w.stepTiles(populations[done:], int64(len(populations)-done))
		} else if err = w.stepTree(w.tree.now, 0, int64(len(populations)-done), never); err == nil {
			populations[done] = w.Population()
		}
		done = int(w.Generation() - start)
	}
	return done, err
}

func never() bool { return false }

func (w *world) Leap(generations int64, stop func() bool) error {
	end, err := endOfLeap(w, generations)
	if w.goal.end != end {
		w.goal = goal{w.Generation(), end, maxExponent}
	}
	var populations []int64
	for w.Generation() < end {
		if stop() {
			return nil
		}
		var err error
		if left := end - w.Generation(); w.tiles != nil {
			populations = sized(populations, batchFor(w, left))
			err = w.stepTiles(populations, left)
		} else {
			err = w.leapTree(stop)
		}
		if err != nil {
			return err
		}
	}
	return err
}

// stepTiles steps a batch, unless it is the tree's turn.
func (w *world) stepTiles(populations []int64, left int64) error {
	l, population := &w.ledger, w.Population()
	blocks := w.tiles.blocks()
	l.move = float64(blocks) * movePerBlock
	if l.price == 0 {
		l.guess(blocks, float64(blocks), population)
	}
	if l.trialDue(left, population) {
		if w.leaveTiles() == nil {
			l.credit -= l.move
			return nil
		}
		l.open(left, population)
		l.pending = l.credit
		l.close(left)
	}
	began := time.Now()
	n, err := w.tiles.Step(populations)
	if took := time.Since(began).Seconds(); n > 0 {
		l.tilesTook(int64(n), population, took)
		l.credit += lossShare * took
	}
	if _, full := errors.AsType[*MemoryError](err); full && w.leaveTiles() == nil {
		w.crowd = w.Population()
		return nil
	}
	return err
}

// leapTree takes the longest step that the ledger allows. While steps grow, each
// starts where the last one did: it then needs nearly all of the last one's
// results, and the leap is still made of as few powers of two as can be.
func (w *world) leapTree(stop func() bool) error {
	from, last := w.tree.now, w.tree.last
	w.open(w.goal.end - from.generation)
	exponentFrom := func(m moment) int {
		if w.tree.rule.Alternates() && m.generation&1 == 1 {
			return 0
		}
		return min(w.ledger.stride, w.goal.ceiling, bits.Len64(uint64(w.goal.end-m.generation))-1)
	}
	if last.generation >= w.goal.start && last.generation+1<<exponentFrom(last) > from.generation {
		from = last
	}
	return w.stepTree(from, exponentFrom(from), w.goal.end-w.Generation(), stop)
}

func (w *world) open(left int64) {
	if w.ledger.stride == unopened {
		w.ledger.open(left, w.Population())
	}
}

// stepTree tries one step. It may end with the generation as it was, and as tiles.
func (w *world) stepTree(from moment, exponent int, left int64, stop func() bool) error {
	w.open(left)
	l, population, gain := &w.ledger, w.Population(), from.generation+1<<exponent-w.Generation()
	allowance := math.Inf(1)
	if !w.crowded() {
		allowance = l.allowance(gain, population)
		if allowance <= 0 || l.credit < 0 {
			w.becomeTiles(left)
			return nil
		}
	}
	began := time.Now()
	err := w.tree.step(from, exponent, func() bool { return stop() || time.Since(began).Seconds() > allowance })
	population = population/2 + w.Population()/2
	l.pending += time.Since(began).Seconds()
	switch {
	case err == nil:
		l.treeDid(gain, population, exponent)
	case errors.Is(err, hashlife.ErrInterrupted):
	case exponent > 0:
		w.goal.ceiling = exponent - 1
	case errors.Is(err, hashlife.ErrFull):
		l.credit = -1
		if w.crowded() {
			return w.tree.full()
		}
	default:
		return err
	}
	return nil
}

func (w *world) crowded() bool { return w.crowd != 0 && w.Population() > w.crowd/2 }

// becomeTiles is for a tree that is out of credit. It stays one if tiles do not fit.
func (w *world) becomeTiles(left int64) {
	// The cells are read where they are. Tiles fill only one of their two buffers while the tree lasts.
	state, options := State{Rule: w.Rule(), Generation: w.Generation(), Cells: cellsOfFrozen(w.tree.now.cells)}, w.options
	// Tiles that start near their limit take all of it, which would leave none for history.
	options.MaxMemory = max(options.maxMemory()/3*2, w.asTiles)
	tiles := newPlane(state, w.kernel, options)
	if tiles.Toggle(state.Cells) != nil {
		w.crowd, w.ledger.credit = max(w.Population(), 1), 0
		return
	}
	tiles.options = w.options
	w.ledger.close(left)
	dropped := w.Memory()
	w.setTiles(tiles)
	pages.Reclaim(dropped, w.options.maxMemory())
}
