package tui

import (
	"image"
	"slices"

	"lifeline/engine"
	"lifeline/tui/internal/dialog"
	"lifeline/tui/internal/editor"
	"lifeline/tui/internal/runner"
)

// The names of the actions.
const (
	actRun       actionName = "run"
	actEnter     actionName = "enter"
	actStep      actionName = "step"
	actBack      actionName = "back"
	actStride    actionName = "step size"
	actFaster    actionName = "faster"
	actSlower    actionName = "slower"
	actGoTo      actionName = "go to"
	actLatest    actionName = "latest"
	actRestart   actionName = "restart"
	actSoup      actionName = "soup"
	actNew       actionName = "new"
	actAtVerdict actionName = "at verdict"

	actPlot     actionName = "plot"
	actRecent   actionName = "recent"
	actPin      actionName = "pin"
	actUnpin    actionName = "unpin"
	actLog      actionName = "log"
	actExplain  actionName = "explain"
	actIdentify actionName = "identify"
	actCensus   actionName = "census"
	actAbout    actionName = "about"

	actMove    actionName = "move"
	actPan     actionName = "pan"
	actZoomIn  actionName = "zoom in"
	actZoomOut actionName = "zoom out"
	actFit     actionName = "fit"
	actFollow  actionName = "follow"
	actPanels  actionName = "panels"
	actGrid    actionName = "grid"
	actAxes    actionName = "axes"
	actColors  actionName = "colours"
	actPixels  actionName = "pixels"
	actTheme   actionName = "theme"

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

	actPalette actionName = "commands"
	actHelp    actionName = "help"
	actCancel  actionName = "cancel"
	actQuit    actionName = "quit"
	actSuspend actionName = "suspend"
	actRedraw  actionName = "redraw"
)

// globalGroup holds the actions that work in dialogs too.
const globalGroup = "Always"

