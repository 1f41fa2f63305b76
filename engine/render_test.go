package engine_test

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
)

// dotsOf draws a view cell by cell.
func dotsOf(view engine.View, before, now *engine.Cells) []engine.Dot {
	lit := func(cells *engine.Cells) pointSet {
		set := pointSet{}
		for p := range cells.Points() {
			set[image.Pt(p.X>>view.Shift, p.Y>>view.Shift)] = true
		}
		return set
	}
	litBefore := lit(before)
	dots := make([]engine.Dot, view.Dots.Dx()*view.Dots.Dy())
	for p := range lit(now) {
		if at := p.Sub(view.Dots.Min); p.In(view.Dots) {
			dots[at.Y*view.Dots.Dx()+at.X] = map[bool]engine.Dot{true: engine.Survivor, false: engine.Newborn}[litBefore[p]]
		}
	}
	return dots
}

func countsOf(view engine.View, cells *engine.Cells) []float32 {
	counts := make([]float32, view.Dots.Dx()*view.Dots.Dy())
	for p := range cells.Points() {
		dot := image.Pt(p.X>>view.Shift, p.Y>>view.Shift)
		if at := dot.Sub(view.Dots.Min); dot.In(view.Dots) {
			counts[at.Y*view.Dots.Dx()+at.X]++
		}
	}
	return counts
}

func TestRenderAndCellsShowWhatIsThere(t *testing.T) {
	random := rand.New(rand.NewPCG(8, 8))
	for round := range rounds(45) {
		size := image.Pt(1+random.IntN(400), 1+random.IntN(300))
		area := engine.Centered(size)
		state := engine.State{Cells: new(engine.Cells)}
		if edges := engine.Edges(round % 3); edges != engine.EdgesNone {
			state.Topology = engine.Topology{Edges: edges, Size: size}
		}
		for range 12 {
			state.Cells.Add(scrap(random, area, area.Min))
		}
		u := mustNew(t, state, engine.Options{Kernel: engine.Kernels()[round%len(engine.Kernels())]})
		before := state.Cells
		if generations := random.IntN(4) * random.IntN(20); generations > 0 {
			mustStep(t, u, generations)
			state = lifetest.Run(state, generations-1)
			before, state = state.Cells, lifetest.Next(state)
		}
		if round%4 == 0 { // placed cells are not newborn
			placed := scrap(random, area, area.Min)
			if err := u.Toggle(placed); err != nil {
				t.Fatal(err)
			}
			state.Cells.Toggle(placed)
			before = before.Clone()
			before.Add(placed)
		}
		for _, shift := range []int{0, 0, 1, 2, 3, 5, 6, 7, 9, 38, 41} {
			centre := randomPoint(random, area)
			view := engine.View{Shift: shift, Dots: engine.Centered(image.Pt(1+random.IntN(200), 1+random.IntN(90)))}
			view.Dots = view.Dots.Add(image.Pt(centre.X>>shift, centre.Y>>shift))
			dots := slices.Repeat([]engine.Dot{engine.Newborn}, view.Dots.Dx()*view.Dots.Dy())
			u.Render(view, dots)
			if !slices.Equal(dots, dotsOf(view, before, state.Cells)) {
				t.Fatalf("round %d: %+v of %+v differs", round, view, state.Topology)
			}
			counts := slices.Repeat([]float32{7}, len(dots))
			u.Count(view, counts)
			if !slices.Equal(counts, countsOf(view, state.Cells)) {
				t.Fatalf("round %d: the counts in %+v of %+v differ", round, view, state.Topology)
			}
			if !u.Cells(view.Dots).Equal(state.Cells.Crop(view.Dots)) {
				t.Fatalf("round %d: the cells in %v differ", round, view.Dots)
			}
		}
	}
}
