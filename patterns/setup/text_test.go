package setup

import (
	"strings"
	"testing"

	"lifeline/patterns"
)

func TestTextIsDrawnInCentredLinesOfCapitals(t *testing.T) {
	const plaintext = `O....O...OOO
O....O......
O....O....O.
.OOOO.....O.
O....O....O.
O....O......
O....O...OOO
.
.
.
.
.
......O
......O
......O
......O
......O
.......
......O
`
	want, err := patterns.Read(t.Context(), strings.NewReader(plaintext), patterns.ReadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	for _, words := range []string{"HI\n!", `hi\n!`, "Hi\r\n!\n"} {
		got, err := Resolve(t.Context(), TextPrefix+words, nil, patterns.ReadOptions{})
		if err != nil || !got.Cells.Equal(want.Cells) {
			t.Errorf("%q is not drawn as expected; error %v", words, err)
		}
	}
}

func TestGlyphsAreRectangularAndDistinct(t *testing.T) {
	seen := map[glyph]rune{}
	for _, character := range `ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,:;!?'"-+=*/_()[]<>#%&@$` {
		drawn := font()[character]
		for _, row := range drawn {
			if row == "" || len(row) != len(drawn[0]) {
				t.Errorf("%q has the rows %q", character, drawn)
			}
		}
		if other, ok := seen[drawn]; ok {
			t.Errorf("%q looks like %q", character, other)
		}
		seen[drawn] = character
	}
}

func TestTextThatCannotBeDrawnIsRefused(t *testing.T) {
	for words, cause := range map[string]string{"café": "no 'é'", "a\x1b": `no '\x1b'`, "": "nothing to draw", "\n": "nothing to draw"} {
		if _, err := textPattern(words); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: %v, want %q", words, err, cause)
		}
	}
}

func FuzzText(f *testing.F) {
	f.Add("Hello,\\nworld!")
	f.Fuzz(func(t *testing.T, words string) {
		pattern, err := textPattern(words)
		if err == nil && (pattern.Cells.Empty() || pattern.Cells.Bounds().Size() != pattern.Size) {
			t.Errorf("%q fills %v of %v", words, pattern.Cells.Bounds(), pattern.Size)
		}
	})
}
