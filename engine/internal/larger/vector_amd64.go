package larger

import (
	"unsafe"

	"lifeline/engine/internal/automaton"
	"lifeline/engine/internal/bytewise"
	"lifeline/engine/internal/kernel"
)

// wholeKernel returns the quickest kernel for windows whose width is a multiple of bytewise.Lanes.
func (t *transition) wholeKernel(instructions kernel.Kernel) automaton.Kernel {
	switch {
	case !bytewise.HasAVX2(instructions):
		return t.portableKernel()
	case t.shape.smallSquare():
		return newVectorSquare(t)
	case t.recipe().wide:
		return newSumKernel(t, (&assembly[uint32]{markLive32, addBack32, addLeft32, combine32, decide32}).routines())
	}
	return newSumKernel(t, (&assembly[uint16]{markLive16, addBack16, addLeft16, combine16, decide16}).routines())
}

// assembly is the AVX2 loops for one size of word. They check no bounds, so the methods ask for the farthest elements first.
type assembly[W word] struct {
	markLiveLoop func(words *W, stride int, cells *uint8, cellStride, width, height int)
	addBackLoop  func(words *W, count, back int) // back is at least a vector
	addLeftLoop  func(words *W, count int)       // from a sum of 0
	combineLoop  func(totals *W, width, height int, words *W, stride int, terms []term[W])
	decideLoop   func(to *uint8, toStride int, from *uint8, fromStride int, totals *W, width, height int, clauses []clause[W], states int)
}

func (a *assembly[W]) routines() routines[W] {
	return routines[W]{markLive: a.markLive, accumulate: a.accumulate, combine: a.combine, decide: a.decide}
}

func (a *assembly[W]) markLive(words []W, stride int, from automaton.Window) {
	width, height := from.Rect.Dx(), from.Rect.Dy()
	_ = words[(height-1)*stride+width-1]
	_ = from.Cells[(height-1)*from.Stride+width-1]
	a.markLiveLoop(&words[0], stride, &from.Cells[0], from.Stride, width, height)
}

// accumulate takes whole rows, which are whole vectors, after words that are 0.
func (a *assembly[W]) accumulate(words []W, back int) {
	switch {
	case back == 1:
		a.addLeftLoop(&words[back], len(words)-back)
	case back*int(unsafe.Sizeof(words[0])) >= bytewise.Lanes:
		a.addBackLoop(&words[back], len(words)-back, back)
	default:
		accumulate(words, back)
	}
}

func (a *assembly[W]) combine(totals []W, width int, words []W, first, stride int, terms []term[W]) {
	if len(terms) == 0 {
		clear(totals)
		return
	}
	height := len(totals) / width
	_ = words[first+terms[0].offset] // the terms are in reading order
	_ = words[first+terms[len(terms)-1].offset+(height-1)*stride+width-1]
	a.combineLoop(&totals[0], width, height, &words[first], stride, terms)
}

func (a *assembly[W]) decide(to, from automaton.Window, totals []W, clauses []clause[W], states int) {
	width, height := to.Rect.Dx(), to.Rect.Dy()
	_ = to.Cells[(height-1)*to.Stride+width-1]
	_ = from.Cells[(height-1)*from.Stride+width-1]
	_ = totals[height*width-1]
	a.decideLoop(&to.Cells[0], to.Stride, &from.Cells[0], from.Stride, &totals[0], width, height, clauses, states)
}

func markLive16(words *uint16, stride int, cells *uint8, cellStride, width, height int)
func addBack16(words *uint16, count, back int)
func addLeft16(words *uint16, count int)
func combine16(totals *uint16, width, height int, words *uint16, stride int, terms []term[uint16])
func decide16(to *uint8, toStride int, from *uint8, fromStride int, totals *uint16, width, height int, clauses []clause[uint16], states int)

func markLive32(words *uint32, stride int, cells *uint8, cellStride, width, height int)
func addBack32(words *uint32, count, back int)
func addLeft32(words *uint32, count int)
func combine32(totals *uint32, width, height int, words *uint32, stride int, terms []term[uint32])
func decide32(to *uint8, toStride int, from *uint8, fromStride int, totals *uint32, width, height int, clauses []clause[uint32], states int)
