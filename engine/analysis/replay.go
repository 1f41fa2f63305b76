package analysis

import (
	"context"
	"image"

	"lifeline/engine"
)

// A replay steps about this many bytes of universe between two looks at its context.
const replayBatchBytes = 1 << 26

// replay steps a private copy of a run.
type replay struct {
	options  engine.Options
	base     engine.State // where to start again
	latest   engine.State // what at returned last
	universe engine.Universe
	buffer   []int64
}

func newReplay(start engine.State, options engine.Options) *replay {
	return &replay{options: options, base: start, latest: start}
}

// at returns the cells of a generation. As in a bisection, asking for a later
// one promises that none before the last one asked for will be wanted.
func (r *replay) at(ctx context.Context, generation int64) (*engine.Cells, error) {
	if generation < r.latest.Generation {
		r.universe = nil
	} else {
		r.base = r.latest
	}
	if generation == r.base.Generation {
		r.latest = r.base
		return r.base.Cells, nil
	}
	if err := r.advance(ctx, generation, nil); err != nil {
		return nil, err
	}
	r.latest = r.universe.State()
	return r.latest.Cells, nil
}

// advance steps on to a generation, and passes each batch to visit, unless that is nil.
func (r *replay) advance(ctx context.Context, generation int64, visit func(populations []int64)) (err error) {
	if r.universe == nil {
		if r.universe, err = engine.New(r.base, r.options); err != nil {
			return err
		}
	}
	for r.universe.Generation() < generation {
		if err := ctx.Err(); err != nil {
			return err
		}
		batch := min(max(replayBatchBytes/(r.universe.Memory()+1)&^7, 8), longestInterval, generation-r.universe.Generation())
		if int(batch) > len(r.buffer) {
			r.buffer = make([]int64, batch)
		}
		if _, err := r.universe.Step(r.buffer[:batch]); err != nil {
			return err
		}
		if visit != nil {
			visit(r.buffer[:batch])
		}
	}
	return nil
}

// moved reports whether b is a again: in place on a grid, anywhere on the plane.
func moved(a, b *engine.Cells, topology engine.Topology) (shift image.Point, same bool) {
	if topology.Bounded() {
		return shift, a.Equal(b)
	}
	from, to := a.Bounds(), b.Bounds()
	shift = to.Min.Sub(from.Min)
	return shift, from.Size() == to.Size() && shifted(a, shift).Equal(b)
}

// shifted is Translate, without the copy if nothing moves.
func shifted(cells *engine.Cells, shift image.Point) *engine.Cells {
	if shift == (image.Point{}) {
		return cells
	}
	return cells.Translate(shift)
}
