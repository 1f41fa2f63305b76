// Package notation turns the text of a rule into its table, and back.
//
// [Parse] looks a name up (names.go), and then reads either a MAP (map.go) or
// two sets of neighbour counts with their letters (counts.go). It knows the
// spellings of other families only so as to say what they are (parse.go).
// [Rule.String] prints what Golly would.
package notation

import (
	"lifeline/engine/internal/bitmap"
	"lifeline/engine/internal/kernel"
)

// A Rule is a table, with what is needed to print it.
type Rule struct {
	Table      kernel.Table
	Neighbours Neighbourhood // Moore, Hexagonal or VonNeumann
	IsMap      bool          // Golly keeps a rule that is given as a MAP in that form
}

// Of returns the simplest spelling of a table: a MAP only if it has no other.
func Of(table kernel.Table) Rule {
	for _, neighbours := range neighbourKinds {
		if rule := (Rule{Table: table, Neighbours: neighbours}); rule.Totalistic() {
			return rule
		}
	}
	rule := Rule{Table: table, Neighbours: Moore}
	for t := range bitmap.Transforms {
		rule.IsMap = rule.IsMap || !rule.SymmetricUnder(t)
	}
	return rule
}

func tableOf(lives func(Neighbourhood) bool) kernel.Table {
	return kernel.TableOf(func(n uint) bool { return lives(Neighbourhood(n)) })
}

func (r *Rule) lives(n Neighbourhood) bool { return r.Table.Has(uint(n)) }

// Totalistic reports whether only a cell's state and the number of its live neighbours matter.
func (r Rule) Totalistic() bool {
	const someDie, someLive = 1, 2
	var outcomes [2][len(lettersOf)]uint8 // by state and count
	for n := range neighbourhoods {
		outcome := &outcomes[n/Centre&1][(n & r.Neighbours).Count()]
		if r.lives(n) {
			*outcome |= someLive
		} else {
			*outcome |= someDie
		}
		if *outcome == someDie|someLive {
			return false
		}
	}
	return true
}

// SymmetricUnder reports whether every pattern runs as it did after a transform.
func (r Rule) SymmetricUnder(t bitmap.Transform) bool {
	return r.Table == tableOf(func(n Neighbourhood) bool { return r.lives(n.transform(t)) })
}
