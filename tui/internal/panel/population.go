package panel

import (
	"image"
	"strconv"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"lifeline/engine"
	"lifeline/tui/internal/display"
	"lifeline/tui/internal/paint"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/ticks"
	"lifeline/tui/internal/widget"
	"lifeline/tui/internal/words"
)

// Population shows the live cells and, as a sparkline, their history. A click
// or a drag on that goes to a generation.
type Population struct {
	drawn
	Recent bool // the sparkline covers the recent past, not the whole run
	Log    bool

	// Switch is the key that changes Recent. A panel without one is the second
	// of two, and leaves the count to the first.
	Switch string

	scrub func(generation int64, last bool)
	drag  widget.Drag
}

// NewPopulation returns the panel. It calls scrub as the pointer moves, and when it is let go.
func NewPopulation(scrub func(generation int64, last bool)) *Population {
	return &Population{drawn: newDrawn(), scrub: scrub}
}

// Show gives the panel what to draw.
func (s *Population) Show(frame *runner.Frame, p *paint.Palette) {
	title := "Population"
	if s.Switch == "" {
		title = map[bool]string{false: "Whole run", true: "Recent past"}[s.Recent]
	}
	if s.frame = frame; s.Switch == "" && s.chart().Sampled {
		title += ", sampled"
	}
	s.show(title, frame, p)
}

func (s *Population) chart() runner.Chart {
	if s.Recent {
		return s.frame.Recent
	}
	return s.frame.Populations
}

func (s *Population) scale() paint.Scale {
	chart := s.chart()
	if s.Log {
		return paint.Scale{Low: chart.Trough.Population, High: chart.Peak.Population, Log: true}
	}
	return paint.Scale{Low: chart.Trough.Population, High: chart.Ceiling}
}

// gutter returns the columns that the scale's labels and axis take.
func (s *Population) gutter() int {
	up := s.scale()
	return max(len(ticks.Brief(up.Low)), len(ticks.Brief(up.High))) + 1
}

// Columns returns the bars that a panel of some width has room for.
func (s *Population) Columns(width int) int { return max(width-margin-s.gutter(), 1) }

// Timeline returns where the bars, their axis and its labels are.
func (s *Population) Timeline() paint.Timeline {
	area, chart := widget.Inside(s.Box), s.chart()
	area.Min = area.Min.Add(image.Pt(s.gutter(), 1))
	return paint.NewTimeline(area, chart.From, chart.To, false)
}

// Draw draws the count, and below it the bars, their axis, and the generations at its ends.
func (s *Population) Draw(screen tcell.Screen) {
	c, p, chart := s.open(screen), s.palette, s.chart()
	if c.Area.Empty() {
		return
	}
	s.drawCount(c.Rows(0, 1), chart)
	timeline, up := s.Timeline(), s.scale()
	bars := c.Clip(timeline.Area)
	rows := max(bars.Area.Dy()-2, 1)
	paint.Sparkline(bars.Rows(0, rows), p, chart.Columns, up)
	s.drawScale(c.Rows(1, rows).Columns(0, s.gutter()), up, up.High < chart.Peak.Population)

	c.Set(bars.Area.Min.X-1, bars.Area.Min.Y+rows, "└", p.Border)
	timeline.Axis(bars.Rows(rows, 1), p, s.frame.Edits, s.frame.Generation)
	ends := bars.Rows(rows+1, 1)
	used := ends.Line(0, ticks.Brief(chart.From), p.Muted)
	if chart.To > chart.From {
		widget.Rightmost(ends.Columns(used+1, ends.Area.Dx()), p.Muted, engine.FormatCount(chart.To), ticks.Brief(chart.To))
	}
	if area := widget.Area(s); s.Switch != "" {
		s.drawFooter(widget.Canvas(screen, area).Rows(area.Dy()-1, 1))
	}
}

func (s *Population) drawCount(c display.Canvas, chart runner.Chart) {
	p := s.palette
	first, style := words.Fitting(words.Population(s.frame), c.Area.Dx()), p.Strong
	if s.Switch == "" {
		first, style = "mean "+ticks.Brief(int64(chart.Mean()+0.5)), p.Muted
	}
	used := c.Line(0, first, style)
	peak := "peak " + engine.FormatCount(chart.Peak.Population)
	widget.Rightmost(c.Columns(used+1, c.Area.Dx()), p.Muted,
		peak+" at "+engine.FormatCount(chart.Peak.Generation), peak, "peak "+ticks.Brief(chart.Peak.Population))
}

// drawScale labels the ends of the scale. Above a cut, the top row is the spike's.
func (s *Population) drawScale(c display.Canvas, up paint.Scale, cut bool) {
	p, gutter, top := s.palette, c.Area.Dx(), 0
	c.Columns(gutter-1, 1).Fill("│", p.Border)
	if cut && c.Area.Dy() > 1 {
		c.Right(0, "╎", p.Border)
		top++
	}
	label := func(row int, population int64) {
		c.Right(row, "┤", p.Border)
		c.Columns(0, gutter-1).Right(row, ticks.Brief(population), p.Muted)
	}
	if up.High > up.Low {
		label(top, up.High)
	}
	if up.High == up.Low || c.Area.Dy() > top+1 {
		label(c.Area.Dy()-1, up.Low)
	}
}

// drawFooter says what the sparkline covers, and which key shows the other.
func (s *Population) drawFooter(c display.Canvas) {
	shown, other := "whole run", "recent"
	if s.Recent {
		shown, other = "last "+strconv.Itoa(runner.RecentPast), "all"
	}
	if s.Log {
		shown = "log"
	}
	if s.chart().Sampled {
		shown = "sampled"
	}
	used := paint.Label(c, 0, shown, s.palette.Muted)
	if hint := " " + s.Switch + " " + other + " "; used+len(hint) <= c.Area.Dx()-2 {
		c.Inset(1, 0).Right(0, hint, s.palette.Muted)
		c.Text(c.Area.Max.X-len(hint), c.Area.Min.Y, s.Switch, s.palette.Title)
	}
}

// MouseHandler goes to the generation under the pointer, for as long as the button is down.
func (s *Population) MouseHandler() widget.MouseHandler {
	return func(action tview.MouseAction, event *tcell.EventMouse, _ widget.SetFocus) (bool, tview.Primitive) {
		at, timeline := image.Pt(event.Position()), s.Timeline()
		if !s.drag.Follow(action, at) && action == tview.MouseLeftDown && at.In(timeline.Area) {
			s.drag = widget.Drag{
				Move: func(at image.Point) { s.scrub(timeline.GenerationAt(at.X), false) },
				End:  func(at image.Point) { s.scrub(timeline.GenerationAt(at.X), true) },
			}
			s.drag.End(at)
		}
		return s.drag.Active(), s.drag.Capture(s)
	}
}
