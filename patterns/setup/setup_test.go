package setup_test

import (
	"errors"
	"image"
	"io/fs"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
	"lifeline/patterns"
	"lifeline/patterns/setup"
)

const acorn = "bo$3bo$2o2b3o!"

func resolve(t *testing.T, argument, stdin string) (*patterns.Pattern, error) {
	return setup.Resolve(t.Context(), argument, strings.NewReader(stdin), patterns.ReadOptions{AnyRule: true})
}

// build makes the board for a file's text, or a soup if there is none.
func build(t *testing.T, text string, settings setup.Settings) (*setup.Board, error) {
	t.Helper()
	if text == "" {
		return setup.Build(nil, settings, engine.Options{})
	}
	pattern, err := resolve(t, "-", text)
	if err != nil {
		t.Fatal(err)
	}
	before := pattern.Cells.Clone()
	board, err := setup.Build(pattern, settings, engine.Options{})
	if !pattern.Cells.Equal(before) {
		t.Error("Build changed the pattern")
	}
	return board, err
}

func mustBuild(t *testing.T, text string, settings setup.Settings) *setup.Board {
	t.Helper()
	board, err := build(t, text, settings)
	if err != nil {
		t.Fatal(err)
	}
	return board
}

func dead(width, height int) engine.Topology {
	return engine.Topology{Edges: engine.EdgesDead, Size: image.Pt(width, height)}
}

func wrap(width, height int) engine.Topology {
	return engine.Topology{Edges: engine.EdgesWrap, Size: image.Pt(width, height)}
}

