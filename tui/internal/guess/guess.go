// Package guess holds a learner's guess at the next generation, and checks it.
package guess

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"lifeline/engine"
	"lifeline/engine/analysis"
)

// A Guess is the cells that are expected to be alive in the next generation. The
// sets that it holds are replaced and never changed, so a frame may be drawn from them later.
type Guess struct {
	Generation, Revision int64 // of the board that it belongs to, which is the next one once it is checked

	Marked *engine.Cells
	Result *Result // nil until it is checked
}

// Mark marks some cells, or takes their marks away.
func (g *Guess) Mark(cells *engine.Cells, marked bool) {
	next := new(engine.Cells)
	next.Add(g.Marked)
	if marked {
		next.Add(cells)
	} else {
		next.Remove(cells)
	}
	g.Marked = next
}

// A Result is a checked guess.
type Result struct {
	Right  *engine.Cells // marked, and alive
	Wrong  *engine.Cells // marked, and dead
	Missed *engine.Cells // alive, and not marked

	Mistakes []Mistakes // the wrong cells first

	explanations map[image.Point]analysis.Explanation
}

// Mistakes counts the cells that one part of the rule decided against the guess.
type Mistakes struct {
	Missed bool // and not wrong
	Reason analysis.Reason
	Count  int64
}

// Check compares the marked cells with what the rule is about to do to a universe.
// Cells that are not marked count only within an area: the one that could be seen.
func Check(u engine.Universe, marked *engine.Cells, area image.Rectangle) *Result {
	r := &Result{
		Right: new(engine.Cells), Wrong: new(engine.Cells), Missed: new(engine.Cells),
		explanations: map[image.Point]analysis.Explanation{},
	}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if cell := image.Pt(x, y); !marked.Alive(cell) {
				r.add(analysis.Explain(u, cell), false)
			}
		}
	}
	for cell := range marked.Points() {
		r.add(analysis.Explain(u, cell), true)
	}
	slices.SortFunc(r.Mistakes, func(a, b Mistakes) int {
		switch {
		case a.Missed == b.Missed:
			return cmp.Or(cmp.Compare(b.Count, a.Count), cmp.Compare(a.Reason, b.Reason))
		case a.Missed:
			return 1
		}
		return -1
	})
	return r
}

func (r *Result) add(e analysis.Explanation, marked bool) {
	r.explanations[e.At] = e
	if marked == e.Next {
		r.Right.Set(e.At, marked)
		return
	}
	r.Wrong.Set(e.At, marked)
	r.Missed.Set(e.At, e.Next)
	i := slices.IndexFunc(r.Mistakes, func(m Mistakes) bool { return m.Reason == e.Reason && m.Missed == e.Next })
	if i < 0 {
		i = len(r.Mistakes)
		r.Mistakes = append(r.Mistakes, Mistakes{Missed: e.Next, Reason: e.Reason})
	}
	r.Mistakes[i].Count++
}

// Explain says what decided a cell, and reports whether it was among those checked.
func (r *Result) Explain(cell image.Point) (analysis.Explanation, bool) {
	e, checked := r.explanations[cell]
	return e, checked
}

// FirstMistake returns a wrong or missed cell in an area, if there is one.
func (r *Result) FirstMistake(area image.Rectangle) (image.Point, bool) {
	for _, cells := range []*engine.Cells{r.Wrong, r.Missed} {
		for cell := range cells.Crop(area).Points() {
			return cell, true
		}
	}
	return image.Point{}, false
}

// String gives the score.
func (r *Result) String() string {
	if len(r.Mistakes) == 0 {
		return "all right"
	}
	count := func(cells *engine.Cells) string { return engine.FormatCount(cells.Population()) }
	return fmt.Sprintf("%s right, %s wrong, %s missed", count(r.Right), count(r.Wrong), count(r.Missed))
}
