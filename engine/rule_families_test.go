package engine_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
)

// nearlyLifeLike returns rules with so few letters that the vector kernels need no lookup.
func nearlyLifeLike(random *rand.Rand) (spellings []string) {
	letter := func() string { return string("aceikn"[random.IntN(6)]) }
	for _, form := range []string{"B3/S2-%s34%s", "B2%s36/S125-%s7", "B03-%s/S236%s", "B014/S2%s5%s8"} {
		spellings = append(spellings, fmt.Sprintf(form, letter(), letter()))
	}
	return spellings
}

// eachFamily gives a random rule of each family a soup, on a random grid of an awkward size.
func eachFamily(t *testing.T, seed uint64, count int, sides []int, check func(state engine.State)) {
	random := rand.New(rand.NewPCG(seed, 13))
	for range rounds(count) {
		for _, spelling := range append(lifetest.RuleSpellings(random), nearlyLifeLike(random)...) {
			size := image.Pt(sides[random.IntN(len(sides))], sides[random.IntN(len(sides))])
			grids := append(lifetest.Topologies(random, size), engine.Topology{}, engine.Topology{})
			state := engine.State{Rule: ruleNamed(t, spelling), Topology: grids[random.IntN(len(grids))], Generation: random.Int64N(2)}
			state.Cells = engine.Soup(random.Uint64(), size, 0.4).Crop(state.Topology.Rect())
			check(state)
		}
	}
}

func TestEveryKernelEqualsTheReferenceInEveryFamily(t *testing.T) {
	const generations = 5
	eachFamily(t, 1, 4, []int{1, 2, 7, 31, 33, 63, 65, 66}, func(state engine.State) {
		want := lifetest.Run(state, generations).Cells
		for _, kernel := range engine.Kernels() {
			u := mustNew(t, state, engine.Options{Kernel: kernel})
			if last := mustStep(t, u, generations)[generations-1]; !u.State().Cells.Equal(want) || last != want.Population() {
				t.Errorf("%v%s, %s: %d cells, want %d", state.Rule, state.Topology.Suffix(), kernel, last, want.Population())
			}
		}
	})
}

func TestEveryKernelEqualsGollyInEveryFamily(t *testing.T) {
	lifetest.Tool(t, "bgolly")
	const generations = 41
	eachFamily(t, 2, 4, []int{9, 31, 64, 65, 129, 190}, func(state engine.State) {
		want := lifetest.GollyRun(t, state, generations)
		for i, kernel := range engine.Kernels() {
			u := mustNew(t, state, engine.Options{Kernel: kernel, Threads: 1 + i%2})
			last := mustStep(t, u, generations)[generations-1]
			if !u.State().Cells.Translate(u.Bounds().Min.Mul(-1)).Equal(want) || last != want.Population() {
				t.Errorf("%v%s, %s: %d cells, and Golly has %d", state.Rule, state.Topology.Suffix(), kernel, last, want.Population())
			}
		}
	})
}

// BenchmarkRules steps a young soup on a torus, which stays active in each of these rules.
func BenchmarkRules(b *testing.B) {
	for _, rule := range []string{"life", "highlife", "day-and-night", "replicator", "B03/S23", "hexlife", "tlife", "B2e3-k4c/S23-y4i", "B2ak3nr4iy/S3-nr4ent5er"} {
		state := soupState(engine.EdgesWrap, 1024)
		state.Rule = ruleNamed(b, rule)
		b.Run(rule, func(b *testing.B) { benchmarkRun(b, state, 1, 200) })
	}
}
