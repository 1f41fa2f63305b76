package ink

import (
	"image/color"

	"lifeline/tui/theme"
)

// FirstLook is the ink of a scheme's first Look, and the others follow it. The
// inks between Count and this are for what the screen or a picture lays over a board.
const (
	FirstLook Ink = 32
	MaxLooks      = 256 - int(FirstLook)
)

// A Look is how one kind of cell is shown.
type Look struct {
	Name  string // for the legend
	Color func(theme.Theme) color.RGBA
	Shape string // two narrow characters, for a screen on which colours cannot tell cells apart
	Dead  bool   // it only marks the board, and gives way to live cells
}

// Solid is the Shape of an ordinary live cell.
const Solid = "██"

// A lookTable is what a scheme of looks refers to. It never changes.
type lookTable struct {
	looks  []Look
	states []Ink // the ink of each state, if the looks are those of a rule
}

// NewScheme returns a scheme with its own colours and legend, for up to
// MaxLooks kinds of cell. Where live cells must share a colour, the earlier look wins.
// What is worked out from a scheme is cached, so make one once and not for each frame.
func NewScheme(looks ...Look) Scheme { return Scheme{table: &lookTable{looks: looks}} }

// Looks returns the looks of the inks from FirstLook on, which must not be changed. The fixed schemes have none.
func (s Scheme) Looks() []Look {
	if s.table == nil {
		return nil
	}
	return s.table.looks
}

// Look returns that of an ink from FirstLook on.
func (s Scheme) Look(ink Ink) *Look { return &s.table.looks[ink-FirstLook] }

// Inks returns how many entries a palette needs for the scheme.
func (s Scheme) Inks() int {
	if s.table == nil {
		return int(Count)
	}
	return int(FirstLook) + len(s.table.looks)
}

// legend names every look or, if they are many, some that are evenly spread.
func (t *lookTable) legend() []Swatch {
	const most = 8
	swatches := make([]Swatch, min(len(t.looks), most))
	for i := range swatches {
		look := i * (len(t.looks) - 1) / max(len(swatches)-1, 1)
		swatches[i] = Swatch{Ink: FirstLook + Ink(look), After: t.looks[look].Name}
	}
	return swatches
}
