// Package words says what a frame holds, in the same terms all over the screen.
package words

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"lifeline/engine"
	"lifeline/engine/analysis"
	"lifeline/patterns"
	"lifeline/patterns/setup"
	"lifeline/patterns/shell"
	"lifeline/tui/internal/editor"
	"lifeline/tui/internal/paths"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/ticks"
)

// Point writes a cell's coordinates.
func Point(p image.Point) string { return fmt.Sprintf("%d,%d", p.X, p.Y) }

// Grid describes a topology.
func Grid(t engine.Topology) string {
	switch {
	case !t.Bounded():
		return "infinite"
	case t.Edges == engine.EdgesDead && t.Finite():
		return engine.FormatSize(t.Size) + " dead edges"
	}
	return t.Name()
}

// Name returns what to call a board.
func Name(about editor.About) string {
	if about.Name == "" && about.Path != "" {
		return patterns.Printable(paths.Stem(about.Path))
	}
	return patterns.Printable(cmp.Or(about.Name, "untitled"))
}

// SeededName is Name for where two soups must be told apart.
func SeededName(about editor.About) string {
	if about.Soup != nil {
		return fmt.Sprintf("soup %d", about.Soup.Seed)
	}
	return Name(about)
}

// Command returns the command line that makes a soup again.
func Command(soup setup.Soup, rule engine.Rule, grid engine.Topology) string {
	flags := []string{"--seed", fmt.Sprint(soup.Seed), "--density", fmt.Sprint(soup.Density)}
	if soup.Symmetry != (engine.Symmetry{}) {
		flags = append(flags, "--symmetry", soup.Symmetry.String())
	}
	size := engine.FormatSize(soup.Size)
	switch {
	case grid == engine.Topology{} || grid == engine.Topology{Edges: grid.Edges, Size: soup.Size}:
		return shell.Command(append(flags, "--size", size, "--edges", grid.Edges.String(), "--rule", rule.String())...)
	case !grid.Finite():
		flags = append(flags, "--size", size)
	}
	return shell.Command(append(flags, "--rule", rule.String()+grid.Suffix())...)
}

// RunSymbol says whether the board runs.
func RunSymbol(frame *runner.Frame) string {
	if frame.Running {
		return "▶"
	}
	return "‖"
}

// Pace gives the speed, and the measured one too where that is the news.
func Pace(frame *runner.Frame) string {
	switch rate := ticks.Brief(int64(frame.Rate)) + "/s"; {
	case !frame.Running:
		return "paused · " + Speed(frame.Speed)
	case frame.Rate > 0 && frame.Speed == runner.Unlimited:
		return "▶ max " + rate
	case frame.Rate > 0 && frame.Speed > 0 && frame.Rate < 0.7*float64(frame.Speed)-1:
		return "▶ " + rate + " of " + ticks.Brief(int64(frame.Speed))
	}
	return "▶ " + Speed(frame.Speed)
}

// Speed writes a speed.
func Speed(speed int) string {
	switch {
	case speed == runner.Unlimited:
		return "max"
	case speed == runner.Doubling:
		return "doubling"
	case speed < runner.Unlimited:
		return fmt.Sprintf("2^%d/frame", runner.Exponent(speed))
	}
	return ticks.Brief(int64(speed)) + "/s"
}

// Population writes the number of live cells, however large.
func Population(frame *runner.Frame) string {
	if frame.BigPopulation != nil {
		return engine.FormatBigCount(frame.BigPopulation)
	}
	return engine.FormatCount(frame.Population)
}

// FitCount returns a count as it is written, or else in a shorter form that fits in so many columns.
func FitCount(count string, columns int) string {
	digits := strings.ReplaceAll(count, ",", "")
	switch {
	case len(count) <= columns:
		return count
	case len(digits) <= columns || len(digits) < 6:
		return digits
	}
	return fmt.Sprintf("%s.%se%d", digits[:1], digits[1:3], len(digits)-1)
}

// Background says so if empty space is alive under the board's rule, as the board then shows the dead cells.
func Background(frame *runner.Frame) string {
	switch {
	case frame.Rule.Alternates() && frame.Running: // when the words would flicker
		return "background blinks"
	case frame.Rule.Inverted(frame.Generation):
		return "background alive, dead cells shown"
	case frame.Rule.Alternates():
		return "background blinks, dead now"
	}
	return ""
}

// Blank reports whether the board has been empty from the start.
func Blank(frame *runner.Frame) bool {
	return frame.Verdict.Kind == analysis.Extinct && frame.Verdict.Since == frame.First && frame.Bounds.Empty() // of marks too
}

// Verdict says what the run has become. If an edit that is not on show led to
// that, it says so.
func Verdict(frame *runner.Frame) string {
	text := frame.Verdict.String()
	if Blank(frame) {
		text = "an empty board"
	}
	if edit := slices.Max(append([]int64{frame.Generation}, frame.Edits...)); edit > frame.Generation {
		return "from the edit at " + engine.FormatCount(edit) + " on: " + text
	}
	return text
}

// ShouldReportEdge reports whether the user would want to know that a dead edge has
// changed the run. It changes every soup at once.
func ShouldReportEdge(frame *runner.Frame) bool {
	return frame.EdgeContact > 0 && !frame.About.Random()
}

// AtVerdict names the choices, in the order of [runner.AtVerdict].
func AtVerdict() []string { return []string{"continue", "pause", "new soup"} }

// Duration writes a rough length of time.
func Duration(seconds float64) string {
	units := []struct {
		name    string
		seconds float64
	}{{"years", 365 * 86400}, {"days", 86400}, {"h", 3600}, {"min", 60}}
	for _, unit := range units {
		if seconds >= 2*unit.seconds {
			return ticks.Brief(int64(min(seconds/unit.seconds, 1e18))) + " " + unit.name
		}
	}
	return fmt.Sprintf("%d s", int(seconds)+1)
}
