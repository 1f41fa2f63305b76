package folder

import (
	"cmp"
	"strings"
	"unicode"

	"lifeline/patterns/collection"
	"lifeline/patterns/fuzzy"
)

// Search returns what is directly in the folder or, for a query, the best matches
// at any depth. If no name or title has the query's words as typed, they are taken
// for mistyped ("gilder") or abbreviated ("ggg").
func (x *Index) Search(query string) (entries []collection.Entry) {
	query = strings.ToLower(strings.TrimSpace(query))
	matchers := []matcher{literal(query), mistyped(query), abbreviated(query)}
	if query == "" {
		matchers = []matcher{atTopLevel}
	}
	for _, it := range fuzzy.Search(x.items, matchers...) {
		entries = append(entries, it.Entry)
	}
	return entries
}

type matcher = fuzzy.Matcher[*item]

func atTopLevel(it *item) (rank int, ok bool) { return 0, !strings.Contains(it.name, "/") }

func (it *item) contains(word string) bool {
	return strings.Contains(it.name, word) || strings.Contains(it.title, word)
}

// The ranks of a literal match.
const (
	wholeName = iota
	wholeStemOrTitle
	startOfStemOrTitle
	startOfWordInTitle
	partOfStemOrTitle
	scatteredWords
)

// literal matches an item that has each word of the query.
func literal(query string) matcher {
	words := strings.Fields(query)
	return func(it *item) (int, bool) {
		for _, word := range words {
			if !it.contains(word) {
				return 0, false
			}
		}
		switch {
		case it.name == query:
			return wholeName, true
		case it.stem == query || it.title == query:
			return wholeStemOrTitle, true
		case strings.HasPrefix(it.stem, query) || strings.HasPrefix(it.title, query):
			return startOfStemOrTitle, true
		case strings.Contains(it.title, " "+query):
			return startOfWordInTitle, true
		case strings.Contains(it.stem, query) || strings.Contains(it.title, query):
			return partOfStemOrTitle, true
		}
		return scatteredWords, true
	}
}

// mistyped allows two typos in each word of five letters or more that is no
// file's name. Fewer typos rank first, and then shorter titles.
func mistyped(query string) matcher {
	const shortest, allowed = 5, 2
	words := strings.Fields(query)
	isNoLetter := func(r rune) bool { return !unicode.IsLetter(r) }
	return func(it *item) (int, bool) {
		total := 0
		for _, word := range words {
			if it.contains(word) {
				continue
			}
			if len(word) < shortest || strings.Contains(word, ".") {
				return 0, false
			}
			typos, ok := fuzzy.Typos(word, strings.FieldsFunc(it.stem+" "+it.title, isNoLetter), allowed)
			if !ok {
				return 0, false
			}
			total += typos
		}
		return total<<8 + len(cmp.Or(it.title, it.stem)), true
	}
}

func abbreviated(query string) matcher {
	letters := strings.ReplaceAll(query, " ", "")
	return func(it *item) (int, bool) { return fuzzy.Abbreviation(letters, it.stem, it.title) }
}
