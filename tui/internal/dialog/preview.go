package dialog

import (
	"time"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"lifeline/engine"
	"lifeline/tui/internal/paint"
	"lifeline/tui/internal/viewport"
	"lifeline/tui/internal/widget"
)

const (
	previewTick        = 120 * time.Millisecond
	previewGenerations = 180 // then it starts again
	largestLivePreview = 20_000
	widestLivePreview  = 10 // a rule's range; a step of a wider one could hold up a key
)

// PreviewMemory is the most that a preview takes, so that starting one holds up no key.
const PreviewMemory = 16 << 20

// A preview runs a small pattern, on the screen's goroutine.
type preview struct {
	*tview.Box
	palette *paint.Palette

	start    engine.State
	universe engine.Universe // nil if there is nothing to show
	view     viewport.Viewport
	stepped  time.Time
	board    paint.Board
}

func newPreview(p *paint.Palette) *preview { return &preview{Box: widget.Clear(), palette: p} }

// show starts a pattern, or shows nothing if that has no cells.
func (p *preview) show(state engine.State) {
	p.start = state
	p.view = viewport.Viewport{}
	p.stepped = time.Now().Add(4 * previewTick) // first a look at it as it is
	p.universe = nil
	if state.Cells != nil {
		p.universe, _ = engine.New(state, engine.Options{Threads: 1, MaxMemory: PreviewMemory})
	}
}

// advance steps the pattern if that is due, and returns when it is due again, or 0.
func (p *preview) advance() (due time.Duration) {
	if p.universe != nil && p.universe.Population() <= largestLivePreview && p.start.Rule.Range() <= widestLivePreview {
		due = previewTick
		if time.Since(p.stepped) >= previewTick*9/10 {
			p.stepped = time.Now()
			if _, err := p.universe.Step(make([]int64, 1)); err != nil ||
				p.universe.Generation() > p.start.Generation+previewGenerations {
				p.show(p.start)
			}
		}
	}
	if p.universe == nil {
		return 0
	}
	if size := widget.Area(p).Size(); p.view.Size != size {
		p.view = viewport.Viewport{Size: size, NoBraille: !p.palette.Braille}
		p.view.Fit(p.start.Cells.Bounds().Inset(-1))
	}
	// A ship is kept in view; what a gun or a puffer leaves may run out of it.
	if bounds, size := p.universe.Bounds(), p.view.Cells().Size(); !bounds.Empty() && bounds.Dx() <= size.X &&
		bounds.Dy() <= size.Y {
		p.view.Reveal(bounds)
	}
	return due
}

// Draw draws the pattern.
func (p *preview) Draw(screen tcell.Screen) {
	if area := widget.Area(p); p.universe != nil && area.Dx() >= 4 {
		p.board.Preview(widget.Canvas(screen, area), p.palette, p.universe, p.view)
	}
}

// MouseHandler takes no click, and so leaves the focus where it is.
func (*preview) MouseHandler() widget.MouseHandler { return widget.NoMouse }
