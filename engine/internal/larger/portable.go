package larger

import (
	"encoding/binary"

	"lifeline/engine/internal/automaton"
	"lifeline/engine/internal/bytewise"
)

func (t *transition) portableKernel() automaton.Kernel {
	switch {
	case t.shape.smallSquare():
		return newPortableSquare(t)
	case t.recipe().wide:
		return newSumKernel(t, portable[uint32]())
	}
	return newSumKernel(t, portable[uint16]())
}

func portable[W word]() routines[W] {
	return routines[W]{markLive: markLive[W], accumulate: accumulate[W], combine: combine[W], decide: decide[W]}
}

func markLive[W word](words []W, stride int, from automaton.Window) {
	for y := range from.Rect.Dy() {
		cells := from.Row(from.Rect.Min.Y + y)
		row := words[y*stride:][:len(cells)]
		for x, state := range cells {
			row[x] = W((uint32(state^1) - 1) >> 31) // a branch would often be mispredicted
		}
	}
}

func accumulate[W word](words []W, back int) {
	if back == 1 { // in a register, or each word would wait for the one before to be stored
		var sum W
		for i, w := range words {
			sum += w
			words[i] = sum
		}
		return
	}
	later := words[back:]
	earlier := words[:len(later)]
	for i := range later {
		later[i] += earlier[i]
	}
}

func combine[W word](totals []W, width int, words []W, first, stride int, terms []term[W]) {
	for y := range len(totals) / width {
		row := totals[y*width:][:width]
		clear(row)
		for _, t := range terms {
			addTimes(row, words[first+y*stride+t.offset:], t.weight)
		}
	}
}

func addTimes[W word](totals, words []W, weight W) {
	words = words[:len(totals)]
	for len(totals) >= 4 && len(words) >= 4 {
		totals[0] += words[0] * weight
		totals[1] += words[1] * weight
		totals[2] += words[2] * weight
		totals[3] += words[3] * weight
		totals, words = totals[4:], words[4:]
	}
}

func decide[W word](to, from automaton.Window, totals []W, clauses []clause[W], states int) {
	width := to.Rect.Dx()
	for y := range to.Rect.Dy() {
		next, cells, row := to.Cells[y*to.Stride:][:width], from.Cells[y*from.Stride:][:width], totals[y*width:][:width]
		decay(next, cells, states)
		for _, c := range clauses {
			c.apply(next, cells, row)
		}
	}
}

// decay writes the states that follow if no cell is born or survives. There is a multiple of eight.
func decay(next, cells []uint8, states int) {
	for x := 0; x < len(next); x += 8 {
		binary.LittleEndian.PutUint64(next[x:], bytewise.Decay(binary.LittleEndian.Uint64(cells[x:]), 0, states))
	}
}

func (c clause[W]) apply(next, cells []uint8, totals []W) {
	for x, total := range totals {
		if total-c.low <= c.width && W(cells[x]) == c.state {
			next[x] = 1
		}
	}
}
