// Package manpage writes the man page from the program's commands.
//
// Only "go generate" and the tests use it; the executable embeds its output.
// It must stay out of the executable: text/template finds methods by name, so
// with it the linker has to keep every exported method, which is megabytes.
// urfave/cli-docs would leave out the commands' descriptions, their examples
// and the names of the flags' values.
package manpage

import (
	_ "embed"
	"strings"
	"text/template"

	"lifeline/cmd/lifeline/internal/command"
)

//go:embed page.tmpl
var pageTemplate string

// roff escapes what groff would print as characters that a shell does not know.
var roff = strings.NewReplacer(`\`, `\e`, "-", `\-`, "'", `\(aq`, "~", `\(ti`, "^", `\(ha`)

// Generate returns the page in roff, with [command.VersionMark] for the version.
func Generate(program *command.Program) (string, error) {
	page, err := template.New("page").Funcs(template.FuncMap{
		"roff":     roff.Replace,
		"synopsis": program.Synopsis,
		"version":  func() string { return command.VersionMark },
	}).Parse(pageTemplate)
	if err != nil {
		return "", err
	}
	var text strings.Builder
	err = page.Execute(&text, program.Commands()[0])
	return text.String(), err
}
