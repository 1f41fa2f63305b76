package automaton

import "image"

// A Window is a rectangle of the board, a byte to a cell, laid out as an image.Gray is.
type Window struct {
	Cells  []uint8 // from the top left cell of Rect
	Stride int     // from one row to the next
	Rect   image.Rectangle
}

// NewWindow returns a window with every cell in state 0.
func NewWindow(rect image.Rectangle) Window {
	return Window{Cells: make([]uint8, rect.Dx()*rect.Dy()), Stride: rect.Dx(), Rect: rect}
}

// Row returns the cells of a row of Rect.
func (w Window) Row(y int) []uint8 { return w.Cells[(y-w.Rect.Min.Y)*w.Stride:][:w.Rect.Dx()] }

// At returns the state of a cell of Rect.
func (w Window) At(p image.Point) uint8 { return w.Row(p.Y)[p.X-w.Rect.Min.X] }

// Middle returns the middle cell of a window whose sides are odd.
func (w Window) Middle() image.Point { return w.Rect.Min.Add(w.Rect.Size().Div(2)) }

// Part returns the window of the same cells in an area of Rect, which must not be empty.
func (w Window) Part(area image.Rectangle) Window {
	offset := area.Min.Sub(w.Rect.Min)
	return Window{Cells: w.Cells[offset.Y*w.Stride+offset.X:], Stride: w.Stride, Rect: area}
}
