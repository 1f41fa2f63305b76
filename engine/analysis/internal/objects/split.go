package objects

import (
	"context"
	"image"
	"math/bits"
	"slices"

	"lifeline/engine"
)

// ObjectsOf returns the objects that make up an orbit, where its first phase
// has them. They are shared, and must not be changed. If the context is cancelled it returns none.
func (t *Tracer) ObjectsOf(o *Orbit) []Object {
	if known := o.objects.Load(); known != nil {
		return *known
	}
	home := t.plane
	if o.confined {
		home = t.board
	}
	pieces := split(t.ctx, home, o)
	objects := make([]Object, 0, len(pieces))
	for _, cells := range pieces {
		piece := Body{Orbit: o}
		if len(pieces) > 1 {
			var found bool
			if o.confined {
				piece.Orbit = t.findOrbit(Unlimited(t.ctx), t.board, cells, len(o.Phases))
				found = piece.Orbit != nil
			} else {
				piece, found = t.TraceOnPlane(Unlimited(t.ctx), cells, len(o.Phases))
			}
			if !found {
				return nil
			}
		}
		objects = append(objects, t.describeBody(piece, home.unwrapped(cells)))
	}
	if t.ctx.Err() != nil {
		return nil
	}
	o.objects.Store(&objects)
	return objects
}

// square is the live cells, of 3x3, that decide one place in one phase.
type square struct {
	cells  [9]int32 // numbered through all phases, in the order of a neighbourhood's bits
	alive  engine.Neighbourhood
	parity uint8 // of the phase
}

// split divides the first phase of an orbit into pieces that do not depend on
// each other in any phase. A cell depends on those that it touches, on its
// parents, and on those that help it to keep a place from being born.
func split(ctx context.Context, s *stepper, o *Orbit) [][]Cell {
	total := o.TotalCells()
	depends := newUnionFind(total)
	var crowded []square // where one piece may keep another from giving birth
	isOnePiece := func(around square) bool {
		_, pieces := around.shares(depends)
		return pieces == 1
	}
	// A cell of the next phase is met as the squares are: in reading order.
	eachSquare(ctx, s, o, func(around *square, next int) {
		lives := s.Lives[around.parity][around.alive]
		if !lives && around.alive&engine.Centre == 0 {
			if s.partLives[around.parity][around.alive] && !isOnePiece(*around) {
				crowded = append(crowded, *around)
			}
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
	crowded = slices.DeleteFunc(crowded, isOnePiece)
	if ctx.Err() != nil {
		return nil
	}
	// Where only two pieces meet there is no choice, so those go first.
	for most := 2; most <= 8; most++ {
		if joinSuppressors(s.RuleTable, crowded, depends, most) {
			most = 1 // start again, as other squares may be down to two
		}
	}
	return depends.group(appendNumbered(nil, o.Phases[0].Cells, 0))
}

// eachSquare visits, in every phase, the squares of the grid that have a live
// cell. If the middle of one lives on, next is its number.
func eachSquare(ctx context.Context, s *stepper, o *Orbit, visit func(around *square, next int)) {
	grid := s.topology.Rect()
	first := 0 // the number of the phase's first cell
	var cells []Cell
	var around square
	for age := 0; age < len(o.Phases) && ctx.Err() == nil; age++ {
		cells = appendNumbered(cells[:0], o.Phases[age].Cells, first)
		first += len(cells)
		next := first
		s.eachRow(cells, nil, func(y int) {
			s.eachPlace(func(x int, columns []column) {
				around = square{parity: uint8(age & 1)}
				for _, c := range columns {
					across := c.x - x + 1
					around.alive |= c.alive << across & s.Neighbours
					for row, label := range c.labels {
						around.cells[across+3*row] = label
					}
				}
				if around.alive != 0 && (!s.topology.Bounded() || image.Pt(x, y).In(grid)) {
					visit(&around, next)
					if s.Lives[age&1][around.alive] {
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

// shares divides the cells of a square among the pieces that they belong to so far.
func (q *square) shares(depends unionFind) (shares [9]share, pieces int) {
	for rest := uint16(q.alive); rest != 0; rest &= rest - 1 {
		bit := bits.TrailingZeros16(rest)
		piece := depends.find(q.cells[bit])
		i := 0
		for i < pieces && shares[i].piece != piece {
			i++
		}
		shares[i] = share{piece, shares[i].alive | 1<<bit}
		pieces = max(pieces, i+1)
	}
	return shares, pieces
}

// joinSuppressors joins each piece that alone would give birth in a square to
// another piece there, which suppresses that birth. It skips squares with more than most pieces, and reports
// whether it joined any.
func joinSuppressors(rule *RuleTable, crowded []square, depends unionFind, most int) (changed bool) {
	for _, around := range crowded {
		shares, pieces := around.shares(depends)
		for i := 0; i < pieces && 1 < pieces && pieces <= most; i++ {
			if rule.Lives[around.parity][shares[i].alive] {
				depends.join(shares[i].piece, shares[(i+1)%pieces].piece)
				changed = true
				break
			}
		}
	}
	return changed
}
