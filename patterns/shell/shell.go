// Package shell writes the commands that Lifeline prints, so that pasting one
// passes on exactly its words and runs nothing else, whatever a name holds.
//
// On Unix they suit sh, bash, zsh and fish. On Windows they suit PowerShell, and
// cmd too unless a word has one of $ ` % or a typographic quote. A character that
// cannot be shown is written as an escape, which fish, dash and cmd do not undo.
package shell

import (
	"fmt"
	"regexp"
	"runtime"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// Command returns the line that runs Lifeline with some arguments.
func Command(arguments ...string) string {
	line := "lifeline"
	for _, argument := range arguments {
		line += " " + Word(argument)
	}
	return line
}

// Word returns text as one word of this system's shell. It has no control characters.
func Word(text string) string {
	if runtime.GOOS == "windows" {
		return windowsWord(text)
	}
	return unixWord(text)
}

// Path returns a file's path, not yet quoted, in a form that cannot be taken for a flag or a command.
func Path(path string) string {
	if unlikeAFile().MatchString(path) {
		return "./" + path
	}
	return path
}

var (
	unlikeAFile  = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^-|^[a-z]+$`) })
	unixPlain    = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[\pL\pN_/+.,:-]+$`) })
	windowsPlain = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(--?[a-z-]+|[\pL\pN_/\\+.:][\pL\pN_/\\+.:-]*)$`) }) // PowerShell splits -a.b
)

func unixWord(text string) string {
	if unixPlain().MatchString(text) {
		return text
	}
	word := "'"
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		switch {
		case r == '\'' || r == '\\': // within quotes, fish would take a backslash for an escape
			word += `'\` + string(r) + "'"
		case unicode.IsGraphic(r) && (r != utf8.RuneError || size > 1):
			word += string(r)
		default:
			word += "'$'"
			for _, b := range []byte(text[:size]) {
				word += fmt.Sprintf(`\%03o`, b)
			}
			word += "''"
		}
		text = text[size:]
	}
	return word + "'"
}

// windowsWord uses double quotes, as cmd would run what follows an & in single ones.
func windowsWord(text string) string {
	if windowsPlain().MatchString(text) {
		return text
	}
	word := `"`
	for _, r := range text {
		switch {
		case r == '"':
			word += `""`
		case strings.ContainsRune("$`%“”„", r): // before %, it spoils the name of any variable for cmd
			word += "`" + string(r)
		case unicode.IsGraphic(r):
			word += string(r)
		default:
			word += fmt.Sprintf("$([char]::ConvertFromUtf32(%d))", r)
		}
	}
	return word + `"`
}
