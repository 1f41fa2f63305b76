package objects

import (
	"fmt"
	"image"

	"lifeline/engine/analysis/internal/geometry"
)

// Species is what objects of one kind have in common. It converts to
// analysis.Species, which describes the fields.
type Species struct {
	Name    string
	Apgcode string
	Period  int
	Growth  int64
	Speed   string
}

// Object is cells that depend on each other over their period, or a region that is still changing.
type Object struct {
	Species
	Shift  image.Point     // in a period
	Cells  []Cell          // in the present generation, in one piece even across an edge
	Bounds image.Rectangle // of those
}

// A Visitor is given an object, which it must not change, and how far to move it to where it is on the board.
type Visitor func(o *Object, offset image.Point)

// StillChanging describes cells that were not found to repeat.
func StillChanging(cells []Cell) Object {
	return Object{Species: Species{Name: "still changing"}, Cells: cells, Bounds: BoundsOf(cells)}
}

// VisitObjects visits the objects of some bodies.
func (t *Tracer) VisitObjects(bodies []Body, visit Visitor) {
	for _, b := range bodies {
		objects := t.ObjectsOf(b.Orbit)
		for i := range objects {
			visit(&objects[i], b.At)
		}
	}
}

// VisitAll visits every object of the board, and then what is still changing, by region.
func (s *Separation) VisitAll(visit Visitor) {
	const regionShift = 2 // changing cells are one region if their 4x4 squares are within reach
	var changing []Cell
	for _, p := range s.Parts {
		if s.ctx.Err() != nil {
			return
		}
		bodies := []Body{p.Body}
		if !p.Repeats() {
			bodies = s.splitNearMiss(p.Cells)
			if bodies == nil {
				changing = append(changing, p.Cells...)
			}
		}
		s.VisitObjects(bodies, visit)
	}
	if len(changing) > 0 && s.ctx.Err() == nil {
		for _, region := range s.Regions(changing, regionShift) {
			found := StillChanging(s.board.unwrapped(region))
			visit(&found, image.Point{})
		}
	}
}

// DescribeAsOne takes some cells as one object, which repeats within limit generations or is still changing.
func (t *Tracer) DescribeAsOne(work *Effort, cells []Cell, limit int) Object {
	if found, ok := t.trace(work, cells, limit); ok {
		return t.describe(found.Orbit, t.board.unwrapped(cells))
	}
	return StillChanging(cells)
}

// describeBody returns the object that a body with these cells is. The orbit
// remembers the description, unless that depends on the grid.
func (t *Tracer) describeBody(b Body, cells []Cell) Object {
	if b.confined {
		return t.describe(b.Orbit, cells)
	}
	whole := b.whole.Load()
	if whole == nil {
		whole = new(t.describe(b.Orbit, b.Phases[0].Cells))
		if t.ctx.Err() == nil {
			b.whole.Store(whole)
		}
	}
	object := *whole
	object.Cells = cells
	object.Bounds = whole.Bounds.Add(b.At)
	return object
}

// describe names the cells, in one piece even on a torus, of an orbit's first phase.
func (t *Tracer) describe(o *Orbit, cells []Cell) Object {
	if o.confined {
		free := t.findOrbit(Unlimited(t.ctx), t.plane, cells, len(o.Phases))
		if free != nil && t.board.sameOnGrid(o, free) {
			o = free
		}
	}
	object := Object{Shift: o.Shift, Cells: cells, Bounds: BoundsOf(cells)}
	object.Period = len(o.Phases)
	switch {
	case o.Moves():
		object.Name = FormatSpeed(o.Shift.X, o.Shift.Y, o.Period()) + " spaceship"
	case o.Period() > 1:
		object.Name = fmt.Sprintf("period %d oscillator", o.Period())
	default:
		object.Name = "still life"
	}
	switch {
	case !o.confined:
		object.Apgcode = apgcode(t.ctx, t.plane.RuleTable, o)
		if name, home, known := CommonName(object.Apgcode); known && t.sharesName(o, home) {
			object.Name = name
		}
	case geometry.JoinsEdges(t.board.topology):
		object.Name += " round the " + t.board.topology.Kind()
	default:
		object.Name += " against the edge"
	}
	return object
}
