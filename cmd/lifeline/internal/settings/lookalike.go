package settings

import (
	"fmt"
	"strings"
	"unicode"
)

// LookalikeAdvice names the first character of text that looks like ASCII, or like
// nothing, as those pasted from a web page may. It returns "" if there is none.
func LookalikeAdvice(text string) string {
	for _, r := range text {
		var name, advice string
		switch {
		case r <= unicode.MaxASCII:
			continue
		case strings.ContainsRune("\u00a0\u2007\u202f", r):
			name, advice = "a no-break space", "type a plain space in its place"
		case unicode.IsSpace(r):
			name, advice = "a typographic space", "type a plain space in its place"
		case unicode.Is(unicode.Cf, r):
			name, advice = "an invisible character", "delete it"
		case unicode.Is(unicode.Quotation_Mark, r):
			name, advice = "a typographic quote", `type " in its place`
		case unicode.Is(unicode.Dash, r):
			name, advice = "a typographic dash", "type - in its place"
		default:
			continue
		}
		return fmt.Sprintf("there is %s (%U): %s", name, r, advice)
	}
	return ""
}
