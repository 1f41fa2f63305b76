package job

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"lifeline/tui/internal/runner"
)

// Config is what a queue needs.
type Config struct {
	Spawn func(func()) // starts a goroutine
	Wake  func()       // has the screen's goroutine call Take; it must not wait
	Fail  func(error)  // a task failed, or was stopped with context.Canceled

	// EscTimeout is how long an Esc that was typed ahead waits for its turn,
	// before it is taken as the wish to stop.
	EscTimeout time.Duration
}

// A Queue holds input back while a job is under way. Its methods, but for Post,
// belong to the screen's goroutine.
type Queue struct {
	Config
	ctx    context.Context
	runner *runner.Runner

	blocking  []*Job // that input waits for, oldest first; what was posted can start one beside another
	current   *Job   // the newest of those, or nil
	waiting   []input
	busySince time.Time // since when input has had to wait

	mu     sync.Mutex
	posted []func()
}

type input struct {
	key     string // empty for the mouse and pastes
	arrived time.Time
	handle  func()
}

// NewQueue returns a queue, which needs [Queue.Attach] before it is used.
func NewQueue(config Config) *Queue { return &Queue{Config: config} }

// Attach gives the queue its runner, and a context that ends its jobs.
func (q *Queue) Attach(ctx context.Context, r *runner.Runner) {
	q.ctx = ctx
	q.runner = r
}

// Do has the runner do work that is short and cannot fail, and then calls then, unless that is nil.
func (q *Queue) Do(work func(*runner.Session), then func()) {
	q.Start(Task{OnRunner: Quick(work), Then: then})
}

// Try is Do for work that may fail, in which case then is not called.
func (q *Queue) Try(work func(*runner.Session) error, then func()) {
	q.Start(Task{OnRunner: func(_ *Job, s *runner.Session) error { return work(s) }, Then: then})
}

// Start starts a task.
func (q *Queue) Start(task Task) *Job {
	ctx := q.ctx
	if task.MustFinish {
		ctx = context.WithoutCancel(ctx)
	}
	task.Began = cmp.Or(task.Began, time.Now())
	j := &Job{task: task}
	j.Context, j.Stop = context.WithCancel(ctx)
	if !task.NonBlocking {
		q.blocking = append(q.blocking, j)
		q.current = j
		if q.busySince.IsZero() || task.Began.Before(q.busySince) {
			q.busySince = task.Began
		}
	}

	var err error
	finish := func() { q.Post(func() { q.finish(j, err) }) }
	background := func() {
		if err != nil || task.Background == nil {
			finish()
			return
		}
		q.Spawn(func() {
			err = task.Background(j)
			finish()
		})
	}
	if task.OnRunner == nil {
		background()
	} else {
		q.runner.Do(func(s *runner.Session) { err = task.OnRunner(j, s) }, background)
	}
	return j
}

func (q *Queue) finish(j *Job, err error) {
	abandoned := j.task.NonBlocking && j.Err() != nil
	j.Stop()
	q.blocking = slices.DeleteFunc(q.blocking, func(other *Job) bool { return other == j })
	q.current = nil
	if n := len(q.blocking); n > 0 {
		q.current = q.blocking[n-1]
	}
	switch {
	case abandoned:
	case err != nil:
		q.Fail(err)
	case j.task.Then != nil:
		j.task.Then()
	}
}

// Post has a function called on the screen's goroutine. Any goroutine may call it.
func (q *Queue) Post(call func()) {
	q.mu.Lock()
	q.posted = append(q.posted, call)
	q.mu.Unlock()
	q.Wake()
}

// Take returns what has been posted, for the caller to call.
func (q *Queue) Take() (posted []func()) {
	q.mu.Lock()
	defer q.mu.Unlock()
	posted, q.posted = q.posted, nil
	return posted
}

// Input handles input now, or else after the job and the input before it. The
// keys that stop work do not wait.
func (q *Queue) Input(key string, handle func()) {
	if j := q.current; j != nil {
		status, slow := q.Status()
		quits := key == "ctrl-c" || key == "q" && status.Elapsed >= Slow
		switch {
		case key == "esc" && slow && status.Stoppable():
			q.stop(len(q.waiting))
			return
		case quits && j.task.Label != "" && !j.task.MustFinish:
			q.stop(len(q.waiting))
		}
	} else if len(q.waiting) == 0 {
		q.busySince = time.Time{} // the last job ended with nothing waiting for it
	}
	q.waiting = append(q.waiting, input{key, time.Now(), handle})
	q.HandleWaiting()
}

// HandleWaiting handles the input that need wait no longer.
func (q *Queue) HandleWaiting() {
	esc := q.firstEsc()
	if j := q.current; j != nil && !j.task.MustFinish && esc >= 0 && (esc > 0 || j.task.Label != "") &&
		time.Since(q.waiting[esc].arrived) >= q.EscTimeout {
		q.stop(esc + 1)
	}
	for q.current == nil && len(q.waiting) > 0 && q.ctx.Err() == nil {
		next := q.waiting[0]
		q.waiting = q.waiting[1:]
		next.handle()
	}
	if q.current == nil {
		q.busySince = time.Time{}
	} else if esc := q.firstEsc(); esc >= 0 && q.current.task.StopsAtOnce {
		q.stop(esc + 1)
	}
}

// firstEsc returns the index of the first Esc that waits, or -1.
func (q *Queue) firstEsc() int {
	return slices.IndexFunc(q.waiting, func(i input) bool { return i.key == "esc" })
}

// stop drops the first inputs that wait, and the job.
func (q *Queue) stop(inputs int) {
	q.waiting = q.waiting[inputs:]
	q.Interrupt()
}

// Interrupt stops the job under way, if it can be stopped.
func (q *Queue) Interrupt() {
	if j := q.current; j != nil && j.task.Label != "" {
		j.Stop()
	}
}

// Busy reports whether input has to wait.
func (q *Queue) Busy() bool { return q.current != nil }

// ShowingFrames reports whether a slow job is on show, with no input waiting for it.
func (q *Queue) ShowingFrames() bool {
	_, slow := q.Status()
	return slow && q.current.task.ShowsFrames && len(q.waiting) == 0
}

// Waiting returns how many inputs wait.
func (q *Queue) Waiting() int { return len(q.waiting) }

// Status describes the job under way, and reports whether the wait has become slow.
func (q *Queue) Status() (status Status, slow bool) {
	j := q.current
	if j == nil {
		return Status{}, false
	}
	j.mu.Lock()
	status = j.status
	j.mu.Unlock()
	status.Label = j.task.Label
	status.Elapsed = time.Since(j.task.Began)
	status.Waiting = len(q.waiting)
	return status, time.Since(q.busySince) >= Slow
}

// Stopped reports whether an error only says that a job was stopped.
func Stopped(err error) bool { return errors.Is(err, context.Canceled) }
