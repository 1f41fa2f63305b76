// Package library is a built-in catalogue of classic Life patterns, each with
// its story and the facts of how it behaves. It finds them by name and by
// fuzzy search.
//
// To add a pattern, add an [Entry] to the file for its kind. The tests run
// every entry and check the facts that it states.
package library

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"lifeline/patterns"
)

// The categories of an [Entry].
const (
	StillLife  = "still life"
	Oscillator = "oscillator"
	Spaceship  = "spaceship"
	Methuselah = "methuselah" // small, and slow to settle
	Gun        = "gun"
	Puffer     = "puffer"  // travels and leaves a trail, still or flying
	Breeder    = "breeder" // its population grows with the square of time
	Eater      = "eater"
	Reflector  = "reflector"
	Conduit    = "conduit" // still lifes that pass a Herschel on
	Replicator = "replicator"
)

const conway = "B3/S23"

// An Entry describes one pattern. A fact that is unknown or does not apply is zero.
type Entry struct {
	Name        string   // what a user types: lower case, with hyphens
	Aliases     []string // other names that [Lookup] accepts
	Title       string
	Category    string
	Finder      string
	Year        int
	Description string // one sentence
	Rule        string // as "B3/S23"

	Period   int // generations until the pattern, or the working part of a gun or puffer, repeats
	Dx, Dy   int // how far it moves in a Period; y grows downward
	Growth   int // cells gained in every Period, where that number is constant
	Lifespan int // the generation at which a methuselah settles or dies

	cells string // RLE, without a header
}

// catalogue is static data: a pattern costs nothing until it is asked for.
var catalogue = [...][]Entry{stillLifes, oscillators, spaceships, methuselahs, guns, puffers, eaters, conduits, otherRules, moreStates}

// All returns every entry, from still lifes up to the patterns of other rules.
func All() []Entry {
	entries := slices.Concat(catalogue[:]...)
	for i := range entries {
		entries[i].Aliases = slices.Clone(entries[i].Aliases)
	}
	return entries
}

// Lookup finds an entry by its name, an alias or its title. Case, spaces,
// hyphens, underscores and apostrophes make no difference.
func Lookup(name string) (Entry, bool) {
	// Folding every name would be a noticeable part of the program's start.
	if entry, ok := find(func(e *Entry) bool { return e.Name == name }); ok {
		return entry, true
	}
	key := fold(name)
	return find(func(e *Entry) bool { return slices.Contains(e.keys(), key) })
}

func find(matches func(*Entry) bool) (Entry, bool) {
	for _, entries := range catalogue {
		for i := range entries {
			if matches(&entries[i]) {
				entry := entries[i]
				entry.Aliases = slices.Clone(entry.Aliases)
				return entry, true
			}
		}
	}
	return Entry{}, false
}

// Pattern returns a new copy of the entry's pattern, on the infinite plane with
// its top left at 0,0, and with any marks. It panics for an Entry that is not from this package.
func (e Entry) Pattern() *patterns.Pattern {
	text := "x = 0, y = 0, rule = " + e.Rule + "\n" + e.cells
	pattern, err := patterns.Read(context.Background(), strings.NewReader(text), patterns.ReadOptions{Marks: true})
	if err != nil {
		panic(fmt.Sprintf("library: pattern %q: %v", e.Name, err))
	}
	pattern.Name, pattern.Author = e.Title, e.Finder
	pattern.Comments = []string{e.Description}
	if e.Year != 0 {
		pattern.Comments = append(pattern.Comments, fmt.Sprintf("Found in %d.", e.Year))
	}
	return pattern
}

// keys returns the folded names of the entry, its own first.
func (e Entry) keys() []string {
	keys := []string{fold(e.Name), fold(e.Title)}
	for _, alias := range e.Aliases {
		keys = append(keys, fold(alias))
	}
	return keys
}

// fold drops what varies between spellings of one name. It keeps dots and
// slashes, so that the path of a missing file is never taken for a name.
func fold(name string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(" -_'’", r) {
			return -1
		}
		return r
	}, strings.ToLower(name))
}
