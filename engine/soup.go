package engine

import (
	"crypto/sha256"
	"encoding/binary"
	"image"
	"math/bits"
	"math/rand/v2"
	"slices"
	"sort"
	"strings"

	"lifeline/engine/internal/bitmap"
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
			columns := bitmap.LowBits(min(BlockSize, area.Max.X-left))
			for y := range min(BlockSize, area.Max.Y-top) {
				block[y] = randomWord(random, density) & columns
			}
			soup.blocks.AddRows(image.Pt(left, top), block[:min(BlockSize, area.Max.Y-top)])
		}
	}
	return soup
}

// SymmetricSoup returns a random pattern of a symmetry that fills
// Centered(symmetry.Fit(size)). It keeps the promises of [Soup], and for C1 equals it.
func SymmetricSoup(seed uint64, size image.Point, density float64, symmetry Symmetry) *Cells {
	group := symmetryGroups[symmetry.index]
	area := Centered(symmetry.Fit(size))
	soup := Soup(seed, area.Size(), density)
	if len(group.transforms) == 0 {
		return soup
	}
	copied := new(Cells)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		// The cells of a row that lead are at its right end.
		followers := sort.Search(area.Dx(), func(i int) bool { return group.leads(image.Pt(area.Min.X+i, y)) })
		copied.AddRun(image.Pt(area.Min.X, y), followers)
	}
	soup.Remove(copied)
	return group.withImages(soup)
}

// CatagolueSoup returns the soup that an id names in Catagolue's census of a
// symmetry. It is made of 16x16 squares, up to four, and centred on the origin.
func CatagolueSoup(id string, symmetry Symmetry) *Cells {
	const side = 16
	group := symmetryGroups[symmetry.index]
	hash := sha256.Sum256([]byte(id))
	if group.name == "C2_2" && strings.HasPrefix(id, "l_") { // that client mirrored the other axis
		group.even = image.Pt(1, 0)
	}
	var square Block
	for y := range side {
		square[y] = uint64(bits.Reverse16(binary.BigEndian.Uint16(hash[2*y:])))
	}
	if len(group.transforms) == 0 {
		soup := new(Cells)
		soup.blocks.AddRows(Centered(image.Pt(side, side)).Min, square[:side])
		return soup
	}
	var beside Block // what lies in the next quadrant, if it is not an image of the square
	if slices.Contains(group.transforms, Transpose) {
		for y := range side {
			if !slices.Contains(group.transforms, MirrorX) && len(group.transforms) > 1 {
				beside[y] = square[y] & bitmap.LowBits(y+1)
			}
			square[y] &^= bitmap.LowBits(y)
		}
	}
	var first, second Cells
	first.AddBlock(image.Point{}, &square)
	if beside != (Block{}) {
		second.AddBlock(image.Point{}, &beside)
		first.Add(second.Transform(MirrorX).Translate(group.offset(MirrorX)))
	}
	soup := group.withImages(&first)
	box := image.Rect(0, 0, side, side)
	for _, t := range group.transforms {
		box = box.Union(bitmap.MapRect(image.Rect(0, 0, side, side), t.Apply).Add(group.offset(t)))
	}
	return soup.Translate(Centered(box.Size()).Min.Sub(box.Min))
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
		density *= 2
		if density >= 1 {
			density--
			alive |= undecided &^ digits
			undecided &= digits
		} else {
			undecided &^= digits
		}
	}
	return alive
}
