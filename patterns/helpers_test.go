package patterns_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
	"lifeline/patterns"
)

const acorn = "bo$3bo$2o2b3o!"

func read(t *testing.T, text string) (*patterns.Pattern, error) {
	return patterns.Read(t.Context(), strings.NewReader(text), patterns.ReadOptions{})
}

func mustRead(t *testing.T, text string) *patterns.Pattern {
	t.Helper()
	p, err := read(t, text)
	if err != nil {
		t.Fatalf("reading %.200q: %v", text, err)
	}
	return p
}

func atOrigin(cells *engine.Cells) *engine.Cells {
	return cells.Translate(image.Point{}.Sub(cells.Bounds().Min))
}

// checkShape compares the cells, wherever they lie, with bare RLE.
func checkShape(t *testing.T, p *patterns.Pattern, want string) {
	t.Helper()
	if got := atOrigin(p.Cells); !got.Equal(atOrigin(lifetest.Cells(want))) {
		t.Errorf("read %v as %s, want %s", slices.Collect(got.Points()), p.Format, want)
	}
}

// checkError wants one printable line that has all the parts.
func checkError(t *testing.T, err error, parts ...string) {
	t.Helper()
	if err == nil {
		t.Fatalf("no error, want one with %q", parts)
	}
	if text := err.Error(); text != patterns.Printable(text) {
		t.Errorf("error %q is not printable", text)
	}
	for _, part := range parts {
		if !strings.Contains(err.Error(), part) {
			t.Errorf("error %q lacks %q", err, part)
		}
	}
}

func written(t testing.TB, p *patterns.Pattern, format patterns.Format) string {
	t.Helper()
	var text strings.Builder
	if _, err := patterns.Write(&text, p, format); err != nil {
		t.Fatal(err)
	}
	return text.String()
}
