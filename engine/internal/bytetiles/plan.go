package bytetiles

import (
	"image"
	"slices"

	"lifeline/engine/internal/bitmap"
)

// batchReach is how many cells a change may move in a batch. With more, less
// time goes to planning and to finding changes, and more to cells that stay as they are.
const batchReach = 16

// prepare plans a batch of at most so many generations, and returns how many it has.
func (b *Board) prepare(most int) (int, error) {
	if len(b.awake) == 0 {
		return most, nil
	}
	batch, cutOff, err := b.watchEdges(min(most, max(1, batchReach/b.rule.Range)))
	if err != nil {
		return 0, err
	}
	err = b.plan(batch)
	if err != nil {
		// One generation may still fit, once the tiles that only this plan wanted are freed.
		batch = 1
		err = b.plan(batch)
	}
	if err == nil && cutOff {
		b.config.EdgeContact = b.config.Generation + 1
	}
	return batch, err
}

// plan gives the tiles their areas for so many generations. Those without one sleep.
// If it fails, the tiles that stay awake are those with changes.
func (b *Board) plan(generations int) error {
	b.clearAreas()
	before := len(b.awake)
	err := b.spreadChanges(generations * b.rule.Range)
	if err != nil {
		b.clearAreas()
	}
	if len(b.awake) > before {
		// In this order most of a halo is in cache.
		slices.SortFunc(b.awake, func(s, t *tile) int { return bitmap.ReadingOrder(s.rect.Min, t.rect.Min) })
	}
	b.awake = slices.DeleteFunc(b.awake, b.fallsAsleep)
	return err
}

func (b *Board) clearAreas() {
	for _, t := range b.awake {
		t.area = image.Rectangle{}
	}
}

// spreadChanges adds all that is within reach of a change to the area of its tile.
func (b *Board) spreadChanges(reach int) error {
	for _, t := range b.awake { // not those that it adds
		if t.changed.Empty() {
			continue
		}
		for patch := range b.config.Surface.Patches(t.changed.Inset(-reach)) {
			if err := b.addArea(patch.Cells()); err != nil {
				return err
			}
		}
	}
	return nil
}

// addArea wakes the tiles of some cells, and makes those that are missing.
func (b *Board) addArea(cells image.Rectangle) error {
	for corner := range b.corners(cells, b.side) {
		t := b.byCorner[corner]
		if t == nil {
			if err := b.checkRoom(1); err != nil {
				return err
			}
			t = b.create(corner)
		}
		t.area = t.area.Union(cells.Intersect(t.rect))
		b.wake(t)
	}
	return nil
}

// fallsAsleep reports whether a tile has nothing to do, and then frees it if it is empty.
func (b *Board) fallsAsleep(t *tile) bool {
	t.awake = !t.area.Empty() || !t.changed.Empty()
	if !t.awake && !b.occupied(t, 0) && !b.occupied(t, 1) {
		b.free(t)
	}
	return !t.awake
}
