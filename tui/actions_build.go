package tui

import "lifeline/tui/internal/editor"

// The names of the actions that build from pieces.
const (
	actOpenInstead actionName = "open it"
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
			name: actOpenInstead, keys: "tab", help: "open the paste instead", words: "as a board",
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
		action{name: actStartHere, help: "make this generation the start", words: "zero reset count", do: b.startHere},
	)
}
