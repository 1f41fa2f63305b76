package dialog

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"lifeline/tui/internal/widget"
)

const (
	helpKeyWidth    = 12
	helpColumnWidth = 38
)

// A Command is an action as the help and the palette show it.
type Command struct {
	Group string
	Keys  string // empty if it has none
	Text  string
	Words string // more that the palette finds it by
	Do    func()
}

// A helpPage is columns of styled lines.
type helpPage struct {
	topic   string
	columns [][]string
}

type help struct {
	*tview.Flex
	stack    *Stack
	commands []Command

	size  image.Point // that the pages were made for
	pages []helpPage
	page  int
}

// Help shows the keys and then the rules of Life, on as many pages as they need.
func Help(s *Stack, commands []Command) {
	keyed := slices.DeleteFunc(commands, func(c Command) bool { return c.Keys == "" })
	s.open(&help{Flex: tview.NewFlex(), stack: s, commands: keyed}, 0)
}

func (h *help) fit(room image.Point) image.Point {
	size := atMost(image.Pt(2*helpColumnWidth, 40), room)
	if room.X >= 3*helpColumnWidth {
		size = atMost(image.Pt(3*helpColumnWidth+2, 34), room)
	}
	if size == h.size {
		return size
	}
	h.size = size
	h.pages = nil
	for columns := range slices.Chunk(flow(h.keyGroups(size.X), size.Y), max(size.X/helpColumnWidth, 1)) {
		h.pages = append(h.pages, helpPage{"keys", columns})
	}
	for column := range slices.Chunk(rulesOfLife(h.stack.Palette, size.X), size.Y) {
		h.pages = append(h.pages, helpPage{"the rules", [][]string{column}})
	}
	h.turnTo(min(h.page, len(h.pages)-1))
	return size
}

// flow fills columns with groups of lines, and splits only those that are taller than a column.
func flow(groups [][]string, height int) (columns [][]string) {
	for _, group := range groups {
		if i := slices.IndexFunc(columns, func(column []string) bool { return len(column)+1+len(group) <= height }); i >= 0 {
			columns[i] = slices.Concat(columns[i], []string{""}, group)
		} else {
			columns = slices.AppendSeq(columns, slices.Chunk(group, height))
		}
	}
	return columns
}

func (h *help) keyGroups(width int) (groups [][]string) {
	p := h.stack.Palette
	for i, command := range h.commands {
		if i == 0 || command.Group != h.commands[i-1].Group {
			groups = append(groups, []string{widget.Styled(command.Group, p.Strong)})
		}
		keys := command.Keys + " "
		if width >= helpColumnWidth {
			keys = fmt.Sprintf("%-*s", helpKeyWidth, keys)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], widget.Styled(keys, p.Accent)+command.Text)
	}
	return groups
}

func (h *help) turnTo(page int) {
	h.page = (page + len(h.pages)) % len(h.pages)
	h.Clear()
	for i, column := range h.pages[h.page].columns {
		width := helpColumnWidth + 1
		if i == len(h.pages[h.page].columns)-1 {
			width = 0 // the rest
		}
		h.AddItem(widget.NewText(h.stack.Palette.Text).SetWrap(false).SetText(strings.Join(column, "\n")), width, 1, false)
	}
}

func (h *help) title() string {
	return fmt.Sprintf("Help %d/%d: %s", h.page+1, len(h.pages), h.pages[h.page].topic)
}

func (h *help) next() { h.turnTo(h.page + 1) }
func (h *help) back() { h.turnTo(h.page - 1) }

func (h *help) bindings() []Binding {
	return []Binding{
		{Keys: "space right down tab pgdn enter l j", Label: "next page", Do: h.next},
		{Keys: "left up backtab pgup h k b", Shown: "←", Label: "back", Do: h.back},
		{Keys: "r", Label: "the rules of Life", Do: func() {
			h.turnTo(slices.IndexFunc(h.pages, func(page helpPage) bool { return page.topic != "keys" }))
		}},
		{Keys: "? f1", Do: func() { h.stack.close(h) }},
	}
}

// MouseHandler turns the pages by the wheel or a click.
func (h *help) MouseHandler() widget.MouseHandler {
	return func(action tview.MouseAction, event *tcell.EventMouse, setFocus widget.SetFocus) (bool, tview.Primitive) {
		if action == tview.MouseLeftDown {
			action = tview.MouseScrollDown
		}
		return onWheel(h.back, h.next)(action, event, setFocus)
	}
}
