package history_test

import (
	"errors"
	"image"
	"math/big"
	"math/rand/v2"
	"testing"

	"lifeline/engine"
	"lifeline/engine/history"
	"lifeline/engine/lifetest"
)

var turnover = history.Counted{Turnover: true}

func wantTurnover(t *testing.T, got *history.Tally, before, after engine.State) {
	t.Helper()
	onlyIn := func(a, b engine.State) (count int64) {
		for p := range a.Cells.Points() {
			if !b.Cells.Alive(p) {
				count++
			}
		}
		return count
	}
	births, birthsKnown := got.Births.At(after.Generation)
	deaths, deathsKnown := got.Deaths.At(after.Generation)
	if !birthsKnown || !deathsKnown || births != onlyIn(after, before) || deaths != onlyIn(before, after) {
		t.Fatalf("%v%s, generation %d: %d births and %d deaths, want %d and %d",
			after.Rule, after.Topology.Suffix(), after.Generation, births, deaths, onlyIn(after, before), onlyIn(before, after))
	}
}

func rewindable(t *testing.T, start engine.State) *history.Timeline {
	t.Helper()
	run, err := history.New(start, history.Options{Rewind: true, Watch: true})
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func TestTurnoverEqualsTheReferenceOnEveryGridAndAcrossAnEdit(t *testing.T) {
	const edited, last = 5, 12
	random := rand.New(rand.NewPCG(26, 1))
	drawn := lifetest.Cells("3o$obo!")
	for _, topology := range append(lifetest.Topologies(random, image.Pt(14, 10)), engine.Topology{}) {
		for _, spelling := range []string{"B3/S23", "B2-a/S12", "B013/S23", "B0123/S0238"} {
			rule, err := engine.ParseRule(spelling)
			if err != nil {
				t.Fatal(err)
			}
			want := engine.State{Rule: rule, Topology: topology, Cells: engine.Soup(random.Uint64(), image.Pt(14, 14), 0.4).Crop(topology.Rect())}
			run := rewindable(t, want)
			seekErr := run.Seek(t.Context(), edited, nil)
			_, editErr := run.Edit(drawn)
			got, err := run.Recording(0).Tally(t.Context(), turnover, history.Recording{}, last)
			if err := errors.Join(seekErr, editErr, err); err != nil {
				t.Fatal(err)
			}
			wantTurnover(t, got, want, want)
			for want.Generation < last {
				before := want
				want = lifetest.Next(want)
				if want.Generation == edited {
					want.Cells.Toggle(drawn)
				}
				wantTurnover(t, got, before, want)
			}
		}
	}
}

// With no survival and no births, a domino is in state 2 and then in state 3 before it dies.
func TestACellThatAgesHasNotDied(t *testing.T) {
	rule, err := engine.ParseRule("/8/4")
	if err != nil {
		t.Fatal(err)
	}
	got, err := rewindable(t, engine.State{Rule: rule, Cells: lifetest.Cells("2o!")}).Recording(0).Tally(t.Context(), turnover, history.Recording{}, 4)
	if err != nil {
		t.Fatal(err)
	}
	if got.Births.Peak().Population != 0 || got.Deaths.Peak() != (history.Sample{Generation: 3, Population: 2}) || got.Deaths.Mean() != 2.0/5 {
		t.Errorf("the births peak at %v, and the deaths at %v", got.Births.Peak(), got.Deaths.Peak())
	}
}

func TestMarksAreNeitherBirthsNorDeaths(t *testing.T) {
	rule, err := engine.ParseRule("LifeHistory")
	if err != nil {
		t.Fatal(err)
	}
	want := engine.State{Cells: lifetest.Cells("b2o$2o$bo!")}
	got, err := rewindable(t, engine.State{Rule: rule, Cells: want.Cells}).Recording(0).Tally(t.Context(), turnover, history.Recording{}, 10)
	if err != nil {
		t.Fatal(err)
	}
	for range 10 {
		before := want
		want = lifetest.Next(want)
		wantTurnover(t, got, before, want)
	}
}

func TestTheTurnoverOfAFarRunIsExactByArithmetic(t *testing.T) {
	const last, period = 1_000_000_000_000, 15
	start := engine.State{Cells: lifetest.Cells("2bo4bo$2ob4ob2o$2bo4bo!")} // a pentadecathlon
	run := rewindable(t, start)
	seekErr := run.Seek(t.Context(), last, nil)
	got, err := run.Recording(0).Tally(t.Context(), turnover, history.Recording{}, last)
	if err := errors.Join(seekErr, err); err != nil {
		t.Fatal(err)
	}
	if got.Sampled() || got.Births.Last() != last {
		t.Fatalf("the births are %+v", got.Births.Summary(0, last))
	}
	for _, column := range got.Births.Columns(last/50, last, 50) {
		before := lifetest.Run(start, int((column.Peak.Generation-1)%period))
		before.Generation = column.Peak.Generation - 1
		wantTurnover(t, got, before, lifetest.Next(before))
	}
}

func TestATallyCopiesNoBoardOnceItHasCountedAPeriod(t *testing.T) {
	for _, pattern := range []string{"6bo$2o$bo3b3o!", "2bo4bo$2ob4ob2o$2bo4bo18$21bo$22bo$20b3o!"} { // dies; period 60
		for _, watch := range []bool{false, true} {
			const last = 1000
			want := engine.State{Cells: lifetest.Cells(pattern)}
			run, err := history.New(want, history.Options{Watch: watch})
			if err != nil {
				t.Fatal(err)
			}
			tally := history.NewTally(turnover, run.Universe(), last, engine.Options{})
			for before := want; want.Generation <= last; before, want = want, lifetest.Next(want) {
				_, observeErr := tally.Observe(run.Universe(), run.Period())
				_, stepErr := run.Step(t.Context(), 1)
				if err := errors.Join(observeErr, stepErr); err != nil {
					t.Fatal(err)
				}
				wantTurnover(t, tally, before, want)
			}
			if whole := tally.Births.Summary(0, last); !whole.Skipped || whole.Sampled {
				t.Errorf("the births of %s are %+v", pattern, whole)
			}
		}
	}
}

func TestTurnoverCountsPast64Bits(t *testing.T) {
	const levels = 33
	tree := engine.NewQuadtree()
	node := tree.Block(&engine.Block{9: 0b111 << 9}) // a blinker
	for range levels {
		node = tree.Join(node, node, node, node)
	}
	cells, err := tree.Cells(node, 6+levels, image.Point{})
	if err != nil {
		t.Fatal(err)
	}
	run := rewindable(t, engine.State{Cells: cells})
	tally := history.NewTally(turnover, run.Universe(), 1, engine.Options{})
	_, firstErr := tally.Observe(run.Universe(), 0)
	_, stepErr := run.Step(t.Context(), 1)
	counts, err := tally.Observe(run.Universe(), 0)
	if err := errors.Join(firstErr, stepErr, err); err != nil {
		t.Fatal(err)
	}
	if want := new(big.Int).Lsh(big.NewInt(2), 2*levels); counts.Births.Cmp(want) != 0 || counts.Deaths.Cmp(want) != 0 {
		t.Errorf("%v births and %v deaths, want %v", counts.Births, counts.Deaths, want)
	}
}

func TestTurnoverKeepsToTheBudget(t *testing.T) {
	u := rewindable(t, engine.State{Cells: engine.Soup(1, image.Pt(256, 256), 0.5)}).Universe()
	_, err := history.NewTally(turnover, u, 1, engine.Options{MaxMemory: u.Memory() + 1}).Observe(u, 0)
	if _, is := errors.AsType[*engine.MemoryError](err); !is {
		t.Errorf("the error is %v", err)
	}
}
