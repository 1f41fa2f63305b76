package tui

import (
	"image"

	"github.com/rivo/tview"

	"lifeline/tui/internal/board"
	"lifeline/tui/internal/dialog"
	"lifeline/tui/internal/panel"
	"lifeline/tui/internal/widget"
)

// A layout is the tree of primitives.
//
//	┌ board ───────┐┌ side ┐  ╮
//	│              ││      │  │ body: the first of the pages, under any dialogs
//	└──────────────┘└──────┘  ╯
//	 hints
type layout struct {
	*tview.Flex
	dialogs *dialog.Stack
	body    *tview.Flex
	board   *board.Board
	side    *panel.Side
	hints   *panel.Hints
}

// newLayout fills body, which is the first page of the dialogs.
func newLayout(dialogs *dialog.Stack, body *tview.Flex, b *board.Board, side *panel.Side) *layout {
	l := &layout{dialogs: dialogs, body: body, board: b, side: side, hints: panel.NewHints()}
	body.AddItem(b, 0, 1, true).AddItem(side, 0, 0, false)
	l.Flex = tview.NewFlex().SetDirection(tview.FlexRow).AddItem(dialogs, 0, 1, true).AddItem(l.hints, 0, 0, false)
	return l
}

// divide returns the size of the body, and the columns of it that the side takes.
func divide(screen image.Point, panels bool) (body image.Point, side int) {
	body = screen
	if screen.Y >= 3 {
		body.Y--
	}
	if panels && screen.X >= 60 && screen.Y >= 13 {
		side = min(max(screen.X/4, 26), 44)
		side += (screen.X - side) % 2 // the closest zoom needs pairs of columns
	}
	return body, side
}

// place fits the primitives to the screen. A Flex would do that only as it
// draws, which is too late to ask the runner for a view of the right size.
func (l *layout) place(screen image.Point, panels bool) {
	body, side := divide(screen, panels)
	l.SetRect(0, 0, screen.X, screen.Y)
	l.ResizeItem(l.hints, screen.Y-body.Y, 0)
	l.body.ResizeItem(l.side, side, 0)
	widget.Place(l.dialogs, image.Rectangle{Max: body})
	l.board.SetRect(0, 0, body.X-side, body.Y)
	l.side.SetRect(body.X-side, 0, side, body.Y)
}

// soupSize returns the size of a soup that fills the view on a screen.
func soupSize(screen image.Point, grid, axes bool) image.Point {
	body, side := divide(screen, true)
	return board.SoupSize(image.Pt(body.X-side, body.Y), grid, axes)
}
