//go:build ruleguard

// Package lint holds the project's own rules for golangci-lint.
package lint

import "github.com/quasilyte/go-ruleguard/dsl"

// oneStatementALine lets an if or a switch start only by declaring what it tests, or by assigning an error and nothing else.
func oneStatementALine(m dsl.Matcher) {
	m.Match(
		`if $init; $_ { $*_ }`,
		`if $init; $_ { $*_ } else { $*_ }`,
		`if $init; $_ { $*_ } else if $*_ { $*_ }`,
		`if $init; $_ { $*_ } else if $*_ { $*_ } else { $*_ }`,
		`if $init; $_ { $*_ } else if $*_ { $*_ } else if $*_ { $*_ }`,
		`switch $init; { $*_ }`,
		`switch $init; $_ { $*_ }`,
	).Where(!m["init"].Text.Matches(`^(\w+(, \w+)* :=|err =) `)).
		At(m["init"]).Report(`put this statement on a line of its own`)
}
