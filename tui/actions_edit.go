package tui

import "lifeline/engine"

// The names of the actions that edit cells.
const (
	actToggle   actionName = "toggle"
	actPen      actionName = "pen"
	actState    actionName = "state"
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
		action{
			name: actToggle, keys: "x", help: "toggle the cell", words: "draw set add place kill alive dead",
			do: e.toggleCell,
		},
		action{name: actPen, keys: "d", help: "pen: moving draws", words: "draw paint pencil brush", do: e.togglePen},
		action{
			name: actState, keys: "0 1 2 3 4 5 6 7 8 9", shown: "0-9", help: "choose the pen's state",
			words: "colour color legend states wire mark boundary draw", numbered: e.setPen, do: e.ChoosePen,
		},
		action{
			name: actSelect, keys: "v", help: "select a rectangle", words: "selection region area mark",
			do: e.toggleSelection,
		},
		action{name: actAll, keys: "ctrl-a", help: "select all live cells", words: "everything", do: e.selectAll},
		action{name: actCopy, keys: "y", help: "copy", words: "yank clipboard duplicate", do: c.copy},
		action{name: actText, keys: "Y", help: "show the copy as text", words: "rle share", do: c.showCopy},
		action{name: actCut, keys: "X", help: "cut", words: "clipboard", do: c.cut},
		action{
			name: actClear, keys: "delete backspace", shown: "Delete", help: "clear the selection", do: e.clear,
			words: "delete erase remove wipe",
		},
		action{
			name: actFill, keys: "F", help: "fill it at random", words: "selection randomise randomize noise",
			do: e.fill,
		},
		action{name: actLift, keys: "D", help: "move the selection", words: "drag shift", do: e.lift},
		action{name: actRight, keys: ">", help: "rotate right", words: "turn clockwise spin", do: turn(engine.RotateRight)},
		action{
			name: actLeft, keys: "<", help: "rotate left", words: "turn anticlockwise counterclockwise",
			do: turn(engine.RotateLeft),
		},
		action{
			name: actMirror, keys: "m", help: "mirror left to right", words: "flip reflect horizontally",
			do: turn(engine.MirrorX),
		},
		action{
			name: actFlip, keys: "M", help: "mirror top to bottom", words: "reflect vertically",
			do: turn(engine.MirrorY),
		},
		action{name: actPaste, keys: "P", help: "paste", words: "clipboard insert", do: paste},
		action{
			name: actPasteBox, keys: "ctrl-v", help: "a box to paste text into", words: "import rle",
			do: c.showPasteBox,
		},
		action{name: actUndo, keys: "u", help: "undo", words: "revert oops mistake take back", do: e.undo},
		action{name: actRedo, keys: "U ctrl-r", help: "redo", do: e.redo},
	)
}
