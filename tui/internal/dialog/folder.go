package dialog

import (
	"cmp"
	"errors"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gdamore/tcell/v2"

	"lifeline/engine"
	"lifeline/patterns"
	"lifeline/patterns/collection"
	"lifeline/tui/internal/editor"
	"lifeline/tui/internal/folder"
	"lifeline/tui/internal/paths"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/widget"
	"lifeline/tui/internal/words"
)

// FolderActions is the work that browsing a folder needs done.
type FolderActions struct {
	// Scan fills an index, in place of any before it, and calls ready when there is enough to show.
	Scan func(folder string, index *folder.Index, ready func())
	// Preview reads a pattern if it is small, in place of any before it.
	Preview func(path string, then func(*patterns.Pattern, error))
	// Stop ends both.
	Stop func()

	Actions [2]FileAction // of Enter, and of Shift-Tab
}

// A FileAction is something to do with a pattern file. The dialog stays open, for another try.
type FileAction struct {
	Title, Label string
	Do           func(Chosen)
}

// Chosen is a file, and how it was come by.
type Chosen struct {
	Path    string
	Folder  string   // that was on show
	Matches []string // the paths of all files that a search found; nil without one
}

// folderList searches a folder of patterns. Its field takes a path too: each
// folder that is typed is entered.
type folderList struct {
	*browser
	FolderActions

	path     string // absolute
	index    *folder.Index
	scanning bool
	entries  []collection.Entry
	moved    bool // the user has chosen a row since typing
}

const parentName = ".."

// Folder browses a folder or a zip, with a file of it chosen if that is not "".
func Folder(s *Stack, path, chosen string, actions FolderActions) {
	d := &folderList{FolderActions: actions, index: new(folder.Index)}
	d.browser = newBrowser(s, browserConfig{
		prompt: "search, or type a path", row: d.describe, search: d.find, chosen: d.showPreview,
		rowActions: []rowAction{{Binding{}, func(i int) { d.activate(i, actions.Actions[0]) }}},
	})
	d.list.Moved = func() {
		d.moved = true
		d.browser.moved()
	}
	s.open(d, typing)
	d.enter(path, chosen, nil)
}

func (d *folderList) title() string {
	const longest = 44
	place := []rune(paths.Short(d.path))
	if string(place) == "." {
		place = []rune(patterns.Printable(filepath.Base(d.path)))
	}
	if len(place) > longest {
		place = append([]rune("..."), place[len(place)-longest:]...)
	}
	return d.Actions[0].Title + ": " + string(place)
}

func (d *folderList) closed() { d.Stop() }

// enter shows a folder with the entry of that name chosen, and then goes on, unless then is nil.
func (d *folderList) enter(path, chosen string, then func()) {
	d.path = path
	d.index = new(folder.Index)
	d.scanning = true
	d.moved = chosen != ""
	d.query.Replace("")
	d.Scan(path, d.index, func() {
		d.pollScan()
		d.choose(chosen)
		if then != nil {
			then()
		}
	})
	d.refresh(0)
}

// pollScan reports whether the scan has found more.
func (d *folderList) pollScan() bool {
	changed, ended, err := d.index.Update()
	d.scanning = !ended
	if err != nil {
		d.stack.Notice.Fail(err)
	}
	return changed
}

// choose searches again, and chooses the entry of that name, or else the first that is not the way up.
func (d *folderList) choose(name string) {
	var before collection.Entry
	if i := d.list.Chosen(); i >= 0 {
		before = d.entries[i]
	}
	d.find(d.query.Text())
	row := slices.IndexFunc(d.entries, func(e collection.Entry) bool { return e.Name == name })
	if row < 0 {
		row = max(0, slices.IndexFunc(d.entries, func(e collection.Entry) bool { return e.Name != parentName }))
	}
	d.list.Reset(len(d.entries), row)
	if len(d.entries) == 0 || d.entries[row].Name != before.Name {
		d.browser.moved()
	}
	d.showCount()
}

