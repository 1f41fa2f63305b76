// Package lifetest gives tests their expected values from outside the code
// under test: a cell-by-cell Game of Life, and Golly's bgolly. It also finds
// the programs and data that some checks need.
package lifetest

import (
	"image"

	"lifeline/engine"
)

// Next returns the generation after state, by counting each cell's neighbours.
func Next(state engine.State) engine.State { return Run(state, 1) }

// Run returns the state that many generations later, by counting each cell's neighbours.
func Run(state engine.State, generations int) engine.State {
	grid := state.Topology.Rect()
	alive := map[image.Point]bool{}
	for p := range state.Cells.Points() {
		alive[p] = true
	}
	for range generations {
		state.Generation++
		next := make(map[image.Point]bool, len(alive))
		for p, count := range neighbourCounts(alive, state.Topology) {
			switch {
			case !state.Rule.Next(alive[p], count):
			case p.In(grid):
				next[p] = true
			case state.EdgeContact == 0:
				state.EdgeContact = state.Generation
			}
		}
		alive = next
	}
	state.Cells = new(engine.Cells)
	for p := range alive {
		state.Cells.Set(p, true)
	}
	return state
}

// neighbourCounts returns the live neighbours of every cell that is alive or has any.
func neighbourCounts(alive map[image.Point]bool, topology engine.Topology) map[image.Point]int {
	counts := make(map[image.Point]int, 4*len(alive))
	for p := range alive {
		counts[p] += 0
		for _, offset := range [...]image.Point{{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}} {
			neighbour := p.Add(offset)
			if cell, ok := Joined(topology, neighbour); ok {
				neighbour = cell
			}
			counts[neighbour]++
		}
	}
	return counts
}

// Cells returns the cells of a bare RLE body such as "bo$2bo$3o!", with its top left at the origin.
func Cells(rle string) *engine.Cells {
	cells := new(engine.Cells)
	var at image.Point
	count := 0
	for _, mark := range rle {
		n := max(count, 1)
		switch mark {
		case '0', '1', '2', '3', '4', '5', '6', '7', '8', '9':
			count = count*10 + int(mark-'0')
			continue
		case 'o':
			cells.AddRun(at, n)
			at.X += n
		case 'b':
			at.X += n
		case '$':
			at = image.Pt(0, at.Y+n)
		default:
			continue
		}
		count = 0
	}
	return cells
}
