package patterns

import (
	"image"

	"lifeline/engine"
	"lifeline/patterns/internal/guess"
	"lifeline/patterns/internal/input"
	"lifeline/patterns/internal/syntax"
)

// readTriples reads a line for each cell. As the dead cells are listed too, they
// give the board its size, and the programs that save so have dead edges.
func (r *reader) readTriples(layout guess.Layout) error {
	isTriple := func(text []byte) bool {
		_, ok := syntax.SplitTriple(text)
		return ok
	}
	var box image.Rectangle
	count := 0
	err := r.readRecords(lifeMark, isTriple, func(line input.Line) (bool, error) {
		triple, ok := syntax.SplitTriple(line.Text)
		if !ok {
			return false, nil
		}
		p := image.Pt(triple[layout.Columns.X], triple[layout.Columns.Y])
		value := triple[layout.Columns.Value]
		if value != 0 && value != 1 {
			return true, line.Errorf(0, "a cell's value is 0 or 1, not %d", value)
		}
		box = box.Union(image.Rectangle{Min: p, Max: p.Add(image.Pt(1, 1))})
		count++
		r.canvas.AddWord(p, uint64(value))
		return true, r.checkDrawing(line, 0)
	})
	if err != nil {
		return err
	}
	size := box.Size()
	whole := count%size.X == 0 && count/size.X == size.Y
	if box.Min != (image.Point{}) || layout.Sparse && !whole {
		r.pattern.Positioned = true
		return nil
	}
	if !whole {
		r.warnf("a %dx%d board has a line for each cell, and this one has %d: it may be cut short", size.X, size.Y, count)
	}
	r.pattern.Size = size
	r.grid = engine.Topology{Edges: engine.EdgesDead, Size: size}
	return nil
}
