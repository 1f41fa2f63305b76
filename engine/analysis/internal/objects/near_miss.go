package objects

// splitNearMiss explains a cluster that does not repeat as bodies that brush past
// each other unharmed, such as a glider beside a block. It returns nil unless
// every island of touching cells repeats alone, and together they do as they
// would apart for the next few generations.
func (t *Tracer) splitNearMiss(cluster []Cell) []Body {
	const largest = 128 // cells
	if len(cluster) > largest {
		return nil
	}
	islands := t.islands(t.board.unwrapped(cluster))
	if len(islands) == 1 {
		return nil
	}
	var bodies []Body
	for _, island := range islands {
		found, ok := t.TraceOnPlane(Unlimited(t.ctx), island, CommonPeriod)
		if !ok {
			return nil
		}
		bodies = append(bodies, found)
	}
	together := cluster
	for generation := int64(1); generation <= QuickPeriod; generation++ {
		together = t.board.step(nil, together, nil, int(generation-1))
		var apart []Cell
		for _, b := range bodies {
			then, at := b.After(generation)
			apart = append(apart, t.board.wrapped(then.Cells, at)...)
		}
		SortCells(apart)
		if !samePlaces(together, apart) {
			return nil
		}
	}
	return bodies
}
