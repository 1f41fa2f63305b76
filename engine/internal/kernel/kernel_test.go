package kernel

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"
)

// A law is a rule as the tests state it.
type law func(neighbourhood uint) bool

func lifeLike(birth, survival int) law {
	return func(n uint) bool {
		if n&centre != 0 {
			return survival>>bits.OnesCount(n&^centre)&1 == 1
		}
		return birth>>bits.OnesCount(n)&1 == 1
	}
}

var conway, seeds = lifeLike(1<<3, 1<<2|1<<3), lifeLike(1<<2, 0)

func randomLifeLike(random *rand.Rand) law { return lifeLike(random.IntN(512)&^1, random.IntN(512)) }

func randomTable(random *rand.Rand) law {
	var lives [Neighbourhoods]bool
	density := random.Float64()
	for n := range lives {
		lives[n] = n != 0 && random.Float64() < density
	}
	return func(n uint) bool { return lives[n] }
}

// scene is tile 1, cut to some size, with a tile in each direction as tiles 2 to 9.
type scene struct {
	Board
	width, height, westWidth int
}

func newScene(k Kernel, rule law, width, height, westWidth int) *scene {
	s := &scene{Board{Kernel: k, Rules: [2]*Rule{Compile(TableOf(rule))}, Tiles: make([]Tile, 10)}, width, height, westWidth}
	s.Cells = [2][]uint64{make([]uint64, 10*k.Height()), make([]uint64, 10*k.Height())}
	for direction := range 8 {
		s.Tiles[1].Links[direction] = uint32((2 + direction) * k.Height())
		if direction <= NorthEast {
			s.Tiles[1].Links[direction] += uint32(k.Row(k.Height() - 1))
		}
	}
	if width < Width || height < k.Height() || westWidth < Width {
		s.Shapes, s.Tiles[1].Shape = []Shape{{}, k.Shape(width, height, westWidth)}, 1
	}
	return s
}

// cell returns the word and the bit of a cell of tile 1, or of the ring around it.
func (s *scene) cell(x, y int) (word *uint64, bit int) {
	column, row := 1, 1
	if x < 0 {
		column, x = 0, s.westWidth-1
	} else if x >= s.width {
		column, x = 2, x-s.width
	}
	if y < 0 {
		row, y = 0, s.Height()-1
	} else if y >= s.height {
		row, y = 2, y-s.height
	}
	tile := [3][3]int{{2, 3, 4}, {5, 1, 6}, {7, 8, 9}}[row][column]
	return &s.Cells[0][tile*s.Height()+s.Row(y)], x
}

func (s *scene) alive(x, y int) bool {
	word, bit := s.cell(x, y)
	return *word>>bit&1 == 1
}

// fill also scatters cells beyond the ring, which must not matter.
func (s *scene) fill(alive func(x, y int) bool) {
	for y := -1; y < s.height+3; y++ {
		for x := -1; x < s.width+Width; x++ {
			if word, bit := s.cell(x, y); alive(x, y) {
				*word |= 1 << bit
			}
		}
	}
}

// check steps tile 1 and compares it with the rule, cell by cell.
func (s *scene) check(t *testing.T, rule law, track bool) {
	t.Helper()
	written := s.Cells[1][s.Height():][:s.Height()]
	want := make([]uint64, s.Height())
	var population int64
	var changed Squares
	for y := range s.height {
		for x := range s.width {
			var neighbourhood uint
			for i := range 9 {
				if s.alive(x+i%3-1, y+i/3-1) {
					neighbourhood |= 1 << i
				}
			}
			lives := rule(neighbourhood)
			if lives {
				want[s.Row(y)] |= 1 << x
				population++
			}
			if lives != (written[s.Row(y)]>>x&1 == 1) {
				changed |= 1 << (y/8*8 + x/8)
			}
		}
	}
	name := fmt.Sprintf("%dx%d tile, west %d wide", s.width, s.height, s.westWidth)
	if got := s.Step(0, []uint32{1}, track); got != population {
		t.Errorf("%s: population %d, want %d", name, got, population)
	}
	for y := range s.Height() {
		if got, want := written[s.Row(y)], want[s.Row(y)]; got != want {
			t.Fatalf("%s: row %d\n got %064b\nwant %064b", name, y, bits.Reverse64(got), bits.Reverse64(want))
		}
	}
	if slices.Max(s.Cells[1][:s.Height()])|slices.Max(s.Cells[1][2*s.Height():]) != 0 {
		t.Fatalf("%s: another tile was written", name)
	}
	if got := s.Tiles[1].Changed; track && got != changed {
		t.Fatalf("%s: changed squares %#x, want %#x", name, got, changed)
	}
}

