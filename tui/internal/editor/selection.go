package editor

import (
	"context"
	"image"

	"lifeline/engine"
)

// selected remembers which cells of an area are meant, after the selection has
// been picked, turned or stepped. The next change then carries on with the same
// cells, and not with neighbours that the area covers.
type selected struct {
	area                 image.Rectangle
	piece                Piece
	placed               *engine.Cells // what the piece adds to the board
	revision, generation int64
}

// selectionAt returns the cells that an area stands for: those remembered for it, or else all in it.
func (d *Document) selectionAt(area image.Rectangle) selected {
	if last := d.selected; last.placed != nil && last.area == area && last.revision == d.revision &&
		last.generation == d.Universe().Generation() {
		return last
	}
	cells := d.Universe().Cells(area)
	return selected{piece: Piece{Rule: d.Universe().Rule(), Cells: cells.Translate(area.Min.Mul(-1)), Size: area.Size()}, placed: cells}
}

// Isolate makes the bounds of some live cells stand for those alone, until the
// board changes. With nil, every area stands for all its cells again.
func (d *Document) Isolate(cells *engine.Cells) {
	rule := d.Universe().Rule()
	if cells != nil && rule.States() > 2 {
		cells = d.statesAt(cells)
	}
	piece := PieceOf("", cells)
	piece.Rule = rule
	d.selected = selected{cells.Bounds(), piece, cells, d.revision, d.Universe().Generation()}
}

// Copy returns the cells of an area as a piece.
func (d *Document) Copy(area image.Rectangle) Piece { return d.selectionAt(area).piece }

// Clear kills the cells of an area.
func (d *Document) Clear(area image.Rectangle) error {
	return d.toggle("clear", d.selectionAt(area).placed, false)
}

// Transform turns or mirrors an area about its middle, and returns where it then lies.
func (d *Document) Transform(area image.Rectangle, t engine.Transform) (image.Rectangle, error) {
	old := d.selectionAt(area)
	name := "turn"
	if t == engine.MirrorX || t == engine.MirrorY {
		name = "mirror"
	}
	piece := old.piece.Transform(t)
	// Division rounds toward zero, so a second turn takes back the first one's half cell.
	return d.replaceSelection(name, old, piece, area.Min.Add(area.Size().Sub(piece.Size).Div(2)))
}

// StepArea is [Piece.Step] for the cells of an area. It returns where they then lie.
func (d *Document) StepArea(ctx context.Context, area image.Rectangle, back bool) (image.Rectangle, error) {
	old := d.selectionAt(area)
	piece, moved, err := old.piece.Step(ctx, d.Universe().Rule(), back)
	if err != nil {
		return area, err
	}
	return d.replaceSelection("step of the selection", old, piece, area.Min.Add(moved))
}

// replaceSelection puts a piece in place of the selected cells, as one step, and returns its area.
func (d *Document) replaceSelection(name string, old selected, piece Piece, at image.Point) (image.Rectangle, error) {
	placed := piece.Cells.Translate(at)
	flips, changed, err := d.flipsFor(old.placed, placed, Or)
	if err == nil {
		err = d.toggle(name, flips, false)
	}
	if err != nil {
		return image.Rectangle{}, err
	}
	placed = placed.Intersect(changed)
	d.selected = selected{image.Rectangle{Min: at, Max: at.Add(piece.Size)}, piece, placed, d.revision, d.Universe().Generation()}
	return d.selected.area, nil
}
