package bytewise

import (
	"image"
	"slices"

	"lifeline/engine/internal/automaton"
)

// AnyWidth makes a Kernel of one that steps only windows whose width is a multiple of Lanes.
func AnyWidth(whole automaton.Kernel) automaton.Kernel { return &widener{whole: whole} }

// A widener steps other windows in wider copies, whose extra cells are left from earlier ones.
type widener struct {
	whole    automaton.Kernel
	to, from automaton.Window
}

func (w *widener) Step(to, from automaton.Window, generation int64) {
	extra := RoundUp(to.Rect.Dx()) - to.Rect.Dx()
	if extra == 0 {
		w.whole.Step(to, from, generation)
		return
	}
	w.from = widened(w.from.Cells, from.Rect, extra)
	w.to = widened(w.to.Cells, to.Rect, extra)
	copyPortable(w.from.Cells, w.from.Stride, from.Cells, from.Stride, from.Rect.Dx(), from.Rect.Dy())
	w.whole.Step(w.to, w.from, generation)
	copyPortable(to.Cells, to.Stride, w.to.Cells, w.to.Stride, to.Rect.Dx(), to.Rect.Dy())
}

func widened(memory []uint8, rect image.Rectangle, extra int) automaton.Window {
	rect.Max.X += extra
	return Reuse(memory, rect, rect.Dx())
}

// Reuse returns a window in some memory if that is enough. Its cells are those that were there, or 0.
func Reuse(memory []uint8, rect image.Rectangle, stride int) automaton.Window {
	size := stride * rect.Dy()
	return automaton.Window{Cells: slices.Grow(memory[:0], size)[:size], Stride: stride, Rect: rect}
}
