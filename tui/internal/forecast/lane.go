package forecast

import (
	"context"
	"image"
	"math/big"

	"lifeline/engine"
	"lifeline/engine/analysis"
)

// Lane returns dots along the two sides of the way that a ship will sweep, or
// nil if the cells are no ship.
func Lane(ctx context.Context, ship engine.State) (dots []image.Point) {
	const largestShip, longestPeriod, length = 5000, 200, 600
	if ship.Cells.Population() > largestShip {
		return nil
	}
	outcome, err := analysis.Run(ctx, ship, 3*longestPeriod, engine.Options{Threads: 1})
	if err != nil || outcome.Verdict.Kind != analysis.Spaceship || outcome.Verdict.Since > 0 {
		return nil
	}
	way := image.Pt(outcome.Verdict.Dx, outcome.Verdict.Dy)
	way = way.Div(int(new(big.Int).GCD(nil, nil, big.NewInt(int64(way.X)), big.NewInt(int64(way.Y))).Int64()))
	across := func(p image.Point) int { return p.X*way.Y - p.Y*way.X }

	var sides []image.Point
	for generation, cells := int64(0), ship.Cells; generation < outcome.Verdict.Period; generation++ {
		for cell := range cells.Points() {
			switch {
			case sides == nil:
				sides = []image.Point{cell, cell}
			case across(cell) < across(sides[0]):
				sides[0] = cell
			case across(cell) > across(sides[1]):
				sides[1] = cell
			}
		}
		cells = cells.Next(ship.Rule.At(generation))
	}
	for distance := 2; distance < length; distance += 2 {
		dots = append(dots, sides[0].Add(way.Mul(distance)), sides[1].Add(way.Mul(distance)))
	}
	return dots
}
