package editor

import (
	"context"
	"errors"
	"image"

	"lifeline/engine"
	"lifeline/engine/analysis"
)

// Why a piece cannot be stepped.
var (
	ErrNoPast          = errors.New("only ships, oscillators and what you have stepped forward can step back")
	ErrAlternatingRule = errors.New("this rule's background flips in every generation, so a part cannot step alone")
)

// A Piece is a rectangle of cells off the board, with its top left at the
// origin. Its cells never change.
type Piece struct {
	Name  string
	Rule  engine.Rule // whose states the cells are in
	Cells *engine.Cells
	Size  image.Point
	Age   int64 // the generations that it has been stepped, less those back

	earliest *engine.Cells // from which it can be stepped again; nil if that is Cells
	since    int64         // the Age of earliest
}

// PieceOf returns the smallest piece that holds some cells.
func PieceOf(name string, cells *engine.Cells) Piece {
	bounds := cells.Bounds()
	return Piece{Name: name, Cells: cells.Translate(bounds.Min.Mul(-1)), Size: bounds.Size()}
}

// Transform returns the piece turned or mirrored.
func (p Piece) Transform(t engine.Transform) Piece {
	box := span(image.Point{}, t.Apply(p.Size.Sub(image.Pt(1, 1))))
	p.Cells = p.Cells.Transform(t)
	if p.earliest != nil {
		p.earliest = p.earliest.Transform(t)
	}
	return p.rebase(box)
}

// rebase returns the piece with a box as its rectangle, moved to the origin.
func (p Piece) rebase(box image.Rectangle) Piece {
	p.Cells = p.Cells.Translate(box.Min.Mul(-1))
	p.Size = box.Size()
	if p.earliest != nil {
		p.earliest = p.earliest.Translate(box.Min.Mul(-1))
	}
	return p
}

// Step returns the piece as it would be alone, a generation later or earlier,
// and how far its top left has moved.
func (p Piece) Step(ctx context.Context, rule engine.Rule, back bool) (Piece, image.Point, error) {
	if rule.Alternates() {
		return p, image.Point{}, ErrAlternatingRule
	}
	next := p
	if p.earliest == nil {
		next.earliest = p.Cells
		next.since = p.Age
	}
	var err error
	switch {
	case !back:
		next.Age = p.Age + 1
		next.Cells = p.Cells.Next(rule)
	case p.Age > next.since:
		next.Age--
		next.Cells, err = cellsAfter(ctx, rule, next.earliest, next.Age-next.since)
	default:
		next.Age = p.Age - 1
		next.earliest = nil
		next.Cells, err = cellsBefore(ctx, rule, p.Cells)
	}
	if err != nil {
		return p, image.Point{}, err
	}
	box := next.Cells.Bounds()
	if box.Empty() {
		box.Max = p.Size
	}
	return next.rebase(box), box.Min, nil
}

func cellsAfter(ctx context.Context, rule engine.Rule, cells *engine.Cells, generations int64) (*engine.Cells, error) {
	for ; generations > 0 && ctx.Err() == nil; generations-- {
		cells = cells.Next(rule)
	}
	return cells, ctx.Err()
}

// cellsBefore finds the generation before some cells by running each of their
// objects round its period but for one generation.
func cellsBefore(ctx context.Context, rule engine.Rule, cells *engine.Cells) (*engine.Cells, error) {
	earlier := new(engine.Cells)
	for left := cells.Clone(); !left.Empty(); {
		var at image.Point
		for at = range left.Points() {
			break
		}
		object, own, err := analysis.Pick(ctx, engine.State{Rule: rule, Cells: left}, at)
		if err != nil {
			return nil, err
		}
		if own.Empty() || object.Changing() {
			return nil, ErrNoPast
		}
		left.Remove(own)
		own, err = cellsAfter(ctx, rule, own, int64(object.Period-1))
		if err != nil {
			return nil, err
		}
		earlier.Add(own.Translate(image.Pt(-object.Dx, -object.Dy)))
	}
	if !earlier.Next(rule).Equal(cells) { // they would have touched
		return nil, ErrNoPast
	}
	return earlier, nil
}
