package library

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"lifeline/patterns/fuzzy"
)

const maxSuggestions = 3

// Search returns the entries that match a query, best first; an empty query
// matches all. It looks in the names, then in the category, finder, year, rule
// and description. If the query is nowhere as typed, it is taken for a name that
// is abbreviated ("ggg") or mistyped ("gilder").
func Search(query string) []Entry {
	if fold(query) == "" {
		return All()
	}
	return search(query, literal, mistyped, abbreviated)
}

// Suggest returns the names of up to three entries that a user who typed name
// may have meant, likeliest first. The name may be a file's path.
func Suggest(name string) []string {
	stem, _, _ := strings.Cut(filepath.Base(name), ".")
	if len(fold(stem)) < 3 {
		return nil
	}
	var names []string
	entries := search(stem, inName, mistyped, abbreviated)
	for _, entry := range entries[:min(len(entries), maxSuggestions)] {
		names = append(names, entry.Name)
	}
	return names
}

// A matcher is a [fuzzy.Matcher] that has yet to be given its query.
type matcher func(query string, entry Entry) (rank int, ok bool)

// search returns the entries of the first matcher that accepts any, best first.
func search(query string, matchers ...matcher) []Entry {
	var forQuery []fuzzy.Matcher[Entry]
	for _, match := range matchers {
		forQuery = append(forQuery, func(entry Entry) (int, bool) { return match(query, entry) })
	}
	return fuzzy.Search(All(), forQuery...)
}

// The ranks of a literal match.
const (
	wholeName = iota
	wholeCategory
	startOfName
	partOfName
	inFacts
	inDescription
)

// literal finds the query as typed, in any of what is known of an entry.
func literal(query string, entry Entry) (int, bool) {
	rank, ok := inName(query, entry)
	facts := entry.facts()
	switch {
	case ok && rank == wholeName:
		return wholeName, true
	case strings.TrimSuffix(fold(query), "s") == fold(entry.Category):
		return wholeCategory, true
	case ok:
		return rank, true
	case hasWords(facts, query):
		return inFacts, true
	}
	return inDescription, hasWords(facts+" "+entry.Description, query)
}

// inName finds the query as typed, in an entry's name, title or aliases.
func inName(query string, entry Entry) (int, bool) {
	key := fold(query)
	keys := entry.keys()
	switch {
	case slices.Contains(keys, key):
		return wholeName, true
	case slices.ContainsFunc(keys, func(k string) bool { return strings.HasPrefix(k, key) }):
		return startOfName, true
	}
	return partOfName, slices.ContainsFunc(keys, func(k string) bool { return strings.Contains(k, key) })
}

// mistyped allows more typos in a longer query, and none in one of up to three letters.
func mistyped(query string, entry Entry) (int, bool) {
	key := fold(query)
	if len(key) <= 3 {
		return 0, false
	}
	return fuzzy.Typos(key, entry.keys(), max(2, len(key)/4))
}

func abbreviated(query string, entry Entry) (int, bool) {
	return fuzzy.Abbreviation(fold(query), append([]string{entry.Name}, entry.Aliases...)...)
}

// facts is the text in which "gosper 1970" and "p30 gun" are found.
func (e Entry) facts() string {
	facts := []string{e.Name, e.Title, e.Category, e.Finder, e.Rule}
	if e.Year != 0 {
		facts = append(facts, strconv.Itoa(e.Year))
	}
	if e.Period > 1 {
		period := strconv.Itoa(e.Period)
		facts = append(facts, "p"+period, "period", period)
	}
	return strings.Join(facts, " ")
}

// hasWords reports whether each word of the query starts a word of the text.
// A word that ends in a digit must match whole: p3 is not the start of p30.
func hasWords(text, query string) bool {
	text = " " + strings.Join(words(text), " ") + " "
	wanted := words(query)
	for _, word := range wanted {
		if last := word[len(word)-1]; last >= '0' && last <= '9' {
			word += " "
		}
		if !strings.Contains(text, " "+word) {
			return false
		}
	}
	return len(wanted) > 0
}

func words(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return strings.ContainsRune(" -,.:;", r) })
}