func eachKernel(t *testing.T, test func(*testing.T, Kernel)) {
	for _, k := range Available() {
		t.Run(k.Name, func(t *testing.T) { test(t, k) })
	}
}

// A circuit sees two lines and one row beside them, so this tries every 3x4
// patch, at both an even and an odd row.
func TestEveryNeighbourhood(t *testing.T) {
	eachKernel(t, func(t *testing.T, k Kernel) {
		const across, perTile = 21, 21 * 7
		random := rand.New(rand.NewPCG(3, 4))
		rules := [...]law{conway, randomLifeLike(random), nearlyLifeLike(random), randomTable(random)}
		for first := 0; first < 1<<12; first += perTile {
			for variant := range 4 * len(rules) {
				rule := rules[variant/4]
				s := newScene(k, rule, Width, k.Height(), Width)
				s.fill(func(x, y int) bool {
					y -= variant & 1
					return x >= 0 && y >= 0 && x < 3*across && (first+y/4*across+x/3)>>(y%4*3+x%3)&1 == 1
				})
				s.check(t, rule, variant&2 != 0)
			}
		}
	})
}

func TestRandomTilesOfEveryShape(t *testing.T) {
	eachKernel(t, func(t *testing.T, k Kernel) {
		random := rand.New(rand.NewPCG(1, 2))
		side := func(most int) int { return min(most, 1+random.IntN(2*most)) }
		for round := range 1000 {
			rule := [...]law{conway, randomLifeLike(random), randomTable(random), nearlyLifeLike(random), nearlyLifeLike(random)}[round%5]
			s := newScene(k, rule, side(Width), side(k.Height()), side(Width))
			density := random.Float64()
			s.fill(func(int, int) bool { return random.Float64() < density })
			s.check(t, rule, round%4 < 2)

			// Over its own result, but for a few cells, it reports just their squares.
			for range random.IntN(4) {
				s.Cells[1][k.Height()+k.Row(random.IntN(s.height))] ^= 1 << random.IntN(s.width)
			}
			s.check(t, rule, true)
		}
	})
}

func TestABlankTileIsSteppedOnceACellTouchesIt(t *testing.T) {
	anyNeighbour := func(n uint) bool { return n != 0 }
	eachKernel(t, func(t *testing.T, k Kernel) {
		for cellY := -1; cellY <= k.Height()+1; cellY++ {
			for cellX := -1; cellX <= Width+1; cellX++ {
				if cellX >= 0 && cellX < Width && cellY >= 0 && cellY < k.Height() {
					continue
				}
				s := newScene(k, anyNeighbour, Width, k.Height(), Width)
				s.fill(func(x, y int) bool { return x == cellX && y == cellY })
				s.Tiles[1].Blank = true
				s.check(t, anyNeighbour, true)
				if apart := cellX > Width || cellY > k.Height(); s.Tiles[1].Blank != apart {
					t.Fatalf("with a cell at %d,%d Blank is %v", cellX, cellY, s.Tiles[1].Blank)
				}
			}
		}
	})
}

// A batch is the same as its generations one at a time, also where the rules take turns.
func TestABatchIsItsSteps(t *testing.T) {
	for _, k := range Available() {
		for _, generations := range []int{1, 2, 7, 8, 9, 21} {
			var boards [2]*scene
			for i := range boards {
				random := rand.New(rand.NewPCG(7, uint64(generations)))
				boards[i] = newScene(k, conway, Width, k.Height(), Width)
				boards[i].Rules[1] = Compile(TableOf(lifeLike(1<<3|1<<6, 1<<2|1<<3)))
				boards[i].fill(func(int, int) bool { return random.IntN(3) == 0 })
			}
			list := []uint32{1, 6, 8}
			got, want := make([]int64, generations), make([]int64, generations)
			boards[0].StepBatch(0, list, got)
			for g := range want {
				want[g] = boards[1].Step(g, list, true)
			}
			same := slices.Equal(boards[0].Cells[generations&1], boards[1].Cells[generations&1])
			if !same || !slices.Equal(got, want) || !slices.Equal(boards[0].Tiles, boards[1].Tiles) {
				t.Errorf("%s: a batch of %d has populations %v, and its steps %v", k.Name, generations, got, want)
			}
		}
	}
}
