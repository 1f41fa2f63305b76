// Package pins keeps earlier runs with their population curves, to compare the present one with.
package pins

import (
	"fmt"
	"slices"
	"strings"

	"lifeline/engine"
	"lifeline/tui/export"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/words"
	"lifeline/tui/picture"
)

// Most is how many curves can be pinned, which leaves room for the present run's.
const Most = picture.MaxCurves - 1

// facts are what may tell one run from another: its name first.
type facts [5]string

func factsOf(frame *runner.Frame) facts {
	f := facts{words.SeededName(frame.About), 2: frame.Rule.String(), 3: words.Grid(frame.Topology)}
	if soup := frame.About.Soup; soup != nil {
		f[1] = fmt.Sprintf("%.4g%%", 100*soup.Density)
		if !frame.Topology.Finite() {
			f[3] = engine.FormatSize(soup.Size) + " " + f[3]
		}
	}
	if len(frame.Edits) > 0 {
		f[4] = "edited at " + engine.FormatCount(slices.Max(frame.Edits))
	}
	return f
}

// Pins are runs, oldest first. The zero Pins has none.
type Pins struct {
	runs  []*runner.Pin
	facts []facts
}

// The pins get at most one part in this many of the memory budget, unless the newest needs more.
const memoryShare = 4

// RunOf returns a session's run, as it stays while the session goes on.
func RunOf(s *runner.Session, from int64) export.Run {
	return export.Run{Recording: s.Timeline().Recording(max(from, s.Timeline().First())), Series: s.Timeline().Series().Clone()}
}

// Add pins the run that a frame shows, and reports whether the oldest had to make room.
// A curve that was pinned earlier in the same run is replaced.
func (p *Pins) Add(frame *runner.Frame, run export.Run) (dropped bool) {
	f := factsOf(frame)
	for i, old := range slices.Backward(p.runs) {
		if p.facts[i] == f &&
			old.Series.Summary(old.Series.First(), old.Series.Last()) == run.Series.Summary(run.Series.First(), old.Series.Last()) {
			p.Remove(i)
		}
	}
	p.runs = append(p.runs, &runner.Pin{Recording: run.Recording, Series: run.Series})
	p.facts = append(p.facts, f)
	for len(p.runs) > Most || len(p.runs) > 1 && p.Memory(frame) > frame.MaxMemory/memoryShare {
		p.Remove(0)
		dropped = true
	}
	return dropped
}

// Newest returns the run that was pinned last, or nil.
func (p *Pins) Newest() *runner.Pin {
	if len(p.runs) == 0 {
		return nil
	}
	return p.runs[len(p.runs)-1]
}

// Memory returns the bytes that the pins hold, but for first states that they share with a frame's run or each other.
func (p *Pins) Memory(frame *runner.Frame) (memory int64) {
	counted := []*engine.Cells{frame.Origin}
	for _, run := range p.runs {
		memory += run.Series.Memory() + run.Recording.EditMemory()
		if origin := run.Recording.Origin().Cells; !slices.Contains(counted, origin) {
			counted = append(counted, origin)
			memory += origin.Memory()
		}
	}
	return memory
}

// Remove unpins a curve.
func (p *Pins) Remove(i int) {
	p.runs = slices.Delete(p.runs, i, i+1)
	p.facts = slices.Delete(p.facts, i, i+1)
}

// Len returns how many curves are pinned.
func (p *Pins) Len() int { return len(p.runs) }

// Span returns the generations that the pinned runs and a frame's cover between them.
func (p *Pins) Span(frame *runner.Frame) (first, last int64) {
	first, last = frame.First, frame.Last
	for _, run := range p.runs {
		first = min(first, run.Series.First())
		last = max(last, run.Series.Last())
	}
	return first, last
}

// Beside returns a label for the run that a frame shows, and the pinned runs
// with theirs. A label gives the name, and whatever else sets the runs apart.
func (p *Pins) Beside(frame *runner.Frame) (label string, pinned []export.Run) {
	all := append([]facts{factsOf(frame)}, p.facts...)
	labelOf := func(f facts) string {
		parts := f[:1:1]
		for i, fact := range f[1:] {
			if fact != "" && slices.ContainsFunc(all, func(other facts) bool { return other[1+i] != fact }) {
				parts = append(parts, fact)
			}
		}
		return strings.Join(parts, ", ")
	}
	for i, pin := range p.runs {
		run := export.Run{Label: labelOf(p.facts[i]), Recording: pin.Recording, Series: pin.Series}
		if slices.Index(all, p.facts[i]) <= i {
			run.Label += fmt.Sprintf(" (pin %d)", i+1)
		}
		pinned = append(pinned, run)
	}
	return labelOf(all[0]), pinned
}
