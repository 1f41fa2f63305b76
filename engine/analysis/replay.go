package analysis

import (
	"context"
	"image"

	"lifeline/engine"
)

// replay steps a private copy of a run.
type replay struct {
	options  engine.Options
	base     engine.State // where to start again
	latest   engine.State // what at returned last
	universe engine.Universe
}

func newReplay(start engine.State, options engine.Options) *replay {
	return &replay{options: options, base: start, latest: start}
}

// at returns the cells of a generation. As in a bisection, asking for a later
// one promises that none before the last one asked for will be wanted.
func (r *replay) at(ctx context.Context, generation int64) (*engine.Cells, error) {
	if generation < r.latest.Generation {
		r.release()
	} else {
		r.base = r.latest
	}
	if generation == r.base.Generation {
		r.latest = r.base
		return r.base.Cells, nil
	}
	if r.universe == nil {
		u, err := engine.New(r.base, r.options)
		if err != nil {
			return nil, err
		}
		r.universe = u
	}
	if err := engine.Advance(ctx, r.universe, generation-r.universe.Generation()); err != nil {
		return nil, err
	}
	r.latest = r.universe.State()
	return r.latest.Cells, nil
}

// release gives up the universe, which at makes again if it needs one.
func (r *replay) release() {
	release(r.universe)
	r.universe = nil
}

// moved reports whether b is a again: in place on a finite axis, and anywhere on an infinite one.
func moved(a, b *engine.Cells, topology engine.Topology) (shift image.Point, same bool) {
	if topology.Finite() {
		return shift, a.Equal(b)
	}
	from, to := a.Bounds(), b.Bounds()
	shift = alongOpenAxes(topology, to.Min.Sub(from.Min))
	return shift, from.Size() == to.Size() && shifted(a, shift).Equal(b)
}

// shifted is Translate, without the copy if nothing moves.
func shifted(cells *engine.Cells, shift image.Point) *engine.Cells {
	if shift == (image.Point{}) {
		return cells
	}
	return cells.Translate(shift)
}
