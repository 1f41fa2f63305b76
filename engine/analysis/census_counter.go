package analysis

import (
	"cmp"
	"context"
	"image"
	"slices"

	"lifeline/engine"
	"lifeline/engine/analysis/internal/geometry"
	"lifeline/engine/analysis/internal/objects"
)

// counter adds objects up by species.
type counter struct {
	topology     engine.Topology
	limit, inUse int64 // bytes
	tallies      []Tally
	index        map[Species]int // of the tallies after the first few
}

func (c *counter) room() int64 { return c.limit - c.inUse }

// count is an [objects.Visitor].
func (c *counter) count(o *objects.Object, offset image.Point) {
	const bytesPerPlace = 64
	i := c.find((*Species)(&o.Species))
	c.inUse += bytesPerPlace
	c.tallies[i].Count++
	c.tallies[i].Places = append(c.tallies[i].Places, geometry.WrapBox(c.topology, o.Bounds.Add(offset)))
}

// find returns the index of a species' tally, which it adds if it is new.
func (c *counter) find(species *Species) int {
	const few = 16 // are quicker to go through than to hash
	for i := range min(len(c.tallies), few) {
		if c.tallies[i].Apgcode == species.Apgcode && c.tallies[i].Species == *species {
			return i
		}
	}
	i, known := c.index[*species]
	if !known {
		i = len(c.tallies)
		c.tallies = append(c.tallies, Tally{Species: *species, Places: make([]image.Rectangle, 0, 4)})
		if i == few {
			c.index = map[Species]int{}
		}
		if i >= few {
			c.index[*species] = i
		}
	}
	return i
}

// sorted returns the tallies: the commonest first, and last whatever is still changing.
func (c *counter) sorted(ctx context.Context) ([]Tally, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	for _, tally := range c.tallies {
		slices.SortFunc(tally.Places, func(a, b image.Rectangle) int { return geometry.ReadingOrder(a.Min, b.Min) })
	}
	slices.SortFunc(c.tallies, func(a, b Tally) int {
		changingLast := min(b.Period, 1) - min(a.Period, 1)
		if order := cmp.Or(changingLast, b.Count-a.Count); order != 0 {
			return order
		}
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Apgcode, b.Apgcode))
	})
	return c.tallies, nil
}
