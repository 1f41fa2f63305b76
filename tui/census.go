package tui

import (
	"errors"
	"strings"

	"lifeline/engine"
	"lifeline/engine/analysis"
	"lifeline/tui/internal/job"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/words"
)

// A larger board is counted only when the user asks, as that takes seconds.
const mostCellsCounted = 1 << 17

// settledCensus counts the objects on a board once it has settled, for the side panel.
type settledCensus struct {
	jobs  *job.Queue
	frame frameFunc

	engine engine.Options

	counted settledBoard
	tallies []analysis.Tally
	unable  bool // its rule has no objects
	stop    func()
}

// A settledBoard tells one settled board from another. Its objects are the same in every later generation.
type settledBoard struct {
	revision int64
	verdict  analysis.Verdict
}

// update starts to count the board on show, if that is wanted and has not been done.
func (c *settledCensus) update(wanted bool) {
	var board settledBoard
	frame := c.frame()
	if wanted && frame.Verdict.Final() && frame.Generation >= frame.Verdict.Since && frame.Population > 0 &&
		frame.Population <= mostCellsCounted {
		board = settledBoard{frame.Revision, frame.Verdict}
	}
	if board == c.counted {
		return
	}
	c.stop()
	c.counted = board
	c.tallies = nil
	c.unable = false
	if board == (settledBoard{}) {
		return
	}
	var state engine.State
	var inUse int64
	var err error
	var tallies []analysis.Tally
	c.stop = c.jobs.Start(job.Task{
		NonBlocking: true,
		OnRunner: job.Quick(func(s *runner.Session) {
			state = s.Universe().State()
			inUse = s.Timeline().Memory()
		}),
		Background: func(j *job.Job) error {
			tallies, err = analysis.CensusWithin(j, state, c.engine, inUse) // without room for one, the panel stays away
			return nil
		},
		Then: func() {
			if c.counted == board && !repeatsName(tallies, c.frame()) {
				c.tallies = tallies
				c.unable = errors.Is(err, analysis.ErrNotPlain)
			}
		},
	}).Stop
}

// repeatsName reports whether a census would say only what the board's title does.
func repeatsName(tallies []analysis.Tally, frame *runner.Frame) bool {
	return len(tallies) == 1 && tallies[0].Count == 1 && strings.EqualFold(tallies[0].Name, words.Name(frame.About))
}
