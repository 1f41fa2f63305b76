package input

import (
	"bytes"
	"regexp"
	"strings"
	"sync"
	"unicode/utf8"
)

const escape = '\x1b'

// colourCode matches what sets a terminal's colours, and what grep and tput put beside that.
var colourCode = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\x1b(\[[0-9;:]*[mK]|\(B)`) })

// withoutColours removes a terminal's colour codes from a line. One that is a single
// character in several colours keeps them, and so is not read: the colours may be all that tells live from dead.
func withoutColours(text []byte) []byte {
	plain := colourCode().ReplaceAll(text, nil)
	first, _ := utf8.DecodeRune(plain)
	if bytes.ContainsFunc(plain, func(r rune) bool { return r != first }) {
		return plain
	}
	codes := colourCode().FindAll(text, -1)
	colours, colour := map[string]bool{}, ""
	for i, part := range colourCode().Split(string(text), -1) {
		if part != "" {
			colours[colour] = true
		}
		if i < len(codes) && bytes.HasSuffix(codes[i], []byte("m")) {
			colour = strings.TrimLeft(string(codes[i]), "\x1b[0;m") // which is empty for a reset
		}
	}
	if len(colours) > 1 {
		return text
	}
	return plain
}
