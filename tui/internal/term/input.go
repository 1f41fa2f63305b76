package term

import (
	"image"
	"sync"
	"time"

	"github.com/gdamore/tcell/v2"
)

// KeyWake is the key of the event that follows [Terminal.Wake] and a resize.
// Unlike tview's QueueUpdate, waking never waits and is safe after Stop.
const KeyWake = tcell.KeyF64

// KeySuspend is the key of the event that stands for SIGTSTP. The process goes
// on until [Terminal.StopProcess] is called.
const KeySuspend = tcell.KeyF63

const (
	eventBacklog = 4096
	pasteTimeout = 5 * time.Second // a paste whose end was lost must not swallow the keyboard
)

// input is the queue of events. tcell's own has no way to wake it that neither
// waits nor is lost when the queue is full. The flags belong to the goroutine that polls.
type input struct {
	events      chan tcell.Event
	wakes       chan struct{}
	suspends    chan struct{}
	forwarded   chan struct{} // closed after the last of tcell's events
	pasting     bool
	afterReturn bool
}

func newInput(events chan tcell.Event) input {
	return input{
		events:    events,
		wakes:     make(chan struct{}, 1),
		suspends:  make(chan struct{}, 1),
		forwarded: make(chan struct{}),
	}
}

// Wake makes PollEvent return a [KeyWake]. Any goroutine may call it.
func (t *Terminal) Wake() { notify(t.input.wakes) }

// HasPendingEvent reports whether input is waiting.
func (t *Terminal) HasPendingEvent() bool { return len(t.input.events) > 0 }

// PollEvent waits for the next event. After Fini it returns nil.
func (t *Terminal) PollEvent() tcell.Event {
	for {
		wakes, suspends := t.input.wakes, t.input.suspends
		var silence <-chan time.Time
		if t.input.pasting { // tview would take a wake for a part of the text
			wakes, suspends = nil, nil
			silence = time.After(pasteTimeout)
		}
		var event tcell.Event
		select {
		case <-t.finished:
			return nil
		case <-wakes:
			return tcell.NewEventKey(KeyWake, 0, tcell.ModNone)
		case <-suspends:
			return tcell.NewEventKey(KeySuspend, 0, tcell.ModNone)
		case <-silence:
			event = tcell.NewEventPaste(false)
		case event = <-t.input.events:
		}
		event = t.translate(event)
		if event != nil {
			return event
		}
	}
}

// translate returns what tview should see of an event, if anything.
func (t *Terminal) translate(event tcell.Event) tcell.Event {
	switch event := event.(type) {
	case *tcell.EventResize:
		if image.Pt(event.Size()) != t.CurrentSize() {
			t.queue(t.measure) // rather than believe it: tcell may deliver resizes out of order
		}
		return nil
	case *tcell.EventMouse: // a drag may leave the screen
		x, y := event.Position()
		size := t.CurrentSize()
		return tcell.NewEventMouse(min(x, size.X-1), min(y, size.Y-1), event.Buttons(), event.Modifiers())
	case *tcell.EventPaste:
		if t.input.pasting == event.Start() {
			return nil
		}
		t.input.pasting, t.input.afterReturn = event.Start(), false
	case *tcell.EventKey:
		notify(t.hurry)
		// tview keeps only carriage returns as a paste's line ends.
		afterReturn := t.input.afterReturn
		t.input.afterReturn = event.Key() == tcell.KeyEnter
		if event.Key() == tcell.KeyCtrlJ || event.Key() == tcell.KeyLF {
			if afterReturn {
				return nil
			}
			return tcell.NewEventKey(tcell.KeyEnter, 0, tcell.ModNone)
		}
	}
	return event
}

// forward moves tcell's events to the queue, until tcell is finished.
func (in *input) forward(screen tcell.Screen) {
	defer close(in.forwarded)
	for event := screen.PollEvent(); event != nil; event = screen.PollEvent() {
		in.events <- event
	}
}

// dropOverflow empties the queue whenever it is full, until it is ended.
// tcell cannot stop while an event waits for room.
func (in *input) dropOverflow() (end func()) {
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
