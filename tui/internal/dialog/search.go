package dialog

import (
	"slices"
	"strings"
	"unicode"

	"lifeline/patterns/fuzzy"
)

// A searchable is a row that can be searched for.
type searchable struct {
	text  string // that the row shows, and that can be abbreviated
	words string // more that it is found by
}

// searchRows returns the indexes of the rows that answer a query, the best first.
// Those are the rows that have all its words as they were typed; failing that, in another
// form or mistyped; or abbreviated ("bck strt"). A sentence finds those that have the most.
func searchRows(query string, rows []searchable) []int {
	typed := strings.Fields(strings.ToLower(strings.TrimSuffix(query, "?")))
	telling := slices.DeleteFunc(slices.Clone(typed), isFiller)
	if len(telling) == 0 {
		telling = typed
	}
	indexes := make([]int, len(rows))
	for i := range indexes {
		indexes[i] = i
	}
	// having matches the rows that have at least so many of some words.
	having := func(least int, words []string, match wordMatcher) fuzzy.Matcher[int] {
		return func(i int) (total int, ok bool) {
			found := 0
			for _, word := range words {
				if rank, ok := match(word, rows[i]); ok {
					found++
					total += rank
				} else {
					total += missingWord
				}
			}
			return total, found >= least
		}
	}
	return fuzzy.Search(indexes,
		having(len(typed), typed, matchTyped),
		having(len(telling), telling, matchMeant),
		having(len(telling), telling, matchAbbreviated),
		having(1, telling, matchMeant),
	)
}

// isFiller reports whether a word of a question says nothing of what is wanted.
func isFiller(word string) bool {
	const fillers = "a an the i my me it its this that is are of to for with on and do does how what can want make show"
	return slices.Contains(strings.Fields(fillers), word)
}

// A wordMatcher ranks a row for one word, in lower case. Lower is better.
type wordMatcher func(word string, row searchable) (rank int, ok bool)

// The ranks of a word's match. Its place in the row, or the rank of an
// abbreviation, is added to them.
const (
	wholeWord        = 0
	startsWord       = 40 // so that a row's first words still come before another's last
	insideWord       = 1500
	mistypedWord     = 2500
	scatteredLetters = 4000
	missingWord      = 10000

	bestAbbreviation = -1000 // its rank falls exponentially with a run of letters, and would pass a whole word's
)

// lower returns a row's words between single spaces.
func (s searchable) lower() string {
	return " " + strings.Join(strings.Fields(strings.ToLower(s.text+" "+s.words)), " ") + " "
}

func matchTyped(word string, row searchable) (rank int, ok bool) {
	text := row.lower()
	if at := strings.Index(text, " "+word); at >= 0 {
		if unicode.IsLetter(rune(text[at+1+len(word)])) {
			return startsWord + at, true
		}
		return wholeWord + at, true
	}
	at := strings.Index(text, word)
	return insideWord + at, at >= 0
}

// matchMeant also takes a word with an ending ("zooming"), or with a typo.
func matchMeant(word string, row searchable) (rank int, ok bool) {
	const shortestStem, lettersPerTypo = 3, 4
	for _, ending := range []string{"", "s", "es", "ed", "ing"} {
		if stem, cut := strings.CutSuffix(word, ending); cut && (ending == "" || len(stem) >= shortestStem) {
			if rank, ok := matchTyped(stem, row); ok && rank < insideWord {
				return rank, true
			}
		}
	}
	known := strings.FieldsFunc(row.lower(), func(r rune) bool { return !unicode.IsLetter(r) })
	typos, ok := fuzzy.Typos(word, known, min((len(word)-1)/lettersPerTypo, 2))
	return mistypedWord + typos, ok
}

func matchAbbreviated(word string, row searchable) (rank int, ok bool) {
	if rank, ok := matchTyped(word, row); ok {
		return rank, true
	}
	rank, ok = fuzzy.Abbreviation(word, row.text)
	return scatteredLetters + max(rank, bestAbbreviation), ok
}
