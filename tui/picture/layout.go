package picture

import (
	"fmt"
	"image"
	"math"

	"lifeline/engine"
	"lifeline/tui/internal/ink"
)

// limits bound the size of a picture.
type limits struct {
	pixels, side int
	dots         int    // of one frame, or 0 for any number
	why          string // names them in a note
}

const maxPixels = 64_000_000

func (l limits) hold(picture layout) bool {
	size, view := picture.size, picture.view
	return size.X <= l.side && size.Y <= l.side && size.X*size.Y <= l.pixels && (l.dots == 0 || view.Dx()*view.Dy() <= l.dots)
}

// A layout says where the parts of a board's picture go.
type layout struct {
	view  image.Rectangle // the dots on show before the camera has moved
	shift int             // each dot covers 2^shift cells a side
	cell  int             // and is this many pixels a side
	grid  bool
	bold  bool // the dots cover more cells than the limit asks, so as to be seen
	halo  int  // the pixels around a live cell that are tinted, so that it is seen

	size  image.Point     // of the picture
	board image.Rectangle // the pixels that show the view
	text  int             // the height of the text round the board, or 0 without any
	axes  bool
	label int // the width of their longest label

	legendText int // the height of the legend's text, or 0 without one

	// A strip repeats the board and its text in rows.
	origin, pitch image.Point // of the first frame, and from one frame to the next
	columns       int
	titleText     int // the height of the title, or 0 without one
}

const (
	preferredSide = 600 // the least that an automatic cell size aims for
	maxAutoCell   = 32

	// A pattern that lights under one pixel in sparseRatio would be specks in a
	// large picture. Its cells get haloes or, if they must share dots anyway, a
	// small picture with bold dots.
	sparseRatio  = 1000
	overviewDots = 400
	screenSide   = 1000 // a viewer shrinks a picture that is larger
	maxHalo      = 16
)

// fit returns the layout nearest to the style that stays within limit. It
// shrinks the cells first, and then lets each dot cover several.
func fit(s subject, style Style, limit limits) layout {
	shift := s.shift
	for !limit.hold(arrange(s, style, shift, 1)) {
		shift++
	}
	view := viewOf(s, shift)
	sparse := style.CellSize == 0 && s.cells <= int64(view.Dx()*view.Dy()/sparseRatio)
	if sparse && shift > 0 {
		for longerSide(viewOf(s, shift)) > overviewDots {
			shift++
		}
	}
	cell := style.CellSize
	if cell == 0 {
		cell = min(maxAutoCell, (sideFor(s)-1)/longerSide(viewOf(s, shift))+1)
		if style.Grid && shift == 0 {
			cell = max(cell, ink.MinGridDot+1)
		}
	}
	for cell > 1 && !limit.hold(arrange(s, style, shift, cell)) {
		cell--
	}
	l := arrange(s, style, shift, cell)
	cells := viewOf(s, 0).Size()
	mostlyEmpty := float64(s.cells)*sparseRatio <= float64(cells.X)*float64(cells.Y)
	l.bold = mostlyEmpty && shift > 0 && limit.hold(arrange(s, style, shift-1, 1))
	if sparse && s.cells > 0 && cell == 1 && longerSide(l.board) > screenSide {
		l.halo = min(longerSide(l.board)/overviewDots, maxHalo)
	}
	return l
}

// sideFor returns the pixels that an automatic cell size aims for along a frame.
// The frames of a strip share the picture.
func sideFor(s subject) int {
	const stripSide, leastSide = 1200, 160
	return min(preferredSide, max(leastSide, int(stripSide/math.Sqrt(float64(max(s.stripFrames, 1))))))
}

// viewOf returns the dots that show the subject, with a margin on the plane.
func viewOf(s subject, shift int) image.Rectangle {
	const margin = 2
	if s.exact {
		return ink.Covering(s.area, shift)
	}
	return ink.Covering(s.area, shift).Inset(-margin)
}

func arrange(s subject, style Style, shift, cell int) layout {
	l := layout{view: viewOf(s, shift), shift: shift, cell: cell, axes: style.Axes}
	l.grid = style.Grid && shift == 0 && cell >= ink.MinGridDot
	l.size = l.view.Size().Mul(cell)
	if l.grid {
		l.size = l.size.Add(image.Pt(1, 1)) // the closing lines
	}
	l.board = image.Rectangle{Max: l.size}
	if style.Axes {
		l.makeRoomForAxes(s)
	} else if s.stripFrames > 0 {
		l.makeRoomForNumber(s)
	}
	if s.stripFrames > 0 {
		l.repeatForStrip(s)
	}
	if swatches := l.legendOf(s.scheme); swatches != nil {
		l.makeRoomForLegend(swatches)
	}
	return l
}

// makeRoomForAxes adds margins whose text stays legible when a viewer shrinks
// the picture to its window.
func (l *layout) makeRoomForAxes(s subject) {
	l.text = min(max(13, longerSide(l.board)/60), max(13, min(l.size.X, l.size.Y)/8), 128)
	l.label = textWidth(engine.FormatCount(-int64(s.reach+4<<l.shift)), l.text)
	l.board = l.board.Add(image.Pt(l.label+l.text*3/2, l.text*5/2))
	right := max(l.board.Max.X, l.board.Min.X+textWidth(caption(s.generation, s.population), l.text))
	l.size = image.Pt(right+l.text+l.label/2, l.board.Max.Y+l.text*5/2)
}

// notes says how the layout differs from what was asked for.
func (l layout) notes(s subject, style Style, limit limits) []string {
	var notes []string
	board := fmt.Sprintf("%sx%s cells", engine.FormatCount(int64(s.area.Dx())), engine.FormatCount(int64(s.area.Dy())))
	side := engine.FormatCount(1 << l.shift)
	switch {
	case l.bold:
		notes = append(notes, fmt.Sprintf("scaled down: each dot covers %sx%s cells, because the board is %s and mostly empty; "+
			"a cell size of 1 gives the finest dots that fit the limit of 64 megapixels", side, side, board))
	case l.shift > 0:
		notes = append(notes, fmt.Sprintf("scaled down: each dot covers %sx%s cells, because the board is %s and %s",
			side, side, board, limit.why))
	case l.cell < style.CellSize:
		notes = append(notes, fmt.Sprintf("scaled down: the cell size is %d, not %d, because the board is %s and %s",
			l.cell, style.CellSize, board, limit.why))
	}
	if l.halo > 0 {
		notes = append(notes, fmt.Sprintf("the live cells have haloes, because the board is %s and mostly empty; a cell size of 1 leaves them out",
			board))
	}
	if style.Grid && !l.grid {
		notes = append(notes, fmt.Sprintf("no grid lines: they need cells of at least %d pixels", ink.MinGridDot))
	}
	return notes
}
