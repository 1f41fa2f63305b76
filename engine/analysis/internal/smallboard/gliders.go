package smallboard

import (
	"cmp"
	"image"
	"math"
	"math/bits"
	"slices"

	"lifeline/engine"
	"lifeline/engine/analysis/internal/arith"
	"lifeline/engine/analysis/internal/geometry"
	"lifeline/engine/analysis/internal/objects"
	"lifeline/engine/analysis/internal/period"
	"lifeline/engine/internal/tiled"
)

// Half of the work of stepping a soup would go into gliders that have left it.
//
// In a rule with no birth on fewer than three neighbours and no survival on four
// or five, the greatest x+y of any cell grows by at most one in two generations,
// and likewise on the other diagonals. That is Conway's speed limit, and just a
// glider's speed: nothing can catch one that is ahead of all else.

const (
	gliderCells = 5

	// lead is how far ahead in x+y a glider must be. Two are lost between whole
	// periods, and five keep two cells out of each other's reach.
	lead = 7
)

// withoutGliders is a run on the plane whose escaped gliders are worked out and not stepped.
type withoutGliders struct {
	period.Universe
	escaped []escapedGlider // only ever appended to
}

// escapedGlider is a body from a generation on.
type escapedGlider struct {
	objects.Body
	generation int64
}

func appendEscaped(cells []objects.Cell, escaped []escapedGlider, generation int64) []objects.Cell {
	for _, e := range escaped {
		then, at := e.After(generation - e.generation)
		for _, c := range then.Cells {
			cells = append(cells, objects.Cell{Point: c.Add(at)})
		}
	}
	return cells
}

// RemovingGliders returns u as a run from which [Snapshots.Take] removes escaped gliders.
// The rule must obey the speed limit, and [HasRoomForGliders] must hold.
func RemovingGliders(u engine.Universe) period.Universe { return &withoutGliders{Universe: u} }

// HasRoomForGliders reports whether a state is small, with no edge in reach for so many generations.
func HasRoomForGliders(state engine.State, generations int64) bool {
	const far = engine.MaxCoordinate / 2
	if state.Topology.Bounded() || generations >= far || state.Cells.FlatMemory() > snapshotBytes {
		return false
	}
	for corner := range state.Cells.Blocks() {
		if max(arith.Abs(corner.X), arith.Abs(corner.Y)) >= far {
			return false
		}
	}
	return true
}

func (l *withoutGliders) Population() int64 {
	return l.Universe.Population() + gliderCells*int64(len(l.escaped))
}

func (l *withoutGliders) Step(populations []int64) (int, error) {
	done, err := l.Universe.Step(populations)
	for i := 0; i < done && len(l.escaped) > 0; i++ {
		populations[i] += gliderCells * int64(len(l.escaped))
	}
	return done, err
}

func (l *withoutGliders) State() engine.State {
	state := l.Universe.State()
	for _, c := range appendEscaped(nil, l.escaped, state.Generation) {
		state.Cells.Set(c.Point, true)
	}
	return state
}

func (l *withoutGliders) Cells(area image.Rectangle) *engine.Cells { return l.State().Cells.Crop(area) }

// loneGlider is a glider that has a tile to itself.
type loneGlider struct {
	objects.Body
	tile        int
	back, front int // along its heading
}

