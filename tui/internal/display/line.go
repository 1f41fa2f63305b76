package display

import (
	"sync"
	"sync/atomic"
	"time"

	"github.com/gdamore/tcell/v2"
)

// A line is the tty under an [ansiOutput]. It keeps tcell from drawing its own,
// blank, picture, mends the input that tcell would misread, and knows how far
// behind the terminal is.
type line struct {
	tcell.Tty
	muted    atomic.Bool
	resized  atomic.Pointer[func()]
	receipts receipts

	// These belong to the goroutine that reads.
	unread  []byte
	escaped time.Time // when an Esc ended the input so far
	matched int       // bytes of a receipt
}

func newLine(tty tcell.Tty) *line {
	return &line{Tty: tty, receipts: receipts{arrived: make(chan struct{}, 1)}}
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

func (l *line) Read(p []byte) (int, error) {
	if len(l.unread) == 0 {
		n, err := l.Tty.Read(p)
		if err != nil {
			l.receipts.forget()
			return 0, err
		}
		l.scan(p[:n])
	}
	n := copy(p, l.unread)
	l.unread = l.unread[n:]
	return n, nil
}

// scan notes receipts, and spells out an Esc that another key follows at once.
// On a slow link that is common, and tcell would take Esc ] for the start of a
// report, and swallow every key from then on.
func (l *line) scan(input []byte) {
	const esc, tcellWaits = 0x1b, 40 * time.Millisecond
	afterEsc := time.Since(l.escaped) < tcellWaits
	for _, b := range input {
		if afterEsc && b != '[' && b != 'O' && b != '\t' {
			l.unread = append(l.unread, "[27u"...)
		}
		l.unread, afterEsc = append(l.unread, b), b == esc
		if b == esc || b != receipt[l.matched] {
			l.matched = 0
		}
		if b == receipt[l.matched] {
			l.matched++
		}
		if l.matched == len(receipt) {
			l.matched = 0
			l.receipts.received()
		}
	}
	if l.escaped = (time.Time{}); afterEsc {
		l.escaped = time.Now()
	}
}

// A frame ends by asking for the terminal's status, and the answer is its receipt.
const (
	askForReceipt = "\x1b[5n"
	receipt       = "\x1b[0n"
)

// receipts count the frames that are on their way. A write does not wait for
// them: SSH would queue megabytes, and the screen would fall minutes behind.
type receipts struct {
	arrived chan struct{}

	mu      sync.Mutex
	pending []int // the sizes of the frames, oldest first
	answers bool  // the terminal is one that sends receipts
}

// expect reports whether a frame should ask for a receipt. Until the terminal
// has answered, only the first does.
func (r *receipts) expect(size int) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	if !r.answers && len(r.pending) > 0 {
		return false
	}
	r.pending = append(r.pending, size)
	return true
}

func (r *receipts) received() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.pending, r.answers = r.pending[min(len(r.pending), 1):], true
	signal(r.arrived)
}

func (r *receipts) forget() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.pending, r.answers = nil, false
	signal(r.arrived)
}

// behind reports whether more is on its way than some frames and some bytes.
func (r *receipts) behind(frames, bytes int) (behind, answers bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, size := range r.pending {
		bytes -= size
	}
	return len(r.pending) > frames && bytes < 0, r.answers
}

// catchUp waits until little enough is on its way for another frame to follow.
func (r *receipts) catchUp(stop <-chan struct{}) {
	const frames, bytes, lost = 1, 2048, 10 * time.Second
	for behind, _ := r.behind(frames, bytes); behind; behind, _ = r.behind(frames, bytes) {
		select {
		case <-stop:
			return
		case <-r.arrived:
		case <-time.After(lost):
			r.forget()
		}
	}
}

// collect waits for the last receipts, which would otherwise be typed at the shell.
func (r *receipts) collect() {
	for behind, answers := r.behind(0, 0); behind; behind, answers = r.behind(0, 0) {
		patience := 100 * time.Millisecond
		if answers {
			patience = 2 * time.Second
		}
		select {
		case <-r.arrived:
		case <-time.After(patience):
			return
		}
	}
}
