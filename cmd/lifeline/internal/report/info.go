package report

import (
	"cmp"
	"math/big"

	"lifeline/engine"
	"lifeline/patterns"
)

// An Info is what `lifeline info` says of a pattern.
type Info struct {
	Name        string          `json:"name"`
	Author      string          `json:"author"`
	Comments    []string        `json:"comments"`
	Format      patterns.Format `json:"format"`
	Rule        string          `json:"rule"`
	Unsupported string          `json:"unsupported,omitempty"` // why the rule cannot be run
	Edges       string          `json:"edges"`
	Topology    string          `json:"topology,omitempty"`
	Grid        *Size           `json:"grid,omitempty"`
	Size        Size            `json:"size"` // of the box of the live cells
	Bounds      Bounds          `json:"bounds"`
	Generation  int64           `json:"generation"`
	Population  *big.Int        `json:"population"`
	States      []int64         `json:"states,omitempty"`

	universe, states string
}

// NewInfo describes a pattern, whether or not its rule can be run.
func NewInfo(p *patterns.Pattern) *Info {
	bounds := boundsOf(p.Cells.Bounds())
	info := &Info{
		Name: p.Name, Author: p.Author, Comments: append([]string{}, p.Comments...),
		Format: cmp.Or(p.Format, patterns.RLE), Rule: p.Rule.String(),
		Edges: p.Topology.Edges.String(), Topology: p.Topology.Suffix(), Grid: gridOf(p.Topology), Size: bounds.Size, Bounds: bounds,
		Generation: p.Generation, Population: p.Cells.BigPopulation(), universe: p.Topology.Name(),
	}
	if p.Rule.States() > 2 {
		live, _ := p.Unmarked()
		info.Population = live.Cells.BigPopulation()
		info.States, info.states = countStates(p.State)
	}
	if p.RuleError != nil {
		info.Rule = patterns.Printable(p.RuleText)
		info.Unsupported = patterns.Printable(p.RuleError.Error())
	}
	return info
}

// Text gives the description in words.
func (i *Info) Text() string {
	var f fields
	f.add("Name", i.Name)
	f.add("Author", i.Author)
	f.add("Format", string(i.Format))
	f.add("Rule", i.Rule)
	f.add("Cannot run", i.Unsupported)
	if i.Grid != nil {
		f.add("Universe", i.universe)
	}
	f.add("Size", i.Size.String())
	f.add("Population", engine.FormatBigCount(i.Population))
	f.add("States", i.states)
	if i.Generation != 0 {
		f.add("Generation", engine.FormatCount(i.Generation))
	}
	label := "Comments"
	for _, comment := range i.Comments {
		f.add(label, comment)
		if comment != "" {
			label = ""
		}
	}
	return f.String()
}
