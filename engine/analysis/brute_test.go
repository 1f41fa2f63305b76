package analysis_test

import (
	"flag"
	"fmt"
	"image"
	"slices"
	"testing"

	"lifeline/engine"
	"lifeline/engine/analysis"
)

var soups = flag.Uint64("soups", 40, "how many soups of each kind to check by brute force")

func soup(seed uint64, edges engine.Edges, rule string) engine.State {
	state := plane(engine.Soup(seed, image.Pt(16, 16), 0.5))
	if edges != engine.EdgesNone {
		size := image.Pt(3+int(seed*7%38), 3+int(seed*11%29))
		state = grid(edges, size.X, size.Y, engine.Soup(seed, size, 0.4))
	}
	state.Rule = must(engine.ParseRule(rule))
	return state
}

// bruteCycle remembers every generation until one comes back.
func bruteCycle(state engine.State, limit int64) (analysis.Verdict, bool) {
	type sighting struct {
		generation int64
		corner     image.Point
	}
	seen := map[string]sighting{}
	for u := must(engine.New(state, engine.Options{})); u.Generation() <= limit; must(u.Step(make([]int64, 1))) {
		if u.Population() == 0 {
			return analysis.Verdict{Kind: analysis.Extinct, Since: u.Generation()}, true
		}
		var corner image.Point
		if !state.Topology.Bounded() {
			corner = u.Bounds().Min
		}
		var key []byte
		for p := range u.State().Cells.Points() {
			key = append(key, byte(p.X-corner.X), byte((p.X-corner.X)>>8), byte(p.Y-corner.Y), byte((p.Y-corner.Y)>>8))
		}
		if first, ok := seen[string(key)]; ok {
			verdict := cycleOf(u.Generation()-first.generation, corner.X-first.corner.X, corner.Y-first.corner.Y)
			verdict.Since = first.generation
			return verdict, true
		}
		seen[string(key)] = sighting{u.Generation(), corner}
	}
	return analysis.Verdict{}, false
}

// checkByBruteForce compares the watcher's verdict with what running on shows.
func checkByBruteForce(t *testing.T, name string, state engine.State, limit, longer int64) analysis.Verdict {
	t.Helper()
	got, stopped := watch(t, state, limit)
	if got.Final() && got.Kind != analysis.Settled {
		if want, _ := bruteCycle(state, got.Since+got.Period); got != want {
			t.Errorf("%s: got %+v, want %+v", name, got, want)
		}
		return got
	}
	populations := make([]int64, stopped.Generation()+longer)
	populations[0] = state.Cells.Population()
	must(must(engine.New(state, engine.Options{})).Step(populations[1:]))
	periodicFrom := func(period int64) int64 {
		since := int64(len(populations)) - period
		for since > 0 && populations[since-1] == populations[since-1+period] {
			since--
		}
		return since
	}
	if got.Kind == analysis.Settled {
		if want := periodicFrom(got.Period); got.Since != want {
			t.Errorf("%s: %v, but the population is periodic from %d", name, got, want)
		}
		if cycle, ok := bruteCycle(stopped.State(), stopped.Generation()+got.Period); ok {
			t.Errorf("%s: %v, but it is a %v", name, got, cycle)
		}
	} else if since := periodicFrom(120); since < limit/4 && !state.Topology.Bounded() {
		t.Errorf("%s: no verdict by %d, though the population is periodic from %d", name, limit, since)
	} else if state.Topology.Bounded() {
		if cycle, ok := bruteCycle(state, limit/8); ok {
			t.Errorf("%s: no verdict by %d, but it is a %v", name, limit, cycle)
		}
	}
	return got
}

func TestSoupsAgainstBruteForce(t *testing.T) {
	for _, edges := range []engine.Edges{engine.EdgesNone, engine.EdgesDead, engine.EdgesWrap} {
		rules := []string{"B3/S23", "B36/S23", "B3678/S34678", "B36/S125", "B368/S245"}
		if edges != engine.EdgesNone {
			rules = append(rules, "B1357/S1357", "B2/S", "B3/S012345678", "B34/S34")
		}
		for i, rule := range rules {
			for seed := range *soups / uint64(min(1+4*i, 5)) {
				checkByBruteForce(t, fmt.Sprintf("%s, edges %v, seed %d", rule, edges, seed), soup(seed, edges, rule), 4000, 6000)
			}
		}
	}
}

func TestShipsOnNearlyCrossingPathsAgainstBruteForce(t *testing.T) {
	kinds := map[analysis.Kind]int{}
	names := []string{"glider", "lightweight-spaceship", "blinker", "pentadecathlon", "loafer"}
	for n := range int(*soups) * 8 {
		other := advance(named(names[n%len(names)]), n/5%4).Cells.Transform(engine.Transform(n / 20 % 8))
		// Both are near (50, 50) in generation 200.
		motion := must(analysis.Describe(t.Context(), plane(other)))
		start := image.Pt(38+n*7%25, 50).Sub(image.Pt(motion.Dx, motion.Dy).Mul(200).Div(motion.Period))
		kinds[checkByBruteForce(t, fmt.Sprint("pair ", n), plane(at(glider, 0, 0), other.Translate(start)), 2000, 1000).Kind]++
	}
	if slices.Contains([]int{kinds[analysis.Settled], kinds[analysis.Extinct], kinds[analysis.Spaceship]}, 0) {
		t.Errorf("the pairs do not cover hits and misses: %v", kinds)
	}
}
