package canvas

import (
	"image"
	"math/bits"

	"lifeline/engine"
)

// penLimit is a coordinate past the limit at which a pen stops, so that dead
// cells can never add up to an overflow.
const penLimit = 4 * engine.MaxCoordinate

// A Pen draws rows from left to right, gathering their cells into words.
type Pen struct {
	// Word holds the Used cells that are not yet on the canvas. A hot loop
	// may add to both, as long as Used stays below 64.
	Word uint64
	Used int

	canvas *Canvas
	planes [8]uint64   // like Word, for each of the canvas's planes
	at     image.Point // of Word's first cell
	margin int
}

// Pen returns a pen whose first row starts at origin.
func (c *Canvas) Pen(origin image.Point) Pen {
	return Pen{canvas: c, at: origin, margin: origin.X}
}

// Put draws n cells.
func (p *Pen) Put(n int, alive bool) {
	if p.Used+n >= engine.BlockSize {
		p.Flush()
	}
	switch {
	case n >= engine.BlockSize:
		if alive {
			p.canvas.AddRun(p.at, n)
		}
		p.at.X = min(p.at.X+n, penLimit)
	case alive:
		p.Word |= (1<<n - 1) << p.Used
		fallthrough
	default:
		p.Used += n
	}
}

// PutState draws n cells in any state.
func (p *Pen) PutState(n int, state uint8) {
	if p.Used+n >= engine.BlockSize {
		p.Flush()
	}
	for differs := max(state, 1) ^ 1; differs != 0; differs &= differs - 1 {
		bit := bits.TrailingZeros8(differs)
		if plane := p.canvas.plane(bit); n >= engine.BlockSize {
			plane.AddRun(p.at, n)
		} else {
			p.planes[bit] |= (1<<n - 1) << p.Used
		}
	}
	p.Put(n, state != 0)
}

// Down moves to the start of the nth row below.
func (p *Pen) Down(n int) {
	p.Flush()
	p.at = image.Pt(p.margin, min(p.at.Y+n, penLimit))
}

// Flush puts the gathered cells on the canvas.
func (p *Pen) Flush() {
	p.canvas.AddWord(p.at, p.Word)
	for bit, plane := range p.canvas.planes {
		plane.AddWord(p.at, p.planes[bit])
		p.planes[bit] = 0
	}
	p.at.X += p.Used
	p.Word, p.Used = 0, 0
}
