package panel

import (
	"image"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"lifeline/tui/internal/display"
	"lifeline/tui/internal/paint"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/viewport"
	"lifeline/tui/internal/widget"
)

// Map shows the whole board, and which part of it is in view. A click on it, or a drag, moves the view.
type Map struct {
	frameBox

	// Visit is called with the cells under the pointer as that moves, and when it is let go.
	Visit func(cells image.Rectangle, last bool)

	painter paint.Board
	drag    widget.Drag
}

// NewMap returns the panel.
func NewMap() *Map { return &Map{frameBox: newFrameBox()} }

// Show gives the panel what to draw.
func (m *Map) Show(frame *runner.Frame, p *paint.Palette) { m.show("Map", frame, p) }

// viewport returns an empty view for a panel of some size, on a screen whose characters have some pixels.
func (m *Map) viewport(size, char image.Point) viewport.Viewport {
	return viewport.Viewport{Size: size.Sub(image.Pt(margin, borderRows)), Char: char, NoBraille: !m.palette.Braille}
}

// Draw draws the panel.
func (m *Map) Draw(screen tcell.Screen) {
	c := m.drawBox(screen)
	frame := m.frame
	overview := frame.Overview
	if overview.View.Size != c.Area.Size() || overview.View.Char != c.CharSize() { // the next frame has it
		return
	}
	scene := paint.Scene{View: overview.View, Dots: overview.Dots, Scheme: overview.Scheme, Cursor: frame.View.Center}
	inView := frame.View.Cells()
	chars := overview.View.CharsOf(inView).Add(c.Area.Min)
	small := chars.Dx() <= 2
	if !overview.View.InPixels() && !m.palette.Blends { // which leaves no shade to mark the view with
		m.painter.Draw(c, m.palette, scene)
		m.outline(c, chars)
		return
	}
	scene.ShowCursor = small
	if !small {
		scene.Selection = inView
	}
	m.painter.Draw(c, m.palette, scene)
}

// outline draws round some characters, with brackets if they are too low for a box.
func (m *Map) outline(c display.Canvas, chars image.Rectangle) {
	style := m.palette.Cursor.With(tcell.AttrBold)
	if chars.Dy() > 2 {
		c.Box(chars, display.Thin(), style)
		return
	}
	for y := chars.Min.Y; y < chars.Max.Y; y++ {
		c.Set(chars.Min.X-1, y, "[", style)
		c.Set(chars.Max.X, y, "]", style)
	}
}

// MouseHandler moves the view.
func (m *Map) MouseHandler() widget.MouseHandler {
	return func(action tview.MouseAction, event *tcell.EventMouse, _ widget.SetFocus) (bool, tview.Primitive) {
		at := image.Pt(event.Position())
		area := widget.Inside(m.Box)
		view := m.frame.Overview.View
		if m.drag.Follow(action, at) {
			return true, m.drag.Capture(m)
		}
		if action != tview.MouseLeftDown || !at.In(area) || view.Size != area.Size() {
			return m.drag.Active(), m.drag.Capture(m)
		}
		visit := func(at image.Point, last bool) { m.Visit(view.CellsAt(viewport.Clamp(at, area).Sub(area.Min)), last) }
		m.drag = widget.Drag{
			Move: func(at image.Point) { visit(at, false) },
			End:  func(at image.Point) { visit(at, true) },
		}
		visit(at, false)
		return true, m
	}
}
