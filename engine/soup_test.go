package engine_test

import (
	"crypto/sha256"
	"fmt"
	"image"
	"math"
	"testing"

	"lifeline/engine"
)

// People share seeds, so these soups must never change.
func TestSoupsArePinned(t *testing.T) {
	const want = `O...OOOOO.OO
OOOOO...OOO.
OO.OOOOOO.OO
O.....O.OO.O
..OO..OOOOOO
`
	size := image.Pt(12, 5)
	if got := picture(engine.Soup(7, size, 0.5), engine.Centered(size)); got != want {
		t.Errorf("seed 7 gives\n%swant\n%s", got, want)
	}

	digest := sha256.New()
	for p := range engine.Soup(1<<53-1, image.Pt(201, 130), 0.37).Points() {
		digest.Write(fmt.Appendln(nil, p.X, p.Y))
	}
	if got := fmt.Sprintf("%x", digest.Sum(nil)); got != "e8b02215117350c6392bf2bc018cd9f79f63cb3d48cf3c1555d926a7e47c60d0" {
		t.Errorf("the cells of a larger soup hash to %s", got)
	}
}

func picture(cells *engine.Cells, area image.Rectangle) (text string) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			text += map[bool]string{true: "O", false: "."}[cells.Alive(image.Pt(x, y))]
		}
		text += "\n"
	}
	return text
}

func TestSoupsHaveTheirDensity(t *testing.T) {
	size := image.Pt(333, 301)
	for _, density := range []float64{0, 0.001, 0.1, 0.37, 0.5, 0.9, 1} {
		soup := engine.Soup(3, size, density)
		cells := float64(size.X * size.Y)
		deviation := math.Sqrt(cells * density * (1 - density))
		if got := float64(soup.Population()); math.Abs(got-cells*density) > 4*deviation {
			t.Errorf("density %v gives %v of %v cells", density, got, cells)
		}
		if density >= 0.1 && soup.Bounds() != engine.Centered(size) {
			t.Errorf("density %v fills %v", density, soup.Bounds())
		}
	}
}