func (a *app) newActions() actionTable {
	help := func() { dialog.Help(a.dialogs, append(a.dialogs.Commands(), a.actions.commands(a.notice.Say)...)) }
	return slices.Concat(a.runActions(), a.studyActions(), a.viewActions(), a.fileActions(), a.editActions(), a.buildActions(),
		group(globalGroup,
			action{name: actHelp, keys: "? f1", help: "help", words: "keys rules of life", do: help},
			action{name: actCancel, keys: "esc", help: "cancel; never quits", do: a.editing.cancel},
			action{name: actQuit, keys: "q ctrl-c", help: "quit", words: "exit", do: a.quit},
			action{name: actSuspend, keys: "ctrl-z", help: "suspend", do: a.suspend},
			action{name: actRedraw, keys: "ctrl-l", help: "redraw", do: func() { a.screen.Sync() }},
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

func (a *app) runActions() actionTable {
	p := a.playback
	enter := func() {
		if a.editing.canLand() {
			a.editing.Land()
		} else {
			p.runOrPause()
		}
	}
	return group("Run",
		action{name: actRun, keys: "space", help: "run or pause", words: "play stop", do: p.runOrPause},
		action{name: actEnter, keys: "enter", help: "land a paste, or run", words: "stamp", do: enter},
		action{name: actStep, keys: "n .", help: "step one generation", words: "next", do: func() { p.stepBy(1) }},
		action{name: actBack, keys: "b ,", help: "step back", words: "rewind previous", do: func() { p.stepBy(-1) }},
		action{
			name: actStride, keys: "B", help: "set the size of a step", words: "generations stride leap",
			do: func() { dialog.Stride(a.dialogs, p.setStride) },
		},
		action{name: actFaster, keys: "+ =", help: "faster, and on to leaps", words: "speed", do: p.faster},
		action{name: actSlower, keys: "- _", help: "slower", words: "speed", do: p.slower},
		action{
			name: actGoTo, keys: "g", help: "go to a generation", words: "jump leap",
			do: func() { dialog.GoTo(a.dialogs, p.goTo) },
		},
		action{name: actLatest, keys: "G", help: "go to the latest one", words: "generation end", do: p.goToLatest},
		action{name: actRestart, keys: "r", help: "back to the start", words: "reset rewind", do: p.restart},
		action{name: actSoup, keys: "R", help: "new soup", words: "random", do: a.boards.newSoup},
		action{name: actNew, keys: "N", help: "new empty board", words: "blank", do: a.boards.newEmptyBoard},
		action{name: actAtVerdict, keys: "V", help: "what to do at a verdict", words: "screensaver", do: p.cycleAtVerdict},
		action{
			name: actPalette, keys: ":", help: "find any command", words: "palette",
			do: func() { dialog.Palette(a.dialogs, a.actions.commands(a.notice.Say)) },
		},
	)
}

func (a *app) studyActions() actionTable {
	p := a.plotting
	i := a.inspection
	return group("Study",
		action{name: actPlot, keys: "p", help: "plot the population", words: "chart graph history", do: a.showPlot},
		action{
			name: actRecent, keys: "z", help: "line: recent or whole run", words: "sparkline past whole run",
			duringLeap: true, do: p.toggleRecent,
		},
		action{name: actPin, keys: "C", help: "pin the curve to compare", words: "runs plot", do: p.pin},
		action{name: actUnpin, help: "unpin all curves", words: "compare", do: p.unpinAll},
		action{name: actLog, help: "log or linear population", words: "scale axis logarithmic chart", do: p.toggleLog},
		action{
			name: actExplain, keys: "e", help: "explain the cell", words: "why rule",
			do: func() { a.board.Explain = !a.board.Explain },
		},
		action{name: actIdentify, keys: "i", help: "identify the object", words: "name apgcode", do: i.identify},
		action{name: actCensus, keys: "c", help: "census of all objects", words: "count", do: i.takeCensus},
		action{name: actAbout, keys: "I", help: "name, author, comments", words: "info seed", do: i.showAbout},
	)
}

// showPlot opens the plot, in which some of the board's keys go on working.
func (a *app) showPlot() {
	a.plotting.showPlot(a.actions.named(actRecent).keys, func() (first, rest []dialog.Binding) {
		speed := a.actions.binding(actFaster, "speed")
		speed.Shown = "+/-"
		first = []dialog.Binding{
			a.actions.binding(actPin, "pin"),
			a.actions.binding(actRun, a.hint("", actRun).Label),
		}
		rest = []dialog.Binding{
			{Keys: a.actions.named(actExport).keys, Label: "export", Do: a.exporting.exportChart},
			speed,
			a.actions.binding(actSlower, ""),
			a.actions.binding(actPixels, ""),
		}
		return first, rest
	})
}

// fit shows the core of the live cells. A runner that is busy with a leap cannot be
// asked for that, so the frame's bounds serve.
func (a *app) fit() {
	if a.jobs.Busy() {
		a.board.Fit(a.frame.Bounds, a.frame.Bounds)
		return
	}
	var core, all image.Rectangle
	a.jobs.Do(func(s *runner.Session) {
		core = runner.Core(s.Universe())
		all = s.Universe().Bounds()
	}, func() { a.board.Fit(core, all) })
}

func (a *app) viewActions() actionTable {
	zoom := func(steps int) func() { return func() { a.board.Zoom(steps, a.board.Tools.Cursor) } }
	return group("View",
		action{
			name: actMove, keys: "left down up right h j k l", shown: "arrows hjkl", help: "move the cursor",
			duringLeap: true, toward: a.board.MoveCursor,
		},
		action{
			name:       actPan,
			keys:       "shift-left shift-down shift-up shift-right H J K L",
			shown:      "HJKL",
			help:       "pan (or Shift-arrows)",
			words:      "scroll",
			duringLeap: true,
			toward:     a.board.Pan,
		},
		action{name: actZoomIn, keys: "]", help: "zoom in", duringLeap: true, do: zoom(-1)},
		action{name: actZoomOut, keys: "[", help: "zoom out", duringLeap: true, do: zoom(1)},
		action{name: actFit, keys: "f", help: "fit the core, then all", words: "cells grid", duringLeap: true, do: a.fit},
		action{
			name: actFollow, keys: "t", help: "follow the pattern", words: "track",
			duringLeap: true, do: a.board.ToggleFollow,
		},
		action{
			name: actPanels, keys: "w", help: "hide or show the panels", words: "wide",
			duringLeap: true, do: a.appearance.togglePanels,
		},
		action{name: actGrid, keys: "#", help: "grid lines", duringLeap: true, do: a.board.ToggleGrid},
		action{
			name: actAxes, keys: "a", help: "axes", words: "coordinates",
			duringLeap: true, do: func() { a.board.Axes = !a.board.Axes },
		},
		action{
			name:  actColors,
			keys:  "A",
			help:  "colour by age or trail",
			words: "cell colours colors envelope history newborn plain",
			do:    a.appearance.nextCellColors,
		},
		action{
			name: actPixels, keys: "Z", help: "pixels or text", words: "graphics kitty sixel",
			do: a.appearance.switchGraphics,
		},
		action{
			name: actTheme, keys: "T", help: "next theme", words: "colours colors dark light",
			duringLeap: true, do: a.appearance.nextTheme,
		},
	)
}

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

func (a *app) buildActions() actionTable {
	b := a.building
	return group("Build",
		action{
			name: actLater, keys: "}", help: "step only the piece", words: "forward selection in hand phase",
			do: func() { b.step(false) },
		},
		action{
			name: actEarlier, keys: "{", help: "step only the piece back", words: "selection in hand phase rewind",
			do: func() { b.step(true) },
		},
		action{name: actObject, keys: "W", help: "select the object", words: "under the cursor pick", do: b.selectObject},
		action{name: actAgain, keys: ";", help: "hold the last stamp again", words: "repeat", do: b.holdLastStamp},
		action{name: actLanding, keys: "|", help: "land by or, xor, replace", words: "paste mode", do: b.cycleLanding},
		action{
			name: actOpenInstead, keys: "tab", help: "open the paste instead", words: "as a board",
			do: a.clipboard.openInstead,
		},
		action{name: actLastEdit, keys: "(", help: "go to the previous edit", words: "jump", do: func() { b.goToEdit(true) }},
		action{name: actNextEdit, keys: ")", help: "go to the next edit", words: "jump", do: func() { b.goToEdit(false) }},
		action{name: actLine, help: "draw lines", words: "straight", do: func() { b.board.Tools.BeginShape(editor.DrawingLine) }},
		action{
			name: actBox, help: "draw rectangles", words: "box square",
			do: func() { b.board.Tools.BeginShape(editor.DrawingBox) },
		},
		action{name: actSymmetry, help: "draw with symmetry", words: "mirror turn kaleidoscope", do: b.chooseSymmetry},
		action{name: actStartHere, help: "make this generation the start", words: "zero reset count", do: b.startHere},
	)
}
