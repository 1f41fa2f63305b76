package survey

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"runtime"
	"sync"
	"time"

	"lifeline/engine"
	"lifeline/engine/analysis"
)

const (
	// backlog is how many tasks each worker may finish while an earlier one still runs.
	backlog = 128
	// backlogWithTraces is lower, as each soup then holds a population for every generation.
	backlogWithTraces = 4

	// Waking a goroutine costs a tenth of a small soup, so a task has up to taskSeeds seeds.
	taskSeeds = 32
	// Tasks start small, so that a short survey uses all workers: they grow by a
	// seed for every seedsPerGrowth that each worker has had.
	seedsPerGrowth = 64

	// slowSoupTime is how long a soup may take before the user is told how to end it sooner.
	slowSoupTime = 15 * time.Second
)

// A task is some consecutive seeds for one worker, who closes done when their soups are there.
type task struct {
	seeds []uint64
	soups []Soup // of the seeds before the first error
	err   error
	done  chan struct{}
}

// run runs the seeds side by side and yields them in order, up to the first error.
func (s *series) run(ctx context.Context) iter.Seq2[[]Soup, error] {
	return func(yield func([]Soup, error) bool) {
		var running sync.WaitGroup
		defer running.Wait()
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()

		p := s.newPool()
		// Each task goes into both queues: workers take from waiting, and results are read from ordered.
		ordered := make(chan *task, p.backlog*p.workers)
		waiting := make(chan *task, p.backlog*p.workers)
		running.Go(func() { p.distribute(ctx, waiting, ordered) })
		for range p.workers {
			running.Go(func() {
				for task := range waiting {
					p.do(ctx, task)
				}
			})
		}
		slow := time.AfterFunc(slowSoupTime, sync.OnceFunc(func() {
			s.Note("a soup is taking long; if soups explode in this rule, a lower --max-memory or -n ends them sooner")
		}))
		defer slow.Stop()
		for task := range ordered {
			slow.Reset(slowSoupTime * time.Duration(len(task.seeds)))
			<-task.done
			slow.Stop()
			if !yield(task.soups, task.err) || task.err != nil {
				return
			}
		}
	}
}

// A pool shares one memory budget among its workers.
type pool struct {
	*series
	workers, backlog, taskSeeds int
	share                       engine.Options // one worker's part of the budget
	alone                       sync.RWMutex   // held for writing by a soup that has the whole budget
}

func (s *series) newPool() *pool {
	cores := runtime.GOMAXPROCS(0)
	p := &pool{series: s, backlog: backlog, taskSeeds: taskSeeds, share: s.Engine}
	threads := min(cmp.Or(s.Engine.Threads, cores), cores)
	p.workers = int(min(uint64(threads), s.Seeds.Count()))
	p.share.MaxMemory = max(1, cmp.Or(p.share.MaxMemory, engine.DefaultMaxMemory)/int64(p.workers))
	if p.workers > 1 {
		p.share.Threads = 1
	}
	if s.Files != (Files{}) {
		p.backlog, p.taskSeeds = backlogWithTraces, 1
	}
	return p
}

// distribute sends each task to every queue, and then closes them.
func (p *pool) distribute(ctx context.Context, queues ...chan<- *task) {
	for _, queue := range queues {
		defer close(queue)
	}
	var seeds []uint64
	distributed, last := 0, p.Seeds[len(p.Seeds)-1][1]
	for seed := range p.Seeds.all() {
		seeds = append(seeds, seed)
		distributed++
		if len(seeds) < min(p.taskSeeds, distributed/seedsPerGrowth/p.workers) && seed != last {
			continue
		}
		next := &task{seeds: seeds, done: make(chan struct{})}
		for _, queue := range queues {
			select {
			case queue <- next:
			case <-ctx.Done():
				return
			}
		}
		seeds = nil
	}
}

func (p *pool) do(ctx context.Context, t *task) {
	defer close(t.done)
	t.soups = make([]Soup, 0, len(t.seeds))
	for _, seed := range t.seeds {
		soup, err := p.soup(ctx, seed)
		if isOutOfMemory(err) {
			soup.Verdict, soup.final = analysis.Outgrew, false
		} else if err != nil {
			t.err = fmt.Errorf("seed %d: %w", seed, err)
			return
		}
		t.soups = append(t.soups, soup)
	}
}

// soup gives one that outgrows its share a second run on its own, so that
// the number of workers never decides whether a soup fits.
func (p *pool) soup(ctx context.Context, seed uint64) (Soup, error) {
	if err := ctx.Err(); err != nil {
		return Soup{}, err
	}
	p.alone.RLock()
	soup, err := p.runSoup(ctx, seed, p.share)
	p.alone.RUnlock()
	if !isOutOfMemory(err) || p.workers == 1 {
		return soup, err
	}
	p.alone.Lock()
	defer p.alone.Unlock()
	return p.runSoup(ctx, seed, p.Engine)
}
