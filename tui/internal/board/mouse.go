package board

import (
	"image"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"lifeline/tui/internal/editor"
	"lifeline/tui/internal/term"
	"lifeline/tui/internal/viewport"
	"lifeline/tui/internal/widget"
)

// MouseHandler paints, selects, pans and zooms.
func (b *Board) MouseHandler() widget.MouseHandler {
	return func(action tview.MouseAction, event *tcell.EventMouse, _ widget.SetFocus) (bool, tview.Primitive) {
		switch at := image.Pt(event.Position()); {
		case b.drag.Follow(action, at):
		case !at.In(b.viewArea(b.View)):
			if action == tview.MouseLeftDown {
				b.clickLegend(at)
			}
			return b.drag.Active(), b.drag.Capture(b)
		case action == tview.MouseMove && b.Tools.InHand():
			b.pointAt(at)
		default:
			b.press(action, at)
		}
		return true, b.drag.Capture(b)
	}
}

// A pointer is where the mouse is, if the terminal tells that more finely than by characters.
type pointer struct {
	known bool
	at    image.Point // in term.PointerSteps to a character
}

// Point says exactly where the mouse is. It comes before each of the mouse's actions, and alone for a move within a character.
func (b *Board) Point(at image.Point) {
	b.pointer = pointer{true, at}
	char := at.Div(term.PointerSteps)
	if b.screen.Dialog || b.drag.Follow(tview.MouseMove, char) {
		return
	}
	if b.Tools.InHand() && char.In(b.viewArea(b.View)) {
		b.pointAt(char)
	}
}

// pointsAtOneCell reports whether the mouse can be on a single cell.
func (b *Board) pointsAtOneCell() bool {
	return b.View.Zoom <= viewport.Squares || b.pointer.known && b.View.View().Shift == 0
}

// cellsAt returns the cells under the mouse, which is in a character of the view or else nearest to one.
func (b *Board) cellsAt(at image.Point) image.Rectangle {
	area := b.viewArea(b.View)
	if !b.pointer.known {
		return b.View.CellsAt(viewport.Clamp(at, area).Sub(area.Min))
	}
	steps := image.Rectangle{Min: area.Min.Mul(term.PointerSteps), Max: area.Max.Mul(term.PointerSteps)}
	at = viewport.Clamp(b.pointer.at, steps).Sub(steps.Min)
	units := b.View.CharUnits()
	return b.View.CellsUnder(viewport.Cell(image.Pt(at.X*units.X, at.Y*units.Y).Div(term.PointerSteps)))
}

func (b *Board) cellAt(at image.Point) image.Point { return viewport.Middle(b.cellsAt(at)) }

func (b *Board) pointAt(at image.Point) {
	b.Tools.Cursor = viewport.Clamp(b.cellAt(at), b.frame.Topology.Rect())
	b.CursorUsed = true
}

func (b *Board) press(action tview.MouseAction, at image.Point) {
	switch action {
	case tview.MouseScrollUp:
		b.Zoom(-1, b.cellAt(at))
	case tview.MouseScrollDown:
		b.Zoom(1, b.cellAt(at))
	case tview.MouseMiddleDown:
		b.startPanning(at)
	case tview.MouseRightDown:
		b.startSelecting(at)
	case tview.MouseLeftDoubleClick:
		if !b.pointsAtOneCell() {
			b.notice.Clear()
			b.Zoom(-b.View.Zoom, b.Tools.Cursor)
		}
	case tview.MouseLeftDown:
		b.leftDown(at)
	default:
	}
}

// leftDown edits only where the mouse is on one cell. Elsewhere it cannot be
// known which cell was meant, so it just moves the cursor.
func (b *Board) leftDown(at image.Point) {
	if b.Tools.DrawingShape() {
		b.startShape(at)
		return
	}
	wasSelecting := b.Tools.Mode == editor.Selecting
	if !b.Tools.InHand() {
		b.Tools.Release()
	}
	b.pointAt(at)
	b.drag = widget.Drag{Move: b.pointAt}
	switch {
	case wasSelecting, !b.Tools.InHand() && (b.Explain || b.Guess != nil && b.Guess.Result != nil):
	case !b.pointsAtOneCell() && b.Tools.InHand():
		b.notice.Say("Enter lands it here. Zoomed in, a click does too.")
	case !b.pointsAtOneCell():
		b.notice.Say("To paint, zoom in: double-click, or use ].")
	case b.Tools.InHand():
		b.drag.End = func(image.Point) {
			if b.Tools.InHand() {
				b.Edits.Land()
			}
		}
	default:
		b.startPainting(at)
	}
}

// startShape draws a line or a rectangle from where the button goes down to where it is let go.
func (b *Board) startShape(at image.Point) {
	b.pointAt(at)
	b.Tools.BeginShape(b.Tools.Mode)
	start := b.Tools.Cursor
	b.drag = widget.Drag{Move: b.pointAt, End: func(image.Point) {
		if b.Tools.DrawingShape() && b.Tools.Cursor != start {
			b.Edits.Land()
		}
	}}
}

func (b *Board) startPainting(at image.Point) {
	last := b.cellAt(at)
	view := b.View
	b.Edits.BeginStroke(last)
	b.drag.Move = func(at image.Point) {
		if cell := b.cellAt(at); cell != last && b.View.Zoom == view.Zoom {
			b.pointAt(at)
			b.Edits.Stroke(last, cell)
			last = cell
		}
	}
}

// startSelecting selects all the cells of the characters that the pointer sweeps.
func (b *Board) startSelecting(from image.Point) {
	anchor := b.cellsAt(from)
	b.Tools.Release()
	b.drag = widget.Drag{Move: func(at image.Point) {
		if area := anchor.Union(b.cellsAt(at)).Intersect(b.frame.Topology.Rect()); !area.Empty() {
			b.Tools.Select(area)
		}
	}}
}

func (b *Board) startPanning(from image.Point) {
	held := b.cellAt(from)
	b.drag = widget.Drag{Move: func(at image.Point) {
		b.centerOn(b.View.Center.Add(held.Sub(b.cellAt(at))))
		b.KeepCursorInView()
	}}
}
