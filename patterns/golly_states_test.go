package patterns_test

import (
	"archive/zip"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
	"lifeline/patterns"
	"lifeline/patterns/internal/archive"
	"lifeline/patterns/internal/larger"
)

// TestGollysPatternsOfMoreStates runs every one that is not in a plain rule. The short form takes one in eight.
func TestGollysPatternsOfMoreStates(t *testing.T) {
	lifetest.Tool(t, "bgolly")
	if _, err := os.Stat(gollysPatterns); err != nil && os.Getenv("LIFELINE_TEST_ALL") == "" {
		t.Skip("Golly's patterns are not in", gollysPatterns)
	}
	emptyHome(t)
	compared := map[string]int{}
	for i, file := range gollysFiles(t) {
		// The folder HashLife has only plain rules, and takes long to read.
		if testing.Short() && i%8 != 0 || strings.Contains(file.path, "/HashLife/") {
			continue
		}
		options := patterns.ReadOptions{Marks: true, AnyRule: true, Rules: patterns.RuleFinder{Folder: filepath.Join(gollysPatterns, "..", "Rules")}}
		p, err := patterns.ReadFile(t.Context(), file.path, options)
		switch {
		case err != nil:
			t.Error(err)
		case p.RuleError != nil:
			if !strings.Contains(p.RuleError.Error(), "von Neumann's") {
				t.Errorf("%s: %v", file.path, p.RuleError)
			}
		case !p.Rule.Plain():
			compared[algorithmOf(p.Rule)]++
			t.Run(filepath.Base(file.path), func(t *testing.T) { checkStatesAgainstGolly(t, file, p) })
		}
	}
	t.Log(compared)
	if !testing.Short() && (compared["Generations"] < 10 || compared["Larger than Life"] < 10 || compared["RuleLoader"] < 80) {
		t.Errorf("compared only %v", compared)
	}
}

// A gollysFile is a pattern at a path that may lead into a zip, and the same for bgolly, which reads no zips.
type gollysFile struct{ path, unpacked, rules string }

func gollysFiles(t *testing.T) (files []gollysFile) {
	err := filepath.WalkDir(gollysPatterns, func(path string, _ fs.DirEntry, err error) error {
		if archive.NamesAPattern(path) {
			files = append(files, gollysFile{path, path, filepath.Dir(path)})
		} else if filepath.Ext(path) == ".zip" {
			files = append(files, unpack(t, path)...)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func unpack(t *testing.T, path string) (files []gollysFile) {
	z, err := zip.OpenReader(path)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = z.Close() }()
	folder := t.TempDir()
	for _, file := range z.File {
		name := filepath.Base(file.Name)
		isPattern := archive.NamesAPattern(name)
		if name[0] == '.' || !isPattern && filepath.Ext(name) != ".rule" {
			continue
		}
		text, err := fs.ReadFile(z, file.Name)
		if err != nil {
			t.Fatal(err)
		}
		unpacked := writeFile(t, filepath.Join(folder, name), string(text))
		if isPattern {
			files = append(files, gollysFile{filepath.Join(path, file.Name), unpacked, folder})
		}
	}
	return files
}

func algorithmOf(rule engine.Rule) string {
	switch {
	case rule.HasMarks(), rule.Source() != "":
		return "RuleLoader"
	case larger.Is(rule):
		return "Larger than Life"
	}
	return "Generations"
}

func checkStatesAgainstGolly(t *testing.T, file gollysFile, p *patterns.Pattern) {
	// The RLE that bgolly writes is read by lifetest, a cell at a time, so a large result comes as macrocell.
	generations, result := int64(21), filepath.Join(t.TempDir(), "result.rle")
	isLarge := p.Cells.Population() > 50_000
	if isLarge {
		generations = 2
	}
	if isLarge && !larger.Is(p.Rule) {
		result = filepath.Join(t.TempDir(), "result.mc")
	}
	command := exec.CommandContext(t.Context(), lifetest.Tool(t, "bgolly"), "-q", "-q", "-a", algorithmOf(p.Rule), "-s", file.rules+"/",
		"-m", strconv.FormatInt(p.Generation+generations, 10), "-o", result, file.unpacked)
	command.Dir = filepath.Dir(gollysPatterns) // which has its Rules
	output, runErr := command.CombinedOutput()
	text, err := os.ReadFile(result)
	if err := errors.Join(runErr, err); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	var want *engine.Cells
	if header, body, _ := strings.Cut(string(text), "\n"); strings.HasPrefix(header, "x") {
		want = lifetest.Cells(body)
		if rule := p.Rule.String() + p.Topology.Suffix(); !strings.HasSuffix(header, "rule = "+rule) {
			t.Errorf("the rule is %s, and bgolly writes %s", rule, header)
		}
	} else {
		theirs, err := patterns.Read(t.Context(), strings.NewReader(string(text)), patterns.ReadOptions{AnyRule: true, Marks: true, Instead: p.Rule, Rules: patterns.RuleFinder{NoFiles: true}})
		if err != nil {
			t.Fatal(err)
		}
		want = atOrigin(theirs.Cells)
	}
	if got := run(t, p.State, int(generations)); !atOrigin(got).Equal(want) {
		t.Errorf("%v%s: the states are %v, and in bgolly %v", p.Rule, p.Topology.Suffix(), got.Populations(), want.Populations())
	}
	if !isLarge {
		for _, format := range []patterns.Format{patterns.RLE, patterns.Macrocell} {
			checkSameRun(t, readMarked(t, written(t, p, format)).State, p.State)
		}
	}
}
