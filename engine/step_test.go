package engine_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
)

const (
	glider     = "bo$2bo$3o!"
	rPentomino = "b2o$2o$bo!"
	acorn      = "bo$3bo$2o2b3o!"
	diehard    = "6bo$2o$bo3b3o!"
	gosperGun  = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!"
)

var boundedEdges = []engine.Edges{engine.EdgesDead, engine.EdgesWrap}

func TestTheModelEqualsTheReference(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for round := range 60 {
		size := image.Pt(1+random.IntN(14), 1+random.IntN(14))
		state := engine.State{Rule: randomRule(t, random), Cells: engine.Soup(random.Uint64(), size, random.Float64())}
		if round%3 > 0 {
			state.Topology = engine.Topology{Edges: engine.Edges(round % 3), Size: size}
		}
		m, want := newModel(state, image.Rect(-20, -20, 20, 20)), lifetest.Run(state, 6)
		m.step(6)
		if !m.live().Equal(want.Cells) || m.state.EdgeContact != want.EdgeContact {
			t.Fatalf("%v on %+v differs", state.Rule, state.Topology)
		}
	}
}

func TestSoupsOnBothSidesOfEveryBoundary(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	widths := []int{1, 2, 3, 7, 8, 9, 63, 64, 65, 66, 127, 128, 129, 255, 256, 257, 511, 512, 513}
	heights := []int{1, 2, 3, 7, 8, 9, 16, 17, 31, 32, 33, 34, 63, 64, 65, 97, 128, 129}
	for _, width := range widths {
		for _, height := range heights {
			if testing.Short() && random.IntN(5) > 0 {
				continue
			}
			for _, edges := range boundedEdges {
				size := image.Pt(width, height)
				state := engine.State{Topology: engine.Topology{Edges: edges, Size: size}, Cells: engine.Soup(random.Uint64(), size, 0.4)}
				if random.IntN(3) == 0 {
					state.Rule = randomRule(t, random)
				}
				r := newTrial(t, state, image.Rectangle{}, 1)
				r.step(1)
				r.step(10)
				r.compare()
			}
		}
	}
}

// scrap returns a small object or a patch of soup, turned at random, near a corner of a tile or anywhere in area.
func scrap(random *rand.Rand, area image.Rectangle, tileCorner image.Point) *engine.Cells {
	objects := []string{glider, glider, "bo2bo$o$o3bo$4o!", "3o!", "2o$2o!", "o!", "10o!", "2o$2o$2b2o$2b2o!", "24o!"}
	cells := engine.Soup(random.Uint64(), image.Pt(6, 6), 0.5)
	if random.IntN(5) > 0 {
		cells = lifetest.Cells(objects[random.IntN(len(objects))])
	}
	at := randomPoint(random, area)
	if random.IntN(2) == 0 {
		at = at.Sub(tileCorner)
		at = image.Pt(at.X&^63, at.Y&^31).Add(tileCorner).Add(randomPoint(random, image.Rect(-10, -10, 11, 11)))
	}
	return cells.Transform(engine.Transform(random.IntN(8))).Translate(at).Crop(area)
}

func TestSkippingNeverChangesACellOrACount(t *testing.T) {
	rules := []string{"life", "life", "life", "life", "highlife", "B2/S", "B1/S1", "B3/S012345678", "B36/S125", "B/S0123"}
	for seed := range uint64(rounds(150)) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(seed, 3))
			size := image.Pt(64*random.IntN(4)+1+random.IntN(1<<random.IntN(7)), 32*random.IntN(7)+1+random.IntN(1<<random.IntN(6)))
			area, corner, length := engine.Centered(size), image.Point{}, 90
			state := engine.State{Rule: ruleNamed(t, rules[random.IntN(len(rules))])}
			if edges := engine.Edges(seed % 3); edges != engine.EdgesNone {
				state.Topology, corner, length = engine.Topology{Edges: edges, Size: size}, area.Min, 300
			}
			state.Cells = scrap(random, area, corner)
			r := newTrial(t, state, area.Inset(-length-25), 1)
			for r.model.state.Generation < int64(length) {
				r.step([]int{1, 1, 2, 3, 8, 8, 9, 23}[random.IntN(8)])
				switch random.IntN(12) {
				case 0, 1:
					r.toggle(scrap(random, area, corner))
				case 2: // take out a part of what is there
					r.toggle(r.model.live().Crop(image.Rectangle{Max: image.Pt(60, 60)}.Add(randomPoint(random, area)).Sub(image.Pt(30, 30))))
				case 3:
					r.compare()
				}
			}
			r.compare()
		})
	}
}

