package survey

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lifeline/cmd/lifeline/internal/report"
	"lifeline/engine"
	"lifeline/engine/analysis"
	"lifeline/patterns/setup"
)

// named is how many seeds the summary names of each kind.
const named = 5

// A Summary is what a survey found, in memory that does not grow with its length.
type Summary struct {
	job       Job
	soupFlags string // open a soup of this survey, given its seed

	soups, undecided uint64
	longest          []Soup // of those with a final verdict, longest first
	firstUndecided   []Soup
	objects          map[analysis.Species]int
}

func newSummary(job Job, board *setup.Board) *Summary {
	flags := fmt.Sprintf("--size %dx%d --edges %v", board.Soup.Size.X, board.Soup.Size.Y, board.Topology.Edges)
	if job.Board.Rule != nil {
		flags += " --rule " + board.Rule.String()
	}
	if job.Board.Density != nil {
		flags += fmt.Sprint(" --density ", board.Soup.Density)
	}
	return &Summary{job: job, soupFlags: flags, objects: map[analysis.Species]int{}}
}

func (s *Summary) add(soup Soup) {
	s.soups++
	for _, tally := range soup.census {
		s.objects[tally.Species] += tally.Count
	}
	soup.census = nil
	if !soup.final {
		if s.undecided++; s.undecided <= named {
			s.firstUndecided = append(s.firstUndecided, soup)
		}
		return
	}
	s.longest = append(s.longest, soup)
	slices.SortStableFunc(s.longest, func(a, b Soup) int { return cmp.Compare(b.Lifespan, a.Lifespan) })
	s.longest = s.longest[:min(named, len(s.longest))]
}

// totals is the census of all the soups that reached a final verdict.
type totals struct {
	Soups         uint64 `json:"soups"`
	report.Census `json:"census"`
}

func (s *Summary) totals() totals {
	var tallies []analysis.Tally
	for species, count := range s.objects {
		tallies = append(tallies, analysis.Tally{Species: species, Count: count})
	}
	slices.SortFunc(tallies, func(a, b analysis.Tally) int {
		return cmp.Or(cmp.Compare(b.Count, a.Count), cmp.Compare(a.Name, b.Name), cmp.Compare(a.Apgcode, b.Apgcode))
	})
	return totals{s.soups - s.undecided, report.NewCensus(tallies)}
}

// Text gives the census, unless that went out as JSON, and then the seeds worth a look.
func (s *Summary) Text() string {
	var text strings.Builder
	if totals := s.totals(); s.job.Census && !s.job.JSON {
		fmt.Fprintf(&text, "\nCensus of %s with a final verdict:\n%s", soups(totals.Soups), totals.Text())
	}
	if s.undecided > 0 {
		fmt.Fprintf(&text, "\n%s had no final verdict by generation %s (-n raises it):\n", soups(s.undecided), engine.FormatCount(s.job.Generations))
		for _, soup := range s.firstUndecided {
			fmt.Fprintf(&text, "%9s  %s\n", soup.Verdict, s.command(soup))
		}
	}
	if len(s.longest) > 0 {
		fmt.Fprintf(&text, "\nLongest-lived of %s, in generations:\n", soups(s.soups))
		for _, soup := range s.longest {
			fmt.Fprintf(&text, "%9s  %s\n", engine.FormatCount(soup.Lifespan), s.command(soup))
		}
	}
	return text.String()
}

func (s *Summary) command(soup Soup) string {
	return fmt.Sprintf("lifeline --seed %d %s", soup.Seed, s.soupFlags)
}

func soups(n uint64) string {
	if n == 1 {
		return "1 soup"
	}
	return engine.FormatCount(int64(n)) + " soups"
}
