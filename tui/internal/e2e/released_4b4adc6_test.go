//go:build linux

package e2e

import (
	"crypto/sha256"
	"image"
	"path/filepath"
	"strings"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
	"lifeline/patterns"
)

const (
	isotropic      = "B34kz5e7c/S23-a4ityz5k"
	treeGeneration = 60_000_000_000
)

// converted returns the saved files that match a glob, as the executable reads them.
func converted(t *testing.T, glob string) map[string]*patterns.Pattern {
	t.Helper()
	files, err := filepath.Glob(released(t, secondRelease, "saved", glob))
	if len(files) < 2 {
		t.Fatalf("%s matches %q: %v", glob, files, err)
	}
	all := map[string]*patterns.Pattern{}
	for _, file := range files {
		copied := filepath.Join(t.TempDir(), "copy.mc")
		if _, warnings := output(t, environment(t.TempDir()), "convert", file, copied); warnings != "" {
			t.Error(warnings)
		}
		all[filepath.Base(file)] = parseFile(t, copied)
	}
	return all
}

func TestSecondReleasesRulesAndGridsOpenWhole(t *testing.T) {
	t.Parallel()
	for board, rule := range map[string]string{
		"isotropic": isotropic, "hexagonal": "B24/S234H", "von-neumann": "B13/S012V", "b0": "B017/S01",
		"map":   "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAQ",
		"klein": "B3/S23:K12*,10", "shifted-klein": "B3/S23:K12,10*+1", "shifted-torus": "B3/S23:T12+5,10",
		"cross": "B3/S23:C12,10", "sphere": "B3/S23:S12", "tube": "B3/S23:T0,10", "strip": "B3/S23:P0,10",
	} {
		for name, got := range converted(t, board+".*") {
			t.Run(name, func(t *testing.T) {
				want := stored(t, rule, rPentomino, 31)
				if strings.HasSuffix(name, ".lif") {
					want.Generation = 0
				}
				checkPattern(t, got, want)
			})
		}
	}
}

func TestSecondReleasesLeapsOpenWhole(t *testing.T) {
	t.Parallel()
	glider := stored(t, plane, "bo$2bo$3o!", 0)
	glider.Generation = 1 << 40
	glider.Cells = glider.Cells.Translate(image.Pt(1<<38, 1<<38))
	for _, got := range converted(t, "far.*") {
		checkPattern(t, got, glider)
	}
	for _, got := range converted(t, "tree.*") {
		checkGun(t, got, treeGeneration)
	}
}

// checkGun checks a Gosper gun at a multiple of 60 generations, in each of which
// its stream gains two gliders and 15 cells of length. It counts the whole, and
// compares the gun, the middle of the stream and its head with the reference.
func checkGun(t *testing.T, got *patterns.Pattern, generation int64) {
	t.Helper()
	const gun = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!"
	want := stored(t, plane, gun, 600)
	if population := got.Cells.Population(); population != 36+generation/30*5 {
		t.Errorf("it has %d cells", population)
	}
	gained := int(generation-want.Generation) / 60 * 15
	for shift, window := range map[int]image.Rectangle{
		0: image.Rect(-50, -50, 100, 100), gained / 60 * 15: image.Rect(50, 50, 100, 100), gained: image.Rect(50, 50, 300, 300),
	} {
		part := *got
		wantedPart := want
		offset := image.Pt(shift, shift)
		part.Cells = got.Cells.Crop(window.Add(offset))
		wantedPart.Cells = want.Cells.Crop(window).Translate(offset)
		wantedPart.Generation = generation
		checkPattern(t, &part, wantedPart)
	}
}

func TestSecondReleasesKeptBoardsResumeWhole(t *testing.T) {
	t.Parallel()
	const klein, drawn = isotropic + ":K12*,10", "b2o$2o$bo$4bo!"
	draft := stored(t, klein, drawn, 4)
	draft.Cells.Toggle(engine.CellsAt(image.Point{}))
	edited := draft
	edited.State = lifetest.Run(draft.State, 27)

	// Catagolue's soup is the SHA-256 of its id, two bytes to a row.
	catagolue := patterns.Pattern{Name: "Catagolue soup C1/k_test42", State: engine.State{Cells: new(engine.Cells)}}
	digest := sha256.Sum256([]byte("k_test42"))
	for i := range 256 {
		catagolue.Cells.Set(image.Pt(i%16-8, i/16-8), digest[i/8]<<(i%8)&0x80 != 0)
	}
	soup, _ := output(t, environment(t.TempDir()), strings.Fields("run --seed 5 --size 16 --edges klein --symmetry D4_+4 -n 0 --out -")...)

	for glob, want := range map[string]patterns.Pattern{
		"*-1.drawing.rle":          stored(t, klein, drawn, 0),
		"*-1.2.drawing.rle":        draft,
		"*.edited.rle":             edited,
		"*-2953ade4-1.pattern.rle": stored(t, "B3/S23:S12", rPentomino, 31),
		"*-ba148fd4-1.pattern.rle": catagolue,
		"*.soup.rle": { // so the seed still gives the same soup
			Name: "soup 5", Comments: []string{"Began as a soup: 16x16 D4_+4, density 0.5, seed 5."}, State: parse(t, soup).State,
		},
	} {
		t.Run(glob, func(t *testing.T) {
			t.Parallel()
			for _, got := range reopened(t, secondRelease, glob) {
				checkPattern(t, got, want)
			}
		})
	}
}

func TestSecondReleasesKeptTreesResumeWhole(t *testing.T) {
	t.Parallel()
	for _, got := range reopened(t, secondRelease, "*.pattern.mc") {
		checkGun(t, got, treeGeneration+60)
	}
	for _, got := range reopened(t, secondRelease, "*.drawing.mc") {
		got.Cells.Toggle(engine.CellsAt(image.Pt(7_500_000_005, 7_499_999_999)))
		checkGun(t, got, treeGeneration)
	}
}

func TestSecondReleasesSettingsStillApply(t *testing.T) {
	t.Parallel()
	checkSettings(t, secondRelease, "--rule B3/S2-i34q --density 0.35 --size 24 --edges klein --symmetry C2_4 --seed 7", map[string]string{
		"run":                 "--rule B3/S2-i34q --density 0.35 --size 20 --edges cross --symmetry D2_+2 --seed 9 -n 40 --leap --census --json",
		"survey --seeds 1..3": "--rule B36/S23 --root k_test --symmetry C4_1 --size 40 --edges sphere -n 500 --census --json",
		"info glider":         "--json",
		"patterns glider":     "--json",
	})
}
