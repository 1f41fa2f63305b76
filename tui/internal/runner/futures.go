package runner

import (
	"context"
	"errors"
	"fmt"
	"time"

	"lifeline/engine"
	"lifeline/engine/history"
	"lifeline/tui/internal/futures"
	"lifeline/tui/internal/viewport"
)

// What the board and the pins leave of the memory budget is divided into so many shares. The pinned run
// gets two, its comparison with the board one, and each replay that may be counting one.
const (
	replays      = 5 // two for the whole difference, two for a part of it, and one for the plot's other curves
	memoryShares = 3 + replays
)

// A Pin is a run as it was when it was pinned. It never changes.
type Pin struct {
	Recording history.Recording // from its start
	Series    *history.Series
}

// A Comparison says what a frame holds besides the run itself.
type Comparison struct {
	// Pin is laid over the run if that is the same board with other edits, or has the BoardID Asked.
	Pin   *Pin
	Asked int64

	PinMemory int64 // bytes, of all the pins
	Columns   int   // of the chart of the difference, outside the plot

	Plot    bool            // the frame's chart is the plot's
	Counted history.Counted // what that has besides populations and the difference
}

// Futures are what a frame knows of the run and the pinned one together.
type Futures struct {
	On      bool  // they are being compared, or Err says why not
	Err     error // reads as a clause
	Behind  bool  // the pinned run is on its way to the present
	Reached int64 // its generation

	Parts     bool  // they are not one run
	Differing int64 // cells, at the present

	Populations Chart  // of the pinned run, in the plot
	Counts      Counts // of the difference, from just before the runs may part
	Plotted     Counts // the same, in the plot's range
}

// Compared reports whether the runs are laid over each other, or soon will be.
func (f *Futures) Compared() bool { return f.On && f.Err == nil }

// Shown reports whether the present generation of both runs is known.
func (f *Futures) Shown() bool { return f.Compared() && !f.Behind }

// A pinnedRun keeps a timeline of the pinned run at the present generation, as a tracer does its trace.
type pinnedRun struct {
	pin      *Pin // nil unless the runs are compared
	timeline *history.Timeline
	err      error // why it goes no further
	seeking  bool

	board                *futures.Board
	revision, generation int64 // of the board
}

// behind reports whether the pinned run is not at the present, and could be.
func (p *pinnedRun) behind(s *Session) bool {
	if p.timeline == nil {
		return false
	}
	at, present := p.timeline.Universe().Generation(), s.Universe().Generation()
	return present >= p.timeline.First() && (at > present || at < present && p.err == nil)
}

// catchUp works until the pinned run is at the present, or ctx ends.
func (p *pinnedRun) catchUp(ctx context.Context, s *Session, progress func(int64)) {
	p.seeking = true
	defer func() { p.seeking = false }()
	for timeline := p.timeline; p.behind(s) && ctx.Err() == nil; {
		p.board = nil
		var err error
		present := s.Universe().Generation()
		if left := present - timeline.Universe().Generation(); left > 0 && s.Running && s.Speed < Unlimited {
			err = timeline.Leap(ctx, left, nil)
		} else {
			err = timeline.Seek(ctx, present, progress)
		}
		if p.timeline != timeline { // a frame on the way has asked for another
			return
		}
		if ctx.Err() == nil {
			p.err = err
		}
		if p.err != nil && p.behind(s) { // it cannot even go back
			p.timeline = nil
		}
	}
}

// catchUpPinned is catchUp with frames that show how far a long way has come.
func (r *Runner) catchUpPinned(ctx context.Context) {
	if !r.pinned.behind(r.session) {
		return
	}
	shown := time.Now()
	r.pinned.catchUp(ctx, r.session, func(int64) {
		if time.Since(shown) >= 2*showEvery {
			r.publish()
			shown = time.Now()
		}
	})
}

// compare brings the pinned run to the present, if a request has the two compared and that is quick.
func (r *Runner) compare(request Request) Futures {
	s := r.session
	p := &r.pinned
	pin := request.Comparison.Pin
	var f Futures
	if pin != nil {
		run := s.Timeline().Recording(s.Timeline().First())
		_, f.Parts = run.Parting(pin.Recording)
		f.On = f.Parts && run.SameStart(pin.Recording) || request.Comparison.Asked == s.BoardID()
		f.Err = futures.Check(run.Origin(), pin.Recording.Origin())
	}
	if !f.On || f.Err != nil {
		pin = nil
	}
	if pin != p.pin {
		*p = pinnedRun{pin: pin}
		if pin != nil {
			p.timeline, p.err = s.Timeline().Beside(pin.Recording, pin.Series, 2*r.memoryShare(request))
		}
	}
	if pin == nil {
		return f
	}
	if p.behind(s) && !p.seeking {
		ctx, cancel := context.WithTimeout(context.Background(), colorWait)
		p.catchUp(ctx, s, nil)
		cancel()
	}
	if p.timeline == nil {
		f.Err = cannotGoOn(p.err)
		return f
	}
	f.Reached = p.timeline.Universe().Generation()
	switch present := s.Universe().Generation(); {
	case present < p.timeline.First():
		f.Err = errors.New("the pinned run starts at generation " + engine.FormatCount(p.timeline.First()))
	case p.behind(s) || p.seeking:
		f.Behind = true
	case f.Reached < present:
		f.Err = cannotGoOn(p.err)
	default:
		f.Err = r.overlay(request)
	}
	if f.Shown() {
		f.Differing = p.board.Differing
	}
	return f
}

