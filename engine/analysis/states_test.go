package analysis_test

import (
	"errors"
	"image"
	"math/rand/v2"
	"reflect"
	"testing"

	"lifeline/engine"
	"lifeline/engine/analysis"
	"lifeline/engine/lifetest"
)

func stateIn(t *testing.T, rule, grid string, cells *engine.Cells) engine.State {
	t.Helper()
	parsed, err := engine.ParseRule(rule)
	if err != nil {
		t.Fatal(err)
	}
	topology, err := engine.ParseTopology(grid)
	if err != nil {
		t.Fatal(err)
	}
	return engine.State{Rule: parsed, Topology: topology, Cells: cells}
}

// everyGeneration returns the cells of a run from its first generation to so many later.
func everyGeneration(t *testing.T, state engine.State, generations int) []*engine.Cells {
	t.Helper()
	u, err := engine.New(state, engine.Options{})
	run := []*engine.Cells{state.Cells}
	for ; err == nil && len(run) <= generations; run = append(run, u.State().Cells) {
		_, err = u.Step(make([]int64, 1))
	}
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func TestCyclesOfMoreStatesAreThoseOfComparingEveryGeneration(t *testing.T) {
	cycles := 0
	for seed, rule := range []string{"345/2/4", "/2/3", "23/3/5", "345/2/4", "2345/3/4", "12/34/3", "LifeHistory", "LifeSuper"} {
		state := stateIn(t, rule, "T8,8", engine.Soup(uint64(seed), image.Pt(8, 8), 0.4))
		if state.Rule.HasMarks() {
			state.Cells.SetState(image.Pt(0, 0), 6)
		}
		outcome, err := analysis.Run(t.Context(), state, 2000, engine.Options{})
		verdict := outcome.Verdict
		if err != nil || !verdict.Final() {
			t.Fatalf("%s: %v, %v", rule, verdict, err)
		}
		if verdict.Kind == analysis.Extinct {
			continue
		}
		cycles++
		run := everyGeneration(t, state, int(verdict.Since+verdict.Period))
		for later, cells := range run {
			for earlier := range later {
				isCycle := earlier == int(verdict.Since) && later == len(run)-1
				if cells.Equal(run[earlier]) != isCycle {
					t.Fatalf("%s: the verdict is %q, which generations %d and %d belie", rule, verdict, earlier, later)
				}
			}
		}
	}
	if cycles < 3 {
		t.Errorf("only %d soups ended in a cycle", cycles)
	}
}

func TestTheSmallestShipOfBriansBrainFliesAtLightSpeed(t *testing.T) {
	outcome, err := analysis.Run(t.Context(), stateIn(t, "/2/3", "", lifetest.Cells("AA$BB!")), 1000, engine.Options{})
	if want := (analysis.Verdict{Kind: analysis.Spaceship, Period: 1, Dy: -1}); err != nil || outcome.Verdict != want {
		t.Errorf("the verdict is %+v, %v", outcome.Verdict, err)
	}
	if _, err := outcome.Census(t.Context()); !errors.Is(err, analysis.ErrNotPlain) {
		t.Errorf("the census returned %v", err)
	}
}

func TestMarksChangeNoVerdictOrCensus(t *testing.T) {
	// The pi-heptomino, whose ash is still by generation 173, and a glider that leaves it.
	marked := stateIn(t, "LifeHistory", "", lifetest.Cells("CEA2.D$ABA$A.A30$40.A$41.A$39.3A!"))
	plain := engine.State{Cells: lifetest.Cells("3o$obo$obo30$40bo$41bo$39b3o!")}
	var verdicts []analysis.Verdict
	var censuses [][]analysis.Tally
	for _, state := range []engine.State{marked, plain} {
		outcome, err := analysis.Run(t.Context(), state, 2000, engine.Options{})
		if err != nil {
			t.Fatal(err)
		}
		census, err := outcome.Census(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		if run := everyGeneration(t, state, int(outcome.Generation)); !outcome.State().Cells.Equal(run[len(run)-1]) {
			t.Errorf("under %v, the outcome has other cells than its generation", state.Rule)
		}
		verdicts = append(verdicts, outcome.Verdict)
		censuses = append(censuses, census)
	}
	if verdicts[0] != verdicts[1] || verdicts[0].Since != 173 || !reflect.DeepEqual(censuses[0], censuses[1]) {
		t.Errorf("with marks and without: %v, %v", verdicts, censuses)
	}
	marked.Cells.SetState(image.Pt(9, 9), 6)
	if _, err := analysis.Census(t.Context(), marked); !errors.Is(err, analysis.ErrNotPlain) {
		t.Errorf("with a boundary cell, the census returned %v", err)
	}
}

func TestProjectedMarksEqualSteppedOnes(t *testing.T) {
	for _, c := range [][3]string{
		{"LifeHistory", "", "3A!"},
		{"LifeHistory", "T12,10", ".A$2.A$3A!"},
		{"LifeHistory", "", ".A$2.A$3A!"},
		{"LifeSuper", "", "RT$VR8$3I!"}, // labels that chase each other
		{"LifeSuper", "", "A$N20P!"},    // a label that burns on after the last cell has died
	} {
		state := stateIn(t, c[0], c[1], lifetest.Cells(c[2]))
		u, err := engine.New(state, engine.Options{})
		if err != nil {
			t.Fatal(err)
		}
		watcher := analysis.NewWatcher(u)
		for !watcher.Verdict().Final() && u.Generation() < 2000 {
			populations := make([]int64, 1)
			if _, err := u.Step(populations); err != nil {
				t.Fatal(err)
			}
			watcher.Observe(t.Context(), u, populations)
		}
		run := everyGeneration(t, u.State(), 503)
		for _, ahead := range []int{0, 7, 501, 502, 503} {
			got, err := watcher.Project(t.Context(), u.State(), u.Generation()+int64(ahead))
			if err != nil || !got.Cells.Equal(run[ahead]) {
				t.Errorf("%v, %d generations ahead: other cells, or %v", c, ahead, err)
			}
		}
	}
}

func TestExplanationsAndChangesOfMoreStatesForetellTheStep(t *testing.T) {
	random := rand.New(rand.NewPCG(25, 2))
	for _, c := range [][2]string{{"345/2/4", "K9*,8"}, {"LifeHistory", "T9,8"}, {"B36/S23Super", "P9,8"}, {"/2/3H", "S8"}} {
		state := stateIn(t, c[0], c[1], new(engine.Cells))
		grid := state.Topology.Rect()
		cell := func() image.Point { return grid.Min.Add(image.Pt(random.IntN(grid.Dx()), random.IntN(grid.Dy()))) }
		for range 25 {
			state.Cells.SetState(cell(), 1)
			state.Cells.SetState(cell(), uint8(random.IntN(state.Rule.States())))
		}
		u, err := engine.New(state, engine.Options{})
		if err != nil {
			t.Fatal(err)
		}
		now := state.WithRule(engine.Rule{}).Cells
		state.Cells = everyGeneration(t, state, 1)[1]
		next := state.WithRule(engine.Rule{}).Cells
		born, dying := analysis.Changes(u, grid)
		for range 200 {
			p := cell()
			e := analysis.Explain(u, p)
			if e.Alive != now.Alive(p) || e.Next != next.Alive(p) || born.Alive(p) != (e.Next && !e.Alive) || dying.Alive(p) != (e.Alive && !e.Next) {
				t.Fatalf("%v at %v: %v; born %v, dying %v", c, p, e, born.Alive(p), dying.Alive(p))
			}
		}
	}
}
