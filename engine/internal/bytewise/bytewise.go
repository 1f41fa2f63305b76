// Package bytewise copies, counts, compares and packs cells that take a byte each, with AVX2 or in portable Go.
package bytewise

import (
	"encoding/binary"
	"math/bits"

	"lifeline/engine/internal/bitmap"
	"lifeline/engine/internal/kernel"
)

// Lanes is how many cells a vector holds.
const Lanes = 32

// Ones has 1 in each of the eight cells of a word.
const Ones = 0x0101010101010101

// RoundUp returns the least multiple of Lanes that is not below n.
func RoundUp(n int) int { return (n + Lanes - 1) &^ (Lanes - 1) }

// HasAVX2 reports whether those who use a two-state kernel can use AVX2.
func HasAVX2(k kernel.Kernel) bool { return k.Name == "avx2" || k.Name == "avx512" }

// Routines are one implementation of the package. Each takes rows of cells, which begin stride apart
// and are not empty. A cell is selected if its state has any bit of mask.
type Routines struct {
	// Copy copies rows of any width.
	Copy func(to []uint8, toStride int, from []uint8, fromStride, width, height int)
	// Count returns how many cells are selected. The width is a multiple of Lanes.
	Count func(cells []uint8, stride, width, height int, mask uint8) int
	// Differing returns a bit for each of the first Lanes columns in which two sets of rows differ.
	Differing func(a []uint8, aStride int, b []uint8, bStride, height int) uint32
	// Pack fills a block with the cells of its size that are selected.
	Pack func(block *bitmap.Block, cells []uint8, stride int, mask uint8)
}

var portable = Routines{Copy: copyPortable, Count: countPortable, Differing: differingPortable, Pack: packPortable}

// NonZero returns 1 in each cell of a word that is not 0.
func NonZero(eight uint64) uint64 { return (eight&(0x7f*Ones) + 0x7f*Ones | eight) >> 7 & Ones }

// Live returns 1 in each cell of a word that is in state 1.
func Live(eight uint64) uint64 { return NonZero(eight^Ones) ^ Ones }

// Decay returns the next states of eight cells under a rule of so many states. Those that have 1 in lives are
// in state 1 unless they are dying. The others stay in state 0, or go to the next state, and from the last to 0.
func Decay(eight, lives uint64, states int) uint64 {
	lives &^= NonZero(eight &^ Ones)
	ageing := NonZero(eight) & NonZero(eight^uint64(states-1)*Ones) &^ lives
	return eight&(ageing*0xff) + ageing | lives
}

// Gather returns eight cells that are 0 or 1 as bits, the first lowest.
func Gather(eight uint64) uint64 { return eight * 0x0102040810204080 >> 56 }

// Spread is the reverse of Gather.
func Spread(bits uint8) uint64 { return NonZero(uint64(bits) * Ones & 0x8040201008040201) }

func copyPortable(to []uint8, toStride int, from []uint8, fromStride, width, height int) {
	if width == 1 { // the usual halo, for which a call costs too much
		for y := range height {
			to[y*toStride] = from[y*fromStride]
		}
		return
	}
	for y := range height {
		copy(to[y*toStride:][:width], from[y*fromStride:])
	}
}

func countPortable(cells []uint8, stride, width, height int, mask uint8) (count int) {
	masks := uint64(mask) * Ones
	for y := range height {
		for row := cells[y*stride:][:width]; len(row) >= 16; row = row[16:] {
			first, second := binary.LittleEndian.Uint64(row), binary.LittleEndian.Uint64(row[8:])
			count += bits.OnesCount64(NonZero(first&masks) | NonZero(second&masks)<<1)
		}
	}
	return count
}

func differingPortable(a []uint8, aStride int, b []uint8, bStride, height int) (columns uint32) {
	for x := 0; x < Lanes; x += 8 {
		var eight uint64
		for y := range height {
			eight |= binary.LittleEndian.Uint64(a[y*aStride+x:]) ^ binary.LittleEndian.Uint64(b[y*bStride+x:])
		}
		columns |= uint32(Gather(NonZero(eight))) << x
	}
	return columns
}

func packPortable(block *bitmap.Block, cells []uint8, stride int, mask uint8) {
	masks := uint64(mask) * Ones
	for y := range block {
		row := (*[bitmap.Size]uint8)(cells[y*stride:])
		var word uint64
		for x := 0; x < bitmap.Size; x += 8 {
			word |= Gather(NonZero(binary.LittleEndian.Uint64(row[x:])&masks)) << x
		}
		block[y] = word
	}
}
