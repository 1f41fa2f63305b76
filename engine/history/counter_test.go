package history_test

import (
	"errors"
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"lifeline/engine"
	"lifeline/engine/history"
	"lifeline/engine/lifetest"
)

var difference = history.Counted{Difference: true}

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func editAt(t *testing.T, run *history.Timeline, generation int64, cells *engine.Cells) {
	t.Helper()
	must(t, run.Seek(t.Context(), generation, nil))
	_, err := run.Edit(cells)
	must(t, err)
}

func countTo(t *testing.T, c *history.Counter, goal, widest int64) {
	t.Helper()
	for c.Counted() < goal {
		must(t, c.Count(t.Context(), goal, widest))
	}
}

// referenceRun extends the states of a run, one for each generation from 0, to the last.
func referenceRun(states []engine.State, last int64) []engine.State {
	for int64(len(states)) <= last {
		states = append(states, lifetest.Next(states[len(states)-1]))
	}
	return states
}

func differing(a, b *engine.Cells) (count int64) {
	for _, pair := range [][2]*engine.Cells{{a, b}, {b, a}} {
		for p := range pair[0].Points() {
			if !pair[1].Alive(p) {
				count++
			}
		}
	}
	return count
}

func TestACounterFollowsRandomEditsAndRewindsAsTheReferenceDoes(t *testing.T) {
	const last = 100
	random := rand.New(rand.NewPCG(26, 2))
	for _, topology := range append(lifetest.Topologies(random, image.Pt(10, 8)), engine.Topology{}) {
		start := engine.State{Topology: topology, Cells: engine.Soup(random.Uint64(), image.Pt(6, 6), 0.4)}
		run := rewindable(t, start)
		must(t, run.Seek(t.Context(), last/2, nil))
		pinned, err := run.Beside(run.Recording(0), run.Series(), 1<<26)
		must(t, err)
		there := referenceRun([]engine.State{start}, last)
		here := slices.Clone(there)
		counters := map[history.Counted]*history.Counter{turnover: nil, difference: nil}
		for range 5 {
			at := random.Int64N(last)
			cell := engine.CellsAt(image.Pt(random.IntN(6)-3, random.IntN(6)-3))
			editAt(t, run, at, cell)
			here[at].Cells = here[at].Cells.Clone()
			here[at].Cells.Toggle(cell)
			here = referenceRun(here[:at+1], last)

			shown := random.Int64N(last)
			must(t, run.Seek(t.Context(), last, nil), pinned.Seek(t.Context(), shown, nil))
			if !pinned.Universe().State().Cells.Equal(there[shown].Cells) {
				t.Fatalf("%s: the pinned run is wrong at %d", topology.Name(), shown)
			}
			for counted, c := range counters {
				if c == nil || !c.Follow(run.Recording(0), pinned.Recording(0)) {
					counters[counted] = history.NewCounter(counted, run.Recording(0), pinned.Recording(0))
				}
				countTo(t, counters[counted], last, 1)
			}
			var crossings []history.Crossing
			for g := range int64(last + 1) {
				wantTurnover(t, counters[turnover].Tally, here[max(g-1, 0)], here[g])
				want := differing(here[g].Cells, there[g].Cells)
				if got, known := counters[difference].Difference.At(g); !known || got != want {
					t.Fatalf("%s: %d cells differ at %d, want %d", topology.Name(), got, g, want)
				}
				if (want > 0) != (len(crossings)%2 == 1) {
					crossings = append(crossings, history.Crossing{Generation: g, Exact: true})
				}
			}
			if c := counters[difference]; !slices.Equal(c.Crossings, crossings) || c.Certain() != last {
				t.Fatalf("%s: they cross at %v up to %d, want %v", topology.Name(), c.Crossings, c.Certain(), crossings)
			}
		}
	}
}

// A diehard beside a block vanishes in generation 130.
func TestAMeetingBetweenSamplesIsNotCalledExact(t *testing.T) {
	const far = 1_000_000_000_000
	run := rewindable(t, engine.State{Cells: lifetest.Cells("100b2o$100b2o!")})
	pinned := run.Recording(0)
	editAt(t, run, 0, lifetest.Cells("6bo$2o$bo3b3o!"))
	for widest, exact := range map[int64]bool{1: true, 100: false} {
		c := history.NewCounter(difference, run.Recording(0), pinned)
		countTo(t, c, far, widest)
		met := c.Crossings[len(c.Crossings)-1]
		if len(c.Crossings) != 2 || met.Exact != exact || met.Generation < 130 || exact && met.Generation != 130 || c.Certain() != far {
			t.Errorf("with samples %d apart, they cross at %v up to %d", widest, c.Crossings, c.Certain())
		}
	}
}

