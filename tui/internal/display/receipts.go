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
	pending []sent // oldest first
	answers bool   // the terminal is one that sends receipts
	gauge   gauge
}

type sent struct {
	size int
	at   time.Time
}

// expect reports whether a frame should ask for a receipt. Until the terminal
// has answered, only the first does.
func (r *receipts) expect(size int) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	if !r.answers && len(r.pending) > 0 {
		return false
	}
	r.pending = append(r.pending, sent{size, time.Now()})
	return true
}

// received reports whether the receipt is the one that shows the link to be slow.
func (r *receipts) received() (news bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	news = !r.gauge.slow
	if len(r.pending) > 0 {
		r.gauge.arrived(r.pending[0])
		r.pending = r.pending[1:]
	}
	r.answers = true
	notify(r.arrived)
	return news && r.gauge.slow
}

// heard notes any other answer. It is to a question in the oldest frame.
func (r *receipts) heard() {
	r.mu.Lock()
	defer r.mu.Unlock()
	if len(r.pending) > 0 {
		r.gauge.echoed(r.pending[0])
	}
}

// written is all that there is to judge the link by, if the terminal sends no receipts.
func (r *receipts) written(size int, took time.Duration) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if !r.answers {
		r.gauge.proven = true
		r.gauge.judge(size, took)
	}
}

func (r *receipts) slow() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.gauge.slow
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
	for _, frame := range r.pending {
		bytes -= frame.size
	}
	return len(r.pending) > frames && bytes < 0, r.answers
}

// catchUp waits until little enough is on its way for another frame to follow.
func (r *receipts) catchUp(stop <-chan struct{}) {
	const small, large, lost = 2048, 64 << 10, 10 * time.Second
	for {
		several, answers := r.behind(1, small)
		if picture, _ := r.behind(0, large); !several && (!picture || !answers) {
			return
		}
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
		patience := 2 * time.Second
		if !answers { // it may never, or else be far away
			patience = max(100*time.Millisecond, 500*time.Millisecond-r.waited())
		}
		select {
		case <-r.arrived:
		case <-time.After(patience):
			return
		}
	}
}

// waited returns for how long the oldest frame has been on its way.
func (r *receipts) waited() time.Duration {
	r.mu.Lock()
	defer r.mu.Unlock()
	if len(r.pending) == 0 {
		return 0
	}
	return time.Since(r.pending[0].at)
}
