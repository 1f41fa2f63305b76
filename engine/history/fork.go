package history

import (
	"context"
	"errors"
	"slices"

	"lifeline/engine"
	"lifeline/engine/internal/replay"
)

// ErrUnedited is the error of [Timeline.Unedited] for a run that has no edits.
var ErrUnedited = errors.New("the run has no edits")

// SameStart reports whether two recordings are of one board, as it was opened, whatever their edits.
func (r Recording) SameStart(other Recording) bool { return r.origin == other.origin }

// Parting returns the first generation at which two runs may differ: that of the first edit that only
// one has or, without the same start, the first that both have. It reports false if they are one run.
func (r Recording) Parting(other Recording) (generation int64, parts bool) {
	if !r.SameStart(other) {
		return max(r.origin.Generation, other.origin.Generation), true
	}
	_, generation, parts = parting(r.template.edits, other.template.edits)
	return generation, parts
}

// parting returns how many edits two runs share, and the generation of the first that only one has.
func parting(a, b []edit) (shared int, generation int64, parts bool) {
	for shared < min(len(a), len(b)) && a[shared].cells == b[shared].cells && a[shared].generation == b[shared].generation {
		shared++
	}
	generation = engine.MaxGeneration
	for _, edits := range [][]edit{a, b} {
		if shared < len(edits) {
			generation = min(generation, edits[shared].generation)
			parts = true
		}
	}
	return shared, generation, parts
}

// EditMemory returns the bytes of the run's edits, which other recordings may share.
func (r Recording) EditMemory() int64 { return memoryOf(r.template.edits...) }

// Within returns the recording with another memory budget for its players, in bytes.
func (r Recording) Within(maxMemory int64) Recording {
	template := *r.template
	template.options.MaxMemory = maxMemory
	template.budget = replay.BudgetOf(template.options)
	r.template = &template
	return r
}

// Beside returns a timeline of another run, with a budget of its own, from a recording of
// it and its whole series. It starts with t's checkpoints of the past that they share.
func (t *Timeline) Beside(run Recording, series *Series, maxMemory int64) (*Timeline, error) {
	other := &Timeline{options: t.options, series: series.Clone(), editMemory: memoryOf(run.template.edits...)}
	other.options.Engine.MaxMemory = maxMemory
	other.checkpoints.Checkpoints = replay.StartingAt(newCheckpoint(run.origin, 0, 0))
	if t.checkpoints.Origin().State == run.origin {
		shared, generation, _ := parting(t.player.edits, run.template.edits)
		other.checkpoints.Checkpoints = t.checkpoints.Clone()
		other.checkpoints.cut(generation, shared)
	}
	template := run.Within(maxMemory).template
	template.edits = slices.Clone(template.edits)
	template.pace.target = interactiveBatch
	template.budget.Fixed = other.series.Memory() + other.checkpoints.OriginMemory()
	other.search.required = t.search.required
	if template.proof != nil {
		other.search.resume(new(*template.proof), 0)
	}
	var err error
	other.player, err = template.from(other.checkpoints.startFor(t.generation()))
	if err != nil {
		return nil, err
	}
	other.thin()
	return other, nil
}

// Unedited returns the run as it would be without its latest edits: those that were made at
// one generation, with no step between them. It stands at that generation, which is its Last.
func (t *Timeline) Unedited(ctx context.Context, maxMemory int64) (*Timeline, error) {
	edits := t.player.edits
	if len(edits) == 0 {
		return nil, ErrUnedited
	}
	i := len(edits) - 1
	for edits[i].followsEdit {
		i--
	}
	generation := edits[i].generation
	run := t.Recording(t.First())
	run.template.edits = edits[:i]
	run.template.proof = edits[i].proof
	if proof := edits[i].proof; proof != nil && proof.Verdict().Since > generation {
		run.template.proof = nil // a timeline's proof holds at its Last
	}
	other, err := t.Beside(run, t.series, maxMemory)
	if err != nil {
		return nil, err
	}
	if err := other.Seek(ctx, generation, nil); err != nil {
		return nil, err
	}
	head, err := other.bucketHead(ctx, generation)
	if err != nil {
		return nil, err
	}
	head.add([]int64{other.player.universe.Population()})
	other.series.splice(head)
	return other, nil
}
