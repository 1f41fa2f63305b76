package dialog

import (
	"strconv"

	"lifeline/engine"
	"lifeline/tui/internal/display"
	"lifeline/tui/internal/ink"
)

// Pen lists the states of a rule, each as it looks on the board, to choose the one to draw.
func Pen(s *Stack, rule engine.Rule, current uint8, choose func(state uint8)) {
	rows := make([]searchable, rule.States())
	for state := range rows {
		rows[state].text = strconv.Itoa(state) + " " + ink.StateName(rule, uint8(state))
	}
	var b *browser
	var found []int
	b = newBrowser(s, browserConfig{
		heading: "The pen's state", prompt: "a number or a name",
		search: func(query string) int {
			found = searchRows(query, rows)
			return len(found)
		},
		row: func(i int) (string, string) { return rows[found[i]].text, ink.Solid },
		rowActions: []rowAction{{Binding{Keys: "enter", Label: "draw with it"}, func(i int) {
			s.close(b)
			choose(uint8(found[i]))
		}}},
	})
	scheme := ink.Plain.For(rule)
	b.list.StyleDetails(func(i int) (string, display.Style) { return s.Palette.Swatch(scheme, scheme.OfState(uint8(found[i]))) })
	b.open()
	b.refresh(int(current))
}
