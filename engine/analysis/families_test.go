package analysis_test

import (
	"fmt"
	"image"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"lifeline/engine"
	"lifeline/engine/analysis"
	"lifeline/engine/lifetest"
)

// calmRules have soups that settle, often with ships: a random rule nearly always explodes.
func calmRules(random *rand.Rand) (rules []engine.Rule) {
	for _, spelling := range []string{
		"B3/S23", "B3/S2-i34q", "B2-a/S12", "B2n3/S23-q", "B2/S34H", "B2/S013V", "B23/S1V",
		"B0123478/S34678", "B013568/S01", "B0124/S0123", "B01367/S012", "B01245/S01H", "B0123/S0V",
	} {
		rules = append(rules, must(engine.ParseRule(spelling)))
	}
	// Life, but for a few neighbourhoods, has its ships and none of its symmetries.
	for range 3 {
		changed := map[engine.Neighbourhood]bool{}
		for len(changed) < 12 {
			if n := engine.Neighbourhood(random.IntN(512)); n.Count() > 3 {
				changed[n] = true
			}
		}
		rules = append(rules, engine.NewRule(func(n engine.Neighbourhood) bool { return engine.Rule{}.Lives(n) != changed[n] }))
	}
	return rules
}

func TestEveryFamilyOfRuleOnEveryGridAgainstTheReference(t *testing.T) {
	kinds := map[analysis.Kind]int{}
	for round := range max(1, *soups/40) {
		random := rand.New(rand.NewPCG(13, round))
		check := func(rule engine.Rule, topology engine.Topology, limit int64) {
			state := engine.State{Rule: rule, Topology: topology, Generation: random.Int64N(2)}
			state.Cells = engine.Soup(random.Uint64(), image.Pt(9, 9), 0.45).Crop(topology.Rect())
			name := fmt.Sprintf("%v on %+v, generation %d: %v", rule, topology, state.Generation, slices.Collect(state.Cells.Points()))
			if verdict, _ := watch(t, state, limit); verdict.Period > limit {
				return
			}
			verdict := checkByBruteForce(t, name, state, byReference, limit)
			kinds[verdict.Kind]++
			if verdict.Final() && verdict.Period <= 64 {
				checkObjects(t, name, advance(state, int(verdict.Since+limit)))
			}
		}
		for _, rule := range calmRules(random) {
			for range 4 {
				check(rule, engine.Topology{}, 250)
			}
			for _, topology := range lifetest.Topologies(random, image.Pt(3+random.IntN(16), 3+random.IntN(16))) {
				check(rule, topology, 250)
			}
		}
		for _, spelling := range lifetest.RuleSpellings(random) {
			for _, topology := range lifetest.Topologies(random, image.Pt(1+random.IntN(5), 1+random.IntN(5))) {
				check(must(engine.ParseRule(spelling)), topology, 200)
			}
		}
	}
	for _, kind := range []analysis.Kind{analysis.Extinct, analysis.Still, analysis.Oscillator, analysis.Spaceship, analysis.Settled} {
		if kinds[kind] == 0 {
			t.Errorf("no soup was %s: %v", kind, kinds)
		}
	}
}

func TestAGliderOnEveryGrid(t *testing.T) {
	random := rand.New(rand.NewPCG(13, 1))
	for _, size := range []image.Point{{12, 12}, {20, 14}} {
		for _, topology := range lifetest.Topologies(random, size) {
			state := engine.State{Topology: topology, Cells: turned(glider, engine.Transform(random.IntN(8)), 1, -2)}
			if verdict := checkByBruteForce(t, fmt.Sprintf("%+v", topology), state, byReference, 8000); !verdict.Final() {
				t.Errorf("%+v: %v", topology, verdict)
			}
		}
	}
}

func TestLifesNamesAreForLifesObjects(t *testing.T) {
	for _, test := range []struct {
		rule, cells string
		want        census
	}{
		{"B0123478/S01234678", glider, census{"glider": 1}}, // Life itself, inverted
		{"B36/S23", glider, census{"glider": 1}},
		{"B3/S2-i34q", glider, census{"c/4 diagonal spaceship": 1}},
		{"B3/S2-i34q", block, census{"still life": 1}},
		{"B/S23H", block, census{"still life": 1}},
	} {
		state := plane(at(test.cells, 0, 0))
		state.Rule = must(engine.ParseRule(test.rule))
		if got := counts(t, state); !maps.Equal(got, test.want) {
			t.Errorf("%s: got %v, want %v", test.rule, got, test.want)
		}
	}
}

func TestMirrorImagesDifferWhereTheRuleTellsThemApart(t *testing.T) {
	state := plane(at("o$bo!", 0, 0))
	state.Rule = must(engine.ParseRule("B/S012H"))
	mirrored := state
	mirrored.Cells = state.Cells.Transform(engine.MirrorX)
	if a, b := must(analysis.Apgcode(t.Context(), state)), must(analysis.Apgcode(t.Context(), mirrored)); a != "xs2_12" || b != "xs2_21" {
		t.Errorf("got %s and %s", a, b)
	}
}
