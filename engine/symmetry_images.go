package engine

import "image"

// Images returns the cells that must be alike in a soup of this symmetry: p, and
// then where each of its turns and mirrors takes p. A cell on an axis is repeated.
func (s Symmetry) Images(p image.Point) []image.Point {
	group := symmetryGroups[s.index]
	images := []image.Point{p}
	for _, t := range group.transforms {
		images = append(images, t.Apply(p).Add(group.offset(t)))
	}
	return images
}
