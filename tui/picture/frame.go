package picture

import (
	"encoding/binary"
	"image"
	"iter"
	"math/bits"
	"slices"

	"lifeline/engine"
	"lifeline/tui/internal/futures"
	"lifeline/tui/internal/ink"
)

// A frame is one generation, kept compactly until the whole picture's extent
// and scale are known.
type frame struct {
	generation, population int64
	cells                  int64           // that are not in state 0
	focus                  image.Rectangle // the cells that the picture has to hold
	bounds                 image.Rectangle // the cells that were kept
	scheme                 ink.Scheme
	shift                  int // each dot covers 2^shift cells a side
	// runs holds the dots that cover bounds, row by row, as varints:
	// a run's length above dotBits bits of ink.
	runs []byte
}

// dotBits is few for the fixed schemes, so that a short run takes one byte.
func (f frame) dotBits() int { return bits.Len(uint(f.scheme.Inks() - 1)) }

// litCells returns how many cells a picture shows. A population leaves out marks.
func litCells(u engine.Universe) int64 {
	if u.Rule().HasMarks() {
		return u.State().Cells.Population()
	}
	return u.Population()
}

// capture records u at the finest scale that a picture within limit can show.
func capture(u engine.Universe, framer *framer, style Style, limit limits) frame {
	f := frame{generation: u.Generation(), population: u.Population(), cells: litCells(u), scheme: style.scheme(u)}
	lit, render := u.Bounds(), func(view engine.View, dots []ink.Ink) { f.scheme.Render(u, view, dots) }
	if traced(f.scheme) {
		lit = lit.Union(style.Past.trace.Envelope())
		render = style.Past.trace.Render
	} else if both, isBoth := u.(*futures.Board); isBoth {
		render = both.Paint
	}
	f.focus, f.bounds = framer.frame(u, lit)
	f.shift = fit(subjectOf(u.Topology(), style.View, []frame{f}), style, limit).shift
	if f.bounds.Empty() {
		return f
	}
	const bandDots = 1 << 20
	area := ink.Covering(f.bounds, f.shift)
	rows := min(area.Dy(), max(engine.BlockSize, bandDots/area.Dx()))
	buffer := make([]engine.Dot, rows*area.Dx())
	for top := area.Min.Y; top < area.Max.Y; top += rows {
		band := image.Rect(area.Min.X, top, area.Max.X, min(top+rows, area.Max.Y))
		dots := buffer[:band.Dx()*band.Dy()]
		render(engine.View{Dots: band, Shift: f.shift}, dots)
		for row := range slices.Chunk(dots, band.Dx()) {
			f.runs = appendRuns(f.runs, row, f.dotBits())
		}
	}
	f.runs = slices.Clone(f.runs) // without the slack that append leaves
	return f
}

func appendRuns(runs []byte, row []engine.Dot, dotBits int) []byte {
	type word = [8]engine.Dot
	for len(row) > 0 {
		n := 0
		for len(row)-n >= len(word{}) && word(row[n:]) == (word{}) {
			n += len(word{})
		}
		for n < len(row) && row[n] == row[0] {
			n++
		}
		runs = binary.AppendUvarint(runs, uint64(n)<<dotBits|uint64(row[0]))
		row = row[n:]
	}
	return runs
}

// lit yields each run of live dots, at a scale no finer than the frame's own.
func (f frame) lit(shift int) iter.Seq2[image.Rectangle, engine.Dot] {
	return func(yield func(image.Rectangle, engine.Dot) bool) {
		area := ink.Covering(f.bounds, f.shift)
		x, y := area.Min.X, area.Min.Y
		dotBits := f.dotBits()
		for runs := f.runs; len(runs) > 0; {
			run, size := binary.Uvarint(runs)
			runs = runs[size:]
			length := int(run >> dotBits)
			dot := engine.Dot(run & (1<<dotBits - 1))
			if dot != engine.Dead && !yield(ink.Covering(image.Rect(x, y, x+length, y+1), shift-f.shift), dot) {
				return
			}
			x += length
			if x == area.Max.X {
				x, y = area.Min.X, y+1
			}
		}
	}
}
