package tui

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"lifeline/tui/internal/runner"
)

// A job that has taken this long shows its progress.
const slowJob = 200 * time.Millisecond

// A job is work that the next key may depend on, so input waits until it is
// done. Keys thus mean the same however fast they are typed.
type job struct {
	ctx      context.Context
	label    string // what a slow job says that it is doing; Esc stops those that have one
	lasting  bool   // nothing but Esc stops it
	started  time.Time
	cancel   context.CancelFunc
	permille atomic.Int32 // 0 while unknown
}

// progress says which part of the job is done. Any goroutine may call it.
func (j *job) progress(part float64) { j.permille.Store(int32(min(max(part, 0), 1) * 1000)) }

func (j *job) slow() bool { return j != nil && time.Since(j.started) >= slowJob }

// await has the runner do some work, then goes on with then unless the work failed.
func (a *app) await(label string, work func(*job, *runner.Session) error, then func()) {
	j := a.startJob(label)
	var err error
	a.runner.Do(func(s *runner.Session) { err = work(j, s) }, func() { a.finishJob(j, err, then) })
}

// command is await for work that is quick and needs nothing after it.
func (a *app) command(work func(*runner.Session) error) {
	a.await("", func(_ *job, s *runner.Session) error { return work(s) }, nil)
}

// inspect is await for work that is quick and cannot fail.
func (a *app) inspect(work func(*runner.Session), then func()) {
	a.await("", func(_ *job, s *runner.Session) error {
		work(s)
		return nil
	}, then)
}

// background is await for work that needs no board, and leaves the runner running.
func (a *app) background(label string, work func(*job) error, then func()) {
	j := a.startJob(label)
	a.spawn(func() { a.finishJob(j, work(j), then) })
}

// lasting is background for work that quitting and a hang-up must wait for.
func (a *app) lasting(label string, work func(*job) error, then func()) {
	j := &job{label: label, lasting: true, started: time.Now()}
	j.ctx, j.cancel = context.WithCancel(context.WithoutCancel(a.ctx))
	a.job = j
	a.spawn(func() { a.finishJob(j, work(j), then) })
}

func (a *app) startJob(label string) *job {
	a.job = &job{label: label, started: time.Now()}
	a.job.ctx, a.job.cancel = context.WithCancel(a.ctx)
	return a.job
}

func (a *app) finishJob(j *job, err error, then func()) {
	j.cancel()
	a.post(func() {
		a.job = nil
		switch {
		case errors.Is(err, context.Canceled):
			a.say("Stopped.")
		case err != nil:
			a.fail(err)
		case then != nil:
			then()
		}
	})
}

// whenFree handles input now, or else after the job and the input before it.
func (a *app) whenFree(handle func()) {
	a.held = append(a.held, handle)
	a.releaseHeld()
}

func (a *app) releaseHeld() {
	for a.job == nil && len(a.held) > 0 && a.ctx.Err() == nil {
		handle := a.held[0]
		a.held = a.held[1:]
		handle()
		a.arrange()
	}
}

// interruptJob lets a key stop a job, and reports whether that is all the key does.
func (a *app) interruptJob(key string) bool {
	if a.job == nil || a.job.label == "" || a.job.lasting && key != "esc" {
		return false
	}
	if key == "ctrl-c" || (key == "esc" || key == "q") && a.job.slow() {
		a.job.cancel()
		a.held = nil
		return key == "esc"
	}
	return false
}
