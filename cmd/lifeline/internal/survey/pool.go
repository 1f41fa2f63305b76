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
	// lead is how many tasks each worker may finish while an earlier one still runs.
	lead, leadWithCourses = 128, 4

	// Waking a goroutine costs a tenth of a small soup, so a task has several seeds:
	// at most this many, and one in so many of those that a worker has had.
	taskSeeds, taskShare = 32, 64

	patience = 15 * time.Second
)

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
		ordered, waiting := make(chan *task, p.lead*p.workers), make(chan *task, p.lead*p.workers)
		running.Go(func() { p.deal(ctx, waiting, ordered) })
		for range p.workers {
			running.Go(func() {
				for task := range waiting {
					p.do(ctx, task)
				}
			})
		}
		slow := time.AfterFunc(patience, sync.OnceFunc(func() {
			s.Note("a soup is taking long; if soups explode in this rule, a lower --max-memory or -n ends them sooner")
		}))
		defer slow.Stop()
		for task := range ordered {
			slow.Reset(patience * time.Duration(len(task.seeds)))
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
	workers, lead, taskSeeds int
	share                    engine.Options
	alone                    sync.RWMutex // held for writing by a soup that has the whole budget
}

func (s *series) newPool() *pool {
	cores := runtime.GOMAXPROCS(0)
	p := &pool{series: s, lead: lead, taskSeeds: taskSeeds, share: s.Engine}
	p.workers = int(min(uint64(min(cmp.Or(s.Engine.Threads, cores), cores)), s.Seeds.Count()))
	p.share.MaxMemory = max(1, cmp.Or(p.share.MaxMemory, engine.DefaultMaxMemory)/int64(p.workers))
	if p.workers > 1 {
		p.share.Threads = 1
	}
	if s.Files != (Files{}) {
		p.lead, p.taskSeeds = leadWithCourses, 1
	}
	return p
}

// deal sends each task to every queue, and then closes them.
func (p *pool) deal(ctx context.Context, queues ...chan<- *task) {
	for _, queue := range queues {
		defer close(queue)
	}
	var seeds []uint64
	dealt, last := 0, p.Seeds[len(p.Seeds)-1][1]
	for seed := range p.Seeds.all() {
		seeds, dealt = append(seeds, seed), dealt+1
		if len(seeds) < min(p.taskSeeds, dealt/taskShare/p.workers) && seed != last {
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
		if outgrew(err) {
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
	if !outgrew(err) || p.workers == 1 {
		return soup, err
	}
	p.alone.Lock()
	defer p.alone.Unlock()
	return p.runSoup(ctx, seed, p.Engine)
}
