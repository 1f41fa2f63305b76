package command

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"lifeline/cmd/lifeline/internal/settings"
	"lifeline/patterns/fuzzy"
)

const (
	configFlag  = "config"
	rootTable   = "simulator" // holds the settings of the root command alone
	colorsTable = "colors"    // each entry is a value of colorFlag
	colorFlag   = "color"
	rulesFlag   = "rules" // is set first, as it says where a rule is found
)

// hasSettings reports whether the settings file can set any of the command's flags.
func (c *Command) hasSettings() bool {
	return slices.ContainsFunc(c.Flags, func(flag Flag) bool { return !flag.TypedOnly })
}

// applySettings reads the settings file into the flags of every command, so
// that a mistake shows whichever is run.
func (p *Program) applySettings(c *Command, call *Call) error {
	if !c.hasSettings() {
		return nil
	}
	path := settings.DefaultPath()
	for _, typed := range call.typed {
		if typed.name == configFlag {
			path = typed.text
		}
	}
	if !call.Typed(configFlag) && !exists(path) {
		return nil
	}
	call.Settings = path
	entries, err := settings.ReadFile(path)
	if err == nil {
		err = p.apply(entries)
	}
	if mistake, ok := errors.AsType[*settings.Error](err); ok {
		return Misusef("%s: %w", path, mistake)
	}
	if err != nil {
		return fmt.Errorf("the settings file: %w", err)
	}
	return nil
}

// exists is also false in a home that cannot be entered, as a service's may be.
func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func (p *Program) apply(entries []settings.Entry) error {
	// A command's table overrides the top level, and colours go on top of any theme.
	rank := func(entry settings.Entry) int {
		rank := 1
		switch entry.Table {
		case "":
			rank = 0
		case colorsTable:
			rank = 2
		}
		if entry.Key == rulesFlag {
			rank -= 3
		}
		return rank
	}
	slices.SortStableFunc(entries, func(a, b settings.Entry) int { return rank(a) - rank(b) })
	for _, entry := range entries {
		if err := p.applyEntry(entry); err != nil {
			reason := err.Error()
			if advice := settings.LookalikeAdvice(entry.Table + entry.Key + entry.Value); advice != "" {
				reason = advice + "; " + reason
			}
			return &settings.Error{Line: entry.Line, Reason: reason}
		}
	}
	return nil
}

// applyEntry sets the flag that an entry names, in each command that its table is for.
func (p *Program) applyEntry(entry settings.Entry) error {
	name := strings.ReplaceAll(entry.Key, "_", "-")
	text := entry.Value
	if entry.Table == colorsTable {
		name = colorFlag
		text = entry.Key + "=" + text
		entry.Table = ""
	}
	commands, err := p.commandsOf(entry.Table)
	if err != nil {
		return err
	}
	var known []string
	for _, c := range commands {
		for _, flag := range c.Flags {
			if flag.TypedOnly {
				continue
			}
			known = append(known, flag.Name)
			if flag.Name != name {
				continue
			}
			if err := flag.Set(text); err != nil {
				return flag.nameIn(err)
			}
		}
	}
	if slices.Contains(known, name) {
		return nil
	}
	if meant, found := fuzzy.Nearest(name, known); found {
		return fmt.Errorf("%q is not a setting; did you mean %s?", entry.Key, meant)
	}
	slices.Sort(known)
	return fmt.Errorf("%q is not a setting here: use one of %s", entry.Key, strings.Join(slices.Compact(known), ", "))
}

// commandsOf returns the commands that a table of the settings file is for.
func (p *Program) commandsOf(table string) ([]*Command, error) {
	if table == "" {
		return p.Commands(), nil
	}
	tables := []string{colorsTable}
	for _, c := range p.Commands() {
		name := c.Name
		if c == p.root {
			name = rootTable
		}
		if !c.hasSettings() {
			continue
		}
		if name == table {
			return []*Command{c}, nil
		}
		tables = append(tables, name)
	}
	return nil, fmt.Errorf("[%s] is not a table of settings: use one of [%s]", table, strings.Join(tables, "], ["))
}
