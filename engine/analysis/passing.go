package analysis

import (
	"context"
	"image"
)

// passing explains a cluster that does not repeat as bodies that brush past
// each other unharmed, such as a glider beside a block. It returns nil unless
// every island of touching cells repeats alone, and together they do as they
// would apart for the next few generations.
func (t *tracer) passing(ctx context.Context, cluster []cell) []body {
	const largest = 128
	if len(cluster) > largest {
		return nil
	}
	islands := t.islands(t.board.unwrapped(cluster))
	if len(islands) == 1 {
		return nil
	}
	var bodies []body
	for _, island := range islands {
		found, ok := t.traceOnPlane(&effort{ctx, forever}, island, commonPeriod)
		if !ok {
			return nil
		}
		bodies = append(bodies, found)
	}
	together := cluster
	for generation := int64(1); generation <= quickPeriod; generation++ {
		together = t.board.step(nil, together, nil, int(generation-1))
		var apart []cell
		for _, b := range bodies {
			then, at := b.after(generation)
			apart = append(apart, t.board.wrapped(then.cells, at)...)
		}
		sortCells(apart)
		if !samePlaces(together, apart) {
			return nil
		}
	}
	return bodies
}

// islands groups cells that touch: at twice the scale, only those are within reach.
func (t *tracer) islands(cells []cell) [][]cell {
	labelled, doubled := translated(cells, image.Point{}), make([]cell, len(cells))
	for i, c := range cells {
		labelled[i].set = int32(i)
		doubled[i] = cell{c.Mul(reach), int32(i)}
	}
	touching := newSets(len(cells))
	t.plane.join(doubled, touching)
	return touching.gather(labelled)
}
