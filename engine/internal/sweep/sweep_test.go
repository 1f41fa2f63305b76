package sweep

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"go.uber.org/goleak"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// ring is a Stepper that checks the order of its steps. Under the race
// detector, its plain reads and writes also prove that threads keep apart.
type ring struct {
	t      *testing.T
	bands  []int
	bandOf []int
	held   [2][]int // by buffer and band, the generation that is there
}

// newRing returns a ring whose bands have so many tiles each.
func newRing(t *testing.T, sizes []int) *ring {
	r := &ring{t: t, bands: []int{0}}
	for band, size := range sizes {
		r.bandOf = append(r.bandOf, slices.Repeat([]int{band}, size)...)
		r.bands = append(r.bands, len(r.bandOf))
	}
	r.held = [2][]int{make([]int, len(sizes)), make([]int, len(sizes))}
	return r
}

// check fails unless every tile was counted once in each generation.
func (r *ring) check(populations []int64) {
	for g, population := range populations {
		if want := int64(len(r.bandOf) * (g + 1)); population != want {
			r.t.Fatalf("bands %v: generation %d counts %d, want %d", r.bands, g, population, want)
		}
	}
}

func (r *ring) StepTiles(from, to, generation int) (population int64) {
	count := len(r.bands) - 1
	for band := r.bandOf[from]; band < count && r.bands[band] < to; band++ {
		for _, near := range []int{band + count - 1, band, band + 1} {
			if got := r.held[generation&1][near%count]; got != generation {
				r.t.Errorf("band %d of %d, generation %d: band %d holds %d", band, count, generation, near%count, got)
			}
		}
		r.held[^generation&1][band] = generation + 1
	}
	return int64((to - from) * (generation + 1))
}

func TestEveryBandIsSteppedOnceAfterItsNeighbours(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	var s Sweep
	for range 200 {
		sizes := make([]int, 1+random.IntN(1<<random.IntN(9)))
		for band := range sizes {
			sizes[band] = 1 + random.IntN(1<<random.IntN(11))
		}
		r := newRing(t, sizes)
		populations := make([]int64, 1+random.IntN(30))
		s.Run(r, r.bands, 1+random.IntN(5), []int{1, 3, MaxDepth, MaxDepth}[random.IntN(4)], populations)
		r.check(populations)
	}
}

// stalling is a ring of 8 pieces for two threads. The helper stalls in the
// second generation of its first piece, until the caller has done the other 7.
type stalling struct {
	*ring
	stalled    chan struct{}
	othersLeft atomic.Int64 // steps of a tile, in the first round of the other pieces
	othersDone chan struct{}
}

const (
	stallingBand  = 32 // tiles
	stallingPiece = 8 * stallingBand
)

func (s *stalling) StepTiles(from, to, generation int) int64 {
	const helpersFirst = 4
	if from == 0 && generation == 0 {
		s.await(s.stalled, "the helper never began")
	}
	if from == helpersFirst*stallingPiece+stallingBand && generation == 1 {
		close(s.stalled)
		s.await(s.othersDone, "a stalled helper held up more than its piece")
	}
	population := s.ring.StepTiles(from, to, generation)
	if from/stallingPiece != helpersFirst && s.othersLeft.Add(int64(from-to)) == 0 {
		close(s.othersDone)
	}
	return population
}

func (s *stalling) await(event chan struct{}, complaint string) {
	select {
	case <-event:
	case <-time.After(20 * time.Second):
		s.t.Error(complaint)
	}
}

func TestAStalledHelperHoldsUpOnlyItsPiece(t *testing.T) {
	s := &stalling{
		ring:       newRing(t, slices.Repeat([]int{stallingBand}, 64)),
		stalled:    make(chan struct{}),
		othersDone: make(chan struct{}),
	}
	s.othersLeft.Store(7 * (8 + 6 + 4 + 2) * stallingBand)
	populations := make([]int64, 10)
	new(Sweep).Run(s, s.bands, 2, 4, populations)
	s.check(populations)
}

func TestTheCallerDoesEveryPieceOfHelpersThatNeverGetACore(t *testing.T) {
	var done []int
	c := newCrew(3, func(piece int) { done = append(done, piece) })
	for i := range c.threads {
		c.threads[i].start = func() {}
	}
	c.run(2)
	if want := []int{0, 1, 2, 3, 4, 5}; !slices.Equal(done, want) {
		t.Errorf("did pieces %v, want %v", done, want)
	}
}

// faulty panics on a helper: its first tile waits until another goroutine has begun the second.
type faulty struct{ begun chan struct{} }

func (f *faulty) StepTiles(from, _, _ int) int64 {
	if from == 1 {
		close(f.begun)
		panic("a fault in the kernel")
	}
	<-f.begun
	return 0
}

func TestAHelpersPanicReachesTheCaller(t *testing.T) {
	defer func() {
		if cause := fmt.Sprint(recover()); !strings.Contains(cause, "a fault in the kernel") {
			t.Errorf("recovered %q", cause)
		}
	}()
	new(Sweep).Run(&faulty{make(chan struct{})}, []int{0, 1, 2}, 2, 1, make([]int64, 1))
}
