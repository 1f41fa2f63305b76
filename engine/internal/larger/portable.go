package larger

import "lifeline/engine/internal/automaton"

func (t *transition) portableKernel() automaton.Kernel {
	if t.recipe().wide {
		return newSumKernel(t, portable[uint32]())
	}
	return newSumKernel(t, portable[uint16]())
}

func portable[W word]() routines[W] {
	return routines[W]{markLive: markLive[W], accumulate: accumulate[W], combine: combine[W], decide: decide[W]}
}

// isZero returns 1 for 0, and 0 for any other byte. A branch would often be mispredicted.
func isZero(b uint8) uint32 { return (uint32(b) - 1) >> 31 }

func markLive[W word](words []W, stride int, from automaton.Window) {
	for y := range from.Rect.Dy() {
		cells := from.Row(from.Rect.Min.Y + y)
		row := words[y*stride:][:len(cells)]
		for x, state := range cells {
			row[x] = W(isZero(state ^ 1))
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
		for x := 0; x < width; x += 4 {
			var a, b, c, d W
			for _, t := range terms {
				four := (*[4]W)(words[first+y*stride+x+t.offset:])
				a += four[0] * t.weight
				b += four[1] * t.weight
				c += four[2] * t.weight
				d += four[3] * t.weight
			}
			*(*[4]W)(row[x:]) = [4]W{a, b, c, d}
		}
	}
}

func decide[W word](to, from automaton.Window, totals []W, clauses []clause[W], states int) {
	width := to.Rect.Dx()
	for y := range to.Rect.Dy() {
		next, cells, row := to.Cells[y*to.Stride:][:width], from.Cells[y*from.Stride:][:width], totals[y*width:][:width]
		for x, state := range cells {
			older := state + uint8(1-isZero(state))
			next[x] = older & uint8(isZero(older^uint8(states))-1)
		}
		for _, c := range clauses {
			for x, total := range row {
				if total-c.low <= c.width && W(cells[x]) == c.state {
					next[x] = 1
				}
			}
		}
	}
}
