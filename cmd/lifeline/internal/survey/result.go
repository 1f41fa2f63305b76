package survey

import (
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"lifeline/engine"
	"lifeline/patterns"
)

// A Result is the summary of each series that was started.
type Result []*Summary

// withSoups leaves out a series that was interrupted before its first soup.
func (r Result) withSoups() Result {
	return slices.DeleteFunc(slices.Clone(r), func(s *Summary) bool { return s.soups == 0 })
}

// Text gives the closing words: those of the one series, or a table that compares
// them all, after any census of each.
func (r Result) Text() string {
	r = r.withSoups()
	if len(r) == 0 {
		return ""
	} else if len(r[0].Vary.Values) <= 1 {
		return r[0].Text()
	}
	var text strings.Builder
	for _, s := range r {
		if details := s.censusText() + s.foundText(1) + s.curveText(); details != "" {
			text.WriteString(s.heading() + details)
		}
	}
	fmt.Fprintf(&text, "\nSeeds %v: %s\n%s", r[0].seeds, r.inCommon(), r.table())
	return text.String() + r.notable(1)
}

// inCommon says what the soups of every value share.
func (r Result) inCommon() string {
	first := r[0]
	if first.Vary.Flag == "rule" && slices.ContainsFunc(r, func(s *Summary) bool { return s.board.Topology != first.board.Topology }) {
		return fmt.Sprintf("soups of density %v, each on its rule's grid", first.board.Density)
	}
	return first.board.without(first.Vary.Flag)
}

// notable names at most so many soups of each series that outgrew the memory or
// did not settle, and so many of the longest-lived of the series that has the longest.
func (r Result) notable(most int) string {
	var outgrown, undecided, longest string
	var outgrownCount, undecidedCount, count uint64
	longestLife := int64(-1)
	for _, s := range r {
		count += s.soups
		outgrownCount += s.outgrown.count
		undecidedCount += s.undecided.count
		outgrown += s.commands(s.outgrown.first, most, verdictOf)
		undecided += s.commands(s.undecided.first, most, verdictOf)
		if s.Find == "" && len(s.longest) > 0 && s.longest[0].Lifespan > longestLife {
			longestLife = s.longest[0].Lifespan
			longest = s.commands(s.longest, most, lifespanOf)
		}
	}
	limit := engine.FormatCount(r[0].Generations)
	return section(soups(outgrownCount)+" outgrew the memory limit (--max-memory raises it)", outgrown) +
		section(soups(undecidedCount)+" had no final verdict by generation "+limit+" (-n raises it)", undecided) +
		section("Longest-lived of "+soups(count)+", in generations", longest)
}

// table has a row for each value.
func (r Result) table() string {
	var text strings.Builder
	columns := tabwriter.NewWriter(&text, 0, 0, 2, ' ', tabwriter.AlignRight)
	row := func(cells ...string) { _, _ = fmt.Fprintln(columns, strings.Join(cells, "\t")+"\t") }
	count := func(n uint64) string { return engine.FormatCount(int64(n)) }
	row(r[0].Vary.Flag, "Soups", "Died out", "Unsettled", "Lifespan", "SD", "Final population", "SD")
	for _, s := range r {
		counts := []string{patterns.Printable(s.value), count(s.soups), count(s.extinct), count(s.unsettled())}
		row(append(counts, s.meansAndSDs(tenths, "-")...)...)
	}
	_ = columns.Flush() // a Builder cannot fail
	return text.String()
}
