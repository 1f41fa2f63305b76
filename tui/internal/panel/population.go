package panel

import (
	"image"
	"slices"
	"strconv"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"lifeline/engine"
	"lifeline/engine/history"
	"lifeline/tui/internal/chart"
	"lifeline/tui/internal/display"
	"lifeline/tui/internal/paint"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/ticks"
	"lifeline/tui/internal/widget"
	"lifeline/tui/internal/words"
)

// Population shows the live cells and their history. A click on either chart, or
// a drag along it, goes to a generation.
//
//	171                 −5   the count, and its change
//	▁▂▂▃▅▆▇█▆▅▃▂▁▂▃▅▆▇█▆▅▃   the sparkline: a bar for each of the latest generations
//	last 22     140 to 213
//
//	whole run   peak 1,093
//	331┤⠑⢄                   the line
//	109┤  ⠑⠢⠤⠔⠒⠢⠤⠤⠔⠒⠒⠉⠉⠒⠒⠒
//	   └─────────────────▲
//	    0              260
type Population struct {
	frameBox
	Recent bool // the line covers the recent past, not the whole run
	Log    bool // on the line's population axis

	scrub func(generation int64, last bool)
	drag  widget.Drag
}

// The rows of the panel, within its border.
const (
	aroundBars = 2 // the count, and the range
	aroundLine = 3 // the heading, the axis and its labels
	leastBars  = 2
	mostBars   = 3
	leastLine  = 2

	// With so many rows for the line, one goes to a gap above it, and then one to the bars.
	gapFrom      = 5
	mostBarsFrom = 9
)

// populationRows returns the rows of a panel, with its border, whose line has some.
func populationRows(line int) int { return borderRows + aroundBars + mostBars + 1 + aroundLine + line }

// NewPopulation returns the panel. It calls scrub as the pointer moves, and when it is let go.
func NewPopulation(scrub func(generation int64, last bool)) *Population {
	return &Population{frameBox: newFrameBox(), scrub: scrub}
}

// Show gives the panel what to draw.
func (s *Population) Show(frame *runner.Frame, p *paint.Palette) { s.show("Population", frame, p) }

// areas returns where the bars and the line are. A low panel has no line.
func (s *Population) areas() (bars, line image.Rectangle) {
	inside := widget.Inside(s.Box)
	spare := inside.Dy() - aroundBars - leastBars - aroundLine
	barRows, gap := leastBars, 0
	switch {
	case spare < leastLine:
		barRows = min(max(inside.Dy()-aroundBars, 1), mostBars)
	case spare >= mostBarsFrom:
		barRows, gap = mostBars, 1
	case spare >= gapFrom:
		gap = 1
	}
	bars = image.Rect(inside.Min.X, inside.Min.Y+1, inside.Max.X, inside.Min.Y+1+barRows)
	if spare >= leastLine {
		line = image.Rect(inside.Min.X+s.gutter(), bars.Max.Y+gap+2, inside.Max.X, inside.Max.Y-2)
	}
	return bars.Intersect(inside), line.Intersect(inside)
}

// bounds returns the ends of the line's scale of populations.
func (s *Population) bounds() (low, high int64) {
	run := s.frame.Populations
	if s.Log {
		return run.Trough.Population, run.Peak.Population
	}
	return run.Trough.Population, run.Ceiling
}

// gutter returns the columns that the line's labels and axis take.
func (s *Population) gutter() int {
	low, high := ticks.Ends(s.bounds())
	return max(len(low), len(high)) + 1
}

// FillRequest says what the charts of a panel of some width need, on a screen whose characters have some pixels.
func (s *Population) FillRequest(request *runner.Request, width int, char image.Point) {
	request.Bars = max(width-margin, 0)
	request.Chart = runner.WholeRun(chart.ColumnsPerChar(char) * max(width-margin-s.gutter(), 1))
	request.Chart.Recent = s.Recent
	request.Chart.Overview = true
}

// Timeline returns where the line, its axis and its labels are.
func (s *Population) Timeline() chart.Timeline {
	_, line := s.areas()
	if !line.Empty() {
		line.Max.Y += 2
	}
	run := s.frame.Populations
	return chart.Timeline{Area: line, Generations: chart.Centered(run.From, run.To, line.Dx(), false)}
}

// barsTimeline returns where the bars that there are lie.
func (s *Population) barsTimeline() chart.Timeline {
	bars, _ := s.areas()
	n := min(len(s.frame.Latest), bars.Dx())
	bars.Min.X = bars.Max.X - n
	return chart.Timeline{Area: bars, Generations: chart.Centered(s.frame.Generation-int64(n)+1, s.frame.Generation, n, false)}
}

// Draw draws the panel.
func (s *Population) Draw(screen tcell.Screen) {
	c := s.drawBox(screen)
	if c.Area.Empty() {
		return
	}
	bars, line := s.areas()
	latest := s.frame.Latest[max(len(s.frame.Latest)-bars.Dx(), 0):]
	s.drawCount(c.Rows(0, 1), latest)
	chart.Bars(c.Clip(bars), s.palette, latest)
	s.drawRange(c.Rows(bars.Max.Y-c.Area.Min.Y, 1), latest)
	if !line.Empty() {
		s.drawLine(c, line)
		s.drawNotes(widget.Canvas(screen, widget.Area(s)))
	}
}

