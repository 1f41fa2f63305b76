package runner

import (
	"context"
	"time"

	"lifeline/tui/internal/editor"
)

// Unlimited is the speed that runs as fast as the machine can.
const Unlimited = -1

// A Session is what commands work on: the document, and how it is being run.
type Session struct {
	*editor.Document
	Running   bool
	Speed     int   // generations a second, Unlimited, Leaping or Doubling
	Stride    int64 // of a step by hand; 0 means 1
	AtVerdict AtVerdict

	scriptSpeed, ownSpeed int // what the script of the board that was opened last asks for, or 0, and what Speed was before

	runner   *Runner
	replayed replayedSeries
	steps    stepLog
	shown    time.Time // when the command under way began, or last published a frame
}

// Open puts another document in place of the session's, with no way back.
func (s *Session) Open(document *editor.Document) {
	s.Document = document
	if s.runner != nil { // revisions start again
		s.runner.verdictCurrent = false
		s.runner.bounds = cachedBounds{}
		s.runner.core = cachedBounds{}
		s.runner.overview = cachedOverview{}
		s.runner.leapTarget = 0
		s.runner.pinned = pinnedRun{}
		s.replayed = replayedSeries{}
		s.steps = stepLog{}
	}
}

// StartsRunning reports whether the board, just opened, has something to watch: it is a soup with live cells.
func (s *Session) StartsRunning() bool { return s.Soup != nil && s.Universe().Population() > 0 }

// Seek pauses and goes to a generation. A long way is shown as it goes, and
// progress is told how many of its generations have passed.
func (s *Session) Seek(ctx context.Context, generation int64, progress func(passed, of int64)) error {
	s.Running = false
	from := s.Universe().Generation()
	shown := false
	return s.Timeline().Seek(ctx, generation, func(at int64) {
		from = min(from, at-1) // the way back starts from a checkpoint
		if time.Since(s.shown) >= showEvery || shown && s.runner.requestChanged() {
			progress(at-from, generation-from)
			s.runner.publish()
			s.shown = time.Now()
			shown = true
		}
	})
}
