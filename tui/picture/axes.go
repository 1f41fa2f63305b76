package picture

import (
	"image"

	"lifeline/engine"
	"lifeline/tui/internal/ink"
	"lifeline/tui/internal/ticks"
)

func caption(generation, population int64) string {
	return frameNumber(generation) + "    population " + engine.FormatCount(population)
}

// paintFrame frames the board, writes its heading and, with axes, marks its coordinates.
func (s *scene) paintFrame(on surface, view image.Rectangle, heading string) {
	line, tick := s.text/13, s.text/3
	outer := s.board.Inset(-line)
	outline(on, s.board, line, inkFrame)
	if !s.axes {
		on.write(heading, s.text, outer.Min.Sub(image.Pt(0, s.text/2)), anchorStart)
		return
	}
	on.write(heading, s.text, outer.Min.Sub(image.Pt(0, s.text*3/4)), anchorStart)
	for _, column := range s.ticks(view.Min.X, view.Max.X, s.label+s.text*2) {
		x := s.board.Min.X + (int(column>>s.shift)-view.Min.X)*s.cell + s.cell/2
		on.fill(image.Rect(x, outer.Max.Y, x+line, outer.Max.Y+tick), inkFrame)
		on.write(engine.FormatCount(column), s.text, image.Pt(x, outer.Max.Y+tick+s.text*7/6), anchorMiddle)
	}
	for _, row := range s.ticks(view.Min.Y, view.Max.Y, s.text*3) {
		y := s.board.Min.Y + (int(row>>s.shift)-view.Min.Y)*s.cell + s.cell/2
		on.fill(image.Rect(outer.Min.X-tick, y, outer.Min.X, y+line), inkFrame)
		on.write(engine.FormatCount(row), s.text, image.Pt(outer.Min.X-2*tick, y+s.text*2/5), anchorEnd)
	}
}

// ticks returns round cell coordinates that lie in the dots from first up to
// end, and at least gap pixels apart.
func (s *scene) ticks(first, end, gap int) []int64 {
	step := ticks.Step(int64((gap-1)/s.cell+1) << s.shift)
	return ticks.Multiples(step, int64(first)<<s.shift, int64(end)<<s.shift-1)
}

// outline paints a frame of a thickness round an area.
func outline(on surface, area image.Rectangle, thickness int, with ink.Ink) {
	outer := area.Inset(-thickness)
	on.fill(image.Rect(outer.Min.X, outer.Min.Y, outer.Max.X, area.Min.Y), with)
	on.fill(image.Rect(outer.Min.X, area.Max.Y, outer.Max.X, outer.Max.Y), with)
	on.fill(image.Rect(outer.Min.X, area.Min.Y, area.Min.X, area.Max.Y), with)
	on.fill(image.Rect(area.Max.X, area.Min.Y, outer.Max.X, area.Max.Y), with)
}
