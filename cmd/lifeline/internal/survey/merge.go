package survey

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"lifeline/cmd/lifeline/internal/report"
	"lifeline/patterns/setup"
)

// A Merger adds up census lines. The zero Merger has none.
type Merger struct {
	Warnings []string

	soups     uint64
	objects   totals
	parts     []part // that describe themselves
	unchecked bool   // some did not
}

// A part is where a census line was found, and what it says that it counts.
type part struct {
	where string
	Board
	seeds Seeds
}

// A record is any line of a survey's JSON.
type record struct {
	Seed   *uint64
	Soups  uint64
	Census report.Census
	Seeds  [][]uint64
	Board
}

// Read adds the census lines of a survey's JSON output.
func (m *Merger) Read(name string, r io.Reader) error {
	// PowerShell redirects as UTF-16.
	decoder := json.NewDecoder(transform.NewReader(r, unicode.BOMOverride(transform.Nop)))
	var censuses, unchecked, uncounted int
	for line := 1; ; line++ {
		var next record
		where := fmt.Sprintf("%s, line %d", name, line)
		err := decoder.Decode(&next)
		switch {
		case errors.Is(err, io.EOF):
			return m.finish(name, censuses, unchecked, uncounted)
		case err != nil:
			return fmt.Errorf("%s: %w", where, explain(err))
		case next.Seed != nil && next.Census == nil:
			uncounted++
			continue
		}
		if err := m.add(where, next); err != nil {
			return fmt.Errorf("%s: %w", where, err)
		}
		censuses++
		uncounted = 0
		if next.Board == (Board{}) {
			unchecked++
		}
	}
}

// explain restates an error of the JSON decoder in a survey's terms.
func explain(err error) error {
	wrongType, isWrongType := errors.AsType[*json.UnmarshalTypeError](err)
	_, isSyntax := errors.AsType[*json.SyntaxError](err)
	switch {
	case isWrongType && wrongType.Field != "":
		return fmt.Errorf("%s cannot be a JSON %s", wrongType.Field, wrongType.Value)
	case isWrongType, isSyntax:
		return errNoSurvey
	case errors.Is(err, io.ErrUnexpectedEOF):
		return errors.New("the line is cut short, so that survey must be run again")
	}
	return err
}

var errNoSurvey = errors.New("this is not what 'lifeline survey --json --census' prints")

// finish judges a file by how many census lines it had, how many of those did
// not describe their board, and how many soups followed the last one.
func (m *Merger) finish(name string, censuses, unchecked, uncounted int) error {
	if censuses == 0 {
		return fmt.Errorf("%s has no census line: run the survey with --json and --census, to its end, under a rule of two states", name)
	}
	if unchecked > 0 {
		m.unchecked = true
		m.Warnings = append(m.Warnings, fmt.Sprintf(
			"%s has a census line that does not describe its survey, so merge cannot check its board, or that no seed is counted twice", name))
	}
	if uncounted > 0 {
		m.Warnings = append(m.Warnings, fmt.Sprintf("%s ends with %s that no census line counts", name, soups(uint64(uncounted))))
	}
	return nil
}

func (m *Merger) add(where string, r record) error {
	if r.Census == nil || r.Board != (Board{}) && r.Seeds == nil {
		return errNoSurvey
	}
	if r.Board != (Board{}) {
		p := part{where: where, Board: r.Board}
		for _, pair := range r.Seeds {
			if len(pair) != 2 || pair[0] > pair[1] {
				return fmt.Errorf("%v is not the first and the last seed of a range", pair)
			}
			p.seeds = append(p.seeds, Range(pair))
		}
		m.parts = append(m.parts, p)
		if p.Board != m.parts[0].Board {
			return fmt.Errorf("the board is different from that of %s: %s", m.parts[0].where, p.difference(m.parts[0].Board))
		}
	}
	if m.objects == nil {
		m.objects = totals{}
	}
	if r.Soups > math.MaxInt64-m.soups {
		return errors.New("there are too many soups to count")
	}
	m.soups += r.Soups
	for _, tally := range r.Census {
		if tally.Count < 1 || tally.Period < 0 || tally.Count > math.MaxInt-m.objects.of(tally.Species()).Count {
			return fmt.Errorf("%q cannot have the count %d and the period %d", tally.Name, tally.Count, tally.Period)
		}
		m.objects.add(tally.Species(), tally.Count, tally.Seeds...)
	}
	return nil
}

// Total returns the sum, which describes itself if all its parts did. It is an error if they share a seed.
func (m *Merger) Total() (CensusLine, error) {
	var listed Seeds
	for _, p := range m.parts {
		listed = append(listed, p.seeds...)
	}
	all, twice := listed.union()
	if len(twice) > 0 {
		var places []string
		for _, p := range m.parts {
			if slices.ContainsFunc(p.seeds, func(r Range) bool { return r[0] <= twice[0][0] && twice[0][0] <= r[1] }) {
				places = append(places, p.where)
			}
		}
		return CensusLine{}, fmt.Errorf("the surveys overlap: seeds %v would be counted twice, first in %s and in %s", twice, places[0], places[len(places)-1])
	}
	total := CensusLine{Soups: m.soups, Census: m.objects.census()}
	for i := range total.Census {
		total.Census[i].Period = cmp.Or(total.Census[i].Period, periodOf(total.Census[i].Apgcode))
	}
	if !m.unchecked && len(m.parts) > 0 {
		total.Board = &m.parts[0].Board
		total.Seeds = append(Seeds{}, all...)
		total.open = m.parts[0].openCommand(setup.Settings{})
	}
	return total, nil
}

// periodOf returns the period that an apgcode states, or 0.
func periodOf(apgcode string) (period int) {
	var kind rune
	if _, err := fmt.Sscanf(apgcode, "x%c%d_", &kind, &period); err != nil || period < 0 {
		return 0
	} else if kind == 's' {
		return 1
	}
	return period
}
