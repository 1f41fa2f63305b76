// Package display stands between tview and the terminal.
//
// tview draws into memory, which never blocks. A painter goroutine sends the
// newest picture to the terminal, and of that only what changed. So a slow
// terminal drops frames rather than keys, and a still picture costs nothing.
package display

import (
	"image"
	"sync"

	"github.com/gdamore/tcell/v2"
)

// A Screen is a tcell.Screen whose drawing happens in memory. All its methods
// but PollEvent, Wake and Paint belong to the goroutine that draws.
type Screen struct {
	tcell.Screen // the terminal

	charset  Charset
	colors   int
	size     image.Point
	drawing  picture
	input    input
	painter  painter
	tracking Tracking

	finished chan struct{}
	finish   sync.Once

	mu       sync.Mutex
	measured image.Point // the terminal's size
	shown    picture     // the newest finished picture
	tasks    []func()    // what else the painter is to send
}

// New wraps a terminal that has been initialised. Nothing reaches the terminal
// until [Screen.Paint] runs.
func New(terminal tcell.Screen, charset Charset) *Screen {
	s := &Screen{Screen: terminal, charset: charset, colors: terminal.Colors(), finished: make(chan struct{})}
	s.measured = image.Pt(terminal.Size())
	s.drawing.resize(s.Refit())
	s.HideCursor()
	s.input = input{events: make(chan tcell.Event, eventBacklog), wakes: make(chan struct{}, 1)}
	s.painter = painter{receipts: new(receipts), output: tcellOutput{terminal}, due: make(chan struct{}, 1), hurry: make(chan struct{}, 1), substitutes: charset.substitutes()}
	s.Track(Drags)
	terminal.EnablePaste()
	go terminal.ChannelEvents(s.input.events, nil)
	return s
}

// Charset returns the characters that the screen can show. Others get stand-ins.
func (s *Screen) Charset() Charset { return s.charset }

// Colors returns how many colours the terminal has.
func (s *Screen) Colors() int { return s.colors }

// Canvas returns the whole screen.
func (s *Screen) Canvas() Canvas {
	s.drawing.resize(s.size)
	return s.drawing.canvas()
}

// Size returns the columns and rows as of the last Refit, so that they cannot
// change in the middle of a frame.
func (s *Screen) Size() (width, height int) { return s.size.X, s.size.Y }

// Refit gives the screen the terminal's present size, and returns that.
func (s *Screen) Refit() image.Point {
	s.size = s.terminalSize()
	return s.size
}

func (s *Screen) terminalSize() image.Point {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.measured
}

// Init does nothing: the terminal is ready.
func (s *Screen) Init() error { return nil }

// Fini ends PollEvent and Paint. [Screen.Close] restores the terminal.
func (s *Screen) Fini() { s.finish.Do(func() { close(s.finished) }) }

// Clear does nothing. Every frame covers the screen, and one that is put off
// must leave the last in place.
func (s *Screen) Clear() {}

// SetContent draws a character for a tview widget.
func (s *Screen) SetContent(x, y int, primary rune, combining []rune, style tcell.Style) {
	fg, bg, attrs := style.Decompose()
	s.drawing.canvas().Text(x, y, string(primary)+string(combining), Style{fg, bg, attrs})
}

// GetContent returns what has been drawn at a place.
func (s *Screen) GetContent(x, y int) (primary rune, combining []rune, style tcell.Style, width int) {
	text, drawn := s.drawing.canvas().At(x, y)
	if text == "" {
		text = " "
	}
	runes := []rune(text)
	return runes[0], runes[1:], drawn.Tcell(), Width(text)
}

// ShowCursor places the terminal's own cursor.
func (s *Screen) ShowCursor(x, y int) { s.drawing.caret = image.Pt(x, y) }

// HideCursor hides the terminal's own cursor.
func (s *Screen) HideCursor() { s.ShowCursor(-1, -1) }

// Show hands what has been drawn to the painter.
func (s *Screen) Show() {
	s.mu.Lock()
	s.shown.copyFrom(&s.drawing)
	s.mu.Unlock()
	signal(s.painter.due)
}

func (p *picture) copyFrom(other *picture) {
	p.resize(other.size)
	copy(p.cells, other.cells)
	p.caret = other.caret
}

// Sync clears the terminal and paints it afresh.
func (s *Screen) Sync() {
	s.send(func() {
		s.painter.painted = picture{}
		s.painter.output.clear()
	})
}

// SetClipboard offers text to the system clipboard through OSC 52.
func (s *Screen) SetClipboard(text []byte) { s.send(func() { s.Screen.SetClipboard(text) }) }

// A Tracking says how much of the mouse's doings the terminal reports.
type Tracking tcell.MouseFlags

// The choices.
const (
	Untracked Tracking = 0 // the terminal selects and pastes text itself
	Drags              = Tracking(tcell.MouseButtonEvents | tcell.MouseDragEvents)
	AllMotion          = Drags | Tracking(tcell.MouseMotionEvents)
)

// Track says what to report of the mouse from now on.
func (s *Screen) Track(tracking Tracking) {
	if tracking != s.tracking {
		s.tracking = tracking
		s.send(func() { s.EnableMouse(tcell.MouseFlags(tracking)) })
	}
}

// Lend restores the terminal, calls use, and takes the terminal back.
func (s *Screen) Lend(use func()) error {
	s.painter.busy.Lock()
	defer s.painter.busy.Unlock()
	s.painter.receipts.collect()
	if err := s.Suspend(); err != nil {
		return err
	}
	use()
	if err := s.Resume(); err != nil {
		return err
	}
	s.measure()
	return nil
}

// measure takes note of the terminal's size, and of its having lost its picture.
func (s *Screen) measure() {
	size := s.painter.output.size()
	s.painter.painted = picture{}
	s.mu.Lock()
	s.measured = size
	s.mu.Unlock()
	s.Wake()
}

func (s *Screen) send(task func()) {
	s.mu.Lock()
	s.tasks = append(s.tasks, task)
	s.mu.Unlock()
	signal(s.painter.due)
}

// signal marks a channel of capacity one, without waiting.
func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
