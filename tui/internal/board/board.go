// Package board is the board as a tview primitive: its view, its cursor and
// tools, and the mouse. It changes no cell itself, but calls its [Edits].
package board

import (
	"image"

	"github.com/rivo/tview"

	"lifeline/tui/internal/editor"
	"lifeline/tui/internal/forecast"
	"lifeline/tui/internal/guess"
	"lifeline/tui/internal/paint"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/viewport"
	"lifeline/tui/internal/widget"
	"lifeline/tui/internal/words"
)

// Edits are what the cursor and the mouse ask to be done to the cells.
type Edits interface {
	// BeginStroke flips a cell, and makes the stroke one that paints or one that erases.
	BeginStroke(cell image.Point)
	Stroke(from, to image.Point)
	Land()      // the piece in hand, or the shape under way
	ChoosePen() // from a list of the states
}

// A Board shows the cells of a frame, and says which ones the next should hold.
type Board struct {
	*tview.Box
	Edits Edits

	View   viewport.Viewport
	Tools  editor.Tools
	Marked image.Rectangle // an object that was pointed out

	Guess *guess.Guess // at the next generation, if the user is making one

	Forecast string          // of landing the piece in hand
	Lanes    forecast.Lanes  // of that piece, from its top left
	Traffic  []forecast.Line // of the ships that it could meet

	// CursorUsed is set once the cursor is in use. Until then it is hidden, as a
	// newcomer would take it for a cell.
	CursorUsed bool

	Explain, Grid, Axes bool
	HideLabels          bool // of the board's script

	framing framing
	zoomed  bool // by the user, since the board was opened
	small   bool // the board was when it was opened, which gives it grid lines while its cells are large
	unlined bool // the user has turned grid lines off
	pointer pointer
	screen  ScreenState
	frame   *runner.Frame
	palette *paint.Palette
	notice  *widget.Notice
	painter paint.Board
	drag    widget.Drag
}

// ScreenState says what else is on the screen. Where a panel is missing, the board shows its facts.
type ScreenState struct {
	Panels      bool
	Explanation bool
	Dialog      bool // which then holds the notice
	Progress    bool // of work that may yet bring cells

	Char image.Point // the pixels of a character; zero if the screen has only text
}

// New returns a board that has nothing to show yet.
func New(p *paint.Palette, notice *widget.Notice) *Board {
	return &Board{Box: tview.NewBox(), frame: new(runner.Frame), palette: p, notice: notice, View: p.Viewport()}
}

// Show gives the board what to draw.
func (b *Board) Show(frame *runner.Frame, p *paint.Palette, screen ScreenState) {
	b.frame = frame
	b.palette = p
	b.screen = screen
	b.setCharSize(screen.Char)
	b.View.Size = b.viewArea(b.View).Size()
}

// hasBorder reports whether there is room for a border. Without one, the first row gives the counts.
func hasBorder(area image.Rectangle) bool { return area.Dx() >= 34 && area.Dy() >= 8 }

func inside(area image.Rectangle) image.Rectangle {
	if hasBorder(area) {
		return area.Inset(1)
	}
	area.Min.Y = min(area.Min.Y+1, area.Max.Y)
	return area
}

// viewAreaIn returns where a view's cells go, which leaves room for any axes.
func viewAreaIn(area image.Rectangle, view viewport.Viewport, axes bool) image.Rectangle {
	area = inside(area)
	view.Size = area.Size()
	if axes && area.Dx() >= 30 && area.Dy() >= 5 {
		area.Min = area.Min.Add(image.Pt(paint.AxisWidth(view), 1))
	}
	return area
}

func (b *Board) viewArea(view viewport.Viewport) image.Rectangle {
	return viewAreaIn(widget.Area(b), view, b.Axes)
}

// PlaceOf returns where on the screen a cell is.
func (b *Board) PlaceOf(cell image.Point) image.Point {
	return b.View.CharOf(cell).Add(b.viewArea(b.View).Min)
}

// SoupSize returns the size of a soup that fills a board of some characters.
func SoupSize(characters image.Point, grid, axes bool) image.Point {
	view := viewport.Viewport{Zoom: viewport.HalfBlocks}
	if grid {
		view.Zoom = viewport.Squares
	}
	view.Size = viewAreaIn(image.Rectangle{Max: characters}, view, axes).Size()
	size := view.Cells().Size()
	return image.Pt(max(size.X, 1), max(size.Y, 1))
}

// Idle reports whether the cursor is doing nothing but pointing.
func (b *Board) Idle() bool { return b.Tools.Mode == editor.Idle }

// Aiming reports whether the cursor is in use, and so on show.
func (b *Board) Aiming() bool {
	return b.CursorUsed || b.Explain || b.Guess != nil || !b.Idle() || words.Blank(b.frame)
}

// CellsOutOfView reports whether some live cells cannot be seen.
func (b *Board) CellsOutOfView() bool { return b.frame.CellsOutOfView() }
