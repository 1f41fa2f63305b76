package picture

import (
	"image"
	"math"

	"lifeline/engine"
	"lifeline/tui/internal/ink"
)

// A subject is what a picture has to hold, over all of its frames.
type subject struct {
	area    image.Rectangle // the cells on show before the camera has moved
	camera  camera
	bounded bool // the area is a whole grid
	exact   bool // it gets no margin
	scheme  ink.Scheme

	reach      int   // the largest coordinate on show, which sizes the labels
	generation int64 // the latest
	population int64 // the highest
	cells      int64 // the most that are not in state 0
	shift      int   // the coarsest scale at which a frame was captured

	stripFrames int  // how many lie side by side, or 0 if they are shown one at a time
	titled      bool // the strip has a title
}

// subjectOf chooses what to show. Unless the view says otherwise, that is the
// whole of a grid, and on the plane all that is ever alive.
func subjectOf(topology engine.Topology, view View, frames []frame) subject {
	s := subject{bounded: topology.Bounded() && view == View{}, area: camera{}.window(frames), scheme: frames[0].scheme}
	s.exact = s.bounded || !view.Area.Empty()
	for _, f := range frames {
		s.generation = max(s.generation, f.generation)
		s.population = max(s.population, f.population)
		s.cells = max(s.cells, f.cells)
		s.shift = max(s.shift, f.shift)
	}
	switch {
	case s.bounded:
		s.area = topology.Rect()
	case s.area.Empty():
		s.area = engine.Centered(image.Pt(12, 12))
	}
	s.reach = max(-s.area.Min.X, -s.area.Min.Y, s.area.Max.X, s.area.Max.Y)
	if !s.exact {
		s.follow(frames)
	}
	return s
}

// follow sets the camera moving if a still one would lose the pattern in the
// length of its path. Over a short path, a still camera shows motion better.
func (s *subject) follow(frames []frame) {
	const shortPath, leastGain = 128, 4
	first, last := frames[0], frames[len(frames)-1]
	if longerSide(s.area) <= shortPath || first.focus.Empty() || last.focus.Empty() {
		return
	}
	moving := camera{from: first.generation, to: last.generation, travel: centre(last.focus).Sub(centre(first.focus))}
	if window := moving.window(frames); longerSide(window)*leastGain <= longerSide(s.area) {
		s.area = window
		s.camera = moving
	}
}

// A camera travels in a straight line at a steady speed, as spaceships do.
// The zero camera stands still.
type camera struct {
	from, to int64 // generations
	travel   image.Point
}

// at returns how many cells the camera has moved by a generation.
func (c camera) at(generation int64) image.Point {
	if c.from == c.to {
		return image.Point{}
	}
	part := float64(generation-c.from) / float64(c.to-c.from)
	return image.Pt(int(math.Round(part*float64(c.travel.X))), int(math.Round(part*float64(c.travel.Y))))
}

// window returns the box that holds every frame as the camera sees it.
func (c camera) window(frames []frame) image.Rectangle {
	var window image.Rectangle
	for _, f := range frames {
		window = window.Union(f.focus.Sub(c.at(f.generation)))
	}
	return window
}

func centre(r image.Rectangle) image.Point { return r.Min.Add(r.Size().Div(2)) }

func longerSide(r image.Rectangle) int { return max(r.Dx(), r.Dy()) }
