package report

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"lifeline/engine"
	"lifeline/engine/analysis"
)

// A Census counts objects by their kind. It is nil if none was taken.
type Census []Tally

// A Tally is one line of a census.
type Tally struct {
	Name    string `json:"name"`
	Apgcode string `json:"apgcode"`
	Count   int    `json:"count"`
}

// NewCensus returns the report of a census, in the same order.
func NewCensus(tallies []analysis.Tally) Census {
	census := make(Census, len(tallies))
	for i, tally := range tallies {
		census[i] = Tally{tally.Name, tally.Apgcode, tally.Count}
	}
	return census
}

// Text gives the census as a table.
func (c Census) Text() string {
	if len(c) == 0 {
		return "No objects\n"
	}
	counts, names := len("Count"), len("Object")
	for _, tally := range c {
		counts, names = max(counts, len(engine.FormatCount(int64(tally.Count)))), max(names, utf8.RuneCountInString(tally.Name))
	}
	var table strings.Builder
	row := func(count, name, apgcode string) {
		table.WriteString(strings.TrimRight(fmt.Sprintf("%*s  %-*s  %s", counts, count, names, name, apgcode), " ") + "\n")
	}
	row("Count", "Object", "Apgcode")
	for _, tally := range c {
		row(engine.FormatCount(int64(tally.Count)), tally.Name, tally.Apgcode)
	}
	return table.String()
}
