package forecast

import (
	"cmp"
	"context"
	"image"
	"maps"
	"slices"
	"strings"

	"lifeline/engine"
	"lifeline/engine/analysis"
)

const (
	mostKinds    = 3             // of object that a list names
	mostCompared = 2 * MostCells // a board that has grown past this is not divided into objects
)

// An object is one that a board has and the other board lacks.
type object struct {
	analysis.Object
	cells  []image.Point
	intact bool // its cells are all alive on the other board, as part of something else
}

func (o object) in(cells *engine.Cells) bool {
	return !slices.ContainsFunc(o.cells, func(p image.Point) bool { return !cells.Alive(p) })
}

func (o object) isShip() bool { return o.Growth == 0 && (o.Dx != 0 || o.Dy != 0) }

// A difference is how the board with an edit differs from the board without it.
type difference struct {
	added, lost, moved []object
	unknown            bool // there were too many cells
}

// compare is match, which also tells what has only moved.
func (t *trial) compare(ctx context.Context) (difference, error) {
	d, err := t.match(ctx)
	if err != nil || len(d.lost) == 0 {
		return d, err
	}
	alone, err := t.advance(ctx, t.piece)
	if err != nil {
		return d, err
	}
	d.findMoved(alone.Cells)
	return d, nil
}

// match takes both futures to the same generation, and matches their objects.
func (t *trial) match(ctx context.Context) (d difference, err error) {
	if !t.with.Final() && t.without.Cells.Empty() {
		return d, nil // nothing can be lost, and what is added is not told
	}
	if max(t.with.Cells.Population(), t.without.Cells.Population()) > mostCompared {
		return difference{unknown: true}, nil
	}
	with, err := t.objectsOf(ctx, t.with)
	if err != nil {
		return d, err
	}
	without, err := t.objectsOf(ctx, t.without)
	if err != nil {
		return d, err
	}
	d.added, d.lost = with.minus(without), without.minus(with)
	return d, nil
}

// advance takes a board to the generation of the comparison.
func (t *trial) advance(ctx context.Context, state engine.State) (engine.State, error) {
	u, err := engine.New(state, t.options)
	if err == nil {
		err = engine.Advance(ctx, u, t.last()-state.Generation)
	}
	if err != nil {
		return engine.State{}, err
	}
	return u.State(), nil
}

// An objectSet is a board as its objects.
type objectSet struct {
	cells   *engine.Cells
	objects []object
	final   bool // or an object may be there unseen, within a region that is still changing
}

func (t *trial) objectsOf(ctx context.Context, f runResult) (objectSet, error) {
	state, err := t.advance(ctx, f.State)
	if err != nil {
		return objectSet{}, err
	}
	d := objectSet{cells: state.Cells, final: f.Final()}
	err = analysis.EachObject(ctx, state, t.options, func(o analysis.Object, cells []image.Point) {
		if o.Changing() {
			o.Name = "active region"
		}
		d.objects = append(d.objects, object{Object: o, cells: cells})
	})
	return d, err
}

// minus returns the objects that other does not have, cell for cell.
func (d objectSet) minus(other objectSet) (lacking []object) {
	has := map[analysis.Object]bool{}
	for _, o := range other.objects {
		has[o.Object] = true
	}
	for _, o := range d.objects {
		o.intact = o.in(other.cells)
		if !o.intact || other.final && !has[o.Object] {
			lacking = append(lacking, o)
		}
	}
	return lacking
}

// findMoved takes a species for moved if as many are added as are lost,
// not counting those that the piece would leave by itself.
func (d *difference) findMoved(piece *engine.Cells) {
	balance := map[analysis.Species]int{}
	for _, o := range d.lost {
		balance[o.Species]--
	}
	for _, o := range d.added {
		if !o.in(piece) {
			balance[o.Species]++
		}
	}
	isMoved := func(o object) bool { return balance[o.Species] == 0 && !o.Changing() }
	d.moved = slices.DeleteFunc(slices.Clone(d.lost), func(o object) bool { return !isMoved(o) })
	d.lost = slices.DeleteFunc(d.lost, isMoved)
	d.added = slices.DeleteFunc(d.added, func(o object) bool { return isMoved(o) && !o.in(piece) })
}

// hasIntactSource reports whether a gun goes on working as part of a larger object.
func (d *difference) hasIntactSource() bool {
	return slices.ContainsFunc(d.lost, func(o object) bool { return o.intact && (o.Growth != 0 || o.Changing()) })
}

// dropStream leaves out what eating a stream is meant to do: its ships are gone,
// and the gun and the eater are one oscillator.
func (d *difference) dropStream(period int64) {
	ships, _ := commonest(slices.DeleteFunc(slices.Clone(d.lost), func(o object) bool { return !o.isShip() }))
	d.lost = slices.DeleteFunc(d.lost, func(o object) bool { return o.intact || len(ships) > 0 && o.Name == ships[0] })
	d.added = slices.DeleteFunc(d.added, func(o object) bool { return !o.isShip() && int64(o.Period)%period == 0 })
}

// losses is the end of a forecast, such as "; block lost; boat moved".
func (d *difference) losses() string {
	if d.unknown {
		return "; too many cells to say what is lost"
	}
	return clause(d.lost, "lost") + clause(d.moved, "moved")
}

func clause(objects []object, fate string) string {
	if len(objects) == 0 {
		return ""
	}
	return "; " + listed(objects) + " " + fate
}

// commonest returns the objects' names, and how many have each. Guns and puffers
// come first, so that no list leaves them out, and then the commonest.
func commonest(objects []object) (names []string, counts map[string]int64) {
	counts = map[string]int64{}
	growth := map[string]int64{}
	for _, o := range objects {
		counts[o.Name]++
		growth[o.Name] = o.Growth
	}
	return slices.SortedFunc(maps.Keys(counts), func(a, b string) int {
		return cmp.Or(cmp.Compare(growth[b], growth[a]), cmp.Compare(counts[b], counts[a]), cmp.Compare(a, b))
	}), counts
}

// listed counts objects by name, as in "8 block + 6 glider + 4 beehive + 7 more".
func listed(objects []object) string {
	names, counts := commonest(objects)
	var parts []string
	var more int64
	for i, name := range names {
		switch {
		case i >= mostKinds && len(names) > mostKinds+1:
			more += counts[name]
		case counts[name] > 1:
			parts = append(parts, engine.FormatCount(counts[name])+" "+name)
		default:
			parts = append(parts, name)
		}
	}
	if more > 0 {
		parts = append(parts, engine.FormatCount(more)+" more")
	}
	return strings.Join(parts, " + ")
}
