package tui

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"lifeline/tui/internal/editor"
	"lifeline/tui/internal/keys"
	"lifeline/tui/internal/words"
)

// hints returns the keys that matter now.
func (a *app) hints() keys.Hints {
	if a.dialogs.Open() {
		return a.dialogs.Hints()
	}
	as := func(label string, names ...actionName) []keys.Hint { return []keys.Hint{a.hint(label, names...)} }
	each := func(names ...actionName) (hints []keys.Hint) {
		for _, name := range names {
			hints = append(hints, a.hint("", name))
		}
		return hints
	}
	turn := slices.Concat(as("turn", actRight, actLeft), as("", actMirror, actFlip))
	phase := as("step it", actLater, actEarlier)
	landing := as(a.board.Tools.Landing.Next().String(), actLanding)
	tab := each(actFitPiece)
	if a.board.Tools.Pattern != nil {
		tab = as(string(actOpenInstead), actFitPiece)
	}
	var again []keys.Hint
	if a.board.Tools.LastStamp.Cells != nil {
		again = as("again", actAgain)
	}
	find := each(actLibrary)
	if a.board.CellsOutOfView() {
		find = as("fit    ", actFit) // as wide as what it replaces
	}
	var state []keys.Hint
	if states := a.frame.Rule.States(); states > 2 {
		state = []keys.Hint{{Key: "0-" + strconv.Itoa(min(states-1, 9)), Label: string(actState)}}
	}
	done := append(as("done", actCancel), each(actHelp)...)
	hints := keys.Hints{Always: each(actHelp, actQuit)}
	rank := func(lists ...[]keys.Hint) { hints.Ranked = slices.Concat(lists...) }
	switch mode := a.board.Tools.Mode; {
	case mode == editor.PenDown:
		rank(as("draw", actMove), as("lift the pen", actPen), state, each(actToggle, actUndo, actRun))
	case mode == editor.Selecting:
		rank(each(actCopy, actCut, actClear), as("move", actLift), turn[:1], phase, turn[1:], each(actFill), as("resize", actMove))
		hints.Always = done
	case mode == editor.Holding:
		rank(as("stamp", actEnter), tab, turn, phase, each(actMove), landing, each(actUndo, actRun))
		hints.Always = done
	case mode == editor.Moving:
		rank(each(actMove), as("drop", actEnter), turn, phase, tab, landing)
		hints.Always = each(actCancel, actHelp)
	case a.board.Tools.DrawingShape():
		rank(as("stretch", actMove), as("draw it", actEnter), state, each(actUndo))
		hints.Always = done
	case a.board.Guess != nil && a.board.Guess.Result == nil:
		rank(as("mark", actToggle), as("step and check", actStep), each(actMove, actBack))
		hints.Always = done
	case a.board.Guess != nil:
		rank(as("see why", actMove), as("guess the next", actStep), as("try again", actBack))
		hints.Always = done
	case a.board.Explain:
		var guess []keys.Hint
		if canGuess(a.frame.Rule) {
			guess = as("first", actPalette)
			guess[0].Key += string(actGuess)
		}
		rank(each(actMove, actStep), as("done", actExplain), guess, each(actBack, actToggle, actRun))
	// From here on the hints are the same whether the board runs or not, so that they keep their places.
	case a.frame.Unsaved || words.Blank(a.frame):
		rank(each(actRun, actToggle, actPen), state, each(actUndo), find, each(actSave), again, each(actStep))
	default:
		rank(each(actRun, actStep, actBack), as("speed", actFaster, actSlower), each(actPlot), find, each(actPalette))
	}
	return hints
}

// hint joins the keys of some actions. Without a label, it takes the name of the first.
func (a *app) hint(label string, names ...actionName) keys.Hint {
	var first []string
	for _, name := range names {
		action := a.actions.named(name)
		key := action.keys.First()
		if action.toward != nil {
			key = "arrows"
		}
		first = append(first, key)
	}
	if names[0] == actRun {
		label = "run  " // as wide as the other
		if a.frame.Running {
			label = "pause"
		}
	}
	return keys.Hint{Key: strings.Join(first, "/"), Label: cmp.Or(label, string(names[0]))}
}
