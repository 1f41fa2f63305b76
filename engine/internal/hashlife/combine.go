package hashlife

import "image"

// An Operation makes 64 cells from those of two sets. It makes none from none.
type Operation func(a, b uint64) uint64

// Combine applies an operation to two trees of this store that have one centre.
func (s *Store) Combine(a, b Tree, op Operation) Tree {
	for a.level < b.level {
		a = a.widen(s.joinAt)
	}
	for b.level < a.level {
		b = b.widen(s.joinAt)
	}
	known := map[[2]ID]ID{}
	var combine func(x, y ID) ID
	combine = func(x, y ID) ID {
		if x == 0 || y == 0 || x == y {
			// Every live cell then has the same fate, which one of them shows.
			if op(uint64(min(x, 1)), uint64(min(y, 1))) == 0 {
				return 0
			}
			return x | y
		}
		made, ok := known[[2]ID{x, y}]
		switch {
		case ok:
			return made
		case x&isLeaf != 0:
			leaf := *s.leaf(x)
			for i, word := range s.leaf(y) {
				leaf[i] = op(leaf[i], word)
			}
			made = s.Leaf(&leaf)
		default:
			q := s.quarters(x)
			for i, quarter := range s.quarters(y) {
				q[i] = combine(q[i], quarter)
			}
			made = s.Join(q)
		}
		known[[2]ID{x, y}] = made
		return made
	}
	return s.Tree(combine(a.root, b.root), a.level, a.centre)
}

// Combine applies an operation to any two trees. The result has a store of its own.
func Combine(a, b Tree, op Operation) Tree {
	if a.Memory() < b.Memory() { // moving the centre is most of the work
		return Combine(b, a, func(b, a uint64) uint64 { return op(a, b) })
	}
	s := newScratch()
	return s.Combine(s.Load(a, a.centre), s.Load(b, a.centre), op)
}

// Crop returns the cells that lie inside area, in a store of their own.
func (t Tree) Crop(area image.Rectangle) Tree {
	c := newCopier(t.store, newScratch())
	known := map[Part]ID{}
	var crop func(p Part) ID
	crop = func(p Part) ID {
		made, ok := known[p]
		switch {
		case ok || p.none():
			return made
		case p.whole():
			return c.copy(p.id)
		case p.level == LeafLevel:
			var leaf Leaf
			for y := p.area.Min.Y; y < p.area.Max.Y; y++ {
				leaf.AddRow(y, t.store.leaf(p.id).Row(y)&columnsOf(p.area))
			}
			made = c.to.Leaf(&leaf)
		default:
			q := t.store.quarters(p.id)
			for i := range q {
				q[i] = crop(p.quarter(i, q[i]))
			}
			made = c.to.Join(q)
		}
		known[p] = made
		return made
	}
	inside := area.Intersect(t.Square()).Sub(t.Square().Min)
	return c.to.Tree(crop(partOf(t.root, t.level, inside)), t.level, t.centre)
}

// Transform returns the cells turned or mirrored about the origin, in a store of their own.
func (t Tree) Transform(apply func(image.Point) image.Point) Tree {
	// What is negated counts back from the far side.
	far := apply(image.Pt(1, 1))
	far = image.Pt(max(-far.X, 0), max(-far.Y, 0))
	c := newCopier(t.store, newScratch())
	root := c.turn(t.root, func(p image.Point, side int) image.Point { return apply(p).Add(far.Mul(side - 1)) })
	return Tree{c.to, root, t.level, apply(t.centre).Add(far)}
}
