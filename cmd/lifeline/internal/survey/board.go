package survey

import (
	"cmp"
	"fmt"
	"image"
	"strconv"
	"strings"

	"lifeline/cmd/lifeline/internal/report"
	"lifeline/engine"
	"lifeline/patterns"
	"lifeline/patterns/setup"
	"lifeline/patterns/shell"
)

// A Board is all that decides a soup of a survey but its seed. It is zero for
// a census line that does not say.
type Board struct {
	Rule     string      `json:"rule"`
	Edges    string      `json:"edges"`
	Topology string      `json:"topology,omitempty"`
	Size     report.Size `json:"size"` // of a finite grid, or else of the soup
	Density  float64     `json:"density"`
	Symmetry string      `json:"symmetry"`
	Root     string      `json:"root,omitempty"`
}

func boardOf(b *setup.Board, root string) Board {
	soup := setup.Soup{Size: image.Pt(defaultSide, defaultSide), Density: setup.DefaultDensity}
	if b.Soup != nil {
		soup = *b.Soup
	} else {
		soup.Symmetry = b.Catagolue.Symmetry
	}
	if b.Topology.Finite() {
		soup.Size = b.Topology.Size
	}
	return Board{
		Rule: b.Rule.String(), Edges: b.Topology.Edges.String(), Topology: b.Topology.Suffix(),
		Size:    report.Size{Width: soup.Size.X, Height: soup.Size.Y},
		Density: soup.Density, Symmetry: soup.Symmetry.String(), Root: root,
	}
}

func (b Board) grid() engine.Topology {
	grid, _ := engine.ParseTopology(b.Topology) // what cannot be read is the plane
	return grid
}

// String says what the soups are, as in "16x16 soups of density 0.5, B3/S23, infinite plane".
func (b Board) String() string { return b.without("") }

// without is String, less what one flag sets.
func (b Board) without(flag string) string {
	unless := func(name, text string) string {
		if flag == name || text == (engine.Symmetry{}).String() {
			return ""
		}
		return text
	}
	words := []string{
		unless("size", b.Size.String()), unless("symmetry", b.Symmetry), "soups",
		unless("density", fmt.Sprint("of density ", b.Density)),
	}
	if b.Root != "" {
		words = []string{"Catagolue's", unless("symmetry", b.Symmetry), "soups of root", b.Root}
	}
	grid := b.grid().Name()
	if flag == "size" && b.grid().Finite() {
		grid = b.grid().Kind()
	}
	text := strings.Join(strings.Fields(strings.Join(words, " ")), " ")
	for _, part := range []string{unless("rule", b.Rule), unless("edges", grid)} {
		if part != "" {
			text += ", " + part
		}
	}
	return patterns.Printable(text)
}

// An openCommand gives the command that opens the soup of a seed.
type openCommand func(seed uint64) string

// openCommand returns the one for this board. It leaves out the defaults, but
// for those that the settings give: they may have been typed to overrule the settings file.
func (b Board) openCommand(given setup.Settings) openCommand {
	var flags []string
	add := func(name, value string, wanted bool) {
		if wanted {
			flags = append(flags, "--"+name, value)
		}
	}
	grid, rule := b.grid(), cmp.Or(given.RulePath, b.Rule)
	plain := engine.Topology{Edges: grid.Edges, Size: grid.Size} // what --edges and --size can say
	if grid.Bounded() && (grid != plain || !grid.Finite()) {
		rule += b.Topology
	}
	add("size", b.Size.String(), b.Root == "" || grid.Finite())
	add("edges", b.Edges, b.Root == "" || grid.Finite())
	add("rule", rule, given.Rule != nil || rule != engine.Rule{}.String())
	add("rules", given.Rules.Folder, given.Rules.Folder != "" && given.Rule != nil && given.Rule.Source() != "")
	add("density", fmt.Sprint(b.Density), b.Root == "" && (given.Density != nil || b.Density != setup.DefaultDensity))
	add("symmetry", b.Symmetry, b.Symmetry != engine.Symmetry{}.String())
	return func(seed uint64) string {
		flag := "--seed"
		if b.Root != "" {
			flag = "--soup"
		}
		return shell.Command(append([]string{flag, soupID(b.Root, seed)}, flags...)...)
	}
}

func soupID(root string, seed uint64) string { return root + strconv.FormatUint(seed, 10) }

// difference names the first thing in which two boards differ.
func (b Board) difference(other Board) string {
	for _, field := range [][3]string{
		{"rule", b.Rule, other.Rule},
		{"edges", b.Edges, other.Edges},
		{"size", b.Size.String(), other.Size.String()},
		{"topology", b.Topology, other.Topology},
		{"density", fmt.Sprint(b.Density), fmt.Sprint(other.Density)},
		{"symmetry", b.Symmetry, other.Symmetry},
		{"root", b.Root, other.Root},
	} {
		if field[1] != field[2] {
			return fmt.Sprintf("%s %s and %s", field[0], cmp.Or(field[1], "none"), cmp.Or(field[2], "none"))
		}
	}
	return ""
}
