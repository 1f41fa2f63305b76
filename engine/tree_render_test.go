package engine_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
)

// repetitive returns a tree of 2^level cells a side with few distinct nodes, in no order.
func repetitive(t *testing.T, random *rand.Rand, level int, centre image.Point) *engine.Cells {
	tree, nodes := engine.NewQuadtree(), make([]engine.Node, 3) // of which the first stays empty
	for i := range nodes[1:] {
		var block engine.Block
		block[random.IntN(len(block))] = 7 << random.IntN(62) // a blinker
		block[63*i] |= 1 << (63 * random.IntN(2))             // and a corner, which decides a dot of its own
		nodes[1+i] = tree.Block(&block)
	}
	for range level - 6 {
		below := slices.Clone(nodes)
		pick := func() engine.Node { return below[random.IntN(len(below))] }
		nodes[1], nodes[2] = tree.Join(below[1], pick(), pick(), pick()), tree.Join(pick(), pick(), pick(), below[2])
	}
	cells, err := tree.Cells(nodes[1], level, centre)
	if err != nil {
		t.Fatal(err)
	}
	return cells
}

func TestARepetitiveTreeIsDrawnAsItsCellsAre(t *testing.T) {
	random := rand.New(rand.NewPCG(22, 22))
	for _, centre := range []image.Point{{}, {0, 1}, {64, 0}, {-37, 1001}} {
		state := engine.State{Cells: repetitive(t, random, 13, centre)}
		u := mustTree(t, state, centre, engine.Options{})
		mustLeap(t, u, 1)
		now := lifetest.Next(state).Cells
		for shift := range 16 {
			view := engine.View{Shift: shift, Dots: engine.Centered(image.Pt(200+random.IntN(400), 100+random.IntN(300)))}
			view.Dots = view.Dots.Add(image.Pt(random.IntN(99)-49, random.IntN(99)-49))
			dots, counts := make([]engine.Dot, view.Dots.Dx()*view.Dots.Dy()), make([]float32, view.Dots.Dx()*view.Dots.Dy())
			u.Render(view, dots)
			u.Count(view, counts)
			if !slices.Equal(dots, dotsOf(view, state.Cells, now)) || !slices.Equal(counts, countsOf(view, now)) {
				t.Errorf("%+v of a tree about %v differs", view, centre)
			}
		}
	}
}

// BenchmarkDrawTree fills a large screen with a tree of few nodes, whose centre
// is off the dots, as that of a macrocell file is. The time should not depend on the scale.
func BenchmarkDrawTree(b *testing.B) {
	u := mustNew(b, engine.State{Cells: repeated(b, engine.Block{1: 6, 2: 6}, 36).Translate(image.Pt(0, 1))}, engine.Options{})
	view := engine.View{Dots: engine.Centered(image.Pt(1920, 1080))}
	dots, counts := make([]engine.Dot, 1920*1080), make([]float32, 1920*1080)
	for _, view.Shift = range []int{0, 4, 5, 12, 24} {
		b.Run(fmt.Sprint("render/", view.Shift), func(b *testing.B) {
			for b.Loop() {
				u.Render(view, dots)
			}
		})
		b.Run(fmt.Sprint("count/", view.Shift), func(b *testing.B) {
			for b.Loop() {
				u.Count(view, counts)
			}
		})
	}
}
