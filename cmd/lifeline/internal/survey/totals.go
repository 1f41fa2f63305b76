package survey

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lifeline/cmd/lifeline/internal/report"
	"lifeline/engine"
	"lifeline/engine/analysis"
	"lifeline/patterns"
)

// seedsListed is how many seeds a summary gives for each object or kind of soup.
const seedsListed = 5

// A CensusLine is the census of a survey, and what was surveyed.
type CensusLine struct {
	Soups         uint64 `json:"soups"` // that were counted
	report.Census `json:"census"`
	*Board
	Seeds Seeds `json:"seeds,omitzero"` // that were run

	open openCommand // nil without a Board
}

// totals adds up objects, with the lowest seeds that leave each.
type totals map[analysis.Species]*report.Tally

// of returns the tally of a species. Releases differ in the names that they
// know, and the first gave no periods, so a code with cells stands for itself.
func (t totals) of(species analysis.Species) *report.Tally {
	key := species
	if strings.HasPrefix(key.Apgcode, "x") {
		key = analysis.Species{Apgcode: key.Apgcode}
	} else if key.Growth == 0 {
		key.Period = 0
	}
	tally := t[key]
	if tally == nil {
		tally = new(report.NewTally(species, 0))
		t[key] = tally
	} else if tally.Period == 0 && species.Period != 0 {
		tally.Name, tally.Period = species.Name, species.Period
	}
	return tally
}

func (t totals) add(species analysis.Species, count int, seeds ...uint64) {
	tally := t.of(species)
	tally.Count += count
	for _, seed := range seeds {
		if i, known := slices.BinarySearch(tally.Seeds, seed); !known && i < seedsListed {
			tally.Seeds = slices.Insert(tally.Seeds[:min(len(tally.Seeds), seedsListed-1)], i, seed)
		}
	}
}

// census puts the commonest first.
func (t totals) census() report.Census {
	census := make(report.Census, 0, len(t))
	for _, tally := range t {
		census = append(census, *tally)
	}
	slices.SortFunc(census, func(a, b report.Tally) int {
		return cmp.Or(
			b.Count-a.Count,
			cmp.Compare(a.Name, b.Name),
			cmp.Compare(a.Apgcode, b.Apgcode),
			a.Period-b.Period,
			cmp.Compare(a.Growth, b.Growth),
		)
	})
	return census
}

// Text says what was surveyed, and gives the table and the rarest objects.
func (c CensusLine) Text() string {
	var heading string
	if c.Board != nil {
		heading = fmt.Sprintf("Seeds %v: %v\n\n", c.Seeds, c.Board)
	}
	return heading + c.table() + c.rarest()
}

func (c CensusLine) table() string {
	return fmt.Sprintf("Census of %s:\n%s", soups(c.Soups), c.Census.Text())
}

// rarest gives the commands that open the objects seen least often. Of those
// seen equally often, the highest periods and then the largest are the better finds.
func (c CensusLine) rarest() string {
	rare := slices.DeleteFunc(slices.Clone(c.Census), func(t report.Tally) bool { return len(t.Seeds) == 0 || t.Period == 0 })
	if len(rare) == 0 || c.open == nil {
		return ""
	}
	slices.SortStableFunc(rare, func(a, b report.Tally) int {
		return cmp.Or(a.Count-b.Count, b.Period-a.Period, len(b.Apgcode)-len(a.Apgcode))
	})
	rare = rare[:min(seedsListed, len(rare))]
	width := 0
	for i := range rare {
		rare[i].Name = patterns.Printable(rare[i].Name)
		width = max(width, len(rare[i].Name))
	}
	text := "\nRarest, with a soup that leaves each:\n"
	for _, tally := range rare {
		text += fmt.Sprintf("  %-*s  %s\n", width, tally.Name, c.open(tally.Seeds[0]))
	}
	return text
}

func soups(n uint64) string {
	if n == 1 {
		return "1 soup"
	}
	return engine.FormatCount(int64(n)) + " soups"
}
