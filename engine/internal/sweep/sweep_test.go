package sweep

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"sync/atomic"
	"testing"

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
		r := &ring{t: t, bands: []int{0}}
		count := 1 + random.IntN(1<<random.IntN(8))
		for band := range count {
			for range 1 + random.IntN(1<<random.IntN(11)) {
				r.bandOf = append(r.bandOf, band)
			}
			r.bands = append(r.bands, len(r.bandOf))
		}
		r.held = [2][]int{make([]int, count), make([]int, count)}
		populations := make([]int64, 1+random.IntN(30))
		s.Run(r, r.bands, 1+random.IntN(5), []int{1, 3, MaxDepth, MaxDepth}[random.IntN(4)], populations)
		for g, population := range populations {
			if want := int64(len(r.bandOf) * (g + 1)); population != want {
				t.Fatalf("bands %v: generation %d counts %d, want %d", r.bands, g, population, want)
			}
		}
	}
}

// faulty panics on a helper: its first tile waits until another goroutine has begun the second.
type faulty struct{ begun atomic.Bool }

func (f *faulty) StepTiles(from, _, _ int) int64 {
	if from == 1 {
		f.begun.Store(true)
		panic("a fault in the kernel")
	}
	for polls := 1; !f.begun.Load(); polls++ {
		yieldSometimes(polls)
	}
	return 0
}

func TestAHelpersPanicReachesTheCaller(t *testing.T) {
	defer func() {
		if cause := fmt.Sprint(recover()); !strings.Contains(cause, "a fault in the kernel") {
			t.Errorf("recovered %q", cause)
		}
	}()
	new(Sweep).Run(new(faulty), []int{0, 1, 2}, 2, 1, make([]int64, 1))
}
