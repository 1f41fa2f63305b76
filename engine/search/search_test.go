package search_test

import (
	"context"
	"errors"
	"image"
	"math/rand/v2"
	"strings"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
	"lifeline/engine/search"
)

// torusSoup returns a soup at generation 10, which therefore has ancestors.
func torusSoup(seed uint64, side int) engine.State {
	size := image.Pt(side, side)
	return lifetest.Run(engine.State{Topology: engine.Topology{Edges: engine.EdgesWrap, Size: size}, Cells: engine.Soup(seed, size, 0.5)}, 10)
}

func parseRule(t testing.TB, text string) engine.Rule {
	t.Helper()
	rule, err := engine.ParseRule(text)
	if err != nil {
		t.Fatal(err)
	}
	return rule
}

func parseSymmetry(t testing.TB, text string) engine.Symmetry {
	t.Helper()
	symmetry, err := engine.ParseSymmetry(text)
	if err != nil {
		t.Fatal(err)
	}
	return symmetry
}

// randomRules returns Conway's rule and so many others without B0, of every family.
func randomRules(t testing.TB, random *rand.Rand, count int) []engine.Rule {
	rules := []engine.Rule{{}}
	for len(rules) <= count {
		for _, text := range lifetest.RuleSpellings(random) {
			if rule := parseRule(t, text); !rule.Lives(0) {
				rules = append(rules, rule)
			}
		}
	}
	return rules[:count+1]
}

// cellsOf returns the cells of a box whose bits are set, in reading order.
func cellsOf(bits int, box image.Rectangle) *engine.Cells {
	cells := new(engine.Cells)
	for i, p := range pointsOf(box) {
		cells.Set(p, bits>>i&1 == 1)
	}
	return cells
}

func bitsOf(cells *engine.Cells, box image.Rectangle) (bits int) {
	for i, p := range pointsOf(box) {
		if cells.Alive(p) {
			bits |= 1 << i
		}
	}
	return bits
}

func with(state engine.State, cells *engine.Cells) engine.State {
	state.Cells = cells
	return state
}

// tally counts outcomes, so that a test can require that it met each kind.
type tally map[search.Outcome]int

func (c tally) require(t *testing.T, outcomes ...search.Outcome) {
	t.Helper()
	for _, outcome := range outcomes {
		if c[outcome] == 0 {
			t.Errorf("no question ended with %s: %v", outcome, c)
		}
	}
}

// longSearches take minutes or more, each in another part of the code.
func longSearches(t *testing.T) map[string]func(context.Context, search.Options) (search.Result, error) {
	return map[string]func(context.Context, search.Options) (search.Result, error){
		"tiles": func(ctx context.Context, options search.Options) (search.Result, error) {
			return search.Ancestor(ctx, torusSoup(1, 40), 9, options)
		},
		"still life": func(ctx context.Context, options search.Options) (search.Result, error) {
			state := engine.State{Rule: parseRule(t, "B3/S234"), Cells: engine.Soup(1, image.Pt(300, 300), 0.04)}
			return search.StillLife(ctx, state, search.Completion{}, options)
		},
		"cycle": func(ctx context.Context, options search.Options) (search.Result, error) {
			return search.Periodic(ctx, engine.Rule{}, search.Cycle{Period: 19, Size: image.Pt(12, 12)}, options)
		},
	}
}

// Stopping at each of many polls leaves models half built and parts half solved, which must prove nothing.
func TestAStoppedSearchEndsAtOnceAndClaimsNothing(t *testing.T) {
	for name, run := range longSearches(t) {
		for stopAt := 1; stopAt < 200; stopAt *= 2 {
			ctx, cancel := context.WithCancel(t.Context())
			var polls int
			var atStop, last search.Progress
			result, err := run(expiring{ctx}, search.Options{Progress: func(p search.Progress) {
				polls++
				last = p
				if polls == stopAt {
					atStop = p
					cancel()
				}
			}})
			cancel()
			if err != nil || result.Outcome != search.Timeout || last.DeadEnds != atStop.DeadEnds || polls > stopAt+20 {
				t.Errorf("%s, stopped at poll %d with %v: %+v, %v after %d polls", name, stopAt, atStop, result, err, polls)
			}
		}
		ctx, cancel := context.WithCancel(t.Context())
		if _, err := run(ctx, search.Options{Progress: func(search.Progress) { cancel() }}); !errors.Is(err, context.Canceled) {
			t.Errorf("%s, cancelled: %v", name, err)
		}
	}
}

// expiring is a context whose cancellation looks like a deadline, so that no test waits for a clock.
type expiring struct{ context.Context }

func (e expiring) Err() error {
	if e.Context.Err() != nil {
		return context.DeadlineExceeded
	}
	return nil
}

func TestAQuestionOverTheBudgetIsRefused(t *testing.T) {
	options := search.Options{Engine: engine.Options{MaxMemory: 2 << 20}}
	_, err := search.Ancestor(t.Context(), torusSoup(1, 60), 1, options)
	if _, ok := errors.AsType[*engine.MemoryError](err); !ok {
		t.Errorf("a 60x60 torus in 2 MiB: %v", err)
	}
	// The small boxes that fit are still tried, but prove nothing of one that does not.
	huge := image.Pt(1<<30, 1<<30)
	if result, err := search.Periodic(t.Context(), engine.Rule{}, search.Cycle{Period: 2, Size: huge}, options); result.Outcome != search.Found {
		t.Errorf("period 2 in a huge box: %s, %v", result.Outcome, err)
	}
	_, err = search.Periodic(t.Context(), parseRule(t, "B/S"), search.Cycle{Period: 1, Size: huge}, options)
	if _, ok := errors.AsType[*engine.MemoryError](err); !ok {
		t.Errorf("a still life in a huge box where all dies: %v", err)
	}
	// A smaller torus fits, and is solved with room for few clauses.
	if result, err := search.Ancestor(t.Context(), torusSoup(2, 20), 1, options); result.Outcome != search.Found {
		t.Errorf("a 20x20 torus in 2 MiB: %s, %v", result.Outcome, err)
	}
}

func TestOtherBoardsAreRefused(t *testing.T) {
	for cause, state := range map[string]engine.State{
		"without B0":   {Rule: parseRule(t, "B03/S23")},
		"two states":   {Rule: parseRule(t, "B2/S/C3")},
		"3x3":          {Rule: parseRule(t, "R2,C0,S6-7,9,B7-8")},
		"Klein bottle": {Topology: engine.Topology{Edges: engine.EdgesKlein, Size: image.Pt(8, 8)}},
	} {
		state.Cells = lifetest.Cells("3o!")
		_, ancestorErr := search.Ancestor(t.Context(), state, 1, search.Options{})
		_, stillErr := search.StillLife(t.Context(), state, search.Completion{}, search.Options{})
		for _, err := range []error{ancestorErr, stillErr} {
			if err == nil || !strings.Contains(err.Error(), cause) {
				t.Errorf("got %v, want %q", err, cause)
			}
		}
	}
}
