package hashlife

import (
	"image"
	"iter"
)

// A window is a square of a lattice that need not line up with a tree's nodes.
// It lies over up to four nodes of its own size. All the windows of one lattice
// and level have one offset, so those with equal nodes have equal cells.
type window struct {
	at     image.Point // its top left cell
	level  int
	nodes  Quarters
	offset image.Point // of that cell within the first node
}

// newWindow leaves out the nodes that the window does not reach, so that more windows are equal.
func newWindow(at image.Point, level int, nodes Quarters, offset image.Point) window {
	if offset.X == 0 {
		nodes[ne] = 0
		nodes[se] = 0
	}
	if offset.Y == 0 {
		nodes[sw] = 0
		nodes[se] = 0
	}
	return window{at, level, nodes, offset}
}

// rootWindows returns the windows of the root's size that cover it, in the lattice that has a corner at origin.
func (t Tree) rootWindows(origin image.Point) (windows [4]window) {
	at := t.Square().Min
	mask := 1<<t.level - 1
	offset := image.Pt((origin.X-at.X)&mask, (origin.Y-at.Y)&mask)
	for i := range windows {
		var nodes Quarters
		nodes[i] = t.root
		windows[i] = newWindow(at.Add(offset).Sub(corner(i, t.level+1)), t.level, nodes, offset)
	}
	return windows
}

// split returns the quarters of a window that is larger than a leaf.
func (s *Store) split(w window) (quarters [4]window) {
	var grid [4][4]ID // the quarters of its nodes, by row and column
	for i, id := range w.nodes {
		for j, quarter := range s.quarters(id) {
			grid[i&2+j>>1][i&1*2+j&1] = quarter
		}
	}
	level := w.level - 1
	offset := image.Pt(w.offset.X&(1<<level-1), w.offset.Y&(1<<level-1))
	for i := range quarters {
		x, y := w.offset.X>>level+i&1, w.offset.Y>>level+i>>1
		nodes := Quarters{grid[y][x], grid[y][x+1], grid[y+1][x], grid[y+1][x+1]}
		quarters[i] = newWindow(w.at.Add(corner(i, w.level)), level, nodes, offset)
	}
	return quarters
}

// A Content stands for the cells of a piece. Two pieces of one call of Pieces
// that have the same Content have the same size and the same cells.
type Content struct {
	nodes Quarters
	area  image.Rectangle // within the window
}

// Pieces cuts an area at the multiples of 2^level, which is no less than a leaf,
// and yields the pieces that may have live cells. A smaller tree is one piece.
func (t Tree) Pieces(area image.Rectangle, level int) iter.Seq2[image.Rectangle, Content] {
	return func(yield func(image.Rectangle, Content) bool) {
		if level > t.level {
			yield(area, Content{})
			return
		}
		var walk func(windows [4]window) bool
		walk = func(windows [4]window) bool {
			for _, w := range windows {
				piece := square(w.at, w.level).Intersect(area)
				if w.nodes == (Quarters{}) || piece.Empty() {
					continue
				}
				var more bool
				if w.level > level {
					more = walk(t.store.split(w))
				} else {
					more = yield(piece, Content{w.nodes, piece.Sub(w.at)})
				}
				if !more {
					return false
				}
			}
			return true
		}
		walk(t.rootWindows(image.Point{}))
	}
}
