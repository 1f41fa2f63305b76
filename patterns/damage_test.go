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

func TestColourCodesDoNotHideAKeyword(t *testing.T) {
	const highLife = "B36/S23"
	for text, rule := range map[string]string{
		"#MCell 4.20\n#D a note\n#GAME Vote for Life\n#RULE 3\n#BOARD 9x9\n#L 3A\n": "B3/S2",
		"#MCell 4.20\n#GAME Life\n#RULE 23/36\n#L 3A\n":                             highLife,
		"#Life 1.05\n#R 23/36\n#P 0 0\n***\n":                                       highLife,
		"[M2]\n#R B36/S23\n***$\n4 1 0 0 0\n":                                       highLife,
		"#r 23/36\nx = 3, y = 1\n3o!\n":                                             highLife,
		"#CXRLE Pos=4,5\nx = 3, y = 1, rule = B36/S23\n3o!\n":                       highLife,
	} {
		clean := mustRead(t, text)
		if clean.Rule.String() != rule {
			t.Errorf("%q has the rule %v, want %s", text, clean.Rule, rule)
		}
		for line := range strings.SplitSeq(text, "\n") {
			if !strings.ContainsAny(line, "#[=") {
				continue
			}
			keyword, _, _ := strings.Cut(line, " ")
			for _, coloured := range []string{
				"\x1b[32m" + line + "\x1b[0m",
				"\x1b[38;5;2m" + line + "\x1b(B\x1b[m",                               // tput
				"\x1b[01;31m\x1b[K" + keyword + "\x1b[m\x1b[K" + line[len(keyword):], // grep
			} {
				p := mustRead(t, strings.Replace(text, line, coloured, 1))
				checkSameRun(t, p.State, clean.State)
				if len(p.Warnings) > 0 {
					t.Errorf("%q gives the warnings %q", coloured, p.Warnings)
				}
			}
		}
	}
}

func TestColouredCellsAreReadUnlessOnlyColourTellsThemApart(t *testing.T) {
	const red, green, reset = "\x1b[31m", "\x1b[32m", "\x1b[m\x1b[K"
	want := mustRead(t, "bo$2bo$3o!").Cells
	for _, clean := range []string{".O.\n..O\nOOO\n", "x = 3, y = 3\nbo$2bo$\n3o!\n"} {
		texts := []string{strings.NewReplacer("O", red+"O"+reset, "o", red+"o"+reset).Replace(clean)}
		for line := range strings.Lines(clean) {
			texts = append(texts, strings.Replace(clean, line, red+strings.TrimSpace(line)+reset+"\n", 1))
		}
		for _, text := range texts {
			if p := mustRead(t, text); !p.Cells.Translate(want.Bounds().Min.Sub(p.Cells.Bounds().Min)).Equal(want) || len(p.Warnings) > 0 {
				t.Errorf("%q gives %d cells, and the warnings %q", text, p.Cells.Population(), p.Warnings)
			}
		}
	}
	byColour := strings.NewReplacer("O", green+"O", ".", red+"O").Replace(".O.\n..O\nO.O\n")
	if p, err := patterns.Read(t.Context(), strings.NewReader(byColour), patterns.ReadOptions{}); err == nil {
		t.Errorf("%q gives %d cells", byColour, p.Cells.Population())
	}
}
