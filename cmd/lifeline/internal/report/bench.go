package report

import (
	"fmt"
	"image"
	"strings"

	"lifeline/cmd/lifeline/internal/speed"
)

// A Bench is what `lifeline bench` measured.
type Bench struct {
	Size        Size           `json:"size"`
	Generations int            `json:"generations"`
	Results     []speed.Result `json:"results"`
}

// NewBench returns the report of the speeds on a grid of this size.
func NewBench(size image.Point, results []speed.Result) *Bench {
	return &Bench{Size{size.X, size.Y}, speed.Generations, results}
}

// Text gives a line to each kernel and thread count.
func (b *Bench) Text() string {
	var text strings.Builder
	fmt.Fprintf(&text, "The first %d generations of a %v soup, with every population counted:\n\n", b.Generations, b.Size)
	text.WriteString("kernel    threads  cell updates a second\n")
	for _, r := range b.Results {
		fmt.Fprintf(&text, "%-9s %7d  %13.2f billion\n", r.Kernel, r.Threads, r.CellUpdatesPerSecond/1e9)
	}
	return text.String()
}
