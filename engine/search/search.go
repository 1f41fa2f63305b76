// Package search finds boards from what they must do: an [Ancestor] of a board,
// a [StillLife] that holds some cells, or a [Periodic] pattern in a box.
//
// Each states its question as unknown cells tied together by the rule, and hands
// it to a SAT solver. The engine steps every answer before it is returned. A
// search uses one core, and given time, the same question gets the same answer.
//
// When its context passes a deadline, a search ends with [Timeout]. When the
// context is cancelled, it ends with that error. Either takes milliseconds.
package search

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"

	"lifeline/engine"
	"lifeline/engine/search/internal/solver"
)

// An Outcome is how a search ended.
type Outcome string

// The outcomes.
const (
	Found   Outcome = "found"
	Orphan  Outcome = "orphan"  // proved: no board of this topology is a parent
	None    Outcome = "none"    // proved, but only within Result.Box
	Timeout Outcome = "timeout" // nothing is known
)

// A Result is the end of a search.
type Result struct {
	Outcome Outcome
	Cells   *engine.Cells   // if found, at their true position
	Box     image.Rectangle // if none, where there is none; on a torus it may cross the edges
	Progress
}

// Progress is how far a search has come. Nothing can tell how far it has to go.
type Progress struct {
	DeadEnds int64 // the guesses that led to a contradiction
	Back     int   // the most generations that Ancestor has gone back
}

// Options say how a search does its work.
type Options struct {
	// Engine.MaxMemory bounds the search too: a question that needs more gets an *engine.MemoryError.
	Engine engine.Options
	// Progress, if set, is called about every millisecond, on the caller's goroutine.
	Progress func(Progress)
}

// Check reports, in a line, why boards of this rule and topology cannot be searched.
func Check(rule engine.Rule, topology engine.Topology) error {
	switch {
	case !rule.Plain():
		return fmt.Errorf("a search needs a rule of two states on the 3x3 neighbourhood, and %v is not one", rule)
	case rule.Lives(0):
		return fmt.Errorf("a search needs a rule without B0, and in %v empty space comes alive", rule)
	case topology.Edges > engine.EdgesWrap:
		return fmt.Errorf("a search needs the plane, a torus or dead edges, not a %s", topology.Kind())
	}
	return nil
}

// A searcher is what the attempts of one search share.
type searcher struct {
	ctx        context.Context
	options    Options
	rule       engine.Rule
	topology   engine.Topology
	config     solver.Config
	progress   Progress
	modelled   float64 // the cells of the models in hand
	tidyEffort int     // for taking cells out of an answer
}

func newSearcher(ctx context.Context, rule engine.Rule, topology engine.Topology, options Options) (*searcher, error) {
	if err := cmp.Or(Check(rule, topology), engine.Check(topology, options.Engine)); err != nil {
		return nil, err
	}
	s := &searcher{ctx: ctx, options: options, rule: rule, topology: topology, tidyEffort: firstEffort}
	s.config = solver.Config{
		Rule:     solver.NewRule(func(n int) bool { return rule.Lives(engine.Neighbourhood(n)) }),
		Continue: s.proceed,
		Memory:   s.memory() / clauseShare / mostModels,
	}
	return s, nil
}

// clauseShare is the part of the memory, one in so many, that is kept for learnt clauses.
const clauseShare = 4

// mostModels is how many solvers can hold learnt clauses at once: one for each region, and a part.
const mostModels = 8

func (s *searcher) memory() int64 {
	return cmp.Or(max(s.options.Engine.MaxMemory, 0), engine.DefaultMaxMemory)
}

// proceed reports progress, and whether the search may go on.
func (s *searcher) proceed(conflicts int) bool {
	s.progress.DeadEnds += int64(conflicts)
	if s.options.Progress != nil {
		s.options.Progress(s.progress)
	}
	return s.ctx.Err() == nil
}

// finish makes what a search came to into what its caller gets.
func (s *searcher) finish(result Result, err error) (Result, error) {
	switch {
	case errors.Is(s.ctx.Err(), context.Canceled):
		return Result{}, s.ctx.Err()
	case errors.Is(err, context.DeadlineExceeded):
		result = Result{Outcome: Timeout}
	case err != nil:
		return Result{}, err
	}
	result.Progress = s.progress
	return result, nil
}

// step returns the cells so many generations later, by the engine. It goes on
// past a deadline, so that an answer that came just in time is not lost.
func (s *searcher) step(cells *engine.Cells, generations int) (*engine.Cells, error) {
	u, err := engine.New(engine.State{Rule: s.rule, Topology: s.topology, Cells: cells}, s.options.Engine)
	if err != nil {
		return nil, err
	}
	if _, err := u.Step(make([]int64, generations)); err != nil {
		return nil, err
	}
	return u.State().Cells, nil
}

// errWrongAnswer is a fault of this package, which the engine has caught.
var errWrongAnswer = errors.New("the search's answer does not do what was asked when it is run; please report this")

// expect checks that cells become want in so many generations.
func (s *searcher) expect(cells *engine.Cells, generations int, want *engine.Cells) error {
	got, err := s.step(cells, generations)
	if err == nil && !got.Equal(want) {
		return errWrongAnswer
	}
	return err
}
