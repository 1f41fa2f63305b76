package analysis

import (
	"context"
	_ "embed"
	"fmt"
	"iter"
	"strings"
	"sync"

	"lifeline/engine"
)

//go:embed names.tsv
var nameTable string

// commonName is that of an object of one rule.
type commonName struct {
	name string
	rule engine.Rule
}

// names are by apgcode. A line of the table has a third field if the rule is not Conway's.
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

// Names yields the apgcode and the common name of every object that has one, in the order of the names.
func Names() iter.Seq2[string, string] {
	return func(yield func(code, name string) bool) {
		for line := range strings.Lines(nameTable) {
			if fields := strings.Split(strings.TrimSpace(line), "\t"); !yield(fields[0], fields[1]) {
				return
			}
		}
	}
}

const (
	changingName = "still changing"
	gliderName   = "glider"
)

// nameOf is name for a body, and remembers it for one that is free of its grid.
func (t *tracer) nameOf(ctx context.Context, b body, cells []cell) located {
	if b.confined {
		return t.name(ctx, b.orbit, cells)
	}
	object := b.named.Load()
	if object == nil {
		object = new(t.name(ctx, b.orbit, b.phases[0].cells).Object)
		if ctx.Err() == nil {
			b.named.Store(object)
		}
	}
	found := located{*object, cells}
	found.Bounds = object.Bounds.Add(b.at)
	return found
}

// name describes the cells, in one piece even on a torus, of an orbit's first phase.
func (t *tracer) name(ctx context.Context, o *orbit, cells []cell) located {
	if o.confined {
		if free := t.follow(&effort{ctx, forever}, t.plane, cells, len(o.phases)); free != nil && t.board.alike(o, free) {
			o = free
		}
	}
	object := Object{Dx: o.shift.X, Dy: o.shift.Y, Population: len(cells), Bounds: boundsOf(cells)}
	object.Period = len(o.phases)
	switch {
	case o.moves():
		object.Name = speed(o.shift.X, o.shift.Y, o.period()) + " spaceship"
	case o.period() > 1:
		object.Name = fmt.Sprintf("period %d oscillator", o.period())
	default:
		object.Name = "still life"
	}
	switch {
	case !o.confined:
		object.Apgcode = apgcode(ctx, t.plane.laws, o)
		if known, ok := names()[object.Apgcode]; ok && t.belongsTo(ctx, o, known.rule) {
			object.Name = known.name
		}
	case joined(t.board.topology):
		object.Name += " round the " + t.board.topology.Kind()
	default:
		object.Name += " against the edge"
	}
	return located{object, cells}
}

// belongsTo reports whether an orbit is the object that has its code in another rule.
// Life-like rules share those that go through the same phases, as HighLife has Life's glider.
func (t *tracer) belongsTo(ctx context.Context, o *orbit, home engine.Rule) bool {
	if home.Equivalent(t.plane.rule) {
		return true
	}
	there := space{laws: lawsOf(home, 0), ctx: ctx}
	if !t.plane.lifeLike || !there.lifeLike {
		return false
	}
	for age, p := range o.phases {
		next, _ := body{orbit: o}.after(int64(age + 1))
		if _, same := congruent(next.cells, there.step(nil, p.cells, nil, 0)); !same {
			return false
		}
	}
	return true
}

// alike reports whether an orbit on the grid does just what one on the plane does.
func (s *space) alike(confined, free *orbit) bool {
	for age := range confined.period() + 1 {
		then, at := body{orbit: free}.after(age)
		actual, offset := body{orbit: confined}.after(age)
		if !samePlaces(s.wrapped(then.cells, at), translated(actual.cells, offset)) {
			return false
		}
	}
	return confined.period()%free.period() == 0
}

// changing describes cells that were not found to repeat.
func changing(cells []cell) located {
	return located{Object{Species: Species{Name: changingName}, Population: len(cells), Bounds: boundsOf(cells)}, cells}
}
