package engine_test

import (
	"image"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
)

// pointSet is the plain model of Cells.
type pointSet map[image.Point]bool

var nearOrigin = image.Rect(-140, -80, 140, 80)

// randomCells builds the same set both ways, through each way of adding cells, and as blocks or a tree.
func randomCells(random *rand.Rand) (*engine.Cells, pointSet) {
	cells, set := new(engine.Cells), pointSet{}
	addWord := func(p image.Point, word uint64) {
		for x := range 64 {
			if word>>x&1 == 1 {
				set[p.Add(image.Pt(x, 0))] = true
			}
		}
	}
	for range random.IntN(12) {
		p := randomPoint(random, nearOrigin)
		if random.IntN(4) == 0 {
			cells = engine.AsTree(cells, p)
		}
		switch random.IntN(4) {
		case 0:
			cells.Set(p, true)
			set[p] = true
		case 1:
			n := random.IntN(200)
			cells.AddRun(p, n)
			for x := range n {
				set[p.Add(image.Pt(x, 0))] = true
			}
		case 2:
			word := random.Uint64()
			cells.AddWord(p, word)
			addWord(p, word)
		case 3:
			var block engine.Block
			for range 20 {
				y := random.IntN(engine.BlockSize)
				block[y] |= random.Uint64() >> random.IntN(64)
				addWord(p.Add(image.Pt(0, y)), block[y])
			}
			cells.AddBlock(p, &block)
		}
	}
	if random.IntN(2) == 0 {
		cells = engine.AsTree(cells, randomPoint(random, nearOrigin))
	}
	return cells, set
}

func (s pointSet) where(keep func(image.Point) bool) pointSet {
	kept := maps.Clone(s)
	maps.DeleteFunc(kept, func(p image.Point, _ bool) bool { return !keep(p) })
	return kept
}

func (s pointSet) moved(move func(image.Point) image.Point) pointSet {
	result := pointSet{}
	for p := range s {
		result[move(p)] = true
	}
	return result
}

func (s pointSet) check(t *testing.T, what string, cells *engine.Cells) {
	t.Helper()
	want := slices.SortedFunc(maps.Keys(s), func(p, q image.Point) int { return (p.Y-q.Y)*10_000 + p.X - q.X })
	var bounds image.Rectangle
	for _, p := range want {
		bounds = bounds.Union(image.Rect(p.X, p.Y, p.X+1, p.Y+1))
	}
	switch {
	case !slices.Equal(slices.Collect(cells.Points()), want):
		t.Fatalf("%s: the cells differ", what)
	case cells.Population() != int64(len(s)) || cells.Empty() != (len(s) == 0) || cells.Bounds() != bounds:
		t.Fatalf("%s: %d cells in %v, want %d in %v", what, cells.Population(), cells.Bounds(), len(s), bounds)
	case !cells.Equal(engine.CellsAt(want...)):
		t.Fatalf("%s: not equal to the same cells set one by one", what)
	}
}

func TestCellsEqualAPlainSet(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 6))
	for range rounds(120) {
		a, setA := randomCells(random)
		b, setB := randomCells(random)
		either := maps.Clone(setA)
		maps.Copy(either, setB)
		changed := func(change func(*engine.Cells, *engine.Cells)) *engine.Cells {
			clone := a.Clone()
			change(clone, b)
			return clone
		}
		either.check(t, "Add", changed((*engine.Cells).Add))
		either.where(func(p image.Point) bool { return !setB[p] }).check(t, "Remove", changed((*engine.Cells).Remove))
		either.where(func(p image.Point) bool { return setA[p] != setB[p] }).check(t, "Toggle", changed((*engine.Cells).Toggle))
		setA.where(func(p image.Point) bool { return setB[p] }).check(t, "Intersect", a.Intersect(b))

		p, q := randomPoint(random, nearOrigin), randomPoint(random, nearOrigin)
		area := image.Rect(p.X, p.Y, q.X, q.Y)
		setA.where(func(p image.Point) bool { return p.In(area) }).check(t, "Crop", a.Crop(area))
		setA.moved(p.Add).check(t, "Translate", a.Translate(p))
		transform := engine.Transform(random.IntN(8))
		setA.moved(transform.Apply).check(t, "Transform", a.Transform(transform))

		setA.check(t, "the original", a)
		rebuilt := new(engine.Cells)
		for origin, block := range a.Blocks() {
			rebuilt.AddBlock(origin, block)
			if origin.X%engine.BlockSize != 0 || origin.Y%engine.BlockSize != 0 {
				t.Fatalf("a block at %v", origin)
			}
		}
		setA.check(t, "Blocks", rebuilt)
		for p := range setA {
			if !a.Alive(p) || a.Word(p.Sub(image.Pt(40, 0)))>>40&1 != 1 {
				t.Fatalf("%v reads as dead", p)
			}
			a.Set(p, false)
		}
		pointSet{}.check(t, "killed one by one", a)
	}
}

func TestTurnsAreNamedAsTheyLook(t *testing.T) {
	right := image.Pt(2, 1) // and a little down
	for transform, want := range map[engine.Transform]image.Point{
		engine.RotateRight: {-1, 2}, engine.RotateLeft: {1, -2}, engine.MirrorX: {-2, 1}, engine.MirrorY: {2, -1},
	} {
		if got := transform.Apply(right); got != want {
			t.Errorf("transform %d takes %v to %v, want %v", transform, right, got, want)
		}
	}
}

func TestNextEqualsTheReference(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 7))
	for round := range rounds(60) {
		var state engine.State
		state.Cells, _ = randomCells(random)
		if round%2 == 1 {
			state.Rule = randomRule(t, random)
		}
		if !state.Cells.Next(state.Rule).Equal(lifetest.Next(state).Cells) {
			t.Fatalf("round %d, %v", round, state.Rule)
		}
	}
}

func TestFormatCount(t *testing.T) {
	for n, want := range map[int64]string{0: "0", 999: "999", 1103: "1,103", -100_000: "-100,000", 1 << 40: "1,099,511,627,776"} {
		if got := engine.FormatCount(n); got != want {
			t.Errorf("FormatCount(%d) = %q, want %q", n, got, want)
		}
	}
}
