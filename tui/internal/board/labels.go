package board

import (
	"image"
	"slices"
	"strings"

	"lifeline/tui/internal/display"
	"lifeline/tui/internal/ink"
	"lifeline/tui/internal/viewport"
)

// drawLabels writes the labels of the board's script over its cells, and reports whether some that are in view
// have no room. Text cannot shrink with the view, so a label gives way to an earlier one and, far out, to live cells.
func (b *Board) drawLabels(c display.Canvas) (crowded bool) {
	const longest, mostLines = 80, 8
	frame := b.frame
	if b.HideLabels {
		return false
	}
	var taken []image.Rectangle
	cursor := frame.View.CharsOf(viewport.Cell(b.Tools.Cursor)).Add(c.Area.Min)
	for _, label := range frame.About.Labels {
		centre, shows := label.At(frame.Generation)
		if !shows || !centre.In(frame.View.Cells()) {
			continue
		}
		lines := strings.Split(label.Text, "\n")
		lines = lines[:min(len(lines), mostLines)]
		size := image.Pt(0, len(lines))
		for i, line := range lines {
			lines[i] = display.Shorten(line, min(longest, c.Area.Dx()))
			size.X = max(size.X, display.Width(lines[i]))
		}
		corner := frame.View.CharOf(centre).Add(c.Area.Min).Sub(size.Div(2))
		corner.X = max(min(corner.X, c.Area.Max.X-size.X), c.Area.Min.X)
		box := image.Rectangle{Min: corner, Max: corner.Add(size)}
		spaced := image.Rect(box.Min.X-1, box.Min.Y, box.Max.X+1, box.Max.Y)
		if slices.ContainsFunc(taken, spaced.Overlaps) || frame.View.Zoom >= viewport.Braille && b.hasCellsUnder(box.Sub(c.Area.Min)) {
			crowded = true
			continue
		}
		taken = append(taken, box)
		if b.Aiming() && box.Overlaps(cursor) { // so that the cells under it can be edited
			continue
		}
		for i, line := range lines {
			c.Text(box.Min.X+(size.X-display.Width(line))/2, box.Min.Y+i, line, b.palette.Accent)
		}
	}
	return crowded
}

// hasCellsUnder reports whether some characters of the view show live cells.
func (b *Board) hasCellsUnder(chars image.Rectangle) bool {
	frame := b.frame
	view := frame.View.View()
	cells := frame.View.CellsAt(chars.Min).Union(frame.View.CellsAt(chars.Max.Sub(image.Pt(1, 1))))
	dots := ink.Covering(cells, view.Shift).Intersect(view.Dots).Sub(view.Dots.Min)
	for y := dots.Min.Y; y < dots.Max.Y; y++ {
		if slices.ContainsFunc(frame.Dots[y*view.Dots.Dx():][dots.Min.X:dots.Max.X], frame.Scheme.Alive) {
			return true
		}
	}
	return false
}
