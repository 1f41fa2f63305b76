package folder

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
	"github.com/sahilm/fuzzy"

	"lifeline/patterns/collection"
)

// Search returns what is directly in the folder or, for a query, the best matches
// at any depth. If no name or title has the query's words as typed, they are taken
// for mistyped ("gilder") or abbreviated ("ggg"): sooner, that would bury the true matches.
func (x *Index) Search(query string) (entries []collection.Entry) {
	query = strings.ToLower(strings.TrimSpace(query))
	matchers := []matcher{literal(query), mistyped(query), abbreviated(query)}
	if query == "" {
		matchers = []matcher{func(it *item) (int, bool) { return 0, !strings.Contains(it.name, "/") }}
	}
	type match struct{ place, rank int }
	var matches []match
	for i := 0; i < len(matchers) && len(matches) == 0; i++ {
		for _, place := range x.order {
			if rank, ok := matchers[i](&x.items[place]); ok {
				matches = append(matches, match{place, rank})
			}
		}
	}
	slices.SortStableFunc(matches, func(a, b match) int { return cmp.Compare(a.rank, b.rank) })
	for _, m := range matches {
		entries = append(entries, x.items[m.place].Entry)
	}
	return entries
}

// A matcher says whether an item matches, and how well: lower is better.
type matcher func(*item) (rank int, ok bool)

func literal(query string) matcher {
	words := strings.Fields(query)
	return func(it *item) (int, bool) {
		for _, word := range words {
			if !strings.Contains(it.name, word) && !strings.Contains(it.title, word) {
				return 0, false
			}
		}
		ranks := []bool{
			it.name == query,
			it.stem == query || it.title == query,
			strings.HasPrefix(it.stem, query) || strings.HasPrefix(it.title, query),
			strings.Contains(it.title, " "+query),
			strings.Contains(it.stem, query) || strings.Contains(it.title, query),
			true,
		}
		return slices.Index(ranks, true), true
	}
}

// mistyped allows two slips in a word of five letters or more, as two letters swapped count as two.
func mistyped(query string) matcher {
	const shortest, slips = 5, 2
	words := strings.Fields(query)
	return func(it *item) (rank int, ok bool) {
		for _, word := range words {
			best := slips + 1
			if strings.Contains(it.name, word) || strings.Contains(it.title, word) {
				continue
			} else if len(word) < shortest || strings.Contains(word, ".") {
				return 0, false
			}
			for known := range strings.FieldsFuncSeq(it.stem+" "+it.title, func(r rune) bool { return !unicode.IsLetter(r) }) {
				if max(len(known)-len(word), len(word)-len(known)) <= slips {
					best = min(best, levenshtein.ComputeDistance(word, known))
				}
			}
			if rank += best; best > slips {
				return 0, false
			}
		}
		return rank<<8 + len(cmp.Or(it.title, it.stem)), true
	}
}

func abbreviated(query string) matcher {
	query = strings.ReplaceAll(query, " ", "")
	return func(it *item) (int, bool) {
		if !hasInOrder(it.stem, query) && !hasInOrder(it.title, query) { // which is far quicker to find
			return 0, false
		}
		matches := fuzzy.Find(query, []string{it.stem, it.title})
		if len(matches) == 0 {
			return 0, false
		}
		return -matches[0].Score, true
	}
}

func hasInOrder(text, letters string) bool {
	for _, letter := range letters {
		var found bool
		if _, text, found = strings.Cut(text, string(letter)); !found {
			return false
		}
	}
	return true
}
