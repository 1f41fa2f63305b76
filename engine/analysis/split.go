package analysis

import (
	"context"
	"image"
	"math/bits"

	"lifeline/engine"
)

// located is an object with its present cells.
type located struct {
	Object
	cells []cell
}

// objectsOf returns the objects that make up an orbit, where its first phase
// has them. If ctx is cancelled it returns none.
func (t *tracer) objectsOf(ctx context.Context, o *orbit) []located {
	if known := o.objects.Load(); known != nil {
		return *known
	}
	home := t.plane
	if o.confined {
		home = t.board
	}
	pieces := split(ctx, home, o)
	objects := make([]located, 0, len(pieces))
	for _, cells := range pieces {
		piece, found := body{orbit: o}, true
		if len(pieces) > 1 && o.confined {
			piece.orbit = t.follow(t.free(), t.board, cells, len(o.phases))
			found = piece.orbit != nil
		} else if len(pieces) > 1 {
			piece, found = t.traceOnPlane(t.free(), cells, len(o.phases))
		}
		if !found {
			return nil
		}
		objects = append(objects, t.nameOf(ctx, piece, home.unwrapped(cells)))
	}
	if ctx.Err() != nil {
		return nil
	}
	o.objects.Store(&objects)
	return objects
}

// square is the live cells that decide one place in one phase.
type square struct {
	cells  [9]int32 // numbered through all phases, in the order of a neighbourhood's bits
	alive  engine.Neighbourhood
	parity uint8 // of the phase
}

// split divides the first phase of an orbit into pieces that do not depend on
// each other in any phase. A cell depends on those that it touches, on its
// parents, and on those that help it to keep a place from being born.
func split(ctx context.Context, s *space, o *orbit) [][]cell {
	total := o.cells()
	depends := newSets(total)
	// A cell of the next phase is met as the squares are: in reading order.
	eachSquare(ctx, s, o, func(around *square, next int) {
		lives := s.lives[around.parity][around.alive]
		if !lives && around.alive&engine.Centre == 0 {
			return
		}
		first := around.cells[bits.TrailingZeros16(uint16(around.alive))]
		if lives {
			depends.join(first, int32(next%total))
		}
		for rest := uint16(around.alive); rest != 0; rest &= rest - 1 {
			depends.join(first, around.cells[bits.TrailingZeros16(rest)])
		}
	})
	var crowded []square
	eachSquare(ctx, s, o, func(around *square, _ int) {
		if _, pieces := around.tally(depends); pieces > 1 {
			crowded = append(crowded, *around)
		}
	})
	if ctx.Err() != nil {
		return nil
	}
	// Where only two pieces meet there is no choice, so those go first.
	for most := 2; most <= 8; most++ {
		if joinCrowders(s.laws, crowded, depends, most) {
			most = 1
		}
	}
	return depends.gather(numbered(nil, o.phases[0].cells, 0))
}

// numbered appends copies of cells, each in a set of its own from first on.
func numbered(into, cells []cell, first int) []cell {
	for i, c := range cells {
		into = append(into, cell{c.Point, int32(first + i)})
	}
	return into
}

// eachSquare visits, in every phase, the squares of the grid that have a live
// cell. If the middle of one lives on, next is its number.
func eachSquare(ctx context.Context, s *space, o *orbit, visit func(around *square, next int)) {
	grid, first := s.topology.Rect(), 0
	var cells []cell
	var around square
	for age := 0; age < len(o.phases) && ctx.Err() == nil; age++ {
		cells = numbered(cells[:0], o.phases[age].cells, first)
		first += len(cells)
		next := first
		s.eachRow(cells, nil, func(y int) {
			s.eachPlace(func(x int, columns []column) {
				around = square{parity: uint8(age & 1)}
				for _, c := range columns {
					across := c.x - x + 1
					around.alive |= c.alive << across & s.neighbours
					around.cells[across], around.cells[across+3], around.cells[across+6] = c.sets[0], c.sets[1], c.sets[2]
				}
				if around.alive != 0 && (!s.topology.Bounded() || image.Pt(x, y).In(grid)) {
					visit(&around, next)
					if s.lives[age&1][around.alive] {
						next++
					}
				}
			})
		})
	}
}

// share is the cells of a square that belong to one piece.
type share struct {
	piece int32
	alive engine.Neighbourhood
}

func (q *square) tally(depends sets) (shares [9]share, pieces int) {
	for rest := uint16(q.alive); rest != 0; rest &= rest - 1 {
		bit := bits.TrailingZeros16(rest)
		piece, i := depends.find(q.cells[bit]), 0
		for i < pieces && shares[i].piece != piece {
			i++
		}
		shares[i], pieces = share{piece, shares[i].alive | 1<<bit}, max(pieces, i+1)
	}
	return shares, pieces
}

// joinCrowders joins each piece that alone would give birth in a square to
// another piece there. It skips squares with more than most pieces, and reports
// whether it joined any.
func joinCrowders(l *laws, crowded []square, depends sets, most int) (changed bool) {
	for _, around := range crowded {
		shares, pieces := around.tally(depends)
		for i := 0; i < pieces && 1 < pieces && pieces <= most; i++ {
			if l.lives[around.parity][shares[i].alive] {
				depends.join(shares[i].piece, shares[(i+1)%pieces].piece)
				changed = true
				break
			}
		}
	}
	return changed
}