func TestEdgesAndSize(t *testing.T) {
	const onTorus = "x = 7, y = 3, rule = B3/S23:T30,20\n" + acorn
	size := image.Pt(64, 48)
	for name, c := range map[string]struct {
		text     string
		settings setup.Settings
		want     engine.Topology
	}{
		"soup":                    {"", setup.Settings{}, dead(50, 50)},
		"soup that fills a view":  {"", setup.Settings{DefaultSize: size}, dead(64, 48)},
		"soup with a size":        {"", setup.Settings{Size: size, DefaultSize: image.Pt(9, 9)}, dead(64, 48)},
		"soup on a torus":         {"", setup.Settings{Edges: new(engine.EdgesWrap)}, wrap(50, 50)},
		"soup on the plane":       {"", setup.Settings{Size: size, Edges: new(engine.EdgesNone)}, engine.Topology{}},
		"soup with a suffix":      {"", setup.Settings{RuleGrid: wrap(9, 8)}, wrap(9, 8)},
		"pattern":                 {acorn, setup.Settings{DefaultSize: size}, engine.Topology{}},
		"pattern with a size":     {acorn, setup.Settings{Size: size}, dead(64, 48)},
		"pattern with edges":      {acorn, setup.Settings{Edges: new(engine.EdgesWrap)}, wrap(50, 50)},
		"file's suffix":           {onTorus, setup.Settings{}, wrap(30, 20)},
		"size over suffix":        {onTorus, setup.Settings{Size: size}, dead(64, 48)},
		"edges over suffix":       {onTorus, setup.Settings{Edges: new(engine.EdgesDead)}, dead(30, 20)},
		"plane over suffix":       {onTorus, setup.Settings{Edges: new(engine.EdgesNone)}, engine.Topology{}},
		"flag's suffix":           {onTorus, setup.Settings{RuleGrid: dead(9, 8)}, dead(9, 8)},
		"a rule without a suffix": {onTorus, setup.Settings{Rule: new(engine.Rule)}, wrap(30, 20)},
	} {
		if got := mustBuild(t, c.text, c.settings).Topology; got != c.want {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestSoup(t *testing.T) {
	first, second := mustBuild(t, "", setup.Settings{}), mustBuild(t, "", setup.Settings{})
	if soup := first.Soup; soup.Seed == second.Soup.Seed || soup.Seed >= 1<<53 || soup.Density != 0.5 || first.Rule != (engine.Rule{}) {
		t.Errorf("two fresh soups are %+v and %+v", soup, second.Soup)
	}
	if again := mustBuild(t, "", setup.Settings{Seed: &first.Soup.Seed, Edges: new(engine.EdgesNone)}); !again.Cells.Equal(first.Cells) {
		t.Error("the seed that is shown gives another soup")
	}
	for density, want := range map[float64]int64{0: 0, 1: 35} {
		if board := mustBuild(t, "", setup.Settings{Size: image.Pt(7, 5), Seed: new(uint64), Density: &density}); board.Cells.Population() != want || board.Soup.Seed != 0 {
			t.Errorf("density %v and seed 0 give %d cells, from %+v", density, board.Cells.Population(), board.Soup)
		}
	}
}

func TestPlacement(t *testing.T) {
	for _, c := range []struct {
		text    string
		corner  image.Point
		warning string
	}{
		{acorn, image.Pt(-3, -1), ""},
		{"x = 10, y = 8\n" + acorn, image.Pt(-5, -4), ""},
		{"x = 99, y = 99\n" + acorn, image.Pt(-3, -1), ""},
		{"x = 10, y = 8, rule = B3/S23:P12,12\n" + acorn, image.Pt(-5, -4), ""},
		{"#CXRLE Pos=3,7\n" + acorn, image.Pt(3, 7), ""},
		{"#CXRLE Pos=4,7\n" + acorn, image.Pt(-3, -1), "moved to the centre"},
		{"x = 7, y = 3, rule = B3/S23:T12,12\n" + acorn, image.Pt(-3, -1), "--edges wrap"},
	} {
		board := mustBuild(t, c.text, setup.Settings{Size: image.Pt(20, 20)})
		warnings := strings.Join(board.Warnings, "\n")
		if !board.Cells.Equal(lifetest.Cells(acorn).Translate(c.corner)) || !strings.Contains(warnings, c.warning) || c.warning == "" && warnings != "" {
			t.Errorf("%q lies at %v with warnings %q", c.text, board.Cells.Bounds(), warnings)
		}
	}
}

// TestPlacementAgreesWithGolly runs into dead edges, where a shift of one cell shows.
func TestPlacementAgreesWithGolly(t *testing.T) {
	for _, header := range []string{"x = 7, y = 3", "x = 8, y = 6", "#CXRLE Pos=-6,2\nx = 7, y = 3"} {
		path := t.TempDir() + "/a.rle"
		if err := os.WriteFile(path, []byte(header+", rule = B3/S23:P17,14\n"+acorn+"\n"), 0o666); err != nil {
			t.Fatal(err)
		}
		got := lifetest.Run(mustBuild(t, header+"\n"+acorn, setup.Settings{Size: image.Pt(17, 14)}).State, 30)
		if want := lifetest.Golly(t, path, 30); got.EdgeContact == 0 || !got.Cells.Equal(want.Translate(got.Cells.Bounds().Min)) {
			t.Errorf("%q: %d cells, and bgolly has %d; edge contact at %d", header, got.Cells.Population(), want.Population(), got.EdgeContact)
		}
	}
}

func TestRule(t *testing.T) {
	highLife, _ := engine.ParseRule("B36/S23")
	if got := mustBuild(t, "x = 7, y = 3, rule = B36/S23\n"+acorn, setup.Settings{}).Rule; got != highLife {
		t.Errorf("the file's rule became %v", got)
	}
	for _, text := range []string{"", acorn, "x = 7, y = 3, rule = B2a/S\n" + acorn} {
		if got := mustBuild(t, text, setup.Settings{Rule: &highLife}).Rule; got != highLife {
			t.Errorf("%q: the chosen rule became %v", text, got)
		}
	}
}

func TestUnusedSettingsAreNamed(t *testing.T) {
	board := mustBuild(t, acorn, setup.Settings{Seed: new(uint64), Density: new(0.3), Size: image.Pt(9, 9), Edges: new(engine.EdgesNone)})
	if !slices.Equal(board.Unused, []string{"seed", "density", "size"}) {
		t.Errorf("got %q", board.Unused)
	}
}

func TestRefusals(t *testing.T) {
	huge, plane := image.Pt(1<<32, 1<<32), new(engine.EdgesNone)
	for _, c := range []struct {
		text     string
		settings setup.Settings
		want     string
		usage    bool
	}{
		{acorn, setup.Settings{Size: image.Pt(6, 9)}, "7x3 and does not fit the 6x9 grid", false},
		{"x = 7, y = 3, rule = JvN29\n" + acorn, setup.Settings{}, "JvN29", false},
		{acorn, setup.Settings{Size: huge}, "--max-memory", false},
		{"", setup.Settings{Size: huge}, "a 4294967296x4294967296 grid: needs", false},
		{"", setup.Settings{Size: image.Pt(120_000, 120_000), Edges: plane}, "a 120000x120000 soup: needs", false},
		{"", setup.Settings{Size: huge, Edges: plane}, "--max-memory", false},
		{"", setup.Settings{Size: image.Pt(1<<42, 1), Edges: plane}, "2^40", false},
		{"", setup.Settings{Size: image.Pt(5, -1)}, "--size", true},
		{"", setup.Settings{Density: new(35.0)}, "--density", true},
		{"", setup.Settings{Density: new(math.NaN())}, "--density", true},
	} {
		_, err := build(t, c.text, c.settings)
		if _, usage := errors.AsType[*setup.UsageError](err); err == nil || !strings.Contains(err.Error(), c.want) || usage != c.usage {
			t.Errorf("%q with %+v: got %v, want %q", c.text, c.settings, err, c.want)
		}
	}
}

func TestResolve(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := errors.Join(os.WriteFile("glider", []byte("9o!"), 0o666), os.Mkdir("acorn", 0o777), os.Mkdir("saved", 0o777)); err != nil {
		t.Fatal(err)
	}
	for argument, population := range map[string]int64{"-": 2, "glider": 9, "acorn": 7, "Pulsar": 48, "xq4_153": 5, "XS4_33": 4, "3o!": 3} {
		if p, err := resolve(t, argument, "2o!"); err != nil || p.Cells.Population() != population {
			t.Errorf("%q: got %+v, %v; want %d cells", argument, p, err, population)
		}
	}
	for argument, want := range map[string]string{
		"-": "standard input: the file is empty", "saved": "a directory", "xq4_15y": "column 7", "yl144_1_16_af": "does not spell out",
	} {
		if _, err := resolve(t, argument, ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", argument, err, want)
		}
	}
	for argument, want := range map[string]string{
		"pulser": "did you mean pulsar", "bob": "no such file", "xq4_153.rle": "no such file", "\x1b[2J\n": `"\x1b[2J\n"`,
	} {
		if _, err := resolve(t, argument, ""); !errors.Is(err, fs.ErrNotExist) || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", argument, err, want)
		}
	}
}

func TestATablesSoupHasEveryState(t *testing.T) {
	rule, err := engine.ParseRule("WireWorld")
	if err != nil {
		t.Fatal(err)
	}
	symmetry, err := engine.ParseSymmetry("C2_4")
	if err != nil {
		t.Fatal(err)
	}
	for seed := range uint64(3) {
		board, err := setup.Build(nil, setup.Settings{Rule: &rule, Seed: &seed, Size: image.Pt(100, 100), Symmetry: symmetry}, engine.Options{})
		if err != nil {
			t.Fatal(err)
		}
		if !board.Cells.WithState(1).Equal(board.Soup.Cells()) {
			t.Errorf("seed %d fills other cells than under Conway's rule", seed)
		}
		for state := uint8(1); state <= 3; state++ {
			if n := board.Cells.InState(state).Population(); n < 1450 || n > 1900 {
				t.Errorf("seed %d has %d cells in state %d, want about a third of 5,000", seed, n, state)
			}
		}
		for p := range board.Cells.Points() {
			if board.Cells.State(p) != board.Cells.State(image.Pt(-1-p.X, -1-p.Y)) {
				t.Fatalf("seed %d is not symmetric at %v", seed, p)
			}
		}
	}
}
