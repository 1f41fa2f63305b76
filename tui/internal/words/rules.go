package words

// A LifeRule is one of Conway's four, with a neighbourhood to which it applies:
// o is alive, x is about to die, and + about to be born.
type LifeRule struct{ Name, Text, Cells string }

// ConwaysRules returns the four rules.
func ConwaysRules() []LifeRule {
	return []LifeRule{
		{"Underpopulation", "A live cell with fewer than 2 live neighbours dies.", "o...x...."},
		{"Survival", "A live cell with 2 or 3 live neighbours lives on.", "o...oo.o."},
		{"Overpopulation", "A live cell with more than 3 live neighbours dies.", "oo..xo.o."},
		{"Reproduction", "A dead cell with exactly 3 live neighbours is born.", "o.o.+..o."},
	}
}
