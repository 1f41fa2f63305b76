package kernel

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// least returns the first of the neighbourhoods that one can be turned or mirrored into.
func least(n uint) uint {
	first := n
	for way := range 8 {
		var turned uint
		for i := range 9 {
			x, y := i%3, i/3
			if way&1 != 0 {
				x = 2 - x
			}
			if way&2 != 0 {
				y = 2 - y
			}
			if way&4 != 0 {
				x, y = y, x
			}
			turned |= n >> i & 1 << (3*y + x)
		}
		first = min(first, turned)
	}
	return first
}

// butFor returns a rule with the other outcome for some neighbourhoods, whichever way they face.
func butFor(rule law, neighbourhoods ...uint) law {
	var flipped []uint
	for _, n := range neighbourhoods {
		flipped = append(flipped, least(n))
	}
	table := TableOf(func(n uint) bool { return rule(n) != slices.Contains(flipped, least(n)) })
	return table.Has
}

func nearlyLifeLike(random *rand.Rand) law {
	neighbourhoods := make([]uint, 1+random.IntN(8))
	for i := range neighbourhoods {
		neighbourhoods[i] = 1 + random.UintN(Neighbourhoods-1)
	}
	return butFor([...]law{conway, randomLifeLike(random)}[random.IntN(2)], neighbourhoods...)
}

// Each letter is tried on every neighbourhood, for dead cells and for live ones.
func TestEveryCorrection(t *testing.T) {
	const across, perTile = 21, 21 * 10
	eachKernel(t, func(t *testing.T, k Kernel) {
		for n := range uint(Neighbourhoods) {
			if n&^centre == 0 || n != least(n) {
				continue
			}
			// Alone, a letter that has its count to itself would leave the rule Life-like.
			other := uint(0o070)
			if n == other {
				other = 0o050
			}
			rule := butFor(conway, n, other)
			if compiled := Compile(TableOf(rule)); compiled.base != byConwaysCircuit || compiled.correctionCount != 2 {
				t.Fatalf("%03o: method %d with %d corrections", n, compiled.base, compiled.correctionCount)
			}
			for first := 0; first < Neighbourhoods; first += perTile {
				s := newScene(k, rule, Width, k.Height(), Width)
				s.fill(func(x, y int) bool {
					return x >= 0 && y >= 0 && x < 3*across && (first+y/3*across+x/3)>>(y%3*3+x%3)&1 == 1
				})
				s.check(t, rule, true)
			}
		}
	})
}

func TestARuleTakesTheCheapestMethod(t *testing.T) {
	for name, c := range map[string]struct {
		rule        law
		base        method
		corrections uint8
	}{
		"B3/S2-i34q":      {butFor(conway, 0o070, 0o166), byConwaysCircuit, 2},
		"B2-a/S12":        {butFor(lifeLike(1<<2, 1<<1|1<<2), 0o003), byPolynomial, 1},
		"B2a/S0":          {butFor(lifeLike(0, 1), 0o003), byPolynomial, 1},
		"B38/S2-i3":       {butFor(lifeLike(1<<3|1<<8, 1<<2|1<<3), 0o070), byConwaysCircuit, 2},
		"many letters":    {butFor(conway, 0o003, 0o023, 0o013, 0o033, 0o017, 0o037, 0o137, 0o117), byLookup, 0},
		"one way of many": {func(n uint) bool { return conway(n) || n == 0o003 }, byLookup, 0},
	} {
		if rule := Compile(TableOf(c.rule)); rule.base != c.base || rule.correctionCount != c.corrections {
			t.Errorf("%s: method %d with %d corrections, want %d with %d", name, rule.base, rule.correctionCount, c.base, c.corrections)
		}
	}
}

func TestTheCheapestCorrectionsFit(t *testing.T) {
	cheapest := slices.MinFunc(letters[:], func(a, b letter) int { return a.operations - b.operations })
	if most := (operations[byLookup] - operations[byConwaysCircuit]) / cheapest.operations; most > maxCorrections {
		t.Errorf("a rule could have %d corrections", most)
	}
}
