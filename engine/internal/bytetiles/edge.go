package bytetiles

import (
	"image"
	"slices"

	"lifeline/engine/internal/bytewise"
	"lifeline/engine/internal/stepper"
	"lifeline/engine/internal/surface"
)

// watchEdges shortens a batch to one generation if a cell could leave state 0 beyond the limit of the
// coordinates, or beyond a dead edge that has not yet cut life off. It reports whether such an edge is about to.
func (b *Board) watchEdges(batch int) (safe int, cutOff bool, err error) {
	const far = 4 * surface.MaxCoordinate
	s := b.config.Surface
	inside := s.Rect()
	watching := s.Edges == surface.Dead && b.config.EdgeContact == 0
	limits := inside // on the infinite axes
	if s.Bounded() && s.Size.X != 0 {
		limits.Min.X, limits.Max.X = -far, far
	}
	if s.Bounded() && s.Size.Y != 0 {
		limits.Min.Y, limits.Max.Y = -far, far
	}
	if !watching {
		inside = limits
	}
	distant := inside.Inset(batch * b.rule.Range)
	if !slices.ContainsFunc(b.awake, func(t *tile) bool { return !t.changed.In(distant) }) {
		return batch, false, nil
	}
	if b.escapes(limits) {
		return 0, false, stepper.ErrCoordinateLimit
	}
	return 1, watching && b.escapes(inside), nil
}

// escapes reports whether the next generation would have a cell outside a rectangle.
func (b *Board) escapes(inside image.Rectangle) bool {
	for _, t := range b.awake {
		reached := t.changed.Inset(-b.rule.Range)
		if t.changed.Empty() || reached.In(inside) {
			continue
		}
		left, right, above, below := reached, reached, reached, reached
		left.Max.X = inside.Min.X
		right.Min.X = inside.Max.X
		above.Max.Y = inside.Min.Y
		below.Min.Y = inside.Max.Y
		if slices.ContainsFunc([]image.Rectangle{left, right, above, below}, b.wouldHaveCells) {
			return true
		}
	}
	return false
}

// wouldHaveCells steps an area that need not be on the surface, and reports whether any cell is then out of state 0.
func (b *Board) wouldHaveCells(area image.Rectangle) bool {
	if area.Empty() {
		return false
	}
	w := b.hire(1)[0]
	halo := area.Inset(-b.rule.Range)
	w.found = b.appendSources(w.found[:0], halo)
	w.spare = bytewise.Reuse(w.spare.Cells, area, area.Dx())
	b.runKernel(w, w.spare, b.gather(w, halo, w.found, false))
	clear(w.found) // so that it keeps no tile from being freed
	return slices.Max(w.spare.Cells) != 0
}
