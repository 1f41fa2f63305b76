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
	Runner *runner.Runner
	Spawn  func(func()) // starts a goroutine
	Wake   func()       // has the screen's goroutine call Take; it must not wait
	Fail   func(error)  // a task failed, or was stopped with context.Canceled

	// Patience is how long an Esc that was typed ahead waits for its turn,
	// before it is taken as the wish to stop.
	Patience time.Duration
}

// A Queue holds input back while a job is under way. Its methods, but for Post,
// belong to the screen's goroutine.
type Queue struct {
	Config
	ctx context.Context

	current   *Job
	held      []input
	busySince time.Time // since when input has had to wait

	mu     sync.Mutex
	posted []func()
}

type input struct {
	key     string // empty for the mouse and pastes
	arrived time.Time
	handle  func()
}

// NewQueue returns a queue whose jobs end with ctx.
func NewQueue(ctx context.Context, config Config) *Queue { return &Queue{Config: config, ctx: ctx} }

// Start starts a task.
func (q *Queue) Start(task Task) *Job {
	ctx := q.ctx
	if task.Lasting {
		ctx = context.WithoutCancel(ctx)
	}
	task.Began = cmp.Or(task.Began, time.Now())
	j := &Job{task: task}
	j.Context, j.Stop = context.WithCancel(ctx)
	if !task.Unseen {
		q.current, q.busySince = j, cmp.Or(q.busySince, task.Began)
	}

	var err error
	finish := func() { q.Post(func() { q.finish(j, err) }) }
	aside := func() {
		if err != nil || task.Aside == nil {
			finish()
			return
		}
		q.Spawn(func() {
			err = task.Aside(j)
			finish()
		})
	}
	if task.Board == nil {
		aside()
	} else {
		q.Runner.Do(func(s *runner.Session) { err = task.Board(j, s) }, aside)
	}
	return j
}

func (q *Queue) finish(j *Job, err error) {
	abandoned := j.task.Unseen && j.Err() != nil
	j.Stop()
	if j == q.current {
		q.current = nil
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
			q.stop(len(q.held))
			return
		case quits && j.task.Label != "" && !j.task.Lasting:
			q.stop(len(q.held))
		}
	}
	q.held = append(q.held, input{key, time.Now(), handle})
	q.Release()
}

// Release handles the input that need wait no longer.
func (q *Queue) Release() {
	esc := slices.IndexFunc(q.held, func(i input) bool { return i.key == "esc" })
	if j := q.current; j != nil && !j.task.Lasting && esc >= 0 && (esc > 0 || j.task.Label != "") && time.Since(q.held[esc].arrived) >= q.Patience {
		q.stop(esc + 1)
	}
	for q.current == nil && len(q.held) > 0 && q.ctx.Err() == nil {
		next := q.held[0]
		q.held = q.held[1:]
		next.handle()
	}
	if q.current == nil {
		q.busySince = time.Time{}
	}
}

// stop drops the first inputs that wait, and the job.
func (q *Queue) stop(inputs int) {
	q.held = q.held[inputs:]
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

// Showing reports whether a slow job is on show, with no input waiting for it.
func (q *Queue) Showing() bool {
	_, slow := q.Status()
	return slow && q.current.task.Shows && len(q.held) == 0
}

// Waiting returns how many inputs wait.
func (q *Queue) Waiting() int { return len(q.held) }

// Status describes the job under way, and reports whether the wait has become slow.
func (q *Queue) Status() (status Status, slow bool) {
	j := q.current
	if j == nil {
		return Status{}, false
	}
	j.mu.Lock()
	status = j.status
	j.mu.Unlock()
	status.Label, status.Elapsed, status.Waiting = j.task.Label, time.Since(j.task.Began), len(q.held)
	return status, time.Since(q.busySince) >= Slow
}

// Stopped reports whether an error only says that a job was stopped.
func Stopped(err error) bool { return errors.Is(err, context.Canceled) }
