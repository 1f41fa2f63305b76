package analysis

import (
	"cmp"
	"image"
	"math"
	"math/bits"
	"slices"

	"lifeline/engine"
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

// lightened is a run on the plane whose escaped gliders are worked out and not stepped.
type lightened struct {
	subject
	escaped []escapee // only ever appended to
}

// escapee is a body from a generation on.
type escapee struct {
	body
	generation int64
}

func appendEscaped(cells []cell, escaped []escapee, generation int64) []cell {
	for _, e := range escaped {
		then, at := e.after(generation - e.generation)
		for _, c := range then.cells {
			cells = append(cells, cell{Point: c.Add(at)})
		}
	}
	return cells
}

// canLighten reports whether the speed limit holds for so many generations of a state, with no edge in reach.
func canLighten(state engine.State, generations int64) bool {
	const far = engine.MaxCoordinate / 2
	if state.Topology.Bounded() || !lawsOf(state.Rule, 0).speedLimit || generations >= far || state.Cells.FlatMemory() > snapshotBytes {
		return false
	}
	for corner := range state.Cells.Blocks() {
		if max(abs(corner.X), abs(corner.Y)) >= far {
			return false
		}
	}
	return true
}

func (l *lightened) Population() int64 {
	return l.subject.Population() + gliderCells*int64(len(l.escaped))
}

func (l *lightened) Step(populations []int64) (int, error) {
	done, err := l.subject.Step(populations)
	for i := 0; i < done && len(l.escaped) > 0; i++ {
		populations[i] += gliderCells * int64(len(l.escaped))
	}
	return done, err
}

func (l *lightened) State() engine.State {
	state := l.subject.State()
	for _, c := range appendEscaped(nil, l.escaped, state.Generation) {
		state.Cells.Set(c.Point, true)
	}
	return state
}

func (l *lightened) Cells(area image.Rectangle) *engine.Cells { return l.State().Cells.Crop(area) }

// loner is a glider that has a tile to itself.
type loner struct {
	body
	tile        int
	back, front int // along its heading
}

// lighten takes the gliders that have escaped off the board, of which the last snapshot is a copy.
func (l *lightened) lighten(s *snapshots) {
	now, gone, loners := &s.last[0].tiles, &s.scratch.tiles, s.loners[:0]
	for i := range now.Tiles {
		if squares := bits.OnesCount64(uint64(now.Tiles[i].Changed)); squares == 0 || squares > 4 {
			continue
		}
		if b, ok := s.lifter.gliderIn(now, i); ok {
			box := b.box.Add(b.at)
			loners = append(loners, loner{b, i, -farthest(box, b.shift.Mul(-1)), farthest(box, b.shift)})
		}
	}
	s.loners = loners
	if len(loners) == 0 {
		return
	}
	slices.SortFunc(loners, func(a, b loner) int { return cmp.Or(readingOrder(a.shift, b.shift), a.back-b.back) })
	*gone = tiled.Copy{Kernel: now.Kernel, Origin: now.Origin, Tiles: gone.Tiles[:0], Words: gone.Words[:0]}
	escaped := l.escaped
	for len(loners) > 0 {
		n := 1
		for n < len(loners) && loners[n].shift == loners[0].shift {
			n++
		}
		for _, g := range ahead(now, loners[:n]) {
			escaped = append(escaped, escapee{g.body, l.Generation()})
			gone.Tiles, gone.Words = append(gone.Tiles, now.Tiles[g.tile]), append(gone.Words, now.WordsOf(g.tile)...)
		}
		loners = loners[n:]
	}
	if board, ok := l.subject.(tiled.Universe); ok && len(gone.Tiles) > 0 && board.ToggleTiles(gone) == nil {
		l.escaped = escaped
	}
}

// gliderIn returns the glider that is all of a tile, if there is one.
func (t *tracer) gliderIn(now *tiled.Copy, tile int) (body, bool) {
	words, population, columns := now.WordsOf(tile), 0, uint64(0)
	for _, word := range words {
		columns |= word
	}
	if columns>>bits.TrailingZeros64(columns) != 0b111 {
		return body{}, false
	}
	cells := t.buffers[2][:0]
	for y := range words {
		for row := words[now.Row(y)]; row != 0 && population <= gliderCells; row &= row - 1 {
			cells, population = append(cells, cell{Point: now.Tiles[tile].Corner.Add(image.Pt(bits.TrailingZeros64(row), y))}), population+1
		}
	}
	t.buffers[2] = cells
	if population != gliderCells || cells[gliderCells-1].Y-cells[0].Y != 2 {
		return body{}, false
	}
	b, ok := t.traceOnPlane(t.free(), cells, 4)
	return b, ok && b.period() == 4 && abs(b.shift.X*b.shift.Y) == 1 && b.cells() == 4*gliderCells
}

// ahead returns the gliders, of some that share a heading and are in order along
// it, that have a lead on all the rest of the board and will never meet each other.
func ahead(now *tiled.Copy, gliders []loner) []loner {
	heading, rest := gliders[0].shift, math.MinInt/2
	for i, tile := range now.Tiles {
		rect := image.Rect(0, 0, engine.BlockSize, now.Height()).Add(tile.Corner)
		if farthest(rect, heading)+lead <= gliders[0].back || slices.ContainsFunc(gliders, func(g loner) bool { return g.tile == i }) {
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
		if slices.ContainsFunc(gliders[:i], func(b loner) bool { return a.lane().Inset(-reach).Overlaps(b.lane()) }) {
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
