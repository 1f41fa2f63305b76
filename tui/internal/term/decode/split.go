package decode

import (
	"bytes"
	"strings"
)

const esc = 0x1b

// A kind is what a piece of input is.
type kind int

const (
	unfinished kind = iota
	text
	escape  // the Esc key
	control // a sequence for a key, the mouse or a paste
	report  // any other sequence
)

// A sequence that is longer than this is given up on.
const longestSequence = 4096

// split tells what some input starts with, and how long that is.
func split(input []byte) (kind, int) {
	switch {
	case input[0] != esc:
		if size := textRun(input); size > 0 {
			return text, size
		}
		return unfinished, len(input)
	case len(input) == 1:
		return unfinished, 1
	case input[1] == '\t': // Shift-Tab on the Linux console
		return control, 2
	case !strings.ContainsRune("[O_]P", rune(input[1])):
		return escape, 1
	case len(input) == 2:
		return unfinished, 2
	case input[1] == '[':
		return splitCSI(input)
	case input[1] == 'O':
		return splitSS3(input)
	}
	return splitString(input)
}

func whole(input []byte, kind kind, size int) (kind, int) {
	if len(input) < size {
		return unfinished, len(input)
	}
	return kind, size
}

func splitCSI(input []byte) (kind, int) {
	switch first := input[2]; {
	case first == 'M': // an old-style mouse report has three more bytes, of any value
		return whole(input, control, 6)
	case first == '[' && (len(input) == 3 || input[3] >= 'A' && input[3] <= 'E'): // F1 to F5 on the Linux console
		return whole(input, control, 4)
	case strings.ContainsRune("ABCDEFHILOPQSZabcd", rune(first)):
		return control, 3
	case !isDigit(first) && !strings.ContainsRune(";<>?", rune(first)):
		return escape, 1
	}
	private := input[2] == '?' || input[2] == '>'
	for i := 3; i < len(input); i++ {
		switch b := input[i]; {
		case b < ' ' || b > '~' || i > longestSequence:
			return report, i // cut short
		case b < '@' && (b != '$' || private): // rxvt ends some keys with $
		case private || b == 'n' || b == 't' || b == '$':
			return report, i + 1
		default:
			return control, i + 1
		}
	}
	return unfinished, len(input)
}

func splitSS3(input []byte) (kind, int) {
	last := 2
	if isDigit(input[2]) { // modifiers
		last++
	}
	if last < len(input) && !strings.ContainsRune("ABCDEFHPQRS"+keypadCodes, rune(input[last])) {
		return escape, 1
	}
	return whole(input, control, last+1)
}

// splitString knows an APC, OSC or DCS by how terminals start them. Anything else is Esc and a key.
func splitString(input []byte) (kind, int) {
	starts := map[byte]string{'_': "G", ']': "0123456789", 'P': "01>!"}
	if !strings.ContainsRune(starts[input[1]], rune(input[2])) {
		return escape, 1
	}
	end := 2 + bytes.IndexAny(input[2:], "\a\x1b")
	switch {
	case end < 2 && len(input) > longestSequence:
		return report, len(input)
	case end < 2:
		return unfinished, len(input)
	case input[end] == '\a':
		return report, end + 1
	case end+1 < len(input) && input[end+1] != '\\':
		return report, end // cut short
	}
	return whole(input, report, end+2)
}

func isDigit(b byte) bool { return b >= '0' && b <= '9' }
