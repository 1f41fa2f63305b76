package analysis

import (
	"fmt"

	"lifeline/engine"
	"lifeline/engine/analysis/internal/objects"
)

// Kind is what a run has become. Its value is the word that JSON uses.
type Kind string

// A run is of the first of these kinds that is true of it.
const (
	Extinct    Kind = "extinct"    // no cell is alive
	Still      Kind = "still"      // the board never changes
	Oscillator Kind = "oscillator" // the whole board repeats in place
	Spaceship  Kind = "spaceship"  // the whole pattern repeats, moved
	Settled    Kind = "settled"    // still lifes, oscillators, and ships that leave for good
	Growing    Kind = "growing"    // the population gains the same every period: observed, not proved
	Unsettled  Kind = "unsettled"  // none of these yet

	// Outgrew is how a [Run] ends that needs more than its memory.
	Outgrew Kind = "outgrew"
)

// Verdict is what is known of a run. Fields that do not apply to its kind are zero.
type Verdict struct {
	Kind Kind

	// Since is the first empty generation, or the first of the cycle. If
	// Settled, it is the first at which the board is its final objects run
	// backwards. If Growing, it is the first from which the growth has held.
	Since int64

	// AtLatest says that the generations before Since were not watched, as a
	// leap skipped them, so that the verdict may have held earlier.
	AtLatest bool

	// Period is the shortest period of the cycle or of the growth. If Settled,
	// it is the shortest time in which every object gets its shape back. It is
	// 0 for oscillators of so many periods that their common one overflows.
	Period int64

	Dx, Dy  int   // how far a Spaceship moves in a period; y grows downward
	Growth  int64 // how many cells a Growing pattern gains in a period
	Ships   int   // how many ships leave a Settled pattern
	Gliders int   // how many of those are gliders

	// Source is the gun or puffer that adds most to a Growing pattern, and
	// Sources is how many were found, which may be none.
	Source  Species
	Sources int
}

// Final reports whether the verdict is proved, so that no later generation can change it.
func (v Verdict) Final() bool {
	return v.Kind != Growing && v.Kind != Unsettled && v.Kind != Outgrew && v.Kind != ""
}

// String gives the verdict in plain words, such as "settled at 1,103; 6 gliders escaping".
func (v Verdict) String() string {
	at, since := "at "+engine.FormatCount(v.Since), "since "+engine.FormatCount(v.Since)
	if v.AtLatest {
		at = "by " + engine.FormatCount(v.Since)
		since = at
	}
	switch v.Kind {
	case Extinct:
		return "died out " + at
	case Still:
		return "still life " + since
	case Oscillator:
		if v.Period == 0 {
			return "oscillator, period over 10^18, " + since
		}
		return fmt.Sprintf("oscillator, period %s, %s", engine.FormatCount(v.Period), since)
	case Spaceship:
		words := "spaceship, " + objects.FormatSpeed(v.Dx, v.Dy, v.Period)
		if v.Since != 0 {
			words += ", " + since
		}
		return words
	case Settled:
		return fmt.Sprintf("settled %s; %s escaping", at, v.escaping())
	case Growing:
		every := engine.FormatCount(v.Period)
		if v.Period == 1 {
			every = "generation"
		}
		gain := engine.FormatCountOf(v.Growth, "cell")
		return fmt.Sprintf("growing by %s every %s so far, since %s%s", gain, every, engine.FormatCount(v.Since), v.sources())
	case Outgrew:
		return "outgrew the memory limit"
	default:
		return "still changing"
	}
}

// sources returns the words that end a growing verdict, with what grows.
func (v Verdict) sources() string {
	if v.Sources == 0 {
		return ""
	}
	words := ": " + v.Source.Name
	if !v.Source.hasCommonName() && v.Source.Speed != "" {
		words += fmt.Sprint(" of period ", v.Source.Period)
	} else if v.Source.Speed != "" {
		words += " (" + v.Source.motion() + ")"
	}
	if v.Sources > 1 {
		words += fmt.Sprintf(" and %d more", v.Sources-1)
	}
	return words
}

// escaping counts the ships of a settled verdict in words.
func (v Verdict) escaping() string {
	gliders, others := int64(v.Gliders), int64(v.Ships-v.Gliders)
	switch {
	case others == 0:
		return engine.FormatCountOf(gliders, "glider")
	case gliders == 0:
		return engine.FormatCountOf(others, "ship")
	default:
		return engine.FormatCountOf(gliders, "glider") + " and " + engine.FormatCountOf(others, "other ship")
	}
}
