package analysis

import (
	"context"
	"image"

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
	home, free := t.plane, &effort{ctx, forever}
	if o.confined {
		home = t.board
	}
	pieces := split(ctx, home, o)
	objects := make([]located, len(pieces))
	for i, cells := range pieces {
		piece := o
		if len(pieces) > 1 {
			piece = t.follow(free, home, cells, len(o.phases))
		}
		if piece == nil {
			return nil
		}
		objects[i] = t.name(ctx, piece, home.unwrapped(cells))
	}
	if ctx.Err() != nil {
		return nil
	}
	o.objects.Store(&objects)
	return objects
}

// square is the live cells round one place in one phase.
type square struct {
	at    image.Point
	cells [9]int32 // numbered through all phases
	count int
	alive bool // now or in the next phase
}

// split divides the first phase of an orbit into pieces that do not depend on
// each other in any phase. A cell depends on those that it touches, on its
// parents, and on those that help it to keep a place from being born.
func split(ctx context.Context, s *space, o *orbit) [][]cell {
	total := 0
	for _, p := range o.phases {
		total += len(p.cells)
	}
	depends := newSets(total)
	var crowded []square
	first := 0
	for t, now := range o.phases {
		if ctx.Err() != nil {
			return nil
		}
		squares, index := squaresOf(s, now.cells, first)
		first = (first + len(now.cells)) % total
		next, offset := body{orbit: o}.after(int64(t + 1))
		for i, c := range next.cells {
			around := &squares[index[c.Add(offset)]]
			around.alive = true
			depends.join(int32(first+i), around.cells[0])
		}
		for _, around := range squares {
			if around.alive {
				for _, neighbour := range around.cells[1:around.count] {
					depends.join(around.cells[0], neighbour)
				}
			}
		}
		for _, around := range squares {
			if _, pieces := around.tally(depends); pieces > 1 && (!s.topology.Bounded() || around.at.In(s.topology.Rect())) {
				crowded = append(crowded, around)
			}
		}
	}
	// Where only two pieces meet there is no choice, so those go first.
	for most := 2; most <= 8; most++ {
		if joinCrowders(s.rule, crowded, depends, most) {
			most = 1
		}
	}
	cells := translated(o.phases[0].cells, image.Point{})
	for i := range cells {
		cells[i].set = int32(i)
	}
	return depends.gather(cells)
}

// squaresOf returns the squares that hold any of cells, which it numbers from first.
func squaresOf(s *space, cells []cell, first int) ([]square, map[image.Point]int) {
	squares, index := make([]square, 0, 4*len(cells)), make(map[image.Point]int, 4*len(cells))
	for i, c := range cells {
		for n := range 9 {
			at := s.wrap(c.Add(image.Pt(n%3-1, n/3-1)))
			j, known := index[at]
			if !known {
				j, index[at], squares = len(squares), len(squares), append(squares, square{at: at})
			}
			around := &squares[j]
			around.cells[around.count] = int32(first + i)
			around.count++
			around.alive = around.alive || n == 4
		}
	}
	return squares, index
}

// share is how many cells of a square belong to one piece.
type share struct {
	piece int32
	count int
}

func (q *square) tally(depends sets) (shares [9]share, pieces int) {
	for _, c := range q.cells[:q.count] {
		piece, i := depends.find(c), 0
		for i < pieces && shares[i].piece != piece {
			i++
		}
		shares[i], pieces = share{piece, shares[i].count + 1}, max(pieces, i+1)
	}
	return shares, pieces
}

// joinCrowders joins each piece that alone would give birth in a square to
// another piece there. It skips squares with more than most pieces, and reports
// whether it joined any.
func joinCrowders(rule engine.Rule, crowded []square, depends sets, most int) (changed bool) {
	for _, around := range crowded {
		shares, pieces := around.tally(depends)
		for i := 0; i < pieces && pieces <= most; i++ {
			if rule.Next(false, shares[i].count) {
				depends.join(shares[i].piece, shares[(i+1)%pieces].piece)
				changed = true
				break
			}
		}
	}
	return changed
}
