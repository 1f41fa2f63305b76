package tui

import (
	"image"
	"strconv"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"lifeline/patterns/library"
	"lifeline/tui/internal/display"
	"lifeline/tui/internal/widget"
)

// libraryBrowser searches the built-in patterns, and runs the chosen one in a preview.
type libraryBrowser struct {
	app     *app
	query   *widget.Field
	entries []library.Entry
	list    widget.List
	preview preview
}

func (a *app) showLibrary() {
	d := &libraryBrowser{app: a, query: widget.NewField("", "search by name, kind or finder")}
	d.search()
	a.open(d)
}

func (*libraryBrowser) title() string                { return "Library" }
func (*libraryBrowser) size(image.Point) image.Point { return browserSize() }

func (d *libraryBrowser) Key(event *tcell.EventKey) {
	before := d.query.Text()
	if d.query.Key(event); d.query.Text() != before {
		d.search()
	}
}

func (d *libraryBrowser) Paste(text string) {
	d.query.Paste(text)
	d.search()
}

func (d *libraryBrowser) search() {
	d.entries = library.Search(d.query.Text())
	d.list.Reset(len(d.entries), 0)
	d.chosen()
}

func (d *libraryBrowser) chosen() {
	if len(d.entries) > 0 {
		d.preview.show(d.entries[d.list.Chosen].Pattern().State)
	}
}

func (d *libraryBrowser) openChosen() {
	if len(d.entries) > 0 {
		d.app.openPattern(d, d.entries[d.list.Chosen].Pattern(), "", false)
	}
}

func (d *libraryBrowser) bindings() []binding {
	return append(listBindings(&d.list, d.chosen),
		binding{keys: "enter", label: "open", do: d.openChosen},
		binding{keys: "tab", label: "stamp it on this board", do: func() {
			if len(d.entries) > 0 {
				d.app.holdPattern(d, d.entries[d.list.Chosen].Pattern(), "")
			}
		}},
	)
}

func (d *libraryBrowser) mouse(action tview.MouseAction, at image.Point) {
	listMouse(&d.list, action, at, d.chosen, d.openChosen)
}

func (d *libraryBrowser) draw(c display.Canvas) {
	a, p := d.app, d.app.palette
	left, right := splitForPreview(c)
	d.query.Draw(a.screen, left, p, true)
	rows := left.Rows(min(2, c.Area.Dy()/4+1), c.Area.Dy())
	if len(d.entries) == 0 {
		rows.Paragraph(0, "Nothing matches.", p.Muted)
		return
	}
	d.list.Draw(rows, p, func(i int) (string, string) { return d.entries[i].Name, d.entries[i].Category })

	entry := d.entries[d.list.Chosen]
	right.Line(0, entry.Title, p.Title)
	row := right.Paragraph(1, entryFacts(entry), p.Muted)
	row = right.Paragraph(row, entry.Description, p.Text)
	d.preview.draw(a, right.Rows(row+1, c.Area.Dy()))
}

func entryFacts(entry library.Entry) string {
	facts := []string{entry.Category}
	if entry.Period > 1 {
		facts = append(facts, "period "+strconv.Itoa(entry.Period))
	}
	if entry.Lifespan > 0 {
		facts = append(facts, "lives "+grouped(int64(entry.Lifespan)))
	}
	if entry.Rule != "B3/S23" {
		facts = append(facts, entry.Rule)
	}
	if entry.Finder != "" {
		facts = append(facts, entry.Finder)
	}
	if entry.Year != 0 {
		facts = append(facts, strconv.Itoa(entry.Year))
	}
	return strings.Join(facts, ", ")
}
