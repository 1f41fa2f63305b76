package lifetest

import (
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"lifeline/engine"
)

// Tool returns the path of a program. Without it the test is skipped, or
// fails if LIFELINE_TEST_ALL is set.
func Tool(t testing.TB, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		missing(t, name+" is not installed")
	}
	return path
}

// Shared returns the path of a file in the folder "shared" beside the
// checkout. Without it the test is skipped, or fails if LIFELINE_TEST_ALL is set.
func Shared(t testing.TB, elem ...string) string {
	t.Helper()
	name := filepath.Join("..", "shared", filepath.Join(elem...))
	path := filepath.Join(moduleRoot(t), name)
	if _, err := os.Stat(path); err != nil {
		missing(t, name+" is not beside the checkout")
	}
	return path
}

func missing(t testing.TB, reason string) {
	t.Helper()
	if os.Getenv("LIFELINE_TEST_ALL") != "" {
		t.Fatal(reason)
	}
	t.Skip(reason)
}

func moduleRoot(t testing.TB) string {
	t.Helper()
	dir, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
	}
	t.Fatal("the working directory is outside the module")
	return ""
}

// Golly returns the cells that bgolly has in the given generation of a pattern
// file, with the top left of their bounds at the origin.
func Golly(t testing.TB, file string, generation int) *engine.Cells {
	t.Helper()
	return GollyUnder(t, engine.Rule{}, file, generation)
}

// GollyUnder is [Golly] for a file in a rule that needs another of Golly's algorithms.
// Golly 3.3 has no Super rules, and of the History rules only LifeHistory.
func GollyUnder(t testing.TB, rule engine.Rule, file string, generation int) *engine.Cells {
	t.Helper()
	result := filepath.Join(t.TempDir(), "result.rle")
	arguments := append(algorithmFor(t, rule), "-q", "-q", "-m", strconv.Itoa(generation), "-o", result, file)
	command := exec.CommandContext(t.Context(), Tool(t, "bgolly"), arguments...)
	output, runErr := command.CombinedOutput()
	text, err := os.ReadFile(result)
	if runErr != nil || err != nil {
		t.Fatalf("bgolly on %s: %v, %v\n%s", file, runErr, err, output)
	}
	var body strings.Builder
	for line := range strings.Lines(string(text)) {
		if !strings.HasPrefix(line, "#") && !strings.HasPrefix(line, "x =") {
			body.WriteString(line)
		}
	}
	return Cells(body.String())
}

// algorithmFor returns the arguments that have bgolly run a rule.
func algorithmFor(t testing.TB, rule engine.Rule) []string {
	t.Helper()
	switch {
	case rule.Plain():
		return nil
	case rule.HasMarks():
		return []string{"-a", "RuleLoader", "-s", "/usr/share/golly/Rules/"}
	case rule.Source() != "":
		folder := t.TempDir()
		if err := os.WriteFile(filepath.Join(folder, rule.String()+".rule"), []byte(rule.Source()), 0o600); err != nil {
			t.Fatal(err)
		}
		return []string{"-a", "RuleLoader", "-s", folder + "/"}
	case strings.HasPrefix(rule.String(), "R"):
		return []string{"-a", "Larger than Life"}
	}
	return []string{"-a", "Generations"}
}

// symbol returns a state as RLE has it.
func symbol(state uint8) string {
	const letters = 24 // the states that one prefix has
	switch {
	case state <= 1:
		return "bo"[state : state+1]
	case state <= letters:
		return string('A' + state - 1)
	}
	return string([]byte{'p' + (state-1)/letters - 1, 'A' + (state-1)%letters})
}

// GollyRun returns what [Golly] does for a state, so many generations later.
func GollyRun(t testing.TB, state engine.State, generations int) *engine.Cells {
	t.Helper()
	var rle strings.Builder
	box := state.Cells.Bounds()
	fmt.Fprintf(&rle, "#CXRLE Pos=%d,%d Gen=%d\n", box.Min.X, box.Min.Y, state.Generation)
	fmt.Fprintf(&rle, "x = %d, y = %d, rule = %v%s\n", box.Dx(), box.Dy(), state.Rule, state.Topology.Suffix())
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			rle.WriteString(symbol(state.Cells.State(image.Pt(x, y))))
		}
		rle.WriteString("$\n")
	}
	file := filepath.Join(t.TempDir(), "start.rle")
	if err := os.WriteFile(file, []byte(rle.String()+"!\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	return GollyUnder(t, state.Rule, file, int(state.Generation)+generations)
}
