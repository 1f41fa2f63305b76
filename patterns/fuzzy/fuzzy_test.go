package fuzzy

import (
	"slices"
	"strings"
	"testing"
)

func TestSearchKeepsToTheStrictestMatcherThatFindsAny(t *testing.T) {
	items := []string{"glider gun", "pulsar", "glider", "slider", "big glider"}
	for query, want := range map[string][]string{
		"glider": {"glider gun", "glider", "big glider"},
		"gilder": {"glider"},
		"flider": {"glider", "slider"},
		"gg":     {"glider gun", "big glider"},
		"zzz":    nil,
	} {
		got := Search(items,
			func(item string) (int, bool) { return strings.Index(item, query), strings.Contains(item, query) },
			func(item string) (int, bool) { return Typos(query, []string{item}, 2) },
			func(item string) (int, bool) { return Abbreviation(query, item) },
		)
		if !slices.Equal(got, want) {
			t.Errorf("%q finds %q, want %q", query, got, want)
		}
	}
}

func TestTyposCountsEditsOfCharacters(t *testing.T) {
	known := []string{"sitting", "koks", "pulsar"}
	for typed, want := range map[string]int{"pulsar": 0, "pulser": 1, "plusar": 2, "kitten": 3, "k’o’k’s": 3} {
		if got, ok := Typos(typed, known, 3); got != want || !ok {
			t.Errorf("%q has %d typos (%v), want %d", typed, got, ok, want)
		}
		if _, ok := Typos(typed, known, want-1); ok {
			t.Errorf("%q passes with fewer than %d typos", typed, want)
		}
	}
}

func TestAnAbbreviationPrefersTheStartsOfWords(t *testing.T) {
	starts, okStarts := Abbreviation("ggg", "other", "Gosper Glider Gun")
	inside, okInside := Abbreviation("ggg", "a begging dog etc")
	if !okStarts || !okInside || starts >= inside {
		t.Errorf("the ranks are %d (%v) and %d (%v)", starts, okStarts, inside, okInside)
	}
	if _, ok := Abbreviation("nug", "gun"); ok {
		t.Error("letters out of order match")
	}
}
