package engine_test

import (
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
)

func symmetryNamed(t testing.TB, name string) engine.Symmetry {
	t.Helper()
	symmetry, err := engine.ParseSymmetry(name)
	if err != nil {
		t.Fatal(err)
	}
	return symmetry
}

func atOrigin(cells *engine.Cells) *engine.Cells { return cells.Translate(cells.Bounds().Min.Mul(-1)) }

// symmetryOf names the symmetry of cells whose centre is that of their box.
func symmetryOf(cells *engine.Cells) string {
	has := func(t engine.Transform) bool { return atOrigin(cells.Transform(t)).Equal(atOrigin(cells)) }
	size := cells.Bounds().Size()
	touching := (2 - size.X%2) * (2 - size.Y%2)
	switch {
	case has(engine.RotateLeft) && has(engine.MirrorX):
		return fmt.Sprint("D8_", touching)
	case has(engine.RotateLeft):
		return fmt.Sprint("C4_", touching)
	case has(engine.Rotate180) && has(engine.MirrorX):
		return fmt.Sprint("D4_+", touching)
	case has(engine.Rotate180) && has(engine.Transpose):
		return fmt.Sprint("D4_x", touching)
	case has(engine.Rotate180):
		return fmt.Sprint("C2_", touching)
	case has(engine.MirrorY):
		return fmt.Sprint("D2_+", 2-size.Y%2)
	case has(engine.Transpose):
		return "D2_x"
	}
	return "C1"
}

func TestSoupsHaveJustTheirSymmetry(t *testing.T) {
	random := rand.New(rand.NewPCG(17, 1))
	for _, symmetry := range engine.Symmetries() {
		for range rounds(10) {
			size := image.Pt(60+random.IntN(90), 60+random.IntN(90))
			soup, filled := engine.SymmetricSoup(random.Uint64(), size, 0.3, symmetry), symmetry.Fit(size)
			density := float64(soup.Population()) / float64(filled.X*filled.Y)
			if got := symmetryOf(soup); got != symmetry.String() || math.Abs(density-0.3) > 0.08 {
				t.Fatalf("a %v soup of %v has symmetry %s and density %.2f", symmetry, size, got, density)
			}
			full := engine.SymmetricSoup(1, size, 1, symmetry)
			if !full.Equal(engine.Soup(1, filled, 1)) || !full.Bounds().In(engine.Centered(size)) || min(filled.X, filled.Y) < min(size.X, size.Y)-1 {
				t.Fatalf("a full %v soup of %v has %d cells in %v", symmetry, size, full.Population(), full.Bounds())
			}
		}
		if got := symmetryOf(engine.CatagolueSoup("k_test0", symmetry)); got != symmetry.String() {
			t.Errorf("Catagolue's %v soup has symmetry %s", symmetry, got)
		}
	}
}

// Each cell of a symmetric soup is that of the plain soup at its rightmost, and then lowest, image.
func TestSymmetricSoupsNeverChange(t *testing.T) {
	size := image.Pt(70, 70)
	plain, soup := engine.Soup(5, size, 0.5), engine.SymmetricSoup(5, size, 0.5, symmetryNamed(t, "D8_4"))
	for y := -35; y < 35; y++ {
		for x := -35; x < 35; x++ {
			a, b := max(x, -1-x), max(y, -1-y)
			if soup.Alive(image.Pt(x, y)) != plain.Alive(image.Pt(max(a, b), min(a, b))) {
				t.Fatalf("the cell at %d,%d differs", x, y)
			}
		}
	}
	if !engine.SymmetricSoup(5, size, 0.5, engine.Symmetry{}).Equal(plain) {
		t.Error("a C1 soup is not the plain one")
	}
}

func TestACatagolueSoupIsItsHash(t *testing.T) {
	// SHA-256 of "abc" starts ba78 16bf and ends 15ad, as FIPS 180 gives it.
	soup := engine.CatagolueSoup("abc", engine.Symmetry{})
	for y, want := range map[int]string{-8: "1011101001111000", -7: "0001011010111111", 7: "0001010110101101"} {
		for i, digit := range want {
			if soup.Alive(image.Pt(i-8, y)) != (digit == '1') {
				t.Errorf("row %d is not %s", y, want)
			}
		}
	}
}

func TestCatagolueSoupsEqualThePublishedOnes(t *testing.T) {
	text, err := os.ReadFile(lifetest.Shared(t, "corpus", "catagolue-soups.txt"))
	if err != nil {
		t.Fatal(err)
	}
	seen := map[engine.Symmetry]bool{}
	for line := range strings.Lines(string(text)) {
		if fields := strings.Fields(line); fields[0] != "#" {
			symmetry := symmetryNamed(t, fields[1])
			seen[symmetry] = true
			if !atOrigin(engine.CatagolueSoup(fields[0], symmetry)).Equal(lifetest.Cells(fields[5])) {
				t.Errorf("%s in %v differs", fields[0], symmetry)
			}
		}
	}
	if len(seen) != len(engine.Symmetries()) {
		t.Errorf("only %d symmetries were tried", len(seen))
	}
}

func TestAHalfNamedSymmetryListsItsKinds(t *testing.T) {
	if _, err := engine.ParseSymmetry("d8"); err == nil || !strings.HasSuffix(err.Error(), "use D8_1, D8_4") {
		t.Errorf("got %v", err)
	}
}

func FuzzParseSymmetry(f *testing.F) {
	for _, text := range []string{"C1", " d4_X4", "D2_+", "8x32"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if symmetry, err := engine.ParseSymmetry(text); err != nil {
			checkOneLine(t, err)
		} else if !strings.EqualFold(symmetry.String(), strings.TrimSpace(text)) {
			t.Errorf("%q is read as %v", text, symmetry)
		}
	})
}
