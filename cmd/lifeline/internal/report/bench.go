package report

import (
	"fmt"
	"image"
	"strings"

	"lifeline/cmd/lifeline/internal/speed"
	"lifeline/engine"
)

// A Bench is what `lifeline bench` measured.
type Bench struct {
	Rule        string         `json:"rule"`
	Size        Size           `json:"size"`
	Generations int            `json:"generations"`
	Results     []speed.Result `json:"results"`
}

// NewBench returns the report of the speeds under a rule on a grid of this size.
func NewBench(rule engine.Rule, size image.Point, results []speed.Result) *Bench {
	return &Bench{rule.String(), Size{size.X, size.Y}, speed.Generations, results}
}

// Text gives a line to each kernel and thread count.
func (b *Bench) Text() string {
	var text strings.Builder
	under := ""
	if b.Rule != (engine.Rule{}).String() {
		under = " under " + b.Rule
	}
	fmt.Fprintf(&text, "The first %d generations of a %v soup%s, with every population counted:\n\n", b.Generations, b.Size, under)
	text.WriteString("kernel    threads  cell updates a second\n")
	for _, r := range b.Results {
		fmt.Fprintf(&text, "%-9s %7d  %13.2f billion\n", r.Kernel, r.Threads, r.CellUpdatesPerSecond/1e9)
	}
	return text.String()
}
