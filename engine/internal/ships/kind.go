package ships

import (
	"image"
	"math"
	"math/bits"

	"lifeline/engine/internal/bitmap"
	"lifeline/engine/internal/kernel"
)

// maxPeriod is the longest of a ship.
const maxPeriod = 16

// A kind is one ship, flying in one direction.
type kind struct {
	phases []Sprite    // of a period that starts with its corner at 0,0
	shift  image.Point // in a period
	hull   hull        // of a ship that is in phase 0 at time 0, with its corner at 0,0
}

// A pose is a kind in one of its phases.
type pose struct {
	kind  *kind
	phase int
}

// A Catalog tells which shapes are ships under some rules. The zero Catalog has no rules, and must not be used.
type Catalog struct {
	rules kernel.Rules
	poses [2]map[shape]pose // by the parity of the generation, if the rules alternate

	// The shapes that are no ships are countless, so only recent ones are remembered,
	// at their hash. A table grows as it fills, since most boards need little of one.
	others   [2][]shape
	failures int
}

const fewestOthers, mostOthers = 16, 4096

// NewCatalog returns a catalog that has yet to meet a ship.
func NewCatalog(rules kernel.Rules) Catalog { return Catalog{rules: rules} }

func (c *Catalog) parity(generation int64) int {
	if c.rules.Alternates {
		return int(generation & 1)
	}
	return 0
}

// identify returns the ship that a shape is in a generation, if it is one.
func (c *Catalog) identify(s shape, generation int64) (pose, bool) {
	parity := c.parity(generation)
	if known, ok := c.poses[parity][s]; ok {
		return known, true
	}
	if size := len(c.others[parity]); c.failures >= 4*size && size < mostOthers {
		c.others[parity] = make([]shape, max(4*size, fewestOthers))
	}
	other := &c.others[parity][int(s*0x9e3779b97f4a7c15>>40)&(len(c.others[parity])-1)]
	if *other == s {
		return pose{}, false
	}
	k := c.fly(s, parity)
	if k == nil {
		*other = s
		c.failures++
		return pose{}, false
	}
	for phase, sprite := range k.phases {
		poses := &c.poses[c.parity(int64(parity+phase))]
		if *poses == nil {
			*poses = map[shape]pose{}
		}
		(*poses)[sprite.shape] = pose{k, phase}
	}
	return pose{k, 0}, true
}

// OnlyShips reports whether a window holds nothing but ships, and what may be parts of ships at its edge.
func (c *Catalog) OnlyShips(w Window, generation int64) bool {
	area := bitmap.Rect(w.Corner)
	for cell, found := w.FirstIn(area); found; cell, found = w.FirstIn(area) {
		box, sprite, small := w.ClusterAt(cell)
		if !small {
			return false
		}
		if _, isShip := c.identify(sprite.shape, generation); !isShip && box.In(area.Inset(Reach)) {
			return false
		}
		w.Erase(box)
	}
	return true
}

// fly steps a shape until it comes back moved, and returns nil if it does not.
func (c *Catalog) fly(first shape, parity int) *kind {
	var phases [maxPeriod]Sprite
	sprite := Sprite{shape: first}
	for age := range maxPeriod {
		phases[age] = sprite
		sprite = next(sprite, c.rules.At(int64(parity+age)))
		switch period := age + 1; {
		case sprite.shape == 0:
			return nil
		case sprite.shape == first && c.parity(int64(period)) == 0:
			if sprite.corner == (image.Point{}) {
				return nil
			}
			return newKind(append([]Sprite(nil), phases[:period]...), sprite.corner)
		case sprite == phases[age] || age > 0 && sprite == phases[age-1]: // it has settled as something else
			return nil
		}
	}
	return nil
}

// next returns the generation after a sprite, with no cells if it does not fit in one.
func next(sprite Sprite, rule *kernel.Rule) Sprite {
	var rows [MaxSide + 2]uint64 // with a margin of one all round
	var columns uint64
	size := sprite.shape.size()
	top, bottom := len(rows), 0
	var above, middle uint64 // with a margin of two on the left
	for y := range size.Y + 2 {
		var below uint64
		if y < size.Y {
			below = sprite.shape.row(y) << 2
		}
		for x := range uint(size.X+2) & 15 {
			var alive uint64 // set without a branch, which could not be predicted
			if rule.Lives(uint(above>>x&7 | middle>>x&7<<3 | below>>x&7<<6)) {
				alive = 1
			}
			rows[y] |= alive << x
		}
		if rows[y] != 0 {
			columns |= rows[y]
			top, bottom = min(top, y), y+1
		}
		above, middle = middle, below
	}
	left := bits.TrailingZeros64(columns)
	if columns == 0 || bits.Len64(columns)-left > MaxSide || bottom-top > MaxSide {
		return Sprite{}
	}
	later := Sprite{corner: sprite.corner.Add(image.Pt(left-1, top-1))}
	for y := top; y < bottom; y++ {
		later.shape |= shape(rows[y] >> left << ((y - top) * MaxSide))
	}
	return later
}

func newKind(phases []Sprite, shift image.Point) *kind {
	velocity := vector{float64(shift.X) / float64(len(phases)), float64(shift.Y) / float64(len(phases))}
	low, high := vector{math.Inf(1), math.Inf(1)}, vector{math.Inf(-1), math.Inf(-1)}
	for age, sprite := range phases {
		box, travelled := sprite.Bounds(), velocity.times(float64(age))
		from, to := vectorOf(box.Min).minus(travelled), vectorOf(box.Max).minus(travelled)
		low = vector{min(low.x, from.x), min(low.y, from.y)}
		high = vector{max(high.x, to.x), max(high.y, to.y)}
	}
	return &kind{phases, shift, hull{center: low.plus(high).times(0.5), half: high.minus(low).times(0.5), velocity: velocity}}
}

// A flight is a ship of some kind at some place, in every generation.
type flight struct {
	kind   *kind
	start  int64       // a time at which it is in phase 0, and from which on it may be asked for
	corner image.Point // of its bounds then
}

// flightOf returns the flight of a pose that has a corner at a time.
// It starts a period early, so that the generation before is known.
func flightOf(p pose, corner image.Point, now int64) flight {
	return flight{
		kind:   p.kind,
		start:  now - int64(p.phase+len(p.kind.phases)),
		corner: corner.Sub(p.kind.phases[p.phase].corner).Sub(p.kind.shift),
	}
}

func (f flight) at(time int64) Sprite {
	age, period := uint64(time-f.start), uint64(len(f.kind.phases))
	sprite := f.kind.phases[age%period]
	sprite.corner = sprite.corner.Add(f.corner).Add(f.kind.shift.Mul(int(age / period)))
	return sprite
}

// abreast reports whether two ships of one velocity stay out of reach of each other
// for ever. The hulls of a tight salvo touch, though its ships never do.
func (f flight) abreast(other flight, now int64) bool {
	if f.kind.hull.velocity != other.kind.hull.velocity {
		return false
	}
	periods := len(f.kind.phases)
	if len(other.kind.phases) != periods {
		periods *= len(other.kind.phases)
	}
	for time := now; time < now+int64(periods); time++ {
		if f.at(time).Bounds().Inset(-Reach).Overlaps(other.at(time).Bounds()) {
			return false
		}
	}
	return true
}

func (f flight) hull() hull {
	h := f.kind.hull
	h.center = h.center.plus(vectorOf(f.corner)).minus(h.velocity.times(float64(f.start)))
	return h
}
