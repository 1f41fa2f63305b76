package board

import (
	"cmp"
	"image"

	"lifeline/engine"
	"lifeline/tui/internal/editor"
	"lifeline/tui/internal/viewport"
)

// MoveCursor moves the cursor one visible step.
func (b *Board) MoveCursor(direction image.Point) {
	step := image.Pt(1, 1)
	if b.View.View().Shift > 0 { // a single cell would be no visible move
		step = b.View.CellsPerGlyph()
	}
	b.placeCursor(b.Tools.Cursor.Add(image.Pt(direction.X*step.X, direction.Y*step.Y)))
}

// placeCursor moves the cursor, drawing if the pen is down, and keeps it in view.
func (b *Board) placeCursor(cell image.Point) {
	from, to := b.Tools.Cursor, viewport.Clamp(cell, b.frame.Topology.Rect())
	b.Tools.Cursor, b.Aiming = to, true
	if !to.In(b.View.Cells()) {
		b.Follow = false
		b.View.Reveal(viewport.Cell(to))
	}
	if b.Tools.Mode == editor.PenDown {
		b.Edits.Stroke(from, to)
	}
}

// BringCursor keeps the cursor in a view that has moved, unless that would
// draw, or change a selection or a shape.
func (b *Board) BringCursor() {
	if !b.Tools.Anchored() {
		b.Tools.Cursor = viewport.Clamp(viewport.Clamp(b.Tools.Cursor, b.View.Cells()), b.frame.Topology.Rect())
	}
}

// Pan moves the view by an eighth of itself. The cursor keeps its place on the
// screen, so this is also the quick way to carry a piece or stretch a selection.
func (b *Board) Pan(direction image.Point) {
	per, size := b.View.CellsPerGlyph(), b.View.Cells().Size()
	before := b.View.Center
	b.Aiming = true
	b.panBy(image.Pt(direction.X*max(size.X/per.X/8, 1), direction.Y*max(size.Y/per.Y/8, 1)))
	if b.Tools.Mode != editor.PenDown {
		b.Tools.Cursor = viewport.Clamp(b.Tools.Cursor.Add(b.View.Center.Sub(before)), b.frame.Topology.Rect())
	}
}

func (b *Board) panBy(glyphs image.Point) {
	b.Follow = false
	b.View.Pan(glyphs)
	b.View.Center = viewport.Clamp(b.View.Center, b.frame.Topology.Rect())
}

// Zoom goes some steps farther, about a cell.
func (b *Board) Zoom(steps int, cell image.Point) {
	grid, before := b.frame.Topology.Rect(), b.View
	if !cell.In(b.View.Cells()) {
		b.View.Center = cell
	}
	b.View.ZoomAt(b.View.Zoom+steps, cell)
	b.View.Center = viewport.Clamp(b.View.Center, grid)
	size := b.View.Cells().Size()
	if steps > 0 && b.frame.Topology.Finite() && grid.Dx() <= size.X && grid.Dy() <= size.Y && b.View.Zoom != before.Zoom {
		b.View.Center = viewport.Middle(grid)
	}
	if live := b.frame.Bounds; live.Dx() > size.X || live.Dy() > size.Y {
		b.Follow = false // or it would zoom straight out again
	}
	b.BringCursor()
}

// Fit shows the bounds of the live cells or, if the view already does just that, the whole grid.
func (b *Board) Fit(bounds image.Rectangle) {
	before, topology := b.View, b.frame.Topology
	b.View.Fit(cmp.Or(bounds, viewport.Cell(b.Tools.Cursor)))
	if topology.Finite() && (bounds.Empty() || b.View == before) {
		b.View.Fit(topology.Rect())
	}
	if !b.Tools.Cursor.In(b.View.Cells()) && !b.Tools.Anchored() {
		b.Tools.Cursor = b.View.Center
	}
}

// Hold takes a piece in hand, to be stamped, and makes room for it in the view.
func (b *Board) Hold(piece editor.Piece) {
	b.Tools.Hold(piece)
	if size := b.View.Cells().Size(); piece.Size.X > size.X || piece.Size.Y > size.Y {
		b.Follow = false
		b.View.Fit(image.Rectangle{Max: piece.Size}.Add(b.Tools.HandAt()))
	}
}

// An Outline is what the first view of a board depends on.
type Outline struct {
	Topology engine.Topology
	Bounds   image.Rectangle
	Soup     bool
}

// OutlineOf returns the outline of a document's board.
func OutlineOf(d *editor.Document) Outline {
	return Outline{d.Universe().Topology(), d.Universe().Bounds(), d.Soup != nil}
}

// Frame chooses the first view of a board: the whole grid if its cells can
// then be made out, else the live cells, or the middle of a very large soup.
func (b *Board) Frame(board Outline) {
	const solid = 3 // with dots of 8x8 cells, a soup lights them all
	topology, bounds := board.Topology, board.Bounds
	b.Tools.Release()
	b.View.Center, b.Aiming = image.Point{}, false
	b.View.Size = b.viewArea(b.View).Size()
	b.View.Fit(topology.Rect())
	if b.View.Zoom > viewport.HalfBlocks || bounds.Empty() {
		whole := b.View
		b.View.Fit(cmp.Or(bounds, viewport.Cell(image.Point{})))
		if topology.Finite() && whole.Zoom == b.View.Zoom {
			b.View = whole
		}
	}
	if board.Soup && b.View.View().Shift >= solid {
		b.View.Zoom = viewport.Braille
		b.notice.Say("This is the middle of the soup; f shows it all.")
	}
	b.Tools.Cursor = b.View.Center
}

// ShowArea centres the view on an area. It keeps the zoom if that suits.
func (b *Board) ShowArea(area image.Rectangle) {
	b.Follow = false
	zoom := min(b.View.Zoom, viewport.HalfBlocks)
	b.View.Fit(area)
	b.View.Zoom = max(b.View.Zoom, zoom)
	b.Tools.Cursor, b.Marked = viewport.Clamp(b.View.Center, b.frame.Topology.Rect()), area.Inset(-1)
}

// ToggleGrid shows or hides the lines between the cells.
func (b *Board) ToggleGrid() {
	if b.Grid = !b.Grid; b.Grid && b.View.Zoom != viewport.Closest {
		b.notice.Say("Grid lines show at 2:1; ] zooms in.")
	}
}
