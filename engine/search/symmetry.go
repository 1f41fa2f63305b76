package search

import (
	"image"
	"slices"

	"lifeline/engine"
	"lifeline/engine/search/internal/solver"
)

// A placedSymmetry is a symmetry at its place on the board.
type placedSymmetry struct {
	symmetry engine.Symmetry
	turn     engine.Transform // applied to the symmetry's axes; it is its own inverse
	centre   image.Point      // where the symmetry's origin lies
}

// placeSymmetry centres a symmetry on a box.
func placeSymmetry(symmetry engine.Symmetry, box image.Rectangle) placedSymmetry {
	return placedSymmetry{symmetry: symmetry, centre: box.Min.Sub(engine.Centered(box.Size()).Min)}
}

// images returns the cells that must be like p, starting with p.
func (m placedSymmetry) images(p image.Point) []image.Point {
	images := m.symmetry.Images(m.turn.Apply(p.Sub(m.centre)))
	for i, q := range images {
		images[i] = m.turn.Apply(q).Add(m.centre)
	}
	return images
}

// keeps reports whether a symmetric pattern is still symmetric after a move.
func (m placedSymmetry) keeps(move image.Point) bool {
	before := m.images(image.Point{})
	for i, after := range m.images(move) {
		if after != before[i].Add(move) {
			return false
		}
	}
	return true
}

// symmetricUnknowns returns a generation in which each cell of a region shares a
// variable with its images. A cell is left dead if it or an image is not open.
func (m *model) symmetricUnknowns(r region, symmetry placedSymmetry, open func(image.Point) bool) layer {
	l := layer{vars: map[image.Point]solver.Var{}}
	for cell := range m.cellsIn(r) {
		images := symmetry.images(cell)
		if _, done := l.vars[cell]; done || slices.ContainsFunc(images, func(p image.Point) bool { return !open(p) }) {
			continue
		}
		v := m.newVar(cell)
		for _, p := range images {
			l.vars[p] = v
		}
	}
	return l
}
