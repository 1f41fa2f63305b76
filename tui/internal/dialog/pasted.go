package dialog

import (
	"cmp"
	"fmt"

	"lifeline/patterns"
)

// A PastedPart is one of the patterns in a pasted text, as read for a preview.
type PastedPart struct {
	Pattern *patterns.Pattern
	Err     error // in its place
}

// Pasted offers each pattern of a text that holds several. It stays open after open and stamp, which may yet fail.
func Pasted(s *Stack, parts []PastedPart, open, stamp func(part int)) {
	cards := make([]card, len(parts))
	for i, part := range parts {
		cards[i] = cardOf(fmt.Sprint("Pattern ", i+1), part.Pattern, part.Err)
	}
	var b *browser
	b = newBrowser(s, browserConfig{
		heading: fmt.Sprintf("The paste has %d patterns", len(parts)),
		search:  func(string) int { return len(parts) },
		row: func(i int) (text, detail string) {
			if parts[i].Err == nil {
				detail = parts[i].Pattern.Rule.String()
			}
			return patterns.Printable(cards[i].title), cmp.Or(detail, "?")
		},
		chosen: func(i int) { b.show(cards[i]) },
		rowActions: []rowAction{
			{Binding{Keys: "enter", Label: "open"}, open},
			{Binding{Keys: "tab", Label: "stamp it on this board"}, stamp},
		},
	})
	b.open()
}
