package sweep

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"sync/atomic"
	"time"
)

// A round can take less time than it takes to wake a thread, so threads poll, but not for long.
const (
	// A helper that finds no work for this long exits: nothing needs closing, and a paused run uses no CPU.
	helperPatience = 200 * time.Microsecond
	// A caller that has waited this long for a helper sleeps, so that the system can give the helper its core.
	callerPatience = 50 * time.Microsecond
	// A thread reads the clock after this many polls, which take about a microsecond.
	pollsPerCheck = 1 << 11
)

// A crew does rounds of pieces that may be done in any order, on the caller's
// goroutine and some helpers. Each thread starts on the same pieces in every
// round, as it has them in cache, and then takes any that nobody has begun.
//
// So the caller waits only for a piece that is in hand. But if the system takes
// a helper's core in mid-piece, that wait is a time slice of milliseconds. A helper
// therefore offers its core whenever it holds no piece, and loses it then instead.
// The caller never offers its own, as it is the thread that must keep going.
type crew struct {
	work      func(piece int)
	threads   []thread // the caller is the first
	perThread int      // pieces in this round; a helper reads it only while it holds one

	unfinished atomic.Int32  // pieces of this round
	finished   chan struct{} // tells a sleeping caller to look at unfinished; may be left from an earlier round
	failure    atomic.Pointer[string]
}

// A thread is the caller or a helper.
type thread struct {
	_       [128]byte    // no two threads poll one cache line
	left    atomic.Int32 // how many of its own pieces nobody has begun; they are its last
	running atomic.Bool  // whether a helper has a goroutine
	start   func()       // made once, as a go statement with arguments allocates
}

func newCrew(threads int, work func(piece int)) *crew {
	c := &crew{work: work, threads: make([]thread, threads), finished: make(chan struct{}, 1)}
	for i := 1; i < threads; i++ {
		c.threads[i].start = func() { c.help(i) }
	}
	return c
}

// run does a round of so many pieces for each thread, numbered from 0. A helper's panic is raised here.
func (c *crew) run(perThread int) {
	c.perThread = perThread
	c.unfinished.Store(int32(perThread * len(c.threads)))
	for i := range c.threads {
		t := &c.threads[i]
		t.left.Store(int32(perThread))
		if i > 0 && t.running.CompareAndSwap(false, true) {
			go t.start()
		}
	}
	c.unfinished.Add(-c.takePieces(0))
	allDone := func() bool { return c.unfinished.Load() == 0 }
	if !poll(allDone, callerPatience, func() {}) {
		for !allDone() {
			<-c.finished
		}
	}
	if failure := c.failure.Swap(nil); failure != nil {
		panic(*failure)
	}
}

// help is a helper's goroutine.
func (c *crew) help(own int) {
	t := &c.threads[own]
	hasWork := func() bool { return t.left.Load() > 0 }
	for poll(hasWork, helperPatience, offerCore) {
		if done := c.takePieces(own); done > 0 && c.unfinished.Add(-done) == 0 {
			select {
			case c.finished <- struct{}{}:
				runtime.Gosched() // a caller that slept goes on at once, on this core
			default:
			}
		}
		offerCore()
	}
	t.running.Store(false)
}

// takePieces does every piece that it can take, a thread's own first, and returns how many it did.
func (c *crew) takePieces(own int) (done int32) {
	for i := range c.threads {
		owner := (own + i) % len(c.threads)
		left := &c.threads[owner].left
		for n := left.Load(); n > 0; n = left.Load() {
			if left.CompareAndSwap(n, n-1) {
				c.do((owner+1)*c.perThread - int(n))
				done++
			}
		}
	}
	return done
}

// do does a piece, and keeps any panic for the end of the round.
func (c *crew) do(piece int) {
	defer func() {
		if cause := recover(); cause != nil {
			failure := fmt.Sprintf("%v\n\n%s", cause, debug.Stack())
			c.failure.Store(&failure)
		}
	}()
	c.work(piece)
}

// poll reports whether ready became true in time. It calls pause every so often.
func poll(ready func() bool, patience time.Duration, pause func()) bool {
	for start := time.Now(); time.Since(start) < patience; pause() {
		for range pollsPerCheck {
			if ready() {
				return true
			}
		}
	}
	return ready()
}
