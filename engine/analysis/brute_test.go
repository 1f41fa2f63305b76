package analysis_test

import (
	"flag"
	"fmt"
	"image"
	"slices"
	"testing"

	"lifeline/engine"
	"lifeline/engine/analysis"
	"lifeline/engine/lifetest"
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

// A stepper gives the next generation of a run: by the engine, or slowly by the reference.
type stepper func() engine.State

func byEngine(state engine.State) stepper {
	u := must(engine.New(state, engine.Options{}))
	return func() engine.State {
		must(u.Step(make([]int64, 1)))
		return u.State()
	}
}

func byReference(state engine.State) stepper {
	return func() engine.State {
		state = lifetest.Next(state)
		return state
	}
}

// bruteCycle remembers every generation until one comes back.
func bruteCycle(state engine.State, next stepper, limit int64) (analysis.Verdict, bool) {
	type sighting struct {
		generation int64
		corner     image.Point
	}
	seen := map[string]sighting{}
	for ; state.Generation <= limit; state = next() {
		if state.Cells.Empty() {
			return analysis.Verdict{Kind: analysis.Extinct, Since: state.Generation}, true
		}
		corner := state.Cells.Bounds().Min
		if state.Topology.Size.X != 0 {
			corner.X = 0
		}
		if state.Topology.Size.Y != 0 {
			corner.Y = 0
		}
		var key []byte
		if state.Rule.Alternates() {
			key = append(key, byte(state.Generation&1))
		}
		for p := range state.Cells.Points() {
			key = append(key, byte(p.X-corner.X), byte((p.X-corner.X)>>8), byte(p.Y-corner.Y), byte((p.Y-corner.Y)>>8))
		}
		if first, ok := seen[string(key)]; ok {
			verdict := cycleOf(state.Generation-first.generation, corner.X-first.corner.X, corner.Y-first.corner.Y)
			verdict.Since = first.generation
			return verdict, true
		}
		seen[string(key)] = sighting{state.Generation, corner}
	}
	return analysis.Verdict{}, false
}

// objectsOf returns the objects of a board with their cells, by asking about a cell of each.
func objectsOf(t *testing.T, state engine.State) map[analysis.Object]*engine.Cells {
	t.Helper()
	objects, taken := map[analysis.Object]*engine.Cells{}, new(engine.Cells)
	for p := range state.Cells.Points() {
		if taken.Alive(p) {
			continue
		}
		object, cells, err := analysis.Pick(t.Context(), state, p)
		if err != nil || !cells.Alive(p) || !taken.Intersect(cells).Empty() || int(cells.Population()) != object.Population {
			t.Fatalf("%v on %v, at %v: %v, %v", state.Rule, state.Topology, p, object, err)
		}
		objects[object] = cells
		taken.Add(cells)
	}
	if !taken.Equal(state.Cells) {
		t.Fatalf("%v on %v: the objects have cells that the board has not", state.Rule, state.Topology)
	}
	return objects
}

// movedOn returns cells shifted over a board's joined edges.
func movedOn(topology engine.Topology, cells *engine.Cells, shift image.Point) *engine.Cells {
	moved := new(engine.Cells)
	for p := range cells.Points() {
		if on, ok := topology.Across(p.Add(shift)); ok {
			moved.Set(on, true)
		}
	}
	return moved
}

// isItsObjectsRunBackwards reports whether a board of a settled run is what it will be much later, with each object moved back.
func isItsObjectsRunBackwards(t *testing.T, state engine.State, period, later int64) bool {
	t.Helper()
	span, back := int((later/period+1)*period), new(engine.Cells)
	var population int64 // more than back has, if objects overlap
	for object, cells := range objectsOf(t, advance(state, span)) {
		population += cells.Population()
		back.Add(movedOn(state.Topology, cells, image.Pt(object.Dx, object.Dy).Mul(-span/max(1, object.Period))))
	}
	return back.Equal(state.Cells) && population == back.Population()
}

// checkByBruteForce compares the watcher's verdict with what running on shows.
func checkByBruteForce(t *testing.T, name string, state engine.State, by func(engine.State) stepper, limit int64) analysis.Verdict {
	t.Helper()
	got, stopped := watch(t, state, limit)
	switch {
	case got.Kind == analysis.Settled:
		for generation := max(state.Generation, got.Since-1); generation <= got.Since; generation++ {
			board := advance(state, int(generation-state.Generation))
			if isItsObjectsRunBackwards(t, board, got.Period, stopped.Generation()+limit) != (generation == got.Since) {
				t.Errorf("%s: %v, but generation %d says otherwise", name, got, generation)
			}
		}
		if cycle, ok := bruteCycle(stopped.State(), by(stopped.State()), stopped.Generation()+got.Period); ok {
			t.Errorf("%s: %v, but it is a %v", name, got, cycle)
		}
	case got.Final():
		if want, _ := bruteCycle(state, by(state), got.Since+got.Period); got != want {
			t.Errorf("%s: got %+v, want %+v", name, got, want)
		}
	case stopped.Population() < 500:
		if cycle, ok := bruteCycle(state, byEngine(state), limit/8); ok {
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
				checkByBruteForce(t, fmt.Sprintf("%s, edges %v, seed %d", rule, edges, seed), soup(seed, edges, rule), byEngine, 4000)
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
		kinds[checkByBruteForce(t, fmt.Sprint("pair ", n), plane(at(glider, 0, 0), other.Translate(start)), byEngine, 2000).Kind]++
	}
	if slices.Contains([]int{kinds[analysis.Settled], kinds[analysis.Extinct], kinds[analysis.Spaceship]}, 0) {
		t.Errorf("the pairs do not cover hits and misses: %v", kinds)
	}
}
