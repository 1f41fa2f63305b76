package tui

import (
	"image"
	"slices"
	"strings"

	"lifeline/engine"
	"lifeline/tui/internal/editor"
)

// An action is something that keys do. This one table drives the keys, the hint
// line, the help screen and docs/keys.md.
type action struct {
	group string
	name  string // a word for the hint line
	keys  string // separated by spaces
	shown string // the keys as help gives them, if not all of them
	help  string

	do     func(*app)
	toward func(*app, image.Point) // in place of do, for keys that run left, down, up, right
}

func (action action) perform(a *app, key string) {
	if action.toward == nil {
		action.do(a)
		return
	}
	directions := [...]image.Point{{X: -1}, {Y: 1}, {Y: -1}, {X: 1}}
	action.toward(a, directions[slices.Index(strings.Fields(action.keys), key)%len(directions)])
}

func actions() []action {
	group := func(name string, actions ...action) []action {
		for i := range actions {
			actions[i].group = name
		}
		return actions
	}
	turn := func(t engine.Transform) func(*app) { return func(a *app) { a.transform(t) } }
	return slices.Concat(
		group("Run",
			action{name: "run", keys: "space", help: "run or pause", do: (*app).runOrPause},
			action{name: "enter", keys: "enter", help: "the same; lands a paste", do: (*app).enter},
			action{name: "step", keys: "n .", help: "step one generation", do: func(a *app) { a.stepBy(1) }},
			action{name: "back", keys: "b ,", help: "step back", do: func(a *app) { a.stepBy(-1) }},
			action{name: "faster", keys: "+ =", help: "faster, up to unlimited", do: (*app).faster},
			action{name: "slower", keys: "- _", help: "slower", do: (*app).slower},
			action{name: "go to", keys: "g", help: "go to a generation", do: (*app).askGeneration},
			action{name: "latest", keys: "G", help: "go to the latest one", do: (*app).goToLatest},
			action{name: "restart", keys: "r", help: "back to the start", do: (*app).restart},
			action{name: "soup", keys: "R", help: "new soup", do: (*app).newSoup},
			action{name: "new", keys: "N", help: "new empty board", do: (*app).newEmptyBoard},
			action{name: "at verdict", keys: "V", help: "what to do at a verdict", do: (*app).cycleAtVerdict},
		),
		group("Study",
			action{name: "plot", keys: "p", help: "plot the population", do: (*app).showPlot},
			action{name: "explain", keys: "e", help: "explain the cell", do: func(a *app) { a.explain = !a.explain }},
			action{name: "identify", keys: "i", help: "identify the object", do: (*app).identify},
			action{name: "census", keys: "c", help: "census of all objects", do: (*app).takeCensus},
			action{name: "about", keys: "I", help: "name, author, comments", do: (*app).showAbout},
		),
		group("View",
			action{name: "move", keys: "left down up right h j k l", shown: "arrows hjkl", help: "move the cursor", toward: (*app).moveCursor},
			action{name: "pan", keys: "shift-left shift-down shift-up shift-right H J K L", shown: "HJKL", help: "pan (or Shift-arrows)", toward: (*app).pan},
			action{name: "zoom in", keys: "]", help: "zoom in", do: func(a *app) { a.zoom(-1, a.tools.Cursor) }},
			action{name: "zoom out", keys: "[", help: "zoom out", do: func(a *app) { a.zoom(1, a.tools.Cursor) }},
			action{name: "fit", keys: "f", help: "fit cells, then the grid", do: (*app).fit},
			action{name: "follow", keys: "t", help: "follow the pattern", do: func(a *app) { a.follow = !a.follow }},
			action{name: "panels", keys: "w", help: "hide or show the panels", do: func(a *app) { a.panels = !a.panels }},
			action{name: "grid", keys: "#", help: "grid lines", do: (*app).toggleGrid},
			action{name: "axes", keys: "a", help: "axes", do: func(a *app) { a.axes = !a.axes }},
			action{name: "theme", keys: "T", help: "next theme", do: (*app).nextTheme},
		),
		group("Files",
			action{name: "library", keys: "/", help: "library: open or stamp", do: (*app).showLibrary},
			action{name: "open", keys: "o", help: "open a file", do: (*app).askFileToOpen},
			action{name: "stamp file", keys: "O", help: "stamp a file on the board", do: (*app).askFileToStamp},
			action{name: "kept", keys: "ctrl-o", help: "reopen a kept board", do: (*app).showKept},
			action{name: "save", keys: "s", help: "save", do: func(a *app) { a.saveThen(func() {}) }},
			action{name: "export", keys: "E", help: "export PNG, GIF, SVG, CSV", do: (*app).showExport},
			action{name: "settings", keys: "S", help: "size, edges, rule, seed", do: (*app).showSettings},
		),
		group("Edit",
			action{name: "toggle", keys: "x", help: "toggle the cell", do: (*app).toggleCell},
			action{name: "pen", keys: "d", help: "pen: moving draws", do: (*app).togglePen},
			action{name: "select", keys: "v", help: "select a rectangle", do: (*app).toggleSelection},
			action{name: "all", keys: "ctrl-a", help: "select all live cells", do: (*app).selectAll},
			action{name: "copy", keys: "y", help: "copy", do: (*app).copy},
			action{name: "text", keys: "Y", help: "show the copy as text", do: (*app).showCopy},
			action{name: "cut", keys: "X", help: "cut", do: (*app).cut},
			action{name: "clear", keys: "delete backspace", shown: "Delete", help: "clear the selection", do: (*app).clear},
			action{name: "fill", keys: "F", help: "fill it at random", do: (*app).fill},
			action{name: "lift", keys: "D", help: "move it", do: (*app).lift},
			action{name: "right", keys: ">", help: "rotate right", do: turn(engine.RotateRight)},
			action{name: "left", keys: "<", help: "rotate left", do: turn(engine.RotateLeft)},
			action{name: "mirror", keys: "m", help: "mirror left to right", do: turn(engine.MirrorX)},
			action{name: "flip", keys: "M", help: "mirror top to bottom", do: turn(engine.MirrorY)},
			action{name: "paste", keys: "P", help: "paste", do: (*app).pasteCopy},
			action{name: "paste box", keys: "ctrl-v", help: "a box to paste text into", do: (*app).showPasteBox},
			action{name: "undo", keys: "u", help: "undo", do: func(a *app) { a.travel("Undid", (*editor.Document).Undo) }},
			action{name: "redo", keys: "U ctrl-r", help: "redo", do: func(a *app) { a.travel("Redid", (*editor.Document).Redo) }},
		),
		group(alwaysGroup,
			action{name: "help", keys: "? f1", help: "this help", do: (*app).showHelp},
			action{name: "cancel", keys: "esc", help: "cancel; never quits", do: (*app).cancel},
			action{name: "quit", keys: "q ctrl-c", help: "quit", do: (*app).quit},
			action{name: "suspend", keys: "ctrl-z", help: "suspend", do: (*app).suspend},
			action{name: "redraw", keys: "ctrl-l", help: "redraw", do: func(a *app) { a.screen.Sync() }},
		),
		group("Mouse",
			action{shown: "left drag", help: "paint, or erase"},
			action{shown: "right drag", help: "select"},
			action{shown: "middle drag", help: "pan"},
			action{shown: "wheel", help: "zoom at the pointer"},
			action{shown: "chart click", help: "go to that generation"},
		),
	)
}

// alwaysGroup holds the actions that work in dialogs too.
const alwaysGroup = "Always"

// keyLabel writes a key's name as it is printed on the key.
func keyLabel(key string) string {
	if len(key) == 1 {
		return key
	}
	parts := strings.Split(key, "-")
	for i, part := range parts {
		parts[i] = strings.ToUpper(part[:1]) + part[1:]
	}
	return strings.Join(parts, "-")
}

// keyLabels returns the labels of all of the action's keys.
func (action action) keyLabels() []string {
	labels := strings.Fields(action.keys)
	for i, key := range labels {
		labels[i] = keyLabel(key)
	}
	return labels
}
