package hashlife_test

import (
	"errors"
	"fmt"
	"image"
	"maps"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"lifeline/engine"
	"lifeline/engine/internal/hashlife"
	"lifeline/engine/internal/kernel"
	"lifeline/engine/lifetest"
)

// reference is a set of cells, one by one.
type reference map[image.Point]bool

func soup(random *rand.Rand, side int) reference {
	cells := reference{}
	corner := image.Pt(random.IntN(200)-150, random.IntN(200)-150)
	for range side * side / 2 {
		cells[corner.Add(image.Pt(random.IntN(side), random.IntN(side)))] = true
	}
	return cells
}

// run steps cells by lifetest's reference.
func (r reference) run(rule engine.Rule, from, generations int) reference {
	state := engine.State{Rule: rule, Generation: int64(from), Cells: engine.CellsAt(slices.Collect(maps.Keys(r))...)}
	later := reference{}
	for p := range lifetest.Run(state, generations).Cells.Points() {
		later[p] = true
	}
	return later
}

// tree returns the cells as a tree about a centre, in a store of its own.
func (r reference) tree(centre image.Point) hashlife.Tree {
	blocks := map[image.Point]*hashlife.Block{}
	for p := range r {
		origin := image.Pt(p.X&^63, p.Y&^63)
		if blocks[origin] == nil {
			blocks[origin] = new(hashlife.Block)
		}
		blocks[origin][p.Y&63] |= 1 << (p.X & 63)
	}
	return hashlife.OfBlocks(maps.All(blocks)).Recentre(centre)
}

// check fails unless the tree has just these cells, and their population and bounds.
func (r reference) check(t *testing.T, what string, got hashlife.Tree) {
	t.Helper()
	cells := reference{}
	for at, block := range got.BlocksIn(got.Square()) {
		for y, row := range block {
			for ; row != 0; row &= row - 1 {
				cells[at.Add(image.Pt(bits.TrailingZeros64(row), y))] = true
			}
		}
	}
	if !maps.Equal(cells, r) {
		t.Fatalf("%s: the %d cells are not the %d of the reference", what, len(cells), len(r))
	}
	var bounds image.Rectangle
	for p := range r {
		bounds = bounds.Union(image.Rect(p.X, p.Y, p.X+1, p.Y+1))
	}
	if population := got.Population().Int64(); population != int64(len(r)) || got.Bounds() != bounds {
		t.Fatalf("%s: %d cells in %v, want %d in %v", what, population, got.Bounds(), len(r), bounds)
	}
}

func anyCentre(random *rand.Rand) image.Point {
	return image.Pt(random.IntN(300)-150, random.IntN(300)-150)
}

func compile(rule engine.Rule) kernel.Rules {
	at := func(generation int64) *kernel.Rule {
		return kernel.Compile(kernel.TableOf(func(n uint) bool { return rule.At(generation).Lives(engine.Neighbourhood(n)) }))
	}
	return kernel.Rules{Even: at(0), Odd: at(1), Alternates: rule.Alternates()}
}

func newLife(threads int, limit int64) *hashlife.Engine {
	return hashlife.NewEngine(kernel.Available()[0], compile(engine.Rule{}), threads, limit)
}

func never() bool { return false }

func TestStepsOfEverySizeEqualTheReference(t *testing.T) {
	random := rand.New(rand.NewPCG(23, 1))
	for i, spelling := range append(lifetest.RuleSpellings(random), "B3/S23") {
		rule, err := engine.ParseRule(spelling)
		if err != nil {
			t.Fatal(err)
		}
		k := kernel.Available()[i%len(kernel.Available())]
		e := hashlife.NewEngine(k, compile(rule), 1, 1<<30)
		want := soup(random, 12)
		cells := e.Load(want.tree(image.Point{}), anyCentre(random))
		generation := 0
		for _, exponent := range []int{0, 0, 1, 5, 2, 0, 0} { // of which only single steps start from an odd generation
			cells, err = e.Advance(cells, exponent, generation%2 == 1, nil, never)
			if err != nil {
				t.Fatal(err)
			}
			want = want.run(rule, generation, 1<<exponent)
			generation += 1 << exponent
			want.check(t, fmt.Sprintf("%s by %s at generation %d", spelling, k.Name, generation), cells)
		}
	}
}

func TestAGliderLeapsToWhereArithmeticPutsIt(t *testing.T) {
	const exponent = 40
	start, want := reference{}, reference{}
	for p := range lifetest.Cells("bo$2bo$3o!").Points() {
		start[p] = true
		want[p.Add(image.Pt(1<<exponent/4, 1<<exponent/4))] = true
	}
	e := newLife(1, 1<<30)
	later, err := e.Advance(e.Load(start.tree(image.Point{}), image.Point{}), exponent, false, nil, never)
	if err != nil {
		t.Fatal(err)
	}
	want.check(t, "the glider", later)
}

