// Package rulefile runs the rules of Golly's .rule files.
//
// A file gives its rule as a table of transitions or as a decision tree. A table
// is compiled to a tree, so that one kernel steps both.
package rulefile

import (
	"errors"
	"fmt"
	"image/color"
	"strconv"
	"strings"
	"unicode"

	"lifeline/engine/internal/automaton"
	"lifeline/engine/internal/notation"
)

// maxName is the length of the longest name, in bytes.
const maxName = 180

// A line is one of a file's, without the space around it.
type line struct {
	number int // from 1
	text   string
}

func (l line) errorf(format string, args ...any) error {
	return fmt.Errorf("line %d: %w", l.number, fmt.Errorf(format, args...))
}

// content returns the line without its comment.
func (l line) content() string {
	text, _, _ := strings.Cut(l.text, "#")
	return strings.TrimSpace(text)
}

// A section is a line that starts with @, and those after it that are not blank.
type section struct {
	heading line
	lines   []line
}

// Parse reads the text of a rule file.
func Parse(text string) (*automaton.Rule, error) {
	sections, source := split(text)
	words := strings.Fields(sections["@RULE"].heading.content())
	if len(words) < 2 {
		return nil, errors.New(`there is no line "@RULE" with a name`)
	}
	name := words[1]
	if !IsName(name) {
		return nil, sections["@RULE"].heading.errorf("%.40q cannot be a rule's name, which has up to %d letters, digits and signs among %s", name, maxName, nameSigns)
	}
	decisions, err := readTransitions(sections)
	if err != nil {
		return nil, err
	}
	if born := decisions.ofEmptySpace(); born != 0 {
		return nil, fmt.Errorf("empty space turns to state %d, and must stay empty", born)
	}
	states := automaton.Gradient(decisions.states, automaton.Red, automaton.Yellow)
	readColors(states, sections["@COLORS"])
	readNames(states, sections["@NAMES"])
	return &automaton.Rule{
		Name:       name,
		Source:     source,
		States:     states,
		Range:      1,
		Base:       notation.Rule{Neighbours: decisions.neighbours()},
		Transition: decisions,
	}, nil
}

// nameSigns has what a name can hold after its first character, besides letters and digits.
const nameSigns = "-_+.()"

// IsName reports whether a rule file can have this name. Such a name is safe
// to print, to put in a pattern's header, and to look for in a folder.
func IsName(name string) bool {
	for i, r := range name {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' && (i == 0 || !strings.ContainsRune(nameSigns, r)) {
			return false
		}
	}
	return name != "" && len(name) <= maxName
}

// split returns the first section under each heading, and the text as Golly
// would read it: with plain line ends, and no space that would hide a heading or a node.
func split(text string) (sections map[string]section, clean string) {
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "").Replace(text)
	lines := strings.Split(text, "\n")
	sections = map[string]section{}
	current := "" // the heading of the section that is being read, or "" if it does not count
	for i, written := range lines {
		l := line{number: i + 1, text: strings.TrimSpace(written)}
		lines[i] = l.text
		switch {
		case strings.HasPrefix(l.text, "@"):
			current = ""
			words := strings.Fields(l.content())
			_, repeated := sections[words[0]]
			if !repeated && (len(words) == 1 || words[0] == "@RULE") { // other lines are prose
				current = words[0]
				sections[current] = section{heading: l}
				lines[i] = strings.Join(words, " ")
			}
		case current == "@RULE": // the description, which may have a picture
			lines[i] = strings.TrimRightFunc(written, unicode.IsSpace)
		case current != "" && l.text != "":
			s := sections[current]
			s.lines = append(s.lines, l)
			sections[current] = s
		}
	}
	return sections, strings.TrimSpace(strings.Join(lines, "\n")) + "\n"
}

// readTransitions reads the table or the tree, whichever comes first.
func readTransitions(sections map[string]section) (*tree, error) {
	tableSection, hasTable := sections["@TABLE"]
	treeSection, hasTree := sections["@TREE"]
	switch {
	case hasTree && (!hasTable || treeSection.heading.number < tableSection.heading.number):
		return readTree(treeSection)
	case !hasTable:
		return nil, errors.New("it has neither a @TABLE nor a @TREE, so it gives only colours, names or icons")
	}
	t, err := readTable(tableSection)
	if err != nil {
		return nil, err
	}
	return t.compile()
}

// readColors passes over the lines that it does not understand, as Golly does.
func readColors(states []automaton.State, s section) {
	rgb := func(n []int) color.RGBA { return color.RGBA{R: uint8(n[0]), G: uint8(n[1]), B: uint8(n[2]), A: 255} }
	for _, l := range s.lines {
		var numbers []int
		for word := range strings.FieldsSeq(l.content()) {
			n, ok := leadingNumber(word)
			if !ok {
				break
			}
			numbers = append(numbers, n)
		}
		switch {
		case len(numbers) >= 6:
			copy(states[1:], automaton.Gradient(len(states), rgb(numbers), rgb(numbers[3:]))[1:])
		case len(numbers) >= 4 && numbers[0] < len(states):
			states[numbers[0]].Color = rgb(numbers[1:])
		}
	}
}

func readNames(states []automaton.State, s section) {
	for _, l := range s.lines {
		if state, ok := leadingNumber(l.text); ok && state < len(states) {
			states[state].Name = strings.TrimSpace(strings.TrimLeft(l.text, digits))
		}
	}
}

const digits = "0123456789"

// leadingNumber returns the number with which a word starts. Golly ignores what follows it.
func leadingNumber(word string) (n int, ok bool) {
	rest := strings.TrimLeft(word, digits)
	n, err := strconv.Atoi(word[:len(word)-len(rest)])
	return n, err == nil
}

// readStateCount reads the number of states that a line declares.
func readStateCount(l line, value string) (int, error) {
	states, _ := leadingNumber(value)
	if states < 2 || states > automaton.MaxStates {
		return 0, l.errorf("a rule has from 2 to %d states, not %.20q", automaton.MaxStates, value)
	}
	return states, nil
}
