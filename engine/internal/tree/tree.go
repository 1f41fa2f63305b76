// Package tree is the stepper that holds the infinite plane as a quadtree, and
// advances it by HashLife. Package hashlife has the nodes and the algorithm;
// this one adds the generation, the limits of memory and coordinates, and drawing.
//
// Under a Config.Automaton the tree is one of bytes, whose coordinates are those of the board magnified.
package tree

import (
	"errors"
	"image"
	"math"
	"math/big"

	"lifeline/engine/internal/bitmap"
	"lifeline/engine/internal/cellset"
	"lifeline/engine/internal/hashlife"
	"lifeline/engine/internal/kernel"
	"lifeline/engine/internal/pages"
	"lifeline/engine/internal/ships"
	"lifeline/engine/internal/stepper"
	"lifeline/engine/internal/surface"
)

// MaxExponent is that of the longest step, which needs a tree of three levels more, and may be magnified.
const MaxExponent = hashlife.MaxLevel - 3 - hashlife.ByteShift

// A Stepper is the plane as a quadtree.
type Stepper struct {
	engine *hashlife.Engine
	config stepper.Config

	now moment
	// last is where the last step began, or now if there has been an edit since.
	last moment
}

// A moment is the cells of one generation, in the engine's store.
type moment struct {
	cells      hashlife.Tree
	generation int64
}

// newEngine leaves half the budget for copies of the tree, for tiles on trial and for history.
func newEngine(config stepper.Config) *hashlife.Engine {
	if config.Automaton != nil {
		return hashlife.NewByteEngine(config.Kernel, config.Automaton, config.Threads, config.MaxMemory/2)
	}
	return hashlife.NewEngine(config.Kernel, config.Rules, config.Threads, config.MaxMemory/2)
}

// New returns a tree that holds cells.
func New(config stepper.Config, cells cellset.Set) (*Stepper, error) {
	t := &Stepper{engine: newEngine(config), config: config}
	if err := t.load(cells, config.Generation); err != nil {
		return nil, err
	}
	if need := t.Memory(); need > config.MaxMemory {
		return nil, &stepper.MemoryError{Need: need, Limit: config.MaxMemory}
	}
	return t, nil
}

// Reset replaces the cells and the generation, and keeps the results worked out so far if there is room.
func (t *Stepper) Reset(cells cellset.Set, generation int64) error {
	if err := t.makeRoom(cells.Memory()); err != nil {
		return err
	}
	return t.load(cells, generation)
}

// load changes nothing if it fails.
func (t *Stepper) load(cells cellset.Set, generation int64) error {
	var centre image.Point
	if set, _ := cellset.Split(cells); cellset.IsTree(set) {
		centre = set.Quadtree().Centre()
	}
	nodes, err := t.nodesOf(cells, centre)
	if err != nil {
		return err
	}
	t.now = moment{nodes, generation}
	t.last = t.now
	return nil
}

// nodesOf returns cells as a tree of the engine's, about a cell of the board.
func (t *Stepper) nodesOf(cells cellset.Set, centre image.Point) (hashlife.Tree, error) {
	switch {
	case t.config.Automaton != nil:
		set, planes := cellset.Split(cells)
		trees := []hashlife.Tree{set.Quadtree()}
		for _, plane := range planes {
			trees = append(trees, plane.Quadtree())
		}
		nodes, fits := t.engine.OfPlanes(trees, centre, t.config.MaxMemory)
		if !fits {
			return nodes, &stepper.MemoryError{Need: math.MaxInt64, Limit: t.config.MaxMemory}
		}
		return nodes, nil
	case cellset.IsTree(cells) || centre != image.Point{}:
		return t.engine.Load(cells.Quadtree(), centre), nil
	}
	return t.engine.OfBlocks(cells.All()), nil
}

// statesOf returns a copy of the cells of a tree of bytes.
func (t *Stepper) statesOf(nodes hashlife.Tree) cellset.Set {
	var sets []cellset.Set
	for _, plane := range nodes.Planes(len(t.config.Automaton.States)) {
		sets = append(sets, cellset.Sharing(plane))
	}
	return cellset.WithPlanes(sets[0], sets[1:])
}

// magnified returns an area of the board in the tree's coordinates.
func (t *Stepper) magnified(area image.Rectangle) image.Rectangle {
	area = area.Intersect(surface.Limits())
	scale := 1 << t.engine.Shift()
	return image.Rectangle{Min: area.Min.Mul(scale), Max: area.Max.Mul(scale)}
}

// cellAt returns the cell of the board that has a point of the tree.
func (t *Stepper) cellAt(p image.Point) image.Point {
	return image.Pt(p.X>>t.engine.Shift(), p.Y>>t.engine.Shift())
}

// forget drops every result, and every node but those of the present.
func (t *Stepper) forget() {
	dropped := t.Memory()
	t.engine = newEngine(t.config)
	t.now.cells = t.engine.Load(t.now.cells, t.now.cells.Centre())
	t.last = t.now
	pages.Reclaim(dropped, t.config.MaxMemory)
}

// makeRoom forgets, if need be, so that cells of so many bytes fit. Magnified, they may take more.
func (t *Stepper) makeRoom(more int64) error {
	limit := t.config.MaxMemory
	if more > (limit-t.Memory())>>(2*t.engine.Shift()) {
		t.forget()
	}
	if need := t.Memory() + more; need > limit {
		return &stepper.MemoryError{Need: need, Limit: limit}
	}
	return nil
}

