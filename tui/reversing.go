package tui

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"lifeline/engine"
	"lifeline/engine/search"
	"lifeline/tui/internal/board"
	"lifeline/tui/internal/job"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/widget"
)

// searchTime is how long a search looks at first.
const searchTime = 10 * time.Second

// errBoundaryCells refuses a board with marks whose live cells would run otherwise without them.
var errBoundaryCells = errors.New("a search needs a board without boundary cells: erase them, or press S and choose a rule without marks")

// reversing steps back, and goes on past the start of a run by looking for parents.
//
// Rewinding ends in any number of surplus presses of b. So at the start b only makes an offer,
// which holds no key back, and another key takes it. Only straight after a find does b search.
type reversing struct {
	jobs   *job.Queue
	frame  frameFunc
	notice *widget.Notice
	board  *board.Board

	engine   engine.Options
	stepBack func()
	time     time.Duration // for a first search

	found map[int64]int // by board: how many of its first generations were found by searching
	last  lastSearch
}

// lastSearch is what has happened at the start of a run, since the board last changed.
type lastSearch struct {
	revision  int64
	offered   bool
	succeeded bool   // and there has been no rewinding since
	failure   string // to be said again, or a surplus b would wipe it away
	timeouts  int
}

func (r *reversing) atStart() bool {
	return !r.frame().Running && r.frame().Generation == r.frame().First
}

// latest returns r.last, which an edit or another board makes void.
func (r *reversing) latest() *lastSearch {
	if revision := r.frame().Revision; r.last.revision != revision {
		r.last = lastSearch{revision: revision}
	}
	return &r.last
}

// isOffering reports whether Tab is to look for a parent.
func (r *reversing) isOffering() bool { return r.atStart() && r.latest().offered }

func (r *reversing) back() {
	const start = "This is the start of the run."
	frame := r.frame()
	last := r.latest()
	switch refusal := search.Check(frame.Rule.WithoutMarks(), frame.Topology); {
	case !r.atStart():
		last.succeeded = false
		r.stepBack()
	case frame.Population == 0, r.board.Tools.InHand(), r.board.Guess != nil:
		r.notice.Say(start)
	case refusal != nil:
		r.notice.Say(start + " To go further back, " + refusal.Error() + ".")
	case last.succeeded:
		r.findParent()
	case last.failure != "":
		r.notice.Say(last.failure)
	default:
		last.offered = true
		r.notice.Say(start + " Tab looks for a parent: a board that leads to it.")
	}
}

// A lineage is the start of a run, and the board that it was found for, which may be itself.
type lineage struct {
	start, goal engine.State
}

func (l lineage) depth() int { return int(l.goal.Generation - l.start.Generation) }

// lineageOf returns the lineage of the run on show. An edit of what was found makes that the user's own.
func (r *reversing) lineageOf(ctx context.Context, s *runner.Session) (l lineage, err error) {
	timeline := s.Timeline()
	goal := timeline.First() + int64(r.found[s.BoardID()])
	if slices.ContainsFunc(timeline.Edits(), func(edit int64) bool { return edit < goal }) {
		goal = timeline.First()
	}
	player, err := timeline.Recording(timeline.First()).Play(ctx)
	if err != nil {
		return l, err
	}
	l.start = player.Universe().State()
	err = player.Advance(ctx, goal)
	l.goal = player.Universe().State()
	return l, err
}

// extend looks for a parent of the start. If the start was itself found, and soon
// yields none, it looks for any other ancestor of the goal that lies as far back.
func (l lineage) extend(ctx context.Context, limit time.Duration, options search.Options) (_ search.Result, backedUp bool, _ error) {
	start, _ := l.start.Unmarked()
	goal, alike := l.goal.Unmarked()
	if !alike {
		return search.Result{}, false, errBoundaryCells
	}
	if l.depth() > 0 {
		soon, stop := context.WithTimeout(ctx, limit/4)
		defer stop()
		if result, err := search.Ancestor(soon, start, 1, options); err != nil || result.Outcome == search.Found {
			return result, false, err
		}
	}
	result, err := search.Ancestor(ctx, goal, l.depth()+1, options)
	return result, l.depth() > 0, err
}

// findParent makes the run start a generation earlier, if it can.
func (r *reversing) findParent() {
	last := r.latest()
	last.succeeded = false
	last.offered = true
	limit := r.time << min(last.timeouts, 10)
	options := r.engine
	var line lineage
	var result search.Result
	var backedUp bool
	r.jobs.Start(job.Task{
		Label:       "Looking for a parent",
		StopsAtOnce: true,
		OnRunner: func(j *job.Job, s *runner.Session) (err error) {
			s.Running = false
			options.MaxMemory = s.SpareMemory()
			line, err = r.lineageOf(j, s)
			return err
		},
		Background: func(j *job.Job) (err error) {
			ctx, timed, stop := timedSearch(j, limit, options)
			defer stop()
			result, backedUp, err = line.extend(ctx, limit, timed)
			return err
		},
		Then: func() {
			if result.Outcome == search.Found {
				r.adopt(line, result.Cells, backedUp)
				return
			}
			last.failure = line.failure(result, limit)
			if result.Outcome == search.Timeout {
				last.timeouts++
			}
			r.notice.Say(last.failure)
		},
	})
}

// timedSearch returns the context and the options of a search whose progress is the time that it has used.
func timedSearch(j *job.Job, limit time.Duration, options engine.Options) (context.Context, search.Options, context.CancelFunc) {
	began := time.Now()
	ctx, stop := context.WithTimeout(j, limit)
	progress := func(search.Progress) { j.Progress(float64(time.Since(began)) / float64(limit)) }
	return ctx, search.Options{Engine: options, Progress: progress}, stop
}

func (l lineage) failure(result search.Result, limit time.Duration) string {
	wanted := "parent"
	if l.depth() > 0 {
		wanted = fmt.Sprintf("ancestor %d generations before generation %s", l.depth()+1, engine.FormatCount(l.goal.Generation))
	}
	switch result.Outcome {
	case search.Orphan:
		return "This is a Garden of Eden: it is proved that no board on the " + l.goal.Topology.Name() + " leads to it."
	case search.None:
		return fmt.Sprintf("There is no %s within the %s box that was searched. A larger one may exist.", wanted, engine.FormatSize(result.Box.Size()))
	default:
		return fmt.Sprintf("Out of time after %v: a parent may still exist. Tab looks for twice as long.", limit)
	}
}

// adopt makes an ancestor of the goal the start of the run.
func (r *reversing) adopt(line lineage, ancestor *engine.Cells, backedUp bool) {
	var shift int64
	r.jobs.Start(job.Task{Label: "Replaying the run", OnRunner: func(j *job.Job, s *runner.Session) (err error) {
		shift, err = s.StartEarlier(j, ancestor, int64(line.depth()+1), line.goal)
		if err == nil {
			r.found[s.BoardID()] = line.depth() + 1
		}
		return err
	}, Then: func() {
		r.latest().succeeded = true
		text := "Found a parent."
		if backedUp {
			text = fmt.Sprintf("Found another way, %d generations back.", line.depth()+1)
		}
		goal := engine.FormatCount(line.goal.Generation + shift)
		if line.goal.Rule.HasMarks() {
			goal += ", with its marks"
		}
		if shift > 0 {
			text += " It is generation 0, and your board is now " + goal + "."
		} else {
			text += " Your board is still generation " + goal + "."
		}
		r.notice.Say(text + " b goes further, u undoes.")
	}})
}