// A lone cell dies at once, so the generation after the edit equals the one before it.
func TestAnEditThatVanishesDoesNotComeBack(t *testing.T) {
	for batch := 1; batch <= 3; batch++ {
		r := newTrial(t, engine.State{Cells: lifetest.Cells("2o$2o!").Translate(image.Pt(12, 12))}, image.Rect(0, 0, 64, 64), 1)
		r.step(20)
		r.toggle(engine.CellsAt(image.Pt(20, 20)))
		for range 4 {
			r.step(batch)
		}
		r.compare()
	}
}

func TestBlockingAndThreadsNeverChangeACellOrACount(t *testing.T) {
	for seed := range uint64(rounds(10)) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(seed, 4))
			size := []image.Point{{1100, 1150}, {130, 20_000}, {9000, 200}, {2304, 2112}, {700, 4001}}[seed%5]
			area := engine.Centered(size)
			state := engine.State{Cells: engine.Soup(seed, size, 0.3)}
			if edges := engine.Edges((seed + 2) % 3); edges != engine.EdgesNone {
				state.Topology = engine.Topology{Edges: edges, Size: size}
			}
			if seed%2 == 1 { // leave holes that sleep
				for range 6 {
					state.Cells.Remove(state.Cells.Crop(image.Rectangle{Max: size.Div(3)}.Add(randomPoint(random, area))))
				}
			}
			if seed%4 == 3 {
				state.Rule = ruleNamed(t, "highlife")
			}
			r := newTrial(t, state, area.Inset(-40), 1, 2, 3, 5)
			for _, generations := range []int{1, 21, 0, 8, 3} {
				r.step(generations)
				r.toggle(scrap(random, area, area.Min))
			}
			r.compare()
		})
	}
}

func TestEdgeContactIsTheFirstBirthOutside(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	contacts := 0
	for range rounds(200) {
		size := image.Pt(20+random.IntN(120), 20+random.IntN(60))
		area := engine.Centered(size)
		state := engine.State{Topology: engine.Topology{Edges: engine.EdgesDead, Size: size}, Cells: scrap(random, area, area.Min)}
		state.Cells.Add(scrap(random, area, area.Min))
		state.Rule = ruleNamed(t, []string{"life", "life", "life", "B2/S0", "B1/S"}[random.IntN(5)])
		r := newTrial(t, state, image.Rectangle{}, 1)
		r.step(120)
		r.compare()
		if r.model.state.EdgeContact > 1 {
			contacts++
		}
	}
	if contacts < rounds(200)/4 {
		t.Errorf("only %d runs reached the edge", contacts)
	}
}

func TestAStepAllocatesNothing(t *testing.T) {
	size := image.Pt(1200, 1200)
	for name, state := range map[string]engine.State{
		"dead edges": {Topology: engine.Topology{Edges: engine.EdgesDead, Size: size}, Cells: engine.Soup(1, size, 0.5)},
		"torus":      {Topology: engine.Topology{Edges: engine.EdgesWrap, Size: size}, Cells: lifetest.Cells(acorn)},
		"near edges": {Topology: engine.Topology{Edges: engine.EdgesDead, Size: image.Pt(12, 12)}, Cells: lifetest.Cells("3o!")},
		"glider":     {Cells: lifetest.Cells(glider)},
	} {
		u := mustNew(t, state, engine.Options{})
		populations := mustStep(t, u, 100)
		if allocations := testing.AllocsPerRun(10, func() { _, _ = u.Step(populations[:41]) }); allocations > 0 {
			t.Errorf("%s: %v allocations a step", name, allocations)
		}
	}
}

// A grid that is all awake stops planning for a while, whatever is done to it.
func TestABusyGridCalmsDownAndSleeps(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 9))
	for _, edges := range boundedEdges {
		size := image.Pt(200, 150)
		area := engine.Centered(size)
		r := newTrial(t, engine.State{Topology: engine.Topology{Edges: edges, Size: size}, Cells: engine.Soup(1, size, 0.5)}, area, 1)
		for round := range rounds(150) {
			r.step(1 + random.IntN(1<<random.IntN(7)))
			switch round % 25 {
			case 10:
				r.toggle(r.model.live())
			case 20:
				r.toggle(engine.Soup(uint64(round), size, 0.5))
			default:
				r.toggle(scrap(random, area, area.Min))
			}
			r.compare()
		}
	}
}