// removeEscaped takes the gliders that have escaped off the board, of which the last snapshot is a copy.
func (l *withoutGliders) removeEscaped(s *Snapshots) {
	now, gone, lone := &s.last[0].tiles, &s.scratch.tiles, s.lone[:0]
	for i := range now.Tiles {
		if squares := bits.OnesCount64(uint64(now.Tiles[i].Changed)); squares == 0 || squares > 4 {
			continue
		}
		if b, ok := s.gliderIn(now, i); ok {
			box := b.Box.Add(b.At)
			lone = append(lone, loneGlider{b, i, -farthest(box, b.Shift.Mul(-1)), farthest(box, b.Shift)})
		}
	}
	s.lone = lone
	if len(lone) == 0 {
		return
	}
	slices.SortFunc(lone, func(a, b loneGlider) int { return cmp.Or(geometry.ReadingOrder(a.Shift, b.Shift), a.back-b.back) })
	*gone = tiled.Copy{Kernel: now.Kernel, Origin: now.Origin, Tiles: gone.Tiles[:0], Words: gone.Words[:0]}
	escaped := l.escaped
	for len(lone) > 0 {
		n := 1
		for n < len(lone) && lone[n].Shift == lone[0].Shift {
			n++
		}
		for _, g := range ahead(now, lone[:n]) {
			escaped = append(escaped, escapedGlider{g.Body, l.Generation()})
			gone.Tiles = append(gone.Tiles, now.Tiles[g.tile])
			gone.Words = append(gone.Words, now.WordsOf(g.tile)...)
		}
		lone = lone[n:]
	}
	if board, ok := l.Universe.(tiled.Universe); ok && len(gone.Tiles) > 0 && board.ToggleTiles(gone) == nil {
		l.escaped = escaped
	}
}

// gliderIn returns the glider that is all of a tile, if there is one.
func (s *Snapshots) gliderIn(now *tiled.Copy, tile int) (objects.Body, bool) {
	words, population, columns := now.WordsOf(tile), 0, uint64(0)
	for _, word := range words {
		columns |= word
	}
	if columns>>bits.TrailingZeros64(columns) != 0b111 {
		return objects.Body{}, false
	}
	cells := s.gliderCells[:0]
	for y := range words {
		for row := words[now.Row(y)]; row != 0 && population <= gliderCells; row &= row - 1 {
			cells = append(cells, objects.Cell{Point: now.Tiles[tile].Corner.Add(image.Pt(bits.TrailingZeros64(row), y))})
			population++
		}
	}
	s.gliderCells = cells
	if population != gliderCells || cells[gliderCells-1].Y-cells[0].Y != 2 {
		return objects.Body{}, false
	}
	b, ok := s.tracer.TraceOnPlane(objects.Unlimited(s.ctx), cells, 4)
	return b, ok && b.Period() == 4 && arith.Abs(b.Shift.X*b.Shift.Y) == 1 && b.TotalCells() == 4*gliderCells
}

// ahead returns the gliders, of some that share a heading and are in order along
// it, that have a lead on all the rest of the board and will never meet each other.
func ahead(now *tiled.Copy, gliders []loneGlider) []loneGlider {
	heading, rest := gliders[0].Shift, math.MinInt/2
	for i, tile := range now.Tiles {
		rect := image.Rect(0, 0, engine.BlockSize, now.Height()).Add(tile.Corner)
		if farthest(rect, heading)+lead <= gliders[0].back || slices.ContainsFunc(gliders, func(g loneGlider) bool { return g.tile == i }) {
			continue
		}
		rest = max(rest, frontOf(now, i, heading))
		if rest+lead > gliders[len(gliders)-1].back {
			return nil
		}
	}
	for len(gliders) > 0 && rest+lead > gliders[0].back {
		rest, gliders = max(rest, gliders[0].front), gliders[1:]
	}
	for i, a := range gliders {
		if slices.ContainsFunc(gliders[:i], func(b loneGlider) bool { return a.Lane().Inset(-objects.Reach).Overlaps(b.Lane()) }) {
			return nil
		}
	}
	return gliders
}

// farthest returns how far the cells of a box get along a diagonal heading.
func farthest(box image.Rectangle, heading image.Point) int {
	return max(heading.X*box.Min.X, heading.X*(box.Max.X-1)) + max(heading.Y*box.Min.Y, heading.Y*(box.Max.Y-1))
}

// frontOf is farthest for the live cells of a tile.
func frontOf(now *tiled.Copy, tile int, heading image.Point) int {
	front, words, corner := math.MinInt/2, now.WordsOf(tile), now.Tiles[tile].Corner
	for y := range words {
		if row := words[now.Row(y)]; row != 0 && heading.X > 0 {
			front = max(front, corner.X+bits.Len64(row)-1+heading.Y*(corner.Y+y))
		} else if row != 0 {
			front = max(front, -corner.X-bits.TrailingZeros64(row)+heading.Y*(corner.Y+y))
		}
	}
	return front
}
