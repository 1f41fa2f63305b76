package analysis

import (
	"context"
	"image"
	"math/bits"
	"slices"

	"lifeline/engine"
	"lifeline/engine/internal/tiled"
)

// A universe of up to so many bytes is copied at every look.
const snapshotBytes = 1 << 18

// subject is what a watcher needs of a run.
type subject interface {
	Rule() engine.Rule
	Topology() engine.Topology
	Generation() int64
	Population() int64
	Step(populations []int64) (int, error)
	Cells(area image.Rectangle) *engine.Cells
	State() engine.State
	Memory() int64
}

// snapshot is a mark that is quick to take and slow to read. Most are never read.
type snapshot struct {
	taken      bool
	generation int64
	tiles      tiled.Copy
	escaped    []escapee
}

// snapshots are what a watcher keeps of a small board.
type snapshots struct {
	last [2]snapshot // from the last looks that found no flat trend, the latest first

	// The rest is only memory to work in.
	scratch    snapshot
	batch      [2 * shortestInterval]int64
	loners     []loner
	cells      []cell
	separation separation
	lifter     tracer
}

func (s *snapshots) all() [3]*snapshot { return [...]*snapshot{&s.last[0], &s.last[1], &s.scratch} }

// forget keeps only the memory.
func (s *snapshots) forget() {
	for _, one := range s.all() {
		one.taken, one.tiles.Words = false, one.tiles.Words[:0]
	}
	s.cells = s.cells[:0]
}

func (s *snapshots) memory() int64 {
	bytes := int64(len(s.cells)) * bytesPerCell
	for _, one := range s.all() {
		bytes += int64(len(one.tiles.Words)) * 10
	}
	return bytes
}

// advance steps a run to a generation.
func (s *snapshots) advance(ctx context.Context, run subject, generation int64) (err error) {
	for err == nil && run.Generation() < generation {
		if _, err = run.Step(s.batch[:min(generation-run.Generation(), int64(len(s.batch)))]); err == nil {
			err = ctx.Err()
		}
	}
	return err
}

// take reports whether u is small enough.
func (s *snapshot) take(u subject, room int64) bool {
	s.taken, s.generation, s.escaped = false, u.Generation(), nil
	if u.Memory() > min(snapshotBytes, room/16) {
		return false
	}
	if l, ok := u.(*lightened); ok {
		u, s.escaped = l.subject, l.escaped
	}
	if board, ok := u.(tiled.Universe); ok {
		s.taken = board.CopyTiles(&s.tiles)
	}
	return s.taken
}

// Memory for separating so many cells is kept from one run to the next.
const keptCells = 1 << 11

// separate is the function of that name for a run, whose state lacks only its cells. The result is valid until the next.
func (s *snapshots) separate(work *effort, u subject, board engine.State, room int64, horizon int) *separation {
	if u.Population() > keptCells || !s.scratch.take(u, room) {
		return separate(work, u.State(), horizon)
	}
	return s.separation.separate(work, board, s.list(), horizon)
}

// list is the function of that name for the cells of the scratch.
func (s *snapshots) list() []cell {
	now := &s.scratch
	tiles, order := &now.tiles, make([]int, 0, 64)
	for i := range tiles.Tiles {
		order = append(order, i)
	}
	slices.SortFunc(order, func(a, b int) int { return readingOrder(tiles.Tiles[a].Corner, tiles.Tiles[b].Corner) })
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
					cells = append(cells, cell{Point: image.Pt(tiles.Tiles[i].Corner.X+bits.TrailingZeros64(row), top+y)})
				}
			}
		}
		order = order[n:]
	}
	onBoard := len(cells)
	cells = appendEscaped(cells, now.escaped, now.generation)
	if len(cells) > onBoard {
		sortCells(cells[onBoard:])
		cells = merge(cells, cells[:onBoard], cells[onBoard:])
		s.cells, cells = cells, cells[len(cells)/2:]
	} else {
		s.cells = cells
	}
	for i := range cells {
		cells[i].set = int32(i)
	}
	return cells
}

// restore returns the snapshot as a run like that of another state.
func (s *snapshot) restore(other engine.State, options engine.Options) (*lightened, error) {
	other.Generation, other.Cells, options.Kernel = s.generation, nil, s.tiles.Name
	u, err := engine.New(other, options)
	if board, ok := u.(tiled.Universe); ok {
		err = board.ToggleTiles(&s.tiles)
	}
	return &lightened{subject: u, escaped: s.escaped}, err
}

// within reports whether an ensemble has every cell of the tiles, which it spoils.
func (s *snapshot) within(e *ensemble) bool {
	size, wraps := image.Pt(engine.BlockSize, s.tiles.Height()), joined(e.topology)
	var rect image.Rectangle
	var words []uint64 // of the tile at rect, if there is one
	for _, b := range e.bodies {
		then, at := b.after(s.generation - e.generation)
		for _, c := range then.cells {
			p := c.Add(at)
			if wraps {
				p = wrap(e.topology, p)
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

// release ends the use of a universe.
func release(u subject) {
	if l, ok := u.(*lightened); ok {
		u = l.subject
	}
	if board, ok := u.(tiled.Universe); ok {
		board.Release()
	}
}
