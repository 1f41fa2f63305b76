package runner

import (
	"context"
	"sync"
	"time"

	"lifeline/engine/analysis"
	"lifeline/engine/history"
)

const (
	// What is left to count is sampled if it would cost more than this, in the units
	// of [history.Counter.Cost]: some seconds, or a part of one while the board runs on.
	pausedWork  = 1 << 30
	runningWork = 1 << 26
	mostSamples = 512

	// MostStates is how many states get a curve.
	MostStates = 8
)

// Counts are curves that are filled in from the background. They may lag behind their frame, but are true of its run.
type Counts struct {
	Births, Deaths, Difference Chart // without columns if they are not counted yet
	States                     []StateChart
	MoreStates                 int // that occur, and have no curve

	Crossings        []history.Crossing
	Counted, Certain int64 // as a [history.Counter] has them

	Begun   bool // something is counted
	Pending bool // more is to come
	Err     error
}

// A StateChart is the cells in one state.
type StateChart struct {
	Chart
	State uint8
}

// A subject is what is counted. The counts of another are untrue of it.
type subject struct {
	counted  history.Counted
	timeline *history.Timeline
	revision int64
	pin      *Pin
}

// An order asks for the counts of a chart, whose range is set. The zero order asks for none.
type order struct {
	subject
	chart   ChartRequest
	verdict analysis.Verdict
	work    int64

	run, other history.Recording // from the generation before the chart's first
}

// counting replays a run on a goroutine of its own, which lasts while there is work, so
// that neither a key nor a step waits for it. Only that goroutine touches the counter.
type counting struct {
	spawn  func(func())
	notify func() // there are new counts

	mu      sync.Mutex
	order   order
	due     bool // the order has not been carried out
	working bool
	cancel  context.CancelFunc
	counts  Counts
	memory  int64

	counter *history.Counter
	counted history.Counted // by it
	widest  int64           // from one of its samples to the next, until it has caught up
}

// want places an order in place of the last, and returns the counts so far and the bytes that they hold.
func (c *counting) want(o order) (Counts, int64) {
	c.mu.Lock()
	defer c.mu.Unlock()
	last := c.order
	c.order = o
	if o.subject != last.subject {
		c.counts = Counts{}
		if c.cancel != nil {
			c.cancel()
		}
	}
	if o.subject != last.subject || o.chart != last.chart || o.verdict != last.verdict {
		c.due = true
		c.counts.Pending = o.subject != subject{}
	}
	if c.due && !c.working {
		c.working = true
		c.spawn(c.work)
	}
	return c.counts, c.memory
}

func (c *counting) work() {
	c.mu.Lock()
	for c.due {
		o := c.order
		ctx, cancel := context.WithCancel(context.Background())
		c.due = false
		c.cancel = cancel
		c.mu.Unlock()

		counts := c.count(ctx, o)
		cancel()
		var memory int64
		if c.counter != nil {
			memory = c.counter.Memory()
		}

		c.mu.Lock()
		c.memory = memory
		if o.subject == c.order.subject {
			c.due = c.due || counts.Pending
			counts.Pending = c.due && counts.Err == nil
			c.counts = counts
			c.notify()
		}
	}
	c.working = false
	c.mu.Unlock()
}

// count works on an order for about as long as lies between two frames that show progress.
func (c *counting) count(ctx context.Context, o order) Counts {
	if o.subject == (subject{}) {
		c.counter = nil
		return Counts{}
	}
	if !c.goesOn(o) {
		c.counter = history.NewCounter(o.counted, o.run, o.other)
		c.counted = o.counted
		c.widest = 0
	}
	var err error
	counter := c.counter
	for began := time.Now(); counter.Counted() < o.chart.To && err == nil && time.Since(began) < showEvery; {
		if left, affordable := o.chart.To-counter.Counted(), max(o.work/counter.Cost(), 1); left > affordable {
			c.widest = max(c.widest, left/min(affordable, mostSamples))
		}
		err = counter.Count(ctx, o.chart.To, c.widest)
	}
	if counter.Counted() >= o.chart.To {
		c.widest = 0
	}
	if ctx.Err() != nil {
		return Counts{Pending: true}
	}
	counts := countsOf(counter, o)
	counts.Err = err
	counts.Pending = err == nil && counter.Counted() < o.chart.To
	if err != nil {
		c.counter = nil
	}
	return counts
}

// goesOn reports whether the counter serves an order as well as a new one would, and has it follow the run.
func (c *counting) goesOn(o order) bool {
	if c.counter == nil || c.counted != o.counted || !c.counter.Follow(o.run, o.other) {
		return false
	}
	first := c.counter.First()
	return first == o.run.First() || first < o.run.First() && c.counter.Exact(o.run.First(), o.chart.To)
}

func countsOf(counter *history.Counter, o order) Counts {
	counts := Counts{Crossings: counter.Crossings, Counted: counter.Counted(), Certain: counter.Certain()}
	if counter.Tally == nil || counts.Counted < counter.First() {
		return counts
	}
	counts.Begun = true
	chartOf := func(series *history.Series) Chart {
		if series == nil || series.Last() < o.chart.From {
			return Chart{}
		}
		chart := ChartOf(series, o.chart)
		chart.widenToPeriods(series, o.verdict, o.chart)
		return chart
	}
	counts.Births = chartOf(counter.Births)
	counts.Deaths = chartOf(counter.Deaths)
	counts.Difference = chartOf(counter.Difference)
	for i, series := range counter.States {
		switch {
		case series.Peak().Population == 0:
		case len(counts.States) == MostStates:
			counts.MoreStates++
		default:
			counts.States = append(counts.States, StateChart{chartOf(series), uint8(i + 1)})
		}
	}
	return counts
}

// orderFor returns an order for a chart of the session's run, as far as that lies from a generation on.
// The counting may take so many bytes for each run that it replays.
func (s *Session) orderFor(counted history.Counted, chart ChartRequest, from, maxMemory int64) order {
	timeline := s.Timeline()
	chart = s.resolve(chart)
	chart.From = max(chart.From, from)
	chart.To = min(chart.To, timeline.Last())
	if chart.From > chart.To {
		return order{}
	}
	o := order{
		subject: subject{counted: counted, timeline: timeline, revision: s.Revision()},
		chart:   chart,
		work:    pausedWork,
		run:     timeline.Recording(max(chart.From-1, from)).Within(max(maxMemory, 1)),
	}
	if s.Running {
		o.work = runningWork
	}
	return o
}
