// Package runner is the goroutine that owns the board.
//
//	key, mouse → Do, SetRequest → runner → Frame → draw
//
// Nothing else touches the document. The runner never waits for the screen, and
// the screen never waits for the runner: it draws the newest frame.
//
// Run alternates between the queued commands and one short piece of other work:
// a step, a leap or, in a pause, the verdict and replays. A new command or request
// cancels that work, so it waits only for a few milliseconds.
package runner

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"lifeline/engine"
	"lifeline/tui/internal/editor"
	"lifeline/tui/internal/ink"
)

// Config is what a runner needs besides its session.
type Config struct {
	FPS    int            // the most frames a second that running may cause
	Engine engine.Options // bounds the memory for colours

	// These are called on the runner's goroutine, and must not wait.
	OnFrame func()             // there is a new frame
	OnStop  func(error)        // the run cannot go on; the board is whole
	OnPause func()             // the run paused at its verdict, or at its script's STOP
	OnDraft func(editor.Draft) // there is unsaved work to keep
	// Spawn starts a goroutine that counts in the background. It ends soon after Run does.
	Spawn func(work func())
	// NextSoup returns the board that follows a verdict, with [NewSoup].
	NextSoup func(*Session) (editor.Start, error)
}

type command struct {
	work func(*Session)
	done func()
}

// A Runner steps a document, carries out commands on it, and renders frames.
// Its methods may be called from any goroutine.
type Runner struct {
	config  Config
	session *Session
	frame   atomic.Pointer[Frame]
	wake    chan struct{}
	counted atomic.Bool // there are counts that no frame has

	plotted, difference, zoomed counting

	mu        sync.Mutex
	commands  []command
	request   Request
	interrupt context.CancelFunc // ends the work that nobody is waiting for

	// The rest belongs to the runner's goroutine.
	pace           pace
	stale          bool // the newest frame is behind the board
	verdictCurrent bool // the verdict has been looked for since the board last changed
	nextFrame      time.Time
	nextLeap       time.Time
	lastVerdict    lastVerdict
	leapTarget     int64 // where the leap of the next frame ends, if it has begun
	bounds, core   cachedBounds
	overview       cachedOverview
	tracer         tracer
	pinned         pinnedRun
	shader         ink.Shader
}

// New returns a runner that has rendered its first frame. The session belongs
// to the runner until Run returns.
func New(session *Session, request Request, config Config) *Runner {
	r := &Runner{config: config, session: session, request: request, wake: make(chan struct{}, 1), interrupt: func() {}}
	session.runner = r
	for _, c := range r.countings() {
		c.spawn = config.Spawn
		c.notify = func() {
			r.counted.Store(true)
			r.endSleep()
		}
	}
	r.frame.Store(r.render(request))
	return r
}

// Frame returns the newest frame, which never changes.
func (r *Runner) Frame() *Frame { return r.frame.Load() }

// Do queues work. Then done, unless it is nil, is called once a frame shows the result.
func (r *Runner) Do(work func(*Session), done func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.commands = append(r.commands, command{work, done})
	r.wakeUp()
}

// SetRequest says what frames are to show from now on.
func (r *Runner) SetRequest(request Request) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.request = request
	r.wakeUp()
}

// wakeUp ends the runner's sleep, or its idle work. r.mu must be held.
func (r *Runner) wakeUp() {
	r.interrupt()
	r.endSleep()
}

func (r *Runner) endSleep() {
	select {
	case r.wake <- struct{}{}:
	default:
	}
}

// Run works until ctx ends. It first carries out the commands that are still
// queued, so that no edit is lost.
func (r *Runner) Run(ctx context.Context) {
	for ctx.Err() == nil {
		idle, cancel := context.WithCancel(ctx)
		r.runCommands(cancel)
		rest, resting := r.advance(idle)
		cancel()
		if resting {
			r.sleep(ctx, rest)
		}
	}
	r.runCommands(func() {})
	for _, c := range r.countings() {
		c.want(order{})
	}
}

