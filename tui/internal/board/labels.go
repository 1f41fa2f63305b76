package board

import (
	"image"
	"slices"
	"strings"

	"lifeline/tui/internal/display"
	"lifeline/tui/internal/viewport"
)

// drawLabels writes the labels of the board's script over its cells. Text cannot shrink with
// the view, so a label gives way to an earlier one and to the cursor, and far out to the pattern itself.
func (b *Board) drawLabels(c display.Canvas) {
	const longest, mostLines = 80, 8
	frame := b.frame
	if b.HideLabels {
		return
	}
	var taken []image.Rectangle
	if b.Aiming() {
		taken = append(taken, frame.View.CharsOf(viewport.Cell(b.Tools.Cursor)).Add(c.Area.Min))
	}
	pattern := frame.View.CharsOf(frame.Bounds)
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
		swamps := frame.View.Zoom > viewport.Braille && size.X > pattern.Dx()
		if swamps || slices.ContainsFunc(taken, spaced.Overlaps) {
			continue
		}
		taken = append(taken, box)
		for i, line := range lines {
			c.Text(box.Min.X+(size.X-display.Width(line))/2, box.Min.Y+i, line, b.palette.Accent)
		}
	}
}
