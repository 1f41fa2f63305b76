package patterns

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lifeline/engine"
)

// Four of MCell's games spell a table of the 3x3 square in ways of their own.
// Each parser returns whether the centre of a neighbourhood lives, and the number of
// states. Those from 2 up are dying, as in Generations, and MCell writes 0 or 1 for none.
type outcome = func(engine.Neighbourhood) bool

// mcellRule reads the #RULE of a #GAME other than Life and Generations.
func mcellRule(game, spelling string) (engine.Rule, error) {
	parse := map[string]func(string) (outcome, int, error){
		"vote for life": parseVote, "weighted life": parseWeights,
		"general binary": parseGeneralBinary, "neumann binary": parseNeumannBinary,
	}[strings.ToLower(game)]
	switch {
	case parse == nil:
		return engine.Rule{}, &engine.UnsupportedRuleError{
			Reason: "of MCell's games, only Life, Generations, Larger than Life, WireWorld, Vote for Life, Weighted Life, General binary and Neumann binary are run"}
	case spelling == "":
		return engine.Rule{}, fmt.Errorf("there is no #RULE for MCell's %s above the cells", game)
	}
	lives, states, err := parse(strings.ToUpper(spelling))
	if refusal, ok := errors.AsType[*engine.UnsupportedRuleError](err); ok {
		return engine.Rule{}, refusal
	}
	var rule engine.Rule
	if err == nil {
		rule, err = engine.NewRule(lives).WithDecay(max(states, 2))
	}
	if err != nil {
		return engine.Rule{}, fmt.Errorf("the #RULE of MCell's %s: %w", game, err)
	}
	return rule, nil
}

// stateOf returns 1 if the centre is alive, else 0.
func stateOf(n engine.Neighbourhood) int { return int(n / engine.Centre & 1) }

// parseVote reads "46789": the counts of all nine cells that give a live one.
func parseVote(spelling string) (outcome, int, error) {
	if strings.Trim(spelling, "0123456789,") != "" {
		return nil, 0, fmt.Errorf("%q is not a list of counts, such as 46789", spelling)
	}
	return func(n engine.Neighbourhood) bool {
		return strings.Contains(spelling, strconv.Itoa(n.Count()+stateOf(n)))
	}, 2, nil
}

// parseWeights reads "NW1,NN2,...,SE1,HI0,RS3,RS5,RB4": each cell's weight, the
// number of states, and the sums that give survival and birth. As in MCell, a
// negative sum counts as 0, and 0 gives no birth.
func parseWeights(spelling string) (outcome, int, error) {
	cells := []string{"NW", "NN", "NE", "WW", "ME", "EE", "SW", "SS", "SE"}
	weights := [...]int{1, 1, 1, 1, 0, 1, 1, 1, 1}
	states := 2
	sums := [2]map[int]bool{{}, {}} // by the centre's state
	for field := range strings.FieldsFuncSeq(spelling, isComma) {
		key := field[:min(2, len(field))]
		number, err := strconv.ParseInt(field[len(key):], 10, 16)
		value := int(number)
		cell := slices.Index(cells, key)
		switch {
		case err == nil && cell >= 0:
			weights[cell] = value
		case err == nil && key == "RB":
			sums[0][value] = value > 0
		case err == nil && key == "RS":
			sums[1][value] = true
		case err == nil && key == "HI":
			states = value
		default:
			return nil, 0, fmt.Errorf("%q is not like NW1, HI0, RS3 or RB2", field)
		}
	}
	return func(n engine.Neighbourhood) bool {
		sum := 0
		for cell, weight := range weights {
			sum += weight * int(n>>cell&1)
		}
		return sums[stateOf(n)][max(sum, 0)]
	}, states, nil
}

func isComma(r rune) bool { return r == ',' }

// The cells of a neighbourhood, by their bits.
const (
	northWest = iota
	north
	northEast
	west
	centre
	east
	southWest
	south
	southEast
)

// indexOf reads some cells of n as a binary number, lowest bit first.
func indexOf(n engine.Neighbourhood, cells ...int) (index int) {
	for bit, cell := range cells {
		index |= int(n>>cell&1) << bit
	}
	return index
}

// parseGeneralBinary reads "C0,NN,S3babb,B7ab": the number of states, the
// neighbourhood, and a table each for survival and birth.
func parseGeneralBinary(spelling string) (outcome, int, error) {
	ring := []int{north, northEast, east, southEast, south, southWest, west, northWest}
	states := 2
	var tables [2][256]bool // by the centre's state
	for field := range strings.FieldsFuncSeq(spelling, isComma) {
		var err error
		switch count, notNumber := strconv.Atoi(field[1:]); {
		case field == "NM":
		case field == "NN":
			ring = []int{north, east, south, west}
		case field[0] == 'C' && notNumber == nil:
			states = count
		case field[0] == 'B':
			tables[0], err = expandTable(field[1:])
		case field[0] == 'S':
			tables[1], err = expandTable(field[1:])
		default:
			err = fmt.Errorf("%q is not like C0, NM, NN, S3ab or B3ab", field)
		}
		if err != nil {
			return nil, 0, err
		}
	}
	return func(n engine.Neighbourhood) bool { return tables[stateOf(n)][indexOf(n, ring...)] }, states, nil
}

// expandTable reads runs of A for dead and B for alive. What they leave out is dead.
func expandTable(runs string) (table [256]bool, err error) {
	for at := 0; runs != ""; {
		rest := strings.TrimLeft(runs, "0123456789")
		count, _ := strconv.Atoi(runs[:len(runs)-len(rest)])
		count = max(count, 1)
		if rest == "" || rest[0] != 'A' && rest[0] != 'B' || count > len(table)-at {
			return table, fmt.Errorf("a table is runs of a and b, such as 3ab, with up to %d entries", len(table))
		}
		for range count {
			table[at] = rest[0] == 'B'
			at++
		}
		runs = rest[1:]
	}
	return table, nil
}

// parseNeumannBinary reads the number of states, then a digit for each
// arrangement of a cell and the four beside it.
func parseNeumannBinary(spelling string) (outcome, int, error) {
	const entries = 1 << 5
	states, _ := strconv.Atoi(spelling[:1])
	if states > 2 { // they are not dying states here
		return nil, 0, &engine.UnsupportedRuleError{Reason: fmt.Sprintf("it has %d states, and only two are run", states)}
	}
	table := spelling[1:]
	if states != 2 || len(table) != entries || strings.Trim(table, "01") != "" {
		return nil, 0, fmt.Errorf("it is not a 2 followed by %d digits 0 or 1", entries)
	}
	return func(n engine.Neighbourhood) bool {
		return table[indexOf(n, west, south, east, north, centre)] == '1'
	}, 2, nil
}
