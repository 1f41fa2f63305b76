package replay

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"lifeline/engine"
)

// soups runs a test on the soups of every kind of surface and kernel, with a rule that alternates among them.
func soups(t *testing.T, test func(t *testing.T, state engine.State, options engine.Options)) {
	t.Helper()
	alternating, err := engine.ParseRule("B0123478/S01234678")
	if err != nil {
		t.Fatal(err)
	}
	for _, kernel := range []string{"", "portable"} {
		for _, suffix := range []string{"", ":T70,40", ":P90,50", ":K70*,40", ":S50", ":T0,40"} {
			t.Run(fmt.Sprint(kernel, suffix), func(t *testing.T) {
				state := engine.State{}
				if suffix != "" {
					state.Topology, err = engine.ParseTopology(suffix)
					if err != nil {
						t.Fatal(err)
					}
				}
				for seed, rule := range []engine.Rule{{}, {}, {}, alternating} {
					state.Rule = rule
					state.Generation = int64(seed)
					state.Cells = engine.Soup(uint64(seed), image.Pt(32, 32), 0.4)
					test(t, state, engine.Options{Kernel: kernel})
				}
			})
		}
	}
}

func start(t *testing.T, state engine.State, options engine.Options) engine.Universe {
	t.Helper()
	u, err := engine.New(state, options)
	if err != nil {
		t.Fatal(err)
	}
	return u
}

func step(t *testing.T, u engine.Universe, generations int64) []int64 {
	t.Helper()
	populations := make([]int64, generations)
	if _, err := u.Step(populations); err != nil {
		t.Fatal(err)
	}
	return populations
}

// Each resumed universe is released, so all but the first are also in used memory.
func TestAResumedRunIsTheSameRun(t *testing.T) {
	soups(t, func(t *testing.T, state engine.State, options engine.Options) {
		u := start(t, state, options)
		var recent Recent
		for range 12 {
			step(t, u, 99)
			saved := u.Generation()
			recent.Clear()
			recent.Update(u, maxRecentBytes)
			want := step(t, u, 70)
			recent.Update(u, maxRecentBytes)
			resumed := recent.Clone().Resume(state, saved, engine.Options{})
			if resumed == nil || resumed.Generation() != saved {
				t.Fatalf("generation %d is not resumed", saved)
			}
			if got := step(t, resumed, 70); !slices.Equal(got, want) || !resumed.State().Cells.Equal(u.State().Cells) {
				t.Fatalf("the run that was resumed at generation %d goes another way", saved)
			}
			Release(resumed)
			if recent.Resume(state, saved-1, options) != nil {
				t.Fatal("a run is resumed from before its checkpoints")
			}
		}
		step(t, u, 1000)
		recent.Update(u, 1)
		if !recent.Empty() {
			t.Fatal("checkpoints are kept beyond their limit")
		}
	})
}

func TestCellsAreReadWhereTheyLie(t *testing.T) {
	soups(t, func(t *testing.T, state engine.State, options engine.Options) {
		u := start(t, state, options)
		for range 12 {
			step(t, u, 99)
			tiles := Direct(u)
			want := slices.Collect(u.State().Cells.Points())
			if len(want) < 2 {
				return
			}
			rest := want[1:]
			for name, cells := range map[string][]image.Point{
				"one fewer":     rest,
				"one twice":     slices.Concat(rest, rest[:1]),
				"one elsewhere": slices.Concat(rest, []image.Point{want[0].Sub(image.Pt(1, 1))}),
			} {
				if tiles.Is(slices.Clone(cells)) {
					t.Fatalf("generation %d is its cells with %s", u.Generation(), name)
				}
			}
			if !tiles.Is(slices.Concat(rest, want[:1])) || !slices.Equal(tiles.AppendPoints(nil), want) {
				t.Fatalf("generation %d is not its own cells", u.Generation())
			}
		}
	})
}
