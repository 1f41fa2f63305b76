package analysis_test

import (
	"context"
	"image"
	"math/rand/v2"
	"testing"

	"lifeline/engine"
	"lifeline/engine/analysis"
	"lifeline/engine/lifetest"
)

const billion = 1_000_000_000

func turned(rle string, turn engine.Transform, x, y int) *engine.Cells {
	return lifetest.Cells(rle).Transform(turn).Translate(image.Pt(x, y))
}

func TestKnownVerdicts(t *testing.T) {
	type verdict = analysis.Verdict
	late := plane(at(rPentomino, 0, 0))
	late.Generation = 1 << 40
	for name, test := range map[string]struct {
		state  engine.State
		within int64
		want   verdict
	}{
		"nothing":            {plane(), 0, verdict{Kind: analysis.Extinct}},
		"diehard":            {named("diehard"), 130, verdict{Kind: analysis.Extinct, Since: 130}},
		"pre-block":          {plane(at("2o$o!", 0, 0)), 32, verdict{Kind: analysis.Still, Since: 1, Period: 1}},
		"a row of ten":       {plane(at("10o!", 0, 0)), 64, verdict{Kind: analysis.Oscillator, Since: 2, Period: 15}},
		"glider":             {plane(at(glider, 0, 0)), 32, verdict{Kind: analysis.Spaceship, Period: 4, Dx: 1, Dy: 1}},
		"glider and a speck": {plane(at(glider, 0, 0), at("o!", 20, 0)), 32, verdict{Kind: analysis.Spaceship, Since: 1, Period: 4, Dx: 1, Dy: 1}},
		"R-pentomino":        {plane(at(rPentomino, 0, 0)), 1160, verdict{Kind: analysis.Settled, Since: 1103, Period: 4, Ships: 6, Gliders: 6}},
		"a late start":       {late, 1160, verdict{Kind: analysis.Settled, Since: 1<<40 + 1103, Period: 4, Ships: 6, Gliders: 6}},
		"acorn":              {named("acorn"), 5270, verdict{Kind: analysis.Settled, Since: 5206, Period: 4, Ships: 13, Gliders: 13}},

		"glider, 8x8 torus":      {grid(engine.EdgesWrap, 8, 8, at(glider, 0, 0)), 100, verdict{Kind: analysis.Oscillator, Period: 32}},
		"glider, 5x5 torus":      {grid(engine.EdgesWrap, 5, 5, at(glider, 0, 0)), 100, verdict{Kind: analysis.Oscillator, Period: 20}},
		"glider, 1000x999 torus": {grid(engine.EdgesWrap, 1000, 999, at(glider, 0, 0)), 100, verdict{Kind: analysis.Oscillator, Period: 4 * 999_000}},
		"gliders that swap":      {grid(engine.EdgesWrap, 90, 90, at(glider, 0, 0), at(glider, 30, 30), at(glider, 60, 60)), 100, verdict{Kind: analysis.Oscillator, Period: 120}},
		"glider past ash, torus": {
			grid(engine.EdgesWrap, 200, 300, at(glider, 0, 0), at(block, 50, 0), at(blinker, 40, 0), at(block, 60, 0)), 6000,
			verdict{Kind: analysis.Oscillator, Period: 2400},
		},

		"glider that misses a block": {plane(at(glider, 0, 0), at(block, 1000, 1020)), 32, verdict{Kind: analysis.Settled, Period: 4, Ships: 1, Gliders: 1}},
		"gliders that pass far off":  {plane(at(glider, 0, 0), turned(glider, engine.MirrorX, billion, 40)), 32, verdict{Kind: analysis.Settled, Period: 4, Ships: 2, Gliders: 2}},
		"gliders that meet far off":  {plane(at(glider, 0, 0), turned(glider, engine.MirrorX, billion, 0)), 2000, verdict{Kind: analysis.Unsettled}},
		"gliders far apart":          {plane(at(glider, 0, 0), at(glider, billion, billion)), 32, verdict{Kind: analysis.Spaceship, Period: 4, Dx: 1, Dy: 1}},
		"a shuttle and a glider": {
			plane(named("queen-bee-shuttle").Cells, at(glider, 50, 50)), 200,
			verdict{Kind: analysis.Settled, Period: 60, Ships: 1, Gliders: 1},
		},
		"a Cordership and a block": {plane(named("cordership").Cells, at(block, 500, 0)), 1000, verdict{Kind: analysis.Settled, Period: 96, Ships: 1}},
	} {
		if got, u := watch(t, test.state, test.within); got != test.want {
			t.Errorf("%s, at %d: got %+v, want %+v", name, u.Generation(), got, test.want)
		}
	}
}

func TestAGliderAimedAtABlockIsNotSettledBeforeTheyMeet(t *testing.T) {
	state := plane(at(glider, 0, 0), at(block, 1000, 1000))
	watcher, u := watchBy(t, state, 3980, func() int { return 1024 })
	watcher.Check(t.Context(), u)
	if watcher.Verdict().Kind != analysis.Unsettled {
		t.Errorf("at %d: %v", u.Generation(), watcher.Verdict())
	}
	if got, _ := watch(t, state, 5000); !got.Final() || got.Since < 3980 {
		t.Errorf("afterwards: %v", got)
	}
}

