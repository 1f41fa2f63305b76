package guess

import (
	"image"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
	"lifeline/patterns"
)

func TestCheckEqualsTheReference(t *testing.T) {
	for seed, name := range []string{"B3/S23", "B3/S23:T12,12", "B36/S23:P12,12", "B2/S:K12*,12", "B3/S2-i34q", "B2/S34H", "B03/S23"} {
		rule, grid, err := patterns.ParseRule(name)
		if err != nil {
			t.Fatal(err)
		}
		state := engine.State{Rule: rule, Topology: grid, Cells: engine.Soup(uint64(seed), image.Pt(12, 12), 0.4)}
		u, err := engine.New(state, engine.Options{})
		if err != nil {
			t.Fatal(err)
		}
		marked := engine.Soup(uint64(seed+100), image.Pt(12, 12), 0.3)
		area := image.Rect(-8, -8, 8, 2)
		next := lifetest.Next(state).Cells
		wrong, missed := marked.Clone(), next.Crop(area)
		wrong.Remove(next)
		missed.Remove(marked)

		got := Check(u, marked, area)
		if !got.Right.Equal(marked.Intersect(next)) || !got.Wrong.Equal(wrong) || !got.Missed.Equal(missed) {
			t.Errorf("%s: %v", name, got)
		}
		counts := map[bool]int64{}
		for _, mistakes := range got.Mistakes {
			counts[mistakes.Missed] += mistakes.Count
		}
		if counts[false] != wrong.Population() || counts[true] != missed.Population() {
			t.Errorf("%s: the reasons %v do not add up to %v", name, got.Mistakes, got)
		}
	}
}
