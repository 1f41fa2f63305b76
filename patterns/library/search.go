package library

import (
	"cmp"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"
	"github.com/sahilm/fuzzy"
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
	return firstMatches(query, literal, mistyped, abbreviated)
}

// Suggest returns the names of up to three entries that a user who typed name
// may have meant, likeliest first. The name may be a file's path.
func Suggest(name string) []string {
	stem, _, _ := strings.Cut(filepath.Base(name), ".")
	if len(fold(stem)) < 3 {
		return nil
	}
	var names []string
	entries := firstMatches(stem, named, mistyped, abbreviated)
	for _, entry := range entries[:min(len(entries), maxSuggestions)] {
		names = append(names, entry.Name)
	}
	return names
}

// A matcher says whether an entry matches a query, and how well: lower is better.
type matcher func(query string, entry Entry) (rank int, ok bool)

// firstMatches returns the entries of the first matcher that accepts any, by
// rank. Looser matchers would only bury those under chance matches.
func firstMatches(query string, matchers ...matcher) []Entry {
	for _, match := range matchers {
		ranks := map[string]int{}
		entries := slices.DeleteFunc(All(), func(entry Entry) bool {
			rank, ok := match(query, entry)
			ranks[entry.Name] = rank
			return !ok
		})
		if len(entries) > 0 {
			slices.SortStableFunc(entries, func(a, b Entry) int { return cmp.Compare(ranks[a.Name], ranks[b.Name]) })
			return entries
		}
	}
	return nil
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

func literal(query string, entry Entry) (int, bool) {
	rank, ok := named(query, entry)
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

func named(query string, entry Entry) (int, bool) {
	key, keys := fold(query), entry.keys()
	switch {
	case slices.Contains(keys, key):
		return wholeName, true
	case slices.ContainsFunc(keys, func(k string) bool { return strings.HasPrefix(k, key) }):
		return startOfName, true
	}
	return partOfName, slices.ContainsFunc(keys, func(k string) bool { return strings.Contains(k, key) })
}

// mistyped ranks by edit distance. It allows more slips in a longer name; two
// letters swapped count as two.
func mistyped(query string, entry Entry) (int, bool) {
	key := fold(query)
	allowed := min(len(key)/2, max(2, len(key)/4))
	best := allowed + 1
	for _, k := range entry.keys() {
		if len(key) <= len(k)+allowed { // spares a long query the quadratic cost
			best = min(best, levenshtein.ComputeDistance(key, k))
		}
	}
	return best, best <= allowed && len(key) > 3
}

// abbreviated matches the query's letters in order, preferring starts of words.
func abbreviated(query string, entry Entry) (int, bool) {
	matches := fuzzy.Find(fold(query), append([]string{entry.Name}, entry.Aliases...))
	if len(matches) == 0 {
		return 0, false
	}
	return -matches[0].Score, true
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
