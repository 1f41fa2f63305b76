package tui

import (
	"lifeline/engine/history"
	"lifeline/tui/internal/dialog"
)

// The names of the actions that study a run.
const (
	actPlot        actionName = "plot"
	actRecent      actionName = "recent"
	actPin         actionName = "pin"
	actUnpin       actionName = "unpin"
	actFutures     actionName = "futures"
	actOneRun      actionName = "one future"
	actBirths      actionName = "births"
	actStateCurves actionName = "state curves"
	actLog         actionName = "log"
	actRules       actionName = "rules"
	actExplain     actionName = "explain"
	actGuess       actionName = "guess"
	actIdentify    actionName = "identify"
	actCensus      actionName = "census"
	actAbout       actionName = "about"
)

func (a *app) studyActions() actionTable {
	p := a.plotting
	i := a.inspection
	return group("Study",
		action{
			name: actPlot, keys: "p", help: "plot the population", words: "chart graph history curve statistics",
			do: a.showPlot,
		},
		action{
			name: actRecent, keys: "z", help: "line: recent or whole run", words: "sparkline past whole run",
			duringLeap: true, do: p.toggleRecent,
		},
		action{name: actPin, keys: "C", help: "pin the run and its curve", words: "compare runs plot comparison overlay", do: p.pin},
		action{
			name: actFutures, help: "compare two futures", do: p.showFutures,
			words: "butterfly effect what if difference differ diverge damage chaos sensitivity overlay without edit",
		},
		action{name: actOneRun, help: "hide the pinned run", words: "stop comparing single off", do: p.hideFutures},
		action{name: actUnpin, help: "unpin all curves", words: "compare", do: p.unpinAll},
		action{
			name: actBirths, help: "plot births and deaths", words: "chart graph curves turnover born died",
			do: func() { a.showPlotOf(history.Counted{Turnover: true}) },
		},
		action{
			name: actStateCurves, help: "plot each state", words: "chart graph states generations",
			do: func() { a.showPlotOf(history.Counted{States: true}) },
		},
		action{name: actLog, help: "log or linear population", words: "scale axis logarithmic chart", do: p.toggleLog},
		action{
			name: actRules, help: "the four rules of Life", do: a.showHelp,
			words: "neighbours neighbors work conway underpopulation loneliness lonely isolation overpopulation overcrowding " +
				"crowded survival survive reproduction birth born death dies learn teach lesson tutorial how works",
		},
		action{
			name: actExplain, keys: "e", help: "explain the cell", do: a.board.ToggleExplain,
			words: "why rule preview learn lives dies born count neighbours neighbors",
		},
		action{
			name: actGuess, help: "guess the next generation", do: a.guessing.begin,
			words: "quiz predict prediction test exercise practise practice challenge puzzle mark expect",
		},
		action{
			name: actIdentify, keys: "i", help: "identify the object", do: i.identify,
			words: "name recognise recognize apgcode period",
		},
		action{
			name: actCensus, keys: "c", help: "census of all objects", do: i.takeCensus,
			words: "count list ash still lifes oscillators spaceships",
		},
		action{
			name: actAbout, keys: "I", help: "name, author, comments", words: "info information description seed credits",
			do: i.showAbout,
		},
	)
}

// showPlotOf opens the plot with curves besides the population.
func (a *app) showPlotOf(counted history.Counted) {
	if counted.States && a.frame.Rule.States() == 2 {
		a.notice.Say("This rule has one live state, whose curve is the population: p plots it.")
		return
	}
	a.plotting.charts.Counted = counted
	a.showPlot()
}

// showPlot opens the plot, in which some of the board's keys go on working.
func (a *app) showPlot() {
	a.plotting.showPlot(a.actions.named(actRecent).keys, func() (first, rest []dialog.Binding) {
		speed := a.actions.binding(actFaster, "speed")
		speed.Shown = "+/-"
		first = []dialog.Binding{
			a.actions.binding(actPin, "pin"),
			a.actions.binding(actRun, a.hint("", actRun).Label),
		}
		rest = []dialog.Binding{
			{Keys: a.actions.named(actExport).keys, Label: "export", Do: a.exporting.exportChart},
			speed,
			a.actions.binding(actSlower, ""),
			a.actions.binding(actPixels, ""),
		}
		return first, rest
	})
}
