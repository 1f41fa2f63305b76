package runner

import (
	"context"
	"slices"
	"time"

	"lifeline/engine"
	"lifeline/engine/history"
	"lifeline/tui/internal/ink"
	"lifeline/tui/theme"
)

const (
	colorWait     = 30 * time.Millisecond // a frame waits this long for its colours
	replayTimeout = 3 * time.Second       // after this, they start from a later generation
	longestReplay = 1 << 24               // generations, which no replay could take in that time
)

// A tracer keeps the trace for colours by age or trail at the present
// generation. It sees each step as it is made, and after any other move it
// replays the run.
type tracer struct {
	colors theme.CellColors
	trace  *ink.Trace // nil if they need none
	err    error      // why there are no such colours for this run

	timeline             *history.Timeline
	revision, generation int64
	edits                []int64

	player   *history.Player // of a replay under way
	spent    time.Duration   // on it
	earliest int64           // generation that is worth replaying from
}

// active reports whether there are such colours now. A run that leaps goes without, until it pauses.
func (t *tracer) active(s *Session) bool {
	return t.trace != nil && t.err == nil && (!s.Running || s.Speed >= Unlimited)
}

// behind reports whether the colours are not those of the present yet.
func (t *tracer) behind(s *Session) bool {
	return t.active(s) && !t.trace.Shows(s.Universe().Generation())
}

// sync starts afresh with other colours or another run, and forgets what an edit has made untrue.
func (t *tracer) sync(s *Session, colors theme.CellColors, options engine.Options) {
	timeline := s.Timeline()
	if colors != t.colors || timeline != t.timeline {
		*t = tracer{colors: colors, trace: ink.NewTrace(colors, options), timeline: timeline}
		if t.trace != nil && s.Universe().Rule().States() > 2 {
			t.trace = nil
			t.err = ink.ErrStates
		}
	}
	if t.trace == nil {
		t.timeline = nil // or it would outlive its board
		return
	}
	generation := s.Universe().Generation()
	if s.Revision() != t.revision {
		edits := timeline.Edits()
		changed := min(generation, t.generation)
		for _, edit := range slices.Concat(edits, t.edits) {
			if edit < changed && slices.Contains(edits, edit) != slices.Contains(t.edits, edit) {
				changed = edit
			}
		}
		t.trace.Forget(changed)
		t.revision = s.Revision()
		t.edits = edits
		t.player = nil
		t.err = nil
	}
	t.generation = generation
}

// catchUp works until the colours are those of the present, or ctx ends.
func (t *tracer) catchUp(ctx context.Context, s *Session) {
	if !t.behind(s) {
		return
	}
	began := time.Now()
	present := s.Universe().Generation()
	t.generation = present
	if present < t.earliest {
		t.earliest = 0
	}
	next := max(t.trace.Prepare(s.Timeline().First(), present), t.earliest)
	if present-next > longestReplay {
		next, t.earliest = present-ink.Horizon, present-ink.Horizon
	}
	ctx, cancel := context.WithTimeout(ctx, replayTimeout-t.spent)
	defer cancel()
	for ; next < present && t.err == nil; next++ {
		if t.replay(ctx, next) != nil {
			t.shortenReplay(time.Since(began), present, ctx.Err() == nil)
			return
		}
		t.err = t.trace.Observe(t.player.Universe())
	}
	t.player = nil
	t.spent = 0
	if t.err == nil {
		t.err = t.trace.Observe(s.Universe())
	}
}

// replay brings the player to a generation.
func (t *tracer) replay(ctx context.Context, generation int64) (err error) {
	if t.player == nil || t.player.Universe().Generation() > generation ||
		t.player.Universe().Generation() < generation-ink.Horizon {
		t.player, err = t.timeline.Recording(generation).Play(ctx)
		if err != nil {
			return err
		}
	}
	return t.player.Advance(ctx, generation)
}

// shortenReplay makes do with less of the past, if the replay has failed or taken too long.
func (t *tracer) shortenReplay(took time.Duration, present int64, failed bool) {
	t.spent += took
	if t.spent < replayTimeout && !failed {
		return
	}
	t.spent = 0
	t.player = nil
	if t.earliest < present-ink.Horizon {
		t.earliest = present - ink.Horizon
	} else {
		t.earliest = present
	}
}

// color fills in a frame's dots.
func (r *Runner) color(frame *Frame) {
	s := r.session
	t := &r.tracer
	view := frame.View.View()
	t.sync(s, frame.Colors, r.config.Engine)
	if t.behind(s) {
		ctx, cancel := context.WithTimeout(context.Background(), colorWait)
		t.catchUp(ctx, s)
		cancel()
	}
	frame.Dots = make([]ink.Ink, view.Dots.Dx()*view.Dots.Dy())
	frame.Coloring = t.behind(s)
	frame.ColorErr = t.err
	switch {
	case len(frame.Dots) == 0:
	case t.active(s) && !frame.Coloring && !frame.Explain:
		frame.Scheme = t.trace.Scheme()
		frame.ColorsSince = t.trace.Since()
		t.trace.Render(view, frame.Dots)
	case frame.Colors != theme.Newborn || frame.Explain: // green then means "about to be born" and nothing else
		frame.Scheme = r.renderDots(ink.Plain, view, frame.Dots)
	default:
		frame.Scheme = r.renderDots(ink.Births, view, frame.Dots)
	}
}

// renderDots fills dots with the present, and returns their scheme. That is the one
// asked for, unless the rule has colours of its own or a dot holds many cells.
func (r *Runner) renderDots(scheme ink.Scheme, view engine.View, dots []ink.Ink) ink.Scheme {
	u := r.session.Universe()
	scheme = scheme.For(u.Rule())
	if view.Shift > 0 && scheme.States() == 0 {
		r.shader.Render(u, view, dots)
		return ink.Densities
	}
	scheme.Render(u, view, dots)
	return scheme
}
