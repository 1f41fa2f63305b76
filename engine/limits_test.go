package engine_test

import (
	"errors"
	"image"
	"math"
	"strings"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
)

func TestShipsABillionCellsApart(t *testing.T) {
	const generations, billion = 4000, 1_000_000_000
	start, want := new(engine.Cells), new(engine.Cells)
	for transform := range engine.Transform(4) {
		ship := lifetest.Cells(glider).Translate(image.Pt(billion, billion))
		start.Add(ship.Transform(transform))
		want.Add(ship.Translate(image.Pt(generations/4, generations/4)).Transform(transform))
	}
	u := mustNew(t, engine.State{Cells: start}, engine.Options{MaxMemory: 1 << 20})
	mustStep(t, u, generations)
	if !u.State().Cells.Equal(want) || u.Bounds() != want.Bounds() {
		t.Errorf("the gliders are in %v, want %v", u.Bounds(), want.Bounds())
	}
}

func TestAGliderFreesWhatItLeaves(t *testing.T) {
	u := mustNew(t, engine.State{Cells: lifetest.Cells(glider)}, engine.Options{})
	mustStep(t, u, 1000)
	young := u.Memory()
	mustStep(t, u, rounds(500_000))
	if u.Memory() > young {
		t.Errorf("%d bytes, up from %d", u.Memory(), young)
	}
}

func TestThePlaneShrinksWhenLifeDiesBack(t *testing.T) {
	cells := lifetest.Cells(glider).Translate(image.Pt(-50, -50))
	for i := range 3000 {
		cells.Set(image.Pt(i%50*70, i/50*70), true)
	}
	state := engine.State{Cells: cells}
	u := mustNew(t, state, engine.Options{})
	full := u.Memory()
	mustStep(t, u, 60)
	if u.Memory() > full/50 || !u.State().Cells.Equal(lifetest.Run(state, 60).Cells) {
		t.Errorf("%d cells in %d bytes, down from %d", u.Population(), u.Memory(), full)
	}
}

func TestAPatternThatOutgrowsItsMemoryStopsWhole(t *testing.T) {
	const limit = 64 << 10
	state := engine.State{Rule: ruleNamed(t, "seeds"), Cells: engine.Soup(1, image.Pt(16, 16), 0.4)}
	u := mustNew(t, state, engine.Options{MaxMemory: limit})
	done, err := u.Step(make([]int64, 100_000))
	if refusal, ok := errors.AsType[*engine.MemoryError](err); !ok || refusal.Limit != limit || refusal.Need <= limit {
		t.Fatalf("after %d generations: %v", done, err)
	}
	if u.Memory() > limit || u.Memory() < limit/2-2500 {
		t.Errorf("stopped at %d bytes of %d", u.Memory(), limit)
	}
	if again, err := u.Step(make([]int64, 1)); again != 0 || err == nil {
		t.Errorf("went on by %d: %v", again, err)
	}
	if err := u.Toggle(engine.Soup(2, image.Pt(3000, 3000), 0.5)); !errors.As(err, new(*engine.MemoryError)) {
		t.Errorf("a huge edit: %v", err)
	}
	m := newModel(state, image.Rect(-10, -10, 10, 10).Inset(-done))
	m.step(done)
	if u.Generation() != int64(done) || !u.State().Cells.Equal(m.live()) {
		t.Errorf("the board is not that of generation %d", done)
	}
}

func TestLifeStopsAtTheCoordinateLimit(t *testing.T) {
	for transform := range engine.Transform(8) {
		ship := lifetest.Cells(glider).Translate(image.Pt(engine.MaxCoordinate-300, 77))
		state := engine.State{Cells: ship.Transform(transform)}
		u := mustNew(t, state, engine.Options{})
		done, err := u.Step(make([]int64, 2000))
		if err == nil || !strings.Contains(err.Error(), "2^40") {
			t.Fatalf("after %d generations: %v", done, err)
		}
		want := lifetest.Run(state, done)
		if !u.State().Cells.Equal(want.Cells) || want.EdgeContact != 0 || lifetest.Next(want).EdgeContact == 0 {
			t.Errorf("stopped at generation %d, in %v", done, u.Bounds())
		}
	}
}

