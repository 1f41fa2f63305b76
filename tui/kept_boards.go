package tui

import (
	"image"
	"os"
	"slices"

	"github.com/rivo/tview"

	"lifeline/patterns"
	"lifeline/tui/internal/display"
	"lifeline/tui/internal/editor"
	"lifeline/tui/internal/kept"
	"lifeline/tui/internal/widget"
)

const keptTimeLayout = "2 Jan 15:04"

// keptBrowser lists the boards in the state directory.
type keptBrowser struct {
	app     *app
	entries []kept.Entry
	list    widget.List
	pattern *patterns.Pattern // of the chosen entry; nil until it is read
	preview preview
}

func (a *app) showKept() {
	d := &keptBrowser{app: a}
	a.background("Listing", func(*job) (err error) {
		d.entries, err = a.keeper.store.List()
		return err
	}, func() {
		if len(d.entries) == 0 {
			a.say("No board has been kept yet.")
			return
		}
		d.list.Reset(len(d.entries), 0)
		a.open(d)
		d.chosen()
	})
}

func (*keptBrowser) title() string                { return "Kept boards" }
func (*keptBrowser) size(image.Point) image.Point { return browserSize() }

func (d *keptBrowser) chosen() {
	d.pattern = nil
	d.app.readFile(d.entries[d.list.Chosen].Path, func(pattern *patterns.Pattern) {
		d.pattern = pattern
		d.preview.show(pattern.State)
	})
}

func (d *keptBrowser) openChosen() {
	if d.pattern != nil {
		d.app.openPattern(d, d.pattern, "", d.entries[d.list.Chosen].Kind.Unsaved())
	}
}

func (d *keptBrowser) removeChosen() {
	a, i := d.app, d.list.Chosen
	if err := os.Remove(d.entries[i].Path); err != nil {
		a.fail(err)
		return
	}
	if d.entries = slices.Delete(d.entries, i, i+1); len(d.entries) == 0 {
		a.close(d)
		return
	}
	d.list.Reset(len(d.entries), i)
	d.chosen()
}

func (d *keptBrowser) bindings() []binding {
	return append(listBindings(&d.list, d.chosen),
		binding{keys: "enter", label: "open", do: d.openChosen},
		binding{keys: "delete backspace", label: "remove", do: func() {
			d.app.ask("Remove this kept board?", "That cannot be undone.", binding{keys: "y", label: "remove", do: d.removeChosen})
		}},
	)
}

func (d *keptBrowser) mouse(action tview.MouseAction, at image.Point) {
	listMouse(&d.list, action, at, d.chosen, d.openChosen)
}

func (d *keptBrowser) draw(c display.Canvas) {
	p := d.app.palette
	left, right := splitForPreview(c)
	kinds := map[kept.Kind]string{kept.Drawing: "as last edited", kept.Edited: "edited, as left", kept.Pattern: "as left", kept.Soup: "soup, as left"}
	d.list.Draw(left, p, func(i int) (string, string) {
		return d.entries[i].Time.Format(keptTimeLayout), kinds[d.entries[i].Kind]
	})
	if pattern := d.pattern; pattern != nil {
		right.Line(0, nameOf(editor.About{Name: pattern.Name}), p.Title)
		right.Line(1, counted(pattern.Cells.Population(), "cell")+" at generation "+grouped(pattern.Generation), p.Muted)
		d.preview.draw(d.app, right.Rows(3, c.Area.Dy()))
	}
}
