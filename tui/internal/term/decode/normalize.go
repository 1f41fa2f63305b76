package decode

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// The keypad in application mode: what follows Esc O, and the key.
const (
	keypadCodes = "jklmnopqrstuvwxyXM"
	keypadKeys  = "*+,-./0123456789=\r"
)

// normalize returns a sequence in a form that tcell reads rightly, or nothing if it is to be ignored.
func normalize(sequence string) string {
	last := sequence[len(sequence)-1]
	switch {
	case len(sequence) < 3:
		return sequence
	case sequence[1] == 'O':
		if i := strings.IndexByte(keypadCodes, last); i >= 0 {
			return keypadKeys[i : i+1]
		} else if len(sequence) > 3 {
			return "\x1b[1;" + sequence[2:]
		}
		return sequence
	case sequence[2] == 'M':
		// A column or row past 223 wraps round.
		return mouse(int(sequence[3]), int(sequence[4]-' '-1)+1, int(sequence[5]-' '-1)+1)
	case last == '[' && len(sequence) > 3: // tcell would swallow the next key
		return ""
	}
	p := parameters(strings.Split(sequence[2:len(sequence)-1], ";"))
	switch {
	case sequence[2] == '<' && (last == 'M' || last == 'm'):
		p[0] = p[0][1:]
		if p.at(0, 0) >= 256 { // kitty: the mouse has left the window
			return ""
		}
		return fmt.Sprintf("\x1b[<%d;%d;%d%c", p.at(0, 0), max(p.at(1, 0), 1), max(p.at(2, 0), 1), last) // pixels go below 0
	case last == 'M' && isDigit(sequence[2]): // urxvt
		return mouse(p.at(0, 0), p.at(1, 0), p.at(2, 0))
	case last == 'u' && p.at(1, 1) == 3: // a key's release
		return ""
	case last == 'u':
		return key(rune(p.at(0, 0)), rune(p.at(0, 2)), p.at(1, 0))
	case last == '~' && p.at(0, 0) == 27: // xterm's modifyOtherKeys
		return key(rune(p.at(2, 0)), 0, p.at(1, 0))
	case last == '_': // Windows Terminal, whose last parameter counts repeats
		return fmt.Sprintf("\x1b[%d;%d;%d;%d;%d;%d_",
			p.at(0, 0), p.at(1, 0), p.at(2, 0), p.at(3, 0), p.at(4, 0), min(p.at(5, 0), longestRun))
	}
	return sequence
}

type parameters []string

// at returns a part of a parameter, or 0 if that is absent.
func (p parameters) at(index, part int) int {
	if index >= len(p) {
		return 0
	}
	parts := strings.Split(p[index], ":")
	if part >= len(parts) {
		return 0
	}
	number, _ := strconv.Atoi(parts[part])
	return number
}

// mouse rewrites an old-style report, which does not say what button was released.
func mouse(code, column, row int) string {
	const button, motionOrWheel = 3, 32 | 64
	code = max(code-' ', 0)
	if code&(button|motionOrWheel) == button {
		return fmt.Sprintf("\x1b[<%d;%d;%dm", code&^button, column, row)
	}
	return fmt.Sprintf("\x1b[<%d;%d;%dM", code, column, row)
}

// key encodes a key with modifiers. With Ctrl, a letter of another alphabet
// stands for the Latin one on the same key, which the terminal may have named.
func key(code, latin rune, modifiers int) string {
	const (
		ctrl                    = 4
		keypadBegin, lastNoText = 57427, 57454 // kitty's codes for that, media keys and modifiers alone
	)
	modifiers = max(modifiers, 1)
	if (modifiers-1)&ctrl != 0 && code > unicode.MaxASCII && !unicode.Is(unicode.Co, code) {
		code = cmp.Or(latin, latinOn(code), code)
	}
	if code <= 0 || code > unicode.MaxRune || code >= keypadBegin && code <= lastNoText {
		return ""
	}
	return fmt.Sprintf("\x1b[%d;%du", code, modifiers)
}

// latinOn returns the letter of the US layout that shares a key with another alphabet's, or 0.
func latinOn(letter rune) rune {
	const us = "qwertyuiopasdfghjklzxcvbnm"
	for _, layout := range []string{
		"йцукенгшщзфывапролдячсмить", // Russian
		"йцукенгшўзфівапролдячсмить", // with the letters that Ukrainian and Belarusian change
		";ςερτυθιοπασδφγηξκλζχψωβνμ", // Greek
		"/'קראטוןםפשדגכעיחלךזסבהנמצ", // Hebrew
	} {
		if i := slices.Index([]rune(layout), unicode.ToLower(letter)); i >= 0 {
			return rune(us[i])
		}
	}
	return 0
}
