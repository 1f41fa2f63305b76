package words

import (
	"fmt"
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
	if rule.HasMarks() {
		return rule.String() + ", whose odd states are alive and whose others mark the board. It lives by " + Rule(rule.WithoutMarks())
	}
	if !rule.Plain() {
		return otherRule(rule)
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

// otherRule says what can be said of a rule that no counts of neighbours describe.
func otherRule(rule engine.Rule) string {
	text := fmt.Sprintf("%v, with %d states", rule, rule.States())
	if rule.Range() > 1 {
		text += fmt.Sprintf(", in which a cell sees %d cells far", rule.Range())
	}
	for _, known := range engine.KnownRules() {
		if known.Rule == rule {
			return text + ". " + known.Description
		}
	}
	return text + "."
}

// Triangles is said of a piece in hand under a triangular rule.
const Triangles = "Cells point up and down in turn: if the piece runs otherwise where it lands, move it by one."

// Conversion says what becomes of cells in states that another rule has no place for.
func Conversion(from, to engine.Rule) string {
	switch {
	case from.HasMarks() && !to.HasMarks():
		return "its marks are dropped"
	case from.HasMarks():
		return "the states that this rule lacks are plain live or dead cells"
	case to.HasMarks() || to.States() == 2:
		return "every state but 0 is a live cell"
	}
	return "the states that this rule lacks are state 1"
}
