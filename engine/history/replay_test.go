package history

import (
	"context"
	"errors"
	"image"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"lifeline/engine"
	"lifeline/engine/lifetest"
)

// erraticClock makes batches seem to take from no time to a tenth of a second,
// so that small boards get every size of batch and many checkpoints.
func erraticClock(seed uint64) func() time.Time {
	random := rand.New(rand.NewPCG(seed, 0))
	var now time.Time
	return func() time.Time {
		now = now.Add(time.Duration(random.Int64N(1 << random.IntN(28))))
		return now
	}
}

// referenceRun is a run as the cell-by-cell reference has it: every state.
type referenceRun struct {
	states []engine.State
	edited map[int64]bool
}

// model drives a timeline and the reference side by side.
type model struct {
	timeline *Timeline
	budget   int64
	run      referenceRun
	present  int64
	done     []undoStep
	undone   []undoStep
}

type undoStep struct {
	change     *Change
	generation int64
	toggled    *engine.Cells
	before     referenceRun
}

func (m *model) first() int64 { return m.run.states[0].Generation }
func (m *model) last() int64  { return m.first() + int64(len(m.run.states)) - 1 }

func (m *model) state(generation int64) engine.State {
	for m.last() < generation {
		m.run.states = append(m.run.states, lifetest.Next(m.run.states[len(m.run.states)-1]))
	}
	return m.run.states[generation-m.first()]
}

func (m *model) goTo(generation int64) { m.present = m.state(generation).Generation }

// edit starts a new future in the reference, and notes how to undo that.
func (m *model) edit(step undoStep) {
	m.goTo(step.generation)
	step.before = m.run
	m.done = append(m.done, step)

	state := m.state(m.present)
	state.Cells = state.Cells.Clone()
	state.Cells.Toggle(step.toggled)
	m.run = referenceRun{append(slices.Clone(m.run.states[:m.present-m.first()]), state), maps.Clone(m.run.edited)}
	maps.DeleteFunc(m.run.edited, func(generation int64, _ bool) bool { return generation > m.present })
	m.run.edited[m.present] = true
}

