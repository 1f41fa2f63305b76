package term

import (
	"image"
	"sync"

	"github.com/gdamore/tcell/v2"
)

// A Terminal is a terminal that has been taken over. It has all of tcell.Screen
// but the drawing. Its methods belong to the goroutine that polls for events,
// unless they say otherwise.
//
// None of them waits for the terminal, as tcell's would: what has to be written
// is queued as a task for the goroutine in [Terminal.WriteFrames].
type Terminal struct {
	tcellMethods
	tcell tcell.Screen
	conn  *ttyConn // nil where tcell writes the frames

	charset    Charset
	colors     int
	input      input
	tracking   Tracking
	jobControl jobControl
	graphics   graphicsChoice

	finished chan struct{} // closed by Fini
	finish   sync.Once

	due   chan struct{} // there is a new frame or task
	hurry chan struct{} // a key was pressed

	writing sync.Mutex // held while the terminal is written to; guards frame
	frame   Frame

	mu    sync.Mutex // guards the next two
	size  image.Point
	tasks []func()
}

// tcellMethods lists the methods that go straight to tcell. None of them draws, and
// one that tcell gains must be added here, to Terminal or to the display to compile.
type tcellMethods interface {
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

// Wrap returns a terminal whose input and output are all tcell's. The screen must have been initialised.
func Wrap(screen tcell.Screen, charset Charset) *Terminal {
	return newTerminal(screen, charset, make(chan tcell.Event, eventBacklog))
}

// newTerminal adds tcell's events to those that a ttyConn may be sending.
func newTerminal(screen tcell.Screen, charset Charset, events chan tcell.Event) *Terminal {
	t := &Terminal{
		tcellMethods: screen,
		tcell:        screen,
		charset:      charset,
		colors:       screen.Colors(),
		input:        newInput(events),
		graphics:     graphicsChoice{off: true},
		finished:     make(chan struct{}),
		due:          make(chan struct{}, 1),
		hurry:        make(chan struct{}, 1),
		size:         image.Pt(screen.Size()),
	}
	t.frame = Frame{
		output:      tcellOutput{screen: screen, clipboard: true},
		charset:     charset,
		substitutes: charset.substitutes(),
		mono:        t.colors < 8,
	}
	t.Track(Drags)
	screen.EnablePaste()
	go t.input.forward(screen)
	return t
}

// Charset returns the characters that the terminal can show. Others get stand-ins.
func (t *Terminal) Charset() Charset { return t.charset }

// Colors returns how many colours the terminal has.
func (t *Terminal) Colors() int { return t.colors }

// CurrentSize returns the columns and rows as last measured. Any goroutine may call it.
func (t *Terminal) CurrentSize() image.Point {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.size
}

// measure is the task that follows a resize, after which the terminal's content is unknown.
func (t *Terminal) measure() {
	size := t.frame.output.size()
	t.frame.contentLost = true
	t.mu.Lock()
	t.size = size
	t.mu.Unlock()
	t.Wake()
}

// Init does nothing: the terminal is ready.
func (t *Terminal) Init() error { return nil }

// Fini ends PollEvent and WriteFrames. [Terminal.Close] restores the terminal.
func (t *Terminal) Fini() { t.finish.Do(func() { close(t.finished) }) }

// Sync clears the terminal, and has the next frame repaint it.
func (t *Terminal) Sync() {
	t.queue(func() {
		t.frame.contentLost = true
		t.frame.output.clear()
	})
}

// A Tracking says which of the mouse's actions the terminal reports.
type Tracking tcell.MouseFlags

// The choices.
const (
	Untracked Tracking = 0 // the terminal selects and pastes text itself
	Drags              = Tracking(tcell.MouseButtonEvents | tcell.MouseDragEvents)
	AllMotion          = Drags | Tracking(tcell.MouseMotionEvents)
)

// Track says what to report of the mouse from now on.
func (t *Terminal) Track(tracking Tracking) {
	if tracking != t.tracking {
		t.tracking = tracking
		t.queue(func() { t.frame.output.track(tracking) })
	}
}

// Copy offers text to the system's clipboard, and reports whether the terminal
// has a way to be sent it. One that has may still be set to ignore it.
func (t *Terminal) Copy(text []byte) (sent bool) {
	if !t.frame.output.hasClipboard() {
		return false
	}
	t.queue(func() { t.frame.output.copyText(text) })
	return true
}

// SetClipboard is Copy, under the name that tcell.Screen requires.
func (t *Terminal) SetClipboard(text []byte) { t.Copy(text) }

// AskForBackground has the next frame ask for the terminal's own background. The answer causes a [KeyWake].
func (t *Terminal) AskForBackground() {
	if t.conn != nil && t.conn.modern() && t.colors >= 8 {
		t.conn.ask(aboutBackground)
	}
}

// LightBackground reports whether the terminal has answered that its background is light.
func (t *Terminal) LightBackground() bool { return t.conn != nil && t.conn.answers().light }

// StopProcess restores the terminal and stops the process, as Ctrl-Z or the
// signal behind a [KeySuspend] asks. It returns once the process has been
// continued and has the terminal again. Without job control, its error is
// [errors.ErrUnsupported].
func (t *Terminal) StopProcess() error {
	t.writing.Lock()
	defer t.writing.Unlock()
	return t.jobControl.stop(t.whileRestored)
}

// whileRestored restores the terminal, calls use, and takes the terminal back. t.writing must be held.
func (t *Terminal) whileRestored(use func()) error {
	if err := t.restore(); err != nil {
		return err
	}
	use()
	if err := t.Resume(); err != nil {
		return err
	}
	t.measure()
	return nil
}

// restore puts the terminal back as it was found.
func (t *Terminal) restore() error {
	defer t.input.dropOverflow()()
	t.frame.output.leave()
	return t.Suspend()
}

// Close restores the terminal for good. Call it after Fini, once WriteFrames has returned.
func (t *Terminal) Close() {
	t.jobControl.close()
	_ = t.restore() // tcell's Fini repeats whatever this leaves undone
	defer t.input.dropOverflow()()
	t.tcell.Fini()
	<-t.input.forwarded
}
