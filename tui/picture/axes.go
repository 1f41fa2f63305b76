package picture

import (
	"image"

	"lifeline/engine"
	"lifeline/tui/internal/ink"
	"lifeline/tui/internal/ticks"
)

func caption(generation, population int64) string {
	return "generation " + engine.FormatCount(generation) + "    population " + engine.FormatCount(population)
}

// paintAxes frames the board, marks its coordinates and writes its caption.
func (s *scene) paintAxes(img *image.Paletted, view image.Rectangle, f frame) {
	line, tick := s.text/13, s.text/3
	outer := s.board.Inset(-line)
	ink.Outline(img, outer, line, inkFrame)

	for _, column := range s.ticks(view.Min.X, view.Max.X, s.label+s.text*2) {
		x := s.board.Min.X + (int(column>>s.shift)-view.Min.X)*s.cell + s.cell/2
		ink.Fill(img, image.Rect(x, outer.Max.Y, x+line, outer.Max.Y+tick), inkFrame)
		s.face.write(img, engine.FormatCount(column), image.Pt(x, outer.Max.Y+tick+s.text*7/6), anchorMiddle)
	}
	for _, row := range s.ticks(view.Min.Y, view.Max.Y, s.text*3) {
		y := s.board.Min.Y + (int(row>>s.shift)-view.Min.Y)*s.cell + s.cell/2
		ink.Fill(img, image.Rect(outer.Min.X-tick, y, outer.Min.X, y+line), inkFrame)
		s.face.write(img, engine.FormatCount(row), image.Pt(outer.Min.X-2*tick, y+s.text*2/5), anchorEnd)
	}
	s.face.write(img, caption(f.generation, f.population), outer.Min.Sub(image.Pt(0, s.text*3/4)), anchorStart)
}

// ticks returns round cell coordinates that lie in the dots from first up to
// end, and at least gap pixels apart.
func (s *scene) ticks(first, end, gap int) []int64 {
	step := ticks.Step(int64((gap-1)/s.cell+1) << s.shift)
	return ticks.Multiples(step, int64(first)<<s.shift, int64(end)<<s.shift-1)
}

func (t typeface) write(img *image.Paletted, text string, at image.Point, anchor anchor) {
	const shades = int(inkText - inkFrame)
	mask := t.mask(text, anchor)
	for y := mask.Rect.Min.Y; y < mask.Rect.Max.Y; y++ {
		for x := mask.Rect.Min.X; x < mask.Rect.Max.X; x++ {
			if shade := (int(mask.AlphaAt(x, y).A)*shades + 0x7f) / 0xff; shade > 0 {
				img.SetColorIndex(at.X+x, at.Y+y, uint8(inkFrame)+uint8(shade))
			}
		}
	}
}
