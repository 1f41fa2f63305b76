package guess

import (
	"bytes"
	"strings"

	"lifeline/patterns/internal/input"
	"lifeline/patterns/internal/syntax"
)

// findApgcode finds a line that is only an apgcode.
func findApgcode(lines []input.Line) (Layout, bool) {
	for i, line := range lines {
		text := line.Trimmed().Text
		prefix, _, found := bytes.Cut(text, []byte("_"))
		if !found || bytes.ContainsAny(text, " \t") {
			continue
		}
		switch kind := bytes.TrimRight(prefix, syntax.DecimalDigits); strings.ToLower(string(kind)) {
		case "xs", "xp", "xq", "yl":
			if len(kind) == len(prefix) {
				continue
			}
			fallthrough
		case "ov", "zz":
			return Layout{Kind: Apgcode, Index: i, Certain: true}, true
		}
	}
	return Layout{}, false
}