func TestRepeatingCountsEndAtAFarEdit(t *testing.T) {
	const far = 1_000_000_000_000
	run := rewindable(t, engine.State{Cells: lifetest.Cells("3o!")})
	must(t, run.Seek(t.Context(), far, nil))
	c := history.NewCounter(turnover, run.Recording(0), history.Recording{})
	countTo(t, c, far, 1)
	editAt(t, run, far-10, lifetest.Cells("10b3o!"))
	must(t, run.Seek(t.Context(), 2*far, nil))
	if !c.Follow(run.Recording(0), history.Recording{}) {
		t.Fatal("all the counts are lost")
	}
	countTo(t, c, 2*far, 1)
	for generation, want := range map[int64]int64{far - 11: 2, far - 10: 5, far - 9: 4, 2 * far: 4} {
		if got, known := c.Births.At(generation); !known || got != want {
			t.Errorf("%d births at %d, want %d", got, generation, want)
		}
	}
}

// With no survival and no births, a domino passes through each state.
func TestEachStateIsCounted(t *testing.T) {
	rule, err := engine.ParseRule("/8/4")
	must(t, err)
	run := rewindable(t, engine.State{Rule: rule, Cells: lifetest.Cells("2o!")})
	got, err := run.Recording(0).Tally(t.Context(), history.Counted{States: true}, history.Recording{}, 4)
	must(t, err)
	for i := range 3 {
		if series := got.States[i]; series.Peak() != (history.Sample{Generation: int64(i), Population: 2}) || series.Mean() != 2.0/5 {
			t.Errorf("state %d peaks at %v", i+1, series.Peak())
		}
	}
}

func TestUneditedTakesBackOnlyTheEditsSinceTheBoardLastRan(t *testing.T) {
	start := engine.State{Cells: lifetest.Cells("b2o$2o$bo!")}
	run := rewindable(t, engine.State{Cells: new(engine.Cells)})
	editAt(t, run, 0, start.Cells)
	for _, at := range []int64{0, 40} {
		must(t, run.Seek(t.Context(), 60, nil))
		editAt(t, run, at, lifetest.Cells("5bo!"))
		editAt(t, run, at, lifetest.Cells("3bo!"))
		must(t, run.Seek(t.Context(), 70, nil))
		other, err := run.Unedited(t.Context(), 1<<26)
		must(t, err)
		must(t, other.Seek(t.Context(), 80, nil))
		states := referenceRun([]engine.State{start}, 80)
		for _, want := range states {
			if got, _ := other.Series().At(want.Generation); got != want.Cells.Population() {
				t.Fatalf("without the edits at %d, generation %d has %d cells", at, want.Generation, got)
			}
		}
		start.Cells = start.Cells.Clone()
		start.Cells.Toggle(lifetest.Cells("3bobo!"))
	}
}

func BenchmarkTurnoverOfAnAcorn(b *testing.B) {
	const last = 100_000
	run, err := history.New(engine.State{Cells: lifetest.Cells("bo$3bo$2o2b3o!")}, history.Options{Rewind: true, Watch: true})
	if err == nil {
		err = run.Seek(b.Context(), last, nil)
	}
	for err == nil && b.Loop() {
		_, err = run.Recording(0).Tally(b.Context(), turnover, history.Recording{}, last)
	}
	if err != nil {
		b.Fatal(err)
	}
}

// A pentadecathlon and a blinker, of periods 15 and 2, lie across each other.
func TestTheDifferenceOfTwoOscillatorsRepeats(t *testing.T) {
	const far, period = 1_000_000_000_000, 30
	starts := []engine.State{{Cells: lifetest.Cells("2bo4bo$2ob4ob2o$2bo4bo!")}, {Cells: lifetest.Cells("$3b3o!")}}
	here, there := rewindable(t, starts[0]), rewindable(t, starts[1])
	must(t, here.Seek(t.Context(), far, nil), there.Seek(t.Context(), far, nil))
	got, err := here.Recording(0).Tally(t.Context(), difference, there.Recording(0), far)
	must(t, err)
	a, b := referenceRun(starts[:1:1], period), referenceRun(starts[1:], period)
	for g := int64(far - period); g <= far; g++ {
		if count, known := got.Difference.At(g); !known || count != differing(a[g%period].Cells, b[g%period].Cells) {
			t.Errorf("%d cells differ at %d", count, g)
		}
	}
}
