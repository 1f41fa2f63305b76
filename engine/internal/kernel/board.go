package kernel

// A Board is what a kernel works on: two buffers of tiles, one read and one
// written, and the links between the tiles. Tile t is at word t*Height.
//
// The assembly checks no bounds: every link, shape and listed tile must exist.
type Board struct {
	Kernel
	Rules  [2]*Rule // for a step from each buffer
	Cells  [2][]uint64
	Tiles  []Tile
	Shapes []Shape
}

// The directions from a tile. Opposite directions add up to SouthEast.
const (
	NorthWest = iota
	North
	NorthEast
	West
	East
	SouthWest
	South
	SouthEast
)

// A Tile says where a tile's neighbours are, and what its last step changed.
type Tile struct {
	// Links holds a word of each neighbour: its last row for the three to the
	// north, and its first word for the others. Tile 0 stays empty, so a link
	// of 0 is a neighbour that does not exist.
	Links [8]uint32
	// Changed is written by a tracked step.
	Changed Squares
	// Shape is an index into Board.Shapes, or 0 for a whole tile.
	Shape uint32
	// Blank promises that a whole tile is empty in both buffers, with no Changed.
	// A step then leaves it alone, until a live cell touches it and clears Blank.
	// The x86 kernels read it in one word with Shape.
	Blank bool
}

// Squares is a set of the 8x8 squares of a tile, in reading order from bit 0.
type Squares uint64

// SquareSize is the width and the height of each of the Squares.
const SquareSize = 8

// SquaresOf returns the squares that hold the live cells of row y.
func SquaresOf(row uint64, y int) Squares {
	const low7, gather = 0x7f7f7f7f7f7f7f7f, 0x0002040810204081
	liveBytes := (row&low7 + low7 | row) &^ low7
	return Squares(liveBytes * gather >> 56 << (uint(y) & 56))
}

// vector is one value in every lane, ready to be loaded.
type vector [maxLanes]uint64

const vectorBytes = 8 * maxLanes

func everyLane(value uint64) (v vector) {
	for lane := range v {
		v[lane] = value
	}
	return v
}

// A Shape describes a tile that the edge of a grid cuts short, or whose western
// neighbour is cut short. The cells that are cut off stay dead, and the
// neighbours to the east and south are seen right at the cut.
type Shape struct {
	inside, cutRows        [MaxHeight]uint64 // laid out as the tile is
	westColumn, lastColumn vector
}

// Shape returns the shape of a tile, given its size and the width of the tile to its west.
func (k *Kernel) Shape(width, height, westWidth int) Shape {
	shape := Shape{westColumn: everyLane(uint64(westWidth - 1)), lastColumn: everyLane(uint64(width - 1))}
	for y := range height {
		shape.inside[k.Row(y)] = ^uint64(0) >> (Width - width)
	}
	for y := height; y < k.Height(); y++ {
		shape.cutRows[k.Row(y)] = ^uint64(0)
	}
	return shape
}

// Step writes the next generation of the listed tiles from one buffer into the
// other, and returns its population. With track it sets each tile's Changed to
// the squares that differ from what they overwrote, which is the generation
// before last. Without, Changed may hold anything afterwards.
func (b *Board) Step(source int, list []uint32, track bool) int64 {
	if len(list) == 0 {
		return 0
	}
	return b.stepFrom(source, list, nil, track)
}

// StepBatch is Step for a generation after another, of which it tracks the last. The list must not be empty.
func (b *Board) StepBatch(source int, list []uint32, populations []int64) {
	const longest = 8 // generations in one call, which the scheduler cannot interrupt; an even number
	for ; len(populations) > longest; populations = populations[longest:] {
		populations[longest-1] = b.stepFrom(source, list, populations[:longest-1], false)
	}
	last := len(populations) - 1
	populations[last] = b.stepFrom(source, list, populations[:last], true)
}

func (b *Board) stepFrom(source int, list []uint32, earlier []int64, track bool) int64 {
	from := source & 1
	return b.step(b, b.Rules[from], b.Rules[from^1], &b.Cells[from][0], &b.Cells[from^1][0], list, earlier, track)
}
