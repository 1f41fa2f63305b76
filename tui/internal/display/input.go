package display

import (
	"image"
	"sync"
	"time"

	"github.com/gdamore/tcell/v2"

	"lifeline/tui/internal/term"
)

// KeyWake is the key of the event that follows [Screen.Wake] and a resize.
// Unlike tview's QueueUpdate, waking never waits and is safe after Stop.
const KeyWake = tcell.KeyF64

// KeySuspend is the key of the event that stands for SIGTSTP. The process goes
// on until [Screen.StopProcess] is called.
const KeySuspend = tcell.KeyF63

// KeyPointer is the key of an event that comes before each of the mouse's, if
// the terminal tells where in a character that is.
const KeyPointer = term.KeyPointer

// PointerSteps is into how many parts [Screen.Pointer] divides a character, each way.
const PointerSteps = term.PointerSteps

// Pointer returns the place on the screen that a [KeyPointer] stands for.
func (s *Screen) Pointer(event *tcell.EventKey) image.Point { return s.conn.Pointer(event) }

const (
	eventBacklog = 4096
	pasteTimeout = 5 * time.Second // a paste whose end was lost must not swallow the keyboard
)

// input belongs to the goroutine that polls.
type input struct {
	events      chan tcell.Event
	wakes       chan struct{}
	suspends    chan struct{}
	forwarded   chan struct{} // closed after the last of tcell's events
	pasting     bool
	afterReturn bool
}

// Wake makes PollEvent return a [KeyWake]. Any goroutine may call it.
func (s *Screen) Wake() { notify(s.input.wakes) }

// HasPendingEvent reports whether input is waiting.
func (s *Screen) HasPendingEvent() bool { return len(s.input.events) > 0 }

// PollEvent waits for the next event. After Fini it returns nil.
func (s *Screen) PollEvent() tcell.Event {
	for {
		wakes, suspends, silence := s.input.wakes, s.input.suspends, (<-chan time.Time)(nil)
		if s.input.pasting { // tview would take a wake for a part of the text
			wakes, suspends, silence = nil, nil, time.After(pasteTimeout)
		}
		var event tcell.Event
		select {
		case <-s.finished:
			return nil
		case <-wakes:
			return tcell.NewEventKey(KeyWake, 0, tcell.ModNone)
		case <-suspends:
			return tcell.NewEventKey(KeySuspend, 0, tcell.ModNone)
		case <-silence:
			event = tcell.NewEventPaste(false)
		case event = <-s.input.events:
		}
		event = s.translate(event)
		if event != nil {
			return event
		}
	}
}

// translate returns what tview should see of an event, if anything.
func (s *Screen) translate(event tcell.Event) tcell.Event {
	switch event := event.(type) {
	case *tcell.EventResize:
		if image.Pt(event.Size()) != s.terminalSize() {
			s.send(s.measure) // rather than believe it: tcell may deliver resizes out of order
		}
		return nil
	case *tcell.EventMouse: // a drag may leave the screen
		x, y := event.Position()
		size := s.terminalSize()
		return tcell.NewEventMouse(min(x, size.X-1), min(y, size.Y-1), event.Buttons(), event.Modifiers())
	case *tcell.EventPaste:
		if s.input.pasting == event.Start() {
			return nil
		}
		s.input.pasting, s.input.afterReturn = event.Start(), false
	case *tcell.EventKey:
		notify(s.painter.hurry)
		// tview keeps only carriage returns as a paste's line ends.
		afterReturn := s.input.afterReturn
		s.input.afterReturn = event.Key() == tcell.KeyEnter
		if event.Key() == tcell.KeyCtrlJ || event.Key() == tcell.KeyLF {
			if afterReturn {
				return nil
			}
			return tcell.NewEventKey(tcell.KeyEnter, 0, tcell.ModNone)
		}
	}
	return event
}

func (in *input) forward(terminal tcell.Screen) {
	defer close(in.forwarded)
	for event := terminal.PollEvent(); event != nil; event = terminal.PollEvent() {
		in.events <- event
	}
}

// overflow empties the queue whenever it is full, until it is ended.
func (in *input) overflow() (end func()) {
	ended := make(chan struct{})
	var dropping sync.WaitGroup
	dropping.Go(func() {
		for {
			for full := len(in.events) == cap(in.events); full && len(in.events) > 0; {
				select {
				case <-in.events:
				default:
				}
			}
			select {
			case <-ended:
				return
			case <-time.After(time.Millisecond):
			}
		}
	})
	return func() {
		close(ended)
		dropping.Wait()
	}
}
