package kernel

import (
	"math/rand/v2"
	"testing"
)

type plainSquare [Width][Width]bool

func (s *plainSquare) next(rule law) (next plainSquare) {
	for y := 1; y < Width-1; y++ {
		for x := 1; x < Width-1; x++ {
			var n uint
			for i := range 9 {
				if s[y-1+i/3][x-1+i%3] {
					n |= 1 << i
				}
			}
			next[y][x] = rule(n)
		}
	}
	return next
}

func randomSquare(random *rand.Rand) (plain plainSquare, quarters [4]*Quarter) {
	quarters = [4]*Quarter{{}, {}, {}, {}}
	for i := range Width * Width {
		x, y := i%Width, i/Width
		plain[y][x] = random.IntN(3) == 0
		if plain[y][x] {
			quarters[y/32*2+x/32].AddRow(y%32, 1<<(x%32))
		}
	}
	return plain, quarters
}

func TestASquaresMiddleIsRightForSixteenGenerations(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for generations := range 17 {
		for _, rules := range [][2]law{{conway, conway}, {randomLifeLike(random), randomLifeLike(random)}, {randomTable(random), conway}} {
			want, quarters := randomSquare(random)
			start := random.IntN(2)
			for g := range generations {
				want = want.next(rules[(start+g)%2])
			}
			for _, k := range Available() {
				got := NewSquare(k, [2]*Rule{Compile(TableOf(rules[0])), Compile(TableOf(rules[1]))}).Middle(&quarters, generations, start == 1)
				for i := range 32 * 32 {
					if x, y := i%32, i/32; got.Row(y)>>x&1 != 0 != want[16+y][16+x] {
						t.Fatalf("%s, %d generations: cell (%d, %d) is wrong", k.Name, generations, x, y)
					}
				}
			}
		}
	}
}

func BenchmarkSquare(b *testing.B) {
	_, quarters := randomSquare(rand.New(rand.NewPCG(5, 6)))
	for _, k := range Available() {
		square := NewSquare(k, [2]*Rule{Compile(Conway), Compile(Conway)})
		b.Run(k.Name, func(b *testing.B) {
			for b.Loop() {
				square.Middle(&quarters, 16, false)
			}
		})
	}
}
