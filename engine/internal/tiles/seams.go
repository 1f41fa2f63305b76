package tiles

import (
	"image"
	"math"
	"math/bits"
	"unsafe"

	"lifeline/engine/internal/bitmap"
	"lifeline/engine/internal/kernel"
	"lifeline/engine/internal/surface"
)

// seams joins the edges that links cannot, as they mirror, turn or shift. A
// tile there is linked to ghosts: words after the last tile, into which the
// cells across the seam are copied before each of its steps. Every tile has its
// own ghosts, so a sleeping one costs nothing and threads share none.
type seams struct {
	borders []*border // by tile; nil for most
	// joinsFarRows says that rows other than the first and the last are joined, which no sweep allows for.
	joinsFarRows bool
}

// A border is how to fill the ghosts of one tile.
type border struct {
	columns []ghostColumn // to the west and east
	words   []ghostWord   // in the other directions
}

// A ghostColumn stands for a tile of which only the nearest cell of each row is read.
type ghostColumn struct {
	to   uint32
	from [kernel.MaxHeight]uint32 // a word for each of its own
	turn [kernel.MaxHeight]uint8  // how far left to rotate that
	rows int
}

// A ghostWord stands for one row of a tile.
type ghostWord struct {
	to   uint32
	runs []ghostRun
}

// A ghostRun is the cells of a ghostWord that come from one word, in order or mirrored.
type ghostRun struct {
	mask     uint64
	from     uint32
	turn     uint8
	mirrored bool
}

// continues reports whether one operation can copy the cells of both runs.
func (r ghostRun) continues(last ghostRun) bool {
	return r.from == last.from && r.turn == last.turn && r.mirrored == last.mirrored
}

// borderWords is the room for a tile's ghostWords: one for each direction, which makes a cache line.
const borderWords = len(offsets)

// seamTiles returns how many tiles, at most, lie along the seams at the sides, and along those at the top and bottom.
func seamTiles(topology surface.Surface, k *kernel.Kernel) (atSides, atEnds int) {
	if topology.Edges == surface.Dead {
		return 0, 0
	}
	across := tilesAcross(topology.Size, k)
	sides, ends := topology.StraightJoins()
	if !sides {
		atSides = 2 * across.Y
	}
	if !ends {
		atEnds = 2 * across.X
	}
	return atSides, atEnds
}

// ghostTiles returns the room that a grid's ghosts take: first the columns, and then the words.
func ghostTiles(topology surface.Surface, k *kernel.Kernel) int {
	atSides, atEnds := seamTiles(topology, k)
	return atSides + ((atSides+atEnds)*borderWords+k.Height()-1)/k.Height()
}

// seamMemory returns about how many bytes a grid's seams take.
func seamMemory(topology surface.Surface, k *kernel.Kernel) int64 {
	atSides, atEnds := seamTiles(topology, k)
	if atSides+atEnds == 0 {
		return 0
	}
	const perWord = int64(unsafe.Sizeof(ghostWord{}) + 2*unsafe.Sizeof(ghostRun{}))
	perTile := int64(unsafe.Sizeof(border{})+unsafe.Sizeof(ghostColumn{})) + 4*perWord
	if topology.Edges == surface.Sphere {
		perTile += kernel.Width * int64(unsafe.Sizeof(ghostRun{})) // a row comes from a column, cell by cell
	}
	across := tilesAcross(topology.Size, k)
	index := bitmap.SaturatingProduct(int64(across.X), int64(across.Y), int64(unsafe.Sizeof(&border{})))
	return min(index, math.MaxInt64/2) + int64(atSides+atEnds)*perTile + int64(ghostTiles(topology, k))*tileMemory(k)
}

