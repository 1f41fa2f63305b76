package patterns_test

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
	"lifeline/patterns"
)

var writtenFormats = []patterns.Format{
	patterns.RLE, patterns.Plaintext, patterns.Life105, patterns.Life106, patterns.Macrocell, patterns.Table,
}

const acorn = "bo$3bo$2o2b3o!"

func read(t testing.TB, text string) (*patterns.Pattern, error) {
	return patterns.Read(t.Context(), strings.NewReader(text), patterns.ReadOptions{})
}

func mustRead(t testing.TB, text string) *patterns.Pattern {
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

// hasShape compares the cells, wherever they lie, with bare RLE.
func hasShape(p *patterns.Pattern, want string) bool {
	return atOrigin(p.Cells).Equal(atOrigin(lifetest.Cells(want)))
}

func checkShape(t testing.TB, p *patterns.Pattern, want string) {
	t.Helper()
	if !hasShape(p, want) {
		t.Errorf("read %d cells in %v as %s, want %s", p.Cells.Population(), p.Cells.Bounds(), p.Format, want)
	}
}

func checkSameRun(t testing.TB, got, want engine.State) {
	t.Helper()
	if got.Rule != want.Rule || got.Topology != want.Topology || got.Generation != want.Generation || !got.Cells.Equal(want.Cells) {
		describe := func(s engine.State) string {
			return fmt.Sprintf("%d cells in %v, %v on %v, generation %d", s.Cells.Population(), s.Cells.Bounds(), s.Rule, s.Topology, s.Generation)
		}
		t.Fatalf("got %s\nwant %s", describe(got), describe(want))
	}
}

// checkError wants one printable line that has all the parts.
func checkError(t testing.TB, err error, parts ...string) {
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
