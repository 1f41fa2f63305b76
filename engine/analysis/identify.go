package analysis

import (
	"context"
	"errors"
	"image"
	"iter"

	"lifeline/engine"
	"lifeline/engine/analysis/internal/escape"
	"lifeline/engine/analysis/internal/geometry"
	"lifeline/engine/analysis/internal/objects"
)

// On a board of more cells than this, Identify examines only a margin round the point.
const wholeIdentify = 1 << 14

// Identify returns the object that has a live cell at a point, or else the
// smallest whose bounds hold the point. It returns false if there is none.
func Identify(ctx context.Context, state engine.State, at image.Point) (Object, bool, error) {
	object, cells, err := Pick(ctx, state, at)
	return object, cells != nil, err
}

// Pick is Identify, with the object's present cells. They are nil if there is no object.
func Pick(ctx context.Context, state engine.State, at image.Point) (Object, *engine.Cells, error) {
	state, err := Plain(state)
	if err != nil {
		return Object{}, nil, err
	}
	topology := state.Topology
	if !at.In(topology.Rect()) {
		return Object{}, nil, ctx.Err()
	}
	alive := state.Cells.Alive(at)
	effort := int64(censusEffort)
	if state.Cells.Population() > wholeIdentify {
		state = geometry.Excerpt(state, geometry.CellRect(at).Inset(-windowMargin))
		effort = windowEffort
	}
	var best Object
	var bestCells []objects.Cell
	area := func(r image.Rectangle) float64 { return float64(r.Dx()) * float64(r.Dy()) }
	visitObjects(ctx, state, effort, func(o *objects.Object, offset image.Point) {
		for patch := range topology.Patches(o.Bounds.Add(offset)) {
			p := patch.Point(at)
			if !p.In(patch.Area) {
				continue
			}
			_, hasPoint := objects.Search(o.Cells, p.Sub(offset))
			smallest := bestCells == nil || area(o.Bounds) < area(best.Bounds)
			if hasPoint || !alive && smallest {
				best = placedObject(o, offset, topology)
				bestCells = objects.Translated(o.Cells, offset)
			}
		}
	})
	if bestCells == nil || ctx.Err() != nil {
		return Object{}, nil, ctx.Err()
	}
	return best, objects.ToCells(bestCells, topology), nil
}

// Apgcode returns the code of all the cells of a state, taken as one object, as
// published codes are. It is an error if they are not found to repeat on the plane.
func Apgcode(ctx context.Context, state engine.State) (string, error) {
	state, err := Plain(state)
	if err != nil {
		return "", err
	}
	if state.Cells.Empty() {
		return "xs0_0", nil
	}
	object := describe(ctx, state)
	if object.Apgcode == "" && ctx.Err() == nil {
		return "", errNoApgcode
	}
	return object.Apgcode, ctx.Err()
}

var errNoApgcode = errors.New("the cells have no apgcode: they were not found to repeat on the plane")

// describe takes a whole pattern, which is not empty, as one object.
func describe(ctx context.Context, state engine.State) Object {
	if state.Cells.Population() > wholeCensus {
		return Object{}
	}
	t := objects.NewTracer(ctx, boardOf(state))
	whole := t.DescribeAsOne(objects.NewEffort(ctx, censusEffort), objects.List(state.Cells), censusHorizon)
	return placedObject(&whole, image.Point{}, state.Topology)
}

// Names yields the apgcode and the common name of every object that has one, in the order of the names.
func Names() iter.Seq2[string, string] { return objects.AllNames }

// Core returns the bounds of a pattern without the small ships that are flying
// away from it. If it is nothing but ships, on a finite grid, or in a rule that is not plain, that is all of it.
func Core(ctx context.Context, state engine.State) image.Rectangle {
	if !state.Rule.Plain() {
		return state.Cells.Bounds()
	}
	return escape.Core(ctx, boardOf(state), state.Cells)
}
