package engine

import "math"

// The ledger's figures are in seconds.
const (
	// The tree may lose this share of the time that tiles take, or are going to,
	lossShare = 0.08
	// but only so much of it in advance, beside the cost of moving.
	maxAdvance = 0.3
	// No trial of the tree is worth less than this.
	leastStake = 200e-6
	// What the tree has saved counts up to this many times what it has spent, so
	// that a pattern that turns chaotic is noticed.
	maxSavings = 8

	// These only have to hold until tiles are timed.
	awakeBlock, sleepingBlock = 50e-9, 1e-9 // for a generation of tiles
	movePerBlock              = 4e-6        // between tiles and tree
)

// A ledger chooses between tiles and the tree. Tiles cost much the same from
// one generation to the next, so they set the price of a generation. A tree's
// cost cannot be foreseen, so it runs on credit: it is paid that price for each
// generation that it does, and is given up when it has spent more than it has.
type ledger struct {
	price float64 // of a generation, for each live cell
	move  float64 // the cost of changing form

	credit float64
	stake  float64 // the credit that the next trial of the tree needs
	lostAt int64   // how far there was to go when the last one failed

	// These are of the tree's present turn.
	loan    float64 // the credit that it was given in advance
	spent   float64
	pending float64 // spent on a step that is not done
	stride  int     // the exponent of its next step
}

// guess sets the price of tiles that have not been timed.
func (l *ledger) guess(blocks int64, awake float64, population int64) {
	l.price = (float64(blocks+1)*sleepingBlock + awake*awakeBlock) / float64(max(population, 1))
}

// cost is what tiles would take.
func (l *ledger) cost(generations, population int64) float64 {
	return l.price * float64(generations) * float64(max(population, 1))
}

func (l *ledger) advance(left, population int64) float64 {
	return min(lossShare*l.cost(left, population), maxAdvance+4*l.move)
}

// tilesTook sets the price.
func (l *ledger) tilesTook(generations, population int64, took float64) {
	if took > 0 { // some clocks are coarse
		l.price = min(took/float64(generations)/float64(max(population, 1)), 2*l.price) // as one batch may have stalled
	}
}

// trialDue reports whether the tree should be tried, with so many generations left.
func (l *ledger) trialDue(left, population int64) bool {
	if left/8 > l.lostAt {
		l.stake, l.credit = 0, max(l.credit, 0) // longer steps may do better
	}
	return l.credit+l.advance(left, population) >= max(l.stake, 2*l.move, leastStake)
}

// open starts the tree's turn.
func (l *ledger) open(left, population int64) {
	l.loan = l.advance(left, population)
	l.credit += l.loan
	l.spent, l.pending = 0, 0
	l.stride = min(max(math.Ilogb(l.credit/8/l.cost(1, population)), 4), 12)
}

// allowance is how much longer a step of the tree may go on.
func (l *ledger) allowance(generations, population int64) float64 {
	return max(l.credit, l.cost(generations, population)/4) - l.pending
}

// treeDid pays for a step. After one of full stride the next is longer, by more if it was cheap.
func (l *ledger) treeDid(generations, population int64, exponent int) {
	took := l.pending
	l.spent, l.pending = l.spent+took, 0
	l.credit = min(l.credit+l.cost(generations, population)-took, maxSavings*l.spent+maxAdvance+4*l.move)
	if exponent >= l.stride {
		l.stride = min(exponent+min(max(math.Ilogb(l.credit/2/took), 1), 4), maxExponent)
	}
}

// close ends the tree's turn. The next trial needs twice as much, on top of what is owed.
func (l *ledger) close(left int64) {
	l.stake, l.lostAt, l.credit = 2*max(l.stake, l.spent+l.pending), left, -l.loan-l.move
}
