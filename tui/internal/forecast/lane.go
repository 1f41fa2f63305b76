package forecast

import (
	"context"
	"image"
	"slices"

	"lifeline/engine"
)

// A Line is a stretch of cells that shows a lane.
type Line struct {
	From, Way image.Point // its first cell, and the step to each next one
	Steps     int
}

// Lanes are the ways of the ships that go into a piece and come out of it.
type Lanes struct {
	Sides   []Line // of the way that the piece sweeps, if it is a ship itself
	In, Out []Line // along their middles
}

// The steps that are shown of a lane.
const (
	laneInLength  = 40
	laneOutLength = 600
)

// LanesOf runs a piece to find its lanes: a ship's own, those of a gun's streams,
// and those on which a still life or an oscillator eats or reflects a glider.
func LanesOf(ctx context.Context, piece engine.State) (lanes Lanes) {
	const largestShip, longestPeriod = 5000, 200
	if piece.Cells.Population() > largestShip {
		return lanes
	}
	piece, _ = piece.Unmarked()
	o, repeats := orbitOf(ctx, piece.Rule, piece.Cells, longestPeriod)
	switch {
	case o.moves():
		lane, cells := o.lane()
		for _, side := range []image.Point{cells[0], cells[len(cells)-1]} {
			lanes.Sides = append(lanes.Sides, Line{side.Add(lane.way.Mul(2)), lane.way, laneOutLength})
		}
	case !piece.Rule.Plain() || piece.Rule.Lives(0):
	case repeats:
		lanes = gliderLanes(ctx, piece.Rule, o)
	default:
		lanes.Out = streams(ctx, piece)
	}
	return lanes
}

// gliderLanes fires gliders at a piece, unless that would take seconds.
func gliderLanes(ctx context.Context, rule engine.Rule, piece orbit) (lanes Lanes) {
	const mostShots = 8000
	shape := engine.CellsAt(image.Pt(1, 0), image.Pt(2, 1), image.Pt(0, 2), image.Pt(1, 2), image.Pt(2, 2))
	glider, flies := shipFinder{}.find(ctx, rule, shape)
	if box := piece.bounds(); !flies || max(box.Dx(), box.Dy()) > widestPiece {
		return lanes
	}
	shots := shotsAt(rule, piece, glider)
	if len(shots)*piece.period() > mostShots {
		return lanes
	}
	reactions, _ := findReactions(ctx, rule, piece, shots, func(float64) {})
	// Many a reflector has an eater among its parts, but is not held for that.
	reflects := slices.ContainsFunc(reactions, reaction.reflects)
	for _, r := range reactions {
		if r.reflects() != reflects {
			continue
		}
		in := lineOf(r.in, laneInLength)
		in.From = in.From.Sub(in.Way.Mul(laneInLength))
		lanes.In = append(lanes.In, in)
		if r.reflects() {
			lanes.Out = append(lanes.Out, lineOf(r.out.from(r.done), laneOutLength))
		}
	}
	return lanes
}

// streams returns the lanes on which several ships leave a piece.
func streams(ctx context.Context, piece engine.State) (lines []Line) {
	const horizon, margin = 1200, 48
	flights, _ := findFlights(ctx, piece, piece.Cells.Bounds().Inset(-margin), horizon, engine.Options{Threads: 1})
	ships := map[lane]int{}
	for _, f := range flights {
		if !f.leaves {
			continue
		}
		ships[f.lane]++
		if ships[f.lane] == 2 {
			lines = append(lines, lineOf(f.ship.from(f.first), laneOutLength))
		}
	}
	return lines
}

// MostTrafficCells is the population beyond which a board has more ways than could be told apart.
const MostTrafficCells = 5000

// Traffic returns the ways that a board's ships are going to take near a cell.
func Traffic(ctx context.Context, board engine.State, near image.Point, options engine.Options) (lines []Line) {
	board, err := plain(board)
	if err != nil || board.Rule.Lives(0) || board.Cells.Empty() {
		return nil
	}
	board.Generation = 0
	board.EdgeContact = 0
	flights, _ := findFlights(ctx, board, around(near, flightReach), longestFit/2, shared(options))
	longest := map[lane]int{} // the index of each lane's line
	for _, f := range flights {
		stride := max(abs(f.ship.shift.X), abs(f.ship.shift.Y)) / max(abs(f.lane.way.X), abs(f.lane.way.Y))
		line := lineOf(f.ship.from(f.first), (f.last-f.first+sightingInterval)*stride/f.ship.period())
		if i, known := longest[f.lane]; !known {
			longest[f.lane] = len(lines)
			lines = append(lines, line)
		} else if line.Steps > lines[i].Steps {
			lines[i] = line
		}
	}
	return lines
}

func abs(n int) int { return max(n, -n) }

// lineOf returns the middle of a ship's lane, from where it is at time 0.
func lineOf(ship orbit, steps int) Line {
	lane, cells := ship.lane()
	middle := slices.IndexFunc(cells, func(p image.Point) bool { return 2*lane.across(p) >= lane.middle })
	return Line{cells[middle], lane.way, steps}
}
