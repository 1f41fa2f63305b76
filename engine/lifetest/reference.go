// Package lifetest gives tests their expected values from outside the code
// under test: a cell-by-cell Game of Life, and Golly's bgolly. It also finds
// the programs and data that some checks need.
package lifetest

import (
	"image"

	"lifeline/engine"
)

// Next returns the generation after state, by looking at each cell's neighbours.
func Next(state engine.State) engine.State { return Run(state, 1) }

// Run returns the state that many generations later, by looking at each cell's
// neighbours. Under B0, the cells of a state are those that differ from the background.
// The rule must be plain.
func Run(state engine.State, generations int) engine.State {
	grid := state.Topology.Rect()
	lives := meaning(state.Rule)
	marked := map[image.Point]bool{}
	for p := range state.Cells.Points() {
		marked[p] = true
	}
	const full = len(lives) - 1
	background := 0
	if lives[0] && (lives[full] || state.Generation&1 == 1) {
		background = full
	}
	for range generations {
		state.Generation++
		next := make(map[image.Point]bool, len(marked))
		for p, around := range neighbourhoods(marked, state.Topology) {
			switch {
			case lives[around^background] == lives[background]:
			case p.In(grid):
				next[p] = true
			case state.EdgeContact == 0:
				state.EdgeContact = state.Generation
			}
		}
		marked = next
		if lives[background] {
			background = full
		} else {
			background = 0
		}
	}
	state.Cells = new(engine.Cells)
	for p := range marked {
		state.Cells.Set(p, true)
	}
	return state
}

// neighbourhoods returns the 3x3 square of every cell that is marked or beside one, in reading order from bit 0.
func neighbourhoods(marked map[image.Point]bool, topology engine.Topology) map[image.Point]int {
	beside := func(p image.Point, i int) image.Point {
		p = p.Add(image.Pt(i%3-1, i/3-1))
		if cell, ok := Joined(topology, p); ok {
			return cell
		}
		return p
	}
	squares := make(map[image.Point]int, 4*len(marked))
	inner := topology.Rect().Inset(1)
	for p := range marked {
		for i := range 9 {
			squares[beside(p, i)] |= 1 << (8 - i)
		}
	}
	// A seam can turn what lies across it, so the outermost cells look for themselves.
	for p := range squares {
		if p.In(topology.Rect()) && !p.In(inner) {
			squares[p] = 0
			for i := range 9 {
				if marked[beside(p, i)] {
					squares[p] |= 1 << i
				}
			}
		}
	}
	return squares
}

// Cells returns the cells of a bare RLE body such as "bo$2bo$3o!" or "A.B$2pC!", with its top left at the origin.
func Cells(rle string) *engine.Cells {
	const letters = 24 // the states that one prefix has
	var planes [8]*engine.Cells
	for bit := range planes {
		planes[bit] = new(engine.Cells)
	}
	var at image.Point
	count, prefix := 0, 0
	for _, mark := range rle {
		n := max(count, 1)
		state := 0
		switch {
		case mark >= '0' && mark <= '9':
			count = count*10 + int(mark-'0')
			continue
		case mark >= 'p' && mark <= 'y':
			prefix = int(mark-'p'+1) * letters
			continue
		case mark == '$':
			at = image.Pt(0, at.Y+n)
			n = 0
		case mark == 'o':
			state = 1
		case mark >= 'A' && mark <= 'X':
			state = prefix + int(mark-'A'+1)
		case mark != 'b' && mark != '.':
			continue
		}
		for bit, plane := range planes {
			if state>>bit&1 != 0 {
				plane.AddRun(at, n)
			}
		}
		at.X += n
		count, prefix = 0, 0
	}
	return engine.CellsOfBits(planes[:]...)
}