// linkGhosts links the tiles up to count, all joined, to their ghosts.
func (b *board) linkGhosts(count int) {
	atSides, atEnds := seamTiles(b.surface, &b.tiles.Kernel)
	if atSides+atEnds == 0 {
		return
	}
	b.seams = &seams{borders: make([]*border, count+1), joinsFarRows: atSides > 0}
	height := b.tiles.Height()
	freeColumn := (count + 1) * height
	freeWord := (count + 1 + atSides) * height
	for t := uint32(1); int(t) <= count; t++ {
		var ghosts border
		links := &b.tiles.Tiles[t].Links
		for direction, offset := range offsets {
			switch {
			case links[direction] != 0: // a real neighbour
			case offset.Y == 0:
				links[direction] = uint32(freeColumn)
				freeColumn += height
				ghosts.columns = append(ghosts.columns, b.ghostColumn(t, direction))
			default:
				links[direction] = uint32(freeWord + direction)
				ghosts.words = append(ghosts.words, b.ghostWord(t, direction))
			}
		}
		if len(ghosts.words) > 0 {
			b.seams.borders[t] = new(ghosts)
			freeWord += borderWords
		}
	}
}

// beside returns the cells next to a tile in a direction, and the bit at which a kernel reads the first.
func (b *board) beside(t uint32, direction int) (area image.Rectangle, bit int) {
	place := b.info[t].place
	offset := offsets[direction]
	area = b.rect(t).Intersect(b.surface.Rect())
	switch offset.X {
	case -1:
		area.Max.X = area.Min.X
		area.Min.X--
		bit = kernel.Width - 1
		if west, linked := b.adjacent(place, kernel.West); linked {
			bit = b.sizeAt(west).X - 1
		}
	case 1:
		area.Min.X, area.Max.X = area.Max.X, area.Max.X+1
	}
	switch offset.Y {
	case -1:
		area.Min.Y, area.Max.Y = area.Min.Y-1, area.Min.Y
	case 1:
		area.Min.Y, area.Max.Y = area.Max.Y, area.Max.Y+1
	}
	return area, bit
}

// ghostColumn works out where the cells to the west or the east of a tile come from.
func (b *board) ghostColumn(t uint32, direction int) ghostColumn {
	// Rows that the grid cuts off come from word 0, which is empty.
	column := ghostColumn{to: b.tiles.Tiles[t].Links[direction], rows: b.tiles.Height()}
	area, bit := b.beside(t, direction)
	for patch := range b.surface.Patches(area) {
		for p := range points(patch.Area) {
			from, at := b.locate(patch.Cell(p))
			row := b.tiles.Row(p.Y - area.Min.Y)
			column.from[row] = from
			column.turn[row] = uint8((bit - at) & bitmap.Mask)
		}
	}
	return column
}

// ghostWord works out where the cells in any other direction come from.
func (b *board) ghostWord(t uint32, direction int) ghostWord {
	word := ghostWord{to: b.tiles.Tiles[t].Links[direction]}
	area, first := b.beside(t, direction)
	for patch := range b.surface.Patches(area) {
		mirrored := patch.Turn == bitmap.NegateX
		for p := range points(patch.Area) {
			from, at := b.locate(patch.Cell(p))
			if mirrored {
				at = bitmap.Mask - at
			}
			bit := first + p.X - area.Min.X
			run := ghostRun{1 << bit, from, uint8((bit - at) & bitmap.Mask), mirrored}
			if n := len(word.runs); n > 0 && run.continues(word.runs[n-1]) {
				word.runs[n-1].mask |= run.mask
			} else {
				word.runs = append(word.runs, run)
			}
		}
	}
	return word
}

// refresh fills the ghosts of the listed tiles, in the buffer that they are about to be stepped from.
func (s *seams) refresh(cells []uint64, list []uint32) {
	for _, t := range list {
		if ghosts := s.borders[t]; ghosts != nil {
			ghosts.fill(cells)
		}
	}
}

// fill copies the cells from across the seam into the ghosts.
func (b *border) fill(cells []uint64) {
	for i := range b.columns {
		column := &b.columns[i]
		ghost := cells[column.to:][:column.rows]
		for row, from := range column.from[:len(ghost)] {
			ghost[row] = bits.RotateLeft64(cells[from], int(column.turn[row]))
		}
	}
	for _, ghost := range b.words {
		var word uint64
		for _, run := range ghost.runs {
			source := cells[run.from]
			if run.mirrored {
				source = bits.Reverse64(source)
			}
			word |= bits.RotateLeft64(source, int(run.turn)) & run.mask
		}
		cells[ghost.to] = word
	}
}
