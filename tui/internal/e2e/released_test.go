//go:build linux

package e2e

import (
	"bytes"
	"cmp"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
	"lifeline/patterns"
)

// The released commits, each of which has a folder in testdata.
const (
	firstRelease  = "da747a4"
	secondRelease = "4b4adc6"
)

// released returns the path of something that a released commit stored.
func released(t *testing.T, commit string, elem ...string) string {
	t.Helper()
	path, err := filepath.Abs(filepath.Join("testdata", commit, filepath.Join(elem...)))
	if err != nil {
		t.Fatal(err)
	}
	return path
}

// output runs a command that must succeed, and returns its standard output and error.
func output(t *testing.T, env []string, arguments ...string) (stdout []byte, stderr string) {
	t.Helper()
	var complaints strings.Builder
	command := exec.Command(lifeline, arguments...)
	command.Env = env
	command.Stderr = &complaints
	stdout, err := command.Output()
	if err != nil {
		t.Fatalf("%q: %v: %s", arguments, err, &complaints)
	}
	return stdout, complaints.String()
}

func parse(t *testing.T, text []byte) *patterns.Pattern {
	t.Helper()
	pattern, err := patterns.Read(t.Context(), bytes.NewReader(text), patterns.ReadOptions{})
	if err != nil {
		t.Fatalf("%v in %s", err, text)
	}
	return pattern
}

// saveAndQuit returns the board that the simulator has on show.
func (term *terminal) saveAndQuit(t *testing.T) *patterns.Pattern {
	t.Helper()
	path := filepath.Join(t.TempDir(), "saved.mc") // which holds a tree too
	if status := term.send("s" + path + "\rq").exit(); status != 0 {
		t.Errorf("exit status %d", status)
	}
	return parseFile(t, path)
}

func parseFile(t *testing.T, path string) *patterns.Pattern {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return parse(t, text)
}

// reopened returns the one kept board that matches a glob, as --resume and as Ctrl-O open it.
func reopened(t *testing.T, commit, glob string) (boards []*patterns.Pattern) {
	t.Helper()
	files, err := filepath.Glob(released(t, commit, "kept", glob))
	if len(files) != 1 {
		t.Fatalf("%s matches %q: %v", glob, files, err)
	}
	content, err := os.ReadFile(files[0])
	home := t.TempDir()
	state := filepath.Join(home, ".local", "state", "lifeline")
	if err := cmp.Or(err, os.MkdirAll(state, 0o700), os.WriteFile(filepath.Join(state, filepath.Base(files[0])), content, 0o600)); err != nil {
		t.Fatal(err)
	}
	return []*patterns.Pattern{
		start(t, environment(home), "--resume").await("Resumed").saveAndQuit(t),
		start(t, environment(home), "glider").await("Population").send("\x0f").await("Kept").send("\r").saveAndQuit(t),
	}
}

// stored returns a pattern of testdata, as the cell-by-cell reference has it.
func stored(t *testing.T, rule, cells string, generations int) patterns.Pattern {
	t.Helper()
	state := parse(t, []byte("x = 0, y = 0, rule = "+rule+"\n!")).State
	state.Cells = lifetest.Cells(cells).Translate(image.Pt(-4, -3))
	return patterns.Pattern{
		Name: "Café 界", Author: "The Lifeline project", Comments: []string{"An R-pentomino.", "A second line."},
		State: lifetest.Run(state, generations),
	}
}

func checkBoard(t *testing.T, got, want engine.State) {
	t.Helper()
	if got.Rule != want.Rule || got.Topology != want.Topology || got.Generation != want.Generation || !got.Cells.Equal(want.Cells) {
		t.Errorf("got %d cells in %v of %+v\nwant %d in %v of %+v", got.Cells.Population(), got.Cells.Bounds(), got, want.Cells.Population(), want.Cells.Bounds(), want)
	}
}

func checkPattern(t *testing.T, got *patterns.Pattern, want patterns.Pattern) {
	t.Helper()
	checkBoard(t, got.State, want.State)
	if got.Name != want.Name || got.Author != want.Author || !slices.Equal(got.Comments, want.Comments) {
		t.Errorf("got %q by %q, with the comments %q", got.Name, got.Author, got.Comments)
	}
}

const (
	rPentomino = "b2o$2o$bo!"
	plane      = "B3/S23"
	torus      = "B38/S23:T12,10"
	grid       = "B3/S23:P14,9"
)

