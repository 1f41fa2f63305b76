// Package smallboard makes watching a soup cheap, in two ways: it copies a small
// universe's tiles rather than its cells, and it stops stepping the gliders that
// have escaped. Neither changes what a verdict says.
package smallboard

import (
	"context"
	"image"
	"math/bits"
	"slices"

	"lifeline/engine"
	"lifeline/engine/analysis/internal/escape"
	"lifeline/engine/analysis/internal/geometry"
	"lifeline/engine/analysis/internal/objects"
	"lifeline/engine/analysis/internal/period"
	"lifeline/engine/internal/tiled"
)

// A universe of up to so many bytes is copied at every look.
const snapshotBytes = 1 << 18

// snapshot is a checkpoint that is quick to take and slow to read. Most are never read.
type snapshot struct {
	taken      bool
	generation int64
	tiles      tiled.Copy
	escaped    []escapedGlider
}

// Snapshots are what a watcher keeps of a small board. The zero value has none.
type Snapshots struct {
	last [2]snapshot // from the last looks that found no flat trend, the latest first

	// These find gliders, after a Reset.
	ctx    context.Context
	tracer objects.Tracer

	// The rest is only memory to work in.
	scratch     snapshot
	batch       [64]int64
	lone        []loneGlider
	gliderCells []objects.Cell
	cells       []objects.Cell
	separation  objects.Separation
}

func (s *Snapshots) all() [3]*snapshot { return [...]*snapshot{&s.last[0], &s.last[1], &s.scratch} }

// Reset makes s ready for another run, in the memory that it has.
func (s *Snapshots) Reset(ctx context.Context, board objects.Board) {
	s.ctx = ctx
	s.tracer.Reset(ctx, board)
	for _, one := range s.all() {
		one.taken = false
		one.tiles.Words = one.tiles.Words[:0]
	}
	s.cells = s.cells[:0]
}

// Clone returns a copy of the snapshots, for a run that keeps its gliders.
func (s *Snapshots) Clone() *Snapshots {
	clone := &Snapshots{last: s.last}
	for _, one := range clone.all() {
		one.tiles.Tiles = slices.Clone(one.tiles.Tiles)
		one.tiles.Words = slices.Clone(one.tiles.Words)
	}
	return clone
}

// Take copies u, if it is small enough for so many bytes of room, and removes its escaped gliders if it allows that.
func (s *Snapshots) Take(u period.Universe, room int64) {
	s.last[0], s.last[1] = s.last[1], s.last[0]
	if l, ok := u.(*withoutGliders); s.last[0].take(u, room) && ok {
		l.removeEscaped(s)
	}
}

// Taken reports whether the board was small enough at the last Take.
func (s *Snapshots) Taken() bool { return s.last[0].taken }

// Restore returns the last snapshot from a checkpoint's generation to another, as a run to [Release], or nil.
func (s *Snapshots) Restore(checkpoint engine.State, to int64, options engine.Options) period.Universe {
	for i := range s.last {
		if one := &s.last[i]; one.taken && checkpoint.Generation <= one.generation && one.generation <= to {
			if run, err := one.restore(checkpoint, options); err == nil {
				return run
			}
		}
	}
	return nil
}

// FirstMatch steps a restored run, and returns the first generation from one to before another in which it is the ash.
// If it finds none, it returns the first that it has not ruled out.
func (s *Snapshots) FirstMatch(ctx context.Context, run period.Universe, ash *escape.Ash, from, end int64, room func() int64) (int64, bool) {
	generation := from
	for ; generation < end; generation++ {
		if s.advance(ctx, run, generation) != nil || !s.scratch.take(run, room()) {
			break
		}
		if run.Population() == ash.PopulationAt(generation) && s.scratch.within(ash) { // the escaped gliders are in both
			return generation, true
		}
	}
	return generation, false
}

// Memory returns about how many bytes the snapshots hold.
func (s *Snapshots) Memory() int64 {
	bytes := int64(len(s.cells)) * objects.BytesPerCell
	for _, one := range s.all() {
		bytes += int64(len(one.tiles.Words)) * 10
	}
	return bytes
}

// advance steps a run to a generation.
func (s *Snapshots) advance(ctx context.Context, run period.Universe, generation int64) (err error) {
	for err == nil && run.Generation() < generation {
		if _, err = run.Step(s.batch[:min(generation-run.Generation(), int64(len(s.batch)))]); err == nil {
			err = ctx.Err()
		}
	}
	return err
}

