package solver

import "math/bits"

// A Step is the nine cells of a neighbourhood in reading order, and then its
// centre one generation later. One variable may fill several slots.
type Step [slots]Var

const (
	slots    = 10
	nextSlot = slots - 1
)

// A partial is what is known of a Step, as a number in base 3 with a digit for
// each slot: 0 for unknown, 1 for alive and 2 for dead.
type partial uint16

const partials = 59049 // 3^10

var weights = [slots]partial{1, 3, 9, 27, 81, 243, 729, 2187, 6561, 19683}

// digit returns what a literal that is true adds to a partial, in units of its slot's weight.
func (l Literal) digit() partial { return 1 + partial(l&1) }

// A slotSet has two bits for each slot: bit 2i for slot i being alive, and bit 2i+1 for its being dead.
type slotSet uint32

const (
	aliveBits     slotSet = 0x55555
	contradiction slotSet = 1 << 31
)

// A Rule says what follows from each partly known Step. It stands for the
// rule's clauses, about 200 a cell in Conway's, so that none is stored or watched.
type Rule struct {
	// forced holds the values that unknown slots must take, or contradiction.
	// It is long enough for any partial to index it without a check.
	forced [1 << 16]slotSet
	known  [1 << 16]slotSet // the digits of each partial
}

// RuleBytes is the memory of a Rule.
const RuleBytes = 8 << 16

// NewRule tabulates the rule in which lives decides a neighbourhood, whose bits are in reading order.
func NewRule(lives func(neighbourhood int) bool) *Rule {
	r := new(Rule)
	for slot, weight := range weights {
		for lower := range weight {
			r.known[weight+lower] = r.known[lower] | 1<<(2*slot)
			r.known[2*weight+lower] = r.known[lower] | 2<<(2*slot)
		}
	}
	// possible holds the values that each slot takes in some lawful completion.
	// Filling in a slot gives a larger number, so the table is filled from the end.
	possible := make([]slotSet, partials)
	for p := partials - 1; p >= 0; p-- {
		known := r.known[p]
		unknown := aliveBits &^ (known | known>>1)
		if unknown != 0 {
			weight := int(weights[unknown.first()/2])
			possible[p] = possible[p+weight] | possible[p+2*weight]
		} else if lives(known.neighbourhood()) == (known>>(2*nextSlot)&1 == 1) {
			possible[p] = known
		}
		either := possible[p] & (possible[p] >> 1) & aliveBits
		r.forced[p] = possible[p] &^ (either | either<<1 | known)
		if possible[p] == 0 {
			r.forced[p] = contradiction
		}
	}
	return r
}

func (s slotSet) first() int { return bits.TrailingZeros32(uint32(s)) }

// neighbourhood returns a bit for each of the first nine slots that is alive.
func (s slotSet) neighbourhood() int {
	n := 0
	for slot := range nextSlot {
		n |= int(s>>(2*slot)&1) << slot
	}
	return n
}

// literal returns what one bit of a slotSet says of the step's variable.
func (s *Step) literal(bit int) Literal { return Literal(s[bit/2])<<1 | Literal(bit&1) }

// amount returns what one bit of a slotSet adds to a partial.
func amount(bit int) partial { return weights[bit/2] << (bit & 1) }
