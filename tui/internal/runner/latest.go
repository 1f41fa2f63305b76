package runner

import (
	"context"
	"slices"

	"lifeline/engine/history"
)

// The sparkline needs the populations of the latest generations, one by one.
// The series lacks them where the run has leapt, or is so long that it has
// forgotten. Those that the runner has just stepped through it remembers, and
// the others it replays when it pauses.

// Unknown stands for a population that is yet to be replayed.
const Unknown = -1

// A replayedSeries is the exact populations of a stretch that has been replayed.
type replayedSeries struct {
	series   *history.Series
	revision int64
}

func (f replayedSeries) covers(from, to, revision int64) bool {
	return f.series != nil && f.revision == revision && f.series.First() <= from && to <= f.series.Last()
}

// stepLog is the populations of the last generations that were stepped one after another.
type stepLog struct {
	populations    []int64
	last, revision int64
}

// add notes populations that follow a generation.
func (l *stepLog) add(from int64, populations []int64, revision int64) {
	if from != l.last || revision != l.revision {
		l.populations = l.populations[:0]
	}
	l.last = from + int64(len(populations))
	l.revision = revision
	l.populations = append(l.populations, populations[max(len(populations)-RecentPast, 0):]...)
	l.populations = slices.Delete(l.populations, 0, max(len(l.populations)-RecentPast, 0))
}

// populationAt returns that of a generation up to the present, or Unknown.
func (s *Session) populationAt(generation int64) int64 {
	population, known := s.Timeline().Series().At(generation)
	switch age := s.steps.last - generation; {
	case known:
		return population
	case generation == s.Universe().Generation():
		return s.Universe().Population()
	case s.steps.revision == s.Revision() && age >= 0 && age < int64(len(s.steps.populations)):
		return s.steps.populations[len(s.steps.populations)-1-int(age)]
	case s.replayed.covers(generation, generation, s.Revision()):
		if population, known := s.replayed.series.At(generation); known {
			return population
		}
	}
	return Unknown
}

// latest returns the populations of up to n generations that end with the present.
func (s *Session) latest(n int) []int64 {
	present := s.Universe().Generation()
	populations := make([]int64, min(int64(n)-1, present-s.Timeline().First())+1)
	for i := range populations {
		populations[i] = s.populationAt(present - int64(len(populations)-1-i))
	}
	return populations
}

// replayRecent uses a pause to replay the recent past, if that is on show and not all known.
func (r *Runner) replayRecent(ctx context.Context) {
	s := r.session
	frame := r.Frame()
	if !slices.Contains(frame.Latest, Unknown) && (!frame.Chart.Recent || !frame.Populations.Sampled) {
		return
	}
	// More than is on show, for the steps back that are likely to follow.
	from, to := Recent(frame.First, frame.Generation, frame.Last)
	series, err := s.Timeline().Recording(from-RecentPast).Series(ctx, to)
	if err == nil {
		s.replayed = replayedSeries{series, s.Revision()}
		r.publish()
	}
}