// take reports whether u is small enough.
func (s *snapshot) take(u period.Universe, room int64) bool {
	s.taken, s.generation, s.escaped = false, u.Generation(), nil
	if u.Memory() > min(snapshotBytes, room/16) {
		return false
	}
	if l, ok := u.(*withoutGliders); ok {
		u, s.escaped = l.Universe, l.escaped
	}
	if board, ok := u.(tiled.Universe); ok {
		s.taken = board.CopyTiles(&s.tiles)
	}
	return s.taken
}

// Memory for separating so many cells is kept from one run to the next.
const keptCells = 1 << 11

// Separate separates the cells of u, from its tiles if it is small. The result is valid until the next.
func (s *Snapshots) Separate(work *objects.Effort, board objects.Board, u period.Universe, room int64, horizon int) *objects.Separation {
	if u.Population() > keptCells || !s.scratch.take(u, room) {
		return objects.Separate(work, board, u.State().Cells, horizon)
	}
	s.separation.SeparateList(work, board, s.listScratch(), horizon)
	return &s.separation
}

// listScratch returns the cells of the scratch snapshot, each labelled with its index.
func (s *Snapshots) listScratch() []objects.Cell {
	now := &s.scratch
	tiles, order := &now.tiles, make([]int, 0, 64)
	for i := range tiles.Tiles {
		order = append(order, i)
	}
	slices.SortFunc(order, func(a, b int) int { return geometry.ReadingOrder(tiles.Tiles[a].Corner, tiles.Tiles[b].Corner) })
	cells := s.cells[:0]
	for len(order) > 0 {
		top, n := tiles.Tiles[order[0]].Corner.Y, 1
		for n < len(order) && tiles.Tiles[order[n]].Corner.Y == top {
			n++
		}
		for y, shift := 0, tiles.HeightShift(); y < 1<<shift; y++ {
			at := tiles.Row(y)
			for _, i := range order[:n] {
				for row := tiles.Words[i<<shift+at]; row != 0; row &= row - 1 {
					cells = append(cells, objects.Cell{Point: image.Pt(tiles.Tiles[i].Corner.X+bits.TrailingZeros64(row), top+y)})
				}
			}
		}
		order = order[n:]
	}
	onBoard := len(cells)
	cells = appendEscaped(cells, now.escaped, now.generation)
	if len(cells) > onBoard {
		objects.SortCells(cells[onBoard:])
		cells = objects.Merge(cells, cells[:onBoard], cells[onBoard:])
		s.cells, cells = cells, cells[len(cells)/2:]
	} else {
		s.cells = cells
	}
	for i := range cells {
		cells[i].Set = int32(i)
	}
	return cells
}

// restore returns the snapshot as a run like that of another state.
func (s *snapshot) restore(other engine.State, options engine.Options) (*withoutGliders, error) {
	other.Generation, other.Cells, options.Kernel = s.generation, nil, s.tiles.Name
	u, err := engine.New(other, options)
	if board, ok := u.(tiled.Universe); ok {
		err = board.ToggleTiles(&s.tiles)
	}
	return &withoutGliders{Universe: u, escaped: s.escaped}, err
}

// within reports whether some ash has every cell of the tiles, which it overwrites.
func (s *snapshot) within(e *escape.Ash) bool {
	size, wraps := image.Pt(engine.BlockSize, s.tiles.Height()), geometry.JoinsEdges(e.Topology)
	var rect image.Rectangle
	var words []uint64 // of the tile at rect, if there is one
	for _, b := range e.Bodies {
		then, at := b.After(s.generation - e.Generation)
		for _, c := range then.Cells {
			p := c.Add(at)
			if wraps {
				p = geometry.Wrap(e.Topology, p)
			}
			if !p.In(rect) {
				rect.Min = p.Sub(image.Pt((p.X-s.tiles.Origin.X)&(size.X-1), (p.Y-s.tiles.Origin.Y)&(size.Y-1)))
				rect.Max, words = rect.Min.Add(size), nil
				if i := slices.IndexFunc(s.tiles.Tiles, func(t tiled.Tile) bool { return t.Corner == rect.Min }); i >= 0 {
					words = s.tiles.WordsOf(i)
				}
			}
			if words != nil {
				words[s.tiles.Row(p.Y-rect.Min.Y)] &^= 1 << (p.X - rect.Min.X)
			}
		}
	}
	return !slices.ContainsFunc(s.tiles.Words, func(word uint64) bool { return word != 0 })
}

// Release ends the use of a universe.
func Release(u period.Universe) {
	if l, ok := u.(*withoutGliders); ok {
		u = l.Universe
	}
	if board, ok := u.(tiled.Universe); ok {
		board.Release()
	}
}
