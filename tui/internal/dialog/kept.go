package dialog

import (
	"cmp"
	"fmt"
	"slices"

	"lifeline/engine"
	"lifeline/patterns"
	"lifeline/tui/internal/editor"
	"lifeline/tui/internal/kept"
)

// KeptActions are what the list of kept boards has done.
type KeptActions struct {
	Read   func(entry kept.Entry, then func(*patterns.Pattern))
	Open   func(kept.Entry, *patterns.Pattern)
	Remove func(kept.Entry) error
}

// keptList has a row for each board, and goes through a drawing's drafts within its row.
type keptList struct {
	*browser
	KeptActions
	boards  []kept.Board
	draft   int               // of the chosen board; 0 is the newest
	pattern *patterns.Pattern // nil until that has been read
}

// Kept lists some kept boards, of which there must be one.
func Kept(s *Stack, boards []kept.Board, actions KeptActions) {
	d := &keptList{KeptActions: actions, boards: boards}
	d.browser = newBrowser(s, browserConfig{
		heading: "Kept boards", search: func(string) int { return len(d.boards) }, row: d.describe,
		chosen: func(i int) { d.read(i, 0) },
		rowActions: []rowAction{
			{Binding{Keys: "enter", Label: "open"}, d.openDraft},
			{Binding{Keys: "left h", Shown: "←/→", Label: "older/newer draft"}, func(i int) { d.read(i, d.draft+1) }},
			{Binding{Keys: "right l"}, func(i int) { d.read(i, d.draft-1) }},
			{Binding{Keys: "delete backspace", Label: "remove"}, func(i int) {
				yes := Binding{Keys: "y", Label: "remove", Do: func() { d.remove(i) }}
				Ask(s, "Remove this kept board?", "That cannot be undone.", yes)
			}},
		},
	})
	d.open()
}

func (d *keptList) name(i int) string {
	return patterns.Printable(cmp.Or(d.boards[i].Name, "untitled"))
}

func (d *keptList) describe(i int) (text, detail string) {
	entries := d.boards[i].Entries
	text = d.name(i)
	switch {
	case len(entries) > 1:
		text += fmt.Sprintf(" (%d drafts)", len(entries))
	case entries[0].Kind == kept.Drawing:
		text += " (drawn)"
	case entries[0].Kind == kept.Edited:
		text += " (run on)"
	}
	return text, entries[0].Time.Format(kept.TimeLayout)
}

func (d *keptList) read(i, draft int) {
	entries := d.boards[i].Entries
	d.draft = min(max(draft, 0), len(entries)-1)
	d.pattern = nil
	entry := entries[d.draft]
	text := map[kept.Kind]string{
		kept.Drawing: "as last edited",
		kept.Edited:  "edited, as left",
		kept.Pattern: "as left",
		kept.Soup:    "soup, as left",
	}[entry.Kind]
	if len(entries) > 1 {
		text += fmt.Sprintf(": draft %d of %d", len(entries)-d.draft, len(entries))
	}
	d.show(card{title: d.name(i)})
	d.Read(entry, func(p *patterns.Pattern) {
		d.pattern = p
		facts := engine.FormatCountOf(editor.Live(p.Rule, p.Cells).Population(), "cell") + " at generation " + engine.FormatCount(p.Generation)
		d.show(card{d.name(i), facts, text + ", " + entry.Time.Format(kept.TimeLayout), p.State})
	})
}

func (d *keptList) openDraft(i int) {
	if d.pattern != nil {
		d.Open(d.boards[i].Entries[d.draft], d.pattern)
	}
}

func (d *keptList) remove(i int) {
	board := &d.boards[i]
	if err := d.Remove(board.Entries[d.draft]); err != nil {
		d.stack.Notice.Fail(err)
		return
	}
	board.Entries = slices.Delete(board.Entries, d.draft, d.draft+1)
	if len(board.Entries) == 0 {
		d.boards = slices.Delete(d.boards, i, i+1)
	}
	d.refresh(i)
	if len(d.boards) == 0 {
		d.stack.close(d.browser)
	}
}
