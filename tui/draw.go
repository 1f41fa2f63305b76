package tui

import "time"

const (
	longestPostponement = 20 * time.Millisecond
	progressTick        = 100 * time.Millisecond
)

// postpone puts off a frame that is about to be out of date, such as a new
// board in the old board's view. That spares both flicker and work.
func (a *app) postpone() bool {
	if a.frame.Serial == a.request.Serial && a.job == nil && !a.screen.HasPendingEvent() {
		return false
	}
	if a.postponed.IsZero() {
		a.postponed = time.Now()
	}
	left := longestPostponement - time.Since(a.postponed)
	if left > 0 {
		a.alarm.Reset(left)
		a.screen.SkipFrame()
	}
	return left > 0
}

func (a *app) draw() {
	a.postponed = time.Time{}
	if a.alarm.Stop(); a.job != nil {
		a.alarm.Reset(progressTick)
	}
	a.look()
	c := a.screen.Canvas()
	a.screen.HideCursor()
	a.drawBoard(c)
	a.drawPanels(c.Clip(a.layout.side))
	if len(a.dialogs) == 0 {
		a.drawNotice(c.Clip(a.layout.inside))
	}
	a.drawDialogs(c)
	a.drawHints(c.Clip(a.layout.hints))
}
