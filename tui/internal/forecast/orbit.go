package forecast

import (
	"context"
	"encoding/binary"
	"image"
	"math/big"
	"slices"

	"lifeline/engine"
)

// An orbit is a still life, an oscillator or a ship, alone on the plane at every
// time, past or future. Times are generations from the present.
type orbit struct {
	phases []*engine.Cells // one period
	shift  image.Point     // in a period
	offset image.Point     // of all the phases
	age    int             // the generations from the first phase to time 0
}

// orbitOf runs cells until they have their shape again, for at most so many generations.
func orbitOf(ctx context.Context, rule engine.Rule, cells *engine.Cells, longestPeriod int) (o orbit, ok bool) {
	for next := cells; len(o.phases) < longestPeriod && !next.Empty() && ctx.Err() == nil; {
		o.phases = append(o.phases, next)
		next = next.Next(rule.At(int64(o.period() - 1)))
		if rule.Alternates() && o.period()%2 == 1 {
			continue // the background has yet to come back
		}
		o.shift = next.Bounds().Min.Sub(cells.Bounds().Min)
		if next.Population() == cells.Population() && next.Equal(cells.Translate(o.shift)) {
			return o, true
		}
	}
	return orbit{}, false
}

func (o orbit) period() int { return len(o.phases) }

func (o orbit) moves() bool { return o.shift != image.Point{} }

// at returns the cells at a time. The zero orbit has none.
func (o orbit) at(time int) *engine.Cells {
	if o.phases == nil {
		return new(engine.Cells)
	}
	phase := modulo(o.age+time, o.period())
	laps := (o.age + time - phase) / o.period()
	return o.phases[phase].Translate(o.offset.Add(o.shift.Mul(laps)))
}

func modulo(n, m int) int { return (n%m + m) % m }

// from returns the orbit with its clock set to 0 at a time.
func (o orbit) from(time int) orbit {
	o.age += time
	return o
}

func (o orbit) moved(by image.Point) orbit {
	o.offset = o.offset.Add(by)
	return o
}

// turned returns the orbit turned or mirrored about the origin.
func (o orbit) turned(turn engine.Transform) orbit {
	o.phases = slices.Clone(o.phases)
	for i, cells := range o.phases {
		o.phases[i] = cells.Transform(turn)
	}
	o.shift = turn.Apply(o.shift)
	o.offset = turn.Apply(o.offset)
	return o
}

// bounds holds the period that starts at time 0.
func (o orbit) bounds() (box image.Rectangle) {
	for time := range o.period() {
		box = box.Union(o.at(time).Bounds())
	}
	return box
}

// form is the same for orbits that differ only in place and time.
func (o orbit) form() string {
	var shapes []string
	for _, cells := range o.phases {
		shapes = append(shapes, shapeOf(cells))
	}
	return slices.Min(shapes)
}

// keyOf returns a map key that only equal cells share.
func keyOf(cells *engine.Cells) string {
	var key []byte
	for p := range cells.Points() {
		key = binary.AppendVarint(binary.AppendVarint(key, int64(p.X)), int64(p.Y))
	}
	return string(key)
}

// shapeOf is keyOf, wherever the cells lie.
func shapeOf(cells *engine.Cells) string { return keyOf(cells.Translate(cells.Bounds().Min.Mul(-1))) }

// A lane is the line along the middle of what a ship sweeps.
type lane struct {
	way    image.Point // the shortest step along it
	middle int         // twice its distance from the origin, as across measures that
}

// across measures how far a cell lies to the left of a parallel through the origin.
func (l lane) across(p image.Point) int { return p.X*l.way.Y - p.Y*l.way.X }

func (l lane) moved(by image.Point) lane { return lane{l.way, l.middle + 2*l.across(by)} }

// lane returns a ship's lane, and its cells of the period from time 0, from its right side to its left.
func (o orbit) lane() (l lane, cells []image.Point) {
	divisor := new(big.Int).GCD(nil, nil, big.NewInt(int64(o.shift.X)), big.NewInt(int64(o.shift.Y)))
	l.way = o.shift.Div(int(divisor.Int64()))
	for time := range o.period() {
		cells = slices.AppendSeq(cells, o.at(time).Points())
	}
	slices.SortStableFunc(cells, func(a, b image.Point) int { return l.across(a) - l.across(b) })
	l.middle = l.across(cells[0]) + l.across(cells[len(cells)-1])
	return l, cells
}

// contains reports whether all of some cells are alive on a board.
func contains(u engine.Universe, cells *engine.Cells) bool {
	return u.Cells(cells.Bounds()).Intersect(cells).Equal(cells)
}

func union(a, b *engine.Cells) *engine.Cells {
	sum := a.Clone()
	sum.Add(b)
	return sum
}

// stepTo steps boards to a generation. Most ways are too short for a leap to pay.
func stepTo(ctx context.Context, generation int64, boards ...engine.Universe) error {
	var populations [64]int64
	for _, u := range boards {
		for u.Generation() < generation && ctx.Err() == nil {
			if _, err := u.Step(populations[:min(generation-u.Generation(), int64(len(populations)))]); err != nil {
				return err
			}
		}
	}
	return ctx.Err()
}
