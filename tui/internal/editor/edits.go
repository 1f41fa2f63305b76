package editor

import (
	"errors"
	"image"

	"lifeline/engine"
	"lifeline/patterns/setup"
)

// ErrOffGrid is the error of an edit that would put cells outside the grid.
var ErrOffGrid = errors.New("that would put cells outside the grid")

// statesAt returns some cells as they are on the board. It looks only near them, as they may lie far apart.
func (d *Document) statesAt(cells *engine.Cells) *engine.Cells {
	near := new(engine.Cells)
	for origin := range cells.Blocks() {
		near.Add(d.Universe().Cells(image.Rect(0, 0, engine.BlockSize, engine.BlockSize).Add(origin)))
	}
	return near.Intersect(cells)
}

// Draw puts some cells on the board in their states, or kills them, as far as they lie on the grid.
func (d *Document) Draw(name string, cells *engine.Cells, alive bool) error {
	return d.toggle(name, d.flipsToSet(cells, alive), false)
}

// BeginStroke makes the next Paint the start of a new step.
func (d *Document) BeginStroke() { d.stroke = nil }

// Paint is Draw as a part of the stroke under way.
func (d *Document) Paint(cells *engine.Cells, alive bool) error {
	return d.toggle("stroke", d.flipsToSet(cells, alive), true)
}

// flipsToSet returns the flips that put some cells on the grid, or kill them.
func (d *Document) flipsToSet(cells *engine.Cells, alive bool) *engine.Cells {
	cells = cells.Crop(d.Universe().Topology().Rect())
	flips := d.statesAt(cells)
	if alive {
		flips.Toggle(cells)
	}
	return flips
}

// Fill replaces the cells of an area by a soup.
func (d *Document) Fill(area image.Rectangle, seed uint64, density float64) error {
	if need, limit := engine.CellsMemory(area.Size()), d.options.MaxMemory; need > limit/undoShare {
		return &engine.MemoryError{Need: max(need, min(need, 1<<60)*undoShare), Limit: limit}
	}
	soup := setup.Soup{Seed: seed, Size: area.Size(), Density: density}
	flips := soup.CellsUnder(d.Universe().Rule()).Translate(area.Min.Add(area.Size().Div(2)))
	covered := d.Universe().Cells(area)
	flips.Toggle(covered)
	d.draft.finished = covered.Population() > d.draft.peak/2
	return d.toggle("fill", flips, false)
}

// A Landing says what a piece does to the cells that it lands on.
type Landing int

// The landings.
const (
	Or      Landing = iota // they stay, unless a cell of the piece takes their place
	Xor                    // two live cells cancel
	Replace                // all in the piece's rectangle are cleared
	landings
)

func (l Landing) String() string { return [...]string{"or", "xor", "replace"}[l] }

// Next returns the landings in turn.
func (l Landing) Next() Landing { return (l + 1) % landings }

// A Drop is a piece at the place where it is to land.
type Drop struct {
	Piece   Piece
	At      image.Point // its top left
	Landing Landing
	From    image.Rectangle // is cleared first, if the piece was lifted from there
}

// Land lands a piece, as one step.
func (d *Document) Land(drop Drop) error {
	name := "stamp"
	if !drop.From.Empty() {
		name = "move"
	}
	flips, err := d.Flips(drop)
	if err != nil {
		return err
	}
	return d.toggle(name, flips, false)
}

// Flips returns the cells that landing a piece would change.
func (d *Document) Flips(drop Drop) (*engine.Cells, error) {
	remove := d.selectionAt(drop.From).placed
	if drop.Landing == Replace {
		remove = remove.Clone()
		remove.Add(d.Universe().Cells(image.Rectangle{Max: drop.Piece.Size}.Add(drop.At)))
	}
	piece, _ := drop.Piece.Under(d.Universe().Rule())
	flips, _, err := d.flipsFor(remove, piece.Cells.Translate(drop.At), drop.Landing)
	return flips, err
}

// flipsFor returns the flips that clear some cells of the board and then land others, and
// where the landing changes what was left. A landed cell takes the place of what lies
// under it, except that a mark leaves a live cell alone.
func (d *Document) flipsFor(remove, add *engine.Cells, landing Landing) (flips, changed *engine.Cells, err error) {
	u := d.Universe()
	bounds := add.Bounds()
	if !bounds.In(u.Topology().Rect()) {
		return nil, nil, ErrOffGrid
	}
	under := u.Cells(bounds).Intersect(add)
	under.Remove(remove)
	liveUnder := Live(u.Rule(), under)
	liveAdded := Live(u.Rule(), add)
	changed = add.Clone()
	if u.Rule().HasMarks() {
		changed.Add(liveUnder)
		changed.Add(liveAdded)
	}
	if landing == Xor {
		changed.Remove(liveUnder.Intersect(liveAdded))
	}
	changed.Toggle(under)
	flips = changed.Clone()
	flips.Toggle(remove)
	return flips, changed, nil
}
