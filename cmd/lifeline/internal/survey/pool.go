package survey

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"runtime"
	"sync"

	"lifeline/engine"
)

// lead is how many soups each worker may finish while an earlier one still runs.
const lead = 1024

type outcome struct {
	soup Soup
	err  error
}

type task struct {
	seed uint64
	done chan outcome
}

// soups runs the seeds side by side and yields them in order, up to the first error.
func (j Job) soups(ctx context.Context) iter.Seq2[Soup, error] {
	return func(yield func(Soup, error) bool) {
		var running sync.WaitGroup
		defer running.Wait()
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()

		p := j.newPool()
		ordered, waiting := make(chan task, lead*p.workers), make(chan task, lead*p.workers)
		running.Go(func() { j.deal(ctx, waiting, ordered) })
		for range p.workers {
			running.Go(func() {
				for task := range waiting {
					soup, err := p.run(ctx, task.seed)
					task.done <- outcome{soup, err}
				}
			})
		}
		for task := range ordered {
			outcome := <-task.done
			if outcome.err != nil {
				outcome.err = fmt.Errorf("seed %d: %w", task.seed, outcome.err)
			}
			if !yield(outcome.soup, outcome.err) || outcome.err != nil {
				return
			}
		}
	}
}

// deal sends each seed's task to every queue, and then closes them.
func (j Job) deal(ctx context.Context, queues ...chan<- task) {
	for _, queue := range queues {
		defer close(queue)
	}
	for seed := j.First; ; seed++ {
		next := task{seed, make(chan outcome, 1)}
		for _, queue := range queues {
			select {
			case queue <- next:
			case <-ctx.Done():
				return
			}
		}
		if seed == j.Last {
			return
		}
	}
}

// A pool shares one memory budget among its workers.
type pool struct {
	Job
	workers int
	share   engine.Options
	alone   sync.RWMutex // held for writing by a soup that has the whole budget
}

func (j Job) newPool() *pool {
	cores := runtime.GOMAXPROCS(0)
	workers := int(min(uint64(min(cmp.Or(j.Engine.Threads, cores), cores)-1), j.Last-j.First)) + 1
	share := j.Engine
	share.MaxMemory = max(1, cmp.Or(share.MaxMemory, engine.DefaultMaxMemory)/int64(workers))
	if workers > 1 {
		share.Threads = 1
	}
	return &pool{Job: j, workers: workers, share: share}
}

// run gives a soup that outgrows its share a second run on its own, so that
// the number of workers never decides whether a soup fits.
func (p *pool) run(ctx context.Context, seed uint64) (Soup, error) {
	if err := ctx.Err(); err != nil {
		return Soup{}, err
	}
	p.alone.RLock()
	soup, err := p.runSoup(ctx, seed, p.share)
	p.alone.RUnlock()
	if _, outgrown := errors.AsType[*engine.MemoryError](err); !outgrown || p.workers == 1 {
		return soup, err
	}
	p.alone.Lock()
	defer p.alone.Unlock()
	return p.runSoup(ctx, seed, p.Engine)
}
