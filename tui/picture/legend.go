package picture

import (
	"image"

	"lifeline/tui/internal/ink"
)

// traced reports whether a scheme's dots come from the run's past.
func traced(scheme ink.Scheme) bool { return scheme == ink.Ages || scheme == ink.Trails }

// legendOf returns what explains a picture's colours. The usual ones go without, and a rule's states unless there are axes.
func (l *layout) legendOf(scheme ink.Scheme) []ink.Swatch {
	if traced(scheme) || scheme.Looks() != nil && (l.axes || scheme.States() == 0) {
		return scheme.Legend()
	}
	return nil
}

// makeRoomForLegend adds a band below the picture.
func (l *layout) makeRoomForLegend(swatches []ink.Swatch) {
	l.legendText = min(max(13, l.size.X/55), 128)
	l.size = image.Pt(max(l.size.X, l.placeLegend(swatches, func(string, ink.Ink, int) {})), l.size.Y+2*l.legendText)
}

// placeLegend calls put for each label and swatch, which has no text, and returns the width of them all.
func (l *layout) placeLegend(swatches []ink.Swatch, put func(text string, swatch ink.Ink, x int)) int {
	x := l.board.Min.X + l.legendText/2
	label := func(text string) {
		if text != "" {
			put(text, ink.Blank, x)
			x += textWidth(text, l.legendText) + l.legendText/4
		}
	}
	for _, swatch := range swatches {
		label(swatch.Before)
		put("", swatch.Ink, x)
		x += l.legendText * 5 / 4
		label(swatch.After)
		x += l.legendText / 2
	}
	return x
}

// paintLegend does nothing for colours that have none.
func (s *scene) paintLegend(on surface) {
	top := s.size.Y - s.legendText*3/2
	s.placeLegend(s.legendOf(s.scheme), func(text string, swatch ink.Ink, x int) {
		if text == "" {
			on.fill(image.Rect(x, top, x+s.legendText, top+s.legendText), swatch)
		} else {
			on.write(text, s.legendText, image.Pt(x, top+s.legendText*6/7), anchorStart)
		}
	})
}
