// Package widget fits tview's widgets to the simulator: to its palette, its
// keys, and text from files, which must never be read as style tags.
package widget

import (
	"image"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"lifeline/tui/internal/display"
)

// SetFocus is how a handler of tview's moves the focus.
type SetFocus = func(tview.Primitive)

// KeyHandler is tview's handler of keys.
type KeyHandler = func(*tcell.EventKey, SetFocus)

// PasteHandler is tview's handler of pasted text.
type PasteHandler = func(string, SetFocus)

// MouseHandler is tview's handler of the mouse.
type MouseHandler = func(tview.MouseAction, *tcell.EventMouse, SetFocus) (consumed bool, capture tview.Primitive)

// Area returns where a primitive lies.
func Area(p tview.Primitive) image.Rectangle { return rectangle(p.GetRect()) }

// Inside returns the area within a box's border and padding.
func Inside(box *tview.Box) image.Rectangle { return rectangle(box.GetInnerRect()) }

func rectangle(x, y, width, height int) image.Rectangle {
	return image.Rect(x, y, x+max(width, 0), y+max(height, 0))
}

// Place puts a primitive on an area.
func Place(p tview.Primitive, area image.Rectangle) {
	p.SetRect(area.Min.X, area.Min.Y, area.Dx(), area.Dy())
}

// Canvas returns an area of the simulator's screen, for drawing that is too
// dense to go through SetContent.
func Canvas(screen tcell.Screen, area image.Rectangle) display.Canvas {
	return screen.(*display.Screen).Canvas().Clip(area)
}

// Clear returns a box that leaves the screen as it is. tview has no setting for that.
func Clear() *tview.Box { return tview.NewFlex().Box }

// Frame gives a box a border and a title.
func Frame(box *tview.Box, title string, border, heading display.Style) {
	box.SetBorder(true).SetBorderStyle(border.Tcell()).SetBackgroundColor(border.Bg).
		SetTitleAlign(tview.AlignLeft).SetTitle(tag(heading) + Plain(" "+title+" ")) // a closing tag would count as cut off
}

// Plain keeps tview from reading text as tags. tview.Escape misses those that
// hold a link, so this follows every bracket by a character of no width.
func Plain(text string) string { return strings.ReplaceAll(text, "[", "[\u2060") }

// Styled returns text in a style, for a widget that reads tags.
func Styled(text string, style display.Style) string { return tag(style) + Plain(text) + "[-::-]" }

func tag(style display.Style) string {
	color := "-"
	if style.Fg != tcell.ColorDefault {
		color = style.Fg.CSS()
	}
	var attributes []byte
	for i, attribute := range [...]tcell.AttrMask{tcell.AttrBold, tcell.AttrDim, tcell.AttrReverse} {
		if style.Attrs&attribute != 0 {
			attributes = append(attributes, "bdr"[i])
		}
	}
	return "[" + color + "::" + string(attributes) + "]"
}

// NewText returns a view that wraps text made by [Styled] or [Plain]. It takes no focus from the mouse.
func NewText(style display.Style) *tview.TextView {
	view := tview.NewTextView().SetDynamicColors(true).SetTextStyle(style.Tcell())
	view.SetBackgroundColor(style.Bg).SetMouseCapture(DropMouse)
	return view
}

// Rightmost draws the first of some texts that fits, at the end of the first row.
func Rightmost(c display.Canvas, style display.Style, texts ...string) {
	for _, text := range texts {
		if display.Width(text) <= c.Area.Dx() {
			c.Right(0, text, style)
			return
		}
	}
}

// Centered returns a rectangle of at most the given size in the middle of area.
func Centered(area image.Rectangle, size image.Point) image.Rectangle {
	corner := area.Min.Add(area.Size().Sub(size).Div(2))
	return image.Rectangle{Min: corner, Max: corner.Add(size)}.Intersect(area)
}

// A Drag is what a held button does when the pointer moves, and when it is let go.
// tview says only which primitive has the mouse.
type Drag struct{ Move, End func(at image.Point) }

// Follow passes a mouse action to the drag under way, and reports whether there is one.
func (d *Drag) Follow(action tview.MouseAction, at image.Point) bool {
	drag := *d
	switch {
	case !d.Active():
		return false
	case action == tview.MouseMove:
		drag.Move(at)
	case action == tview.MouseLeftUp, action == tview.MouseMiddleUp, action == tview.MouseRightUp:
		*d = (Drag{})
		if drag.End != nil {
			drag.End(at)
		}
	default:
		return false
	}
	return true
}

// Active reports whether a button is held.
func (d *Drag) Active() bool { return d.Move != nil }

// Capture returns what a mouse handler should: its primitive for as long as the drag lasts.
func (d *Drag) Capture(p tview.Primitive) tview.Primitive {
	if d.Active() {
		return p
	}
	return nil
}

// DropMouse is a box's mouse capture that passes on no event, so that a click does not move the focus.
func DropMouse(action tview.MouseAction, _ *tcell.EventMouse) (tview.MouseAction, *tcell.EventMouse) {
	return action, nil
}

// NoMouse is the handler of a primitive that the mouse does nothing to.
func NoMouse(tview.MouseAction, *tcell.EventMouse, SetFocus) (bool, tview.Primitive) {
	return false, nil
}
