package tui

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"lifeline/tui/internal/dialog"
	"lifeline/tui/internal/keys"
)

// An actionName names an action, and is its word on the hint line.
type actionName string

// An action is something that the user can have done. One without keys is found in the palette.
type action struct {
	group string
	name  actionName
	keys  keys.Set
	shown string // the keys as help gives them, if not all of them
	help  string
	words string // more that the palette finds it by

	// duringLeap has its keys answer while a long way to a generation is on show, where
	// others wait for the end. It must change only the view, and start no job.
	duringLeap bool

	do       func()
	toward   func(image.Point) // in place of do, for keys that run left, down, up, right
	numbered func(int)         // for keys that stand for 0, 1, 2…; do is then for the palette
	pressed  func()            // for a key that has other uses too; do is then for the palette
}

func (action action) perform(key string) {
	directions := [...]image.Point{{X: -1}, {Y: 1}, {Y: -1}, {X: 1}}
	switch i := slices.Index(action.keys.Names(), key); {
	case action.toward != nil:
		action.toward(directions[i%len(directions)])
	case action.numbered != nil:
		action.numbered(i)
	case action.pressed != nil:
		action.pressed()
	default:
		action.do()
	}
}

// An actionTable drives the board's keys, the hint line, the help, the palette and docs/keys.md.
type actionTable []action

func group(name string, actions ...action) actionTable {
	for i := range actions {
		actions[i].group = name
	}
	return actions
}

func (t actionTable) named(name actionName) action {
	return t[slices.IndexFunc(t, func(action action) bool { return action.name == name })]
}

func (t actionTable) boundTo(key string) (action, bool) {
	if i := slices.IndexFunc(t, func(action action) bool { return action.keys.Has(key) }); i >= 0 {
		return t[i], true
	}
	return action{}, false
}

// binding lets an action's keys work in a dialog. Without a label it has no hint there.
func (t actionTable) binding(name actionName, label string) dialog.Binding {
	action := t.named(name)
	return dialog.Binding{Keys: action.keys, Label: label, Do: action.do}
}

// commands returns the actions for the help and the palette. Of one that needs
// a direction or the mouse, the palette can only say how it is done.
func (t actionTable) commands(say func(string)) (commands []dialog.Command) {
	for _, action := range t {
		command := dialog.Command{
			Group: action.group, Keys: cmp.Or(action.shown, strings.Join(action.keys.Labels(), " ")),
			Text: action.help, Words: string(action.name) + " " + action.words, Do: action.do,
		}
		if command.Do == nil {
			command.Do = func() { say(command.Keys + ": " + command.Text + ".") }
		}
		commands = append(commands, command)
	}
	return commands
}