// runCommands carries out the queued commands, and answers them with a frame at once.
func (r *Runner) runCommands(interrupt context.CancelFunc) {
	r.mu.Lock()
	commands := r.commands
	requestChanged := r.request.Serial != r.Frame().Serial
	r.commands = nil
	r.interrupt = interrupt
	r.mu.Unlock()

	revision := r.session.Revision()
	generation := r.session.Universe().Generation()
	speed := r.session.Speed
	for _, c := range commands {
		r.session.shown = time.Now()
		c.work(r.session)
		r.tracer.sync(r.session, r.tracer.colors, r.config.Engine)
		for _, draft := range r.session.TakeDrafts() {
			r.config.OnDraft(draft)
		}
	}
	if revision != r.session.Revision() || generation != r.session.Universe().Generation() {
		r.verdictCurrent = false
		r.leapTarget = 0
	}
	if speed != r.session.Speed {
		r.leapTarget = 0
	}
	r.pace.set(r.session.Running, r.session.Speed, time.Now())
	if requestChanged || len(commands) > 0 {
		r.publish()
	}
	for _, c := range commands {
		if c.done != nil {
			c.done()
		}
	}
}

// forever is the rest of a runner that has nothing to do.
const forever = time.Duration(-1)

// advance does one short piece of work, and says how long to rest after it.
func (r *Runner) advance(ctx context.Context) (rest time.Duration, resting bool) {
	if r.tracer.behind(r.session) {
		r.tracer.catchUp(ctx, r.session)
		if !r.tracer.behind(r.session) {
			r.publish()
		}
		return 0, false
	}
	if r.pinned.behind(r.session) {
		r.catchUpPinned(ctx)
		if !r.pinned.behind(r.session) {
			r.publish()
		}
		return 0, false
	}
	r.stale = r.counted.Swap(false) || r.stale
	if !r.session.Running {
		if r.stale {
			r.publish()
		}
		r.updateVerdict(ctx)
		r.replayRecent(ctx)
		return forever, true
	}
	if r.session.Speed < Unlimited {
		return r.leap(ctx)
	}
	if due := r.pace.due(time.Now()); due > 0 {
		from := r.session.Universe().Generation()
		if r.tracer.active(r.session) {
			due = 1
		}
		populations, err := r.session.Timeline().Step(ctx, min(due, r.session.untilStop()))
		r.session.steps.add(from, populations, r.session.Revision())
		r.tracer.catchUp(ctx, r.session)
		r.afterStep(ctx, from, err)
	}
	if r.stale && (!r.session.Running || !time.Now().Before(r.nextFrame)) {
		r.publish()
	}
	now := time.Now()
	if !r.session.Running || r.pace.behind(now) {
		return 0, false
	}
	rest = r.pace.untilNext(now)
	if r.stale {
		rest = min(rest, r.nextFrame.Sub(now))
	}
	return max(rest, time.Millisecond), true
}

// afterStep follows a step or a leap from a generation.
func (r *Runner) afterStep(ctx context.Context, from int64, err error) {
	r.catchUpPinned(ctx)
	r.pace.stepped(r.session.Universe().Generation()-from, time.Now())
	r.stale, r.verdictCurrent = true, false
	r.pauseAtStop(from)
	if err == nil && r.session.Running {
		err = r.actOnVerdict()
	}
	if err != nil && !errors.Is(err, context.Canceled) {
		r.session.Running = false
		r.config.OnStop(err)
	}
}

// updateVerdict uses a pause to bring the verdict up to date.
func (r *Runner) updateVerdict(ctx context.Context) {
	if r.verdictCurrent {
		return
	}
	verdict := r.session.Timeline().Examine(ctx)
	r.verdictCurrent = ctx.Err() == nil
	if verdict != r.Frame().Verdict {
		r.publish()
	}
}

func (r *Runner) sleep(ctx context.Context, rest time.Duration) {
	var alarm <-chan time.Time
	if rest != forever {
		alarm = time.After(rest)
	}
	select {
	case <-ctx.Done():
	case <-r.wake:
	case <-alarm:
	}
}

// requestChanged reports whether frames are to show something else than the newest does.
func (r *Runner) requestChanged() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.request.Serial != r.Frame().Serial
}

// publish renders a frame. Those of a running board are spaced so that most of
// the time goes to stepping.
func (r *Runner) publish() {
	const stepsPerRender = 4
	r.mu.Lock()
	request := r.request
	r.mu.Unlock()
	if last := r.Frame(); request.Follow != Still && request.Serial == last.Serial {
		request.View = last.View
	}
	start := time.Now()
	r.frame.Store(r.render(request))
	r.stale = false
	r.nextFrame = start.Add(max(time.Second/time.Duration(r.config.FPS), stepsPerRender*time.Since(start)))
	r.config.OnFrame()
}
