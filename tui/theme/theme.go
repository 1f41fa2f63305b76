// Package theme holds the colours that the simulator and the pictures share.
package theme

import (
	"fmt"
	"image/color"
	"strings"
)

// A Theme gives a colour to each role on the screen and in a picture.
type Theme struct {
	Name string

	Background color.RGBA // behind everything; also a dead cell
	Text       color.RGBA
	Muted      color.RGBA // hints, axes and other secondary text
	Border     color.RGBA // panel frames
	Accent     color.RGBA // titles, keys and whatever has the focus
	Warning    color.RGBA // errors and warnings

	Survivor  color.RGBA // a cell that was also alive a generation ago
	Newborn   color.RGBA // a cell born in this generation
	Dying     color.RGBA // a cell about to die, when the rules are explained
	Grid      color.RGBA // grid lines
	Edge      color.RGBA // the edge of a bounded grid
	Cursor    color.RGBA
	Selection color.RGBA // drawn behind selected cells and text
	Ghost     color.RGBA // a pattern in hand, before it lands
	Chart     color.RGBA // the population curve
}

// Names lists the built-in themes, the default first.
func Names() []string {
	var names []string
	for _, theme := range builtIn() {
		names = append(names, theme.Name)
	}
	return names
}

// Named returns the built-in theme with this name.
func Named(name string) (Theme, error) {
	for _, theme := range builtIn() {
		if strings.EqualFold(theme.Name, name) {
			return theme, nil
		}
	}
	return Theme{}, fmt.Errorf("unknown theme %q: use one of %s", name, strings.Join(Names(), ", "))
}

// Default returns the dark theme.
func Default() Theme { return builtIn()[0] }

func builtIn() []Theme {
	return []Theme{
		{
			Name:       "dark",
			Background: rgb(0x12141a), Text: rgb(0xdde3ec), Muted: rgb(0x8c96a8),
			Border: rgb(0x465062), Accent: rgb(0x5fd0e0), Warning: rgb(0xff7a6b),
			Survivor: rgb(0xdde3ec), Newborn: rgb(0x5fd787), Dying: rgb(0xf2555a),
			Grid: rgb(0x2e3442), Edge: rgb(0x5f87af), Cursor: rgb(0xffd75f),
			Selection: rgb(0x27407a), Ghost: rgb(0xd787ff), Chart: rgb(0x5fd0e0),
		},
		{
			Name:       "light",
			Background: rgb(0xffffff), Text: rgb(0x000000), Muted: rgb(0x5c6470),
			Border: rgb(0x9aa2ae), Accent: rgb(0x1450c8), Warning: rgb(0xc01c28),
			Survivor: rgb(0x000000), Newborn: rgb(0x0f9d46), Dying: rgb(0xe0342f),
			Grid: rgb(0xd6dae0), Edge: rgb(0x3f8fa8), Cursor: rgb(0xd79a00),
			Selection: rgb(0xb0e4f0), Ghost: rgb(0xa835d8), Chart: rgb(0x1450c8),
		},
		{
			Name:       "high-contrast",
			Background: rgb(0x000000), Text: rgb(0xffffff), Muted: rgb(0xd0d0d0),
			Border: rgb(0xffffff), Accent: rgb(0xffff00), Warning: rgb(0xff6e6e),
			Survivor: rgb(0xffffff), Newborn: rgb(0x00d7ff), Dying: rgb(0xff4040),
			Grid: rgb(0x626262), Edge: rgb(0x00ff00), Cursor: rgb(0xffff00),
			Selection: rgb(0x0000d7), Ghost: rgb(0xff5fff), Chart: rgb(0x00d7ff),
		},
	}
}

func rgb(hex uint32) color.RGBA {
	return color.RGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}
