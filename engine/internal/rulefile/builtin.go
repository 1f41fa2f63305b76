package rulefile

import (
	"embed"

	"lifeline/engine/internal/automaton"
)

// builtIn has the rules that need no file. Their states are numbered as in Golly's files of these names.
//
//go:embed *.rule
var builtIn embed.FS

// ParseBuiltIn returns the built-in rule that has exactly this name, or nil.
func ParseBuiltIn(name string) (*automaton.Rule, error) {
	text, err := builtIn.ReadFile(name + ".rule")
	if err != nil {
		return nil, nil //nolint:nilnil,nilerr // as the table of families asks
	}
	return Parse(string(text))
}
