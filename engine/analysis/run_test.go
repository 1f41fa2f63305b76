package analysis_test

import (
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"reflect"
	"slices"
	"sync"
	"testing"

	"lifeline/engine"
	"lifeline/engine/analysis"
)

// checkRun compares Run, which leaves escaped gliders out, with the engine stepping every cell.
func checkRun(t *testing.T, name string, state engine.State, limit int64, options engine.Options) {
	t.Helper()
	outcome := must(analysis.Run(t.Context(), state, limit, options))
	u := must(engine.New(state, engine.Options{}))
	populations := make([]int64, outcome.Generation+1)
	populations[0] = u.Population()
	must(u.Step(populations[1:]))
	peak := slices.Max(populations)
	if !outcome.State().Cells.Equal(u.State().Cells) || outcome.Population != u.Population() ||
		outcome.Peak != peak || outcome.PeakGeneration != int64(slices.Index(populations, peak)) {
		t.Errorf("%s: the outcome is not that of generation %d", name, outcome.Generation)
	}
	watcher, stopped := watchBy(t, state, limit, func() int { return 1024 })
	watcher.Check(t.Context(), stopped)
	if verdict := watcher.Verdict(); outcome.Verdict != verdict || verdict.Kind != analysis.Extinct && stopped.Generation() != outcome.Generation {
		t.Errorf("%s: %v at %d, but a watcher has %v at %d", name, outcome.Verdict, outcome.Generation, verdict, stopped.Generation())
	}
	if !outcome.Verdict.Final() {
		return
	}
	if got, want := must(outcome.Census(t.Context())), must(analysis.Census(t.Context(), u.State())); !reflect.DeepEqual(got, want) {
		t.Errorf("%s: the census is %v, and that of the board %v", name, got, want)
	}
}

func TestRunEqualsSteppingEveryCell(t *testing.T) {
	kernels, symmetries := engine.Kernels(), engine.Symmetries()
	for seed := range 6 * *soups {
		state := plane(engine.SymmetricSoup(seed, image.Pt(16, 16), 0.5, symmetries[int(seed)%2*int(seed/2)%len(symmetries)]))
		state.Rule = must(engine.ParseRule([]string{"life", "life", "life", "highlife", "pedestrian-life", "tlife", "B3/S238"}[seed%7]))
		if seed%11 == 0 {
			state = soup(seed, engine.Edges(1+seed%2), "life")
		}
		checkRun(t, fmt.Sprint("seed ", seed), state, 3000, engine.Options{Kernel: kernels[int(seed)%len(kernels)]})
	}
}

// At the first look a glider is just short of something, beside it or just past it, and often in another tile.
func TestRunLeavesOutNoGliderThatWillMeetAnything(t *testing.T) {
	random := rand.New(rand.NewPCG(17, 1))
	others := []string{block, blinker, glider, rPentomino, "b4o$o3bo$4bo$o2bo!"}
	for n := range 10 * int(*soups) {
		other := turned(others[n%len(others)], engine.Transform(random.IntN(8)), 6+random.IntN(16), 6+random.IntN(16))
		state := plane(advance(plane(at(glider, 0, 0)), random.IntN(4)).Cells, other, at(rPentomino, -20-random.IntN(128), -20-random.IntN(64)))
		state.Cells = state.Cells.Translate(image.Pt(60-random.IntN(24), 60-random.IntN(24))).Transform(engine.Transform(random.IntN(8)))
		checkRun(t, fmt.Sprint("meeting ", n), state, 128, engine.Options{})
	}
}

// Runs pass their memory on to each other.
func TestRunsAtOnceAgree(t *testing.T) {
	var group sync.WaitGroup
	for worker := range uint64(4) {
		group.Go(func() {
			for seed := range uint64(10) {
				checkRun(t, fmt.Sprint("seed ", seed), soup(10*worker+seed, engine.EdgesNone, "life"), 1000, engine.Options{Threads: 1})
			}
		})
	}
	group.Wait()
}

func TestARunThatOutgrowsItsMemorySaysHowFarItGot(t *testing.T) {
	state := plane(engine.Soup(1, image.Pt(16, 16), 0.5))
	state.Rule = must(engine.ParseRule("seeds"))
	outcome, err := analysis.Run(t.Context(), state, 100_000, engine.Options{MaxMemory: 1 << 17})
	if !errors.As(err, new(*engine.MemoryError)) || outcome.Verdict.Kind != analysis.Outgrew ||
		!outcome.State().Cells.Equal(advance(state, int(outcome.Generation)).Cells) {
		t.Errorf("got %+v, %v", outcome, err)
	}
}