func TestAnInterruptedStepGoesOnFromWhereItWas(t *testing.T) {
	const exponent = 8
	random := rand.New(rand.NewPCG(23, 2))
	start := reference{}
	for i := range 64 { // far apart, which makes many nodes of few cells
		for p := range soup(random, 8) {
			start[p.Add(image.Pt(i%8, i/8).Mul(300))] = true
		}
	}
	want := start.run(engine.Rule{}, 0, 1<<exponent)
	for _, threads := range []int{1, 3} {
		e := newLife(threads, 1<<30)
		cells := e.Load(start.tree(image.Point{}), image.Point{})
		for tries := 1; ; tries++ {
			polls := 0
			later, err := e.Advance(cells, exponent, false, nil, func() bool {
				polls++
				return polls > 2*(threads-1) // by when any helpers have begun
			})
			if errors.Is(err, hashlife.ErrInterrupted) && tries < 10_000 {
				start.check(t, "the start", cells)
				continue
			}
			if err != nil || tries == 1 {
				t.Fatalf("%d threads, try %d: %v; want an end after some interruptions", threads, tries, err)
			}
			want.check(t, fmt.Sprint(threads, " threads"), later)
			break
		}
	}
}

func TestCollectionsKeepTheLimitAndTheTreesThatAreAskedFor(t *testing.T) {
	const limit, exponent, steps = 96 << 10, 3, 40
	start := soup(rand.New(rand.NewPCG(23, 3)), 80)
	e := newLife(1, limit)
	first := e.Load(start.tree(image.Point{}), image.Point{})
	cells := first
	for range steps {
		var err error
		cells, err = e.Advance(cells, exponent, false, []hashlife.Tree{first}, never)
		if err != nil || e.Memory() > limit {
			t.Fatalf("%d bytes: %v", e.Memory(), err)
		}
	}
	if e.Collections == 0 {
		t.Error("the store was never full")
	}
	start.check(t, "the tree that was kept", first)
	start.run(engine.Rule{}, 0, steps<<exponent).check(t, "the last tree", cells)
}

func TestAStepThatCannotFitLeavesItsTreeWhole(t *testing.T) {
	start := soup(rand.New(rand.NewPCG(23, 4)), 400)
	e := newLife(1, 1)
	cells := e.Load(start.tree(image.Point{}), image.Point{})
	if _, err := e.Advance(cells, 6, false, nil, never); !errors.Is(err, hashlife.ErrFull) {
		t.Fatalf("got %v, want ErrFull", err)
	}
	start.check(t, "the start", cells)
}

func TestOperationsOnTreesEqualThoseOnCells(t *testing.T) {
	random := rand.New(rand.NewPCG(23, 5))
	for round := range 24 {
		a, b := soup(random, 130), soup(random, 90)
		cells := a.tree(anyCentre(random))
		a.check(t, "Recentre", cells)
		a.check(t, "Freeze", cells.Freeze())

		area := image.Rectangle{Min: anyCentre(random), Max: anyCentre(random)}.Canon()
		turn := engine.Transform(round % 8)
		cropped, turned, onlyA := reference{}, reference{}, reference{}
		for p := range a {
			turned[turn.Apply(p)] = true
			if p.In(area) {
				cropped[p] = true
			}
			if !b[p] {
				onlyA[p] = true
			}
		}
		cropped.check(t, "Crop", cells.Crop(area))
		turned.check(t, "Transform", cells.Transform(turn.Apply))
		andNot := func(x, y uint64) uint64 { return x &^ y }
		onlyA.check(t, "Combine", hashlife.Combine(cells, b.tree(anyCentre(random)), andNot))
		reference{}.check(t, "Combine with itself", hashlife.Combine(cells, a.tree(anyCentre(random)), andNot))

		for range 50 {
			p := anyCentre(random)
			word := cells.Word(p)
			for x := range 64 {
				if (word>>x&1 == 1) != a[p.Add(image.Pt(x, 0))] {
					t.Fatalf("bit %d of the word at %v is wrong", x, p)
				}
			}
		}
	}
}

func TestPartsCountTheCellsUnderEachDot(t *testing.T) {
	random := rand.New(rand.NewPCG(23, 6))
	for shift := hashlife.LeafLevel; shift < 11; shift++ {
		start := soup(random, 200)
		want := map[image.Point]float32{}
		for p := range start {
			want[image.Pt(p.X>>shift, p.Y>>shift)]++
		}
		cells := start.tree(anyCentre(random))
		counter := cells.PartCounter()
		got := map[image.Point]float32{}
		for cell, part := range cells.Parts(cells.Square(), shift) {
			if counter.Lives(part) {
				got[image.Pt(cell.X>>shift, cell.Y>>shift)] += counter.Count(part)
			}
		}
		if !maps.Equal(got, want) {
			t.Errorf("shift %d: got %v, want %v", shift, got, want)
		}
	}
}