// Generation returns that of the present cells.
func (t *Stepper) Generation() int64 { return t.now.generation }

// LastStart returns the generation at which the last step began, or the present one after an edit.
func (t *Stepper) LastStart() int64 { return t.last.generation }

// Population returns the number of live cells, or math.MaxInt64 if they are more.
func (t *Stepper) Population() int64 { return t.now.cells.Population().Int64() }

// BigPopulation returns it however large it is.
func (t *Stepper) BigPopulation() *big.Int { return t.now.cells.Population().Big() }

// Bounds returns the smallest box that holds every live cell, or the zero rectangle.
func (t *Stepper) Bounds() image.Rectangle {
	box := t.now.cells.Bounds()
	one := image.Pt(1, 1)
	return image.Rectangle{Min: t.cellAt(box.Min), Max: t.cellAt(box.Max.Sub(one)).Add(one)}
}

// EdgeContact is 0, as the plane has no edge.
func (t *Stepper) EdgeContact() int64 { return 0 }

// Memory returns about how many bytes the nodes and their results hold.
func (t *Stepper) Memory() int64 { return t.engine.Memory() }

// CopyMemory is 0, as the tree leaves room for its copy.
func (t *Stepper) CopyMemory() int64 { return 0 }

// Collections returns how often the store has been full.
func (t *Stepper) Collections() int { return t.engine.Collections }

// Snapshot returns a copy of the live cells inside area.
func (t *Stepper) Snapshot(area image.Rectangle) cellset.Set {
	nodes := t.now.cells
	if area != surface.Limits() { // cropping is one more copy
		nodes = nodes.Crop(t.magnified(area))
	}
	if t.config.Automaton != nil {
		return t.statesOf(nodes)
	}
	return cellset.Of(nodes)
}

// Peek returns all the cells without copying a large tree of bits. They are valid until the next step or edit.
func (t *Stepper) Peek() cellset.Set {
	if t.config.Automaton != nil {
		return t.statesOf(t.now.cells)
	}
	return cellset.Sharing(t.now.cells)
}

// Toggle flips cells, or none if they do not fit.
func (t *Stepper) Toggle(cells cellset.Set) error {
	if err := t.makeRoom(cells.Memory()); err != nil {
		return err
	}
	flipped, err := t.nodesOf(cells, t.cellAt(t.now.cells.Centre()))
	if err != nil {
		t.forget()
		return err
	}
	t.now.cells = t.engine.Combine(t.now.cells, flipped, cellset.Xor)
	t.last = t.now
	return nil
}

// Step advances a generation for each element of populations, and returns how many it did.
func (t *Stepper) Step(populations []int64) (int, error) {
	for done := range populations {
		if t.now.generation == stepper.MaxGeneration {
			return done, stepper.ErrLastGeneration
		}
		err := t.Advance(t.now.generation, 0, func() bool { return false })
		if errors.Is(err, hashlife.ErrFull) {
			err = &stepper.MemoryError{Need: math.MaxInt64, Limit: t.config.MaxMemory}
		}
		if err != nil {
			return done, err
		}
		populations[done] = t.Population()
	}
	return len(populations), nil
}

// Advance makes the present 2^exponent generations after start, which is Generation
// or LastStart. With an error of hashlife's, or stepper.ErrCoordinateLimit, it stays as it was.
func (t *Stepper) Advance(start int64, exponent int, interrupted func() bool) error {
	from := t.now
	if start != from.generation {
		from = t.last
	}
	keep := []hashlife.Tree{t.now.cells, t.last.cells}
	later, err := t.engine.Advance(from.cells, exponent, start&1 == 1, keep, interrupted)
	switch {
	case errors.Is(err, hashlife.ErrFull) && t.engine.Used() < t.Memory()/2:
		t.forget() // the pools are the wrong sizes for what the pattern has become
	case err == nil && !later.In(t.magnified(surface.Limits())):
		return stepper.ErrCoordinateLimit
	case err == nil:
		t.last = from
		t.now = moment{later, start + 1<<exponent}
	}
	return err
}

// AwakeBlocks estimates how many blocks would be awake as tiles, by stepping so
// many samples twice. They are drawn evenly from the live cells. Ships would fly, and keep none awake.
// The tree must be one of bits.
func (t *Stepper) AwakeBlocks(samples int) (blocks float64) {
	first := kernel.Rules{Even: t.config.Rules.At(t.now.generation)}
	second := kernel.Rules{Even: t.config.Rules.At(t.now.generation ^ 1)}
	catalog := ships.NewCatalog(t.config.Rules)
	inner := bitmap.Rect(image.Point{}).Inset(2) // which no other block can reach by then
	for i := 0; i < samples && !t.now.cells.Empty(); i++ {
		var sample ships.Window
		t.now.cells.ReadBlock(t.now.cells.BlockOf((float64(i)+0.5)/float64(samples)), &sample.Rows)
		population := bitmap.Population(sample.Rows[:])
		if catalog.OnlyShips(sample, t.now.generation) {
			continue
		}
		now := cellset.Blocks{{}: &sample.Rows}
		later := now.Next(first).Next(second)
		if !cellset.Equal(later.Crop(inner), now.Crop(inner)) {
			blocks += float64(t.Population()) / float64(samples) / float64(population)
		}
	}
	return blocks
}
