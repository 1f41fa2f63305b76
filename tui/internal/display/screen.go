// Package display is the screen in memory, and its difference from the last frame.
//
//	tview, Canvas → drawing → Show → shown → Paint → term.Frame
//
// Drawing goes to memory, which never blocks. A painter goroutine sends the
// newest frame to the terminal, and of that only what changed. So a slow
// terminal drops frames rather than keys, and a still screen costs nothing.
//
// tcell has a screen in memory too, but holds its lock while it writes to the
// terminal, so that drawing waits for a slow link. It also measures each
// character by Unicode's tables as it is drawn, and cannot hold pixels.
package display

import (
	"image"
	"sync"

	"github.com/gdamore/tcell/v2"

	"lifeline/tui/internal/term"
)

// A Screen is a tcell.Screen: a terminal, and drawing that happens in memory.
// Its own methods, but for Paint and Flush, belong to the goroutine that draws.
type Screen struct {
	*term.Terminal

	drawing buffer
	plain   Style // what tcell.StyleDefault stands for
	skipped bool  // the frame that is being drawn is not to be shown

	mu    sync.Mutex
	shown buffer // the newest finished frame

	differ differ // belongs to whichever goroutine has the terminal's frame
}

var _ tcell.Screen = (*Screen)(nil)

// New returns a blank screen. Nothing reaches the terminal until [Screen.Paint] runs.
func New(terminal *term.Terminal) *Screen {
	s := &Screen{Terminal: terminal}
	s.Refit()
	s.HideCursor()
	return s
}

// Canvas returns the whole screen.
func (s *Screen) Canvas() Canvas { return s.drawing.canvas() }

// Size returns the columns and rows as of the last Refit, so that they cannot
// change in the middle of a frame.
func (s *Screen) Size() (width, height int) { return s.drawing.size.X, s.drawing.size.Y }

// Refit gives the screen the terminal's present size and graphics, and returns the size.
func (s *Screen) Refit() image.Point {
	s.drawing.resize(s.CurrentSize())
	s.drawing.pixels.protocol, s.drawing.pixels.char, _ = s.ChooseGraphics(s.drawing.size)
	return s.drawing.size
}

// SkipFrame makes the next Show leave the last frame in place. tview clears and
// shows the screen even when it is told not to draw.
func (s *Screen) SkipFrame() { s.skipped = true }

// Show hands what has been drawn to the painter.
func (s *Screen) Show() {
	if s.skipped {
		s.skipped = false
		return
	}
	s.mu.Lock()
	s.shown.copyFrom(&s.drawing)
	s.mu.Unlock()
	s.FrameDue()
}

// Paint sends frames to the terminal until Fini.
func (s *Screen) Paint() { s.WriteFrames(s.fillFrame) }

// Flush sends the newest frame to the terminal, and waits until it is written.
func (s *Screen) Flush() { s.WriteFrame(s.fillFrame) }

func (s *Screen) fillFrame(frame *term.Frame) { s.sendChanges(frame, frame.BlocksOverhang()) }

// sendChanges puts in a frame how the newest that was shown differs from the last that was sent.
func (s *Screen) sendChanges(frame *term.Frame, blocksOverhang bool) {
	s.mu.Lock()
	s.differ.next.copyFrom(&s.shown)
	s.mu.Unlock()
	if s.differ.next.size == s.CurrentSize() { // or a frame of the right size will follow
		s.differ.send(frame, blocksOverhang, s.Charset() != term.ASCII)
	}
}