func cannotGoOn(err error) error {
	if _, isMemory := errors.AsType[*engine.MemoryError](err); isMemory {
		return errors.New("the two runs need more memory than --max-memory allows")
	}
	return fmt.Errorf("the pinned run cannot go on: %w", err)
}

// OnShow returns the present board, which is a [futures.Board] if the pinned run has been laid over it. Read it only.
func (s *Session) OnShow() engine.Universe {
	u := s.Universe()
	if s.runner == nil {
		return u
	}
	if p := &s.runner.pinned; p.board != nil && p.board.Universe == u && p.revision == s.Revision() && p.generation == u.Generation() {
		return p.board
	}
	return u
}

// overlay compares the two boards, unless that is done for the present.
func (r *Runner) overlay(request Request) error {
	s := r.session
	p := &r.pinned
	u := s.Universe()
	if s.OnShow() != u {
		return nil
	}
	options := r.config.Engine
	options.MaxMemory = r.memoryShare(request)
	board, err := futures.Overlay(u, p.timeline.Universe(), options)
	p.board = board
	p.revision = s.Revision()
	p.generation = u.Generation()
	if err != nil {
		return cannotGoOn(err)
	}
	return nil
}

func (r *Runner) memoryShare(request Request) int64 {
	return max((r.session.Timeline().Spare()-request.Comparison.PinMemory)/memoryShares, 1)
}

// paintFutures fills in a frame's dots if it shows both runs. What explains a cell is of one run alone.
func (r *Runner) paintFutures(frame *Frame) bool {
	if !frame.Futures.Shown() || frame.Explain {
		return false
	}
	view := frame.View.View()
	frame.Scheme = r.pinned.board.Scheme(frame.View.Zoom <= viewport.Squares)
	frame.Dots = make([]engine.Dot, view.Dots.Dx()*view.Dots.Dy())
	if len(frame.Dots) > 0 {
		r.pinned.board.Paint(view, frame.Dots)
	}
	return true
}

// count orders the curves that a frame asks for, gives it those that there are, and
// takes all that is held besides the board out of the board's memory budget.
func (r *Runner) count(frame *Frame) {
	s := r.session
	p := &r.pinned
	f := &frame.Futures
	wanted := frame.Comparison
	share := r.memoryShare(frame.Request)
	lent := wanted.PinMemory
	var plotted, difference, zoomed order
	if p.timeline != nil {
		lent += p.timeline.Memory()
		if p.board != nil {
			lent += p.board.Memory()
		}
	}
	if f.Compared() && p.timeline != nil {
		difference, zoomed = r.differenceOrders(frame, share)
	} else {
		share *= replays
	}
	if wanted.Plot && wanted.Counted != (history.Counted{}) {
		plotted = s.orderFor(wanted.Counted, frame.Chart, frame.First, share)
		plotted.verdict = frame.Verdict
	}
	want := func(c *counting, o order) Counts {
		counts, memory := c.want(o)
		lent += memory
		return counts
	}
	frame.Counts = want(&r.plotted, plotted)
	f.Counts = want(&r.difference, difference)
	f.Plotted = want(&r.zoomed, zoomed)
	if zoomed.pin == nil {
		f.Plotted = f.Counts
	}
	if p.timeline != nil && wanted.Plot {
		f.Populations = ChartOf(p.timeline.Series(), s.resolve(frame.Chart))
	}
	s.Timeline().Lend(lent)
}

// differenceOrders returns the order for the whole of the difference, and one for the plot if that shows only a part.
func (r *Runner) differenceOrders(frame *Frame, maxMemory int64) (whole, zoomed order) {
	s := r.session
	p := &r.pinned
	parting, parts := s.Timeline().Recording(frame.First).Parting(p.pin.Recording)
	if !parts {
		return whole, zoomed
	}
	from := max(parting-1, frame.First, p.timeline.First())
	orderFor := func(chart ChartRequest) order {
		o := s.orderFor(history.Counted{Difference: true}, chart, from, maxMemory)
		if o.timeline != nil {
			o.pin = p.pin
			o.other = p.timeline.Recording(o.run.First()).Within(maxMemory)
		}
		return o
	}
	whole = orderFor(WholeRun(max(frame.Comparison.Columns, 1)))
	if frame.Comparison.Plot {
		zoomed = orderFor(frame.Chart)
		if zoomed.chart.From == whole.chart.From && zoomed.chart.To == whole.chart.To {
			return zoomed, order{}
		}
	}
	return whole, zoomed
}

// countings returns all that there are.
func (r *Runner) countings() []*counting { return []*counting{&r.plotted, &r.difference, &r.zoomed} }
