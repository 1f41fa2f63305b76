package term

import "strings"

// A kind is a make of terminal, and how it differs from one that is not known.
type kind struct {
	name string // starts its answer to XTVERSION
	da2  string // starts the parameters of its answer to DA2, if some version does not answer XTVERSION

	// automatic is the protocol that is used without being asked for. Terminals
	// claim protocols that they get wrong, so one is given only where the tests
	// compare the terminal's window with the board, or its source has been read
	// for how it replaces and removes pictures.
	automatic Protocol

	multiplexer    bool // the terminal behind it is not known, and may change
	titleFromAPC   bool // it would take kitty's commands for its title
	mouseFromZero  bool // it counts the mouse's pixels from 0, where xterm counts from 1
	roundsCharSize bool // its characters have fractions of a pixel, which CSI 16t leaves out
	blocksOverhang bool // with Xft, by a pixel to each side, which stays until the neighbour is drawn again
}

// known is the one table of terminals. Quirks that cost nothing to allow for everywhere are not in it.
var known = []kind{
	// Tested.
	{name: "kitty", automatic: Kitty, mouseFromZero: true},
	{name: "Konsole", automatic: Kitty},
	{name: "XTerm", automatic: Sixel, blocksOverhang: true},
	{name: "tmux", da2: "84;", multiplexer: true, titleFromAPC: true},
	{name: "screen", da2: "83;", multiplexer: true, titleFromAPC: true},
	{name: "Zellij", multiplexer: true}, // before 0.45 it claims sixel whatever is behind it

	// Read in their source.
	{name: "ghostty", automatic: Kitty, mouseFromZero: true},
	{name: "foot", automatic: Sixel},
	{name: "xterm.js", da2: "0;276;0c", mouseFromZero: true, roundsCharSize: true},
}

// identify goes by the terminal's answers. The environment counts only until
// it has named itself: variables are inherited by other terminals, and lost over SSH.
func identify(said answers, env environment) kind {
	name := said.name
	if name == "" {
		for _, k := range known {
			if k.da2 != "" && strings.HasPrefix(said.da2, k.da2) {
				return k
			}
		}
		name = env.multiplexer()
	}
	for _, k := range known {
		if k.name == name {
			return k
		}
	}
	return kind{}
}

// blocksOverhang reports whether a block character may leave slivers in those beside it.
func (c *ttyConn) blocksOverhang() bool {
	kind := identify(c.answers(), c.env)
	return kind.blocksOverhang || kind.multiplexer
}
