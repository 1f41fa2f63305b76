package analysis

import (
	"cmp"
	"context"
	"image"
	"maps"
	"slices"

	"lifeline/engine"
)

const (
	censusHorizon = 1 << 12 // generations; finds every period up to a quarter of that
	censusEffort  = 1 << 23

	// A board of more cells is taken a window at a time, which bounds the
	// memory. An object is whole in its window if it is no larger than the margin.
	wholeCensus  = 1 << 20
	windowSide   = 1 << 10
	windowMargin = 1 << 7
	windowEffort = censusEffort / 8
	leastWindow  = 1 << 6

	censusBytesPerCell = 640 // at the worst, with the garbage
	bytesPerPlace      = 64

	wholeIdentify = 1 << 14 // cells; on a board of more, only a margin round the point is examined

	regionShift = 2 // changing cells are one region if their 4x4 squares are within reach
)

// Census counts the objects on a board: the commonest first, and last whatever is still changing.
func Census(ctx context.Context, state engine.State) ([]Tally, error) {
	return CensusWithin(ctx, state, engine.Options{}, 0)
}

// CensusWithin is Census within the MaxMemory of options, of which some is in use
// besides the state. With little room it takes the board in small windows, and reports
// large objects as still changing. With too little it returns an [*engine.MemoryError].
func CensusWithin(ctx context.Context, state engine.State, options engine.Options, inUse int64) ([]Tally, error) {
	var err error
	if state.Cells, err = state.Cells.Flat(memoryOf(options)); err != nil {
		return nil, err
	}
	c := counter{topology: state.Topology, limit: memoryOf(options), inUse: inUse + state.Cells.Memory()}
	if state.Cells.Population() <= min(wholeCensus, c.room()/censusBytesPerCell) {
		eachObject(ctx, state, min(censusEffort, c.room()/2/bytesPerEffort), c.count)
		return c.sorted(ctx)
	}
	corners := map[image.Point]bool{}
	for origin := range state.Cells.Blocks() {
		corners[image.Pt(origin.X&^(windowSide-1), origin.Y&^(windowSide-1))] = true
	}
	for _, corner := range slices.SortedFunc(maps.Keys(corners), readingOrder) {
		if err := c.countWindow(ctx, state, corner, windowSide); err != nil {
			return nil, err
		}
	}
	return c.sorted(ctx)
}

// counter adds objects up by species.
type counter struct {
	topology     engine.Topology
	limit, inUse int64 // bytes
	tallies      []Tally
	index        map[Species]int // once there are many
}

func (c *counter) room() int64 { return c.limit - c.inUse }

func (c *counter) count(o *located, at image.Point) {
	i := c.find(&o.Species)
	c.inUse += bytesPerPlace
	c.tallies[i].Count++
	c.tallies[i].Places = append(c.tallies[i].Places, place(o.Bounds.Add(at), c.topology))
}

// find returns the index of a species' tally, which it adds if it is new.
func (c *counter) find(species *Species) int {
	const few = 16
	for i := range min(len(c.tallies), few) {
		if c.tallies[i].Apgcode == species.Apgcode && c.tallies[i].Species == *species {
			return i
		}
	}
	i, known := c.index[*species]
	if !known {
		i, c.tallies = len(c.tallies), append(c.tallies, Tally{Species: *species, Places: make([]image.Rectangle, 0, 4)})
		if i == few {
			c.index = map[Species]int{}
		}
		if i >= few {
			c.index[*species] = i
		}
	}
	return i
}

func (c *counter) sorted(ctx context.Context) ([]Tally, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	for _, tally := range c.tallies {
		slices.SortFunc(tally.Places, func(a, b image.Rectangle) int { return readingOrder(a.Min, b.Min) })
	}
	slices.SortFunc(c.tallies, func(a, b Tally) int {
		if order := cmp.Or(min(b.Period, 1)-min(a.Period, 1), b.Count-a.Count); order != 0 {
			return order
		}
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Apgcode, b.Apgcode))
	})
	return c.tallies, nil
}

