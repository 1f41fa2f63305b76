package editor

import (
	"context"
	"fmt"

	"lifeline/engine"
)

// A CutError says that a smaller grid would lose live cells or marks.
type CutError struct{ Cells int64 }

func (e *CutError) Error() string { return fmt.Sprintf("the grid would cut off %d cells", e.Cells) }

// The steps after which the cells of the last board live on.
const (
	reshaping  = "change of settings"
	restarting = "new start"
)

// A Reshaping is another rule or topology for the board on show.
type Reshaping struct {
	Rule      engine.Rule
	Topology  engine.Topology
	FromStart bool // take the cells of the run's first generation, not those of the present
	MayCut    bool // or else refuse to lose cells, with a *CutError
}

// Reshape starts a new run from the cells of this one.
func (d *Document) Reshape(ctx context.Context, to Reshaping) error {
	if err := engine.Check(to.Topology, d.options); err != nil {
		return err
	}
	u := d.Universe()
	if to.FromStart {
		player, err := d.timeline.Recording(d.timeline.First()).Play(ctx)
		if err != nil {
			return err
		}
		u = player.Universe()
	}
	cells := u.Cells(to.Topology.Rect())
	all := u.Population()
	if u.Rule().HasMarks() {
		all = u.State().WithRule(to.Rule).Cells.Population()
	}
	state := engine.State{Rule: u.Rule(), Topology: to.Topology, Generation: u.Generation(), Cells: cells}.WithRule(to.Rule)
	if lost := all - state.Cells.Population(); lost > 0 && !to.MayCut {
		return &CutError{lost}
	}
	return d.Replace(reshaping, Start{About: d.About, State: state, Unsaved: d.unsaved()})
}

// StartHere begins a new run with the generation on show as its generation 0.
func (d *Document) StartHere() error {
	start := Start{About: d.About, State: d.Universe().State(), Unsaved: true}
	start.Soup = nil
	start.State.EdgeContact = 0
	start.State.Generation %= 2
	if !start.State.Rule.Alternates() { // which tells odd from even
		start.State.Generation = 0
	}
	return d.Replace(restarting, start)
}