func (d *folderList) find(query string) int {
	d.entries = d.index.Search(query)
	if (query == "" || query == parentName) && d.path != filepath.Dir(d.path) {
		d.entries = slices.Insert(d.entries, 0, collection.Entry{Name: parentName, Folder: true})
	}
	return len(d.entries)
}

func (d *folderList) showCount() {
	text := engine.FormatCountOf(int64(len(d.files())), "pattern")
	if d.query.Text() != "" {
		text += " here and below"
	} else if len(d.files()) == 0 && len(d.entries) > 1 {
		text = "type to search these folders"
	}
	if d.scanning {
		text += ", so far"
	}
	d.gap.SetText(" " + text)
}

func (d *folderList) files() []collection.Entry {
	return slices.DeleteFunc(slices.Clone(d.entries), func(e collection.Entry) bool { return e.Folder })
}

func (d *folderList) update(frame *runner.Frame) time.Duration {
	const poll = 150 * time.Millisecond
	if d.scanning && (d.pollScan() || !d.scanning) {
		var name string
		if i := d.list.Chosen(); i >= 0 && d.moved {
			name = d.entries[i].Name
		}
		d.choose(name)
	}
	due := d.browser.update(frame)
	if d.scanning {
		return cmp.Or(due, poll)
	}
	return due
}

func (d *folderList) describe(i int) (text, detail string) {
	text = patterns.Printable(path.Base(d.entries[i].Name))
	if d.entries[i].Folder {
		text += "/"
	}
	return text, ""
}

func (d *folderList) pathOf(i int) string { return filepath.Join(d.path, d.entries[i].Name) }

func (d *folderList) showPreview(i int) {
	entry := d.entries[i]
	index := d.index
	title := cmp.Or(entry.Title, path.Base(entry.Name))
	if entry.Folder {
		d.show(card{
			title: paths.Short(d.pathOf(i)),
			facts: "Enter goes there, and ← up. Type ./ for the folder that Lifeline was started in, or ~/ for home.",
		})
		return
	}
	where := patterns.Printable(entry.Name) + ", " + engine.FormatMemory(entry.Size)
	d.show(card{title: title, facts: where})
	d.Preview(d.pathOf(i), func(p *patterns.Pattern, err error) {
		if i := d.list.Chosen(); i >= 0 && d.index == index && d.entries[i].Name == entry.Name {
			c := cardOf(title, p, err)
			c.facts = where + "\n" + c.facts
			d.show(c)
		}
	})
}

func cardOf(title string, p *patterns.Pattern, err error) card {
	if _, tooLarge := errors.AsType[*engine.MemoryError](err); tooLarge {
		return card{title: title, facts: "Too large for a preview."}
	} else if err != nil {
		return card{title: title, facts: "It cannot be opened.", text: cmp.Or(errors.Unwrap(err), err).Error()}
	}
	facts := []string{p.Rule.String(), engine.FormatSize(p.Cells.Bounds().Size()), engine.FormatCountOf(editor.Live(p.Rule, p.Cells).Population(), "cell")}
	if p.Topology.Bounded() {
		facts = append(facts, words.Grid(p.Topology))
	}
	if p.Author != "" {
		facts = append(facts, p.Author)
	}
	const longest = 2000
	prose := patterns.Prose(p.Comments)
	text := []rune(strings.Join(strings.Fields(strings.Join(prose[:min(len(prose), longest/20)], " ")), " "))
	c := card{title: cmp.Or(p.Name, title), text: string(text[:min(len(text), longest)]), state: p.State}
	if p.RuleError != nil {
		facts[0] = "Its rule, " + p.RuleText + ", cannot be run"
		c.state = engine.State{}
	}
	c.facts = strings.Join(facts, ", ")
	return c
}

