package chart

import (
	"cmp"
	"image"
	"math"
	"slices"

	"lifeline/engine/history"
)

// Lines are the populations of some runs, on one pair of scales. Each run is a
// thin line through the mean of each of its columns. Where a column spans a wide
// range, quiet lines give its lowest and its highest. What passes the scale
// leaves by the edge.
type Lines struct {
	Runs       [][]history.Summary // the first is drawn on top
	Pens       []Pen               // one for each of up to MaxLines runs; without them, those of [RunPen]
	Across, Up Scale

	// Wide is how many rows an extreme lies from its line before it gets a quiet one.
	// The highest of a run always does, unless it lies in the line's own row.
	Wide float64

	Cursor *Cursor // drawn behind the lines, unless nil
}

// A Cursor marks a generation, and shades the range from there to its anchor.
type Cursor struct{ At, Anchor int64 }

// A point is a position on the scales, in characters from the bottom left.
type point struct{ x, y float64 }

// A vertex is where the three lines of a run cross one of its columns.
type vertex struct {
	x               float64
	low, mean, high float64
	below, above    bool // the extreme needs a line of its own
}

// vertices places a run's columns, from the start of the first to the end of the last.
func (l Lines) vertices(columns []history.Summary) []vertex {
	if len(columns) == 0 {
		return nil
	}
	vertices := make([]vertex, 1, len(columns)+2)
	for _, column := range slices.Compact(slices.Clone(columns)) {
		if column.Sampled {
			vertices = append(vertices, l.samples(column)...)
		} else {
			vertices = append(vertices, l.summary(column))
		}
	}
	vertices[0] = vertices[1]
	vertices = append(vertices, vertices[len(vertices)-1])
	first, last := &vertices[0], &vertices[len(vertices)-1]
	first.x = l.Across.position(columns[0].From)
	last.x = l.Across.position(columns[len(columns)-1].To)
	if columns[0].Peak.Population > l.Up.High { // an opening spike, which the mean of a long column would hide
		first.mean = first.high
	}
	l.markWide(vertices)
	return vertices
}

func (l Lines) summary(column history.Summary) vertex {
	low, high := column.Trough.Population, column.Peak.Population
	return vertex{
		x:    (l.Across.position(column.From) + l.Across.position(column.To)) / 2,
		low:  l.Up.position(low),
		mean: l.Up.positionAbove(low, min(max(column.Mean()-float64(low), 0), float64(high-low))),
		high: l.Up.position(high),
	}
}

// samples returns the two that are kept of a column that was leapt over. Its mean is only a guess.
func (l Lines) samples(column history.Summary) []vertex {
	at := func(sample history.Sample) vertex {
		y := l.Up.position(sample.Population)
		return vertex{x: l.Across.position(sample.Generation), low: y, mean: y, high: y}
	}
	if column.Peak.Generation < column.Trough.Generation {
		return []vertex{at(column.Peak), at(column.Trough)}
	}
	return []vertex{at(column.Trough), at(column.Peak)}
}

// markWide finds the extremes that lie far from the line. A steep line passes
// those of its columns on its way to the next, and needs no other.
func (l Lines) markWide(vertices []vertex) {
	peak := slices.MaxFunc(vertices, func(a, b vertex) int { return cmp.Compare(a.high, b.high) }).high
	for i := range vertices {
		before := vertices[max(i-1, 0)]
		v := &vertices[i]
		after := vertices[min(i+1, len(vertices)-1)]
		under := min(before.mean, v.mean, after.mean) - v.low
		over := v.high - max(before.mean, v.mean, after.mean)
		v.below = under > l.Wide
		v.above = over > l.Wide || v.high == peak && over > 1
	}
}

// trace calls draw for each dot of the lines, the topmost last. An area of some
// characters has so many dots to each, and they count from its top left.
func (l Lines) trace(chars, dotsPerChar image.Point, draw func(dot image.Point, color ink)) {
	area := image.Rect(0, 0, chars.X*dotsPerChar.X, chars.Y*dotsPerChar.Y)
	toDot := func(p point) image.Point {
		const far = 1 << 12 // characters; a line to there leaves the area as steeply as any
		x := math.Floor(min(max(p.x, -far), far) * float64(dotsPerChar.X))
		y := math.Floor(min(max(p.y, -far), far) * float64(dotsPerChar.Y))
		return image.Pt(int(x), area.Max.Y-1-int(y))
	}
	join := func(from, to point, color ink) {
		segment(toDot(from), toDot(to), area, func(dot image.Point) { draw(dot, color) })
	}
	runs := make([][]vertex, len(l.Runs))
	for run, columns := range slices.Backward(l.Runs) {
		vertices := l.vertices(columns)
		runs[run] = vertices
		for i := 1; i < len(vertices); i++ {
			a, b := vertices[i-1], vertices[i]
			if a.below || b.below {
				join(point{a.x, a.low}, point{b.x, b.low}, quietInk(run))
			}
			if a.above || b.above {
				join(point{a.x, a.high}, point{b.x, b.high}, quietInk(run))
			}
		}
	}
	for run, vertices := range slices.Backward(runs) {
		for i := 1; i < len(vertices); i++ {
			a, b := vertices[i-1], vertices[i]
			join(point{a.x, a.mean}, point{b.x, b.mean}, lineInk(run))
		}
	}
}

// segment calls draw for each dot of a straight line that lies in an area.
func segment(from, to image.Point, area image.Rectangle, draw func(image.Point)) {
	if max(from.Y, to.Y) < area.Min.Y || min(from.Y, to.Y) >= area.Max.Y {
		return
	}
	delta := to.Sub(from)
	steps := max(delta.X, -delta.X, delta.Y, -delta.Y, 1)
	for i := range steps + 1 {
		part := float64(i) / float64(steps)
		dot := from.Add(image.Pt(int(math.Round(part*float64(delta.X))), int(math.Round(part*float64(delta.Y)))))
		if dot.In(area) {
			draw(dot)
		}
	}
}
