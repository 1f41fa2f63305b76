package engine

import (
	"encoding/binary"
	"image"
	"math/rand/v2"
)

// Soup returns a random pattern that fills Centered(size), in which each cell
// is alive with probability density. The same arguments give the same cells on
// every machine and in every release.
//
// It allocates up to CellsMemory(size) bytes, so check that against a budget first.
func Soup(seed uint64, size image.Point, density float64) *Cells {
	// ChaCha8's stream is fixed by its specification. The order of the draws below is part of the promise.
	var key [32]byte
	binary.LittleEndian.PutUint64(key[:], seed)
	random := rand.NewChaCha8(key)

	soup := new(Cells)
	area := Centered(size)
	for top := area.Min.Y; top < area.Max.Y; top += BlockSize {
		for left := area.Min.X; left < area.Max.X; left += BlockSize {
			var block Block
			columns := lowBits(min(BlockSize, area.Max.X-left))
			for y := range min(BlockSize, area.Max.Y-top) {
				block[y] = randomWord(random, density) & columns
			}
			soup.AddBlock(image.Pt(left, top), &block)
		}
	}
	return soup
}

// randomWord sets each bit with probability density. It compares 64 random
// fractions with density at once, a binary digit at a time, until all are
// decided. Doubling and taking away 1 are exact, so no machine rounds otherwise.
func randomWord(random *rand.ChaCha8, density float64) uint64 {
	switch {
	case density >= 1:
		return ^uint64(0)
	case density == 0.5: // what the loop comes to, for the usual density
		return ^random.Uint64()
	}
	var alive uint64
	for undecided := ^uint64(0); undecided != 0 && density > 0; {
		digits := random.Uint64()
		if density *= 2; density >= 1 {
			density--
			alive |= undecided &^ digits
			undecided &= digits
		} else {
			undecided &^= digits
		}
	}
	return alive
}
