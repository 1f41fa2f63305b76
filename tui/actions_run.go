package tui

import "lifeline/tui/internal/dialog"

// The names of the actions that run the board.
const (
	actRun       actionName = "run"
	actEnter     actionName = "enter"
	actStep      actionName = "step"
	actBack      actionName = "back"
	actParent    actionName = "parent"
	actStride    actionName = "step size"
	actFaster    actionName = "faster"
	actSlower    actionName = "slower"
	actGoTo      actionName = "go to"
	actLatest    actionName = "latest"
	actRestart   actionName = "restart"
	actSoup      actionName = "soup"
	actNew       actionName = "new"
	actAtVerdict actionName = "at verdict"
	actPalette   actionName = "commands"
)

func (a *app) runActions() actionTable {
	p := a.playback
	enter := func() {
		switch {
		case a.editing.canLand():
			a.editing.Land()
		case a.board.Guess != nil:
			a.guessing.step()
		default:
			p.runOrPause()
		}
	}
	step := func() {
		if a.board.Guess != nil {
			a.guessing.step()
		} else {
			p.stepBy(1)
		}
	}
	return group("Run",
		action{
			name: actRun, keys: "space", help: "run or pause", words: "play start stop resume continue freeze animate",
			do: p.runOrPause,
		},
		action{name: actEnter, keys: "enter", help: "land a paste, or run", words: "stamp", do: enter},
		action{
			name: actStep, keys: "n .", help: "step one generation", words: "next forward advance tick",
			do: step,
		},
		action{
			name: actBack, keys: "b ,", help: "step back", words: "rewind previous backwards reverse",
			do: a.reversing.back,
		},
		action{
			name: actParent, help: "look for a parent of the start", do: a.reversing.findParent,
			words: "predecessor ancestor before garden of eden orphan search",
		},
		action{
			name: actStride, keys: "B", help: "set the size of a step", words: "generations stride leap increment",
			do: func() { dialog.Stride(a.dialogs, p.setStride) },
		},
		action{
			name: actFaster, keys: "+ =", help: "faster, and on to leaps", do: p.faster,
			words: "speed up quicker accelerate fast forward",
		},
		action{name: actSlower, keys: "- _", help: "slower", words: "speed down slow motion", do: p.slower},
		action{
			name: actGoTo, keys: "g", help: "go to a generation", words: "jump leap skip goto time",
			do: func() { dialog.GoTo(a.dialogs, p.goTo) },
		},
		action{
			name: actLatest, keys: "G", help: "go to the latest one", words: "generation end last newest",
			do: p.goToLatest,
		},
		action{
			name: actRestart, keys: "r", help: "back to the start", words: "reset restart rewind beginning",
			do: p.restart,
		},
		action{
			name: actSoup, keys: "R", help: "new soup", words: "random randomise randomize shuffle",
			do: a.boards.newSoup,
		},
		action{
			name: actNew, keys: "N", help: "new empty board", words: "blank clear wipe fresh",
			do: a.boards.newEmptyBoard,
		},
		action{
			name: actAtVerdict, keys: "V", help: "what to do at a verdict", words: "screensaver loop stop when stable",
			do: p.cycleAtVerdict,
		},
		action{
			name: actPalette, keys: ":", help: "find any command", words: "palette search menu",
			do: func() { dialog.Palette(a.dialogs, a.actions.commands(a.notice.Say)) },
		},
	)
}
