package engine

import (
	"cmp"
	"errors"
	"math"
	"math/bits"
	"time"

	"lifeline/engine/internal/cellset"
	"lifeline/engine/internal/hashlife"
	"lifeline/engine/internal/pages"
	"lifeline/engine/internal/stepper"
	"lifeline/engine/internal/tree"
)

// A hybrid is the stepper of the infinite plane. It holds the cells as tiles or
// as a tree, and moves between them as its timeBudget advises, or when one runs
// out of memory. The cells never depend on which it is.
type hybrid struct {
	stepper.Stepper // plane or tree; the other is nil
	plane           tilePlane
	tree            *tree.Stepper

	config stepper.Config
	clock  func() time.Time
	budget timeBudget
	leap   leap

	wasTree      bool  // until then, Step keeps to the tiles and reads no clock
	tooManyCells int64 // a population for which tiles had no room, or 0
	tilesMemory  int64 // the bytes that the tiles had, when they last became a tree
}

// A leap is the way to a far generation, which may take many calls of Leap.
type leap struct {
	start, end  int64
	maxExponent int // a step of the tree with a greater one has failed
}

// newHybrid starts in the form that the cells have, or as tiles if only those fit.
func newHybrid(config stepper.Config, cells cellset.Set) (stepper.Stepper, error) {
	h := &hybrid{config: config, clock: time.Now}
	h.budget.costs = blockCostsFor(config)
	var treeErr error
	if cellset.IsTree(cells) {
		treeErr = h.startTree(cells, config.Generation)
		if treeErr == nil {
			h.budget.credit = h.budget.switchCost / 2 // as it saves a switch by staying as it is
			return h, nil
		}
	}
	plane, err := newTilePlane(config, cells)
	if err != nil {
		return nil, cmp.Or(treeErr, err)
	}
	h.usePlane(plane)
	return h, nil
}

func (h *hybrid) usePlane(plane tilePlane) {
	h.Stepper = plane
	h.plane = plane
	h.tree = nil
}

// configAt returns the configuration of a stepper that takes over at a generation.
func (h *hybrid) configAt(generation int64) stepper.Config {
	config := h.config
	config.Generation = generation
	config.EdgeContact = 0
	return config
}

// startTree makes a tree of cells the stepper. If that does not fit, nothing changes.
func (h *hybrid) startTree(cells cellset.Set, generation int64) error {
	t, err := tree.New(h.configAt(generation), cells)
	if err != nil {
		return err
	}
	blocks := blocksOf(cells)
	h.budget.setSize(blocks)
	if h.budget.tileCost == 0 {
		const blocksPerSample, mostSamples = 32, 512
		samples := int(min(1+blocks/blocksPerSample, mostSamples))
		awake := float64(blocks)
		if h.config.Automaton == nil {
			awake = t.AwakeBlocks(samples)
		}
		h.budget.estimateTiles(blocks, awake, t.Population())
	}
	h.budget.exponent = noTrial
	h.Stepper = t
	h.tree = t
	h.plane = nil
	h.wasTree = true
	return nil
}

// resetTree gives the tree other cells, and lets it keep its results.
func (h *hybrid) resetTree(cells cellset.Set, generation int64) error {
	if err := h.tree.Reset(cells, generation); err != nil {
		return err
	}
	h.leap = leap{}
	h.budget.pending = 0
	return nil
}

// switchToTree makes a tree of the tiles, which stay if it does not fit. The
// tiles, their copy and the tree are never all held at once.
func (h *hybrid) switchToTree() error {
	h.tilesMemory = h.plane.Memory()
	cells := h.plane.TakeCells()
	err := h.startTree(cells, h.Generation())
	if err != nil {
		h.plane.Restore(cells)
	}
	pages.Reclaim(h.tilesMemory/2, h.config.MaxMemory)
	return err
}

// switchToTiles ends the tree's trial, with so many generations left. It stays a tree if tiles do not fit.
func (h *hybrid) switchToTiles(left int64) {
	config := h.configAt(h.Generation())
	// Tiles that start near their limit take all of it, which would leave none for history.
	config.MaxMemory = max(config.MaxMemory/3*2, h.tilesMemory)
	// The cells are read where they are. Tiles fill only one of their two buffers while the tree lasts.
	plane, err := newTilePlane(config, h.tree.Peek())
	if err != nil {
		h.tooManyCells = max(h.Population(), 1)
		h.budget.credit = 0
		return
	}
	plane.SetMaxMemory(h.config.MaxMemory)
	h.budget.endTrial(left)
	dropped := h.Memory()
	h.usePlane(plane)
	pages.Reclaim(dropped, h.config.MaxMemory)
}

// tooLargeForTiles reports whether the population is near one for which tiles had no room.
// That can be none, as marks take room too.
func (h *hybrid) tooLargeForTiles() bool {
	return h.tooManyCells != 0 && h.Population() >= h.tooManyCells/2
}

// Toggle flips cells. A tree that is larger than the tiles turns them into a tree too.
func (h *hybrid) Toggle(cells cellset.Set) error {
	if h.plane != nil && cellset.IsTree(cells) && cells.FlatMemory() > h.plane.Memory() {
		if err := h.switchToTree(); err != nil {
			return err
		}
	}
	h.leap = leap{}
	return h.Stepper.Toggle(cells)
}

