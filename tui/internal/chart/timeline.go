package chart

import (
	"image"

	"lifeline/tui/internal/display"
	"lifeline/tui/internal/paint"
)

// A Timeline is a part of the screen whose columns stand for generations.
type Timeline struct {
	Area        image.Rectangle
	Generations Scale
}

// GenerationAt returns the generation of a column of the screen.
func (t Timeline) GenerationAt(x int) int64 { return t.Generations.Value(x - t.Area.Min.X) }

// ColumnOf returns the column of a generation, or the nearest to it.
func (t Timeline) ColumnOf(generation int64) (x int, shown bool) {
	return t.Area.Min.X + t.Generations.Place(generation), t.Generations.Low <= generation && generation <= t.Generations.High
}

// Axis draws a line that marks the edits and the generation on show.
func (t Timeline) Axis(c display.Canvas, p *paint.Palette, edits []int64, present int64) {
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
