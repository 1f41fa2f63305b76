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

	wholeIdentify = 1 << 14 // cells; on a board of more, only a margin round the point is examined

	regionShift = 2 // changing cells are one region if their 4x4 squares are within reach
)

// Census counts the objects on a board: the commonest first, and last whatever is still changing.
func Census(ctx context.Context, state engine.State) ([]Tally, error) {
	return CensusWithin(ctx, state, engine.DefaultMaxMemory)
}

// CensusWithin is Census in about so many bytes, beside those of the state.
func CensusWithin(ctx context.Context, state engine.State, maxMemory int64) ([]Tally, error) {
	var tallies []Tally
	index := map[Species]int{}
	count := func(o located, at image.Point) {
		i, known := index[o.Species]
		if !known {
			i, index[o.Species], tallies = len(tallies), len(tallies), append(tallies, Tally{Species: o.Species})
		}
		tallies[i].Count++
		tallies[i].Places = append(tallies[i].Places, place(o.Bounds.Add(at), state.Topology))
	}
	if state.Cells.Population() <= min(wholeCensus, maxMemory/bytesPerCell) {
		eachObject(ctx, state, censusEffort, count)
	} else {
		eachObjectByWindow(ctx, state, count)
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	for _, tally := range tallies {
		slices.SortFunc(tally.Places, func(a, b image.Rectangle) int { return readingOrder(a.Min, b.Min) })
	}
	slices.SortFunc(tallies, func(a, b Tally) int {
		return cmp.Or(min(b.Period, 1)-min(a.Period, 1), b.Count-a.Count, cmp.Compare(a.Name, b.Name), cmp.Compare(a.Apgcode, b.Apgcode))
	})
	return tallies, nil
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
	eachObject(ctx, state, work, func(o located, offset image.Point) {
		p := at.Sub(offset)
		if topology.Edges == engine.EdgesWrap {
			p = p.Mod(image.Rectangle{Min: o.Bounds.Min, Max: o.Bounds.Min.Add(topology.Size)})
		}
		if !p.In(o.Bounds) {
			return
		}
		if _, has := search(o.cells, p); has || !alive && (best.Name == "" || area(o.Bounds) < area(best.Bounds)) {
			best = located{o.Object, translated(o.cells, offset)}
			best.Bounds = place(o.Bounds.Add(offset), topology)
		}
	})
	if best.Name == "" || ctx.Err() != nil {
		return Object{}, nil, ctx.Err()
	}
	cells := new(engine.Cells)
	for _, c := range best.cells {
		on, _ := topology.Across(c.Point)
		cells.Set(on, true)
	}
	return best.Object, cells, nil
}

// eachObject visits every object and changing region, with how far to move it.
func eachObject(ctx context.Context, state engine.State, work int64, visit func(located, image.Point)) {
	s := separate(&effort{ctx, work}, state, censusHorizon)
	var rest []cell
	for _, p := range s.all {
		if ctx.Err() != nil {
			return
		}
		bodies := []body{p.body}
		if p.orbit == nil {
			if bodies = s.passing(ctx, p.cells); bodies == nil {
				rest = append(rest, p.cells...)
			}
		}
		for _, b := range bodies {
			for _, object := range s.objectsOf(ctx, b.orbit) {
				visit(object, b.at)
			}
		}
	}
	if len(rest) > 0 && ctx.Err() == nil {
		for _, region := range s.regions(rest) {
			visit(changing(s.board.unwrapped(region)), image.Point{})
		}
	}
}

// regions groups cells that are within a few cells of each other.
func (t *tracer) regions(cells []cell) [][]cell {
	sortCells(cells)
	var squares []cell
	index := map[image.Point]int32{}
	for i, c := range cells {
		at := image.Pt(c.X>>regionShift, c.Y>>regionShift)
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
	if t.board.torus() {
		t.board.join(cells, near)
	}
	return near.gather(cells)
}

// eachObjectByWindow visits each object in the window that holds its first cell.
func eachObjectByWindow(ctx context.Context, state engine.State, visit func(located, image.Point)) {
	corners := map[image.Point]bool{}
	for origin := range state.Cells.Blocks() {
		corners[image.Pt(origin.X&^(windowSide-1), origin.Y&^(windowSide-1))] = true
	}
	grid := state.Topology.Rect()
	for _, corner := range slices.SortedFunc(maps.Keys(corners), readingOrder) {
		if ctx.Err() != nil {
			return
		}
		window := image.Rect(0, 0, windowSide, windowSide).Add(corner).Intersect(grid)
		part := excerpt(state, window.Inset(-windowMargin))
		eachObject(ctx, part, windowEffort, func(o located, at image.Point) {
			inside := func(c cell) bool { return place(cellRect(c.Add(at)), state.Topology).In(window) }
			if !o.Changing() && inside(o.cells[0]) {
				visit(o, at)
			} else if o.Changing() {
				// A region can be of any size, so each window takes its own share.
				if cells := slices.DeleteFunc(o.cells, func(c cell) bool { return !inside(c) }); len(cells) > 0 {
					visit(changing(cells), at)
				}
			}
		})
	}
}

// excerpt keeps the cells in an area, which on a torus may reach across the edges.
func excerpt(state engine.State, area image.Rectangle) engine.State {
	cells := state.Cells.Crop(area)
	if state.Topology.Edges == engine.EdgesWrap {
		for _, offset := range images(state.Topology.Size, 1) {
			cells.Add(state.Cells.Crop(area.Add(offset)))
		}
	}
	state.Cells = cells
	return state
}

// place moves a box round a torus until its top left cell is on the grid.
func place(box image.Rectangle, topology engine.Topology) image.Rectangle {
	if topology.Edges != engine.EdgesWrap {
		return box
	}
	return box.Add(box.Min.Mod(topology.Rect()).Sub(box.Min))
}
