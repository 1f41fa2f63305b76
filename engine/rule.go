package engine

import (
	"math/bits"

	"lifeline/engine/internal/automaton"
	"lifeline/engine/internal/bitmap"
	"lifeline/engine/internal/kernel"
	"lifeline/engine/internal/notation"
)

// A Rule says which of the 512 neighbourhoods give a live cell in the next
// generation. The zero Rule is Conway's, B3/S23. Rules can be compared with ==,
// and are equal when they are printed alike.
//
// That is a [Rule.Plain] one. Others have more states or see farther.
//
// Under a rule with B0 all empty space comes alive. As in Golly, a board then
// holds the cells that differ from that background: see [Rule.At].
type Rule struct {
	// Both are stored as their difference from Conway's, so that the zero value is his rule.
	changes kernel.Table
	ignored Neighbourhood

	isMap bool // Golly keeps a rule that is given as a MAP in that form

	automaton *automaton.Rule // nil if the rule is plain, and else interned; the rest is then its Base
}

// NewRule returns the rule that decides each cell as lives does. It is printed
// as a MAP only if it has no other spelling.
func NewRule(lives func(Neighbourhood) bool) Rule {
	return ruleOf(notation.Of(kernel.TableOf(func(n uint) bool { return lives(Neighbourhood(n)) })))
}

func ruleOf(written notation.Rule) Rule {
	return Rule{
		changes: written.Table.Xor(kernel.Conway),
		ignored: moore &^ Neighbourhood(written.Neighbours),
		isMap:   written.IsMap,
	}
}

// written is the reverse of ruleOf.
func (r Rule) written() notation.Rule {
	return notation.Rule{Table: r.table(), Neighbours: notation.Neighbourhood(r.Neighbours()), IsMap: r.isMap}
}

func (r Rule) table() kernel.Table { return r.changes.Xor(kernel.Conway) }

// compiled returns the form in which the kernels step a board.
func (r Rule) compiled() kernel.Rules {
	even := kernel.Compile(r.At(0).table())
	if !r.Alternates() {
		return kernel.Rules{Even: even, Odd: even}
	}
	return kernel.Rules{Even: even, Odd: kernel.Compile(r.At(1).table()), Alternates: true}
}

// Lives reports whether the centre of a neighbourhood is alive in the next
// generation, by the rule as it is written. For the cells of a board, ask [Rule.At].
func (r Rule) Lives(n Neighbourhood) bool {
	return r.changes.Has(uint(n)) != kernel.Conway.Has(uint(n))
}

// Next reports whether a cell with this many live neighbours is alive in the
// next generation, wherever they are. That is the whole rule only if it is [Rule.Totalistic].
func (r Rule) Next(alive bool, neighbours int) bool {
	around := r.Neighbours()
	found := false
	for n := around; ; n = (n - 1) & around { // every subset
		if n.Count() == neighbours {
			found = true
			if alive && !r.Lives(n|Centre) || !alive && !r.Lives(n) {
				return false
			}
		}
		if n == 0 {
			return found
		}
	}
}

// Neighbours returns the cells that count as neighbours: all eight, six in a
// hexagonal rule, or four in a von Neumann rule.
func (r Rule) Neighbours() Neighbourhood { return moore &^ r.ignored }

// Totalistic reports whether only a cell's state and the number of its live
// [Rule.Neighbours] matter, and not where they are.
func (r Rule) Totalistic() bool { return r.written().Totalistic() }

// Symmetries returns the transforms under which every pattern runs as it did, starting with Identity.
// Of a Larger than Life rule or a rule table, only that one is known.
func (r Rule) Symmetries() []Transform {
	if !r.Plain() && !r.automaton.Extends {
		return []Transform{Identity}
	}
	var kept []Transform
	for t := range AntiTranspose + 1 {
		if r.written().SymmetricUnder(bitmap.Transform(t)) {
			kept = append(kept, t)
		}
	}
	return kept
}

// Alternates reports whether the rule has B0 without S8, so that its background
// blinks, and the cells of a board mean the same only in generations of the same parity.
func (r Rule) Alternates() bool { return r.Lives(0) && !r.Lives(allAlive) }

// Inverted reports whether the background is alive in a generation, so that the
// cells of a board stand for the dead ones. With B0 and S8 it always is, and with B0 alone in odd generations.
func (r Rule) Inverted(generation int64) bool {
	return r.Lives(0) && (generation&1 == 1 || !r.Alternates())
}

// At returns the rule that takes the cells of a board from a generation to the
// next. It is r itself unless r is plain and has B0, which the result then lacks.
func (r Rule) At(generation int64) Rule {
	if !r.Plain() || !r.Lives(0) {
		return r
	}
	table := r.table()
	at := r.written()
	for i := range table {
		if r.Inverted(generation) { // inverting every cell reads the table backwards
			at.Table[i] = bits.Reverse64(table[len(table)-1-i])
		}
		if r.Inverted(generation ^ 1) {
			at.Table[i] = ^at.Table[i]
		}
	}
	return ruleOf(at)
}

// Equivalent reports whether every board runs alike under both rules, as it
// does under Conway's, its spelling as a MAP, and its inverse B0123478/S01234678.
// A rule that is not plain is known to be equivalent only to itself.
func (r Rule) Equivalent(other Rule) bool {
	if !r.Plain() || !other.Plain() {
		return r == other
	}
	return r.At(0).changes == other.At(0).changes && r.At(1).changes == other.At(1).changes
}
