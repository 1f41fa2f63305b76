package dialog

import (
	"image"
	"strings"
	"time"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"lifeline/engine"
	"lifeline/patterns"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/widget"
)

// A browserConfig is what a browser lists.
type browserConfig struct {
	heading string
	prompt  string // of the search field; without one there is no field

	search     func(query string) (rows int)
	row        func(i int) (text, detail string)
	chosen     func(i int) // shows the row's card, now or later; nil for a list without cards
	rowActions []rowAction // the first is also what a double click does
}

// A rowAction is a key that acts on the chosen row.
type rowAction struct {
	Binding
	do func(i int)
}

// A card describes a row, over a pattern that runs.
type card struct {
	title, facts, text string
	state              engine.State
}

// A browser is a list to search and, where there is room, a card on the chosen row.
type browser struct {
	*tview.Flex
	browserConfig
	stack *Stack

	left, right *tview.Flex
	query       *widget.Field
	gap         *tview.TextView // below the field
	list        *widget.List
	about       *tview.TextView
	preview     *preview
	cardWidth   int
}

func newBrowser(s *Stack, config browserConfig) *browser {
	p := s.Palette
	b := &browser{
		browserConfig: config, stack: s, query: widget.NewField(p, "", "", config.prompt), gap: widget.NewText(p.Muted),
		list: widget.NewList(p, config.row), about: widget.NewText(p.Text), preview: newPreview(p), left: rows(),
	}
	if config.prompt != "" {
		b.left.AddItem(b.query, 1, 0, true).AddItem(b.gap, 1, 0, false)
	}
	b.left.AddItem(b.list, 0, 1, false)
	b.right = rows().AddItem(b.about, 0, 0, false).AddItem(b.preview, 0, 1, false)
	b.right.SetBorderPadding(0, 0, 2, 0)
	b.Flex = tview.NewFlex().AddItem(b.left, 0, 1, true).AddItem(b.right, 0, 0, false)
	b.list.Moved = b.moved
	b.list.Picked = b.onChosen(config.rowActions[0].do)
	return b
}

func (b *browser) open() {
	var t traits
	if b.prompt != "" {
		t = typing
	}
	b.stack.open(b, t)
	b.refresh(0)
}

// refresh searches again, and chooses a row.
func (b *browser) refresh(row int) {
	found := b.search(b.query.Text())
	b.list.Reset(found, row)
	b.gap.Clear()
	if found == 0 {
		b.gap.SetText("Nothing matches.")
	}
	b.moved()
}

func (b *browser) moved() {
	b.show(card{})
	if b.chosen != nil {
		b.onChosen(b.chosen)()
	}
}

func (b *browser) onChosen(do func(i int)) func() {
	return func() {
		if i := b.list.Chosen(); i >= 0 {
			do(i)
		}
	}
}

func (b *browser) show(c card) {
	p := b.stack.Palette
	lines := []string{widget.Styled(patterns.Printable(c.title), p.Title)}
	for facts := range strings.Lines(c.facts) {
		lines = append(lines, widget.Styled(strings.TrimSpace(patterns.Printable(facts)), p.Muted))
	}
	if c.text != "" {
		lines = append(lines, widget.Plain(patterns.Printable(c.text)))
	}
	b.about.SetText(strings.Join(lines, "\n"))
	b.preview.show(c.state)
}

func (b *browser) title() string { return b.heading }

func (b *browser) fit(room image.Point) image.Point {
	size := atMost(image.Pt(112, 32), room)
	b.cardWidth = 0
	if b.chosen == nil {
		size = atMost(image.Pt(56, 18), room)
	} else if size.X >= 60 {
		b.cardWidth = size.X - min(size.X*9/20, 44)
	}
	resize(b.Flex, b.right, b.cardWidth)
	resize(b.left, b.gap, min(size.Y/4, 1))
	return size
}

func (b *browser) update(*runner.Frame) time.Duration {
	area := widget.Area(b)
	width := max(b.cardWidth-2, 0)
	text := min(linesOf(b.about.GetText(false), width)+1, area.Dy()/2+1)
	resize(b.right, b.about, text)
	b.preview.SetRect(area.Max.X-width, area.Min.Y+text, width, max(area.Dy()-text, 0))
	return b.preview.advance()
}

func (b *browser) bindings() []Binding {
	bindings := listBindings(b.list)
	for _, p := range b.rowActions {
		p.Do = b.onChosen(p.do)
		bindings = append(bindings, p.Binding)
	}
	return bindings
}

// InputHandler edits the query.
func (b *browser) InputHandler() widget.KeyHandler {
	return func(event *tcell.EventKey, setFocus widget.SetFocus) {
		before := b.query.Text()
		b.query.InputHandler()(event, setFocus)
		if b.query.Text() != before {
			b.refresh(0)
		}
	}
}

// PasteHandler adds to the query.
func (b *browser) PasteHandler() widget.PasteHandler {
	return func(text string, setFocus widget.SetFocus) {
		b.query.PasteHandler()(text, setFocus)
		b.refresh(0)
	}
}

// MouseHandler gives the mouse to the list, wherever it points.
func (b *browser) MouseHandler() widget.MouseHandler { return b.list.MouseHandler() }
