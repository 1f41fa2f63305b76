package panel

import (
	"github.com/gdamore/tcell/v2"

	"lifeline/engine/history"
	"lifeline/tui/internal/chart"
	"lifeline/tui/internal/paint"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/ticks"
	"lifeline/tui/internal/widget"
	"lifeline/tui/internal/words"
)

// Futures says how the run differs from the pinned one.
//
//	212 cells differ
//	Parted at 40.
//	Still apart at 260.
//	231┤            ⣀⠔⠊⠑⠒   the cells that differ, by generation
//	  0┤⣀⣀⠤⠤⠔⠒⠒⠒⠉⠉⠉
//	   └──────────────────▲
type Futures struct{ textPanel }

// futuresText is the rows that the words get at least, so that the curve keeps its size as they change.
const futuresText = 3

// NewFutures returns the panel.
func NewFutures() *Futures { return &Futures{textPanel{frameBox: newFrameBox()}} }

// Show gives the panel what to draw.
func (f *Futures) Show(frame *runner.Frame, p *paint.Palette) {
	f.show("Two futures", frame, p)
	lines := []paragraph{{words.Differing(frame), p.Strong}}
	for _, sentence := range words.Parting(frame) {
		lines = append(lines, paragraph{sentence, p.Text})
	}
	f.setText(lines)
}

// rowsIn returns the rows that the panel would like in a side of some size.
func (f *Futures) rowsIn(width, height int) int {
	if f.frame.Futures.Err != nil {
		return f.Rows(width)
	}
	return max(f.Rows(width), borderRows+futuresText) + max(height/5, leastLine) + 1
}

// Draw draws the words, and the curve in any room below them.
func (f *Futures) Draw(screen tcell.Screen) {
	f.textPanel.Draw(screen)
	p := f.palette
	c := widget.Canvas(screen, widget.Inside(f.Box))
	top := max(len(f.lines), futuresText)
	rows := c.Area.Dy() - top - 1
	curve := f.frame.Futures.Counts.Difference
	if rows < leastLine || len(curve.Columns) == 0 {
		return
	}
	high := max(curve.Peak.Population, 1)
	label := ticks.Brief(high)
	gutter := len(label) + 1
	scale := c.Rows(top, rows).Columns(0, gutter)
	scale.Columns(gutter-1, 1).Fill("│", p.Border)
	for row, text := range map[int]string{0: label, rows - 1: "0"} {
		scale.Right(row, "┤", p.Border)
		scale.Columns(0, gutter-1).Right(row, text, p.Muted)
	}
	c = c.Columns(gutter, c.Area.Dx()-gutter)
	chart.Lines{
		Runs:   [][]history.Summary{curve.Columns},
		Pens:   []chart.Pen{chart.NewPen("", p.Pixels.Ghost, p.Ghost)},
		Across: chart.Full(curve.From, f.frame.Last, c.Area.Dx(), false),
		Up:     chart.Full(0, high, rows, false),
		Wide:   max(float64(rows)/6, 1),
	}.Draw(c.Rows(top, rows), p)

	axis := c.Rows(top+rows, 1)
	widget.Canvas(screen, widget.Inside(f.Box)).Set(axis.Area.Min.X-1, axis.Area.Min.Y, "└", p.Border)
	timeline := chart.Timeline{Area: axis.Area, Generations: chart.Centered(curve.From, f.frame.Last, axis.Area.Dx(), false)}
	timeline.Axis(axis, p, f.frame.Edits, f.frame.Generation)
	if curve.Sampled {
		box := widget.Canvas(screen, widget.Area(f))
		paint.Label(box, box.Area.Dy()-1, "sampled", p.Muted)
	}
}
