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
	Speed     int // generations a second, or Unlimited
	AtVerdict AtVerdict

	runner *Runner
	shown  time.Time // when the command under way began, or last published a frame
}

// Seek pauses and goes to a generation. A long way is shown as it goes, and
// progress is told which part of it is done.
func (s *Session) Seek(ctx context.Context, generation int64, progress func(part float64)) error {
	const showEvery = 100 * time.Millisecond
	s.Running = false
	from := int64(-1)
	return s.Timeline().Seek(ctx, generation, func(at int64) {
		if from < 0 {
			from = at - 1
		}
		if time.Since(s.shown) >= showEvery {
			progress(float64(at-from) / float64(generation-from))
			s.runner.publish()
			s.shown = time.Now()
		}
	})
}
