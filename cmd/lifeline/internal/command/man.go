package command

import (
	"context"
	"fmt"
	"io"
	"strings"
)

func (p *Program) manCommand() *Command {
	return &Command{
		Name:     "man",
		Summary:  "print the man page",
		Examples: []Example{{p.Root.Name + " man > " + p.Root.Name + ".1", "write the page, for 'man -l' to show"}},
		Run: func(context.Context, Call) error {
			_, err := io.WriteString(p.Stdout, p.manPage())
			return err
		},
	}
}

func (p *Program) manPage() string {
	var page manPage
	page.request(fmt.Sprintf(`.TH %s 1 "" "%s %s" "User Commands"`, strings.ToUpper(p.Root.Name), p.Root.Name, p.Version()))
	page.request(".nh\n.ad l")
	page.request(".SH NAME", p.Root.Name+" - "+p.Root.Summary)
	page.request(".SH SYNOPSIS\n.nf")
	for _, c := range p.Root.all() {
		page.text(p.synopsis(c))
	}
	page.request(".fi\n.SH DESCRIPTION")
	page.describe(p.Root, p.flagsOf(p.Root))
	page.request(".SH COMMANDS")
	for _, c := range p.Root.Commands {
		page.request(".SS", p.synopsis(c))
		page.text(strings.ToUpper(c.Summary[:1]) + c.Summary[1:] + ".")
		page.describe(c, c.Flags)
	}
	for _, section := range p.Appendix {
		page.request(".SH", strings.ToUpper(section.Title))
		page.prose(section.Text)
	}
	return page.String()
}

// A manPage is roff with the man macros.
type manPage struct{ strings.Builder }

func (m *manPage) describe(c *Command, flags []Flag) {
	m.prose(c.About)
	for _, flag := range flags {
		m.request(".TP\n.B", flag.synopsis())
		m.text(flag.description())
	}
	m.request(".PP", "Examples:")
	for _, example := range c.Examples {
		m.request(".TP 4\n.I", example.Line)
		m.text(example.Purpose)
	}
}

func (m *manPage) prose(text string) {
	for _, paragraph := range paragraphs(text) {
		m.request(".PP", paragraph)
	}
}

func (m *manPage) request(roff string, lines ...string) {
	m.WriteString(roff + "\n")
	for _, line := range lines {
		m.text(line)
	}
}

func (m *manPage) text(line string) {
	if strings.HasPrefix(line, ".") {
		m.WriteString(`\&`)
	}
	m.WriteString(strings.NewReplacer(`\`, `\e`, "-", `\-`, "'", `\(aq`, "~", `\(ti`, "^", `\(ha`).Replace(line) + "\n")
}
