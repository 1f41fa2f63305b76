package tui

import (
	"image"
	"time"

	"lifeline/engine"
	"lifeline/tui/internal/display"
	"lifeline/tui/internal/paint"
	"lifeline/tui/internal/viewport"
)

const (
	previewTick        = 120 * time.Millisecond
	previewGenerations = 180 // then it starts again
	largestLivePreview = 20_000
)

// A preview runs a small pattern in a dialog, on tview's goroutine.
type preview struct {
	start    engine.State
	universe engine.Universe // nil if there is nothing to show
	view     viewport.Viewport
	stepped  time.Time
	board    paint.Board
}

func (p *preview) show(state engine.State) {
	p.start, p.view, p.stepped = state, viewport.Viewport{}, time.Now().Add(4*previewTick) // first a look at it as it is
	p.universe, _ = engine.New(state, engine.Options{Threads: 1})
}

// draw also steps the pattern when that is due, and asks for the next frame.
func (p *preview) draw(a *app, c display.Canvas) {
	if p.universe == nil || c.Area.Dx() < 4 {
		return
	}
	if p.universe.Population() <= largestLivePreview {
		a.alarm.Reset(previewTick)
		if time.Since(p.stepped) >= previewTick*9/10 {
			p.stepped = time.Now()
			if _, err := p.universe.Step(make([]int64, 1)); err != nil || p.universe.Generation() > p.start.Generation+previewGenerations {
				p.show(p.start)
			}
		}
	}
	if p.view.Size != c.Area.Size() {
		p.view = viewport.Viewport{Size: c.Area.Size(), NoBraille: a.view.NoBraille}
		p.view.Fit(p.start.Cells.Bounds().Inset(-1))
	}
	// A ship is kept in view; what a gun or a puffer leaves may run out of it.
	if bounds, size := p.universe.Bounds(), p.view.Cells().Size(); !bounds.Empty() && bounds.Dx() <= size.X && bounds.Dy() <= size.Y {
		p.view.Reveal(bounds)
	}
	p.board.Preview(c, a.palette, p.universe, p.view)
}

// browserSize is that of a dialog with a list and a preview.
func browserSize() image.Point { return image.Pt(112, 32) }

// splitForPreview divides a dialog into a list and, where there is room, a preview.
func splitForPreview(c display.Canvas) (list, preview display.Canvas) {
	width := c.Area.Dx()
	if width >= 60 {
		width = min(width*9/20, 40)
	}
	return c.Columns(0, width), c.Columns(width+2, c.Area.Dx())
}
