package objects

import (
	"image"
	"slices"

	"lifeline/engine/analysis/internal/geometry"
)

// ClustersOnPlane divides cells, each labelled with its index, into groups that
// are out of each other's reach. It relabels them by group. The result is valid until the next.
func (t *Tracer) ClustersOnPlane(cells []Cell) [][]Cell { return t.plane.clusters(cells) }

// Regions groups cells more coarsely than clusters: those whose squares, of side
// 2^shift, are within reach of each other. It reorders and relabels them.
func (t *Tracer) Regions(cells []Cell, shift int) [][]Cell {
	SortCells(cells)
	var squares []Cell
	labels := map[image.Point]int32{} // by square
	for i, c := range cells {
		at := image.Pt(c.X>>shift, c.Y>>shift)
		label, known := labels[at]
		if !known {
			label = int32(len(squares))
			labels[at] = label
			squares = append(squares, Cell{at, label})
		}
		cells[i].Set = label
	}
	SortCells(squares)
	near := newUnionFind(len(squares))
	t.plane.joinWithinReach(squares, near)
	if geometry.JoinsEdges(t.board.topology) {
		t.board.joinWithinReach(cells, near)
	}
	return near.group(cells)
}

// islands groups cells that touch: at twice the scale, only those are within reach.
func (t *Tracer) islands(cells []Cell) [][]Cell {
	doubled := make([]Cell, len(cells))
	for i, c := range cells {
		doubled[i] = Cell{c.Mul(Reach), int32(i)}
	}
	touching := newUnionFind(len(cells))
	t.plane.joinWithinReach(doubled, touching)
	return touching.group(appendNumbered(nil, cells, 0))
}

// KeepInteracting steps cells on the plane for some generations, and deletes from
// the list those whose sets have not met the last set by then, directly or
// through others. It returns false if the effort runs out.
func (t *Tracer) KeepInteracting(work *Effort, cells []Cell, lastSet int32, generations int) ([]Cell, bool) {
	met := newUnionFind(int(lastSet) + 1)
	now := slices.Clone(cells)
	var spare []Cell
	for age := range generations {
		now, spare = t.plane.step(spare[:0], now, met, age), now
		if !work.Spend(len(now)) {
			return nil, false
		}
	}
	return slices.DeleteFunc(cells, func(c Cell) bool { return met.find(c.Set) != met.find(lastSet) }), true
}
