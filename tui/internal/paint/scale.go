package paint

import (
	"image"
	"math"
	"sort"

	"lifeline/tui/internal/display"
	"lifeline/tui/internal/ticks"
)

// A Scale spreads the whole numbers from Low to High over Steps places.
type Scale struct {
	Low, High int64
	Steps     int
	Log       bool
}

// Place returns the place of a value: 0 for Low, and the last for High. Values
// beyond those get their places.
func (s Scale) Place(value int64) int {
	if s.High == s.Low {
		return 0
	}
	value = min(max(value, s.Low), s.High)
	part := float64(value-s.Low) / float64(s.High-s.Low)
	if s.Log && ticks.Log(s.High) > ticks.Log(s.Low) {
		part = (ticks.Log(value) - ticks.Log(s.Low)) / (ticks.Log(s.High) - ticks.Log(s.Low))
	}
	return int(math.Round(part * float64(s.Steps-1)))
}

// Value returns the value at a place, or at the nearest one that there is.
func (s Scale) Value(place int) int64 {
	switch {
	case place >= s.Steps-1:
		return s.High
	case s.Log:
		return s.Low + int64(sort.Search(int(s.High-s.Low), func(i int) bool { return s.Place(s.Low+int64(i)) >= place }))
	}
	return min(s.High, s.Low+int64(math.Round(float64(max(place, 0))/float64(s.Steps-1)*float64(s.High-s.Low))))
}

// A Timeline is a part of the screen whose columns stand for generations.
type Timeline struct {
	Area        image.Rectangle
	Generations Scale
}

// NewTimeline spreads some generations over an area.
func NewTimeline(area image.Rectangle, from, to int64, log bool) Timeline {
	return Timeline{area, Scale{Low: from, High: to, Steps: area.Dx(), Log: log}}
}

// GenerationAt returns the generation of a column of the screen.
func (t Timeline) GenerationAt(x int) int64 { return t.Generations.Value(x - t.Area.Min.X) }

// ColumnOf returns the column of a generation, or the nearest to it.
func (t Timeline) ColumnOf(generation int64) (x int, shown bool) {
	return t.Area.Min.X + t.Generations.Place(generation), t.Generations.Low <= generation && generation <= t.Generations.High
}

// Axis draws a line that marks the edits and the generation on show.
func (t Timeline) Axis(c display.Canvas, p *Palette, edits []int64, present int64) {
	c.Fill("─", p.Border)
	for _, generation := range edits {
		if x, shown := t.ColumnOf(generation); shown {
			c.Set(x, c.Area.Min.Y, "◆", p.Ghost)
		}
	}
	if x, shown := t.ColumnOf(present); shown {
		style := p.Cursor
		if glyph, _ := c.At(x, c.Area.Min.Y); glyph == "◆" {
			style = p.Ghost
		}
		c.Set(x, c.Area.Min.Y, "▲", style)
	}
}
