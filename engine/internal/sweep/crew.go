package sweep

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"sync/atomic"
)

// A pass takes microseconds, less than it takes to wake a thread, so helpers
// poll for work. One that finds none for a fraction of a millisecond exits:
// nothing needs closing, and a paused run uses no CPU.
const (
	idlePolls     = 1 << 19
	pollsPerYield = 1 << 12
)

// A crew runs the parts of a pass at once.
type crew struct {
	helpers []*helper // helpers[i] is meant to do part i+1
	pending atomic.Int32
	parked  atomic.Bool // the caller has stopped polling for pending
	wake    chan struct{}
	failure atomic.Pointer[string]
}

type helper struct {
	offered atomic.Bool
	running atomic.Bool
	start   func() // made once, as a go statement with arguments allocates
	_       [128]byte
}

// run returns when every part is done. The caller does each part that its
// helper has not begun, so a busy machine costs little. A helper's panic is raised here.
func (c *crew) run(s *Sweep, parts int) {
	for len(c.helpers) < parts-1 {
		h := new(helper)
		part := len(c.helpers) + 1
		h.start = func() { c.serve(s, h, part) }
		c.helpers = append(c.helpers, h)
	}
	if c.wake == nil {
		c.wake = make(chan struct{}, 1)
	}
	helpers := c.helpers[:parts-1]
	c.pending.Store(int32(len(helpers)))
	for _, h := range helpers {
		h.offered.Store(true)
		if h.running.CompareAndSwap(false, true) {
			go h.start()
		}
	}
	s.work(0)
	for i, h := range helpers {
		c.claim(s, h, i+1)
	}
	c.wait()
	if failure := c.failure.Swap(nil); failure != nil {
		panic(*failure)
	}
}

// wait returns when no part is pending. A helper that is very late has lost its
// core to another process, so the caller then sleeps, and the system can give it this one.
func (c *crew) wait() {
	for polls := 1; c.pending.Load() > 0; polls++ {
		yieldSometimes(polls)
		if polls < idlePolls {
			continue
		}
		c.parked.Store(true)
		if c.pending.Load() > 0 || !c.parked.Swap(false) {
			<-c.wake
		}
	}
}

func (c *crew) serve(s *Sweep, h *helper, part int) {
	for polls := 1; polls < idlePolls; polls++ {
		if h.offered.Load() && c.claim(s, h, part) {
			polls = 1
		}
		yieldSometimes(polls)
	}
	h.running.Store(false)
}

// claim does a part, unless another goroutine has taken it.
func (c *crew) claim(s *Sweep, h *helper, part int) bool {
	if !h.offered.CompareAndSwap(true, false) {
		return false
	}
	defer func() {
		if cause := recover(); cause != nil {
			failure := fmt.Sprintf("%v\n\n%s", cause, debug.Stack())
			c.failure.Store(&failure)
		}
		if c.pending.Add(-1) == 0 && c.parked.Swap(false) {
			c.wake <- struct{}{}
		}
	}()
	s.work(part)
	return true
}

func yieldSometimes(polls int) {
	if polls%pollsPerYield == 0 {
		runtime.Gosched()
	}
}
