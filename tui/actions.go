package tui

import (
	"slices"

	"lifeline/tui/internal/dialog"
)

// The names of the actions that work everywhere.
const (
	actHelp    actionName = "help"
	actCancel  actionName = "cancel"
	actQuit    actionName = "quit"
	actSuspend actionName = "suspend"
	actRedraw  actionName = "redraw"
)

// globalGroup holds the actions that work in dialogs too.
const globalGroup = "Always"

// newActions makes the table, in the order of the help. Each group has a file of its own.
func (a *app) newActions() actionTable {
	return slices.Concat(a.runActions(), a.studyActions(), a.viewActions(), a.fileActions(), a.editActions(), a.buildActions(),
		group(globalGroup,
			action{
				name: actHelp, keys: "? f1", help: "help", words: "keys keyboard shortcuts manual instructions",
				do: a.showHelp,
			},
			action{name: actCancel, keys: "esc", help: "cancel; never quits", words: "escape close", do: a.editing.cancel},
			action{name: actQuit, keys: "q ctrl-c", help: "quit", words: "exit leave close", do: a.quit},
			action{name: actSuspend, keys: "ctrl-z", help: "suspend", words: "shell background", do: a.suspend},
			action{
				name: actRedraw, keys: "ctrl-l", help: "redraw", words: "refresh repaint garbled",
				do: func() { a.screen.Sync() },
			},
		),
		group("Mouse",
			action{shown: "left drag", help: "paint, or erase"},
			action{shown: "right drag", help: "select"},
			action{shown: "middle drag", help: "pan"},
			action{shown: "wheel", help: "zoom at the pointer"},
			action{shown: "chart click", help: "go to that generation"},
			action{shown: "map click", help: "go to that place", words: "minimap overview"},
		),
	)
}

func (a *app) showHelp() {
	dialog.Help(a.dialogs, append(a.dialogs.Commands(), a.actions.commands(a.notice.Say)...), a.frame.Rule)
}
