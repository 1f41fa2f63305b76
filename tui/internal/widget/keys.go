// Package widget holds the parts that the simulator's dialogs are made of.
// None of them reads text as markup, so names from files stay as they are.
package widget

import (
	"strings"

	"github.com/gdamore/tcell/v2"
)

// KeyName names a key: "n", "N", "space", "enter", "ctrl-r", "shift-left", "f1".
func KeyName(event *tcell.EventKey) string {
	switch key := event.Key(); {
	case key == tcell.KeyRune && event.Modifiers()&tcell.ModCtrl != 0:
		return "ctrl-" + string(event.Rune())
	case key == tcell.KeyRune && event.Rune() == ' ':
		return "space"
	case key == tcell.KeyRune:
		return string(event.Rune())
	case key >= tcell.KeyUp && key <= tcell.KeyLeft && event.Modifiers()&tcell.ModShift != 0:
		return "shift-" + strings.ToLower(tcell.KeyNames[key])
	default:
		return strings.ToLower(tcell.KeyNames[key])
	}
}
