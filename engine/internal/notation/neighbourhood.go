package notation

import (
	"image"
	"math/bits"
	"sync"

	"lifeline/engine/internal/bitmap"
	"lifeline/engine/internal/kernel"
)

// A Neighbourhood is a cell and the eight around it, with a bit for each that
// is alive. The values run from 0 to 511, and the bits are in reading order:
//
//	0 1 2
//	3 4 5
//	6 7 8
type Neighbourhood uint16

// Centre is the cell itself.
const Centre Neighbourhood = 1 << 4

// neighbourhoods is how many there are.
const neighbourhoods Neighbourhood = kernel.Neighbourhoods

// The cells that can count as neighbours. Each octal digit is a row.
const (
	Moore      Neighbourhood = 0o757
	Hexagonal  Neighbourhood = 0o653 // all but north-east and south-west
	VonNeumann Neighbourhood = 0o252
)

var neighbourKinds = [...]Neighbourhood{Moore, Hexagonal, VonNeumann}

// offsets holds the step to each neighbour.
var offsets = [8]image.Point{{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}

// neighbourAt returns the bit of the cell at an offset from the centre.
func neighbourAt(offset image.Point) Neighbourhood { return 1 << (3*offset.Y + offset.X + 4) }

// Count returns how many cells are alive, apart from the centre.
func (n Neighbourhood) Count() int { return bits.OnesCount16(uint16(n & Moore)) }

// Letter returns Hensel's letter for the way in which the live neighbours lie,
// such as "a" for two side by side. It is empty for none and for all eight.
func (n Neighbourhood) Letter() string { return henselLetters()[n&Moore] }

// transform returns the neighbourhood turned or mirrored about its centre.
func (n Neighbourhood) transform(t bitmap.Transform) Neighbourhood {
	turned := n & Centre
	for _, offset := range offsets {
		if n&neighbourAt(offset) != 0 {
			turned |= neighbourAt(t.Apply(offset))
		}
	}
	return turned
}

// lettersOf holds Hensel's letters for each count of neighbours.
var lettersOf = [...]string{"", "ce", "aceikn", "aceijknqry", "aceijknqrtwyz", "aceijknqry", "aceikn", "ce", ""}

// henselLetters returns the letter of each arrangement of the eight neighbours.
var henselLetters = sync.OnceValue(func() *[neighbourhoods]string {
	// One arrangement for each letter of each count. More than four are named by their dead cells.
	examples := [...][]Neighbourhood{
		1: {0o001, 0o002},
		2: {0o003, 0o005, 0o012, 0o050, 0o041, 0o104},
		3: {0o013, 0o105, 0o052, 0o007, 0o016, 0o142, 0o015, 0o106, 0o051, 0o141},
		4: {0o017, 0o505, 0o252, 0o055, 0o152, 0o143, 0o107, 0o146, 0o053, 0o151, 0o116, 0o145, 0o154},
	}
	var letters [neighbourhoods]string
	for count, arrangements := range examples {
		for i, n := range arrangements {
			for t := range bitmap.Transforms {
				letter := lettersOf[count][i : i+1]
				turned := n.transform(t)
				letters[turned] = letter
				if count < 4 {
					letters[turned^Moore] = letter
				}
			}
		}
	}
	return &letters
})

// hexagonalLettersOf holds the letters of isotropic hexagonal rules for each count:
// ortho, meta and para, as for the places on a benzene ring.
var hexagonalLettersOf = [len(lettersOf)]string{2: "omp", 3: "omp", 4: "omp"}

// letterAmong returns the letter of n in a rule that has those neighbours.
func (n Neighbourhood) letterAmong(neighbours Neighbourhood) string {
	if neighbours != Hexagonal {
		return n.Letter()
	}
	if hexagonalLettersOf[n.Count()] == "" {
		return ""
	}
	var ring uint // the six neighbours, clockwise
	for _, cell := range [...]int{0, 1, 5, 8, 7, 3} {
		ring = ring<<1 | uint(n>>cell&1)
	}
	turned := func(sixths int) uint { return (ring<<sixths | ring>>(6-sixths)) & (1<<6 - 1) }
	switch {
	case bits.OnesCount(ring^turned(1)) == 2: // all side by side
		return "o"
	case ring == turned(2), ring == turned(3): // evenly spread
		return "p"
	}
	return "m"
}
