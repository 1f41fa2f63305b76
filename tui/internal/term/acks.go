package term

import (
	"sync"
	"time"
)

// A frame ends by asking for the terminal's status, and the answer is its acknowledgement.
const (
	askForAck = "\x1b[5n"
	ack       = "\x1b[0n"
)

// acks count the frames that are on their way. A write does not wait for
// them: SSH would queue megabytes, and the screen would fall minutes behind.
type acks struct {
	arrived chan struct{}

	mu      sync.Mutex
	pending []sent // oldest first
	answers bool   // the terminal is one that sends acknowledgements
	speed   speedMeter
}

type sent struct {
	size int
	at   time.Time
}

// expect reports whether a frame should ask for an acknowledgement. Until the terminal
// has answered, only the first does.
func (a *acks) expect(size int) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	if !a.answers && len(a.pending) > 0 {
		return false
	}
	a.pending = append(a.pending, sent{size, time.Now()})
	return true
}

// received reports whether the acknowledgement is the one that shows the link to be slow.
func (a *acks) received() (news bool) {
	a.mu.Lock()
	defer a.mu.Unlock()
	news = !a.speed.slow
	if len(a.pending) > 0 {
		a.speed.arrived(a.pending[0])
		a.pending = a.pending[1:]
	}
	a.answers = true
	notify(a.arrived)
	return news && a.speed.slow
}

// otherAnswer notes any other answer. It is to a question in the oldest frame.
func (a *acks) otherAnswer() {
	a.mu.Lock()
	defer a.mu.Unlock()
	if len(a.pending) > 0 {
		a.speed.echoed(a.pending[0])
	}
}

// written is all that there is to judge the link by, if the terminal sends no acknowledgements.
func (a *acks) written(size int, took time.Duration) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if !a.answers {
		a.speed.judged = true
		a.speed.judge(size, took)
	}
}

func (a *acks) slow() bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.speed.slow
}

func (a *acks) forget() {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.pending = nil
	a.answers = false
	notify(a.arrived)
}

// behind reports whether more is on its way than some frames and some bytes,
// and whether the terminal is known to acknowledge frames at all.
func (a *acks) behind(frames, bytes int) (behind, answers bool) {
	a.mu.Lock()
	defer a.mu.Unlock()
	for _, frame := range a.pending {
		bytes -= frame.size
	}
	return len(a.pending) > frames && bytes < 0, a.answers
}

// awaitRoom waits until little enough is on its way for another frame to follow.
func (a *acks) awaitRoom(stop <-chan struct{}) {
	const small, large, lost = 2048, 64 << 10, 10 * time.Second
	for {
		severalFrames, answers := a.behind(1, small)
		largeFrame, _ := a.behind(0, large)
		if !severalFrames && (!largeFrame || !answers) {
			return
		}
		select {
		case <-stop:
			return
		case <-a.arrived:
		case <-time.After(lost):
			a.forget()
		}
	}
}

// awaitAll waits for the last acknowledgements, unless they seem lost.
func (a *acks) awaitAll() {
	for behind, answers := a.behind(0, 0); behind; behind, answers = a.behind(0, 0) {
		timeout := 2 * time.Second
		if !answers { // it may never, or else be far away
			timeout = max(100*time.Millisecond, 500*time.Millisecond-a.waited())
		}
		select {
		case <-a.arrived:
		case <-time.After(timeout):
			return
		}
	}
}

// waited returns for how long the oldest frame has been on its way.
func (a *acks) waited() time.Duration {
	a.mu.Lock()
	defer a.mu.Unlock()
	if len(a.pending) == 0 {
		return 0
	}
	return time.Since(a.pending[0].at)
}
