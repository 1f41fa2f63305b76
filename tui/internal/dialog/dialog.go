// Package dialog holds what lies over the board and has the keyboard. Each
// dialog is a tview primitive that takes values and callbacks, and is opened on
// a [Stack] by the function of its name.
package dialog

import (
	"image"
	"time"

	"github.com/rivo/tview"

	"lifeline/tui/internal/keys"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/widget"
)

// A dialog is the content of a window. Esc closes it.
type dialog interface {
	tview.Primitive
	title() string
	bindings() []Binding

	// fit readies the dialog for the room that there is, and returns how much of that it takes.
	fit(room image.Point) image.Point
}

// Traits set a dialog apart from the plain kind.
type traits int

const (
	typing    traits = 1 << iota // it takes the keys that it does not bind, and pasted text
	docked                       // it stands at the right, to leave the board in view
	untracked                    // the terminal keeps the mouse, to select and paste with
	bare                         // no frame stands beside its lines
)

// An updater is a dialog that changes while no key is pressed.
type updater interface {
	// update follows every event, and returns when it is due again, or 0.
	update(*runner.Frame) time.Duration
}

// A closer is a dialog that has work to stop when it is closed.
type closer interface{ closed() }

// A Binding is a key of a dialog.
type Binding struct {
	Keys  keys.Set
	Shown string // in the hint, if not the first key
	Label string // of the hint; without one there is none
	Do    func() // nil for keys that a widget handles
}

// listBindings are the keys that move through a list.
func listBindings(list *widget.List) []Binding {
	return []Binding{
		{Keys: "down", Shown: "↑/↓", Label: "choose", Do: func() { list.Move(1) }},
		{Keys: "up", Do: func() { list.Move(-1) }},
		{Keys: "pgdn", Do: func() { list.Move(list.Page()) }},
		{Keys: "pgup", Do: func() { list.Move(-list.Page()) }},
	}
}

func rows() *tview.Flex { return tview.NewFlex().SetDirection(tview.FlexRow) }

// resize gives an item of a Flex some rows or columns, which may be none.
func resize(flex *tview.Flex, item tview.Primitive, size int) { flex.ResizeItem(item, max(size, 0), 0) }

// linesOf returns the rows that text made by [widget.Styled] takes.
func linesOf(text string, width int) int { return len(tview.WordWrap(text, max(width, 1))) }

func atMost(size, room image.Point) image.Point {
	return image.Pt(min(size.X, room.X), min(size.Y, room.Y))
}
