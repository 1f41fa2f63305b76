package engine_test

import (
	"image"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
)

// A model is a universe as a byte for each cell, stepped by looking up
// neighbourhoods. It is quicker than lifetest.Run on boards that are large and full.
// An infinite axis is cut to a box that life must not reach the edge of.
type model struct {
	state engine.State // without its cells
	box   image.Rectangle
	cells []uint8 // with a margin of two cells
	spare []uint8
}

func newModel(state engine.State, planeBox image.Rectangle) *model {
	m := &model{state: state, box: state.Topology.Rect()}
	if state.Topology.Size.X == 0 {
		m.box.Min.X, m.box.Max.X = planeBox.Min.X, planeBox.Max.X
	}
	if state.Topology.Size.Y == 0 {
		m.box.Min.Y, m.box.Max.Y = planeBox.Min.Y, planeBox.Max.Y
	}
	m.cells = make([]uint8, (m.box.Dx()+4)*(m.box.Dy()+4))
	m.spare = slices.Clone(m.cells)
	m.toggle(state.Cells)
	return m
}

func (m *model) index(p image.Point) int {
	return (p.Y-m.box.Min.Y+2)*(m.box.Dx()+4) + p.X - m.box.Min.X + 2
}

func (m *model) toggle(cells *engine.Cells) {
	for p := range cells.Points() {
		m.cells[m.index(p)] ^= 1
	}
}

func (m *model) ring() (ring []image.Point) {
	for x := m.box.Min.X - 1; x <= m.box.Max.X; x++ {
		ring = append(ring, image.Pt(x, m.box.Min.Y-1), image.Pt(x, m.box.Max.Y))
	}
	for y := m.box.Min.Y; y < m.box.Max.Y; y++ {
		ring = append(ring, image.Pt(m.box.Min.X-1, y), image.Pt(m.box.Max.X, y))
	}
	return ring
}

// step is left out of the race detector, which would make it twenty times as slow.
//
//go:norace
func (m *model) step(generations int) (populations []int64) {
	var rules [2][512]uint8
	for parity := range rules {
		rule := m.state.Rule.At(int64(parity))
		for n := range engine.Neighbourhood(512) {
			if rule.Lives(n) {
				rules[parity][n] = 1
			}
		}
	}
	ring, stride, wrap := m.ring(), m.box.Dx()+4, m.state.Topology.Edges >= engine.EdgesWrap
	joined := make([]int, len(ring)) // index 0 is always dead
	for i, p := range ring {
		if cell, ok := lifetest.Joined(m.state.Topology, p); ok && cell.In(m.box) {
			joined[i] = m.index(cell)
		}
	}
	for range generations {
		rule := &rules[m.state.Generation&1]
		m.state.Generation++
		now, next := m.cells, m.spare
		for i := 0; wrap && i < len(ring); i++ {
			now[m.index(ring[i])] = now[joined[i]]
		}
		var population int64
		for y := m.box.Min.Y - 1; y <= m.box.Max.Y; y++ {
			first := m.index(image.Pt(m.box.Min.X-1, y))
			around := uint(now[first-stride])<<2 | uint(now[first])<<5 | uint(now[first+stride])<<8
			for i := first; i < first+stride-2; i++ {
				around = around>>1&0o333 | uint(now[i+1-stride])<<2 | uint(now[i+1])<<5 | uint(now[i+1+stride])<<8
				next[i] = rule[around]
				population += int64(next[i])
			}
		}
		for _, p := range ring {
			if i := m.index(p); next[i] == 1 {
				next[i] = 0
				population--
				if !wrap && m.state.EdgeContact == 0 {
					m.state.EdgeContact = m.state.Generation
				}
			}
		}
		m.cells, m.spare = next, now
		populations = append(populations, population)
	}
	return populations
}

func (m *model) live() *engine.Cells {
	cells := new(engine.Cells)
	for y := m.box.Min.Y; y < m.box.Max.Y; y++ {
		for x, alive := range m.cells[m.index(image.Pt(m.box.Min.X, y)):][:m.box.Dx()] {
			if alive == 1 {
				cells.Set(image.Pt(m.box.Min.X+x, y), true)
			}
		}
	}
	return cells
}

