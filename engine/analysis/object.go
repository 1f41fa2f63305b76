package analysis

import (
	"fmt"
	"image"

	"lifeline/engine"
	"lifeline/engine/analysis/internal/geometry"
	"lifeline/engine/analysis/internal/objects"
)

// Species is what objects of one kind have in common.
type Species struct {
	// Name is the common name, such as "block", or else a description, such as
	// "period 5 oscillator" or "still changing". It is never empty.
	Name string

	// Apgcode is the same in every phase and orientation. It is empty for what
	// is still changing, and for what could not exist on the plane.
	Apgcode string

	Period int // 0 if still changing

	// Only a gun or a puffer has these.
	Growth int64  // the cells that it adds in a period
	Speed  string // such as "c/12 diagonal"; empty for a gun
}

// Detail says how a gun or a puffer grows, as in "period 288, c/12 diagonal,
// adds 32 cells a period". It is empty for anything else.
func (s Species) Detail() string {
	if s.Growth == 0 {
		return ""
	}
	return fmt.Sprintf("%s, adds %s a period", s.motion(), engine.FormatCountOf(s.Growth, "cell"))
}

// hasCommonName reports whether the Name is more than a description.
func (s Species) hasCommonName() bool {
	name, _, _ := objects.CommonName(s.Apgcode)
	return name == s.Name
}

// motion gives the period of a gun or a puffer, and the speed of a puffer.
func (s Species) motion() string {
	if s.Speed == "" {
		return fmt.Sprint("period ", s.Period)
	}
	return fmt.Sprintf("period %d, %s", s.Period, s.Speed)
}

// Changing reports whether the cells were not found to repeat.
func (s Species) Changing() bool { return s.Period == 0 }

// Object is a set of cells that depend on each other over their period.
type Object struct {
	Species
	Dx, Dy     int // how far it moves in a period; y grows downward
	Population int // in the present generation

	// Bounds holds its present cells. It reaches past an edge of the grid if the
	// object lies across that edge: on a torus, past the right or the bottom.
	Bounds image.Rectangle
}

// placedObject returns the promised form of an object, moved by an offset and onto its grid.
func placedObject(o *objects.Object, offset image.Point, topology engine.Topology) Object {
	return Object{
		Species:    Species(o.Species),
		Dx:         o.Shift.X,
		Dy:         o.Shift.Y,
		Population: len(o.Cells),
		Bounds:     geometry.WrapBox(topology, o.Bounds.Add(offset)),
	}
}

// String describes the object in a line, such as "glider (xq4_153): spaceship, c/4 diagonal, period 4, 5 cells".
func (o Object) String() string {
	title := o.Name
	facts := engine.FormatCountOf(int64(o.Population), "cell")
	if o.Apgcode != "" {
		title += " (" + o.Apgcode + ")"
	}
	moves := o.Dx != 0 || o.Dy != 0
	switch named := o.hasCommonName(); {
	case o.Growth != 0:
		facts = o.Detail()
	case named && moves:
		facts = fmt.Sprintf("spaceship, %s, period %d, %s", objects.FormatSpeed(o.Dx, o.Dy, int64(o.Period)), o.Period, facts)
	case moves:
		facts = fmt.Sprintf("period %d, %s", o.Period, facts)
	case named && o.Period > 1:
		facts = fmt.Sprintf("oscillator, period %d, %s", o.Period, facts)
	case named:
		facts = "still life, " + facts
	}
	return title + ": " + facts
}

// Tally is one line of a census.
type Tally struct {
	Species
	Count  int
	Places []image.Rectangle // the Bounds of each, in reading order
}
