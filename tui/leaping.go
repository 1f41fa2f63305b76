package tui

import "slices"

// watchingKey performs the action of a key at once, if it only changes the view
// and a long way to a generation is on show. Any other key waits for the end of that.
func (a *app) watchingKey(key string) bool {
	action, bound := a.actions.boundTo(key)
	views := []actionName{actPan, actZoomIn, actZoomOut, actFit, actFollow, actPanels, actGrid, actAxes, actTheme, actRecent, actMove}
	if !bound || !slices.Contains(views, action.name) || !a.jobs.Showing() || a.dialogs.Open() || a.board.Tools.Anchored() {
		return false
	}
	if action.name == actFit {
		a.board.Fit(a.frame.Bounds, a.frame.Bounds) // the runner is too busy to be asked
	} else {
		action.perform(key)
	}
	a.settle()
	return true
}