// accept takes a typed path before a row that only resembles it.
func (d *folderList) accept(action FileAction) {
	text := d.query.Text()
	typed, exists := d.resolve(text)
	switch i := d.list.Chosen(); {
	case text == "" && i < 0:
	case text == "", i >= 0 && (d.moved || !exists):
		d.activate(i, action)
	case collection.IsFolder(typed):
		d.enter(typed, "", nil)
	case exists || filepath.Ext(text) != "" || strings.ContainsRune(text, filepath.Separator):
		action.Do(Chosen{Path: typed, Folder: filepath.Dir(typed)})
	}
}

// resolve returns the path that text stands for: in the folder on show if it is there, else in the working directory.
func (d *folderList) resolve(text string) (path string, exists bool) {
	path = paths.Expand(text)
	if here := filepath.Join(d.path, path); !filepath.IsAbs(path) && text != "." &&
		!strings.HasPrefix(filepath.ToSlash(text), "./") {
		if _, err := os.Stat(here); err == nil || collection.IsFolder(here) {
			return here, true
		} else if _, err := os.Stat(path); err != nil {
			return here, false
		}
	}
	path, _ = filepath.Abs(path)
	_, err := os.Stat(path)
	return path, err == nil || collection.IsFolder(path)
}

func (d *folderList) activate(i int, activate FileAction) {
	switch entry := d.entries[i]; {
	case entry.Name == parentName:
		d.leave()
	case entry.Folder:
		d.enter(d.pathOf(i), "", nil)
	default:
		chosen := Chosen{Path: d.pathOf(i), Folder: d.path}
		if d.query.Text() != "" {
			for _, match := range d.files() {
				chosen.Matches = append(chosen.Matches, filepath.Join(d.path, match.Name))
			}
		}
		activate.Do(chosen)
	}
}

func (d *folderList) leave() { d.enter(filepath.Dir(d.path), filepath.Base(d.path), nil) }

func (d *folderList) complete() {
	if i := d.list.Chosen(); i >= 0 && d.entries[i].Folder {
		d.activate(i, d.Actions[0])
	} else if i >= 0 {
		d.query.Replace(patterns.Printable(d.entries[i].Name))
		d.choose(d.entries[i].Name)
	}
}

func (d *folderList) bindings() []Binding {
	bindings := append([]Binding{{
		Keys:  "enter",
		Label: d.Actions[0].Label,
		Do:    func() { d.accept(d.Actions[0]) },
	}}, listBindings(d.list)...)
	if d.query.GetText() == "" {
		bindings = append(bindings, Binding{Keys: "left", Shown: "←", Label: "up", Do: d.leave}, Binding{Keys: "right", Do: d.complete})
	}
	return append(bindings,
		Binding{Keys: "tab", Label: "complete", Do: d.complete},
		Binding{Keys: "backtab", Shown: "shift-tab", Label: d.Actions[1].Label, Do: func() { d.accept(d.Actions[1]) }})
}

// InputHandler edits the query.
func (d *folderList) InputHandler() widget.KeyHandler {
	return func(event *tcell.EventKey, setFocus widget.SetFocus) {
		before := d.query.Text()
		d.query.InputHandler()(event, setFocus)
		if d.query.Text() != before {
			d.queryChanged()
		}
	}
}

// PasteHandler takes a query, or the path of a file that is dropped on the terminal.
func (d *folderList) PasteHandler() widget.PasteHandler {
	return func(text string, setFocus widget.SetFocus) {
		d.query.PasteHandler()(strings.TrimSpace(text), setFocus)
		d.queryChanged()
	}
}

// queryChanged enters the folder that the query starts with, if any, and searches for the rest.
func (d *folderList) queryChanged() {
	dir, rest := filepath.Split(d.query.Text())
	d.moved = false
	if dir != "" && !strings.HasPrefix(dir, "file:") {
		if place, _ := d.resolve(dir); collection.IsFolder(place) {
			d.enter(place, "", func() {
				d.query.Replace(rest)
				d.choose("")
			})
			return
		}
	}
	d.choose("")
}
