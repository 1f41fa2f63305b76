// Package ink decides the colour of each dot of a board, and turns dots into
// pixels, for the screen and for exported pictures alike.
//
//	universe, or its Trace → dots, an Ink each → Scaling.Paint → paletted pixels
package ink

import (
	"image/color"

	"lifeline/engine"
	"lifeline/tui/theme"
)

// An Ink is what a dot shows, and its colour's place in a palette. The engine
// renders the first three.
type Ink = engine.Dot

// The inks of a board.
const (
	Blank    = engine.Dead
	Survivor = engine.Survivor
	Newborn  = engine.Newborn
	Grid     = Newborn + 1
	Ramp     = Grid + 1 // the first of Steps inks whose meaning is the Scheme's
	Count    = Ramp + Steps

	Steps = 6
)

// A Scheme says what the inks of some dots stand for. It is one of the fixed
// schemes, or has looks of its own: see [NewScheme] and [Scheme.For]. Schemes can be compared.
type Scheme struct {
	fixed int
	table *lookTable
}

// The fixed schemes, which have only the inks below Count.
var (
	Births    = Scheme{}         // no ramp
	Plain     = Scheme{fixed: 1} // no ramp, and no Newborn
	Densities = Scheme{fixed: 2} // the ramp rises from the fewest cells to Survivor
	Ages      = Scheme{fixed: 3} // from Newborn, through the ramp, to Survivor
	Trails    = Scheme{fixed: 4} // the ramp is dead cells, from the most recent
)

// Alive reports whether an ink shows live cells.
func (s Scheme) Alive(ink Ink) bool {
	if ink >= FirstLook {
		return !s.Look(ink).Dead
	}
	return ink == Survivor || ink == Newborn || s != Trails && ink >= Ramp && ink < Count
}

// Colors returns the colour of each ink below Count.
func (s Scheme) Colors(t theme.Theme) [Count]color.RGBA {
	colors := [Count]color.RGBA{Blank: t.Background, Survivor: t.Survivor, Newborn: t.Newborn, Grid: t.Grid}
	ramp := colors[Ramp:]
	switch s {
	case Ages:
		copy(ramp, []color.RGBA{
			Blend(t.Newborn, t.Cursor, 0.55), t.Cursor, Blend(t.Cursor, t.Dying, 0.5), t.Dying,
			Blend(t.Dying, t.Ghost, 0.8), Blend(t.Ghost, t.Accent, 0.65),
		})
	case Trails:
		for i, part := range [Steps]float64{0.66, 0.53, 0.42, 0.32, 0.23, 0.13} {
			ramp[i] = Blend(t.Background, t.Chart, part)
		}
	default:
		const faintest = 0.3 // enough to find a lone glider by
		for i := range ramp {
			ramp[i] = Blend(t.Background, t.Survivor, faintest+(1-faintest)*float64(i)/Steps)
		}
	}
	return colors
}

// Blend returns the colour that lies the given part of the way from a to b.
func Blend(a, b color.RGBA, part float64) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8(float64(a)*(1-part) + float64(b)*part + 0.5) }
	return color.RGBA{R: mix(a.R, b.R), G: mix(a.G, b.G), B: mix(a.B, b.B), A: 0xff}
}

// A Swatch is an ink in a legend, between two labels that may be empty.
type Swatch struct {
	Before string
	Ink    Ink
	After  string
}

// Legend explains a scheme. It still reads without the labels between its first and last swatches.
func (s Scheme) Legend() []Swatch {
	if s.table != nil {
		return s.table.legend()
	}
	switch s {
	case Births:
		return []Swatch{{"", Newborn, "just born"}}
	case Densities:
		return []Swatch{{"sparse", Ramp, ""}, {"", Ramp + 2, ""}, {"", Ramp + 4, ""}, {"", Survivor, "dense"}}
	case Ages:
		return []Swatch{
			{"age", Newborn, "0"},
			{"", Ramp, "1"},
			{"", Ramp + 1, "2"},
			{"", Ramp + 2, "4"},
			{"", Ramp + 3, "8"},
			{"", Ramp + 4, "16"},
			{"", Ramp + 5, "32"},
			{"", Survivor, "64+"},
		}
	case Trails:
		return []Swatch{
			{"", Survivor, "alive"},
			{"died", Ramp, "0"},
			{"", Ramp + 1, "2"},
			{"", Ramp + 2, "4"},
			{"", Ramp + 3, "8"},
			{"", Ramp + 4, "16"},
			{"", Ramp + 5, "32+ ago"},
		}
	default:
		return nil
	}
}
