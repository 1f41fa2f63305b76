package dialog

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"lifeline/engine"
	"lifeline/tui/internal/widget"
)

const (
	helpKeyWidth    = 12
	helpColumnWidth = 38
	widestRules     = 86 // a large diagram, and its rule on one line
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
	rule     engine.Rule // of the board

	size  image.Point // that the pages were made for
	pages []helpPage
	page  int
	topic string // of that page, which stays on show when the pages are made again
}

// The topics of the help's pages.
const (
	rulesTopic = "the four rules"
	keysTopic  = "keys"
)

// Help shows the rules of Life and then the keys, on as many pages as they need.
// Over another dialog it opens at the keys, as that dialog's come first among them.
func Help(s *Stack, commands []Command, rule engine.Rule) {
	keyed := slices.DeleteFunc(commands, func(c Command) bool { return c.Keys == "" })
	h := &help{Flex: tview.NewFlex(), stack: s, commands: keyed, rule: rule, topic: rulesTopic}
	if s.Open() {
		h.topic = keysTopic
	}
	s.open(h, 0)
}

func (h *help) fit(room image.Point) image.Point {
	size := atMost(image.Pt(2*helpColumnWidth, 40), room)
	if room.X >= 3*helpColumnWidth {
		size = atMost(image.Pt(3*helpColumnWidth+2, 34), room)
	}
	rulesWidth := min(size.X, widestRules)
	if size != h.size {
		h.size = size
		h.pages = nil
		for _, column := range inOrder(rulesOfLife(h.stack.Palette, image.Pt(rulesWidth, size.Y), h.rule), size.Y) {
			h.pages = append(h.pages, helpPage{rulesTopic, [][]string{column}})
		}
		for columns := range slices.Chunk(flow(h.keyGroups(size.X), size.Y), max(size.X/helpColumnWidth, 1)) {
			h.pages = append(h.pages, helpPage{keysTopic, columns})
		}
		h.turnToTopic(h.topic)
	}
	if h.topic == keysTopic {
		return size
	}
	if rows := len(h.pages[h.page].columns[0]); rows+2 < room.Y { // or a row of the board would show beside it
		return image.Pt(rulesWidth, rows)
	}
	return image.Pt(rulesWidth, size.Y)
}

// inOrder is flow for groups that must keep their order. A last one that just fails to fit goes without its gap.
func inOrder(groups [][]string, height int) (columns [][]string) {
	for i, group := range groups {
		switch last := len(columns) - 1; {
		case last >= 0 && len(columns[last])+len(group) < height:
			columns[last] = slices.Concat(columns[last], []string{""}, group)
		case last >= 0 && len(columns[last])+len(group) == height && i == len(groups)-1:
			columns[last] = slices.Concat(columns[last], group)
		default:
			columns = slices.AppendSeq(columns, slices.Chunk(group, height))
		}
	}
	return columns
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

func (h *help) turnToTopic(topic string) {
	h.turnTo(slices.IndexFunc(h.pages, func(page helpPage) bool { return page.topic == topic }))
}

func (h *help) turnTo(page int) {
	h.page = (page + len(h.pages)) % len(h.pages)
	h.topic = h.pages[h.page].topic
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
	return fmt.Sprintf("Help %d/%d: %s", h.page+1, len(h.pages), h.topic)
}

func (h *help) next() { h.turnTo(h.page + 1) }
func (h *help) back() { h.turnTo(h.page - 1) }

func (h *help) bindings() []Binding {
	next := "next page"
	if h.topic == rulesTopic && h.pages[(h.page+1)%len(h.pages)].topic == keysTopic {
		next = "the keys"
	}
	return []Binding{
		{Keys: "space right down tab pgdn enter l j", Label: next, Do: h.next},
		{Keys: "left up backtab pgup h k b", Shown: "←", Label: "back", Do: h.back},
		{Keys: "r", Label: "the four rules", Do: func() { h.turnToTopic(rulesTopic) }},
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
