package tui

import (
	"lifeline/engine"
	"lifeline/engine/analysis"
	"lifeline/tui/internal/runner"
)

// identify names the object under the cursor or, where a character holds many
// cells, one that is in the cursor's character.
func (a *app) identify() {
	var state engine.State
	at, near := a.tools.Cursor, a.view.CellsAt(a.view.CharOf(a.tools.Cursor))
	a.inspect(func(s *runner.Session) { state = s.Universe().State() }, func() {
		var object analysis.Object
		var found bool
		a.background("Identifying", func(j *job) (err error) {
			if !state.Cells.Alive(at) {
				for at = range state.Cells.Crop(near).Points() {
					break
				}
			}
			object, found, err = analysis.Identify(j.ctx, state, at)
			return err
		}, func() {
			if !found {
				a.say("There is no object under the cursor.")
				return
			}
			a.marked = object.Bounds.Inset(-1)
			a.say(object.String())
		})
	})
}
