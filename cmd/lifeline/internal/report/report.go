// Package report prints results, for people and as JSON. The JSON names here
// are a contract with scripts: add fields, but rename none.
package report

import (
	"encoding/json"
	"fmt"
	"image"
	"io"
	"strings"

	"lifeline/engine"
	"lifeline/patterns"
)

// A Report is a result that can be told in words, or marshalled.
type Report interface {
	Text() string
}

// Print writes a report as text, or as one JSON object on one line.
func Print(w io.Writer, r Report, asJSON bool) error {
	if !asJSON {
		_, err := io.WriteString(w, r.Text())
		return err
	}
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(r)
}

// A Size is the width and height of a grid or a box.
type Size struct {
	Width  int `json:"width"`
	Height int `json:"height"`
}

func sizeOf(p image.Point) Size { return Size{p.X, p.Y} }

func (s Size) String() string { return engine.FormatSize(image.Pt(s.Width, s.Height)) }

// gridOf returns the size of a bounded grid, and nil for the plane.
func gridOf(topology engine.Topology) *Size {
	if !topology.Bounded() {
		return nil
	}
	return new(sizeOf(topology.Size))
}

// Bounds is the box of the live cells, all zero when there are none.
type Bounds struct {
	X int `json:"x"`
	Y int `json:"y"`
	Size
}

func boundsOf(box image.Rectangle) Bounds { return Bounds{box.Min.X, box.Min.Y, sizeOf(box.Size())} }

func (b Bounds) String() string {
	if b == (Bounds{}) {
		return "no live cells"
	}
	return fmt.Sprintf("%v at %d,%d", b.Size, b.X, b.Y)
}

// fields is a list of labelled lines.
type fields struct{ strings.Builder }

// add writes a line unless the value is empty. No value can break out of its line.
func (f *fields) add(label, value string) {
	if value != "" {
		fmt.Fprintf(&f.Builder, "%-12s  %s\n", label, patterns.Printable(value))
	}
}
