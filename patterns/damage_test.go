package patterns_test

import (
	"strings"
	"testing"

	"lifeline/patterns"
)

// checkNoticed wants an error, a warning, or the pattern as it was.
func checkNoticed(t *testing.T, damaged string, whole *patterns.Pattern) {
	t.Helper()
	if p, err := read(t, damaged); err == nil && len(p.Warnings) == 0 && (!atOrigin(p.Cells).Equal(atOrigin(whole.Cells)) || p.Rule != whole.Rule) {
		t.Errorf("%q is silently read as %s: %d cells in %v", damaged, p.Format, p.Cells.Population(), p.Rule)
	}
}

func TestAStrayMarkAnywhereIsNoticed(t *testing.T) {
	for _, spellings := range acornSpellings {
		for _, text := range spellings {
			whole := mustRead(t, text)
			for i, mark := range text {
				// A comment may say anything, and so may a line that is joined to one.
				line, _, _ := strings.Cut(text[strings.LastIndexByte(text[:i], '\n')+1:], "\n")
				joinsComment := mark == '\n' && (strings.Contains(line, "# ") || strings.HasPrefix(text[i:], "\n! "))
				if strings.IndexAny(line, "#!") == 0 || joinsComment {
					continue
				}
				checkNoticed(t, text[:i]+"?"+text[i:], whole)
				checkNoticed(t, text[:i]+"?"+strings.TrimPrefix(text[i:], string(mark)), whole)
			}
		}
	}
}

func TestRLECutAnywhereIsNoticed(t *testing.T) {
	whole := soup(20, 20)
	text := written(t, whole, patterns.RLE)
	for i := strings.IndexByte(text, 'y'); i < len(text); i++ {
		checkNoticed(t, text[:i], whole)
	}
}
