// Package sweep orders the work of stepping many tiles by several generations,
// so that it stays in cache and divides among threads, and no tile is stepped twice.
//
// The tiles are cut into bands, each of which touches only the one before and
// the one after; the last may touch the first. A band can take its next step
// once both its neighbours have caught up. So each thread takes a run of bands
// as far as it can alone (1), and then fills the valley that is left (2):
//
//	generation 4   2 2 2 1 1 2 2 2 | 2 2 2 1 1 2 2 2
//	           3   2 2 1 1 1 1 2 2 | 2 2 1 1 1 1 2 2
//	           2   2 1 1 1 1 1 1 2 | 2 1 1 1 1 1 1 2
//	           1   1 1 1 1 1 1 1 1 | 1 1 1 1 1 1 1 1   bands →
//
// Within its run a thread works along thick diagonals, so that most of what a
// generation reads was written by the one just before, and is still in cache.
package sweep

// MaxDepth is the most generations in one pass over the tiles.
const MaxDepth = 16

// diagonalTiles is how thick a diagonal is: about what a second-level cache holds.
const diagonalTiles = 640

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
	shares  []share
	crew    crew

	// The pass in hand:
	first, depth int
	valleys      bool
}

// A share is one thread's run of bands.
type share struct {
	from, to    int
	populations [MaxDepth]int64
	_           [128]byte // no two threads write one cache line
}

// Run steps one generation for each element of populations, and stores its
// population there. Band i is the tiles from bands[i] up to bands[i+1].
// A pass has at most depth generations, and at most half as many as a thread has bands.
func (s *Sweep) Run(stepper Stepper, bands []int, threads, depth int, populations []int64) {
	s.stepper = stepper
	s.bands = bands
	depth = min(depth, s.divide(min(threads, len(bands)-1)))
	for s.first = 0; s.first < len(populations); s.first += s.depth {
		s.depth = min(depth, len(populations)-s.first)
		s.valleys = false
		s.crew.run(s, len(s.shares))
		s.valleys = true
		if s.depth > 1 {
			s.crew.run(s, len(s.shares))
		}
		for g := range s.depth {
			populations[s.first+g] = 0
			for i := range s.shares {
				populations[s.first+g] += s.shares[i].populations[g]
			}
		}
	}
}

// divide gives each thread about as many tiles, and returns how deep the narrowest share can go.
func (s *Sweep) divide(threads int) (depth int) {
	count := len(s.bands) - 1
	s.shares = s.shares[:0]
	depth = MaxDepth
	for from := 0; from < count; {
		left := threads - len(s.shares)
		goal := s.bands[from] + (s.bands[count]-s.bands[from])/left
		to := from + 1
		for to+left <= count && s.bands[to] < goal {
			to++
		}
		s.shares = append(s.shares, share{from: from, to: to})
		depth = min(depth, (to-from)/2+1)
		from = to
	}
	for depth&(depth-1) != 0 { // so that passes divide a batch evenly
		depth--
	}
	return depth
}

// work is one thread's part of a pass.
func (s *Sweep) work(thread int) {
	own := &s.shares[thread]
	step := func(from, to, g int) {
		own.populations[g] += s.stepper.StepTiles(s.bands[from], s.bands[to], s.first+g)
	}
	if s.valleys {
		before := s.shares[(thread+len(s.shares)-1)%len(s.shares)].to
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
