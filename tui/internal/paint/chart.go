package paint

import (
	"image"
	"math"

	"github.com/gdamore/tcell/v2"

	"lifeline/engine/history"
	"lifeline/tui/internal/display"
)

// A Scale spreads the whole numbers from Low to High over Steps places.
type Scale struct {
	Low, High int64
	Steps     int
}

// Place returns the place of a value: 0 for Low, and the last for High.
func (s Scale) Place(value int64) int {
	if s.High == s.Low {
		return 0
	}
	return int(math.Round(float64(value-s.Low) / float64(s.High-s.Low) * float64(s.Steps-1)))
}

// Value returns the value at a place, or at the nearest one that there is.
func (s Scale) Value(place int) int64 {
	if place >= s.Steps-1 {
		return s.High
	}
	return min(s.High, s.Low+int64(math.Round(float64(max(place, 0))/float64(s.Steps-1)*float64(s.High-s.Low))))
}

// Sparkline draws populations as bars that fill the canvas from the lowest to
// the highest, so that a small variation shows. A bar reaches its column's
// peak, and is paler above its trough, so that no spike is lost either way.
func Sparkline(c display.Canvas, p *Palette, columns []history.Summary, low, high int64) {
	if len(columns) == 0 {
		return
	}
	eighths := [...]string{" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"}
	across := Scale{High: int64(len(columns) - 1), Steps: c.Area.Dx()}
	up := Scale{Low: low, High: high, Steps: 8 * c.Area.Dy()}
	for x := range c.Area.Dx() {
		column := columns[across.Value(x)]
		trough, peak := 1+up.Place(column.Trough.Population), 1+up.Place(column.Peak.Population)
		for row := range c.Area.Dy() {
			filled := min(max(peak-8*row, 0), 8)
			glyph, style := eighths[filled], p.Chart
			switch solid := trough - 8*row; {
			case filled == 0, 2*solid > filled:
			case p.blends && !p.ASCII:
				style.Fg = p.band
			case filled == 8:
				glyph = "▓"
			}
			c.Set(c.Area.Min.X+x, c.Area.Max.Y-1-row, glyph, style)
		}
	}
}

// Curve draws populations as a line that reaches each column's peak and trough.
// The scales' steps are ignored: the line is as fine as the terminal allows.
func Curve(c display.Canvas, p *Palette, columns []history.Summary, across, up Scale, braille bool) {
	per := image.Pt(1, 2)
	if braille {
		per = image.Pt(2, 4)
	}
	across.Steps, up.Steps = c.Area.Dx()*per.X, c.Area.Dy()*per.Y
	var dots bitmap
	dots.reset(image.Rect(0, 0, across.Steps, up.Steps))
	place := func(s history.Sample) image.Point {
		return image.Pt(across.Place(min(max(s.Generation, across.Low), across.High)), up.Steps-1-up.Place(s.Population))
	}
	var pen image.Point
	for i, column := range columns {
		first, second := column.Trough, column.Peak
		if second.Generation < first.Generation {
			first, second = second, first
		}
		if i == 0 {
			pen = image.Pt(0, place(first).Y)
		}
		dots.line(pen, place(first))
		dots.line(place(first), place(second))
		pen = place(second)
	}
	if len(columns) > 1 {
		dots.line(pen, image.Pt(across.Steps-1, pen.Y))
	}
	if braille {
		dots.braille(c, p)
	} else {
		dots.halfBlocks(c, p, func(int, int) tcell.Color { return p.background })
	}
}

func (b *bitmap) line(from, to image.Point) {
	delta := to.Sub(from)
	steps := max(delta.X, -delta.X, delta.Y, -delta.Y, 1)
	for i := range steps + 1 {
		if dot := from.Add(delta.Mul(i).Div(steps)); dot.In(b.area) {
			*b.at(dot) = curve
		}
	}
}
