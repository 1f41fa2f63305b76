package paint

import (
	"image"
	"slices"
	"strconv"

	"github.com/gdamore/tcell/v2"

	"lifeline/engine"
	"lifeline/engine/history"
	"lifeline/tui/internal/display"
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
	var dots bitmap
	dots.reset(image.Rect(0, 0, across.Steps, up.Steps))
	paths := make([][]image.Point, len(runs))
	for run, columns := range slices.Backward(runs) {
		paths[run] = pathOf(columns, across, up)
		for i := 1; i < len(paths[run]); i++ {
			dots.line(paths[run][i-1], paths[run][i], curveInk(run))
		}
	}
	if p.Braille {
		dots.braille(c, p)
	} else {
		dots.halfBlocks(c, p, func(int, int) tcell.Color { return p.background })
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

func (b *bitmap) line(from, to image.Point, color ink) {
	delta := to.Sub(from)
	steps := max(delta.X, -delta.X, delta.Y, -delta.Y, 1)
	for i := range steps + 1 {
		if dot := from.Add(delta.Mul(i).Div(steps)); dot.In(b.area) {
			*b.at(dot) = color
		}
	}
}
