package engine

import (
	"math"

	"lifeline/engine/internal/tree"
)

// All times here are in seconds.
const (
	// The tree may lose this share of the time that tiles take, or are going to,
	lossShare = 0.08
	// but only so much of it before they have taken it, beside the cost of switching.
	maxHeadStart = 0.3
	// No trial of the tree is shorter than this.
	shortestTrial = 200e-6
	// What the tree has saved counts up to this many times what it has spent, so
	// that a pattern that turns chaotic is noticed.
	maxSavings = 8
)

// blockCosts are estimates for one block.
type blockCosts struct {
	awake, asleep float64 // a generation as tiles; these only have to hold until tiles are timed
	switching     float64 // moving it between tiles and tree
	// A smaller population costs as much as this one. What is learnt from a seed then holds for what it grows into.
	leastPopulation int64
}

// noTrial is the exponent of a tree that has not been asked to step yet.
const noTrial = -1

// A timeBudget decides when a hybrid tries the tree, and when it gives it up.
//
// Tiles cost much the same from one generation to the next, so they are the
// yardstick. A tree's cost cannot be foreseen, so it gets a trial with a credit
// of time. Each step adds what tiles would have taken, and takes away what the
// tree took. The trial ends when the credit is gone, and the next needs twice as much.
type timeBudget struct {
	costs      blockCosts
	tileCost   float64 // of a generation of tiles, for each live cell; 0 until estimated
	switchCost float64 // of changing form

	credit        float64 // what the tree may still lose against tiles
	nextTrial     float64 // the credit that the next trial needs
	leftAtFailure int64   // the generations that were to go when the last one failed

	// These are of the present trial.
	headStart float64 // the credit that it was given at its start
	spent     float64 // on the steps that are done
	pending   float64 // on a step that is not
	exponent  int     // the next step is 2^exponent generations, or this is noTrial
}

// setSize notes how many blocks a switch would have to move.
func (b *timeBudget) setSize(blocks int64) { b.switchCost = float64(blocks) * b.costs.switching }

// estimateTiles sets the cost of tiles that have not been timed.
func (b *timeBudget) estimateTiles(blocks int64, awake float64, population int64) {
	b.tileCost = (float64(blocks+1)*b.costs.asleep + awake*b.costs.awake) / b.load(population)
}

// load returns the live cells that tileCost is shared among.
func (b *timeBudget) load(population int64) float64 {
	return float64(max(population, b.costs.leastPopulation))
}

// tileTime returns what tiles would take for so many generations.
func (b *timeBudget) tileTime(generations, population int64) float64 {
	return b.tileCost * float64(generations) * b.load(population)
}

// headStartFor returns the credit that a trial gets on account of the generations that are left.
func (b *timeBudget) headStartFor(left, population int64) float64 {
	return min(lossShare*b.tileTime(left, population), maxHeadStart+4*b.switchCost)
}

// recordTiles learns the cost of tiles from a batch, and credits the tree with a share of its time.
func (b *timeBudget) recordTiles(generations, population int64, took float64) {
	if took > 0 { // some clocks are coarse
		measured := took / float64(generations) / b.load(population)
		b.tileCost = min(measured, 2*b.tileCost) // as one batch may have stalled
	}
	b.credit += lossShare * took
}

// trialDue reports whether the tree should be tried, with so many generations
// left. Past failures are forgotten if that is much further, as longer steps may do better.
func (b *timeBudget) trialDue(left, population int64) bool {
	if left/8 > b.leftAtFailure {
		b.nextTrial = 0
		b.credit = max(b.credit, 0)
	}
	return b.credit+b.headStartFor(left, population) >= max(b.nextTrial, 2*b.switchCost, shortestTrial)
}

// startTrial gives the tree its head start, and a first step that tiles would do in an eighth of its credit.
func (b *timeBudget) startTrial(left, population int64) {
	const least, most = 4, 12
	b.headStart = b.headStartFor(left, population)
	b.credit += b.headStart
	b.spent = 0
	b.pending = 0
	b.exponent = min(max(math.Ilogb(b.credit/8/b.tileTime(1, population)), least), most)
}

// timeLimit returns how much longer a step of the tree may go on.
func (b *timeBudget) timeLimit(generations, population int64) float64 {
	return max(b.credit, b.tileTime(generations, population)/4) - b.pending
}

// recordTree credits a step that is done. After one of full length, the next is
// 2 to 16 times as long: the more, the less of the credit this one took.
func (b *timeBudget) recordTree(generations, population int64, exponent int) {
	took := b.pending
	b.pending = 0
	b.spent += took
	mostCredit := maxSavings*b.spent + maxHeadStart + 4*b.switchCost
	b.credit = min(b.credit+b.tileTime(generations, population)-took, mostCredit)
	if exponent >= b.exponent {
		growth := min(max(math.Ilogb(b.credit/2/took), 1), 4)
		b.exponent = min(exponent+growth, tree.MaxExponent)
	}
}

// endTrial notes that the tree has lost. Tiles must make up for its head start
// and the switch, and then earn twice what this trial took, before the next.
func (b *timeBudget) endTrial(left int64) {
	b.nextTrial = 2 * max(b.nextTrial, b.spent+b.pending)
	b.leftAtFailure = left
	b.credit = -b.headStart - b.switchCost
}

// failTrial counts a tree that did not fit in memory as a trial that used all its credit.
func (b *timeBudget) failTrial(left, population int64) {
	b.startTrial(left, population)
	b.pending = b.credit
	b.endTrial(left)
}
