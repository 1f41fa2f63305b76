package dialog

import (
	"strings"

	"lifeline/patterns/fuzzy"
)

// searchTexts returns the indexes of the texts that have every word of a query,
// as typed or abbreviated ("bck strt"), the best first.
func searchTexts(query string, texts []string) []int {
	words := strings.Fields(strings.ToLower(query))
	indexes := make([]int, len(texts))
	for i := range indexes {
		indexes[i] = i
	}
	return fuzzy.Search(indexes, func(i int) (total int, ok bool) {
		for _, word := range words {
			rank, ok := matchWord(word, texts[i])
			if !ok {
				return 0, false
			}
			total += rank
		}
		return total, true
	})
}

// The ranks of a word's match. Its place in the text, or the rank of an
// abbreviation, is added to them.
const (
	startsWord       = 0
	insideWord       = 1500
	scatteredLetters = 4000

	bestAbbreviation = -1000 // its rank falls exponentially with a run of letters, and would pass a whole word's
)

// matchWord is a [fuzzy.Matcher] for one word, in lower case.
func matchWord(word, text string) (rank int, ok bool) {
	lower := " " + strings.ToLower(text)
	if at := strings.Index(lower, " "+word); at >= 0 {
		return startsWord + at, true
	}
	if at := strings.Index(lower, word); at >= 0 {
		return insideWord + at, true
	}
	rank, ok = fuzzy.Abbreviation(word, text)
	return scatteredLetters + max(rank, bestAbbreviation), ok
}
