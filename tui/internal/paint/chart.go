package paint

import (
	"image"
	"slices"
	"strconv"

	"github.com/gdamore/tcell/v2"

	"lifeline/engine"
	"lifeline/engine/history"
	"lifeline/tui/internal/display"
	"lifeline/tui/internal/ink"
)

// Sparkline draws populations as bars, from the low end of a scale to each
// column's peak. A bar that passes the scale ends in an arrow and its peak.
func Sparkline(c display.Canvas, p *Palette, columns []history.Summary, up Scale) {
	if len(columns) == 0 {
		return
	}
	eighths := [...]string{" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"}
	across := Scale{High: int64(len(columns) - 1), Steps: c.Area.Dx()}
	bars := c
	if columns[0].Peak.Population > up.High && c.Area.Dy() > 1 {
		bars = c.Rows(1, c.Area.Dy())
	}
	up.Steps = 8 * bars.Area.Dy()
	cut, peak := 0, int64(0)
	for x := range c.Area.Dx() {
		population := columns[across.Value(x)].Peak.Population
		height := 1 + up.Place(population)
		for row := range bars.Area.Dy() {
			c.Set(c.Area.Min.X+x, c.Area.Max.Y-1-row, eighths[min(max(height-8*row, 0), 8)], p.Chart)
		}
		if population > up.High {
			c.Set(c.Area.Min.X+x, c.Area.Min.Y, "↑", p.Chart)
			cut, peak = x+1, max(peak, population)
		}
	}
	if peak > 0 && bars.Area != c.Area {
		c.Columns(cut, c.Area.Dx()).Line(0, engine.FormatCount(peak), p.Muted)
	}
}

// Curves draws each run's populations as a line that reaches each column's peak
// and trough. Where there are several, each line carries its number, so that
// they stay distinct without colours. The scales' steps are ignored: the lines
// are as fine as the terminal allows.
func Curves(c display.Canvas, p *Palette, runs [][]history.Summary, across, up Scale) {
	per := image.Pt(1, 2)
	if p.Braille {
		per = image.Pt(2, 4)
	}
	across.Steps, up.Steps = c.Area.Dx()*per.X, c.Area.Dy()*per.Y
	if c.Area.Empty() {
		return
	}
	var dots bitmap
	dots.reset(image.Rect(0, 0, across.Steps, up.Steps))
	paths := make([][]image.Point, len(runs))
	for run, columns := range slices.Backward(runs) {
		paths[run] = pathOf(columns, across, up)
		for i := 1; i < len(paths[run]); i++ {
			line(paths[run][i-1], paths[run][i], func(dot image.Point) { *dots.at(dot) = curveInk(run) })
		}
	}
	if p.Braille {
		dots.braille(c, p, &p.curves, (*cluster).latest)
	} else {
		dots.halfBlocks(c, p, &p.curves, func(int, int) tcell.Color { return p.background })
	}
	if len(runs) > 1 {
		numberCurves(c, p, paths, per)
	}
}

// pathOf returns the corners of a curve, in dots.
func pathOf(columns []history.Summary, across, up Scale) (path []image.Point) {
	if len(columns) == 0 {
		return nil
	}
	for _, column := range columns {
		first, second := column.Trough, column.Peak
		if second.Generation < first.Generation {
			first, second = second, first
		}
		for _, sample := range [...]history.Sample{first, second} {
			path = append(path, image.Pt(across.Place(sample.Generation), up.Steps-1-up.Place(sample.Population)))
		}
	}
	start := image.Pt(across.Place(columns[0].From), path[0].Y)
	end := image.Pt(across.Place(columns[len(columns)-1].To), path[len(path)-1].Y)
	return append(slices.Insert(path, 0, start), end)
}

// numberCurves writes each curve's number on it at intervals, and at its end.
// The curves take turns, so that those which lie on each other all show.
func numberCurves(c display.Canvas, p *Palette, paths [][]image.Point, per image.Point) {
	const turn = 3 // columns
	for run, path := range paths {
		mark := func(dot image.Point) {
			c.Set(c.Area.Min.X+dot.X/per.X, c.Area.Min.Y+dot.Y/per.Y, strconv.Itoa(run+1), p.Curves[run].With(tcell.AttrBold))
		}
		next := (run + 1) * turn * per.X
		for i := 1; i < len(path); i++ {
			for from, to := path[i-1], path[i]; next < to.X; next += max(len(paths), 4) * turn * per.X {
				if next >= from.X {
					mark(image.Pt(next, from.Y+(to.Y-from.Y)*(next-from.X)/(to.X-from.X)))
				}
			}
		}
		if len(path) > 0 {
			mark(path[len(path)-1])
		}
	}
}

func line(from, to image.Point, draw func(image.Point)) {
	delta := to.Sub(from)
	steps := max(delta.X, -delta.X, delta.Y, -delta.Y, 1)
	for i := range steps + 1 {
		draw(from.Add(delta.Mul(i).Div(steps)))
	}
}

// Marks are what lies behind a plot's curves.
type Marks struct {
	Cursor, Anchor int64 // generations; the range between them is shaded
}

// CurvesInPixels is [Curves] for a canvas that has pixels. The scales run
// between the middles of the outer characters, as those of the axes do.
func CurvesInPixels(c display.Canvas, p *Palette, runs [][]history.Summary, across, up Scale, marks Marks) {
	char := c.CharSize()
	across.Steps, up.Steps = (c.Area.Dx()-1)*char.X+1, (c.Area.Dy()-1)*char.Y+1
	paths := make([][]image.Point, len(runs))
	for run, columns := range runs {
		paths[run] = pathOf(columns, across, up)
	}
	pen := engine.Centered(image.Pt(1, 1).Mul(max(char.X/4, 2))).Add(char.Div(2))
	c.Pixels(p.curves.pixels, p.Text, func(img *image.Paletted) {
		if column := func(generation int64) int { return char.X/2 + across.Place(generation) }; marks.Cursor >= across.Low && marks.Cursor <= across.High {
			ink.Fill(img, image.Rect(column(marks.Anchor), 0, column(marks.Cursor), img.Rect.Dy()), selected)
			ink.Fill(img, image.Rect(column(marks.Cursor), 0, column(marks.Cursor)+pen.Dx()/2, img.Rect.Dy()), cursor)
		}
		for run, path := range slices.Backward(paths) {
			for i := 1; i < len(path); i++ {
				line(path[i-1], path[i], func(at image.Point) { ink.Fill(img, pen.Add(at), curveInk(run)) })
			}
		}
	})
}
