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
	actLabels    actionName = "labels"
	actRule      actionName = "rule"
)

func (a *app) fileActions() actionTable {
	f := a.files
	return group("Files",
		action{
			name: actLibrary, keys: "/", help: "library: open or stamp", do: f.showLibrary,
			words: "patterns search examples catalogue catalog presets glider gun spaceship oscillator",
		},
		action{
			name: actOpen, keys: "o", help: "open a file", words: "load import browse folder zip rle",
			do: a.browsing.askToOpen,
		},
		action{
			name: actNextFile, keys: "ctrl-n", help: "open the next file", words: "browse folder",
			do: func() { a.browsing.openNeighbour(1) },
		},
		action{
			name: actLastFile, keys: "ctrl-p", help: "open the previous file", words: "browse folder",
			do: func() { a.browsing.openNeighbour(-1) },
		},
		action{
			name: actStampFile, keys: "O", help: "stamp a file on the board", words: "insert import",
			do: a.browsing.askToStamp,
		},
		action{
			name: actKept, keys: "ctrl-o", help: "reopen a kept board", do: f.showKept,
			words: "resume recover restore drafts autosave recent lost",
		},
		action{
			name: actSave, keys: "s", help: "save", words: "write download rle",
			do: func() { a.saving.saveThen(func() {}) },
		},
		action{
			name: actExport, keys: "E", help: "export PNG, GIF, SVG, CSV", do: a.exporting.exportPicture,
			words: "picture image screenshot animation movie video chart table spreadsheet print strip worksheet births deaths svg",
		},
		action{
			name: actSettings, keys: "S", help: "size, edges, rule, seed", do: a.settings.show,
			words: "settings options preferences density torus wrap width height border",
		},
		action{
			name: actRule, help: "choose a well-known rule", words: "change highlife seeds variant rulestring",
			do: a.settings.chooseRule,
		},
		action{
			name: actLabels, help: "hide or show a script's labels", words: "lifeviewer text captions annotations forum",
			do: a.boards.toggleLabels,
		},
	)
}
