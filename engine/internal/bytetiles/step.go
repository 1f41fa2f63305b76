package bytetiles

import (
	"image"

	"lifeline/engine/internal/automaton"
	"lifeline/engine/internal/stepper"
)

// threadCells is how many cells of range 1 a thread must step in a generation to pay for itself.
const threadCells = 1 << 17

// A worker is the memory of one thread.
type worker struct {
	kernel automaton.Kernel
	halo   []uint8
	spare  automaton.Window // what a step overwrites, or cells that belong to no tile
	found  []source
	bits   *bitWorker // made when first needed
	growth int64      // of the population of the buffer that is being written
	_      [64]byte
}

// dismissWorkers drops those for which the tiles leave no room, and returns how many there is room for.
func (b *Board) dismissWorkers() (room int) {
	room = max(1, int((b.config.MaxMemory-int64(len(b.tiles))*b.tileMemory())/b.workerMemory()))
	if room < len(b.workers) {
		clear(b.workers[room:])
		b.workers = b.workers[:room]
	}
	return room
}

// hire returns so many workers, or as many as there is room for.
func (b *Board) hire(count int) []*worker {
	count = min(count, b.dismissWorkers())
	for len(b.workers) < count {
		b.workers = append(b.workers, &worker{kernel: b.rule.Transition.NewKernel(b.config.Kernel)})
	}
	return b.workers[:count]
}

// Step implements stepper.Stepper.
func (b *Board) Step(populations []int64) (done int, err error) {
	for done < len(populations) {
		left := min(int64(len(populations)-done), stepper.GenerationsLeft(b.config.Generation))
		if left == 0 {
			return done, stepper.ErrLastGeneration
		}
		batch, err := b.prepare(int(left))
		if err != nil {
			return done, err
		}
		b.advance(populations[done : done+batch])
		done += batch
	}
	return done, nil
}

// advance steps the areas through a batch, with as many threads as they can keep busy.
func (b *Board) advance(populations []int64) {
	cells := 0
	for _, t := range b.awake {
		t.area = b.widen(t.area, b.format.grain()).Intersect(b.config.Surface.Rect())
		cells += t.area.Dx() * t.area.Dy()
	}
	workers := b.hire(max(1, min(b.config.Threads, len(b.awake), cells*b.rule.Range/threadCells)))
	for g := range populations {
		b.tracking = g == len(populations)-1
		b.team.Run((*areas)(b), len(b.awake), len(workers))
		b.config.Generation++
		for _, w := range workers {
			b.population[b.present()] += w.growth
			w.growth = 0
		}
		populations[g] = b.Population()
	}
}

// areas is a Board as a sweep.Worker, whose items are the awake tiles.
type areas Board

func (a *areas) Work(thread, from, to int) {
	b := (*Board)(a)
	for i := from; i < to; i++ {
		t := b.awake[i]
		if b.present() == 1 { // backwards, to start with what is still in cache
			t = b.awake[len(b.awake)-1-i]
		}
		b.stepTile(b.workers[thread], t)
	}
}

// stepTile takes a tile's area through one generation.
func (b *Board) stepTile(w *worker, t *tile) {
	if t.sources == nil {
		b.findSources(t)
	}
	next := b.present() ^ 1
	population, changed := b.format.step(w, t, b.tracking)
	w.growth += int64(population - t.population[next])
	t.population[next] = population
	if b.tracking {
		t.changed = changed.Union(t.edited)
		t.edited = image.Rectangle{}
	}
}

// runKernel steps a window, whose place the kernel gets from the origin.
func (b *Board) runKernel(w *worker, to, from automaton.Window) {
	to.Rect = to.Rect.Sub(b.origin)
	from.Rect = from.Rect.Sub(b.origin)
	w.kernel.Step(to, from, b.config.Generation)
}
