package ink

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
	"unsafe"

	"lifeline/engine"
	"lifeline/tui/theme"
)

// Horizon is how many generations back a Trace tells ages apart. Having seen
// that many, it shows the same whatever came before, but for a trail's envelope.
const Horizon = 1 << (planes - 1)

const (
	planes      = 7
	memoryShare = 8 // a trace takes at most this part of the memory budget
)

// ErrStates says why a rule of more than two states has no trace.
var ErrStates = errors.New("colours by age or trail need a rule of two states; under this one, a colour is a state")

// A Trace follows a run a generation at a time, for the scheme Ages or Trails.
// Both come from one count: for how long each cell has not changed.
type Trace struct {
	scheme    Scheme
	maxMemory int64

	tiles   map[image.Point]*tile
	active  []*tile // those with live cells, or a count that is not at the horizon
	visits  []visit // in order; only for trails
	begun   bool
	whole   bool  // it has the generation last, and not just an envelope
	since   int64 // where the envelope starts
	last    int64 // the latest generation that it has seen, or else the one before those to see again
	goal    int64 // the counts may be wrong before this generation
	version int   // counts the calls of Observe
}

// A tile is what is known of a block of cells.
type tile struct {
	origin       image.Point
	alive        engine.Block
	visited      engine.Block
	counts       [engine.BlockSize][planes]uint64 // each row's counts, a bit to a word, up to the horizon
	unchangedFor int                              // generations since any of its cells changed
	seen         int                              // the version in which it last had live cells
	active       bool
}

// A visit is cells of one row that live for the first time. Rewinding takes visits back.
type visit struct {
	generation int64
	row        *uint64
	cells      uint64
}

// NewTrace returns nil for colours that need no trace.
func NewTrace(colors theme.CellColors, options engine.Options) *Trace {
	scheme, traced := map[theme.CellColors]Scheme{theme.Age: Ages, theme.Trail: Trails}[colors]
	if !traced {
		return nil
	}
	return &Trace{scheme: scheme, maxMemory: cmp.Or(options.MaxMemory, engine.DefaultMaxMemory) / memoryShare}
}

// Scheme returns what the trace's dots stand for.
func (t *Trace) Scheme() Scheme { return t.scheme }

// Since returns the first generation that the trace has seen.
func (t *Trace) Since() int64 { return t.since }

// Shows reports whether a generation is the one that the trace would render.
func (t *Trace) Shows(generation int64) bool { return t.whole && t.last == generation }

// Reset forgets everything.
func (t *Trace) Reset() { *t = Trace{scheme: t.scheme, maxMemory: t.maxMemory} }

// Prepare readies the trace to show a generation of a run that begins at
// first, and returns the generation from which it must observe each to get there.
func (t *Trace) Prepare(first, generation int64) int64 {
	t.forgetAfter(generation)
	t.goal = generation
	from := max(first, generation-Horizon)
	switch {
	case t.begun && (t.scheme == Trails || t.last >= from-1):
		return t.last + min(1, engine.GenerationsLeft(t.last))
	case t.scheme == Trails:
		return first
	}
	return from
}

// Forget takes back what was seen from a generation on, and the horizon before
// that, which has to be seen again to rebuild the counts.
func (t *Trace) Forget(generation int64) { t.forgetAfter(generation - 1) }

func (t *Trace) forgetAfter(generation int64) {
	if !t.begun || generation >= max(t.last, t.goal) {
		return
	}
	t.last = min(t.last, generation-1-Horizon)
	if t.scheme == Ages || t.last < t.since {
		t.Reset()
		return
	}
	for len(t.visits) > 0 && t.visits[len(t.visits)-1].generation > t.last {
		last := t.visits[len(t.visits)-1]
		*last.row &^= last.cells
		t.visits = t.visits[:len(t.visits)-1]
	}
	for _, b := range t.active {
		*b = emptyTile(b.origin, b.visited)
	}
	t.active = nil
	t.whole = false
	t.goal = generation
}

func emptyTile(origin image.Point, visited engine.Block) tile {
	b := tile{origin: origin, visited: visited, unchangedFor: Horizon}
	for y := range b.counts {
		b.counts[y][planes-1] = math.MaxUint64
	}
	return b
}

// Observe takes in the next generation. After any other the trace starts
// afresh. If the board is too large to follow, it forgets everything.
func (t *Trace) Observe(u engine.Universe) error {
	if u.Rule().States() > 2 {
		return ErrStates
	}
	if !t.begun || u.Generation()-1 != t.last {
		*t = Trace{
			scheme:    t.scheme,
			maxMemory: t.maxMemory,
			tiles:     map[image.Point]*tile{},
			begun:     true,
			since:     u.Generation(),
			goal:      t.goal,
		}
	}
	if u.CopyMemory() > t.maxMemory/planes {
		return t.overflow()
	}
	cells := u.Cells(u.Topology().Rect())
	if cells.FlatMemory() > t.maxMemory/planes { // a tree may hold more blocks than could be listed
		return t.overflow()
	}
	t.version++
	for origin, block := range cells.Blocks() {
		t.advance(t.tileAt(origin), block, u.Generation())
		if t.memory() > t.maxMemory {
			return t.overflow()
		}
	}
	t.active = slices.DeleteFunc(t.active, func(b *tile) bool {
		if b.seen == t.version {
			return false
		}
		t.advance(b, new(engine.Block), u.Generation())
		b.active = b.unchangedFor < Horizon
		if !b.active && t.scheme == Ages {
			delete(t.tiles, b.origin)
		}
		return !b.active
	})
	t.last = u.Generation()
	t.whole = true
	return nil
}

const tileMemory = int64(unsafe.Sizeof(tile{})) + 64

func (t *Trace) memory() int64 {
	return int64(len(t.tiles))*tileMemory + int64(cap(t.visits))*int64(unsafe.Sizeof(visit{}))
}

func (t *Trace) overflow() error {
	t.Reset()
	return fmt.Errorf("the board is too large to colour by its past in %s (--max-memory raises it)", engine.FormatMemory(t.maxMemory))
}

func (t *Trace) tileAt(origin image.Point) *tile {
	b := t.tiles[origin]
	if b == nil {
		b = new(emptyTile(origin, engine.Block{}))
		t.tiles[origin] = b
	}
	if !b.active {
		b.active = true
		t.active = append(t.active, b)
	}
	b.seen = t.version
	return b
}

// advance adds one to the count of each cell that stays as it was, and clears the others.
func (t *Trace) advance(b *tile, alive *engine.Block, generation int64) {
	if b.alive != *alive {
		b.unchangedFor = 0
	} else {
		b.unchangedFor++
	}
	if b.unchangedFor > Horizon { // every count has stopped there
		return
	}
	for y, now := range alive {
		counts := &b.counts[y]
		changed := now ^ b.alive[y]
		carry := ^counts[planes-1]
		if changed|carry == 0 {
			continue
		}
		for i, bit := range counts {
			counts[i], carry = (bit^carry)&^changed, bit&carry
		}
		if first := now &^ b.visited[y]; first != 0 && t.scheme == Trails {
			b.visited[y] |= first
			t.visits = append(t.visits, visit{generation, &b.visited[y], first})
		}
	}
	b.alive = *alive
}
