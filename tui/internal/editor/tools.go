package editor

import (
	"image"

	"lifeline/engine"
	"lifeline/patterns"
)

// A Mode says what moving the cursor does.
type Mode int

// The modes.
const (
	Idle        Mode = iota
	PenDown          // moving draws
	Selecting        // the cursor is a corner of the selection
	Holding          // a piece follows the cursor, to be stamped any number of times
	Moving           // the same, but it lands once and its old place is cleared
	DrawingLine      // the cursor is the end of a line
	DrawingBox       // the cursor is a corner of a rectangle
)

// Tools are the cursor and what it is doing. The zero Tools are ready to use.
type Tools struct {
	Cursor   image.Point
	Mode     Mode
	Landing  Landing
	Symmetry Symmetry

	Clipboard Piece
	LastStamp Piece
	Hand      Piece             // while Holding or Moving
	Pattern   *patterns.Pattern // that the piece in hand came from, if it can be opened instead
	Source    image.Rectangle   // while Moving: where the piece came from
	anchor    image.Point
	pen       uint8 // how its state differs from 1, in each bit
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
	t.Mode = Selecting
	t.anchor = area.Min
	t.Cursor = area.Max.Sub(image.Pt(1, 1))
}

// BeginShape starts a line or a rectangle at the cursor.
func (t *Tools) BeginShape(shape Mode) {
	t.Release()
	t.Mode = shape
	t.anchor = t.Cursor
}

// DrawingShape reports whether a line or a rectangle is under way.
func (t *Tools) DrawingShape() bool { return t.Mode == DrawingLine || t.Mode == DrawingBox }

// Anchored reports whether moving the cursor would draw, or change a selection or a shape.
func (t *Tools) Anchored() bool { return t.Mode == PenDown || t.Mode == Selecting || t.DrawingShape() }

// Shape returns the line or the rectangle under way, or nil if it is too long.
func (t *Tools) Shape() *engine.Cells {
	switch {
	case !Drawable(t.anchor, t.Cursor):
		return nil
	case t.Mode == DrawingBox:
		return t.Symmetry.Of(box(t.anchor, t.Cursor))
	}
	return t.Symmetry.Of(Line(t.anchor, t.Cursor))
}

// Hold takes a piece in hand.
func (t *Tools) Hold(piece Piece) {
	t.Mode = Holding
	t.Hand = piece
	t.Pattern = nil
}

// Lift takes the piece that lies in an area in hand, to move it.
func (t *Tools) Lift(piece Piece, from image.Rectangle) {
	t.Mode = Moving
	t.Source = from
	t.Place(piece, from.Min)
}

// Place changes the piece in hand, and moves the cursor so that its top left is at a cell.
func (t *Tools) Place(piece Piece, at image.Point) {
	t.Hand = piece
	t.Cursor = at.Add(piece.Size.Div(2))
}

// InHand reports whether a piece follows the cursor.
func (t *Tools) InHand() bool { return t.Mode == Holding || t.Mode == Moving }

// HandAt returns the top left cell of the piece in hand, whose middle is at the cursor.
func (t *Tools) HandAt() image.Point { return t.Cursor.Sub(t.Hand.Size.Div(2)) }

// HandArea returns the cells that the piece in hand covers.
func (t *Tools) HandArea() image.Rectangle { return image.Rectangle{Max: t.Hand.Size}.Add(t.HandAt()) }

// Drop returns what landing the piece in hand would do.
func (t *Tools) Drop() Drop {
	return Drop{Piece: t.Hand, At: t.HandAt(), Landing: t.Landing, From: t.Selection()}
}

// Release lifts the pen, drops the selection and empties the hand.
func (t *Tools) Release() {
	t.Mode = Idle
	t.Hand = Piece{}
	t.Pattern = nil
}
