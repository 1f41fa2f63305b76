package dialog

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sahilm/fuzzy"
)

// Palette finds any action by a few letters of what it does, and shows its keys.
func Palette(s *Stack, commands []Command) {
	texts := make([]string, len(commands))
	for i, c := range commands {
		texts[i] = c.Text + " " + c.Words + " " + c.Group
	}
	var b *browser
	var found []int
	b = newBrowser(s, shelf{
		heading: "Commands", prompt: "what do you want to do?",
		search: func(query string) int {
			found = find(query, texts)
			return len(found)
		},
		row: func(i int) (string, string) { return commands[found[i]].Text, commands[found[i]].Keys },
		picks: []pick{{Binding{Keys: "enter", Label: "do it"}, func(i int) {
			s.close(b)
			commands[found[i]].Do()
		}}},
	})
	b.open()
}

// Choose offers a short list, and closes before it calls choose.
func Choose(s *Stack, heading string, options []string, choose func(i int)) {
	var b *browser
	b = newBrowser(s, shelf{
		heading: heading,
		search:  func(string) int { return len(options) },
		row:     func(i int) (string, string) { return options[i], "" },
		picks: []pick{{Binding{Keys: "enter", Label: "choose"}, func(i int) {
			s.close(b)
			choose(i)
		}}},
	})
	b.open()
}

// find returns which texts have every word of a query, the best first. A word
// counts for most where a word of the text starts with it, and for least where
// its letters are scattered.
func find(query string, texts []string) []int {
	const whole, inside, most = 3000, 1500, 1000
	scores, misses := make([]int, len(texts)), make([]int, len(texts))
	for word := range strings.FieldsSeq(strings.ToLower(query)) {
		for i := range misses {
			misses[i]++
		}
		for _, match := range fuzzy.FindNoSort(word, texts) {
			misses[match.Index]--
			text := " " + strings.ToLower(match.Str)
			if at := strings.Index(text, " "+word); at >= 0 {
				scores[match.Index] += whole - min(at, most)
			} else if at := strings.Index(text, word); at >= 0 {
				scores[match.Index] += inside - min(at, most)
			} else {
				scores[match.Index] += min(match.Score, most) - most
			}
		}
	}
	var found []int
	for i := range texts {
		if misses[i] == 0 {
			found = append(found, i)
		}
	}
	slices.SortStableFunc(found, func(a, b int) int { return cmp.Compare(scores[b], scores[a]) })
	return found
}
