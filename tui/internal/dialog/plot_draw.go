package dialog

import (
	"fmt"
	"image"
	"math"
	"strconv"
	"strings"

	"github.com/gdamore/tcell/v2"

	"lifeline/engine"
	"lifeline/engine/history"
	"lifeline/tui/internal/display"
	"lifeline/tui/internal/paint"
	"lifeline/tui/internal/ticks"
	"lifeline/tui/internal/widget"
	"lifeline/tui/internal/words"
)

// Draw draws the plot or, with too few rows for one, a sparkline.
func (p *Plot) Draw(screen tcell.Screen) {
	c, l, palette := widget.Canvas(screen, widget.Area(p)), p.layout, p.stack.Palette
	p.drawReadout(c.Rows(0, 1))
	p.drawLegend(c.Clip(l.legend))
	if l.curves.Empty() {
		present := p.curves[0]
		paint.Sparkline(c.Clip(l.timeline.Area), palette, present.Columns, paint.Scale{Low: present.Trough.Population, High: present.Ceiling})
		return
	}
	var runs [][]history.Summary
	for _, curve := range p.curves {
		runs = append(runs, curve.Columns)
	}
	if c.CharSize() == (image.Point{}) {
		paint.Curves(c.Clip(l.curves), palette, runs, l.timeline.Generations, l.up)
		p.drawCursor(c.Clip(l.curves))
	} else {
		marks := paint.Marks{Cursor: p.at(), Anchor: p.at()}
		if p.marking {
			marks.Anchor = p.anchor
		}
		paint.CurvesInPixels(c.Clip(l.curves), palette, runs, l.timeline.Generations, l.up, marks)
	}
	p.drawPopulations(c)
	p.drawGenerations(c.Clip(l.timeline.Area).Rows(l.curves.Dy(), 2))
}

func (p *Plot) drawReadout(c display.Canvas) {
	palette, present := p.stack.Palette, p.curves[0]
	text := "generation " + engine.FormatCount(p.at())
	switch {
	case present.ProbeKnown:
		text += ": " + engine.FormatCountOf(present.Probe.Population, "cell")
	case p.at() >= p.frame.First && p.at() <= p.frame.Last:
		text += ": …"
	}
	if len(text) > c.Area.Dx() {
		text = strings.TrimPrefix(text, "generation ")
	}
	used := c.Line(0, text, palette.Cursor.With(palette.Strong.Attrs))
	now := "now " + engine.FormatCount(p.frame.Generation) + " · " + words.Pace(p.frame)
	texts := []string{words.Verdict(p.frame) + " · " + now, now}
	if present.Sampled {
		const sampled = "sampled: zoom in to fill it in"
		texts = []string{sampled + " · " + now, sampled, "sampled"}
	}
	widget.Rightmost(c.Columns(used+2, c.Area.Dx()), palette.Text, texts...)
}

// drawLegend sums up a lone curve, or names several and gives each one's value at the cursor.
func (p *Plot) drawLegend(c display.Canvas) {
	palette := p.stack.Palette
	if present := p.curves[0]; len(p.curves) == 1 {
		at := func(s history.Sample) string {
			return engine.FormatCount(s.Population) + " at " + engine.FormatCount(s.Generation)
		}
		whole, part := math.Modf(present.Mean() + 0.05)
		c.Line(0, fmt.Sprintf("minimum %s · peak %s · mean %s.%d", at(present.Trough), at(present.Peak), engine.FormatCount(int64(whole)), int(10*part)), palette.Muted)
		return
	}
	across := min(max(c.Area.Dx()/legendWidth, 1), len(p.curves))
	width := c.Area.Dx() / across
	for i, curve := range p.curves {
		entry, value := c.Rows(i/across, 1).Columns(i%across*width, width-1), ""
		if curve.ProbeKnown {
			value = ": " + engine.FormatCount(curve.Probe.Population)
		}
		if i == 0 {
			value = " (now)" + value
		}
		used := entry.Line(0, "─"+strconv.Itoa(i+1)+"─ ", palette.Curves[i].With(tcell.AttrBold))
		entry = entry.Columns(used, width)
		entry.Line(0, display.Shorten(curve.label, entry.Area.Dx()-len(value))+value, palette.Text)
	}
}

