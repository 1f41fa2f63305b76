package editor

import (
	"image"

	"lifeline/engine"
)

// A Piece is a rectangle of cells off the board, with its top left at the
// origin. Its cells never change.
type Piece struct {
	Name  string
	Cells *engine.Cells
	Size  image.Point
}

// PieceOf returns the smallest piece that holds some cells.
func PieceOf(name string, cells *engine.Cells) Piece {
	bounds := cells.Bounds()
	return Piece{Name: name, Cells: cells.Translate(bounds.Min.Mul(-1)), Size: bounds.Size()}
}

// Transform returns the piece turned or mirrored.
func (p Piece) Transform(t engine.Transform) Piece {
	box := span(image.Point{}, t.Apply(p.Size.Sub(image.Pt(1, 1))))
	return Piece{Name: p.Name, Cells: p.Cells.Transform(t).Translate(box.Min.Mul(-1)), Size: box.Size()}
}

// span returns the rectangle that has two cells as opposite corners.
func span(a, b image.Point) image.Rectangle {
	box := image.Rectangle{Min: a, Max: b}.Canon()
	box.Max = box.Max.Add(image.Pt(1, 1))
	return box
}

// A Mode says what moving the cursor does.
type Mode int

// The modes.
const (
	Looking   Mode = iota
	PenDown        // moving draws
	Selecting      // the cursor is a corner of the selection
	Holding        // a piece follows the cursor, to be stamped any number of times
	Moving         // the same, but it lands once and its old place is cleared
)

// Tools are the cursor and what it is doing. The zero Tools are ready to use.
type Tools struct {
	Cursor    image.Point
	Mode      Mode
	Clipboard Piece
	Hand      Piece           // while Holding or Moving
	Source    image.Rectangle // while Moving: where the piece came from
	anchor    image.Point
}

// Selection returns the selected cells, or the zero rectangle if there are none.
func (t *Tools) Selection() image.Rectangle {
	switch t.Mode {
	case Selecting:
		return span(t.anchor, t.Cursor)
	case Moving:
		return t.Source
	}
	return image.Rectangle{}
}

// Select selects an area, with the cursor at its bottom right.
func (t *Tools) Select(area image.Rectangle) {
	t.Release()
	t.Mode, t.anchor, t.Cursor = Selecting, area.Min, area.Max.Sub(image.Pt(1, 1))
}

// Hold takes a piece in hand.
func (t *Tools) Hold(piece Piece) { t.Mode, t.Hand = Holding, piece }

// Lift takes the piece that lies in an area in hand, to move it.
func (t *Tools) Lift(piece Piece, from image.Rectangle) {
	t.Mode, t.Hand, t.Source, t.Cursor = Moving, piece, from, from.Min.Add(piece.Size.Div(2))
}

// InHand reports whether a piece follows the cursor.
func (t *Tools) InHand() bool { return t.Mode == Holding || t.Mode == Moving }

// HandAt returns the top left cell of the piece in hand, whose middle is at the cursor.
func (t *Tools) HandAt() image.Point { return t.Cursor.Sub(t.Hand.Size.Div(2)) }

// Release lifts the pen, drops the selection and empties the hand.
func (t *Tools) Release() { t.Mode, t.Hand = Looking, Piece{} }
