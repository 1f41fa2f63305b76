package tui

import (
	"fmt"
	"strings"

	"lifeline/tui/internal/display"
)

func (a *app) drawAbout(c display.Canvas) {
	about := a.frame.About
	if c.Area.Dy() >= 12 {
		a.drawLegend(c.Rows(c.Area.Dy()-2, 2))
		c = c.Rows(0, c.Area.Dy()-3)
	}
	row := c.Paragraph(0, nameOf(about), a.palette.Strong)
	if about.Author != "" {
		row = c.Paragraph(row, about.Author, a.palette.Text)
	}
	row = c.Paragraph(row, fmt.Sprintf("%v, %s", a.frame.Rule, topologyText(a.frame.Topology)), a.palette.Text)
	comments := strings.Join(about.Comments[:min(len(about.Comments), c.Area.Dy())], " ")
	c.Paragraph(row+1, display.Shorten(comments, c.Area.Dx()*c.Area.Dy()), a.palette.Muted)
}

func (a *app) drawLegend(c display.Canvas) {
	p := a.palette
	row := func(y int, marks ...span) {
		x := c.Area.Min.X
		for _, mark := range marks {
			glyph, meaning, _ := strings.Cut(mark.text, " ")
			x = c.Text(c.Text(x, y, glyph, mark.style)+1, y, meaning, p.Muted) + 2
		}
	}
	if !p.Mono {
		row(c.Area.Min.Y, span{"██ survivor", p.Survivor}, span{"██ newborn", p.Newborn})
	}
	row(c.Area.Min.Y+1, span{"▲ on show", p.Cursor}, span{"◆ an edit", p.Ghost})
}
