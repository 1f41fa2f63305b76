package main

import (
	"bytes"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"lifeline/engine"
)

func TestAFarRunContinuesFromItsFile(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	for _, name := range []string{"far.rle", "far.mc"} {
		for text, generation := range map[string]int64{"5e18": 5e18, "9223372036854775807": 1<<63 - 1} {
			runJSON(t, dir, "blinker", "-n", text, "--out", name)
			if got := runJSON(t, dir, name, "-n", "0"); got.Generation != generation || got.Population != 3 {
				t.Errorf("%s of generation %s opens as %+v", name, text, got)
			}
		}
	}
}

func TestARunEndsAtTheLastGenerationWithItsFiles(t *testing.T) {
	t.Parallel()
	for _, left := range []int64{0, 1, 40} {
		for _, flags := range []string{"", "--leap", "--every double", "--cell-colors trail", "--size 20 --edges wrap", "-n 9223372036854775807"} {
			dir := t.TempDir()
			writeFile(t, filepath.Join(dir, "in.rle"), fmt.Appendf(nil, "#CXRLE Gen=%d\nx = 3, y = 3\nbo$2bo$3o!", engine.MaxGeneration-left))
			status, stdout, stderr := capped(t, dir, 200, 30, "run in.rle --json --census --out out.rle --csv h.csv --plot p.svg --image b.png --gif a.gif --axes "+flags)
			if status != 1 || !isOneError(stderr) || !strings.Contains(stderr, "limit of 2^63-1") {
				t.Fatalf("%d left, %s: status %d; stderr:\n%.900s", left, flags, status, stderr)
			}
			if got := decode[summary](t, stdout); got.Generation != engine.MaxGeneration || len(got.Census) != 1 || got.Census[0].Name != "glider" {
				t.Errorf("%d left, %s: %+v", left, flags, got)
			}
			wantFiles(t, dir, "a.gif", "b.png", "h.csv", "in.rle", "out.rle", "p.svg")
			if !bytes.HasSuffix(readFile(t, dir, "h.csv"), []byte("\n9223372036854775807,5\n")) {
				t.Errorf("%d left, %s: the table does not end at the last generation", left, flags)
			}
		}
	}
}
