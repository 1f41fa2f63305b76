package board

import (
	"image"

	"lifeline/tui/internal/editor"
	"lifeline/tui/internal/paint"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/viewport"
)

// MoveCursor moves the cursor one visible step.
func (b *Board) MoveCursor(direction image.Point) {
	step := image.Pt(1, 1)
	if b.View.View().Shift > 0 { // a single cell would be no visible move
		step = b.View.Step()
	}
	b.placeCursor(b.Tools.Cursor.Add(image.Pt(direction.X*step.X, direction.Y*step.Y)))
}

// placeCursor moves the cursor, drawing if the pen is down, and keeps it in view.
func (b *Board) placeCursor(cell image.Point) {
	from := b.Tools.Cursor
	to := viewport.Clamp(cell, b.frame.Topology.Rect())
	b.Tools.Cursor = to
	b.CursorUsed = true
	b.RevealCursor()
	if b.Tools.Mode == editor.PenDown {
		b.Edits.Stroke(from, to)
	}
}

// RevealCursor moves the view just far enough to show the cursor, and all of a piece in hand if that fits.
func (b *Board) RevealCursor() {
	area := viewport.Cell(b.Tools.Cursor)
	if b.Tools.InHand() && b.View.Holds(b.Tools.HandArea()) {
		area = b.Tools.HandArea()
	}
	if !area.In(b.View.Cells()) {
		b.stopFollowing()
		b.View.Reveal(area)
	}
}

// GoTo puts the cursor on a cell, in the middle of the view.
func (b *Board) GoTo(cell image.Point) {
	b.centerOn(cell)
	b.Tools.Cursor = cell
	b.CursorUsed = true
}

// PanTo centres the view on a cell. The cursor comes along, unless that would draw or change a selection.
func (b *Board) PanTo(cell image.Point) {
	b.centerOn(cell)
	if !b.Tools.Anchored() {
		b.Tools.Cursor = b.View.Center
	}
}

// KeepCursorInView keeps the cursor in a view that has moved, unless that would
// draw, or change a selection or a shape.
func (b *Board) KeepCursorInView() {
	if !b.Tools.Anchored() {
		b.Tools.Cursor = viewport.Clamp(viewport.Clamp(b.Tools.Cursor, b.View.Cells()), b.frame.Topology.Rect())
	}
}

// Pan moves the view by an eighth of itself. The cursor keeps its place on the
// screen, so this is also the quick way to carry a piece or stretch a selection.
func (b *Board) Pan(direction image.Point) {
	step, size := b.View.Step(), b.View.Cells().Size()
	before := b.View.Center
	b.CursorUsed = true
	b.centerOn(before.Add(image.Pt(direction.X*max(size.X/step.X/8, 1)*step.X, direction.Y*max(size.Y/step.Y/8, 1)*step.Y)))
	if b.Tools.Mode != editor.PenDown {
		b.Tools.Cursor = viewport.Clamp(b.Tools.Cursor.Add(b.View.Center.Sub(before)), b.frame.Topology.Rect())
	}
}

func (b *Board) centerOn(cell image.Point) {
	b.stopFollowing()
	b.View.Center = viewport.Clamp(cell, b.frame.Topology.Rect())
}

// Zoom goes some steps farther, about a cell.
func (b *Board) Zoom(steps int, cell image.Point) {
	grid := b.frame.Topology.Rect()
	before := b.View
	if !cell.In(b.View.Cells()) {
		b.View.Center = cell
	}
	b.View.ZoomAt(b.View.Zoom+steps, cell)
	b.View.Center = viewport.Clamp(b.View.Center, grid)
	size := b.View.Cells().Size()
	if steps > 0 && b.frame.Topology.Finite() && grid.Dx() <= size.X && grid.Dy() <= size.Y && b.View.Zoom != before.Zoom {
		b.View.Center = viewport.Middle(grid)
	}
	tooLarge := b.frame.Bounds.Dx() > size.X || b.frame.Bounds.Dy() > size.Y // following would zoom straight out again
	if b.framing.follow != runner.Closely || tooLarge {
		b.stopFollowing()
	}
	b.framing.fitted, b.zoomed = false, true
	b.KeepCursorInView()
	if b.Tools.InHand() {
		b.RevealCursor()
	}
}

// ZoomOut goes a step farther, about the cursor if that is on show.
func (b *Board) ZoomOut() {
	if b.Aiming() {
		b.Zoom(1, b.Tools.Cursor)
	} else {
		b.Zoom(1, b.View.Center)
	}
}

// ZoomTowards goes a step closer, to all the live cells if they fit, and else to one of them if that was found.
func (b *Board) ZoomTowards(cell image.Point, found bool) {
	b.Zoom(-1, b.View.Center)
	if bounds := b.frame.Bounds; b.View.Holds(bounds) {
		b.View.Follow(bounds)
	} else if found {
		b.View.Follow(viewport.Cell(cell))
	}
	b.View.Center = viewport.Clamp(b.View.Center, b.frame.Topology.Rect())
	b.Tools.Cursor = b.View.Center
}

// ToggleExplain shows or hides what is about to happen. Where the cells can be
// told apart but are too small for marks, it zooms in.
func (b *Board) ToggleExplain() {
	b.Explain = !b.Explain
	b.Guess = nil
	if b.Explain && !paint.ShowsMarks(b.View) && b.View.View().Shift == 0 {
		b.ZoomToSquares()
	}
}

// ZoomToSquares zooms in on the cursor until each cell has characters of its own, and so room for a mark.
func (b *Board) ZoomToSquares() {
	if b.View.Zoom > viewport.Squares {
		b.centerOn(b.Tools.Cursor)
		b.Zoom(viewport.Squares-b.View.Zoom, b.Tools.Cursor)
	}
}

// hasGridLines reports whether a view is to have lines between its cells, where there is room.
func (b *Board) hasGridLines(view viewport.Viewport) bool {
	return b.Grid || (b.small || b.Explain || b.Guess != nil) && !b.unlined && view.Zoom <= viewport.Squares
}

// ToggleGrid shows or hides the lines between the cells.
func (b *Board) ToggleGrid() {
	b.Grid = !b.hasGridLines(b.View)
	b.unlined = !b.Grid
	if b.Grid && !paint.FitsGridLines(b.View) {
		b.notice.Say("Grid lines show on larger cells; ] zooms in.")
	}
}
