package searching

import (
	"cmp"
	"context"
	"fmt"
	"image"

	"lifeline/cmd/lifeline/internal/report"
	"lifeline/engine"
	"lifeline/engine/search"
	"lifeline/patterns"
)

// A Question is a search, with the words for its answer.
type Question struct {
	search func(context.Context, search.Options) (search.Result, error)
	asked  report.Question
	wanted string       // as in "there is no parent"
	name   string       // of the answer
	state  engine.State // of the answer, but for its cells
}

// Ancestor asks for a board that becomes the pattern in so many generations.
func Ancestor(pattern patterns.Pattern, generations int) Question {
	subject := cmp.Or(pattern.Name, "a pattern")
	q := Question{
		search: func(ctx context.Context, options search.Options) (search.Result, error) {
			return search.Ancestor(ctx, pattern.State, generations, options)
		},
		asked:  report.Question{Generations: generations},
		wanted: "parent",
		name:   "A parent of " + subject,
		state:  engine.State{Rule: pattern.Rule, Topology: pattern.Topology, Generation: max(0, pattern.Generation-int64(generations))},
	}
	if generations > 1 {
		q.wanted = fmt.Sprintf("ancestor %d generations back", generations)
		q.name = fmt.Sprintf("%d generations before %s", generations, subject)
	}
	return q
}

// StillLife asks for a still life that holds the pattern's cells. Unless size is zero, it is that of a box centred on them.
func StillLife(pattern patterns.Pattern, size image.Point, symmetry engine.Symmetry) Question {
	bounds := pattern.Cells.Bounds()
	centre := bounds.Min.Sub(engine.Centered(bounds.Size()).Min)
	completion := search.Completion{Box: engine.Centered(size).Add(centre), Symmetry: symmetry}
	return Question{
		search: func(ctx context.Context, options search.Options) (search.Result, error) {
			return search.StillLife(ctx, pattern.State, completion, options)
		},
		asked:  report.Question{Period: 1, Symmetry: symmetry.String()},
		wanted: qualifier(symmetry) + "still life that holds these cells",
		name:   "A still life round " + cmp.Or(pattern.Name, "a pattern"),
		state:  engine.State{Rule: pattern.Rule, Topology: pattern.Topology},
	}
}

// Periodic asks for an oscillator or a ship.
func Periodic(rule engine.Rule, cycle search.Cycle) Question {
	wanted := fmt.Sprintf("period-%d oscillator", cycle.Period)
	switch {
	case cycle.Move != image.Point{}:
		wanted = fmt.Sprintf("period-%d ship that moves by %d,%d", cycle.Period, cycle.Move.X, cycle.Move.Y)
	case cycle.Period == 1:
		wanted = "still life"
	}
	wanted = qualifier(cycle.Symmetry) + wanted
	return Question{
		search: func(ctx context.Context, options search.Options) (search.Result, error) {
			return search.Periodic(ctx, rule, cycle, options)
		},
		asked:  report.Question{Period: cycle.Period, DX: cycle.Move.X, DY: cycle.Move.Y, Symmetry: cycle.Symmetry.String()},
		wanted: wanted,
		name:   "A " + wanted,
		state:  engine.State{Rule: rule},
	}
}

// qualifier returns the word that goes before a noun for a symmetry, with its space.
func qualifier(symmetry engine.Symmetry) string {
	if symmetry == (engine.Symmetry{}) {
		return ""
	}
	return symmetry.String() + " "
}
