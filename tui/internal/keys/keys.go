// Package keys names keys, for the tables that bind them and the hints that show them.
package keys

import (
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"
)

// Name names a key: "n", "N", "space", "enter", "ctrl-r", "shift-left", "f1".
func Name(event *tcell.EventKey) string {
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

// Event returns the press of the key with a name, or nil if there is none.
func Event(name string) *tcell.EventKey {
	if name == "space" {
		name = " "
	}
	if runes := []rune(name); len(runes) == 1 {
		return tcell.NewEventKey(tcell.KeyRune, runes[0], tcell.ModNone)
	}
	modifiers := tcell.ModNone
	if base, shifted := strings.CutPrefix(name, "shift-"); shifted {
		name = base
		modifiers = tcell.ModShift
	}
	for key, known := range tcell.KeyNames {
		if strings.EqualFold(known, name) {
			return tcell.NewEventKey(key, 0, modifiers)
		}
	}
	return nil
}

// A Set is the names of some keys, separated by spaces.
type Set string

// Names returns the keys of the set, in order.
func (s Set) Names() []string { return strings.Fields(string(s)) }

// Has reports whether a key is in the set.
func (s Set) Has(key string) bool { return slices.Contains(s.Names(), key) }

// First returns the key that stands for the set in a hint.
func (s Set) First() string {
	first, _, _ := strings.Cut(string(s), " ")
	return first
}

// Labels returns the names as they are printed on the keys.
func (s Set) Labels() []string {
	labels := s.Names()
	for i, key := range labels {
		if len(key) == 1 {
			continue
		}
		parts := strings.Split(key, "-")
		for j, part := range parts {
			parts[j] = strings.ToUpper(part[:1]) + part[1:]
		}
		labels[i] = strings.Join(parts, "-")
	}
	return labels
}

// A Hint is a key and what it does now.
type Hint struct{ Key, Label string }

// Hints are the keys that matter now.
type Hints struct {
	Ranked []Hint // the most useful first
	Always []Hint // shown last, however narrow the screen is
}