// A trial is a model, and the same universe with each kernel and some thread counts.
type trial struct {
	t         *testing.T
	model     *model
	options   []engine.Options
	universes []engine.Universe
}

func newTrial(t *testing.T, state engine.State, planeBox image.Rectangle, threads ...int) *trial {
	t.Helper()
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(max(runtime.GOMAXPROCS(0), slices.Max(threads))))
	r := &trial{t: t, model: newModel(state, planeBox)}
	for _, kernel := range engine.Kernels() {
		for _, count := range threads {
			options := engine.Options{Kernel: kernel, Threads: count}
			r.options, r.universes = append(r.options, options), append(r.universes, mustNew(t, state, options))
		}
	}
	return r
}

func (r *trial) fatal(i int, format string, args ...any) {
	r.t.Helper()
	state := r.model.state
	r.t.Fatalf("%+v, %v, %+v, generation %d: "+format, append([]any{r.options[i], state.Rule, state.Topology, state.Generation}, args...)...)
}

func (r *trial) step(generations int) {
	r.t.Helper()
	want := r.model.step(generations)
	for i, u := range r.universes {
		if got := mustStep(r.t, u, generations); !slices.Equal(got, want) {
			r.fatal(i, "populations\n got %v\nwant %v", got, want)
		}
	}
}

func (r *trial) toggle(cells *engine.Cells) {
	r.t.Helper()
	r.model.toggle(cells)
	for i, u := range r.universes {
		if err := u.Toggle(cells); err != nil {
			r.fatal(i, "%v", err)
		}
	}
}

func (r *trial) compare() {
	r.t.Helper()
	want := r.model.live()
	for i, u := range r.universes {
		state := u.State()
		switch {
		case !state.Cells.Equal(want):
			state.Cells.Toggle(want)
			r.fatal(i, "%d cells differ, in %v", state.Cells.Population(), state.Cells.Bounds())
		case u.Population() != want.Population() || u.Bounds() != want.Bounds():
			r.fatal(i, "%d cells in %v, want %d in %v", u.Population(), u.Bounds(), want.Population(), want.Bounds())
		case state.Generation != r.model.state.Generation || state.EdgeContact != r.model.state.EdgeContact:
			r.fatal(i, "generation %d and edge contact %d, want contact %d", state.Generation, state.EdgeContact, r.model.state.EdgeContact)
		}
	}
}

func mustNew(t testing.TB, state engine.State, options engine.Options) engine.Universe {
	t.Helper()
	u, err := engine.New(state, options)
	if err != nil {
		t.Fatal(err)
	}
	return u
}

func mustStep(t testing.TB, u engine.Universe, generations int) []int64 {
	t.Helper()
	populations := make([]int64, generations)
	if n, err := u.Step(populations); n != generations || err != nil {
		t.Fatalf("stepped %d of %d generations: %v", n, generations, err)
	}
	return populations
}

func ruleNamed(t testing.TB, text string) engine.Rule {
	t.Helper()
	rule, err := engine.ParseRule(text)
	if err != nil {
		t.Fatal(err)
	}
	return rule
}

func randomRule(t testing.TB, random *rand.Rand) engine.Rule {
	digits := func(first byte) (set []byte) {
		for digit := first; digit <= '8'; digit++ {
			if random.IntN(3) == 0 {
				set = append(set, digit)
			}
		}
		return set
	}
	return ruleNamed(t, "B"+string(digits('1'))+"/S"+string(digits('0')))
}

func randomPoint(random *rand.Rand, r image.Rectangle) image.Point {
	return r.Min.Add(image.Pt(random.IntN(r.Dx()), random.IntN(r.Dy())))
}

// rounds scales a test down for -short, which is for emulators.
func rounds(n int) int {
	if testing.Short() {
		return max(1, n/5)
	}
	return n
}
