package tui

import (
	"cmp"
	"image"
	"slices"

	"lifeline/engine"
	"lifeline/tui/internal/editor"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/viewport"
	"lifeline/tui/theme"
)

func (a *app) moveCursor(direction image.Point) {
	step := image.Pt(1, 1)
	if a.view.View().Shift > 0 { // a single cell would be no visible move
		step = a.view.CellsPerGlyph()
	}
	a.placeCursor(a.tools.Cursor.Add(image.Pt(direction.X*step.X, direction.Y*step.Y)))
}

// placeCursor moves the cursor, drawing if the pen is down, and keeps it in view.
func (a *app) placeCursor(cell image.Point) {
	from, to := a.tools.Cursor, viewport.Clamp(cell, a.frame.Topology.Rect())
	a.tools.Cursor = to
	if !to.In(a.view.Cells()) {
		a.follow = false
		a.view.Reveal(viewport.Cell(to))
	}
	if a.tools.Mode == editor.PenDown {
		a.paint(from, to, true)
	}
}

// bringCursor keeps the cursor in a view that has moved, unless that would
// draw or change a selection.
func (a *app) bringCursor() {
	if a.tools.Mode != editor.PenDown && a.tools.Mode != editor.Selecting {
		a.tools.Cursor = viewport.Clamp(viewport.Clamp(a.tools.Cursor, a.view.Cells()), a.frame.Topology.Rect())
	}
}

// pan moves the view by an eighth of itself. The cursor keeps its place on the
// screen, so this is also the quick way to carry a piece or stretch a selection.
func (a *app) pan(direction image.Point) {
	per, size := a.view.CellsPerGlyph(), a.view.Cells().Size()
	before := a.view.Center
	a.panBy(image.Pt(direction.X*max(size.X/per.X/8, 1), direction.Y*max(size.Y/per.Y/8, 1)))
	if a.tools.Mode != editor.PenDown {
		a.tools.Cursor = viewport.Clamp(a.tools.Cursor.Add(a.view.Center.Sub(before)), a.frame.Topology.Rect())
	}
}

func (a *app) panBy(glyphs image.Point) {
	a.follow = false
	a.view.Pan(glyphs)
	a.view.Center = viewport.Clamp(a.view.Center, a.frame.Topology.Rect())
}

// zoom goes some steps farther, about a cell.
func (a *app) zoom(steps int, cell image.Point) {
	grid, before := a.frame.Topology.Rect(), a.view
	if !cell.In(a.view.Cells()) {
		a.view.Center = cell
	}
	a.view.ZoomAt(a.view.Zoom+steps, cell)
	a.view.Center = viewport.Clamp(a.view.Center, grid)
	size := a.view.Cells().Size()
	if steps > 0 && a.frame.Topology.Bounded() && grid.Dx() <= size.X && grid.Dy() <= size.Y && a.view.Zoom != before.Zoom {
		a.view.Center = viewport.Middle(grid)
	}
	if live := a.frame.Bounds; live.Dx() > size.X || live.Dy() > size.Y {
		a.follow = false // or it would zoom straight out again
	}
	a.bringCursor()
}

// fit shows all live cells or, if the view already does just that, the whole grid.
func (a *app) fit() {
	var bounds image.Rectangle
	a.inspect(func(s *runner.Session) { bounds = s.Universe().Bounds() }, func() {
		before, topology := a.view, a.frame.Topology
		a.view.Fit(cmp.Or(bounds, viewport.Cell(a.tools.Cursor)))
		if topology.Bounded() && (bounds.Empty() || a.view == before) {
			a.view.Fit(topology.Rect())
		}
		if !a.tools.Cursor.In(a.view.Cells()) && a.tools.Mode != editor.PenDown && a.tools.Mode != editor.Selecting {
			a.tools.Cursor = a.view.Center
		}
	})
}

// An outline is what the first view of a board depends on.
type outline struct {
	topology engine.Topology
	bounds   image.Rectangle
	soup     bool
}

func outlineOf(d *editor.Document) outline {
	return outline{d.Universe().Topology(), d.Universe().Bounds(), d.Soup != nil}
}

// frameBoard chooses the first view of a board: the whole grid if its cells can
// then be made out, else the live cells, or the middle of a very large soup.
func (a *app) frameBoard(board outline) {
	const solid = 3 // with dots of 8x8 cells, a soup lights them all
	topology, bounds := board.topology, board.bounds
	a.tools.Release()
	a.view.Center = image.Point{}
	a.arrange()
	a.view.Fit(topology.Rect())
	if a.view.Zoom > viewport.HalfBlocks || bounds.Empty() {
		whole := a.view
		a.view.Fit(cmp.Or(bounds, viewport.Cell(image.Point{})))
		if topology.Bounded() && whole.Zoom == a.view.Zoom {
			a.view = whole
		}
	}
	if board.soup && a.view.View().Shift >= solid {
		a.view.Zoom = viewport.Braille
		a.say("This is the middle of the soup; f shows it all.")
	}
	a.tools.Cursor = a.view.Center
	a.arrange()
}

// showArea centres the view on an area. It keeps the zoom if that suits.
func (a *app) showArea(area image.Rectangle) {
	a.follow = false
	zoom := min(a.view.Zoom, viewport.HalfBlocks)
	a.view.Fit(area)
	a.view.Zoom = max(a.view.Zoom, zoom)
	a.tools.Cursor, a.marked = viewport.Clamp(a.view.Center, a.frame.Topology.Rect()), area.Inset(-1)
}

func (a *app) toggleGrid() {
	if a.grid = !a.grid; a.grid && a.view.Zoom != viewport.Closest {
		a.say("Grid lines show at 2:1; ] zooms in.")
	}
}

// nextTheme goes round the built-in themes, with the user's colours on the one they were given for.
func (a *app) nextTheme() {
	names := theme.Names()
	name := names[(slices.Index(names, a.theme.Name)+1)%len(names)]
	a.setTheme(a.themeNamed(name))
	a.say("Theme: " + name)
}

func (a *app) themeNamed(name string) theme.Theme {
	if named, err := theme.Named(name); err == nil && name != a.options.Theme.Name {
		return named
	}
	return a.options.Theme
}
