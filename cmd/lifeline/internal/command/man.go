package command

import (
	"context"
	_ "embed"
	"io"
	"strings"

	docs "github.com/urfave/cli-docs/v3"
)

//go:embed templates/man.md
var manTemplate string

func (p *Program) manCommand() *Command {
	return &Command{
		Name:     "man",
		Summary:  "print the man page",
		Examples: []Example{{p.Root.Name + " man > " + p.Root.Name + ".1", "write the page, for 'man -l' to show"}},
		Run: func(context.Context, Call) error {
			page, err := p.manPage()
			if err == nil {
				_, err = io.WriteString(p.Stdout, page)
			}
			return err
		},
	}
}

func (p *Program) manPage() (string, error) {
	var appendix []Section
	for _, section := range p.Appendix {
		appendix = append(appendix, Section{strings.ToUpper(section.Title), paragraphs(section.Text)})
	}
	root := p.tree(nil, nil)
	root.Version = p.Version()
	root.Metadata["Title"], root.Metadata["Appendix"] = strings.ToUpper(root.Name), appendix
	docs.MarkdownDocTemplate = manTemplate // its own leaves out the commands' descriptions and the values' names
	page, err := docs.ToManWithSection(root, 1)
	tidy := strings.NewReplacer(
		"\n\n\n", "\n", "\n\n", "\n", // empty lines double the spacing
		".SH NAME", ".nr HY 0\n.nh\n.ad l\n.SH NAME", // a hyphenated flag cannot be searched for
		`\-`, `\-`, "-", `\-`, "'", `\(aq`, "~", `\(ti`, "^", `\(ha`, // groff would print characters that a shell does not know
	)
	return tidy.Replace(page), err
}
