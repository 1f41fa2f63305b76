package report

import (
	"image"
	"strings"

	"lifeline/engine"
	"lifeline/engine/search"
	"lifeline/patterns"
)

// A Question is what reverse or search was asked for.
type Question struct {
	Generations int    `json:"generations,omitempty"`
	Period      int    `json:"period,omitempty"`
	DX          int    `json:"dx,omitempty"`
	DY          int    `json:"dy,omitempty"`
	Symmetry    string `json:"symmetry,omitempty"`
}

// A Search is what `lifeline reverse` or `lifeline search` came to.
type Search struct {
	Result search.Outcome `json:"result"`
	Question
	Rule     string  `json:"rule"`
	Edges    string  `json:"edges"`
	Topology string  `json:"topology,omitempty"`
	Grid     *Size   `json:"grid,omitempty"`
	DeadEnds int64   `json:"dead_ends"`
	Box      *Bounds `json:"box,omitempty"` // within which there is none

	// These describe what was found.
	Population *int64  `json:"population,omitempty"`
	Bounds     *Bounds `json:"bounds,omitempty"`
	RLE        string  `json:"rle,omitempty"`

	answer *patterns.Pattern
}

// NewSearch describes a result. The answer has cells only if it was found.
func NewSearch(asked Question, result search.Result, answer *patterns.Pattern) *Search {
	s := &Search{
		Result: result.Outcome, Question: asked, Rule: answer.Rule.String(),
		Edges: answer.Topology.Edges.String(), Topology: answer.Topology.Suffix(), Grid: gridOf(answer.Topology),
		DeadEnds: result.DeadEnds, answer: answer,
	}
	switch result.Outcome {
	case search.None:
		s.Box = new(boundsOf(result.Box))
	case search.Found:
		s.Population = new(answer.Cells.Population())
		s.Bounds = new(boundsOf(answer.Cells.Bounds()))
		var rle strings.Builder
		if _, err := patterns.Write(&rle, answer, patterns.RLE); err == nil {
			s.RLE = rle.String()
		}
	}
	return s
}

// Text gives the result in words, with a drawing of an answer that fits a terminal.
func (s *Search) Text() string {
	const widest, highest = 80, 40
	var f fields
	f.add("Result", string(s.Result))
	f.add("Rule", s.Rule)
	if s.Grid != nil {
		f.add("Universe", s.answer.Topology.Name())
	}
	if s.Box != nil {
		f.add("Box", s.Box.String())
	}
	if s.Bounds == nil {
		return f.String()
	}
	f.add("Population", engine.FormatCount(*s.Population))
	f.add("Bounds", s.Bounds.String())
	if s.Bounds.Width > widest || s.Bounds.Height > highest {
		f.add("Cells", "too many to draw here; --out saves them")
		return f.String()
	}
	return f.String() + drawing(s.answer.Cells)
}

// drawing returns cells as the rows of a plaintext file, each after a line break.
func drawing(cells *engine.Cells) string {
	var text strings.Builder
	box := cells.Bounds()
	for y := box.Min.Y; y < box.Max.Y; y++ {
		text.WriteByte('\n')
		for x := box.Min.X; x < box.Max.X; x++ {
			mark := byte('.')
			if cells.Alive(image.Pt(x, y)) {
				mark = 'O'
			}
			text.WriteByte(mark)
		}
	}
	return text.String() + "\n"
}
