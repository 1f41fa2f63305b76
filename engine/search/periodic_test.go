package search_test

import (
	"image"
	"math/rand/v2"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
	"lifeline/engine/search"
)

// cycleOf returns the period and the move with which cells first come back, if all their phases are in the box.
func cycleOf(state engine.State, box image.Rectangle, most int) (period int, move image.Point) {
	phase := state
	for period := 1; period <= most && !phase.Cells.Empty() && phase.Cells.Bounds().In(box); period++ {
		phase = lifetest.Next(phase)
		move = phase.Cells.Bounds().Min.Sub(state.Cells.Bounds().Min)
		if phase.Cells.Equal(state.Cells.Translate(move)) {
			return period, move
		}
	}
	return 0, image.Point{}
}

// periodic searches, and checks what it finds cell by cell.
func periodic(t *testing.T, rule engine.Rule, c search.Cycle) search.Result {
	t.Helper()
	result, err := search.Periodic(t.Context(), rule, c, search.Options{})
	if err != nil {
		t.Fatalf("%v, %+v: %v", rule, c, err)
	}
	period, move := cycleOf(engine.State{Rule: rule, Cells: result.Cells}, engine.Centered(c.Size), c.Period)
	if result.Outcome == search.Found && (period != c.Period || move != c.Move) {
		t.Fatalf("%v, %+v: the answer has period %d and moves by %v", rule, c, period, move)
	}
	return result
}

// livelyRules have small oscillators or ships, as few random rules do.
func livelyRules(t *testing.T, random *rand.Rand, others int) []engine.Rule {
	rules := randomRules(t, random, others)
	for _, text := range []string{"B2/S", "B2/S0", "B34/S34", "B2-a/S12", "B2/S34H", "B36/S125"} {
		rules = append(rules, parseRule(t, text))
	}
	return rules
}

func TestCyclesEqualThoseOfTryingEveryBoard(t *testing.T) {
	const longest = 4
	size := image.Pt(5, 2)
	box := engine.Centered(size)
	seen := tally{}
	for _, rule := range livelyRules(t, rand.New(rand.NewPCG(5, 27)), 3) {
		exists := map[search.Cycle]bool{}
		for board := range 1 << (size.X * size.Y) {
			period, move := cycleOf(engine.State{Rule: rule, Cells: cellsOf(board, box)}, box, longest)
			exists[search.Cycle{Period: period, Move: move, Size: size}] = true
		}
		for period := 1; period <= longest; period++ {
			for _, move := range []image.Point{{}, {0, 1}, {-1, 0}, {1, 1}, {0, -2}} {
				c := search.Cycle{Period: period, Move: move, Size: size}
				if c.Check() != nil {
					continue
				}
				got := periodic(t, rule, c)
				seen[got.Outcome]++
				if (got.Outcome == search.Found) != exists[c] {
					t.Errorf("%v, %+v: %s", rule, c, got.Outcome)
				}
			}
		}
	}
	seen.require(t, search.Found, search.None)
}

func TestSymmetricOscillatorsEqualCadicals(t *testing.T) {
	lifetest.Tool(t, "cadical")
	rules := livelyRules(t, rand.New(rand.NewPCG(6, 27)), 4)
	seen := tally{}
	for i, symmetry := range engine.Symmetries() {
		rule := rules[i%len(rules)]
		c := search.Cycle{Period: 2 + i%3, Size: image.Pt(5, 5), Symmetry: symmetry}
		got := periodic(t, rule, c)
		seen[got.Outcome]++
		if status, _ := cycleFormula(rule, c).solve(t); (status == satisfiable) != (got.Outcome == search.Found) {
			t.Errorf("%v, %+v: %s, and cadical's status is %d", rule, c, got.Outcome, status)
		}
	}
	seen.require(t, search.Found, search.None)
}

// The rule is isotropic, so a ship that flies one way has a mirror image that flies the other.
func TestBothDiagonalsHaveTheWholeBox(t *testing.T) {
	rule := parseRule(t, "B2aeik3ky/S1c2ikn3ekn")
	for _, size := range []image.Point{{4, 4}, {5, 4}, {4, 5}, {5, 5}} {
		for _, move := range []image.Point{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
			c := search.Cycle{Period: 2, Move: move, Size: size, Symmetry: parseSymmetry(t, "D2_x")}
			if got := periodic(t, rule, c); got.Outcome != search.Found {
				t.Errorf("%+v: %s", c, got.Outcome)
			}
		}
	}
}

func TestKnownShips(t *testing.T) {
	for name, c := range map[string]struct {
		rule  string
		cycle search.Cycle
		want  search.Outcome
	}{
		"the glider, in a wide box":           {"B3/S23", search.Cycle{Period: 4, Move: image.Pt(-1, 1), Size: image.Pt(40, 40)}, search.Found},
		"the lightweight spaceship":           {"B3/S23", search.Cycle{Period: 4, Move: image.Pt(2, 0), Size: image.Pt(7, 5)}, search.Found},
		"nothing in Life is faster than c/2":  {"B3/S23", search.Cycle{Period: 3, Move: image.Pt(2, 0), Size: image.Pt(7, 7)}, search.None},
		"two periods of the moon are not one": {"B2/S", search.Cycle{Period: 2, Move: image.Pt(0, 2), Size: image.Pt(4, 3)}, search.None},
		"the moon, mirrored along its course": {"B2/S", search.Cycle{Period: 1, Move: image.Pt(0, 1), Size: image.Pt(4, 2), Symmetry: parseSymmetry(t, "D2_+2")}, search.Found},
	} {
		if got := periodic(t, parseRule(t, c.rule), c.cycle); got.Outcome != c.want {
			t.Errorf("%s: %s", name, got.Outcome)
		}
	}
}
