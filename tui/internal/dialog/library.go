package dialog

import (
	"strconv"
	"strings"

	"lifeline/engine"
	"lifeline/patterns"
	"lifeline/patterns/library"
)

// Library searches the built-in patterns.
func Library(s *Stack, open, stamp func(*patterns.Pattern)) {
	var b *browser
	var entries []library.Entry
	b = newBrowser(s, browserConfig{
		heading: "Library", prompt: "search by name, kind or finder",
		search: func(query string) int {
			entries = library.Search(query)
			return len(entries)
		},
		row: func(i int) (string, string) { return entries[i].Name, entries[i].Category },
		chosen: func(i int) {
			b.show(card{entries[i].Title, entryFacts(entries[i]), entries[i].Description, entries[i].Pattern().State})
		},
		rowActions: []rowAction{
			{Binding{Keys: "enter", Label: "open"}, func(i int) { open(entries[i].Pattern()) }},
			{Binding{Keys: "tab", Label: "stamp it on this board"}, func(i int) { stamp(entries[i].Pattern()) }},
		},
	})
	b.open()
}

func entryFacts(entry library.Entry) string {
	facts := []string{entry.Category}
	if entry.Period > 1 {
		facts = append(facts, "period "+strconv.Itoa(entry.Period))
	}
	if entry.Lifespan > 0 {
		facts = append(facts, "lives "+engine.FormatCount(int64(entry.Lifespan)))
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