func TestTheGenerationCountDoesNotOverflow(t *testing.T) {
	u := mustNew(t, engine.State{Generation: math.MaxInt64 - 3, Cells: lifetest.Cells(glider)}, engine.Options{})
	if done, err := u.Step(make([]int64, 10)); done != 3 || err == nil || u.Generation() != math.MaxInt64 {
		t.Errorf("did %d generations, to %d: %v", done, u.Generation(), err)
	}
}

func TestWhatDoesNotFitIsRefused(t *testing.T) {
	grid := func(width, height int) engine.Topology {
		return engine.Topology{Edges: engine.EdgesDead, Size: image.Pt(width, height)}
	}
	for _, c := range []struct {
		state   engine.State
		options engine.Options
		want    string
	}{
		{engine.State{Topology: grid(1<<41, 1<<41)}, engine.Options{}, "--max-memory"},
		{engine.State{Topology: grid(1<<32, 1<<32)}, engine.Options{}, "--max-memory"},
		{engine.State{Topology: grid(4096, 4096)}, engine.Options{MaxMemory: 4 << 20}, "4MiB"},
		{engine.State{Topology: grid(1<<20, 1<<20)}, engine.Options{MaxMemory: 1 << 50}, "2^38"},
		{engine.State{Topology: grid(0, 0)}, engine.Options{}, "at least 1"},
		{engine.State{Topology: grid(5, 5), Cells: lifetest.Cells(acorn)}, engine.Options{}, "5x5"},
		{engine.State{Cells: engine.CellsAt(image.Pt(0, -engine.MaxCoordinate-1))}, engine.Options{}, "2^40"},
	} {
		if _, err := engine.New(c.state, c.options); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%+v: %v, want an error with %q", c.state.Topology, err, c.want)
		}
	}

	u := mustNew(t, engine.State{Topology: grid(5, 5)}, engine.Options{})
	if err := u.Toggle(engine.CellsAt(image.Pt(0, 0), image.Pt(3, 0))); err == nil || u.Population() != 0 {
		t.Errorf("an edit across the edge left %d cells: %v", u.Population(), err)
	}
}

// A long leap tries the tree at once, and a soup's tree has no room to step.
func TestTilesThatNearlyFillTheBudgetOutlastATrialOfTheTree(t *testing.T) {
	state := engine.State{Cells: engine.Soup(1, image.Pt(2500, 2500), 0.5)}
	roomy := mustNew(t, state, engine.Options{})
	u := mustNew(t, state, engine.Options{MaxMemory: roomy.Memory() * 5 / 6})
	tried := false
	if err := u.Leap(1<<30, func() bool { tried = tried || u.IsTree(); return tried && u.Generation() >= 16 }); err != nil {
		t.Fatalf("at generation %d: %v", u.Generation(), err)
	}
	mustStep(t, roomy, int(u.Generation()))
	if !u.State().Cells.Equal(roomy.State().Cells) {
		t.Errorf("generation %d differs", u.Generation())
	}
}

func TestCopyMemoryIsCloseToThatOfACopy(t *testing.T) {
	for _, topology := range []engine.Topology{{}, {Edges: engine.EdgesWrap, Size: image.Pt(4000, 4000)}} {
		u := mustNew(t, engine.State{Topology: topology, Cells: engine.Soup(1, image.Pt(1000, 1000), 0.5)}, engine.Options{})
		mustStep(t, u, 9)
		if got, copied := u.CopyMemory(), u.State().Cells.Memory(); got > copied*5/4 || got < copied*3/4 {
			t.Errorf("on %v it is %d, and a copy takes %d", topology, got, copied)
		}
	}
}

func TestTilesComeBackIfTheirTreeDoesNotFit(t *testing.T) {
	const generations = 1 << 18 // enough to be worth a trial
	u := mustNew(t, engine.State{Cells: lifetest.Cells(glider)}, engine.Options{MaxMemory: 32 << 10})
	mustLeap(t, u, generations)
	if want := lifetest.Cells(glider).Translate(image.Pt(generations/4, generations/4)); u.IsTree() || !u.State().Cells.Equal(want) {
		t.Errorf("%d cells in %v", u.Population(), u.Bounds())
	}
}
