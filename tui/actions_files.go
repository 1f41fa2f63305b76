package tui

// The names of the actions that open, save and set up boards.
const (
	actLibrary   actionName = "library"
	actOpen      actionName = "open"
	actNextFile  actionName = "next file"
	actLastFile  actionName = "previous file"
	actStampFile actionName = "stamp file"
	actKept      actionName = "kept"
	actSave      actionName = "save"
	actExport    actionName = "export"
	actSettings  actionName = "settings"
	actRule      actionName = "rule"
)

func (a *app) fileActions() actionTable {
	f := a.files
	return group("Files",
		action{name: actLibrary, keys: "/", help: "library: open or stamp", words: "patterns search", do: f.showLibrary},
		action{name: actOpen, keys: "o", help: "open a file", words: "load browse folder zip", do: a.browsing.askToOpen},
		action{
			name: actNextFile, keys: "ctrl-n", help: "open the next file", words: "browse folder",
			do: func() { a.browsing.openNeighbour(1) },
		},
		action{
			name: actLastFile, keys: "ctrl-p", help: "open the previous file", words: "browse folder",
			do: func() { a.browsing.openNeighbour(-1) },
		},
		action{name: actStampFile, keys: "O", help: "stamp a file on the board", do: a.browsing.askToStamp},
		action{name: actKept, keys: "ctrl-o", help: "reopen a kept board", words: "resume recover drafts", do: f.showKept},
		action{name: actSave, keys: "s", help: "save", words: "write", do: func() { a.saving.saveThen(func() {}) }},
		action{
			name: actExport, keys: "E", help: "export PNG, GIF, SVG, CSV", words: "picture animation chart table",
			do: a.exporting.exportPicture,
		},
		action{name: actSettings, keys: "S", help: "size, edges, rule, seed", words: "density torus", do: a.settings.show},
		action{name: actRule, help: "choose a well-known rule", words: "highlife", do: a.settings.chooseRule},
	)
}
