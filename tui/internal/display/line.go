package display

import (
	"strings"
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
	muted    atomic.Bool
	resized  atomic.Pointer[func()]
	receipts receipts
	decoder  *decode.Decoder

	mu       sync.Mutex
	answered answers
}

// answers are what the terminal has said about itself.
type answers struct {
	tmux bool
}

const askForMake = "\x1b[>c"

func newLine(tty tcell.Tty, events chan<- tcell.Event) *line {
	l := &line{Tty: tty, receipts: receipts{arrived: make(chan struct{}, 1)}}
	l.decoder = decode.New(func(event tcell.Event) { events <- event }, l.note)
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

func (l *line) note(report string) {
	if report == receipt {
		l.receipts.received()
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if strings.HasPrefix(report, "\x1b[>84;") {
		l.answered.tmux = true
	}
}

func (l *line) answers() answers {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.answered
}
