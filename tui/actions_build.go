package tui

import "lifeline/tui/internal/editor"

// The names of the actions that build from pieces.
const (
	actOpenInstead actionName = "open it"
	actFitPiece    actionName = "fit it"
	actGoal        actionName = "goal"
	actStillLife   actionName = "still life"
	actWords       actionName = "words"
	actObject      actionName = "object"
	actLater       actionName = "later"
	actEarlier     actionName = "earlier"
	actAgain       actionName = "stamp again"
	actLanding     actionName = "landing"
	actLine        actionName = "line"
	actBox         actionName = "rectangle"
	actSymmetry    actionName = "symmetry"
	actStartHere   actionName = "start here"
	actNextEdit    actionName = "next edit"
	actLastEdit    actionName = "previous edit"
)

func (a *app) buildActions() actionTable {
	b := a.building
	tab := func() {
		switch tools := &a.board.Tools; {
		case tools.Pattern != nil:
			a.clipboard.openInstead()
		case !tools.InHand() && a.reversing.isOffering():
			a.reversing.findParent()
		default:
			a.fitting.next()
		}
	}
	return group("Build",
		action{
			name: actLater, keys: "}", help: "step only the piece", words: "forward selection in hand phase timing",
			do: func() { b.step(false) },
		},
		action{
			name: actEarlier, keys: "{", help: "step only the piece back", words: "selection in hand phase timing",
			do: func() { b.step(true) },
		},
		action{
			name: actObject, keys: "W", help: "select the object", words: "under the cursor pick grab",
			do: b.selectObject,
		},
		action{
			name: actAgain, keys: ";", help: "hold the last stamp again", words: "repeat duplicate",
			do: b.holdLastStamp,
		},
		action{
			name: actLanding, keys: "|", help: "land by or, xor, replace", words: "paste mode overwrite merge",
			do: b.cycleLanding,
		},
		action{
			name: actFitPiece, keys: "tab", help: "fit the piece in hand", words: "next place snap aim eater reflector stream loop",
			do: a.fitting.next, pressed: tab,
		},
		action{
			name: actGoal, help: "choose what a piece is to do", words: "fit eat reflect leave make collision synthesis",
			do: a.fitting.choose,
		},
		action{
			name: actOpenInstead, shown: "Tab", help: "open the paste instead", words: "as a board",
			do: a.clipboard.openInstead,
		},
		action{
			name: actLastEdit, keys: "(", help: "go to the previous edit", words: "jump change",
			do: func() { b.goToEdit(true) },
		},
		action{
			name: actNextEdit, keys: ")", help: "go to the next edit", words: "jump change",
			do: func() { b.goToEdit(false) },
		},
		action{
			name: actLine, help: "draw lines", words: "straight ruler",
			do: func() { b.board.Tools.BeginShape(editor.DrawingLine) },
		},
		action{
			name: actBox, help: "draw rectangles", words: "box square frame",
			do: func() { b.board.Tools.BeginShape(editor.DrawingBox) },
		},
		action{
			name: actSymmetry, help: "draw with symmetry", words: "mirror turn kaleidoscope symmetric",
			do: b.chooseSymmetry,
		},
		action{
			name: actStillLife, help: "make it a still life", words: "complete stabilise stabilize stable search selection",
			do: b.makeStillLife,
		},
		action{name: actWords, help: "write words", words: "text letters font type name", do: b.writeWords},
		action{name: actStartHere, help: "make this generation the start", words: "zero reset count", do: b.startHere},
	)
}
