package tui

import "lifeline/engine"

// The names of the actions that edit cells.
const (
	actToggle   actionName = "toggle"
	actPen      actionName = "pen"
	actSelect   actionName = "select"
	actAll      actionName = "all"
	actCopy     actionName = "copy"
	actText     actionName = "text"
	actCut      actionName = "cut"
	actClear    actionName = "clear"
	actFill     actionName = "fill"
	actLift     actionName = "lift"
	actRight    actionName = "right"
	actLeft     actionName = "left"
	actMirror   actionName = "mirror"
	actFlip     actionName = "flip"
	actPaste    actionName = "paste"
	actPasteBox actionName = "paste box"
	actUndo     actionName = "undo"
	actRedo     actionName = "redo"
)

func (a *app) editActions() actionTable {
	e := a.editing
	c := a.clipboard
	turn := func(t engine.Transform) func() { return func() { e.transform(t) } }
	paste := func() {
		if a.board.Tools.InHand() {
			e.Land()
		} else {
			c.paste()
		}
	}
	return group("Edit",
		action{name: actToggle, keys: "x", help: "toggle the cell", words: "draw", do: e.toggleCell},
		action{name: actPen, keys: "d", help: "pen: moving draws", do: e.togglePen},
		action{name: actSelect, keys: "v", help: "select a rectangle", do: e.toggleSelection},
		action{name: actAll, keys: "ctrl-a", help: "select all live cells", do: e.selectAll},
		action{name: actCopy, keys: "y", help: "copy", words: "yank", do: c.copy},
		action{name: actText, keys: "Y", help: "show the copy as text", words: "rle", do: c.showCopy},
		action{name: actCut, keys: "X", help: "cut", do: c.cut},
		action{
			name: actClear, keys: "delete backspace", shown: "Delete", help: "clear the selection", words: "delete erase",
			do: e.clear,
		},
		action{name: actFill, keys: "F", help: "fill it at random", words: "selection", do: e.fill},
		action{name: actLift, keys: "D", help: "move the selection", words: "drag", do: e.lift},
		action{name: actRight, keys: ">", help: "rotate right", words: "turn", do: turn(engine.RotateRight)},
		action{name: actLeft, keys: "<", help: "rotate left", words: "turn", do: turn(engine.RotateLeft)},
		action{name: actMirror, keys: "m", help: "mirror left to right", do: turn(engine.MirrorX)},
		action{name: actFlip, keys: "M", help: "mirror top to bottom", do: turn(engine.MirrorY)},
		action{name: actPaste, keys: "P", help: "paste", do: paste},
		action{name: actPasteBox, keys: "ctrl-v", help: "a box to paste text into", do: c.showPasteBox},
		action{name: actUndo, keys: "u", help: "undo", do: e.undo},
		action{name: actRedo, keys: "U ctrl-r", help: "redo", do: e.redo},
	)
}
