package editor

import (
	"context"
	"errors"
	"fmt"
	"image"

	"lifeline/engine"
)

// ErrOffGrid is the error of an edit that would put cells outside the grid.
var ErrOffGrid = errors.New("that would put cells outside the grid")

// Alive reports whether a cell is alive.
func (d *Document) Alive(p image.Point) bool {
	return !d.Universe().Cells(span(p, p)).Empty()
}

// Toggle flips one cell.
func (d *Document) Toggle(p image.Point) error {
	return d.toggle("toggle", engine.CellsAt(p), false)
}

// BeginStroke makes the next Paint the start of a new step.
func (d *Document) BeginStroke() { d.stroke = nil }

// Paint makes the cells of a line alive or dead, as a part of the stroke under
// way. The line stops at the edge of the grid.
func (d *Document) Paint(from, to image.Point, alive bool) error {
	cells := line(from, to).Crop(d.Universe().Topology().Rect())
	flips := cells.Intersect(d.Universe().Cells(span(from, to)))
	if alive {
		flips.Toggle(cells)
	}
	return d.toggle("stroke", flips, true)
}

// line returns the cells from one to another, each touching the next.
func line(from, to image.Point) *engine.Cells {
	cells, delta := engine.CellsAt(from), to.Sub(from)
	steps := max(delta.X, -delta.X, delta.Y, -delta.Y)
	along := func(distance, i int) int {
		if distance < 0 {
			return (2*distance*i - steps) / (2 * steps)
		}
		return (2*distance*i + steps) / (2 * steps)
	}
	for i := 1; i <= steps; i++ {
		cells.Set(from.Add(image.Pt(along(delta.X, i), along(delta.Y, i))), true)
	}
	return cells
}

// Copy returns the cells of an area as a piece.
func (d *Document) Copy(area image.Rectangle) Piece {
	return Piece{Cells: d.Universe().Cells(area).Translate(area.Min.Mul(-1)), Size: area.Size()}
}

// Clear kills the cells of an area.
func (d *Document) Clear(area image.Rectangle) error {
	return d.toggle("clear", d.Universe().Cells(area), false)
}

// Fill replaces the cells of an area by a soup.
func (d *Document) Fill(area image.Rectangle, seed uint64, density float64) error {
	if need, limit := engine.CellsMemory(area.Size()), d.options.MaxMemory; need > limit/undoShare {
		return &engine.MemoryError{Need: max(need, min(need, 1<<60)*undoShare), Limit: limit}
	}
	flips := engine.Soup(seed, area.Size(), density).Translate(area.Min.Add(area.Size().Div(2)))
	buried := d.Universe().Cells(area)
	flips.Toggle(buried)
	d.draft.over = buried.Population() > d.draft.fullest/2
	return d.toggle("fill", flips, false)
}

// Stamp brings a piece's cells to life, with its top left at a cell.
func (d *Document) Stamp(piece Piece, at image.Point) error {
	_, err := d.exchange("stamp", nil, piece.Cells.Translate(at))
	return err
}

// Move clears an area and stamps a piece, as one step.
func (d *Document) Move(from image.Rectangle, piece Piece, at image.Point) error {
	_, err := d.exchange("move", d.Universe().Cells(from), piece.Cells.Translate(at))
	return err
}

// exchange kills some live cells, then brings others to life. It returns those
// of the latter that were alive anyway.
func (d *Document) exchange(name string, remove, add *engine.Cells) (covered *engine.Cells, err error) {
	bounds := add.Bounds()
	if !bounds.In(d.Universe().Topology().Rect()) {
		return nil, ErrOffGrid
	}
	covered = add.Intersect(d.Universe().Cells(bounds))
	covered.Remove(remove)
	flips := add.Clone()
	flips.Remove(covered)
	flips.Toggle(remove)
	return covered, d.toggle(name, flips, false)
}

// turned remembers the last Transform, so that the next one carries on with the
// same cells and not with neighbours that the turned area has come to cover.
type turned struct {
	area                 image.Rectangle
	piece                Piece
	placed               *engine.Cells // what the piece added to the board
	revision, generation int64
}

// Transform turns or mirrors an area about its middle, and returns where it then lies.
func (d *Document) Transform(area image.Rectangle, t engine.Transform) (image.Rectangle, error) {
	last, generation := d.turned, d.Universe().Generation()
	if last.area != area || last.revision != d.revision || last.generation != generation {
		last = turned{piece: d.Copy(area), placed: d.Universe().Cells(area)}
	}
	piece := last.piece.Transform(t)
	// Division rounds toward zero, so a second turn takes back the first one's half cell.
	at := area.Min.Add(area.Size().Sub(piece.Size).Div(2))
	name, placed := "turn", piece.Cells.Translate(at)
	if t == engine.MirrorX || t == engine.MirrorY {
		name = "mirror"
	}
	covered, err := d.exchange(name, last.placed, placed)
	if err != nil {
		return area, err
	}
	placed.Remove(covered)
	d.turned = turned{image.Rectangle{Min: at, Max: at.Add(piece.Size)}, piece, placed, d.revision, generation}
	return d.turned.area, nil
}

// A CutError says that a smaller grid would lose live cells.
type CutError struct{ Cells int64 }

func (e *CutError) Error() string { return fmt.Sprintf("the grid would cut off %d cells", e.Cells) }

const reshaping = "change of settings"

// A Reshaping is another rule or topology for the board on show.
type Reshaping struct {
	Rule      engine.Rule
	Topology  engine.Topology
	FromStart bool // take the cells of the run's first generation, not those of the present
	MayCut    bool // or else refuse to lose cells, with a *CutError
}

// Reshape starts a new run from the cells of this one.
func (d *Document) Reshape(ctx context.Context, to Reshaping) error {
	if err := engine.Check(to.Topology, d.options); err != nil {
		return err
	}
	u := d.Universe()
	if to.FromStart {
		player, err := d.timeline.Recording(d.timeline.First()).Play(ctx)
		if err != nil {
			return err
		}
		u = player.Universe()
	}
	cells := u.Cells(to.Topology.Rect())
	if lost := u.Population() - cells.Population(); lost > 0 && !to.MayCut {
		return &CutError{lost}
	}
	state := engine.State{Rule: to.Rule, Topology: to.Topology, Generation: u.Generation(), Cells: cells}
	return d.Replace(reshaping, Start{About: d.About, State: state, Unsaved: d.unsaved()})
}
