package display

import (
	"image"
	"sync"
	"sync/atomic"

	"github.com/gdamore/tcell/v2"

	"lifeline/tui/internal/display/decode"
)

// A line is the tty under tcell. It decodes the input in tcell's place, keeps
// tcell from drawing its own, blank, picture, and knows how far behind the
// terminal is.
type line struct {
	tcell.Tty
	host     host
	wakes    chan struct{} // something has been learnt
	muted    atomic.Bool
	resized  atomic.Pointer[func()]
	receipts receipts
	decoder  *decode.Decoder

	mu       sync.Mutex
	answered answers
}

func newLine(tty tcell.Tty, host host, events chan<- tcell.Event) *line {
	l := &line{Tty: tty, host: host, receipts: receipts{arrived: make(chan struct{}, 1)}, wakes: make(chan struct{}, 1)}
	l.decoder = decode.New(func(event tcell.Event) { l.inCharacters(event, events) }, l.note)
	return l
}

func (l *line) Write(p []byte) (int, error) {
	if l.muted.Load() {
		return len(p), nil
	}
	return l.Tty.Write(p)
}

func (l *line) NotifyResize(func()) {
	l.Tty.NotifyResize(func() {
		if resized := l.resized.Load(); resized != nil {
			(*resized)()
		}
	})
}

// Read gives tcell nothing but errors.
func (l *line) Read(p []byte) (int, error) {
	n, err := l.Tty.Read(p)
	l.decoder.Feed(p[:n])
	if err != nil {
		l.receipts.forget()
	}
	return 0, err
}

func (l *line) Stop() error {
	l.decoder.Stop()
	return l.Tty.Stop()
}

// WindowSize notes the size of a character too.
func (l *line) WindowSize() (tcell.WindowSize, error) {
	size, err := l.Tty.WindowSize()
	l.mu.Lock()
	defer l.mu.Unlock()
	l.answered.driverChar = plausibleChar(image.Pt(size.CellDimensions()))
	return size, err
}

func (l *line) note(report string) {
	if report == receipt {
		if l.receipts.received() {
			notify(l.wakes)
		}
		return
	}
	l.receipts.heard()
	l.mu.Lock()
	defer l.mu.Unlock()
	before := l.answered
	if l.answered.note(report); l.answered != before {
		notify(l.wakes)
	}
}

func (l *line) answers() answers {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.answered
}
