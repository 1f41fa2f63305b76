// Package marks runs Golly's History and Super rules. Each runs a two-state rule
// in its odd states, and uses the choice of state to mark cells and leave trails.
//
// Only the boundary, state 6, changes what lives: it is never born, and kills
// its neighbours. History is Super with only the states up to that.
package marks

import (
	"errors"
	"image/color"
	"strings"

	"lifeline/engine/internal/automaton"
	"lifeline/engine/internal/kernel"
	"lifeline/engine/internal/notation"
)

// Boundary is the state that is more than a mark.
const Boundary = 6

// Parse reads a two-state rule that ends in History or Super. It returns nil for any other ending.
func Parse(text string) (*automaton.Rule, error) {
	text = strings.TrimSpace(text)
	for _, family := range [...]struct {
		suffix string
		states []automaton.State
	}{{"History", historyStates[:]}, {"Super", superStates[:]}} {
		end := len(text) - len(family.suffix)
		if end > 0 && strings.EqualFold(text[end:], family.suffix) {
			return extend(text[:end], family.suffix, family.states)
		}
	}
	return nil, nil //nolint:nilnil // as the table of families asks
}

func extend(baseText, suffix string, states []automaton.State) (*automaton.Rule, error) {
	const conway = "B3/S23"
	// Golly lets "Life" stand before the letter of a neighbourhood too.
	if lower := strings.ToLower(baseText); lower == "lifeh" || lower == "lifev" {
		baseText = conway + lower[len("life"):]
	}
	base, count, err := notation.Parse(baseText)
	switch {
	case err != nil:
		return nil, err
	case count != 2:
		return nil, errors.New(suffix + " can follow only a rule of two states")
	case base.Table.Has(0) && !base.Table.Has(kernel.Neighbourhoods-1):
		return nil, errors.New(suffix + " cannot follow a rule whose background blinks: with B0 it needs S8")
	}
	if notation.WrittenAsMap(baseText) {
		base = base.InOtherMapOrder()
	}
	name := base.InOtherMapOrder().String()
	if name == conway {
		name = "Life"
	}
	return &automaton.Rule{
		Name:       name + suffix,
		States:     states,
		Range:      1,
		Base:       base,
		Extends:    true,
		Marks:      true,
		Transition: newTransition(base),
	}, nil
}

func state(name string, r, g, b uint8) automaton.State {
	return automaton.State{Name: name, Color: color.RGBA{R: r, G: g, B: b, A: 255}}
}

var historyStates = [...]automaton.State{
	state("dead", 48, 48, 48),
	state("alive", 0, 255, 0),
	state("trail", 0, 0, 128),
	state("marked alive", 216, 255, 216),
	state("marked", 255, 0, 0),
	state("start", 255, 255, 0),
	state("boundary", 96, 96, 96),
}

var superStates = [...]automaton.State{
	state("dead", 48, 48, 48),
	state("alive", 0, 255, 0),
	state("trail", 0, 0, 160),
	state("marked alive", 255, 216, 255),
	state("marked", 255, 0, 0),
	state("start", 255, 255, 0),
	state("boundary", 96, 96, 96),
	state("trail stop, alive", 255, 105, 180),
	state("trail stop", 128, 0, 128),
	state("alive 2", 0, 191, 255),
	state("trail 2", 0, 64, 128),
	state("alive 3", 64, 224, 208),
	state("trail 3", 0, 128, 64),
	state("trailless 1", 255, 255, 255),
	state("vanishing label", 255, 99, 71),
	state("trailless 2", 250, 128, 114),
	state("removable label", 219, 112, 147),
	state("trailless 3", 255, 165, 0),
	state("label 1", 245, 222, 179),
	state("trailless 4", 0, 255, 255),
	state("label 2", 192, 192, 192),
	state("trailless 5", 192, 255, 128),
	state("label 3", 255, 182, 193),
	state("trailless 6", 0, 255, 127),
	state("hidden label", 1, 1, 1),
	state("trailless 7", 255, 0, 127),
}