func TestReleasedPatternsOpenWhole(t *testing.T) {
	t.Parallel()
	// What each format holds is in docs/formats.md.
	const words, position, generationAndGrid = 1, 2, 4
	holds := map[string]int{
		".rle": words | position | generationAndGrid, ".mc": words | position | generationAndGrid,
		".lif": words | position, ".life": position, "_106.lif": position, ".cells": words, ".txt": words, ".csv": 0,
	}
	for board, files := range map[string]struct{ rule, endings string }{
		"plane": {plane, ".rle .rle.gz .mc .mc.gz .lif .life _106.lif .cells .txt .csv"},
		"torus": {torus, ".rle .mc .lif"},
		"grid":  {grid, ".rle .mc"},
	} {
		for ending := range strings.FieldsSeq(files.endings) {
			t.Run(board+ending, func(t *testing.T) {
				want := stored(t, files.rule, rPentomino, 30)
				held := holds[strings.TrimSuffix(ending, ".gz")]
				if held&words == 0 {
					want = patterns.Pattern{State: want.State}
				}
				if held&position == 0 {
					want.Cells = want.Cells.Translate(want.Cells.Bounds().Min.Mul(-1))
				}
				if held&generationAndGrid == 0 {
					want.Generation = 0
					want.Topology = engine.Topology{}
				}
				text, warnings := output(t, environment(t.TempDir()), "convert", released(t, firstRelease, "saved", board+ending), "-")
				checkPattern(t, parse(t, text), want)
				if warnings != "" {
					t.Error(warnings)
				}
			})
		}
	}
}

func TestReleasedKeptBoardsResumeWhole(t *testing.T) {
	t.Parallel()
	const drawn = "b2o$2o$bo$4bo!"
	soup, _ := output(t, environment(t.TempDir()), "run", "--seed", "5", "--size", "24x16", "-n", "0", "--out", "-")
	for kind, want := range map[string]patterns.Pattern{
		"drawing": stored(t, torus, drawn, 0),
		"edited":  stored(t, torus, drawn, 30),
		"pattern": stored(t, grid, rPentomino, 30),
		"soup": { // so the seed still gives the same soup
			Name: "soup 5", Comments: []string{"Began as a soup: 24x16, density 0.5."}, State: parse(t, soup).State,
		},
	} {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			for _, got := range reopened(t, firstRelease, "*."+kind+".rle") {
				checkPattern(t, got, want)
			}
		})
	}
}

func TestReleasedSettingsStillApply(t *testing.T) {
	t.Parallel()
	checkSettings(t, firstRelease, "--rule B36/S23 --density 0.35 --size 24x16 --edges wrap --seed 7", map[string]string{
		"run":                 "--rule B36/S23 --density 0.35 --size 20 --edges dead --seed 9 -n 40 --json",
		"survey --seeds 1..3": "--density 0.35 --size 8x6 --edges wrap -n 500 --census --json",
		"info glider":         "--json",
	})
}

// checkSettings holds a release's settings file against the flags that say the
// same: those of the simulator's soup, and those of some commands.
func checkSettings(t *testing.T, commit, soupFlags string, commands map[string]string) {
	t.Helper()
	plain := environment(t.TempDir())
	set := environment(t.TempDir(), "XDG_CONFIG_HOME="+released(t, commit, "config"))
	for command, flags := range commands {
		got, _ := output(t, set, strings.Fields(command)...)
		if want, _ := output(t, plain, strings.Fields(command+" "+flags)...); !bytes.Equal(got, want) {
			t.Errorf("%s prints\n%swhere the flags give\n%s", command, got, want)
		}
	}
	chart, _ := output(t, set, "run", "--plot", "-", "--json=false", "--census=false")
	for _, want := range []string{"My soup", `"#fefdfc"`, `"#0a7d5a"`} {
		if !bytes.Contains(chart, []byte(want)) {
			t.Errorf("the chart lacks %s", want)
		}
	}

	soup, _ := output(t, plain, strings.Fields("run -n 0 --out - "+soupFlags)...)
	term := start(t, append(set, "COLORTERM=truecolor")).await("Population").await("48;2;254;253;252")
	checkBoard(t, term.saveAndQuit(t).State, parse(t, soup).State)
	if i := strings.IndexFunc(term.written(), outsideASCII); i >= 0 {
		t.Errorf("it wrote %q", term.written()[i:][:8])
	}
}
