package objects

import (
	"image"
	"testing"

	"lifeline/engine"
)

// A far cell makes a board too wide to be labelled by columns, so both ways are tried.
func TestClustersAreCellsWithinReach(t *testing.T) {
	for seed := range uint64(40) {
		soup := engine.Soup(seed, image.Pt(50, 40), 0.02+0.005*float64(seed))
		soup.Set(image.Pt(int(seed%2)<<20, 0), true)
		cells := List(soup)
		want := newUnionFind(len(cells))
		for i, a := range cells {
			for j, b := range cells[:i] {
				if b.In(image.Rect(a.X-Reach, a.Y-Reach, a.X+Reach+1, a.Y+Reach+1)) {
					want.join(int32(i), int32(j))
				}
			}
		}
		NewTracer(t.Context(), Board{Rule: TableOf(engine.Rule{}, 0)}).ClustersOnPlane(cells)
		for i, a := range cells {
			for j, b := range cells[:i] {
				if together := want.find(int32(i)) == want.find(int32(j)); together != (a.Set == b.Set) {
					t.Fatalf("seed %d: that %v and %v are one cluster should be %v", seed, a.Point, b.Point, together)
				}
			}
		}
	}
}
