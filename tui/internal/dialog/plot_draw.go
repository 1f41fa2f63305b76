package dialog

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/gdamore/tcell/v2"

	"lifeline/engine"
	"lifeline/engine/history"
	"lifeline/tui/internal/chart"
	"lifeline/tui/internal/display"
	"lifeline/tui/internal/ticks"
	"lifeline/tui/internal/widget"
	"lifeline/tui/internal/words"
)

// Draw draws the plot.
func (p *Plot) Draw(screen tcell.Screen) {
	c := widget.Canvas(screen, widget.Area(p))
	l := p.layout
	palette := p.stack.Palette
	p.drawReadout(c.Rows(0, 1))
	p.drawLegend(c.Clip(l.legend))
	lines := chart.Lines{
		Across: l.timeline.Generations,
		Up:     l.up,
		Wide:   1.5,
		Cursor: &chart.Cursor{At: p.cursorGeneration(), Anchor: p.cursorGeneration()},
	}
	if p.marking {
		lines.Cursor.Anchor = p.anchor
	}
	for _, curve := range p.curves {
		lines.Runs = append(lines.Runs, curve.Columns)
		lines.Pens = append(lines.Pens, curve.pen)
	}
	lines.Draw(c.Clip(l.curves), palette)
	if l.curves == l.timeline.Area { // which leaves no room for axes
		return
	}
	p.drawPopulations(c)
	p.drawGenerations(c.Clip(l.timeline.Area).Rows(l.curves.Dy(), 2))
}

func (p *Plot) drawReadout(c display.Canvas) {
	palette := p.stack.Palette
	present := p.curves[0]
	text := "generation " + engine.FormatCount(p.cursorGeneration())
	switch {
	case present.ProbeKnown:
		text += ": " + engine.FormatCountOf(present.Probe.Population, "cell")
	case p.cursorGeneration() >= p.frame.First && p.cursorGeneration() <= p.frame.Last:
		text += ": …"
	}
	if len(text) > c.Area.Dx() {
		text = strings.TrimPrefix(text, "generation ")
	}
	used := c.Line(0, text, palette.Cursor.With(palette.Strong.Attrs))
	now := "now " + engine.FormatCount(p.frame.Generation) + " · " + words.Pace(p.frame)
	texts := []string{words.Verdict(p.frame) + " · " + now, now}
	if note, brief := p.note(); note != "" {
		texts = []string{note + " · " + now, note, brief}
	}
	widget.Rightmost(c.Columns(used+2, c.Area.Dx()), palette.Text, texts...)
}

// note returns what matters more than the verdict, if anything does, in full and in brief.
func (p *Plot) note() (note, brief string) {
	counts := p.frame.Counts
	futures := &p.frame.Futures
	switch {
	case counts.Err != nil:
		if _, isMemory := errors.AsType[*engine.MemoryError](counts.Err); isMemory {
			return "counting needs more than --max-memory allows", "too little memory"
		}
		return widget.WithSubject("counting", counts.Err), "counting failed"
	case p.curves[0].Sampled, counts.Births.Sampled, futures.Plotted.Difference.Sampled, len(counts.States) > 0 && counts.States[0].Sampled:
		return "sampled: zoom in to fill it in", "sampled"
	case (counts.Pending || futures.Plotted.Pending) && !p.frame.Running:
		return "counting…", "…"
	case counts.MoreStates > 0:
		more := engine.FormatCountOf(int64(counts.MoreStates), "more state")
		return more + ": E exports all", more
	case futures.On:
		return strings.Join(words.Parting(p.frame), " "), words.Parting(p.frame)[0]
	}
	return "", ""
}

// drawLegend sums up a lone curve, or names several and gives each one's value at the cursor.
func (p *Plot) drawLegend(c display.Canvas) {
	palette := p.stack.Palette
	if present := p.curves[0]; len(p.curves) == 1 {
		at := func(s history.Sample) string {
			return engine.FormatCount(s.Population) + " at " + engine.FormatCount(s.Generation)
		}
		whole, part := math.Modf(present.Mean() + 0.05)
		mean := fmt.Sprintf("%s.%d", engine.FormatCount(int64(whole)), int(10*part))
		c.Line(0, fmt.Sprintf("minimum %s · peak %s · mean %s", at(present.Trough), at(present.Peak), mean), palette.Muted)
		return
	}
	across := min(p.legendColumns(c.Area.Dx()), len(p.curves))
	width := c.Area.Dx() / across
	for i, curve := range p.curves {
		entry := c.Rows(i/across, 1).Columns(i%across*width, width-1)
		value := ""
		if curve.ProbeKnown {
			value = ": " + engine.FormatCount(curve.Probe.Population)
		}
		if i == 0 && p.charts.Pins.Len() > 0 {
			value = " (now)" + value
		}
		used := entry.Line(0, "─"+curve.pen.Mark+"─ ", curve.pen.Text.With(tcell.AttrBold))
		entry = entry.Columns(used, width)
		entry.Line(0, display.Shorten(curve.label, entry.Area.Dx()-len(value))+value, palette.Text)
	}
}

// drawPopulations draws the vertical axis.
func (p *Plot) drawPopulations(c display.Canvas) {
	l := p.layout
	palette := p.stack.Palette
	x := l.curves.Min.X - 1
	for y := l.curves.Min.Y; y < l.curves.Max.Y; y++ {
		c.Set(x, y, "│", palette.Border)
	}
	c.Set(x, l.curves.Max.Y, "└", palette.Border)
	for _, population := range l.populations {
		label := engine.FormatCount(population)
		y := l.curves.Max.Y - 1 - l.up.Place(population)
		c.Text(c.Area.Min.X, y, fmt.Sprintf("%*s", x-1-c.Area.Min.X, label), palette.Muted)
		c.Set(x, y, "┤", palette.Border)
	}
}

// drawGenerations draws the horizontal axis and its labels.
func (p *Plot) drawGenerations(c display.Canvas) {
	timeline := p.layout.timeline
	palette := p.stack.Palette
	timeline.Axis(c.Rows(0, 1), palette, p.frame.Edits, p.frame.Generation)
	free := c.Area.Min.X
	for _, generation := range p.layout.generations {
		x, shown := timeline.ColumnOf(generation)
		if !shown {
			continue
		}
		if glyph, _ := c.At(x, c.Area.Min.Y); glyph == "─" {
			c.Set(x, c.Area.Min.Y, "┬", palette.Border)
		}
		label := engine.FormatCount(generation)
		if timeline.Generations.Log {
			label = ticks.Brief(generation)
		}
		start := max(min(x-len(label)/2, c.Area.Max.X-len(label)), c.Area.Min.X)
		if start >= free && start+len(label) <= c.Area.Max.X {
			free = c.Text(start, c.Area.Min.Y+1, label, palette.Muted) + 1
		}
	}
}
