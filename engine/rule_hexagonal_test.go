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

// hexagonalArrangements are the numbers that LifeViewer gives each letter. From
// the lowest bit, its 3x3 square runs NE, N, NW, E, centre, W, SE, S, SW.
var hexagonalArrangements = map[string][]int{
	"2o": {6, 36, 160, 192, 72, 10}, "2m": {132, 96, 136, 66, 12, 34}, "2p": {68, 40, 130},
	"3o": {38, 164, 224, 200, 74, 14}, "3m": {44, 162, 196, 104, 138, 70, 100, 168, 194, 76, 42, 134}, "3p": {140, 98},
	"4o": {166, 228, 232, 202, 78, 46}, "4m": {172, 226, 204, 106, 142, 102}, "4p": {108, 170, 198},
}

func TestHexagonalLettersAreLifeViewers(t *testing.T) {
	for name, arrangements := range hexagonalArrangements {
		rule := ruleNamed(t, fmt.Sprintf("B%s/S%c-%cH", name, name[0], name[1]))
		for n := range engine.Neighbourhood(512) {
			mirrored := int(n&0o111<<2|n&0o222|n&0o444>>2) &^ (1 | 256 | int(engine.Centre))
			want := slices.Contains(arrangements, mirrored)
			if n&engine.Centre != 0 {
				want = !want && engine.Neighbourhood(mirrored).Count() == int(name[0]-'0')
			}
			if rule.Lives(n) != want {
				t.Errorf("%s: neighbourhood %03o lives: %v", name, n, !want)
			}
		}
		if again := ruleNamed(t, rule.String()); again != rule || rule.Neighbours().Count() != 6 {
			t.Errorf("%s is printed as %v, which is %v", name, rule, again)
		}
	}
}

func TestGollyRunsAnIsotropicHexagonalRuleAsItIsPrinted(t *testing.T) {
	const generations = 30
	random := rand.New(rand.NewPCG(22, 6))
	for _, spelling := range []string{"B2o/S2m34H", "b2o3m56s2-p4oh", "B3o/S234-o6H", "B02p/S3-m4pH"} {
		for _, grid := range []engine.Topology{{}, {Edges: engine.EdgesWrap, Size: image.Pt(20, 20)}} {
			state := engine.State{Rule: ruleNamed(t, spelling), Topology: grid, Cells: engine.Soup(random.Uint64(), image.Pt(20, 20), 0.5)}
			u := mustNew(t, state, engine.Options{})
			mustStep(t, u, generations)
			if u.State().Cells.Empty() || !u.State().Cells.Translate(u.Bounds().Min.Mul(-1)).Equal(lifetest.GollyRun(t, state, generations)) {
				t.Errorf("%s%s dies out, or runs otherwise in Golly", spelling, grid.Suffix())
			}
		}
	}
}
