package editor

import (
	"context"

	"lifeline/engine"
)

// StartEarlier begins a new run with cells that become the live ones of goal in so many steps.
// The goal is a generation of this run, its edits made, and the rest is its future. Generations keep their numbers, unless
// the start would lie before 0: it is then 0, and all are higher by the shift that is returned.
func (d *Document) StartEarlier(ctx context.Context, ancestor *engine.Cells, steps int64, goal engine.State) (shift int64, err error) {
	generation := goal.Generation
	shift = max(steps-generation, 0)
	u := d.Universe()
	start := Start{About: d.About, Unsaved: true}
	start.Soup = nil
	start.State = engine.State{Rule: u.Rule(), Topology: u.Topology(), Generation: generation + shift - steps, Cells: ancestor}
	next, err := d.newBoard(start)
	if err != nil {
		return 0, err
	}
	timeline := next.timeline
	timeline.Reserve(d.stepMemory)
	if err := timeline.Seek(ctx, generation+shift, nil); err != nil {
		return 0, err
	}
	// The ancestor leaves marks of its own. An edit puts the goal's in their place, as later edits rest on those.
	marks := timeline.Universe().State().Cells
	marks.Toggle(goal.Cells)
	if !marks.Empty() {
		if _, err := timeline.Edit(marks); err != nil {
			return 0, err
		}
	}
	if err := timeline.Follow(ctx, d.timeline, generation, shift); err != nil {
		return 0, err
	}
	if err := timeline.Seek(ctx, timeline.First(), nil); err != nil {
		return 0, err
	}
	if edits := timeline.Edits(); len(edits) > 0 { // a board's draft is that of its last edit, so the start needs its own
		d.drafts = append(d.drafts, Draft{About: next.About, Board: next.id, Number: 1, Recording: timeline.Recording(timeline.First())})
		next.draft = draft{number: 2, generation: edits[len(edits)-1]}
	}
	d.show(restarting, next)
	return shift, nil
}
