package survey

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lifeline/engine"
	"lifeline/engine/analysis"
)

// A Summary is what one series found, in memory that hardly grows with its length.
type Summary struct {
	*series

	seeds                  Seeds
	soups, counted         uint64
	longest                []Soup // of those with a final verdict, longest first
	undecided, outgrown    group
	found                  group
	lifespans, populations distribution
	objects                totals
	curve                  curve
}

// A group is how many soups are of some kind, and the first few.
type group struct {
	count uint64
	first []Soup
}

func (g *group) add(soup Soup) {
	g.count++
	if g.count <= seedsListed {
		g.first = append(g.first, soup)
	}
}

func newSummary(s *series) *Summary {
	summary := &Summary{series: s, seeds: Seeds{}, lifespans: distribution{}, populations: distribution{}, objects: totals{}}
	if s.Files != (Files{}) {
		summary.curve.generations = make([]moments, s.Generations+1)
	}
	return summary
}

func (s *Summary) add(soup Soup) {
	s.soups++
	s.seeds = s.seeds.with(Range{soup.Seed, soup.Seed})
	if soup.census != nil {
		s.counted++
	}
	for _, tally := range soup.census {
		s.objects.add(tally.Species, tally.Count, soup.Seed)
	}
	s.curve.add(soup.trace)
	soup.census, soup.trace = nil, (trace{})
	if soup.found {
		s.found.add(soup)
	}
	if soup.Verdict == analysis.Outgrew {
		s.outgrown.add(soup)
		return
	}
	s.populations[soup.Population]++
	if !soup.final {
		s.undecided.add(soup)
		return
	}
	s.lifespans[soup.Lifespan]++
	if len(s.longest) < seedsListed || soup.Lifespan > s.longest[seedsListed-1].Lifespan {
		s.longest = append(s.longest[:min(seedsListed-1, len(s.longest))], soup)
		slices.SortStableFunc(s.longest, func(a, b Soup) int { return cmp.Compare(b.Lifespan, a.Lifespan) })
	}
}

func (s *Summary) censusLine() CensusLine {
	return CensusLine{Soups: s.counted, Census: s.objects.census(), Board: &s.board, Seeds: s.seeds, open: s.open}
}

// Text says what was run and how it went, gives the census unless that went out as JSON, and then the seeds worth a look.
func (s *Summary) Text() string {
	if s.soups == 0 {
		return ""
	}
	var text strings.Builder
	fmt.Fprintf(&text, "\nSeeds %v: %v\n", s.seeds, s.board)
	if len(s.populations) > 0 {
		text.WriteString(distributionHeading + s.lifespans.row("Lifespan") + s.populations.row("Final population"))
	}
	if census := s.censusLine(); s.Census && s.JSON {
		text.WriteString(census.rarest())
	} else if s.Census {
		text.WriteString("\n" + census.table() + census.rarest())
	}
	list := func(soups []Soup, heading string, about func(Soup) string) {
		if len(s.Vary.Values) > 1 {
			soups = soups[:min(1, len(soups))]
		}
		for i, soup := range soups {
			if i == 0 {
				fmt.Fprintf(&text, "\n%s:\n", heading)
			}
			fmt.Fprintf(&text, "%9s  %s\n", about(soup), s.open(soup.Seed))
		}
	}
	verdict := func(soup Soup) string { return string(soup.Verdict) }
	list(s.outgrown.first, soups(s.outgrown.count)+" outgrew the memory limit (--max-memory raises it)", verdict)
	undecided := fmt.Sprintf("%s had no final verdict by generation %s (-n raises it)",
		soups(s.undecided.count), engine.FormatCount(s.Generations))
	list(s.undecided.first, undecided, verdict)
	if s.Find == "" {
		lifespan := func(soup Soup) string { return engine.FormatCount(soup.Lifespan) }
		list(s.longest, fmt.Sprintf("Longest-lived of %s, in generations", soups(s.soups)), lifespan)
	} else if s.found.count == 0 {
		fmt.Fprintf(&text, "\nNo soup leaves %q.\n", s.Find)
	}
	list(s.found.first, fmt.Sprintf("%q is left by %s", s.Find, soups(s.found.count)), verdict)
	if reached := int64(len(s.curve.generations)); s.Files != (Files{}) && reached <= s.Generations {
		fmt.Fprintf(&text, "\nThe curve has only %s generations, as a soup then outgrew the memory limit.\n", engine.FormatCount(reached))
	}
	return text.String()
}
