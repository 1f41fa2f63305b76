package report

import (
	"math/big"
	"strconv"

	"lifeline/engine"
	"lifeline/engine/analysis"
	"lifeline/patterns/setup"
)

// A Run is the summary of `lifeline run`.
type Run struct {
	Rule        string   `json:"rule"`
	Edges       string   `json:"edges"`
	Size        *Size    `json:"size,omitempty"`
	Seed        *uint64  `json:"seed,omitempty"`
	Generation  int64    `json:"generation"`
	Population  *big.Int `json:"population"`
	States      []int64  `json:"states,omitempty"`
	Peak        Sample   `json:"peak"`
	Bounds      Bounds   `json:"bounds"`
	EdgeContact int64    `json:"edge_contact,omitempty"`
	Topology    string   `json:"topology,omitempty"`
	Soup        string   `json:"soup,omitempty"`
	Symmetry    string   `json:"symmetry,omitempty"`
	Sampled     bool     `json:"sampled,omitempty"` // generations were skipped, so Peak is of the others
	Verdict     *Verdict `json:"verdict,omitempty"`
	Census      Census   `json:"census,omitzero"`

	soup           *setup.Soup
	name, universe string
	states         string
}

// A Sample is the population of one generation.
type Sample struct {
	Generation int64    `json:"generation"`
	Population *big.Int `json:"population"`
}

// A Verdict is what a run has become.
type Verdict struct {
	Kind   analysis.Kind `json:"kind"`
	Since  int64         `json:"since"`
	Period int64         `json:"period"`
	Dx     int           `json:"dx"`
	Dy     int           `json:"dy"`
	Growth int64         `json:"growth,omitempty"`
	Ships  int           `json:"ships,omitempty"`
	Source *Tally        `json:"source,omitempty"` // the gun or puffer that adds most; its count is of all that were found

	words string
}

// NewVerdict returns the report of a verdict.
func NewVerdict(v analysis.Verdict) *Verdict {
	verdict := &Verdict{
		Kind: v.Kind, Since: v.Since, Period: v.Period, Dx: v.Dx, Dy: v.Dy,
		Growth: v.Growth, Ships: v.Ships, words: v.String(),
	}
	if v.Sources > 0 {
		verdict.Source = new(NewTally(v.Source, v.Sources))
	}
	return verdict
}

// NewRun sums up a run that began on board and has reached u.
func NewRun(board *setup.Board, u engine.Universe, peak Sample, sampled bool) *Run {
	r := &Run{
		Rule: u.Rule().String(), Edges: u.Topology().Edges.String(), Topology: u.Topology().Suffix(), Size: gridOf(u.Topology()),
		Generation: u.Generation(), Population: u.BigPopulation(), Peak: peak, Sampled: sampled,
		Bounds: boundsOf(u.Bounds()), EdgeContact: u.EdgeContact(),
		name: board.Name, soup: board.Soup, universe: u.Topology().Name(),
	}
	if u.Rule().States() > 2 {
		r.States, r.states = countStates(u.State())
	}
	if board.Soup != nil {
		r.Seed = &board.Soup.Seed
		if symmetry := board.Soup.Symmetry; symmetry != (engine.Symmetry{}) {
			r.Symmetry = symmetry.String()
		}
	}
	if soup := board.Catagolue; soup != nil {
		r.Soup = soup.ID
		r.Symmetry = soup.Symmetry.String()
	}
	return r
}

// Text gives the summary in words.
func (r *Run) Text() string {
	var f fields
	f.add("Pattern", r.name)
	if r.soup != nil {
		f.add("Pattern", r.soup.String())
		f.add("Seed", strconv.FormatUint(r.soup.Seed, 10))
	}
	f.add("Rule", r.Rule)
	f.add("Universe", r.universe)
	f.add("Generation", engine.FormatCount(r.Generation))
	f.add("Population", engine.FormatBigCount(r.Population))
	f.add("States", r.states)
	peak := engine.FormatBigCount(r.Peak.Population) + " in generation " + engine.FormatCount(r.Peak.Generation)
	if r.Sampled {
		peak += ", of those sampled"
	}
	f.add("Peak", peak)
	f.add("Bounds", r.Bounds.String())
	if r.EdgeContact != 0 {
		f.add("Edge contact", "generation "+engine.FormatCount(r.EdgeContact)+"; --edges none runs without edges")
	}
	if r.Verdict != nil {
		f.add("Verdict", r.Verdict.words)
	}
	if r.Census != nil {
		f.WriteString("\n" + r.Census.Text())
	}
	return f.String()
}
