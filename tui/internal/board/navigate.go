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
	if !to.In(b.View.Cells()) {
		b.stopFollowing()
		b.View.Reveal(viewport.Cell(to))
	}
	if b.Tools.Mode == editor.PenDown {
		b.Edits.Stroke(from, to)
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
}

// ToggleGrid shows or hides the lines between the cells.
func (b *Board) ToggleGrid() {
	b.Grid = !b.Grid
	if b.Grid && !paint.FitsGridLines(b.View) {
		b.notice.Say("Grid lines show on larger cells; ] zooms in.")
	}
}
