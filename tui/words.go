package tui

import (
	"cmp"
	"fmt"
	"image"

	"lifeline/engine"
	"lifeline/patterns"
	"lifeline/tui/internal/editor"
	"lifeline/tui/internal/paths"
)

func grouped(n int64) string { return engine.FormatCount(n) }

func counted(n int64, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return grouped(n) + " " + noun
}

func sizeText(size image.Point) string { return fmt.Sprintf("%dx%d", size.X, size.Y) }

func pointText(p image.Point) string { return fmt.Sprintf("%d,%d", p.X, p.Y) }

func topologyText(t engine.Topology) string {
	switch t.Edges {
	case engine.EdgesDead:
		return sizeText(t.Size) + " dead edges"
	case engine.EdgesWrap:
		return sizeText(t.Size) + " torus"
	}
	return "infinite"
}

// nameOf returns what to call a board.
func nameOf(about editor.About) string {
	if about.Name == "" && about.Path != "" {
		return patterns.Printable(paths.Stem(about.Path))
	}
	return patterns.Printable(cmp.Or(about.Name, "untitled"))
}