// countWindow counts the objects whose first cell is in a square, a quarter at a time if it is too full.
func (c *counter) countWindow(ctx context.Context, state engine.State, corner image.Point, side int) error {
	window := image.Rect(0, 0, side, side).Add(corner).Intersect(state.Topology.Rect())
	if window.Empty() || ctx.Err() != nil {
		return ctx.Err()
	}
	margin := min(side/4, windowMargin)
	part := excerpt(state, window.Inset(-margin))
	room := c.room()
	if need := part.Cells.Population() * censusBytesPerCell; need > room && side == leastWindow {
		return &engine.MemoryError{Need: c.inUse + need, Limit: c.limit}
	} else if need > room {
		for quarter := range 4 {
			if err := c.countWindow(ctx, state, corner.Add(image.Pt(quarter%2, quarter/2).Mul(side/2)), side/2); err != nil {
				return err
			}
		}
		return nil
	}
	work := min(windowEffort*int64(side)/windowSide, room/2/bytesPerEffort)
	eachObject(ctx, part, work, func(o *located, at image.Point) {
		outside := func(c cell) bool { return !wrap(state.Topology, c.Add(at)).In(window) }
		// What reaches through the margin may be only the part of something that the excerpt holds.
		whole := max(o.Bounds.Dx(), o.Bounds.Dy()) <= margin || o.Bounds.Add(at).In(window.Inset(reach-margin))
		if whole && !o.Changing() {
			if !outside(o.cells[0]) {
				c.count(o, at)
			}
		} else if cells := slices.DeleteFunc(slices.Clone(o.cells), outside); len(cells) > 0 {
			// A region can be of any size, so each window takes its own share.
			share := changing(cells)
			c.count(&share, at)
		}
	})
	return nil
}

// Identify returns the object that has a live cell at a point, or else the
// smallest whose bounds hold the point. It returns false if there is none.
func Identify(ctx context.Context, state engine.State, at image.Point) (Object, bool, error) {
	object, cells, err := Pick(ctx, state, at)
	return object, cells != nil, err
}

// Pick is Identify, with the object's present cells. They are nil if there is no object.
func Pick(ctx context.Context, state engine.State, at image.Point) (Object, *engine.Cells, error) {
	topology, alive := state.Topology, state.Cells.Alive(at)
	if !at.In(topology.Rect()) {
		return Object{}, nil, ctx.Err()
	}
	work := int64(censusEffort)
	if state.Cells.Population() > wholeIdentify {
		state, work = excerpt(state, cellRect(at).Inset(-windowMargin)), windowEffort
	}
	var best located
	area := func(r image.Rectangle) float64 { return float64(r.Dx()) * float64(r.Dy()) }
	eachObject(ctx, state, work, func(o *located, offset image.Point) {
		for patch := range topology.Patches(o.Bounds.Add(offset)) {
			p := patch.Point(at)
			if !p.In(patch.Area) {
				continue
			}
			if _, has := search(o.cells, p.Sub(offset)); has || !alive && (best.Name == "" || area(o.Bounds) < area(best.Bounds)) {
				best = located{o.Object, translated(o.cells, offset)}
				best.Bounds = place(o.Bounds.Add(offset), topology)
			}
		}
	})
	if best.Name == "" || ctx.Err() != nil {
		return Object{}, nil, ctx.Err()
	}
	return best.Object, setOf(best.cells, topology), nil
}

// eachObject visits every object and changing region, with how far to move it.
func eachObject(ctx context.Context, state engine.State, work int64, visit func(*located, image.Point)) {
	s := separate(&effort{ctx, work}, state, shortHorizon)
	if sources := s.sources(state, work); len(sources) > 0 {
		state.Cells = state.Cells.Clone()
		for i := range sources {
			visit(&sources[i], image.Point{})
			state.Cells.Remove(setOf(sources[i].cells, state.Topology))
		}
		s = separate(s.work, state, shortHorizon)
	}
	s.refine(censusHorizon)
	var rest []cell
	for _, p := range s.all {
		if ctx.Err() != nil {
			return
		}
		bodies := []body{p.body}
		if p.orbit == nil {
			bodies = s.passing(ctx, p.cells)
			if bodies == nil {
				rest = append(rest, p.cells...)
			}
		}
		s.visitObjects(ctx, bodies, visit)
	}
	if len(rest) > 0 && ctx.Err() == nil {
		for _, region := range s.regions(rest, regionShift) {
			found := changing(s.board.unwrapped(region))
			visit(&found, image.Point{})
		}
	}
}

func (t *tracer) visitObjects(ctx context.Context, bodies []body, visit func(*located, image.Point)) {
	for _, b := range bodies {
		objects := t.objectsOf(ctx, b.orbit)
		for i := range objects {
			visit(&objects[i], b.at)
		}
	}
}

// regions groups cells whose squares, of side 2^shift, are within reach of each other. It reorders and relabels them.
func (t *tracer) regions(cells []cell, shift int) [][]cell {
	sortCells(cells)
	var squares []cell
	index := map[image.Point]int32{}
	for i, c := range cells {
		at := image.Pt(c.X>>shift, c.Y>>shift)
		n, known := index[at]
		if !known {
			n = int32(len(squares))
			index[at], squares = n, append(squares, cell{at, n})
		}
		cells[i].set = n
	}
	sortCells(squares)
	near := newSets(len(squares))
	t.plane.join(squares, near)
	if joined(t.board.topology) {
		t.board.join(cells, near)
	}
	return near.gather(cells)
}
