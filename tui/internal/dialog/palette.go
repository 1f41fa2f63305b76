package dialog

// Palette finds any action by a few letters of what it does, and shows its keys.
func Palette(s *Stack, commands []Command) {
	rows := make([]searchable, len(commands))
	for i, c := range commands {
		rows[i] = searchable{c.Text, c.Words + " " + c.Group}
	}
	var b *browser
	var found []int
	b = newBrowser(s, browserConfig{
		heading: "Commands", prompt: "what do you want to do?",
		search: func(query string) int {
			found = searchRows(query, rows)
			return len(found)
		},
		row: func(i int) (string, string) { return commands[found[i]].Text, commands[found[i]].Keys },
		rowActions: []rowAction{{Binding{Keys: "enter", Label: "do it"}, func(i int) {
			s.close(b)
			commands[found[i]].Do()
		}}},
	})
	b.open()
}

// Choose offers a short list, and closes before it calls choose.
func Choose(s *Stack, heading string, options []string, choose func(i int)) {
	Find(s, heading, "", options, choose)
}

// Find is Choose for a long list, with a prompt for a field that searches it.
func Find(s *Stack, heading, prompt string, options []string, choose func(i int)) {
	rows := make([]searchable, len(options))
	for i, option := range options {
		rows[i].text = option
	}
	var b *browser
	var found []int
	b = newBrowser(s, browserConfig{
		heading: heading, prompt: prompt,
		search: func(query string) int {
			found = searchRows(query, rows)
			return len(found)
		},
		row: func(i int) (string, string) { return options[found[i]], "" },
		rowActions: []rowAction{{Binding{Keys: "enter", Label: "choose"}, func(i int) {
			s.close(b)
			choose(found[i])
		}}},
	})
	b.open()
}
