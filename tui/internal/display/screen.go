// Package display is the screen in memory, between tview and the terminal.
//
// tview draws into memory, which never blocks. A painter goroutine sends the
// newest picture to the terminal, and of that only what changed. So a slow
// terminal drops frames rather than keys, and a still picture costs nothing.
package display

import (
	"image"
	"sync"

	"github.com/gdamore/tcell/v2"

	"lifeline/tui/internal/term"
)

// A Screen is a tcell.Screen whose drawing happens in memory. All its methods
// but PollEvent, Wake and Paint belong to the goroutine that draws.
type Screen struct {
	passedOn
	terminal tcell.Screen
	conn     *term.Conn // nil where tcell writes the frames

	charset    Charset
	colors     int
	drawing    picture
	plain      Style // what tcell.StyleDefault stands for
	skipped    bool  // the frame that is being drawn is not to be shown
	input      input
	painter    painter
	tracking   Tracking
	jobControl term.JobControl
	graphics   graphicsChoice

	finished chan struct{}
	finish   sync.Once

	mu       sync.Mutex
	measured image.Point // the terminal's size
	shown    picture     // the newest finished picture
	tasks    []func()    // what else the painter is to send
}

var _ tcell.Screen = (*Screen)(nil)

// passedOn lists the methods that go straight to the terminal. None of them
// draws, and one that tcell gains must be added here or to Screen to compile.
type passedOn interface {
	ChannelEvents(events chan<- tcell.Event, quit <-chan struct{})
	PostEvent(event tcell.Event) error
	PostEventWait(event tcell.Event)
	EnableMouse(flags ...tcell.MouseFlags)
	DisableMouse()
	EnablePaste()
	DisablePaste()
	EnableFocus()
	DisableFocus()
	HasMouse() bool
	HasKey(key tcell.Key) bool
	CharacterSet() string
	CanDisplay(r rune, checkFallbacks bool) bool
	RegisterRuneFallback(r rune, substitute string)
	UnregisterRuneFallback(r rune)
	SetCursorStyle(style tcell.CursorStyle, color ...tcell.Color)
	SetTitle(title string)
	GetClipboard()
	Resize(x, y, width, height int)
	SetSize(width, height int)
	Suspend() error
	Resume() error
	Beep() error
	Tty() (tcell.Tty, bool)
}

// New wraps a terminal that has been initialised. Nothing reaches the terminal
// until [Screen.Paint] runs.
func New(terminal tcell.Screen, charset Charset) *Screen {
	return wrap(terminal, charset, make(chan tcell.Event, eventBacklog))
}

// wrap adds the terminal's events to those that a term.Conn may be sending.
func wrap(terminal tcell.Screen, charset Charset, events chan tcell.Event) *Screen {
	s := &Screen{passedOn: terminal, terminal: terminal, graphics: graphicsChoice{off: true}, charset: charset, colors: terminal.Colors(), finished: make(chan struct{})}
	s.measured = image.Pt(terminal.Size())
	s.Refit()
	s.HideCursor()
	s.input = input{events: events, wakes: make(chan struct{}, 1), suspends: make(chan struct{}, 1), forwarded: make(chan struct{})}
	s.painter = painter{output: tcellOutput{terminal: terminal, clipboard: true}, due: make(chan struct{}, 1), hurry: make(chan struct{}, 1), substitutes: charset.substitutes()}
	s.Track(Drags)
	terminal.EnablePaste()
	go s.input.forward(terminal)
	return s
}

// Charset returns the characters that the screen can show. Others get stand-ins.
func (s *Screen) Charset() Charset { return s.charset }

// Colors returns how many colours the terminal has.
func (s *Screen) Colors() int { return s.colors }

// Canvas returns the whole screen.
func (s *Screen) Canvas() Canvas { return s.drawing.canvas() }

// Size returns the columns and rows as of the last Refit, so that they cannot
// change in the middle of a frame.
func (s *Screen) Size() (width, height int) { return s.drawing.size.X, s.drawing.size.Y }

// Refit gives the screen the terminal's present size and graphics, and returns the size.
func (s *Screen) Refit() image.Point {
	s.drawing.resize(s.terminalSize())
	s.drawing.pixels.protocol, s.drawing.pixels.char, _ = s.chooseGraphics()
	return s.drawing.size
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
	notify(s.painter.due)
}

func (p *picture) copyFrom(other *picture) {
	p.resize(other.size)
	copy(p.cells, other.cells)
	p.caret, p.locked, p.pixels = other.caret, other.locked, other.pixels
}

// Sync clears the terminal and paints it afresh.
func (s *Screen) Sync() {
	s.send(func() {
		s.painter.painted = picture{}
		s.painter.output.clear()
	})
}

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
		s.send(func() { s.painter.output.track(tracking) })
	}
}

// Copy offers text to the system's clipboard, and reports whether the terminal
// has a way to be sent it. One that has may still be set to ignore it.
func (s *Screen) Copy(text []byte) (sent bool) {
	if !s.painter.output.hasClipboard() {
		return false
	}
	s.send(func() { s.painter.output.copy(text) })
	return true
}

// SetClipboard is Copy.
func (s *Screen) SetClipboard(text []byte) { s.Copy(text) }

// StopProcess restores the terminal and stops the process, as Ctrl-Z or the
// signal behind a [KeySuspend] asks. It returns once the process has been
// continued and has the terminal again. Without job control, its error is
// [errors.ErrUnsupported].
func (s *Screen) StopProcess() error {
	s.painter.busy.Lock()
	defer s.painter.busy.Unlock()
	return s.jobControl.Stop(s.whileRestored)
}

// whileRestored restores the terminal, calls use, and takes the terminal back. The painter must be held.
func (s *Screen) whileRestored(use func()) error {
	if err := s.release(); err != nil {
		return err
	}
	use()
	if err := s.Resume(); err != nil {
		return err
	}
	s.measure()
	return nil
}

// release restores the terminal.
func (s *Screen) release() error {
	defer s.input.overflow()() // tcell cannot stop while an event waits for room
	s.painter.output.leave()
	return s.Suspend()
}

// Close restores the terminal. Call it after Fini, once Paint has returned.
func (s *Screen) Close() {
	s.jobControl.Close()
	_ = s.release() // Fini repeats whatever this leaves undone
	defer s.input.overflow()()
	s.terminal.Fini()
	<-s.input.forwarded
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
	notify(s.painter.due)
}

// notify marks a channel of capacity one, without waiting.
func notify(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
