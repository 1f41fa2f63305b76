package cellset

import (
	"encoding/binary"

	"lifeline/engine/internal/bitmap"
)

// This file converts between a byte and a bit to a cell, eight cells at a time.

const lowBitOfEachByte = 0x0101010101010101

// gather returns the low bits of eight bytes, the first in bit 0.
func gather(bytes uint64) uint64 { return bytes & lowBitOfEachByte * 0x0102040810204080 >> 56 }

// spread is the reverse of gather.
func spread(bits uint8) uint64 {
	ownBit := uint64(bits) * lowBitOfEachByte & 0x8040201008040201
	return (ownBit + 0x7f*lowBitOfEachByte) >> 7 & lowBitOfEachByte
}

// flip flips one bit of the state of each cell that is alive in a block.
func (b *ByteBlock) flip(block *bitmap.Block, bit int) {
	for y, row := range block {
		for cells := b[y*bitmap.Size:]; row != 0; row >>= 8 {
			binary.LittleEndian.PutUint64(cells, binary.LittleEndian.Uint64(cells)^spread(uint8(row))<<bit)
			cells = cells[8:]
		}
	}
}

// PackRow returns up to 64 states as a word of the cells that are not in state 0, and one of each of [States.Planes].
func PackRow(states []uint8) (cells uint64, planes [8]uint64) {
	var padded [bitmap.Size]uint8
	copy(padded[:], states)
	for x := 0; x < len(states); x += 8 {
		eight := binary.LittleEndian.Uint64(padded[x:])
		for bit := 0; eight != 0; bit++ {
			planes[bit] |= gather(eight) << x
			eight = eight &^ lowBitOfEachByte >> 1
		}
	}
	for _, word := range planes {
		cells |= word
	}
	planes[0] ^= cells
	return cells, planes
}
