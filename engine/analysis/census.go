package analysis

import (
	"context"
	"image"
	"maps"
	"slices"

	"lifeline/engine"
	"lifeline/engine/analysis/internal/escape"
	"lifeline/engine/analysis/internal/geometry"
	"lifeline/engine/analysis/internal/objects"
)

const (
	censusHorizon = 1 << 12 // generations; finds every period up to a quarter of that
	censusEffort  = 1 << 23 // cells stepped

	// A board of more cells is taken a window at a time, which bounds the
	// memory. An object is whole in its window if it is no larger than the margin.
	wholeCensus  = 1 << 20
	windowSide   = 1 << 10
	windowMargin = 1 << 7
	windowEffort = censusEffort / 8
	leastWindow  = 1 << 6 // the shortest side

	censusBytesPerCell = 640 // at the worst, with the garbage
)

// Census counts the objects on a board: the commonest first, and last whatever is still changing.
func Census(ctx context.Context, state engine.State) ([]Tally, error) {
	return CensusWithin(ctx, state, engine.Options{}, 0)
}

// CensusWithin is Census within the MaxMemory of options, of which some is in use
// besides the state. With little room it takes the board in small windows, and reports
// large objects as still changing. With too little it returns an [*engine.MemoryError].
// It refuses the boards that [Plain] does.
func CensusWithin(ctx context.Context, state engine.State, options engine.Options, inUse int64) ([]Tally, error) {
	state, err := flatAndPlain(state, memoryLimit(options))
	if err != nil {
		return nil, err
	}
	c := counter{topology: state.Topology, limit: memoryLimit(options), inUse: inUse + state.Cells.Memory()}
	if state.Cells.Population() <= min(wholeCensus, c.room()/censusBytesPerCell) {
		visitObjects(ctx, state, effortWithin(c.room()), c.count)
		return c.sorted(ctx)
	}
	corners := map[image.Point]bool{}
	for origin := range state.Cells.Blocks() {
		corners[image.Pt(origin.X&^(windowSide-1), origin.Y&^(windowSide-1))] = true
	}
	for _, corner := range slices.SortedFunc(maps.Keys(corners), geometry.ReadingOrder) {
		if err := c.countWindow(ctx, state, corner, windowSide); err != nil {
			return nil, err
		}
	}
	return c.sorted(ctx)
}

// flatAndPlain returns a state in the form whose objects can be visited, within a limit in bytes.
func flatAndPlain(state engine.State, limit int64) (engine.State, error) {
	state, err := Plain(state)
	if err == nil {
		state.Cells, err = state.Cells.Flat(limit)
	}
	return state, err
}

// countWindow counts the objects whose first cell is in a square, a quarter at a time if it is too full.
func (c *counter) countWindow(ctx context.Context, state engine.State, corner image.Point, side int) error {
	window := image.Rect(0, 0, side, side).Add(corner).Intersect(state.Topology.Rect())
	if window.Empty() || ctx.Err() != nil {
		return ctx.Err()
	}
	margin := min(side/4, windowMargin)
	excerpt := geometry.Excerpt(state, window.Inset(-margin))
	room := c.room()
	if need := excerpt.Cells.Population() * censusBytesPerCell; need > room {
		if side == leastWindow {
			return &engine.MemoryError{Need: c.inUse + need, Limit: c.limit}
		}
		for quarter := range 4 {
			offset := image.Pt(quarter%2, quarter/2).Mul(side / 2)
			if err := c.countWindow(ctx, state, corner.Add(offset), side/2); err != nil {
				return err
			}
		}
		return nil
	}
	effort := min(windowEffort*int64(side)/windowSide, effortWithin(room))
	visitObjects(ctx, excerpt, effort, func(o *objects.Object, offset image.Point) {
		outside := func(c objects.Cell) bool { return !geometry.Wrap(state.Topology, c.Add(offset)).In(window) }
		// What reaches through the margin may be only the part of something that the excerpt holds.
		whole := max(o.Bounds.Dx(), o.Bounds.Dy()) <= margin || o.Bounds.Add(offset).In(window.Inset(objects.Reach-margin))
		if whole && !Species(o.Species).Changing() {
			if !outside(o.Cells[0]) {
				c.count(o, offset)
			}
		} else if cells := slices.DeleteFunc(slices.Clone(o.Cells), outside); len(cells) > 0 {
			// A region can be of any size, so each window takes its own share.
			share := objects.StillChanging(cells)
			c.count(&share, offset)
		}
	})
	return nil
}

// EachObject visits what a census counts, one object at a time, with its present
// cells. It takes the board whole, and returns an [*engine.MemoryError] if the
// MaxMemory of options has no room for that.
func EachObject(ctx context.Context, state engine.State, options engine.Options, visit func(Object, []image.Point)) error {
	limit := memoryLimit(options)
	state, err := flatAndPlain(state, limit)
	if err != nil {
		return err
	}
	if need := state.Cells.Population() * censusBytesPerCell; need > limit {
		return &engine.MemoryError{Need: need, Limit: limit}
	}
	visitObjects(ctx, state, effortWithin(limit), func(o *objects.Object, offset image.Point) {
		cells := make([]image.Point, len(o.Cells))
		for i, c := range o.Cells {
			cells[i] = geometry.Wrap(state.Topology, c.Add(offset))
		}
		visit(placedObject(o, offset, state.Topology), cells)
	})
	return ctx.Err()
}

// effortWithin returns the effort for a census whose orbits may take half of so many bytes.
func effortWithin(room int64) int64 { return min(censusEffort, room/2/objects.BytesPerEffort) }

// visitObjects visits the guns and puffers of a board, then its other objects, and last its changing regions.
func visitObjects(ctx context.Context, state engine.State, effort int64, visit objects.Visitor) {
	board := boardOf(state)
	work := objects.NewEffort(ctx, effort)
	s := objects.Separate(work, board, state.Cells, objects.ShortHorizon)
	if sources := escape.FindSources(ctx, s, state, effort); len(sources) > 0 {
		rest := state.Cells.Clone()
		for i := range sources {
			visit(&sources[i], image.Point{})
			rest.Remove(objects.ToCells(sources[i].Cells, state.Topology))
		}
		s = objects.Separate(work, board, rest, objects.ShortHorizon)
	}
	s.Refine(censusHorizon)
	s.VisitAll(visit)
}
