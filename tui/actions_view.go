package tui

import "lifeline/tui/internal/dialog"

// The names of the actions that change the view.
const (
	actMove    actionName = "move"
	actPan     actionName = "pan"
	actZoomIn  actionName = "zoom in"
	actZoomOut actionName = "zoom out"
	actFit     actionName = "fit"
	actPlace   actionName = "place"
	actFollow  actionName = "follow"
	actPanels  actionName = "panels"
	actGrid    actionName = "grid"
	actAxes    actionName = "axes"
	actColors  actionName = "colours"
	actPixels  actionName = "pixels"
	actTheme   actionName = "theme"
)

func (a *app) viewActions() actionTable {
	n := a.navigation
	return group("View",
		action{
			name: actMove, keys: "left down up right h j k l", shown: "arrows hjkl", help: "move the cursor",
			duringLeap: true, toward: a.board.MoveCursor,
		},
		action{
			name: actPan, keys: "shift-left shift-down shift-up shift-right H J K L", shown: "HJKL", help: "pan (or Shift-arrows)",
			words:      "scroll",
			duringLeap: true, toward: a.board.Pan,
		},
		action{
			name: actZoomIn, keys: "]", help: "zoom in", words: "bigger larger closer enlarge magnify cells",
			duringLeap: true, do: n.zoomIn,
		},
		action{
			name: actZoomOut, keys: "[", help: "zoom out", words: "smaller farther further shrink cells",
			duringLeap: true, do: a.board.ZoomOut,
		},
		action{
			name: actFit, keys: "f", help: "fit the core, then all", duringLeap: true, do: n.fit,
			words: "cells grid whole everything centre center find lost overview",
		},
		action{
			name: actPlace, help: "go to a place", words: "coordinates position location x y jump goto cell",
			do: func() { dialog.GoToPlace(a.dialogs, a.board.GoTo) },
		},
		action{
			name: actFollow, keys: "t", help: "follow the pattern", words: "track chase camera",
			duringLeap: true, do: a.board.ToggleFollow,
		},
		action{
			name: actPanels, keys: "w", help: "hide or show the panels", duringLeap: true, do: a.appearance.togglePanels,
			words: "wide sidebar fullscreen full screen presentation",
		},
		action{
			name: actGrid, keys: "#", help: "grid lines", words: "gridlines squares graph paper",
			duringLeap: true, do: a.board.ToggleGrid,
		},
		action{
			name: actAxes, keys: "a", help: "axes", words: "ruler labels numbers coordinates",
			duringLeap: true, do: func() { a.board.Axes = !a.board.Axes },
		},
		action{
			name: actColors, keys: "A", help: "colour by age or trail", do: a.appearance.nextCellColors,
			words: "cell colours colors envelope history newborn plain heat",
		},
		action{
			name: actPixels, keys: "Z", help: "pixels or text", words: "graphics kitty sixel ascii",
			do: a.appearance.switchGraphics,
		},
		action{
			name: actTheme, keys: "T", help: "next theme", words: "colours colors dark light mode contrast projector",
			duringLeap: true, do: a.appearance.nextTheme,
		},
	)
}
