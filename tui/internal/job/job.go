// Package job is how the screen asks for work: of the runner, or of a goroutine
// of its own.
//
//	Start → OnRunner → Background, on its own goroutine → Then, on the screen's
//
// The next key may depend on such work, so input waits until it is done. Keys
// thus mean the same however fast they are typed.
package job

import (
	"context"
	"math"
	"sync"
	"time"

	"lifeline/tui/internal/runner"
	"lifeline/tui/pace"
)

// Slow is how long work takes before it shows its progress and can be stopped.
const Slow = 200 * time.Millisecond

// A Task is some work. Any of its stages may be nil, and one that fails ends it.
type Task struct {
	Label string // what a slow task says that it is doing; Esc stops those that have one

	OnRunner   func(*Job, *runner.Session) error // the runner does nothing else meanwhile
	Background func(*Job) error                  // the runner goes on meanwhile
	Then       func()                            // once a frame shows what OnRunner did

	MustFinish  bool      // quitting and a hang-up wait for it
	StopsAtOnce bool      // Esc stops it before it is slow, and even if typed ahead
	ShowsFrames bool      // OnRunner publishes frames as it goes
	NonBlocking bool      // input does not wait for it
	Began       time.Time // if the work was under way before the task
}

// Quick makes a [Task.OnRunner] of work that is short and cannot fail.
func Quick(work func(*runner.Session)) func(*Job, *runner.Session) error {
	return func(_ *Job, s *runner.Session) error {
		work(s)
		return nil
	}
}

// A Job is a task under way. Its context ends when it is stopped.
type Job struct {
	context.Context
	Stop context.CancelFunc

	task Task

	mu     sync.Mutex
	status Status // as far as the work reports it
}

// Progress says which part of the job is done. Any goroutine may call it.
func (j *Job) Progress(part float64) { j.report(part, 0) }

// Passed is Progress for a job that goes through generations.
func (j *Job) Passed(generations, of int64) { j.report(float64(generations)/float64(of), generations) }

func (j *Job) report(part float64, generations int64) {
	if math.IsNaN(part) {
		return
	}
	j.mu.Lock()
	defer j.mu.Unlock()
	j.status.Part = min(max(part, 0), 1)
	j.status.Generations = generations
	j.status.meter.Observe(time.Since(j.task.Began), j.status.Part)
}

// A Status is what the user is told of slow work.
type Status struct {
	Label       string
	Elapsed     time.Duration
	Part        float64 // 0 while unknown
	Generations int64   // passed so far; 0 for other work
	Waiting     int     // keys and clicks

	meter pace.Meter
}

// Left estimates the seconds to go. It is 0 where the rate so far supports no estimate.
func (s Status) Left() float64 { return s.meter.Left(s.Elapsed, s.Part) }

// Stoppable reports whether Esc has anything to stop.
func (s Status) Stoppable() bool { return s.Label != "" || s.Waiting > 0 }