func TestAFasterShipThatCatchesUpIsNotSettled(t *testing.T) {
	fast, slow := named("lightweight-spaceship"), named("loafer")
	heading := func(s engine.State) int { return must(analysis.Describe(t.Context(), s)).Dx }
	if heading(fast) > 0 {
		fast.Cells = fast.Cells.Transform(engine.MirrorX)
	}
	if heading(slow) > 0 {
		slow.Cells = slow.Cells.Transform(engine.MirrorX)
	}
	for offset, want := range map[int]analysis.Kind{billion: analysis.Unsettled, -billion: analysis.Settled} {
		if got, _ := watch(t, plane(slow.Cells, fast.Cells.Translate(image.Pt(offset, 0))), 300); got.Kind != want {
			t.Errorf("with the faster ship at %d: %v", offset, got)
		}
	}
}

func TestAPeriodTooLongToShowInThePopulationsKept(t *testing.T) {
	// A row on this torus follows rule 150: each cell becomes the sum of three, modulo 2.
	state := grid(engine.EdgesWrap, 23, 1, at("o!", 0, 0))
	state.Rule = must(engine.ParseRule("B3/S28"))
	want, ok := bruteCycle(state, byEngine(state), 5000)
	u := must(engine.New(state, engine.Options{}))
	watcher := analysis.NewWatcher(u)
	watcher.Restrict(engine.Options{MaxMemory: 1 << 18})
	for !watcher.Verdict().Final() && u.Generation() < 1<<18 {
		populations := make([]int64, watcher.Due())
		must(u.Step(populations))
		watcher.Observe(t.Context(), u, populations)
	}
	if got := watcher.Verdict(); !ok || want.Period < 2000 || got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestOscillatorsWithAnEnormousCommonPeriod(t *testing.T) {
	var parts []*engine.Cells
	for i, name := range []string{"achims-p16", "snacker", "centinal", "tumbler", "twin-bees-shuttle"} {
		parts = append(parts, named(name).Cells.Translate(image.Pt(0, 100*i)))
	}
	const period = 16 * 9 * 25 * 7 * 23
	if got, _ := watch(t, plane(parts...), 30_000); got != cycleOf(period, 0, 0) {
		t.Errorf("got %v", got)
	}
}

func TestBatchesChangeNeitherTheVerdictNorWhenItComes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for seed := range uint64(30) {
		state := soup(seed, engine.Edges(seed%3), "B3/S23")
		want, whole := watch(t, state, 3000)
		watcher, u := watchBy(t, state, 3000, func() int { return 1 + random.IntN(40) })
		if watcher.Verdict() != want || want.Kind != analysis.Extinct && u.Generation() != whole.Generation() {
			t.Errorf("seed %d: %v at %d, and in other batches %v at %d", seed, want, whole.Generation(), watcher.Verdict(), u.Generation())
		}
	}
}

func TestCheckTakesOnlyWhatHoldsByNow(t *testing.T) {
	for _, test := range []struct {
		state engine.State
		steps int64
		want  string
	}{
		{plane(at(glider, 0, 0)), 0, "spaceship, c/4 diagonal"},
		{plane(at("10o!", 0, 0)), 1, "still changing"},
		{plane(at("10o!", 0, 0)), 2, "oscillator, period 15, since 2"},
		{plane(at(rPentomino, 0, 0)), 1102, "still changing"},
		{plane(at(rPentomino, 0, 0)), 1103, "settled at 1,103; 6 gliders escaping"},
		{named("diehard"), 129, "still changing"},
		{named("diehard"), 130, "died out at 130"},
		{named("gosper-glider-gun"), 100, "growing by 5 cells every 30 so far, since 0: period 30 gun"},
		{grid(engine.EdgesDead, 9, 9, at(block, 0, 0)), 0, "still life since 0"},
	} {
		watcher, u := watchBy(t, test.state, test.steps, func() int { return 1024 })
		watcher.Check(t.Context(), u)
		if watcher.Verdict().String() != test.want || u.Generation() != test.steps {
			t.Errorf("at %d: %q, want %q", u.Generation(), watcher.Verdict(), test.want)
		}
	}
}

func TestGapsAndCancelsOnlyDelayTheVerdict(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for seed := range uint64(18) {
		state := soup(seed, engine.Edges(seed%3), "B3/S23")
		want, _ := watch(t, state, 2000)
		if !want.Final() {
			continue
		}
		u := must(engine.New(state, engine.Options{}))
		watcher := analysis.NewWatcher(u)
		for !watcher.Verdict().Final() && u.Generation() < 8000 {
			populations, ctx := make([]int64, watcher.Due()), t.Context()
			if u.Generation() == 0 && seed%2 == 0 {
				must(u.Step(make([]int64, 2001)))
			} else if u.Generation() < 2000 {
				ctx = cancelled
			}
			must(u.Step(populations))
			watcher.Observe(ctx, u, populations)
		}
		if got := watcher.Verdict(); got != want {
			t.Errorf("seed %d: %v, want %v", seed, got, want)
		}
	}
}

func TestLifespansAreDatedByCells(t *testing.T) {
	// The population is periodic a generation sooner.
	if got, _ := watch(t, plane(at("4bo$4b2o$2ob2o$o!", 0, 0)), 10_000); got.Kind != analysis.Settled || got.Since != 7468 {
		t.Errorf("7468M: %v", got)
	}
}
