package search_test

import (
	"bytes"
	"fmt"
	"image"
	"os/exec"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"lifeline/engine"
	"lifeline/engine/lifetest"
	"lifeline/engine/search"
)

// A formula is a question for cadical, written without the code under test. Each
// step of a cell is the rule's prime implicates, less what known cells settle. That
// needs no auxiliary variables, and unit propagation draws every local conclusion.
type formula struct {
	rule     engine.Rule
	topology engine.Topology
	vars     int
	clauses  int
	text     []byte
}

// A literal is as in DIMACS, or one of the constants.
const (
	yes = 1 << 30
	no  = -yes
)

// A generation gives the literal that says that a cell is alive.
type generation func(image.Point) int

func pointsOf(box image.Rectangle) (points []image.Point) {
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			points = append(points, image.Pt(x, y))
		}
	}
	return points
}

func known(cells *engine.Cells) generation {
	return func(p image.Point) int {
		if cells.Alive(p) {
			return yes
		}
		return no
	}
}

// unknown returns a generation that is dead outside the box, and has the given live cells.
func (f *formula) unknown(box image.Rectangle, alive *engine.Cells) generation {
	first := f.vars + 1
	f.vars += box.Dx() * box.Dy()
	return func(p image.Point) int {
		if !p.In(box) || alive.Alive(p) {
			return known(alive)(p)
		}
		return first + (p.Y-box.Min.Y)*box.Dx() + p.X - box.Min.X
	}
}

func (f *formula) add(literals ...int) {
	start := len(f.text)
	for i, l := range literals {
		if l == yes || slices.Contains(literals[:i], -l) && l != no {
			f.text = f.text[:start]
			return
		}
		if l != no {
			f.text = append(strconv.AppendInt(f.text, int64(l), 10), ' ')
		}
	}
	f.text = append(f.text, "0\n"...)
	f.clauses++
}

// A cube is the assignments of a step's ten cells that have these values where the mask is set.
type cube struct{ mask, values int }

var primeCubes sync.Map // from engine.Rule to []cube

// forbidden returns the largest cubes in which every assignment breaks the rule.
func forbidden(rule engine.Rule) []cube {
	if cubes, ok := primeCubes.Load(rule); ok {
		return cubes.([]cube)
	}
	const all = 1<<10 - 1
	breaks := new([all + 1][all + 1]bool)
	for mask := all; mask >= 0; mask-- {
		open := ^mask & (mask + 1)
		for values := mask; values >= 0; values = values&mask - 1 {
			values &= mask
			if mask == all {
				breaks[mask][values] = rule.Lives(engine.Neighbourhood(values&511)) != (values>>9 == 1)
			} else {
				breaks[mask][values] = breaks[mask|open][values] && breaks[mask|open][values|open]
			}
		}
	}
	var cubes []cube
	for mask := range all + 1 {
		for values := mask; values >= 0; values-- {
			values &= mask
			largest := breaks[mask][values]
			for bit := 1; bit <= mask && largest; bit <<= 1 {
				largest = mask&bit == 0 || !breaks[mask&^bit][values&^bit]
			}
			if largest {
				cubes = append(cubes, cube{mask, values})
			}
		}
	}
	primeCubes.Store(rule, cubes)
	return cubes
}

// step requires that the rule take the cells of a box from now to next.
func (f *formula) step(now, next generation, box image.Rectangle) {
	cubes := forbidden(f.rule)
	var clause []int
	for _, p := range pointsOf(box.Intersect(f.topology.Rect())) {
		cells := [10]int{9: next(p)}
		for i := range 9 {
			q := p.Add(image.Pt(i%3-1, i/3-1))
			if joined, ok := lifetest.Joined(f.topology, q); ok {
				q = joined
			}
			cells[i] = now(q)
		}
		for _, c := range cubes {
			clause = clause[:0]
			for i, l := range cells {
				if c.mask>>i&1 == 1 {
					clause = append(clause, l*(1-2*(c.values>>i&1)))
				}
			}
			f.add(clause...)
		}
	}
}

// ancestorFormula asks for generations that lie in a box and lead to the state.
func ancestorFormula(state engine.State, generations int, box image.Rectangle) *formula {
	f := &formula{rule: state.Rule, topology: state.Topology}
	next := known(state.Cells)
	for range generations {
		now := f.unknown(box, nil)
		f.step(now, next, box.Inset(-1))
		next = now
	}
	return f
}

// orphanFormula asks for a parent of the cells of a box on the plane, with the surroundings free.
func orphanFormula(state engine.State, box image.Rectangle) *formula {
	f := &formula{rule: state.Rule}
	f.step(f.unknown(box.Inset(-1), nil), known(state.Cells), box)
	return f
}

func stillLifeFormula(state engine.State, box image.Rectangle) *formula {
	f := &formula{rule: state.Rule, topology: state.Topology}
	cells := f.unknown(box, state.Cells)
	f.step(cells, cells, box.Inset(-1))
	return f
}

func cycleFormula(rule engine.Rule, c search.Cycle) *formula {
	f := &formula{rule: rule}
	box := engine.Centered(c.Size)
	wide := box.Inset(-1 - c.Period)
	var phases []generation
	for range c.Period {
		phases = append(phases, f.unknown(box, nil))
	}
	phases = append(phases, func(p image.Point) int { return phases[0](p.Sub(c.Move)) })
	var anyAlive []int
	for _, p := range pointsOf(box) {
		anyAlive = append(anyAlive, phases[0](p))
	}
	f.add(anyAlive...)
	for t := range c.Period {
		f.step(phases[t], phases[t+1], wide)
		for _, p := range pointsOf(box) {
			for _, q := range c.Symmetry.Images(p)[1:] {
				f.add(-phases[t](p), phases[t](q))
			}
		}
		if t == 0 || c.Period%t != 0 || c.Move.Mul(t).Div(c.Period).Mul(c.Period) != c.Move.Mul(t) {
			continue
		}
		var anyChange []int
		for _, p := range pointsOf(wide) {
			a, b := phases[0](p), phases[t](p.Add(c.Move.Mul(t).Div(c.Period)))
			if a != b {
				f.vars++
				f.add(-f.vars, a, b)
				f.add(-f.vars, -a, -b)
				anyChange = append(anyChange, f.vars)
			}
		}
		f.add(anyChange...)
	}
	return f
}

// cadical's exit statuses.
const (
	undecided     = 0
	satisfiable   = 10
	unsatisfiable = 20
)

// solve returns cadical's exit status and its CPU time.
func (f *formula) solve(t testing.TB, flags ...string) (int, time.Duration) {
	t.Helper()
	command := exec.CommandContext(t.Context(), lifetest.Tool(t, "cadical"), append(flags, "-q", "-n")...)
	command.Stdin = bytes.NewReader(append(fmt.Appendf(nil, "p cnf %d %d\n", f.vars, f.clauses), f.text...))
	output, err := command.CombinedOutput()
	state := command.ProcessState
	if status := state.ExitCode(); status != undecided && status != satisfiable && status != unsatisfiable {
		t.Fatalf("cadical: %v\n%s", err, output)
	}
	return state.ExitCode(), state.UserTime() + state.SystemTime()
}
