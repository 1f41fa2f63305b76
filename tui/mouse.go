package tui

import (
	"image"

	"github.com/rivo/tview"

	"lifeline/tui/internal/display"
	"lifeline/tui/internal/editor"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/viewport"
)

// A drag is what a held button does when the pointer moves, and when it is let go.
type drag struct{ move, end func(at image.Point) }

func (a *app) tracking() display.Tracking {
	switch a.topDialog().(type) {
	case *bareText, *pasteBox:
		return display.Untracked
	case nil:
		if a.tools.InHand() {
			return display.AllMotion
		}
	}
	return display.Drags
}

func (a *app) mouse(action tview.MouseAction, at image.Point) {
	switch action {
	case tview.MouseMove:
		if a.drag.move != nil {
			a.drag.move(at)
		} else if a.tools.InHand() && a.overBoard(at) {
			a.pointAt(at)
		}
	case tview.MouseLeftUp, tview.MouseMiddleUp, tview.MouseRightUp:
		ended := a.drag
		if a.drag = (drag{}); ended.end != nil {
			ended.end(at)
		}
	case tview.MouseLeftClick, tview.MouseMiddleClick, tview.MouseRightClick:
	default:
		a.press(action, at)
	}
}

func (a *app) press(action tview.MouseAction, at image.Point) {
	if action != tview.MouseLeftDoubleClick {
		a.notice = notice{}
	}
	switch d := a.topDialog().(type) {
	case pointing:
		d.mouse(action, at)
	case nil:
		a.marked = image.Rectangle{}
		if a.overBoard(at) {
			a.pressBoard(action, at)
		} else if action == tview.MouseLeftDown && at.In(a.timeline.area) && at.In(a.layout.side) {
			a.startScrubbing(at)
		}
	}
}

// startScrubbing goes to the generation under the pointer, for as long as the button is down.
func (a *app) startScrubbing(from image.Point) {
	timeline := a.timeline
	goTo := func(at image.Point) { a.goTo(timeline.generationAt(at.X)) }
	a.drag = drag{end: goTo, move: func(at image.Point) {
		if len(a.held) == 0 { // or the pointer has moved on already
			goTo(at)
		}
	}}
	goTo(from)
}

func (a *app) overBoard(at image.Point) bool {
	return len(a.dialogs) == 0 && at.In(a.layout.viewArea(a.view, a.axes))
}

// cellsAt returns the cells of the view's character that is nearest to a place.
func (a *app) cellsAt(at image.Point) image.Rectangle {
	area := a.layout.viewArea(a.view, a.axes)
	return a.view.CellsAt(viewport.Clamp(at, area).Sub(area.Min))
}

func (a *app) cellAt(at image.Point) image.Point { return viewport.Middle(a.cellsAt(at)) }

func (a *app) pointAt(at image.Point) {
	a.tools.Cursor = viewport.Clamp(a.cellAt(at), a.frame.Topology.Rect())
}

func (a *app) pressBoard(action tview.MouseAction, at image.Point) {
	switch action {
	case tview.MouseScrollUp:
		a.zoom(-1, a.cellAt(at))
	case tview.MouseScrollDown:
		a.zoom(1, a.cellAt(at))
	case tview.MouseMiddleDown:
		a.startPanning(at)
	case tview.MouseRightDown:
		a.startSelecting(at)
	case tview.MouseLeftDoubleClick:
		if a.view.Zoom != viewport.Closest {
			a.notice = notice{}
			a.zoom(-a.view.Zoom, a.tools.Cursor)
		}
	case tview.MouseLeftDown:
		a.leftDown(at)
	default:
	}
}

// leftDown edits only where a character is one cell. Elsewhere it cannot be
// known which cell was meant, so it just moves the cursor.
func (a *app) leftDown(at image.Point) {
	wasSelecting := a.tools.Mode == editor.Selecting
	if !a.tools.InHand() {
		a.tools.Release()
	}
	a.pointAt(at)
	a.drag = drag{move: a.pointAt}
	switch {
	case wasSelecting, a.explain && !a.tools.InHand():
	case a.view.Zoom != viewport.Closest && a.tools.InHand():
		a.say("Enter lands it here. At 2:1, a click does too.")
	case a.view.Zoom != viewport.Closest:
		a.say("To paint, zoom in to 2:1: double-click, or use ].")
	case a.tools.InHand():
		a.drag.end = func(image.Point) {
			if a.tools.InHand() {
				a.land()
			}
		}
	default:
		a.startPainting(at)
	}
}

func (a *app) startPainting(at image.Point) {
	last, alive, grid := a.cellAt(at), false, a.frame.Topology.Rect()
	a.command(func(s *runner.Session) error {
		s.BeginStroke()
		alive = !last.In(grid) || !s.Alive(last)
		return s.Paint(last, last, alive)
	})
	view := a.view
	a.drag.move = func(at image.Point) {
		if cell := a.cellAt(at); cell != last && a.view.Zoom == view.Zoom {
			a.pointAt(at)
			a.paint(last, cell, alive)
			last = cell
		}
	}
}

// startSelecting selects all the cells of the characters that the pointer sweeps.
func (a *app) startSelecting(from image.Point) {
	anchor := a.cellsAt(from)
	a.tools.Release()
	a.drag = drag{move: func(at image.Point) {
		if area := anchor.Union(a.cellsAt(at)).Intersect(a.frame.Topology.Rect()); !area.Empty() {
			a.tools.Select(area)
		}
	}}
}

func (a *app) startPanning(from image.Point) {
	start := a.view
	a.drag = drag{move: func(at image.Point) {
		glyphs := from.Sub(at)
		if a.view.Zoom == viewport.Closest {
			glyphs.X /= 2
		}
		a.view.Center = start.Center
		a.panBy(glyphs)
		a.bringCursor()
	}}
}
