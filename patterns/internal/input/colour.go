package input

import (
	"bytes"
	"regexp"
	"strings"
	"sync"
	"unicode"
)

const escape = '\x1b'

// colourCode matches what sets a terminal's colours, and what grep and tput put beside that.
var colourCode = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\x1b(\[[0-9;:]*[mK]|\(B)`) })

// withoutColours removes a terminal's colour codes from a line that has words
// or a keyword, such as "#R" or "x = 3, y = 3". A line of nothing but cells
// keeps them, and so gets an error: there, the colours may be what tells live from dead.
func withoutColours(text []byte) []byte {
	plain := colourCode().ReplaceAll(text, nil)
	isWordLetter := func(r rune) bool { return unicode.IsLetter(r) && !strings.ContainsRune("boOxX", r) }
	if bytes.ContainsFunc(plain, isWordLetter) {
		return plain
	}
	return text
}
