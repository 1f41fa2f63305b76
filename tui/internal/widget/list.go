package widget

import (
	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"lifeline/tui/internal/display"
	"lifeline/tui/internal/paint"
)

// A List is a table of rows to choose from, each a text and a detail. It asks
// only for the rows that it shows, and leaves the focus to a field above it.
type List struct {
	*tview.Table
	Moved, Picked func() // by the user; either may be nil

	rows   rows
	chosen int
}

// rows is the table's content.
type rows struct {
	tview.TableContentReadOnly
	palette      *paint.Palette
	length       int
	widths       [2]int // of the columns
	row          func(i int) (text, detail string)
	styledDetail func(i int) (string, display.Style) // if not nil, in place of the row's
}

func (r *rows) GetRowCount() int  { return r.length }
func (*rows) GetColumnCount() int { return 2 }

func (r *rows) GetCell(row, column int) *tview.TableCell {
	if row < 0 || row >= r.length {
		return nil
	}
	text, detail := r.row(row)
	if column == 0 {
		return tview.NewTableCell(" " + Plain(display.Shorten(text, r.widths[0]))).SetStyle(r.palette.Text.Tcell()).SetExpansion(1)
	}
	if r.styledDetail != nil {
		detail, style := r.styledDetail(row)
		return tview.NewTableCell(Plain(detail)).SetStyle(style.Tcell()).SetSelectedStyle(style.Tcell()).SetAlign(tview.AlignRight)
	}
	return tview.NewTableCell(Plain(display.Shorten(detail, r.widths[1]))).SetStyle(r.palette.Muted.Tcell()).SetAlign(tview.AlignRight)
}

// NewList returns an empty list.
func NewList(p *paint.Palette, row func(i int) (text, detail string)) *List {
	l := &List{Table: tview.NewTable(), rows: rows{palette: p, row: row}}
	l.SetContent(&l.rows).SetSelectedStyle(p.Chosen.With(tcell.AttrBold).Tcell()).SetBackgroundColor(p.Text.Bg)
	return l
}

// StyleDetails has each row's detail drawn in a style of its own, which it keeps when it is chosen.
func (l *List) StyleDetails(detail func(i int) (string, display.Style)) { l.rows.styledDetail = detail }

// Reset gives the list another number of rows, and chooses one, or none with -1.
func (l *List) Reset(length, chosen int) {
	l.rows.length = length
	l.ScrollToBeginning()
	l.choose(min(chosen, length-1))
}

// Chosen returns the chosen row, or -1.
func (l *List) Chosen() int { return l.chosen }

func (l *List) choose(row int) {
	l.chosen = row
	l.shareWidth()
	l.SetSelectable(row >= 0, false).Select(max(row, 0), 0)
}

// shareWidth gives the details a third of the width, or all that the texts leave.
// The table would cut a right-aligned detail at both ends.
func (l *List) shareWidth() {
	const margins = 4 // before and between the columns, and for the scroll bar
	size := Area(l).Size()
	var texts, details int
	for i := max(l.chosen-size.Y, 0); i < min(l.chosen+size.Y+1, l.rows.length); i++ {
		text, detail := l.rows.row(i)
		texts = max(texts, display.Width(text))
		details = max(details, display.Width(detail))
	}
	room := max(size.X-margins, 2)
	details = min(details, max(room/3, room-texts))
	l.rows.widths = [2]int{room - details, details}
}

// Move moves the choice by some rows, and stops at the ends.
func (l *List) Move(rows int) {
	l.choose(min(max(l.chosen+rows, 0), l.rows.length-1))
	if l.Moved != nil {
		l.Moved()
	}
}

// Page returns the rows that Page Down moves by.
func (l *List) Page() int { return max(Area(l).Dy()-1, 1) }

// SetRect places the list.
func (l *List) SetRect(x, y, width, height int) {
	l.Table.SetRect(x, y, width, height)
	l.SetBorderPadding(0, 0, 0, 1) // for the scroll bar
	l.choose(l.chosen)             // which scrolls it into view
}

// MouseHandler chooses by a click or the wheel, and picks by a double click. The
// table's own would take the focus from the field, and its wheel scrolls without choosing.
func (l *List) MouseHandler() MouseHandler {
	return func(action tview.MouseAction, event *tcell.EventMouse, _ SetFocus) (bool, tview.Primitive) {
		row, _ := l.CellAt(event.Position())
		switch onRow := l.InRect(event.Position()) && row >= 0; {
		case action == tview.MouseScrollUp:
			l.Move(-1)
		case action == tview.MouseScrollDown:
			l.Move(1)
		case action == tview.MouseLeftDown && onRow:
			l.Move(row - l.chosen)
		case action == tview.MouseLeftDoubleClick && onRow && row == l.chosen && l.Picked != nil:
			l.Picked()
		default:
			return false, nil
		}
		return true, nil
	}
}

// Draw draws the table, and a scroll bar if there are more rows than fit. tview has none.
func (l *List) Draw(screen tcell.Screen) {
	area := Area(l)
	if area.Dx() < 3 || area.Dy() < 1 {
		return
	}
	l.Table.Draw(screen)
	if hidden := l.rows.length - area.Dy(); hidden > 0 {
		top, _ := l.GetOffset()
		bar := Canvas(screen, area).Columns(area.Dx()-1, 1)
		bar.Fill("│", l.rows.palette.Border)
		bar.Rows(min(top, hidden)*(area.Dy()-1)/hidden, 1).Fill("█", l.rows.palette.Muted)
	}
}
