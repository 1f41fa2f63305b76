package cellset

import (
	"encoding/binary"

	"lifeline/engine/internal/bitmap"
)

const lowBitOfEachByte = 0x0101010101010101

// spread returns eight bytes, each with one of eight bits as its lowest.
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