func (s *Population) drawCount(c display.Canvas, latest []int64) {
	p := s.palette
	used := c.Line(0, words.FitCount(words.Population(s.frame), c.Area.Dx()), p.Strong)
	n := len(latest)
	if n < 2 || latest[n-2] == runner.Unknown || s.frame.BigPopulation != nil {
		return
	}
	sign := "+"
	change := latest[n-1] - latest[n-2]
	style := p.Newborn
	switch {
	case change < 0:
		sign = "−"
		change = -change
		style = p.Dying
	case change == 0 && p.ASCII:
		style = p.Muted
	case change == 0:
		sign = "±"
		style = p.Muted
	}
	widget.Rightmost(c.Columns(used+1, c.Area.Dx()), style, sign+engine.FormatCount(change), sign+ticks.Brief(change))
}

// drawRange says how many generations the bars cover, and their lowest and highest.
func (s *Population) drawRange(c display.Canvas, latest []int64) {
	n := len(latest)
	switch {
	case n < 2:
		return
	case latest[n-2] == runner.Unknown && s.frame.Running:
		c.Line(0, "leaping", s.palette.Muted)
		return
	case latest[n-2] == runner.Unknown:
		c.Line(0, "replaying…", s.palette.Muted)
		return
	}
	used := c.Line(0, "last "+strconv.Itoa(n), s.palette.Muted)
	low, high := chart.Range(latest)
	full := engine.FormatCount(low) + " to " + engine.FormatCount(high)
	brief := ticks.Brief(low) + " to " + ticks.Brief(high)
	texts := []string{full, brief, "range " + ticks.Brief(high-low)}
	switch {
	case low == high:
		texts = []string{"steady"}
	case ticks.Brief(low) == ticks.Brief(high):
		texts = slices.Delete(texts, 1, 2)
	}
	widget.Rightmost(c.Columns(used+1, c.Area.Dx()), s.palette.Muted, texts...)
}

// drawLine draws the line in an area, with its heading and its axes around that.
func (s *Population) drawLine(c display.Canvas, area image.Rectangle) {
	p := s.palette
	run := s.frame.Populations
	timeline := s.Timeline()
	top, rows := area.Min.Y-c.Area.Min.Y, area.Dy()
	s.drawHeading(c.Rows(top-1, 1))

	low, high := s.bounds()
	up := chart.Full(low, high, rows, s.Log)
	across := chart.Full(run.From, run.To, area.Dx(), false)
	if low == high { // a level line looks best, and keeps its label, at mid-height
		up.Start = float64(rows/2) + 0.5
	}
	line := chart.Lines{Runs: [][]history.Summary{run.Columns}, Across: across, Up: up, Wide: max(float64(rows)/6, 1)}
	line.Draw(c.Clip(area), p)

	scale := c.Rows(top, rows).Columns(0, s.gutter())
	scale.Columns(s.gutter()-1, 1).Fill("│", p.Border)
	label := func(population int64, text string) {
		row := rows - 1 - up.Place(population)
		scale.Right(row, "┤", p.Border)
		scale.Columns(0, s.gutter()-1).Right(row, text, p.Muted)
	}
	lower, higher := ticks.Ends(low, high)
	label(low, lower)
	label(high, higher)

	below := c.Clip(timeline.Area).Rows(rows, 2)
	c.Set(area.Min.X-1, area.Max.Y, "└", p.Border)
	timeline.Axis(below.Rows(0, 1), p, s.frame.Edits, s.frame.Generation)
	s.drawEnds(below.Rows(1, 1))
}

func (s *Population) drawHeading(c display.Canvas) {
	run := s.frame.Populations
	heading := "whole run"
	if run.Peak.Population > s.frame.Population || run.Trough.Population < s.frame.Population { // or the count has said it
		peak := "peak " + engine.FormatCount(run.Peak.Population)
		widget.Rightmost(c.Columns(len(heading)+1, c.Area.Dx()), s.palette.Muted, peak, "peak "+ticks.Brief(run.Peak.Population))
	}
	if s.Recent {
		heading = "recent"
	}
	c.Line(0, heading, s.palette.Muted)
}

// drawEnds labels the first and the last generation of the line, in full if there is room.
func (s *Population) drawEnds(c display.Canvas) {
	run := s.frame.Populations
	first, last := engine.FormatCount(run.From), engine.FormatCount(run.To)
	if len(first)+1+len(last) > c.Area.Dx() {
		first, last = ticks.Ends(run.From, run.To)
	}
	used := c.Line(0, first, s.palette.Muted)
	if run.To > run.From {
		widget.Rightmost(c.Columns(used+1, c.Area.Dx()), s.palette.Muted, last)
	}
}

// drawNotes says on the bottom border what is unusual about the line.
func (s *Population) drawNotes(c display.Canvas) {
	var note string
	switch sampled := s.frame.Populations.Sampled; {
	case s.Log && sampled:
		note = "log, sampled"
	case s.Log:
		note = "log"
	case sampled:
		note = "sampled"
	default:
		return
	}
	paint.Label(c, c.Area.Dy()-1, note, s.palette.Muted)
}

// MouseHandler goes to the generation under the pointer, for as long as the button is down.
func (s *Population) MouseHandler() widget.MouseHandler {
	return func(action tview.MouseAction, event *tcell.EventMouse, _ widget.SetFocus) (bool, tview.Primitive) {
		at := image.Pt(event.Position())
		if !s.drag.Follow(action, at) && action == tview.MouseLeftDown {
			s.press(at)
		}
		return s.drag.Active(), s.drag.Capture(s)
	}
}

func (s *Population) press(at image.Point) {
	for _, timeline := range []chart.Timeline{s.barsTimeline(), s.Timeline()} {
		if at.In(timeline.Area) {
			s.drag = widget.Drag{
				Move: func(at image.Point) { s.scrub(timeline.GenerationAt(at.X), false) },
				End:  func(at image.Point) { s.scrub(timeline.GenerationAt(at.X), true) },
			}
			s.drag.End(at)
		}
	}
}
