package sweep

import "sync/atomic"

// sharesPerThread is how many times a thread comes back for more, so that all end at about the same time.
const sharesPerThread = 8

// A Worker does items for a Team.
type Worker interface {
	// Work does the items from..to-1. Calls that run at the same time have different threads, numbered from 0.
	Work(thread, from, to int)
}

// A Team shares out items of uneven cost that do not depend on each other. The zero Team is ready to use.
type Team struct {
	worker       Worker
	items, share int
	taken        atomic.Int64
	crew         *crew
}

// Run does so many items on at most so many threads.
func (t *Team) Run(worker Worker, items, threads int) {
	if threads <= 1 {
		worker.Work(0, 0, items)
		return
	}
	if t.crew == nil || len(t.crew.threads) != threads {
		t.crew = newCrew(threads, t.work)
	}
	t.worker = worker
	t.items = items
	t.share = 1 + items/(threads*sharesPerThread)
	t.taken.Store(0)
	t.crew.run(1)
}

func (t *Team) work(thread int) {
	for {
		from := int(t.taken.Add(int64(t.share))) - t.share
		if from >= t.items {
			return
		}
		t.worker.Work(thread, from, min(from+t.share, t.items))
	}
}