// Step advances a generation for each element of populations, and returns how many it did.
func (h *hybrid) Step(populations []int64) (done int, err error) {
	if !h.wasTree {
		return h.plane.Step(populations)
	}
	h.expectSingleSteps()
	start := h.Generation()
	for done < len(populations) && err == nil {
		if h.Generation() == MaxGeneration {
			return done, ErrLastGeneration
		}
		left := int64(len(populations) - done)
		if h.plane != nil {
			err = h.stepTiles(populations[done:], left)
		} else {
			err = h.stepTree(h.Generation(), 0, left, func() bool { return false })
			if err == nil {
				populations[done] = h.Population()
			}
		}
		done = int(h.Generation() - start)
	}
	return done, err
}

// expectSingleSteps shortens a trial of the tree that has yet to start, as a tree seldom wins at single generations.
func (h *hybrid) expectSingleSteps() {
	if h.tree != nil && h.budget.exponent == noTrial {
		h.budget.credit /= 16
	}
}

// Leap is that of Universe.
func (h *hybrid) Leap(generations int64, stop func() bool) error {
	possible := min(generations, GenerationsLeft(h.Generation()))
	end := h.Generation() + possible
	if h.leap.end != end {
		h.leap = leap{start: h.Generation(), end: end, maxExponent: tree.MaxExponent}
	}
	if generations == 1 {
		h.expectSingleSteps()
	}
	var populations []int64
	for h.Generation() < end {
		if stop() {
			return nil
		}
		var err error
		if left := end - h.Generation(); h.plane != nil {
			populations = sized(populations, batchFor(h.plane, h.config.Automaton, left))
			err = h.stepTiles(populations, left)
		} else {
			err = h.leapTree(left, stop)
		}
		if err != nil {
			return err
		}
	}
	if possible < generations {
		return ErrLastGeneration
	}
	return nil
}

// stepTiles steps and times a batch. If a trial of the tree is due, or the
// tiles run out of memory, it switches instead.
func (h *hybrid) stepTiles(populations []int64, left int64) error {
	budget := &h.budget
	population := h.Population()
	blocks := h.plane.Blocks()
	budget.setSize(blocks)
	// The cost of bytes varies so much with the rule that a batch is timed before any trial.
	mustTime := budget.tileCost == 0 && h.config.Automaton != nil
	if budget.tileCost == 0 {
		budget.estimateTiles(blocks, float64(blocks), population)
	}
	if !mustTime && budget.trialDue(left, population) {
		if h.switchToTree() == nil {
			budget.credit -= budget.switchCost
			return nil
		}
		budget.failTrial(left, population)
	}
	began := h.clock()
	done, err := h.plane.Step(populations)
	if done > 0 {
		budget.recordTiles(int64(done), population, h.secondsSince(began))
	}
	if _, full := errors.AsType[*stepper.MemoryError](err); full && h.switchToTree() == nil {
		h.tooManyCells = max(h.Population(), 1)
		return nil
	}
	return err
}

func (h *hybrid) secondsSince(began time.Time) float64 { return h.clock().Sub(began).Seconds() }

// leapTree takes the longest step that the budget allows. While steps grow, each
// starts where the last one did: it then needs nearly all of the last one's
// results, and the leap is still made of as few powers of two as can be.
func (h *hybrid) leapTree(left int64, stop func() bool) error {
	h.ensureTrial(left)
	start := h.Generation()
	last := h.tree.LastStart()
	if last >= h.leap.start && last+1<<h.exponentFrom(last) > start {
		start = last
	}
	return h.stepTree(start, h.exponentFrom(start), left, stop)
}

// exponentFrom returns that of the longest step that the tree may take from a generation of the leap.
func (h *hybrid) exponentFrom(generation int64) int {
	if h.config.Rules.Alternates && generation&1 == 1 {
		return 0
	}
	return min(h.budget.exponent, h.leap.maxExponent, bits.Len64(uint64(h.leap.end-generation))-1)
}

// ensureTrial starts the trial of a new tree, which waits until it is known how far there is to go.
func (h *hybrid) ensureTrial(left int64) {
	if h.budget.exponent == noTrial {
		h.budget.startTrial(left, h.Population())
	}
}

// stepTree tries one step of 2^exponent generations from start. It may end with
// the generation as it was, and as tiles.
func (h *hybrid) stepTree(start int64, exponent int, left int64, stop func() bool) error {
	h.ensureTrial(left)
	budget := &h.budget
	population := h.Population()
	gain := start + 1<<exponent - h.Generation()
	timeLimit := math.Inf(1)
	if !h.tooLargeForTiles() {
		timeLimit = budget.timeLimit(gain, population)
		if timeLimit <= 0 || budget.credit < 0 {
			h.switchToTiles(left)
			return nil
		}
	}
	began := h.clock()
	err := h.tree.Advance(start, exponent, func() bool { return stop() || h.secondsSince(began) > timeLimit })
	meanPopulation := population/2 + h.Population()/2
	budget.pending += h.secondsSince(began)
	switch {
	case err == nil:
		budget.recordTree(gain, meanPopulation, exponent)
	case errors.Is(err, hashlife.ErrInterrupted):
	// The next call goes on from there, or finds that the time is up.
	case exponent > 0:
		h.leap.maxExponent = exponent - 1
	case errors.Is(err, hashlife.ErrFull):
		budget.credit = -1 // so that the next call tries tiles
		if h.tooLargeForTiles() {
			return &stepper.MemoryError{Need: math.MaxInt64, Limit: h.config.MaxMemory}
		}
	default:
		return err
	}
	return nil
}
