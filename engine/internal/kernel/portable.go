package kernel

import (
	"math/bits"
	"unsafe"
)

const (
	portableLaneShift = 2
	portableHeight    = lines << portableLaneShift
)

// stepPortable is the step in plain Go, and the model for the vector kernels.
func stepPortable(b *Board, rule *Rule, sourceStart, targetStart *uint64, list []uint32, track bool) int64 {
	source := unsafe.Slice(sourceStart, len(b.Cells[0]))
	target := unsafe.Slice(targetStart, len(b.Cells[0]))
	var (
		rows       [portableHeight + 2]Row
		next       [portableHeight]uint64
		population int
	)
	for _, t := range list {
		tile := &b.Tiles[t]
		start := t * portableHeight
		tile.Blank = tile.Blank && !touched(source, &tile.Links)
		if tile.Blank {
			continue
		}
		if tile.Shape == 0 {
			readWhole(&rows, source, start, &tile.Links)
			rule.Apply(rows[:], next[:])
		} else {
			shape := &b.Shapes[tile.Shape]
			shape.read(&rows, source, start, &tile.Links)
			rule.Apply(rows[:], next[:])
			for y := range next {
				next[y] &= shape.inside[portableRow(y)]
			}
		}
		written := portableTile(target, start)
		if track {
			var columns [portableHeight / SquareSize]uint64
			for y, row := range &next {
				columns[y/SquareSize] |= row ^ written[portableRow(y)]
			}
			tile.Changed = 0
			for i, differing := range columns {
				tile.Changed |= SquaresOf(differing, i*SquareSize)
			}
		}
		for y, row := range &next {
			written[portableRow(y)] = row
		}
		for _, row := range written {
			population += bits.OnesCount64(row)
		}
	}
	return int64(population)
}

func portableRow(y int) int { return (y<<portableLaneShift | y>>3) & (portableHeight - 1) }

func portableTile(cells []uint64, start uint32) *[portableHeight]uint64 {
	return (*[portableHeight]uint64)(cells[start:])
}

// touched reports whether a cell is alive in the ring around a whole tile.
func touched(cells []uint64, links *[8]uint32) bool {
	west := cells[links[NorthWest]] | cells[links[SouthWest]]
	east := cells[links[NorthEast]] | cells[links[SouthEast]]
	westTile := portableTile(cells, links[West])
	eastTile := portableTile(cells, links[East])
	for i := range portableHeight {
		west, east = west|westTile[i], east|eastTile[i]
	}
	return west>>63|cells[links[North]]|cells[links[South]]|east<<63 != 0
}

// readWhole reads a tile's rows, with the one above and the one below.
func readWhole(rows *[portableHeight + 2]Row, cells []uint64, start uint32, links *[8]uint32) {
	west := portableTile(cells, links[West])
	own := portableTile(cells, start)
	east := portableTile(cells, links[East])
	rows[0] = NewRow(cells[links[NorthWest]], cells[links[North]], cells[links[NorthEast]])
	for y := range portableHeight {
		at := portableRow(y)
		rows[y+1] = NewRow(west[at], own[at], east[at])
	}
	rows[portableHeight+1] = NewRow(cells[links[SouthWest]], cells[links[South]], cells[links[SouthEast]])
}

// read is readWhole for a tile of this shape.
func (s *Shape) read(rows *[portableHeight + 2]Row, cells []uint64, start uint32, links *[8]uint32) {
	row := func(west, own, east uint32) Row {
		return sumRow(cells[own]<<1|cells[west]>>s.westColumn[0], cells[own], cells[own]>>1|cells[east]<<s.lastColumn[0])
	}
	rows[0] = row(links[NorthWest], links[North], links[NorthEast])
	y := 0
	for ; y < portableHeight && s.inside[portableRow(y)] != 0; y++ {
		at := uint32(portableRow(y))
		rows[y+1] = row(links[West]+at, start+at, links[East]+at)
	}
	rows[y+1] = row(links[SouthWest], links[South], links[SouthEast])
}
