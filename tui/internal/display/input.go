package display

import (
	"image"
	"sync"
	"time"

	"github.com/gdamore/tcell/v2"
)

// KeyWake is the key of the event that follows [Screen.Wake] and a resize.
// Unlike tview's QueueUpdate, waking never waits and is safe after Stop.
const KeyWake = tcell.KeyF64

const (
	eventBacklog = 256
	pasteTimeout = 5 * time.Second // a paste whose end was lost must not swallow the keyboard
)

// input belongs to the goroutine that polls.
type input struct {
	events      chan tcell.Event
	wakes       chan struct{}
	pasting     bool
	afterReturn bool
}

// Wake makes PollEvent return a [KeyWake]. Any goroutine may call it.
func (s *Screen) Wake() { signal(s.input.wakes) }

// HasPendingEvent reports whether input is waiting.
func (s *Screen) HasPendingEvent() bool { return len(s.input.events) > 0 }

// PollEvent waits for the next event. After Fini it returns nil.
func (s *Screen) PollEvent() tcell.Event {
	for {
		wakes, silence := s.input.wakes, (<-chan time.Time)(nil)
		if s.input.pasting { // tview would take a wake for a part of the text
			wakes, silence = nil, time.After(pasteTimeout)
		}
		var event tcell.Event
		select {
		case <-s.finished:
			return nil
		case <-wakes:
			return tcell.NewEventKey(KeyWake, 0, tcell.ModNone)
		case <-silence:
			event = tcell.NewEventPaste(false)
		case event = <-s.input.events:
			if event == nil {
				<-s.finished
				return nil
			}
		}
		if event = s.translate(event); event != nil {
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
	case *tcell.EventPaste:
		if s.input.pasting == event.Start() {
			return nil
		}
		s.input.pasting, s.input.afterReturn = event.Start(), false
	case *tcell.EventKey:
		signal(s.painter.hurry)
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

// Close restores the terminal. Call it after Fini, once Paint has returned.
func (s *Screen) Close() {
	var drain sync.WaitGroup
	drain.Go(func() { // tcell cannot stop while its queue of events is full
		for open := true; open; {
			_, open = <-s.input.events
		}
	})
	s.painter.receipts.collect()
	_ = s.Suspend() // Fini repeats whatever this leaves undone
	s.terminal.Fini()
	drain.Wait()
}
