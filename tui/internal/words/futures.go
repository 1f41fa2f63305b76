package words

import (
	"strings"

	"lifeline/engine"
	"lifeline/engine/history"
	"lifeline/tui/internal/runner"
)

// Differing says how many cells of the two futures differ at the present, or why that is not known.
func Differing(frame *runner.Frame) string {
	switch f := &frame.Futures; {
	case f.Err != nil:
		return "Not compared"
	case f.Behind:
		return "Catching up: " + engine.FormatCount(f.Reached)
	case f.Differing == 0:
		return "No cell differs"
	case f.Differing == 1:
		return "1 cell differs"
	default:
		return engine.FormatCount(f.Differing) + " cells differ"
	}
}

// Parting says in a sentence or two when the two futures part and meet again, as far as that is
// known. Of several such stretches it takes the last that has begun by the present, or the first.
func Parting(frame *runner.Frame) []string {
	f := &frame.Futures
	counts := f.Counts
	crossings := counts.Crossings
	switch {
	case f.Err != nil:
		return []string{strings.ToUpper(f.Err.Error()[:1]) + f.Err.Error()[1:] + "."}
	case !f.Parts:
		return []string{"Change a cell, and run."}
	case !counts.Begun && counts.Err != nil:
		return []string{"Counting the difference " + counts.Err.Error() + "."}
	case !counts.Begun && counts.Pending:
		return []string{"Counting…"}
	case !counts.Begun:
		return []string{"Alike up to " + engine.FormatCount(frame.Last) + "."}
	case len(crossings) == 0:
		return []string{"Alike up to " + engine.FormatCount(counts.Certain) + "."}
	}
	parted := "Parted "
	for len(crossings) > 2 && crossings[2].Generation <= frame.Generation {
		crossings = crossings[2:]
		parted = "Parted anew "
	}
	when := func(c history.Crossing) string {
		if c.Exact && c.Generation <= counts.Certain {
			return "at " + engine.FormatCount(c.Generation) + "."
		}
		return "by " + engine.FormatCount(c.Generation) + "."
	}
	sentences := []string{parted + when(crossings[0])}
	switch {
	case len(crossings) > 1:
		return append(sentences, "Met again "+when(crossings[1]))
	case counts.Certain > crossings[0].Generation:
		return append(sentences, "Still apart at "+engine.FormatCount(counts.Certain)+".")
	}
	return sentences
}
