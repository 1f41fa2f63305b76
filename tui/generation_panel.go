package tui

import (
	"lifeline/tui/internal/display"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/ticks"
)

func (a *app) drawGeneration(c display.Canvas) {
	used := c.Line(0, grouped(a.frame.Generation), a.palette.Strong)
	style := a.palette.Muted
	if a.frame.Running {
		style = a.palette.Newborn
	}
	rightmost(c.Columns(used+1, c.Area.Dx()), style, a.paceText(), a.runSymbol()+" "+speedText(a.frame.Speed), a.runSymbol())
}

func (a *app) runSymbol() string {
	if a.frame.Running {
		return "▶"
	}
	return "‖"
}

// paceText gives the speed, and the measured one too where that is the news.
func (a *app) paceText() string {
	frame, speed := a.frame, speedText(a.frame.Speed)
	switch rate := ticks.Brief(int64(frame.Rate)) + "/s"; {
	case !frame.Running:
		return "paused · " + speed
	case frame.Rate > 0 && frame.Speed == runner.Unlimited:
		return "▶ max " + rate
	case frame.Rate > 0 && frame.Rate < 0.7*float64(frame.Speed)-1:
		return "▶ " + rate + " of " + ticks.Brief(int64(frame.Speed))
	}
	return "▶ " + speed
}

func speedText(speed int) string {
	if speed == runner.Unlimited {
		return "max"
	}
	return ticks.Brief(int64(speed)) + "/s"
}
