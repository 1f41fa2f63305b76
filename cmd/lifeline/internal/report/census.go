package report

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"lifeline/engine"
	"lifeline/engine/analysis"
	"lifeline/patterns"
)

// A Census counts objects by their kind. It is nil if none was taken.
type Census []Tally

// A Tally is one line of a census.
type Tally struct {
	Name    string `json:"name"`
	Apgcode string `json:"apgcode"`
	Count   int    `json:"count"`
	Period  int    `json:"period"`

	// Only a gun or a puffer has these.
	Growth int64  `json:"growth,omitempty"`
	Speed  string `json:"speed,omitempty"`

	Places []Bounds `json:"places,omitempty"` // on one board
	Seeds  []uint64 `json:"seeds,omitempty"`  // in a survey, the lowest that leave it
}

// NewTally returns the line of so many objects of a species.
func NewTally(s analysis.Species, count int) Tally {
	return Tally{Name: s.Name, Apgcode: s.Apgcode, Count: count, Period: s.Period, Growth: s.Growth, Speed: s.Speed}
}

// Species returns what the line counts.
func (t Tally) Species() analysis.Species {
	return analysis.Species{Name: t.Name, Apgcode: t.Apgcode, Period: t.Period, Growth: t.Growth, Speed: t.Speed}
}

// NewCensus returns the report of a board's census, in the same order.
func NewCensus(tallies []analysis.Tally) Census {
	census := make(Census, len(tallies))
	for i, tally := range tallies {
		census[i] = NewTally(tally.Species, tally.Count)
		for _, place := range tally.Places {
			census[i].Places = append(census[i].Places, boundsOf(place))
		}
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
		counts = max(counts, len(engine.FormatCount(int64(tally.Count))))
		names = max(names, utf8.RuneCountInString(tally.Name))
	}
	var table strings.Builder
	row := func(count, name, apgcode string) {
		table.WriteString(strings.TrimRight(fmt.Sprintf("%*s  %-*s  %s", counts, count, names, name, apgcode), " ") + "\n")
	}
	row("Count", "Object", "Apgcode")
	for _, tally := range c {
		row(engine.FormatCount(int64(tally.Count)), patterns.Printable(tally.Name), patterns.Printable(tally.Apgcode))
		if detail := tally.Species().Detail(); detail != "" {
			row("", "  "+patterns.Printable(detail), "")
		}
	}
	return table.String()
}
