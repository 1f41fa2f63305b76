package flags

import (
	"fmt"
	"image"
	"math"

	"lifeline/cmd/lifeline/internal/command"
	"lifeline/engine"
	"lifeline/patterns"
	"lifeline/patterns/library"
	"lifeline/patterns/setup"
)

// Pattern returns the argument that names a pattern.
func Pattern(name string, optional bool) command.Argument {
	return command.Argument{Name: name, Optional: optional, Completion: command.Completion{Choices: LibraryNames, Files: true}}
}

// LibraryNames lists the built-in patterns.
func LibraryNames() []string {
	var names []string
	for _, entry := range library.All() {
		names = append(names, entry.Name)
	}
	return names
}

// Board returns the flags that shape a board, all but --seed and --soup. Their help names the given defaults.
func Board(board *setup.Settings, defaultSize, defaultEdges string) []command.Flag {
	return []command.Flag{
		{
			Name: "size", Value: "WxH", Default: defaultSize,
			Usage: "the bounded grid, or N for a square; with --edges none, the soup's size",
			Set:   Into(&board.Size, setup.ParseSize),
		},
		{
			Name: "edges", Value: "KIND", Default: defaultEdges,
			Usage:      "dead, wrap for a torus, klein, cross, sphere, or none for the infinite plane",
			Completion: Words("dead", "wrap", "klein", "cross", "sphere", "none"),
			Set:        Into(&board.Edges, Given(engine.ParseEdges)),
		},
		Rules(&board.Rules),
		Rule(board, "the file's, else B3/S23"),
		{
			Name: "density", Value: "D", Default: "0.5",
			Usage: "the share of a soup's cells that are alive, from 0 to 1",
			Set:   Into(&board.Density, Given(setup.ParseDensity)),
		},
		{
			Name: "symmetry", Value: "S", Default: "C1, which is none",
			Usage:      "a soup's symmetry, by Catagolue's names from C1 to D8_4",
			Completion: command.Completion{Choices: symmetryNames},
			Set:        Into(&board.Symmetry, engine.ParseSymmetry),
		},
	}
}

func symmetryNames() []string {
	var names []string
	for _, symmetry := range engine.Symmetries() {
		names = append(names, symmetry.String())
	}
	return names
}

// BoardAndSeed returns the flags that shape a pattern's board or one soup.
func BoardAndSeed(board *setup.Settings, defaultSize string) []command.Flag {
	return append(Board(board, defaultSize, "dead for a soup or with --size, else the rule's suffix, else none"), command.Flag{
		Name: "seed", Value: "N", Default: "a fresh one, which is shown",
		Usage: "the same seed, size and density always give the same soup",
		Set:   Into(&board.Seed, Given(setup.ParseSeed)),
	}, command.Flag{
		Name: "soup", Value: "ID", TypedOnly: true,
		Usage: "the soup that has this id on Catagolue, in place of --seed",
		Set:   Into(&board.SoupID, ParseSoupID),
	})
}

// ParseSoupID reads the id of one of Catagolue's soups, or the start of one.
func ParseSoupID(text string) (string, error) {
	if text == "" || text != patterns.Printable(text) {
		return "", fmt.Errorf("%q is not an id: write it as Catagolue does, such as k_test42", text)
	}
	return text, nil
}

// WithoutDefaults returns the board's settings less those of the named flags
// that only the settings file gave.
func WithoutDefaults(board setup.Settings, call command.Call, names ...string) setup.Settings {
	for _, name := range names {
		if call.Typed(name) {
			continue
		}
		switch name {
		case "size":
			board.Size = image.Point{}
		case "edges":
			board.Edges = nil
		case "rule":
			board.Rule, board.RulePath = nil, ""
			board.RuleGrid = engine.Topology{}
		case "seed":
			board.Seed = nil
		case "density":
			board.Density = nil
		case "symmetry":
			board.Symmetry = engine.Symmetry{}
		}
	}
	return board
}

// Generations returns -n, which leaves its target nil unless it is given.
func Generations(generations **int64, usage, fallback string) command.Flag {
	return command.Flag{
		Name: "generations", Short: "n", Value: "N", Usage: usage, Default: fallback,
		Set: Into(generations, Given(Whole[int64](0, math.MaxInt64))),
	}
}
