package patterns_test

import (
	"errors"
	"image"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
	"lifeline/patterns"
)

// expectations returns the rows of a table of tab-separated values, by column name.
func expectations(t *testing.T, path string) (rows []map[string]string) {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(strings.TrimRight(string(data), "\n"), "\n")
	names := strings.Split(lines[0], "\t")
	for _, line := range lines[1:] {
		row := map[string]string{}
		for i, value := range strings.Split(line, "\t") {
			row[names[i]] = value
		}
		rows = append(rows, row)
	}
	if len(rows) == 0 {
		t.Fatalf("%s has no rows", path)
	}
	return rows
}

func TestLifeWikiCorpus(t *testing.T) {
	dir := lifetest.Shared(t, "corpus")
	for _, want := range expectations(t, filepath.Join(dir, "expected.tsv")) {
		path := filepath.Join(dir, "lifewiki", want["file"])
		p, err := patterns.ReadFile(t.Context(), path, patterns.ReadOptions{})
		if want["result"] == "refuse" && err == nil { // the table has no answers for these rules and grids
			t.Run(want["file"], func(t *testing.T) {
				if !atOrigin(run(t, p.State, 100)).Equal(lifetest.GollyUnder(t, p.Rule, path, 100)) {
					t.Error("generation 100 is not Golly's")
				}
			})
			continue
		}
		if want["result"] == "refuse" {
			if _, ok := errors.AsType[*engine.UnsupportedRuleError](err); !ok || !strings.Contains(err.Error(), want["rule"]) {
				t.Errorf("%s: got error %v, want its rule refused by name", want["file"], err)
			}
			if p, err := patterns.ReadFile(t.Context(), path, patterns.ReadOptions{AnyRule: true}); err != nil || p.RuleError == nil || p.Cells.Empty() {
				t.Errorf("%s is not described: %v", want["file"], err)
			}
			continue
		}
		if err != nil {
			t.Error(err)
			continue
		}
		later := run(t, p.State, 100)
		for column, got := range map[string]int{
			"population_0":   int(p.Cells.Population()),
			"population_100": int(later.Population()),
			"width_100":      later.Bounds().Dx(),
			"height_100":     later.Bounds().Dy(),
		} {
			if strconv.Itoa(got) != want[column] {
				t.Errorf("%s: %s is %d, want %s", want["file"], column, got, want[column])
			}
		}
		if code := want["apgcode"]; code != "" && !isPhaseOf(mustRead(t, code).Cells, p.Cells) {
			t.Errorf("%s: %s is not one of its phases", want["file"], code)
		}
		if period, err := strconv.Atoi(want["period"]); err == nil {
			dx, _ := strconv.Atoi(want["dx"])
			dy, _ := strconv.Atoi(want["dy"])
			if !run(t, p.State, period).Equal(p.Cells.Translate(image.Pt(dx, dy))) {
				t.Errorf("%s does not come back in %d generations, moved by %d,%d", want["file"], period, dx, dy)
			}
		}
		if marked := want["file"] == "lifehistoryexample.rle"; marked != (len(p.Warnings) > 0) {
			t.Errorf("%s: %q", want["file"], p.Warnings)
		}
	}
}

func run(t *testing.T, state engine.State, generations int) *engine.Cells {
	t.Helper()
	universe, err := engine.New(state, engine.Options{Threads: 1})
	if err == nil {
		_, err = universe.Step(make([]int64, generations))
	}
	if err != nil {
		t.Fatal(err)
	}
	return universe.State().Cells
}

// isPhaseOf reports whether shape, turned any way, is a phase of a periodic pattern.
func isPhaseOf(shape, cells *engine.Cells) bool {
	const longestPeriod = 46
	for range longestPeriod {
		for transform := range engine.Transform(8) {
			if atOrigin(shape.Transform(transform)).Equal(atOrigin(cells)) {
				return true
			}
		}
		cells = cells.Next(engine.Rule{})
	}
	return false
}

func TestCases(t *testing.T) {
	messages := map[string][]string{
		"empty.rle":             {"the file is empty"},
		"web-page.rle":          {"a web page, not a pattern"},
		"prose.txt":             {"no pattern found", "RLE, plaintext"},
		"stray-mark.rle":        {"'?'", "line 2, column 6"},
		"nine-neighbours.rle":   {"9 is not a neighbour count", "line 1, column 22"},
		"jvn.rle":               {`"JvN29" is not supported`},
		"too-small-grid.rle":    {"7x3", "4x4"},
		"endless-run.rle":       {"2GiB", "--max-memory"},
		"overflowing-count.rle": {"99999999999999999999999999", "line 2"},
	}
	dir := filepath.Join("testdata", "cases")
	for _, want := range expectations(t, filepath.Join(dir, "expected.tsv")) {
		t.Run(want["file"], func(t *testing.T) {
			p, err := patterns.ReadFile(t.Context(), filepath.Join(dir, want["file"]), patterns.ReadOptions{})
			if want["result"] == "refuse" {
				checkError(t, err, append(messages[want["file"]], want["file"])...)
				return
			}
			if err != nil {
				t.Fatal(err)
			}
			checkShape(t, p, acorn)
			if doubtful := want["file"] == "no-bang.rle" || want["file"] == "history.rle"; doubtful != (len(p.Warnings) > 0) {
				t.Errorf("warnings: %q", p.Warnings)
			}
		})
	}
}
