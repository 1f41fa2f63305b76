package tui

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/rivo/tview"

	"lifeline/tui/internal/display"
)

const (
	helpKeyWidth    = 12
	helpColumnWidth = 38
	rulesWidth      = 74
)

// A span is text in one style, and a helpLine some of them in a row.
type (
	span struct {
		text  string
		style display.Style
	}
	helpLine []span
)

// A helpPage is columns of lines.
type helpPage struct {
	topic   string
	columns [][]helpLine
}

// help shows the keys and then the rules, on as many pages as they need.
type help struct {
	app  *app
	page int
}

func (a *app) showHelp() { a.open(&help{app: a}) }

func (h *help) room() image.Point { return image.Pt(h.app.screen.Size()).Sub(image.Pt(4, 3)) }

func (*help) size(room image.Point) image.Point {
	if room.X >= 3*helpColumnWidth {
		return image.Pt(3*helpColumnWidth, min(room.Y, 27))
	}
	return image.Pt(min(room.X, 2*helpColumnWidth), min(room.Y, 40))
}

func (h *help) pages() (pages []helpPage) {
	size := h.size(h.room())
	height := max(size.Y, 1)
	for columns := range slices.Chunk(flow(h.keyGroups(size.X), height), max(size.X/helpColumnWidth, 1)) {
		pages = append(pages, helpPage{"keys", columns})
	}
	for column := range slices.Chunk(h.rules(size.X), height) {
		pages = append(pages, helpPage{"the rules", [][]helpLine{column}})
	}
	return pages
}

// flow fills columns with groups of lines, and splits only those that are taller than a column.
func flow(groups [][]helpLine, height int) (columns [][]helpLine) {
	for _, group := range groups {
		if i := slices.IndexFunc(columns, func(column []helpLine) bool { return len(column)+1+len(group) <= height }); i >= 0 {
			columns[i] = slices.Concat(columns[i], []helpLine{nil}, group)
		} else {
			columns = slices.AppendSeq(columns, slices.Chunk(group, height))
		}
	}
	return columns
}

func (h *help) keyGroups(width int) (groups [][]helpLine) {
	p := h.app.palette
	for i, action := range h.app.actions {
		if i == 0 || action.group != h.app.actions[i-1].group {
			groups = append(groups, []helpLine{{{action.group, p.Strong}}})
		}
		keys := cmp.Or(action.shown, strings.Join(action.keyLabels(), " ")) + " "
		if width >= helpColumnWidth {
			keys = fmt.Sprintf("%-*s", helpKeyWidth, keys)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], helpLine{{keys, p.Accent}, {action.help, p.Text}})
	}
	return groups
}

func (h *help) title() string {
	pages := h.pages()
	h.page = min(h.page, len(pages)-1)
	return fmt.Sprintf("Help %d/%d: %s", h.page+1, len(pages), pages[h.page].topic)
}

func (h *help) draw(c display.Canvas) {
	pages := h.pages()
	for i, column := range pages[min(h.page, len(pages)-1)].columns {
		for row, line := range column {
			x := c.Area.Min.X + i*(helpColumnWidth+1)
			for _, s := range line {
				x = c.Text(x, c.Area.Min.Y+row, s.text, s.style)
			}
		}
	}
}

func (h *help) turn(by int) func() {
	return func() {
		pages := len(h.pages())
		h.page = (h.page + by + pages) % pages
	}
}

func (h *help) bindings() []binding {
	return []binding{
		{keys: "space right down tab pgdn enter l j", label: "next page", do: h.turn(1)},
		{keys: "left up backtab pgup h k b", shown: "←", label: "back", do: h.turn(-1)},
		{keys: "r", label: "the rules of Life", do: func() {
			h.page = slices.IndexFunc(h.pages(), func(page helpPage) bool { return page.topic != "keys" })
		}},
		{keys: "? f1", do: func() { h.app.close(h) }},
	}
}

func (h *help) mouse(action tview.MouseAction, _ image.Point) {
	if by, ok := map[tview.MouseAction]int{tview.MouseScrollUp: -1, tview.MouseScrollDown: 1, tview.MouseLeftDown: 1}[action]; ok {
		h.turn(by)()
	}
}
