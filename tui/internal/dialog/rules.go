package dialog

import (
	"image"
	"strings"

	"lifeline/engine"
	"lifeline/patterns/library"
)

// Rules searches the well-known rules, and runs the chosen one on a small soup.
// It stays open after choose, which may yet fail.
func Rules(s *Stack, choose func(engine.Rule)) {
	openRules(s, func(_ *browser, rule engine.KnownRule) { choose(rule.Rule) })
}

func openRules(s *Stack, choose func(*browser, engine.KnownRule)) {
	known := engine.KnownRules()
	rows := make([]searchable, len(known))
	for i, rule := range known {
		names := append([]string{rule.Title, rule.Rule.String(), rule.Name}, rule.Aliases...)
		rows[i] = searchable{strings.Join(names, " "), rule.Description}
	}
	var b *browser
	var found []int
	b = newBrowser(s, browserConfig{
		heading: "Rules", prompt: "search by name or behaviour",
		search: func(query string) int {
			found = searchRows(query, rows)
			return len(found)
		},
		row: func(i int) (string, string) { return known[found[i]].Title, known[found[i]].Rule.String() },
		chosen: func(i int) {
			rule := known[found[i]]
			b.show(card{rule.Title, rule.Rule.String(), rule.Description, exampleOf(rule.Rule)})
		},
		rowActions: []rowAction{{Binding{Keys: "enter", Label: "choose"}, func(i int) { choose(b, known[found[i]]) }}},
	})
	b.open()
}

// exampleOf returns a soup on a torus, which a wide rule needs to be larger. A table is
// made for machines and not for soups, so it gets the library's first.
func exampleOf(rule engine.Rule) engine.State {
	if rule.Source() != "" {
		for _, entry := range library.Search("") {
			if entry.Rule == rule.String() {
				return entry.Pattern().State
			}
		}
	}
	grid, soup := image.Pt(72, 48), image.Pt(32, 24)
	if rule.Range() > 1 {
		grid = image.Pt(96, 64)
		soup = grid
	}
	return engine.State{Rule: rule, Topology: engine.Topology{Edges: engine.EdgesWrap, Size: grid}, Cells: engine.Soup(1, soup, 0.5)}
}