// drawPopulations draws the vertical axis, and above it any spike that it cuts off.
func (p *Plot) drawPopulations(c display.Canvas) {
	l, palette := p.layout, p.stack.Palette
	x, rows := l.curves.Min.X-1, l.curves.Dy()
	for y := l.curves.Min.Y; y < l.curves.Max.Y; y++ {
		c.Set(x, y, "│", palette.Border)
	}
	c.Set(x, l.curves.Max.Y, "└", palette.Border)
	l.up.Steps = 4 * rows // as fine as the curve, so that a label is in the row of its value
	for _, population := range l.labels {
		label, y := engine.FormatCount(population), l.curves.Max.Y-1-l.up.Place(population)/4
		c.Text(c.Area.Min.X, y, fmt.Sprintf("%*s", x-1-c.Area.Min.X, label), palette.Muted)
		c.Set(x, y, "┤", palette.Border)
	}
	if l.spike > 0 && !l.legend.Empty() {
		c.Set(x, l.curves.Min.Y-1, "╎", palette.Border)
		c.Text(c.Text(x+1, l.curves.Min.Y-1, "↑", palette.Chart), l.curves.Min.Y-1, " cut off: up to "+engine.FormatCount(l.spike)+" at the start", palette.Muted)
	}
}

// drawGenerations draws the horizontal axis and its labels.
func (p *Plot) drawGenerations(c display.Canvas) {
	timeline, palette := p.layout.timeline, p.stack.Palette
	timeline.Axis(c.Rows(0, 1), palette, p.frame.Edits, p.frame.Generation)
	from, to, format := timeline.Generations.Low, timeline.Generations.High, engine.FormatCount
	if p.charts.LogTime {
		format = ticks.Brief
	}
	most := max(c.Area.Dx()/(len(format(to))+5), 1)
	labels := ticks.Multiples(ticks.Step(min((to-from)/int64(most)+1, 5e18)), from, to)
	if p.charts.LogTime && to/10 > from {
		labels = ticks.LogAxis(from, to, max(most, 2))
	}
	free := c.Area.Min.X
	for _, generation := range labels {
		x, shown := timeline.ColumnOf(generation)
		label := format(generation)
		if start := max(min(x-len(label)/2, c.Area.Max.X-len(label)), c.Area.Min.X); shown && start >= free {
			if glyph, _ := c.At(x, c.Area.Min.Y); glyph == "─" {
				c.Set(x, c.Area.Min.Y, "┬", palette.Border)
			}
			free = c.Text(start, c.Area.Min.Y+1, label, palette.Muted) + 1
		}
	}
}

// drawCursor draws a line behind the curves, and shades the range being marked.
func (p *Plot) drawCursor(c display.Canvas) {
	palette := p.stack.Palette
	cursor, shown := p.layout.timeline.ColumnOf(p.at())
	if !shown {
		return
	}
	if p.marking {
		anchor, _ := p.layout.timeline.ColumnOf(p.anchor)
		paint.Highlight(c.Columns(min(anchor, cursor)-c.Area.Min.X, max(anchor-cursor, cursor-anchor)+1), palette)
	}
	for y := c.Area.Min.Y; y < c.Area.Max.Y; y++ {
		if glyph, style := c.At(cursor, y); glyph == " " {
			c.Set(cursor, y, "│", display.Style{Fg: palette.Cursor.Fg, Bg: style.Bg})
		} else if len(p.curves) == 1 {
			c.Set(cursor, y, glyph, display.Style{Fg: palette.Cursor.Fg, Bg: style.Bg})
		}
	}
}
