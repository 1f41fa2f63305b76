package analysis

import (
	"cmp"
	"context"
	_ "embed"
	"fmt"
	"iter"
	"strings"
	"sync"
)

//go:embed names.tsv
var nameTable string

// names maps apgcodes to the common names. A shape keeps its name in any rule that gives it the same code.
var names = sync.OnceValue(func() map[string]string {
	byCode := make(map[string]string)
	for line := range strings.Lines(nameTable) {
		code, name, _ := strings.Cut(strings.TrimSpace(line), "\t")
		byCode[code] = name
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
	gliderCode   = "xq4_153"
)

// name describes the cells, in one piece even on a torus, of an orbit's first phase.
func (t *tracer) name(ctx context.Context, o *orbit, cells []cell) located {
	if o.confined {
		if free := t.follow(&effort{ctx, forever}, t.plane, cells, len(o.phases)); free != nil && alike(o, free) {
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
		object.Apgcode = apgcode(ctx, o)
		object.Name = cmp.Or(names()[object.Apgcode], object.Name)
	case t.board.torus():
		object.Name += " round the torus"
	default:
		object.Name += " against the edge"
	}
	return located{object, cells}
}

// alike reports whether an orbit on a grid goes through the shapes of one on the plane.
func alike(confined, free *orbit) bool {
	for i, p := range confined.phases {
		if len(p.cells) != len(free.phases[i%len(free.phases)].cells) {
			return false
		}
	}
	return confined.period()%free.period() == 0
}

// changing describes cells that were not found to repeat.
func changing(cells []cell) located {
	return located{Object{Species: Species{Name: changingName}, Population: len(cells), Bounds: boundsOf(cells)}, cells}
}
