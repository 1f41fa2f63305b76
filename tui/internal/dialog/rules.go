package dialog

import (
	"image"
	"strings"

	"lifeline/engine"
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
			grid := engine.Topology{Edges: engine.EdgesWrap, Size: image.Pt(72, 48)}
			b.show(card{rule.Title, rule.Rule.String(), rule.Description, engine.State{
				Rule:     rule.Rule,
				Topology: grid,
				Cells:    engine.Soup(1, image.Pt(32, 24), 0.5),
			}})
		},
		rowActions: []rowAction{{Binding{Keys: "enter", Label: "choose"}, func(i int) { choose(b, known[found[i]]) }}},
	})
	b.open()
}
