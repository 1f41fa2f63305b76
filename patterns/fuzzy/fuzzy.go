// Package fuzzy finds what a user meant by a few typed letters.
//
// A search gives [Search] its matchers from the strictest to the loosest: the
// query as typed, then as mistyped ([Typos]), then as abbreviated
// ([Abbreviation]). What the query is compared with, and how many typos it may
// have, is the caller's to say. [Nearest] is for "did you mean".
package fuzzy

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	subsequence "github.com/sahilm/fuzzy"
)

// A Matcher says whether an item matches a query, and how well: lower is better.
type Matcher[T any] func(item T) (rank int, ok bool)

// Search returns the items of the first matcher that accepts any, by rank and
// then in their own order. Looser matchers would only bury those under chance matches.
func Search[T any](items []T, matchers ...Matcher[T]) []T {
	type match struct{ index, rank int }
	var matches []match
	for _, matcher := range matchers {
		for i, item := range items {
			if rank, ok := matcher(item); ok {
				matches = append(matches, match{i, rank})
			}
		}
		if len(matches) > 0 {
			break
		}
	}
	slices.SortStableFunc(matches, func(a, b match) int { return cmp.Compare(a.rank, b.rank) })
	var found []T
	for _, m := range matches {
		found = append(found, items[m.index])
	}
	return found
}

// Typos returns the fewest edits that turn typed into one of the known words,
// and whether those are at most allowed. Two letters swapped count as two.
func Typos(typed string, known []string, allowed int) (count int, ok bool) {
	count = allowed + 1
	length := utf8.RuneCountInString(typed)
	for _, word := range known {
		// The lengths alone rule out most words, and the distance takes quadratic time.
		if longer := length - utf8.RuneCountInString(word); max(longer, -longer) <= allowed {
			count = min(count, levenshtein.ComputeDistance(typed, word))
		}
	}
	return count, count <= allowed
}

// Abbreviation reports whether one of the texts has the letters, which are in
// lower case, in their order. The rank is lowest where they start words.
func Abbreviation(letters string, texts ...string) (rank int, ok bool) {
	// This is far quicker than scoring, and most texts fail it.
	if !slices.ContainsFunc(texts, func(text string) bool { return hasInOrder(strings.ToLower(text), letters) }) {
		return 0, false
	}
	matches := subsequence.Find(letters, slices.Clone(texts)) // the copy keeps texts off the heap
	if len(matches) == 0 {
		return 0, false
	}
	return -matches[0].Score, true
}

func hasInOrder(text, letters string) bool {
	for _, letter := range letters {
		_, rest, found := strings.Cut(text, string(letter))
		if !found {
			return false
		}
		text = rest
	}
	return true
}
