package display

import (
	"sync"
	"time"
)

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
	notify(r.arrived)
}

func (r *receipts) forget() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.pending, r.answers = nil, false
	notify(r.arrived)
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
