package main

const (
	lines      = 8
	squareRows = 64
)

// A variant is one way to step a tile.
type variant struct {
	label   string
	circuit circuit
	shaped  bool // the tile has a kernel.Shape
	tracked bool
	alone   bool // a kernel.Square: it has no neighbours, is stepped in place, and is not counted
}

// Only the commonest case is worth a variant that does not track changes.
var variants = []variant{
	{label: "conway", circuit: counting(conway)},
	{label: "conwayTracked", circuit: counting(conway), tracked: true},
	{label: "conwayShaped", circuit: counting(conway), shaped: true, tracked: true},
	{label: "lifeLike", circuit: counting(lifeLike), tracked: true},
	{label: "lifeLikeShaped", circuit: counting(lifeLike), shaped: true, tracked: true},
	{label: "conwayCorrected", circuit: corrected(conway), tracked: true},
	{label: "lifeLikeCorrected", circuit: corrected(lifeLike), tracked: true},
	{label: "anyTable", circuit: anyTable, tracked: true},
	{label: "anyTableShaped", circuit: anyTable, shaped: true, tracked: true},
}

var squareVariants = []variant{
	{label: "conway", circuit: counting(conway), alone: true},
	{label: "lifeLike", circuit: counting(lifeLike), alone: true},
	{label: "anyTable", circuit: anyTable, alone: true},
}

// A tileWriter writes the program that steps one tile.
type tileWriter struct {
	*program
	variant
	cells      []value
	kept       map[int]sum // by line, for a corrected circuit
	southRow   summary     // of a shaped tile, in every lane
	difference value
}

// stepTile walks down a tile two lines at a time, with their summaries in registers.
func stepTile(v variant, ternary bool, lines int) []node {
	w := &tileWriter{program: &program{ternary: ternary}, variant: v, cells: make([]value, lines), kept: map[int]sum{}}
	var outside summary
	if !v.alone {
		outside = w.summariseRow(w.with(halo, 0), w.with(halo, 1), w.with(halo, 2))
	}
	if v.shaped {
		w.southRow = w.each(firstLane, outside)
	}
	last := w.summariseLine(lines - 1)
	if v.alone {
		outside = last // any rows will do
	}
	before := w.each(lanesDown, last, outside)
	upper := w.summariseLine(0)
	afterLast := w.each(lanesUp, upper, outside)

	for line := 0; line < lines; line += 2 {
		lower := last
		after := afterLast
		inner := line+2 < lines
		if inner {
			lower = w.summariseLine(line + 1)
		}
		v.circuit.step(w, pair{line, before, upper, lower, func() summary {
			if inner {
				after = w.summariseLine(line + 2)
			}
			return after
		}})
		before = lower
		upper = after
	}
	if v.tracked {
		w.do(changed, w.difference)
	}
	return w.nodes
}

// watchBlank looks for a live cell in the ring around a blank tile.
func watchBlank(ternary bool) []node {
	p := &program{ternary: ternary}
	column := func(tile region, corners value) value {
		for line := 0; line < lines; line += 2 {
			corners = p.fused(or, corners, or, p.load(tile, line), p.load(tile, line+1))
		}
		return corners
	}
	west := p.with(shiftRight, 63, column(westTile, p.with(halo, 0)))
	east := p.with(shiftLeft, 63, column(eastTile, p.with(halo, 2)))
	p.do(touched, p.fused(or, p.with(halo, 1), or, west, east))
	return p.nodes
}

func (w *tileWriter) summariseLine(line int) summary {
	w.cells[line] = w.load(ownTile, line)
	s := w.summariseRow(w.load(westTile, line), w.cells[line], w.load(eastTile, line))
	if !w.shaped {
		return s
	}
	// Rows that are cut off are dead, and stand in for the row to the south.
	cut := w.load(shapeCutRows, line)
	for part := range s {
		s[part] = w.fused(or, s[part], and, w.southRow[part], cut)
	}
	return s
}

// summariseRow summarises cells with their left and right neighbours.
func (w *tileWriter) summariseRow(west, cells, east value) summary {
	var left, right value
	switch {
	case w.alone:
		left = w.with(shiftLeft, 1, cells)
		right = w.with(shiftRight, 1, cells)
	case w.shaped:
		left = w.do(or, w.with(shiftLeft, 1, cells), w.do(shiftRightBy, west, w.load(shapeWestColumn, 0)))
		right = w.do(or, w.with(shiftRight, 1, cells), w.do(shiftLeftBy, east, w.load(shapeLastColumn, 0)))
	case w.ternary:
		left = w.do(funnelLeft, cells, west)
		right = w.do(funnelRight, cells, east)
	default:
		left = w.do(or, w.with(shiftLeft, 1, cells), w.with(shiftRight, 63, west))
		right = w.do(or, w.with(shiftRight, 1, cells), w.with(shiftLeft, 63, east))
	}
	return w.circuit.summarise(w, left, cells, right)
}

func (w *tileWriter) write(line int, next value) {
	if w.shaped {
		next = w.do(and, next, w.load(shapeInside, line))
	}
	switch {
	case w.alone:
		w.store(ownTile, line, next)
		return
	case w.tracked && line == 0:
		w.difference = w.do(xor, next, w.load(targetTile, line))
	case w.tracked:
		w.difference = w.fused(or, w.difference, xor, next, w.load(targetTile, line))
	}
	w.store(targetTile, line, next)
}
