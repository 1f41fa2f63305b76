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

	seeds                   Seeds
	soups, counted, extinct uint64
	longest                 []Soup // of those with a final verdict, longest first
	undecided, outgrown     group
	found                   group
	lifespans, populations  distribution
	objects                 totals
	curve                   curve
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
	if soup.Verdict == analysis.Extinct {
		s.extinct++
	}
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

// unsettled returns how many soups have no lifespan.
func (s *Summary) unsettled() uint64 { return s.undecided.count + s.outgrown.count }

// Text says what was run and how it went, gives the census, and then the seeds worth a look.
func (s *Summary) Text() string {
	text := s.heading()
	if len(s.populations) > 0 {
		text += distributionHeading + s.lifespans.row("Lifespan") + s.populations.row("Final population")
	}
	return text + s.censusText() + Result{s}.notable(seedsListed) + s.foundText(seedsListed) + s.curveText()
}

func (s *Summary) heading() string { return fmt.Sprintf("\nSeeds %v: %v\n", s.seeds, s.board) }

// censusText leaves out the table if that went out as JSON.
func (s *Summary) censusText() string {
	if !s.Census {
		return ""
	}
	census := s.censusLine()
	if s.JSON {
		return census.rarest()
	}
	return "\n" + census.table() + census.rarest()
}

// foundText names at most so many of the soups that --find has found.
func (s *Summary) foundText(most int) string {
	if s.Find != "" && s.found.count == 0 {
		return fmt.Sprintf("\nNo soup leaves %q.\n", s.Find)
	}
	return section(fmt.Sprintf("%q is left by %s", s.Find, soups(s.found.count)), s.commands(s.found.first, most, verdictOf))
}

func (s *Summary) curveText() string {
	if reached := int64(len(s.curve.generations)); s.Files != (Files{}) && reached <= s.Generations {
		return fmt.Sprintf("\nThe curve has only %s generations, as a soup then outgrew the memory limit.\n", engine.FormatCount(reached))
	}
	return ""
}

// commands gives a line that opens each of the first so many soups.
func (s *Summary) commands(soups []Soup, most int, about func(Soup) string) string {
	var text strings.Builder
	for _, soup := range soups[:min(most, len(soups))] {
		fmt.Fprintf(&text, "%9s  %s\n", about(soup), s.open(soup.Seed))
	}
	return text.String()
}

func verdictOf(soup Soup) string  { return string(soup.Verdict) }
func lifespanOf(soup Soup) string { return engine.FormatCount(soup.Lifespan) }

// section puts a heading above some lines, if there are any.
func section(heading, lines string) string {
	if lines == "" {
		return ""
	}
	return "\n" + heading + ":\n" + lines
}
