package engine_test

import (
	"image"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"lifeline/engine"
)

// A stateMap is the reference for cells with states. It has no state 0.
type stateMap map[image.Point]uint8

func randomStates(random *rand.Rand, states int) (stateMap, *engine.Cells) {
	model := stateMap{}
	cells := new(engine.Cells)
	for range random.IntN(200) {
		p := image.Pt(random.IntN(12)+58, random.IntN(12)-6)
		model[p] = uint8(random.IntN(states))
		cells.SetState(p, model[p])
	}
	return model.mapped(func(p image.Point, state uint8) (image.Point, uint8) { return p, state }), cells
}

func (m stateMap) mapped(change func(image.Point, uint8) (image.Point, uint8)) stateMap {
	result := stateMap{}
	for p, state := range m {
		if to, next := change(p, state); next != 0 {
			result[to] = next
		}
	}
	return result
}

func statesOf(cells *engine.Cells) stateMap {
	states := stateMap{}
	for p := range cells.Points() {
		states[p] = cells.State(p)
	}
	return states
}

func TestCellsKeepTheirStates(t *testing.T) {
	random := rand.New(rand.NewPCG(25, 1))
	for range 200 {
		counts := []int{2, 3, 4, 7, 256}
		a, cellsA := randomStates(random, counts[random.IntN(len(counts))])
		b, cellsB := randomStates(random, counts[random.IntN(len(counts))])
		both := maps.Clone(a)
		maps.Copy(both, b)
		check := func(name string, got *engine.Cells, change func(p image.Point) (image.Point, uint8)) {
			t.Helper()
			want := both.mapped(func(p image.Point, _ uint8) (image.Point, uint8) { return change(p) })
			rebuilt := new(engine.Cells)
			for p, state := range want {
				rebuilt.SetState(p, state)
			}
			if !maps.Equal(statesOf(got), want) || !got.Equal(rebuilt) {
				t.Fatalf("%s of %v and %v is %v, want %v", name, a, b, statesOf(got), want)
			}
		}
		edited := func(edit func(c, other *engine.Cells)) *engine.Cells {
			c := cellsA.Clone()
			edit(c, cellsB)
			return c
		}
		when := func(kept bool, state uint8) uint8 {
			if kept {
				return state
			}
			return 0
		}
		area := image.Rect(60, -3, 66, 2)
		offset := image.Pt(-61, 7)
		state := uint8(1 + random.IntN(3))
		check("Add", edited((*engine.Cells).Add), func(p image.Point) (image.Point, uint8) { return p, both[p] })
		check("Remove", edited((*engine.Cells).Remove), func(p image.Point) (image.Point, uint8) { return p, when(b[p] == 0, a[p]) })
		check("Toggle", edited((*engine.Cells).Toggle), func(p image.Point) (image.Point, uint8) { return p, a[p] ^ b[p] })
		check("Intersect", cellsA.Intersect(cellsB), func(p image.Point) (image.Point, uint8) { return p, when(b[p] != 0, a[p]) })
		check("Crop", cellsA.Crop(area), func(p image.Point) (image.Point, uint8) { return p, when(p.In(area), a[p]) })
		check("Translate", cellsA.Translate(offset), func(p image.Point) (image.Point, uint8) { return p.Add(offset), a[p] })
		check("Transform", cellsA.Transform(engine.RotateLeft), func(p image.Point) (image.Point, uint8) { return engine.RotateLeft.Apply(p), a[p] })
		check("WithState", cellsA.WithState(state), func(p image.Point) (image.Point, uint8) { return p, when(a[p] != 0, state) })
		check("InState", cellsA.InState(state), func(p image.Point) (image.Point, uint8) { return p, when(a[p] == state, 1) })
		check("Bits", engine.CellsOfBits(cellsA.Bits()...), func(p image.Point) (image.Point, uint8) { return p, a[p] })
		check("the original", cellsA, func(p image.Point) (image.Point, uint8) { return p, a[p] })

		var populations []int64
		for _, state := range a {
			populations = append(populations, make([]int64, max(0, int(state)-len(populations)))...)
			populations[state-1]++
		}
		if got := cellsA.Populations(); !slices.Equal(got, populations) || int(cellsA.MaxState()) != len(populations) {
			t.Fatalf("%v has the populations %v and the highest state %d", a, got, cellsA.MaxState())
		}
		if cellsA.Equal(cellsB) != maps.Equal(a, b) || cellsA.Equal(cellsA.WithState(1)) != (len(populations) <= 1) {
			t.Fatalf("Equal is wrong for %v and %v", a, b)
		}
	}
}
