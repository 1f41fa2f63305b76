// Package sweep orders the work of stepping many tiles by several generations,
// so that it stays in cache and divides among threads, and no tile is stepped twice.
//
// The tiles are cut into bands, each of which touches only the one before and
// the one after; the last may touch the first. A band can take its next step
// once both its neighbours have caught up. So a pass divides the bands into pieces,
// and has two rounds. The first takes each piece as far as it can go alone (1),
// and the second fills the valley that is left at the start of each (2):
//
//	generation 4   2 2 2 1 1 2 2 2 | 2 2 2 1 1 2 2 2
//	           3   2 2 1 1 1 1 2 2 | 2 2 1 1 1 1 2 2
//	           2   2 1 1 1 1 1 1 2 | 2 1 1 1 1 1 1 2
//	           1   1 1 1 1 1 1 1 1 | 1 1 1 1 1 1 1 1   bands →
//
// Within a round no piece depends on another, so any thread may take any piece,
// and the cells cannot depend on which did. A crew shares them out.
//
// A piece is stepped along thick diagonals, so that most of what a
// generation reads was written by the one just before, and is still in cache.
package sweep

// MaxDepth is the most generations in one pass over the tiles.
const MaxDepth = 16

const (
	// diagonalTiles is how thick a diagonal is: about what a second-level cache holds.
	diagonalTiles = 640
	// With several pieces each, quick threads can take over from a slow one. But valleys use the cache less well.
	maxPiecesPerThread = 4
	// A piece of this many tiles hides the cost of taking it.
	pieceTiles = 128
)

// A Stepper steps tiles for a Sweep.
type Stepper interface {
	// StepTiles takes tiles from..to-1 through one generation of a Run, counted
	// from 0, and returns their population. It may be called by several goroutines at once.
	StepTiles(from, to, generation int) int64
}

// A Sweep holds what Run needs, so that it allocates nothing once warm. The zero Sweep is ready to use.
type Sweep struct {
	stepper Stepper
	bands   []int
	pieces  []piece
	crew    *crew

	// The pass in hand:
	first, depth int
	valleys      bool
}

// A piece is a run of bands, which one thread steps in a round.
type piece struct {
	from, to    int
	populations [MaxDepth]int64
	_           [128]byte // no two threads write one cache line
}

// Run steps one generation for each element of populations, and stores its
// population there. Band i is the tiles from bands[i] up to bands[i+1].
// A pass has at most depth generations, and at most half as many as a piece has bands.
func (s *Sweep) Run(stepper Stepper, bands []int, threads, depth int, populations []int64) {
	s.stepper = stepper
	s.bands = bands
	threads = min(threads, len(bands)-1)
	if s.crew == nil || len(s.crew.threads) != threads {
		s.crew = newCrew(threads, s.work)
	}
	perThread := s.piecesPerThread(threads, depth)
	depth = min(depth, s.divide(threads*perThread))
	for s.first = 0; s.first < len(populations); s.first += s.depth {
		s.depth = min(depth, len(populations)-s.first)
		s.valleys = false
		s.crew.run(perThread)
		s.valleys = true
		if s.depth > 1 {
			s.crew.run(perThread)
		}
		for g := range s.depth {
			populations[s.first+g] = 0
			for i := range s.pieces {
				populations[s.first+g] += s.pieces[i].populations[g]
			}
		}
	}
}

// piecesPerThread returns how many pieces each thread can have, with bands enough for the depth.
func (s *Sweep) piecesPerThread(threads, depth int) int {
	if threads == 1 {
		return 1
	}
	count := len(s.bands) - 1
	most := min(count/(2*depth), s.bands[count]/pieceTiles)
	return max(1, min(maxPiecesPerThread, most/threads))
}

// divide makes so many pieces, of about as many tiles each, and returns how deep the narrowest can go.
func (s *Sweep) divide(pieces int) (depth int) {
	count := len(s.bands) - 1
	s.pieces = s.pieces[:0]
	depth = MaxDepth
	for from := 0; from < count; {
		left := pieces - len(s.pieces)
		goal := s.bands[from] + (s.bands[count]-s.bands[from])/left
		to := from + 1
		for to+left <= count && s.bands[to] < goal {
			to++
		}
		s.pieces = append(s.pieces, piece{from: from, to: to})
		depth = min(depth, (to-from)/2+1)
		from = to
	}
	for depth&(depth-1) != 0 { // so that passes divide a batch evenly
		depth--
	}
	return depth
}

// work steps a piece through the round in hand.
func (s *Sweep) work(index int) {
	own := &s.pieces[index]
	step := func(from, to, g int) {
		own.populations[g] += s.stepper.StepTiles(s.bands[from], s.bands[to], s.first+g)
	}
	if s.valleys {
		before := s.pieces[(index+len(s.pieces)-1)%len(s.pieces)].to
		for g := 1; g < s.depth; g++ {
			step(before-g, before, g)
			step(own.from, own.from+g, g)
		}
		return
	}
	clear(own.populations[:])
	if s.depth == 1 {
		step(own.from, own.to, 0)
		return
	}
	for back, front := own.from, own.from; back < own.to; back = front {
		for front < own.to && s.bands[front]-s.bands[back] < diagonalTiles {
			front++
		}
		for g := 0; g < s.depth && front-g > own.from+g; g++ {
			step(max(back-g, own.from+g), front-g, g)
		}
	}
}
