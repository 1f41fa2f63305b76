package words

import (
	"strconv"
	"strings"

	"lifeline/engine"
)

// A LifeRule is one of Conway's four, with an example.
type LifeRule struct {
	Name, Text string
	Around     [3][3]bool // rows from the top, with the cell that it decides in the middle
	Next       bool       // that cell lives in the next generation
}

// ConwaysRules returns the four rules.
func ConwaysRules() []LifeRule {
	around := func(cells string) (rows [3][3]bool) {
		for i, cell := range cells {
			rows[i/3][i%3] = cell == 'o'
		}
		return rows
	}
	return []LifeRule{
		{"Underpopulation", "A live cell with fewer than 2 live neighbours dies.", around("o...o...."), false},
		{"Survival", "A live cell with 2 or 3 live neighbours lives on.", around("o...oo.o."), true},
		{"Overpopulation", "A live cell with more than 3 live neighbours dies.", around("o.o.oo.o."), false},
		{"Reproduction", "A dead cell with exactly 3 live neighbours is born.", around("o.o....o."), true},
	}
}

// Rule names a rule, and says in words what it does.
func Rule(rule engine.Rule) string {
	if !rule.Plain() {
		return rule.String() + ", which has more states or a wider neighbourhood."
	}
	if !rule.Totalistic() {
		return rule.String() + ": it matters where the live neighbours lie, as well as how many they are."
	}
	counts := func(alive bool, verb, never string) string {
		var list []string
		for n := range rule.Neighbours().Count() + 1 {
			if rule.Next(alive, n) {
				list = append(list, strconv.Itoa(n))
			}
		}
		switch last := len(list) - 1; {
		case last < 0:
			return never
		case last == 0:
			return verb + " with " + list[0]
		default:
			return verb + " with " + strings.Join(list[:last], ", ") + " or " + list[last]
		}
	}
	return rule.String() + ": " + counts(false, "born", "never born") + ", " + counts(true, "survives", "never survives") + "."
}
