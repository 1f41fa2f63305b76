// Package forecast says what an edit would lead to, by running copies of the
// board with it and without it.
package forecast

import (
	"context"
	"fmt"
	"image"
	"slices"
	"strings"

	"lifeline/engine"
	"lifeline/engine/analysis"
)

// MostCells is the population beyond which a forecast would come too late to be of use.
const MostCells = 100_000

const (
	longest   = 6000       // generations: enough for an acorn
	mostWork  = 50_000_000 // generations times cells at the start
	mostKinds = 3          // of product that are named
)

// Of says what flipping some cells of a board would lead to, as in "block + glider at 47".
func Of(ctx context.Context, board engine.State, flips *engine.Cells, options engine.Options) (string, error) {
	if flips.Empty() {
		return "it changes nothing", nil
	}
	options.Threads, options.MaxMemory = 1, (options.MaxMemory+1)/2 // two boards are held at once
	edited := board
	edited.Cells = board.Cells.Clone()
	edited.Cells.Toggle(flips)
	with, err := analysis.Run(ctx, edited, min(longest, mostWork/(edited.Cells.Population()+1)), options)
	if err != nil {
		return "", err
	}
	without, err := advanced(ctx, board, with.Generation, options)
	if err != nil {
		return "", err
	}
	if apart, err := staysApart(ctx, board, flips, without, with.State(), options); apart || err != nil {
		return "it touches nothing", err
	}

	switch verdict := with.Verdict; verdict.Kind {
	case analysis.Extinct:
		return "nothing is left at " + engine.FormatCount(verdict.Since), nil
	case analysis.Unsettled:
		return "still changing at " + engine.FormatCount(with.Generation), nil
	case analysis.Growing:
		return verdict.String(), nil
	case analysis.Spaceship:
		if verdict.Since == board.Generation {
			return verdict.String(), nil
		}
	case analysis.Oscillator:
		alone, err := analysis.Run(ctx, board, longest/2, options)
		if err != nil {
			return "", err
		}
		if gun := alone.Verdict; gun.Kind == analysis.Growing && verdict.Period%gun.Period == 0 {
			return fmt.Sprintf("eats the stream: period %d", verdict.Period), nil
		}
	default:
	}
	return products(ctx, with, without, options)
}

func advanced(ctx context.Context, state engine.State, generation int64, options engine.Options) (engine.State, error) {
	u, err := engine.New(state, options)
	if err == nil {
		err = engine.Advance(ctx, u, generation-state.Generation)
	}
	if err != nil {
		return engine.State{}, err
	}
	return u.State(), nil
}

// staysApart reports whether new cells and the board go on as each would alone.
func staysApart(ctx context.Context, board engine.State, flips *engine.Cells, without, with engine.State, options engine.Options) (bool, error) {
	if board.Cells.Empty() || !board.Cells.Intersect(flips).Empty() {
		return false, nil
	}
	board.Cells = flips
	alone, err := advanced(ctx, board, with.Generation, options)
	if err != nil || with.Cells.Empty() {
		return false, err
	}
	alone.Cells.Add(without.Cells)
	return alone.Cells.Equal(with.Cells), nil
}

// products names the objects that are left, but for those that would be there anyway.
func products(ctx context.Context, with *analysis.Outcome, without engine.State, options engine.Options) (string, error) {
	tallies, err := with.Census(ctx)
	if err != nil {
		return "", err
	}
	bystanders, err := analysis.CensusWithin(ctx, without, options, 0)
	if err != nil {
		return "", err
	}
	type placed struct {
		analysis.Species
		image.Rectangle
	}
	anyway := map[placed]bool{}
	for _, tally := range bystanders {
		for _, place := range tally.Places {
			anyway[placed{tally.Species, place}] = true
		}
	}
	for i, tally := range tallies {
		tallies[i].Count = len(slices.DeleteFunc(tally.Places, func(place image.Rectangle) bool { return anyway[placed{tally.Species, place}] }))
	}
	tallies = slices.DeleteFunc(tallies, func(tally analysis.Tally) bool { return tally.Count == 0 })
	slices.SortStableFunc(tallies, func(a, b analysis.Tally) int { return b.Count - a.Count })
	return listed(tallies) + " at " + engine.FormatCount(with.Verdict.Since), nil
}

func listed(tallies []analysis.Tally) string {
	var parts []string
	var more int64
	for i, tally := range tallies {
		switch {
		case i >= mostKinds && len(tallies) > mostKinds+1:
			more += int64(tally.Count)
		case tally.Count > 1:
			parts = append(parts, engine.FormatCount(int64(tally.Count))+" "+tally.Name)
		default:
			parts = append(parts, tally.Name)
		}
	}
	if more > 0 {
		parts = append(parts, engine.FormatCount(more)+" more")
	}
	if len(parts) == 0 {
		return "nothing new is left"
	}
	return strings.Join(parts, " + ")
}
