// Package job is how the screen asks for work: of the runner, or of a goroutine
// of its own.
//
//	Start → Board, on the runner → Aside, on its own → Then, on the screen
//
// The next key may depend on such work, so input waits until it is done. Keys
// thus mean the same however fast they are typed.
package job

import (
	"context"
	"math"
	"sync/atomic"
	"time"

	"lifeline/tui/internal/runner"
)

// Slow is how long work takes before it shows its progress and can be stopped.
const Slow = 200 * time.Millisecond

// A Task is some work. Any of its stages may be nil, and one that fails ends it.
type Task struct {
	Label string // what a slow task says that it is doing; Esc stops those that have one

	Board func(*Job, *runner.Session) error // the runner does nothing else meanwhile
	Aside func(*Job) error                  // the runner goes on meanwhile
	Then  func()                            // once a frame shows what Board did

	Lasting bool      // quitting and a hang-up wait for it
	Shows   bool      // Board publishes frames as it goes
	Unseen  bool      // input does not wait for it
	Began   time.Time // if the work was under way before the task
}

// Quick makes a [Task.Board] of work that is short and cannot fail.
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

	task        Task
	part        atomic.Uint64 // the bits of a float64
	generations atomic.Int64
}

// Progress says which part of the job is done. Any goroutine may call it.
func (j *Job) Progress(part float64) {
	if !math.IsNaN(part) {
		j.part.Store(math.Float64bits(min(max(part, 0), 1)))
	}
}

// Passed is Progress for a job that goes through generations.
func (j *Job) Passed(generations, of int64) {
	j.generations.Store(generations)
	j.Progress(float64(generations) / float64(of))
}

// A Status is what the user is told of slow work.
type Status struct {
	Label       string
	Elapsed     time.Duration
	Part        float64 // 0 while unknown
	Generations int64   // passed so far; 0 for other work
	Waiting     int     // keys and clicks
}

// Left estimates the seconds to go, once the part that is done is known.
func (s Status) Left() float64 { return s.Elapsed.Seconds() * (1 - s.Part) / s.Part }

// Stoppable reports whether Esc has anything to stop.
func (s Status) Stoppable() bool { return s.Label != "" || s.Waiting > 0 }
