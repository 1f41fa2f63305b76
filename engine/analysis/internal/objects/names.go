package objects

import (
	_ "embed"
	"strings"
	"sync"

	"lifeline/engine"
)

// nameTable has a line for each object: its apgcode, its name, and its rule if
// that is not Conway's, between tabs. It is in the order of the names.
//
//go:embed names.tsv
var nameTable string

// commonName is that of an object of one rule.
type commonName struct {
	name string
	rule engine.Rule
}

// names returns the table by apgcode.
var names = sync.OnceValue(func() map[string]commonName {
	byCode := make(map[string]commonName)
	for line := range strings.Lines(nameTable) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		known := commonName{name: fields[1]}
		if len(fields) > 2 {
			known.rule, _ = engine.ParseRule(fields[2]) // a test takes the census of every line
		}
		byCode[fields[0]] = known
	}
	return byCode
})

// AllNames yields the apgcode and the common name of every object that has one, in the order of the names.
func AllNames(yield func(code, name string) bool) {
	for line := range strings.Lines(nameTable) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		if !yield(fields[0], fields[1]) {
			return
		}
	}
}

// CommonName returns the name that an apgcode has, and the rule that the name belongs to.
func CommonName(code string) (name string, rule engine.Rule, known bool) {
	common, known := names()[code]
	return common.name, common.rule, known
}

// sharesName reports whether an orbit is the object that has its code in another rule.
// Life-like rules share those that go through the same phases, as HighLife has Life's glider.
func (t *Tracer) sharesName(o *Orbit, home engine.Rule) bool {
	if home.Equivalent(t.plane.rule) {
		return true
	}
	there := stepper{RuleTable: TableOf(home, 0), ctx: t.ctx}
	if !t.plane.lifeLike || !there.lifeLike {
		return false
	}
	for age, p := range o.Phases {
		next, _ := Body{Orbit: o}.After(int64(age + 1))
		if _, same := sameShape(next.Cells, there.step(nil, p.Cells, nil, 0)); !same {
			return false
		}
	}
	return true
}
