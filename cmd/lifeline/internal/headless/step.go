package headless

import (
	"context"
	"math"
	"math/big"
	"time"

	"lifeline/cmd/lifeline/internal/progress"
	"lifeline/cmd/lifeline/internal/report"
)

// A run is told of --leap once it has taken hintAfter, if it has hintIfLeft to go.
const (
	hintAfter  = 2 * time.Second
	hintIfLeft = 10 * time.Second
)

// A stepper takes a run to its end.
type stepper struct {
	*run
	bar    *progress.Bar
	began  time.Time
	hinted bool
}

// step takes the run to its last generation, a verdict, a limit or an interruption.
func (r *run) step(ctx context.Context) error {
	s := stepper{run: r, bar: r.Progress.Start(uint64(r.Generations), "gen"), began: time.Now()}
	defer s.bar.Finish()
	s.notePeak()
	for s.done() < r.Generations {
		before := s.done()
		populations, err := s.batch(ctx, min(r.Generations-before, r.recorder.Due()))
		goOn := r.recorder.Observe(r.timeline.Universe(), populations)
		s.notePeak()
		if !goOn || err != nil || s.done() == before {
			return err
		}
		s.showProgress()
	}
	return nil
}

// done returns how many generations the run has taken.
func (s *stepper) done() int64 { return s.timeline.Universe().Generation() - s.timeline.First() }

// batch takes some of the next generations. It returns their populations if something needs them all.
func (s *stepper) batch(ctx context.Context, limit int64) ([]int64, error) {
	switch {
	case s.UntilStable || !s.Leap && (limit == 1 || s.Files.CSV != "" && s.Every == 0):
		return s.timeline.Step(ctx, limit)
	case !s.Leap:
		return nil, s.timeline.Advance(ctx, limit)
	}
	return nil, s.timeline.Leap(ctx, limit, func() bool {
		s.showProgress()
		return false
	})
}

// showProgress updates the bar, and suggests --leap once if the run is slow.
func (s *stepper) showProgress() {
	if s.bar == nil {
		return
	}
	done := s.done()
	s.bar.Update(uint64(done))
	if s.hinted || s.Leap || s.UntilStable || !s.timeline.Universe().CanLeap() {
		return
	}
	took := time.Since(s.began)
	if took > hintAfter && float64(took)*float64(s.Generations-done) > float64(hintIfLeft)*float64(done) {
		s.hinted = true
		s.bar.Finish()
		s.Note("this will take a while: --leap may be far quicker, by skipping generations")
	}
}

// notePeak keeps a peak that is too high for the series, whose populations stop at 2^63-1.
func (r *run) notePeak() {
	if u := r.timeline.Universe(); u.Population() == math.MaxInt64 {
		if population := u.BigPopulation(); r.highPeak.Population == nil || population.Cmp(r.highPeak.Population) > 0 {
			r.highPeak = report.Sample{Generation: u.Generation(), Population: population}
		}
	}
}

// peak returns the highest population that the run has seen, and whether it has skipped any.
func (r *run) peak() (_ report.Sample, sampled bool) {
	whole := r.timeline.Series().Summary(r.timeline.First(), r.timeline.Last())
	if r.highPeak.Population != nil {
		return r.highPeak, whole.Sampled
	}
	return report.Sample{Generation: whole.Peak.Generation, Population: big.NewInt(whole.Peak.Population)}, whole.Sampled
}
