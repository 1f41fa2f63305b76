// Package picture turns a run into files: its populations as CSV or as a
// chart, its board as PNG or SVG, and its course as a strip of frames or an
// animated GIF. The command line and the simulator both export through it.
//
// Where a picture cannot be what was asked for, because it would pass a limit,
// the nearest one is written, and notes in plain words say what differs.
package picture

import (
	"fmt"

	"lifeline/tui/theme"
)

// MaxCellSize is the largest Style.CellSize.
const MaxCellSize = 256

// DefaultFPS is the frame rate of a GIF whose Style names none.
const DefaultFPS = 15

// A Style says how a picture looks. The zero Style is ready to use.
type Style struct {
	Theme    theme.Theme // the zero Theme means theme.Default
	CellSize int         // in pixels a side; 0 chooses one that suits the board
	Grid     bool        // draw lines between the cells
	Axes     bool        // label the coordinates, the generation and the population
	FPS      int         // frames a second in a GIF; 0 means DefaultFPS
	LogScale bool        // give a chart a logarithmic axis of population

	// Blank leaves so many of a strip's last frames empty, to be filled in by hand, but never
	// the first. Such a worksheet has grid lines, and its zero Theme is the light one.
	Blank int

	View       View
	CellColors theme.CellColors
	Past       *Past // what colours by age or trail are read from
}

// Check reports a Style that no picture can have.
func (s Style) Check() error {
	if s.CellSize < 0 || s.CellSize > MaxCellSize {
		return fmt.Errorf("cell size %d is out of range: use 1 to %d pixels", s.CellSize, MaxCellSize)
	}
	if s.FPS < 0 {
		return fmt.Errorf("frame rate %d is out of range: use 1 to %d frames a second", s.FPS, maxFPS)
	}
	return s.View.check()
}

func (s Style) colors() theme.Theme {
	if s.Theme == (theme.Theme{}) {
		return theme.Default()
	}
	return s.Theme
}
