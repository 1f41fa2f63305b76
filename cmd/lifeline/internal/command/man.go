package command

import (
	"context"
	"io"
	"strings"
)

// VersionMark stands for the version in a generated man page, as only the linker knows that.
const VersionMark = "@VERSION@"

func (p *Program) manCommand() *Command {
	name := p.root.Name
	return &Command{
		Name:     "man",
		Summary:  "print the man page",
		Examples: []Example{{name + " man > " + name + ".1", "write the page, for 'man -l' to show"}},
		Run: func(context.Context, Call) error {
			version := strings.ReplaceAll(p.Version(), "-", `\-`) // in roff, a bare - is a typographic hyphen
			_, err := io.WriteString(p.Stdout, strings.Replace(p.ManPage, VersionMark, version, 1))
			return err
		},
	}
}