func must(t rapid.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (m *model) Step(t *rapid.T) {
	limit := rapid.Int64Range(1, 60).Draw(t, "limit")
	populations, err := m.timeline.Step(t.Context(), limit)
	must(t, err)
	if len(populations) == 0 || int64(len(populations)) > limit {
		t.Fatalf("Step(%d) did %d generations", limit, len(populations))
	}
	for _, got := range populations {
		m.goTo(m.present + 1)
		if want := m.state(m.present).Cells.Population(); got != want {
			t.Fatalf("Step gave %d cells for generation %d, want %d", got, m.present, want)
		}
	}
}

func (m *model) Seek(t *rapid.T) {
	m.goTo(rapid.Int64Range(m.first(), m.last()+100).Draw(t, "generation"))
	must(t, m.timeline.Seek(t.Context(), m.present, nil))
}

func (m *model) CancelledSeek(t *rapid.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	target := rapid.Int64Range(m.first(), m.last()+100).Draw(t, "generation")
	err := m.timeline.Seek(ctx, target, func(int64) { cancel() })
	reached := m.timeline.Universe().Generation()
	if stopped := errors.Is(err, context.Canceled) && m.present <= reached && reached <= max(m.present, target); !stopped && (err != nil || reached != target) {
		t.Fatalf("going from %d to %d ended at %d: %v", m.present, target, reached, err)
	}
	m.goTo(reached)
}

func (m *model) Edit(t *rapid.T) {
	toggled := engine.Soup(rapid.Uint64().Draw(t, "cells"), image.Pt(5, 5), 0.4)
	change, err := m.timeline.Edit(toggled)
	if _, full := errors.AsType[*engine.MemoryError](err); full {
		return
	}
	must(t, err)
	m.edit(undoStep{change: change, generation: m.present, toggled: toggled})
	m.undone = nil
}

func pop(t *rapid.T, steps *[]undoStep) undoStep {
	if len(*steps) == 0 {
		t.Skip()
	}
	step := (*steps)[len(*steps)-1]
	*steps = (*steps)[:len(*steps)-1]
	return step
}

func (m *model) Undo(t *rapid.T) {
	step := pop(t, &m.done)
	must(t, m.timeline.Undo(t.Context(), step.change))
	m.run, m.present, m.undone = step.before, step.generation, append(m.undone, step)
}

func (m *model) Redo(t *rapid.T) {
	step := pop(t, &m.undone)
	must(t, m.timeline.Redo(t.Context(), step.change))
	m.edit(step)
}

// Judge compares the verdict with that of a new run from the last edit.
func (m *model) Judge(t *rapid.T) {
	if !m.timeline.search.required {
		t.Skip()
	}
	m.goTo(m.last())
	must(t, m.timeline.Seek(t.Context(), m.present, nil))
	fresh, err := New(m.state(slices.Max(append(m.timeline.Edits(), m.first()))), Options{Watch: true})
	must(t, err)
	must(t, fresh.Seek(t.Context(), m.present, nil))
	got, want := m.timeline.Examine(t.Context()), fresh.Examine(t.Context())
	if got != want && (got.Final() || want.Final() && m.budget == engine.DefaultMaxMemory) {
		t.Fatalf("the verdict is %+v, but a new run's is %+v", got, want)
	}
}

// Forget does to the undo steps what a board too large for them does.
func (m *model) Forget(*rapid.T) {
	for _, step := range m.done {
		step.change.dropped.watcher = nil
	}
}

func (m *model) Thin(*rapid.T) {
	m.timeline.Reserve(m.budget)
	m.timeline.Reserve(0)
}

func (m *model) Replay(t *rapid.T) {
	from := rapid.Int64Range(m.first(), m.last()).Draw(t, "from")
	to := rapid.Int64Range(from, m.last()).Draw(t, "to")
	recording := m.timeline.Recording(from)
	series, err := recording.Series(t.Context(), to)
	must(t, err)
	checkSeries(t, series, from, m.populations()[from-m.first():to+1-m.first()])
	player, err := recording.Play(t.Context())
	must(t, err)
	must(t, player.Advance(t.Context(), to))
	checkState(t, player.Universe(), m.state(to))
}

func (m *model) populations() []int64 {
	var populations []int64
	for _, state := range m.run.states {
		populations = append(populations, state.Cells.Population())
	}
	return populations
}

func checkState(t rapid.TB, u engine.Universe, want engine.State) {
	t.Helper()
	got := u.State()
	if got.Generation != want.Generation || got.EdgeContact != want.EdgeContact || !got.Cells.Equal(want.Cells) {
		t.Fatalf("got %d cells at generation %d (edge contact %d), want %d at %d (%d)",
			got.Cells.Population(), got.Generation, got.EdgeContact, want.Cells.Population(), want.Generation, want.EdgeContact)
	}
}

func (m *model) Check(t *rapid.T) {
	checkState(t, m.timeline.Universe(), m.state(m.present))
	checkSeries(t, m.timeline.Series(), m.first(), m.populations())
	if got, want := m.timeline.Edits(), slices.Sorted(maps.Keys(m.run.edited)); !slices.Equal(got, want) {
		t.Fatalf("edits at %v, want %v", got, want)
	}
	if m.timeline.Memory() > m.budget {
		t.Fatalf("the timeline holds %d bytes of %d", m.timeline.Memory(), m.budget)
	}
}

func TestAnyMixOfStepsEditsAndJumpsEqualsAFreshReplay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		start := engine.State{
			Generation: rapid.SampledFrom([]int64{0, 77, 1 << 40}).Draw(t, "first"),
			Cells:      engine.Soup(rapid.Uint64().Draw(t, "soup"), image.Pt(6, 6), 0.5),
		}
		if edges := rapid.SampledFrom([]engine.Edges{engine.EdgesDead, engine.EdgesWrap, engine.EdgesNone}).Draw(t, "edges"); edges != engine.EdgesNone {
			start.Topology = engine.Topology{Edges: edges, Size: image.Pt(13, 11)}
		}
		budget := rapid.SampledFrom([]int64{400 << 10, engine.DefaultMaxMemory}).Draw(t, "budget")
		timeline, err := New(start, Options{Engine: engine.Options{MaxMemory: budget}, Rewind: true, Watch: rapid.Bool().Draw(t, "watch")})
		must(t, err)
		timeline.player.pace.now = erraticClock(rapid.Uint64().Draw(t, "clock"))
		if rapid.Bool().Draw(t, "tiny series") {
			timeline.series = newSeries(timeline.Universe(), seriesLimits{buckets: 3, exact: 10})
		}
		m := &model{timeline: timeline, budget: budget, present: start.Generation}
		m.run = referenceRun{states: []engine.State{start}, edited: map[int64]bool{}}
		t.Repeat(rapid.StateMachineActions(m))
	})
}
