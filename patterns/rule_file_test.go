package patterns_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"image/color"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
	"lifeline/patterns"
	"lifeline/patterns/collection"
)

// driftRule returns a rule file in which lone cells of state 1 move east. The name of state 1 tells its copies apart.
func driftRule(name, copyName string) string {
	return "@RULE " + name + "\nCells drift east.\n\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n" +
		"0,0,0,0,1,1 # from the west\n1,0,0,0,0,0\n\n@NAMES\n1 " + copyName + "\n"
}

const driftPattern = "#N Drifter\nx = 3, y = 3, rule = Drift:T20,20\nA2$2.B!\n"

func writeFile(t *testing.T, path, text string) string {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666)); err != nil {
		t.Fatal(err)
	}
	return path
}

func zipOf(t *testing.T, files map[string]string) string {
	t.Helper()
	var packed bytes.Buffer
	z := zip.NewWriter(&packed)
	for name, text := range files {
		w, err := z.Create(name)
		if err == nil {
			_, err = w.Write([]byte(text))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := z.Close(); err != nil {
		t.Fatal(err)
	}
	return packed.String()
}

// emptyHome gives the test a home and a configuration folder of its own.
func emptyHome(t *testing.T) string {
	home := t.TempDir()
	for _, variable := range []string{"HOME", "USERPROFILE", "AppData"} {
		t.Setenv(variable, home)
	}
	t.Setenv("XDG_CONFIG_HOME", filepath.Join(home, "config"))
	return home
}

func TestRuleFilesAreFoundNearestFirst(t *testing.T) {
	home := emptyHome(t)
	golly := map[string]string{"darwin": "Library/Application Support/Golly", "windows": "Golly"}[runtime.GOOS]
	if golly == "" {
		golly = ".golly"
	}
	options := patterns.ReadOptions{Rules: patterns.RuleFinder{Folder: filepath.Join(home, "given")}}
	path := writeFile(t, filepath.Join(home, "work", "a.rle"), driftPattern)

	_, err := patterns.ReadFile(t.Context(), path, options)
	checkError(t, err, "line 2, column 22", "Drift.rule was not found", "beside the pattern", filepath.Join(home, "config", "lifeline", "rules"), "--rules")
	if _, ok := errors.AsType[*engine.UnsupportedRuleError](err); !ok {
		t.Errorf("a missing rule is a %T", err)
	}

	check := func(path, want string) {
		t.Helper()
		p, err := patterns.ReadFile(t.Context(), path, options)
		if err != nil {
			t.Fatal(err)
		}
		checkShape(t, p, "A2$2.B")
		if got := p.Rule.StateName(1); got != want || p.Topology.Suffix() != ":T20,20" || len(p.Warnings) > 0 {
			t.Errorf("the rule is from %q, want %q; grid %v, warnings %q", got, want, p.Topology, p.Warnings)
		}
	}
	for _, folder := range []string{"golly-4.3/Rules", "golly-5.0/Rules", golly + "/Rules", "config/lifeline/rules", "given", "work"} {
		writeFile(t, filepath.Join(home, folder, "Drift.rule"), driftRule("Drift", folder))
		check(path, folder)
	}
	files := map[string]string{"in/a.rle": driftPattern}
	check(writeFile(t, filepath.Join(home, "work", "a.zip"), zipOf(t, files)), "work")
	for _, folder := range []string{"Rules", "in"} {
		files[folder+"/Drift.rule"] = driftRule("Drift", folder)
		check(writeFile(t, filepath.Join(home, "work", "a.zip"), zipOf(t, files))+"/in/a.rle", folder)
	}
	check(writeFile(t, path, driftPattern+"Some words.\n"+driftRule("Drift", "embedded")), "embedded")

	var titles []string
	err = collection.Walk(t.Context(), filepath.Join(home, "work"), func(e collection.Entry) { titles = append(titles, e.Name+" "+e.Title) })
	if err != nil || !slices.Contains(titles, "a.rle Drifter") || !slices.Contains(titles, "a.zip/in/a.rle Drifter") {
		t.Errorf("the folder lists %q, %v", titles, err)
	}
}

func TestARuleNameLeadsNowhereElse(t *testing.T) {
	home := emptyHome(t)
	outside := writeFile(t, filepath.Join(home, "Drift.rule"), driftRule("Drift", "outside"))
	writeFile(t, filepath.Join(home, "work", "sub", "Drift.rule"), driftRule("Drift", "below"))
	for _, name := range []string{"../Drift", `..\Drift`, "../Drift.rule", "sub/Drift", outside, strings.TrimSuffix(outside, ".rule")} {
		path := writeFile(t, filepath.Join(home, "work", "a.rle"), respelt(driftPattern, "Drift:", name+":"))
		if p, err := patterns.ReadFile(t.Context(), path, patterns.ReadOptions{}); err == nil {
			t.Errorf("%s finds the file %q", name, p.Rule.StateName(1))
		}
	}
}

func TestWhatIsWrongWithARuleFileIsNamed(t *testing.T) {
	home := emptyHome(t)
	path := writeFile(t, filepath.Join(home, "a.rle"), respelt(driftPattern, "B!", "C!"))
	for text, want := range map[string][]string{
		driftRule("Drift", ""): {"line 3, column 6", "has no state 3"},
		"# A comment.\n" + respelt(driftRule("Drift", ""), "1,0,0,0,0,0", "1,0"): {"Drift.rule", "line 10"},
		"@RULE Drift\n@COLORS\n1 0 0 0\n":                                        {"Drift.rule has neither a @TABLE nor a @TREE"},
		"\x00\x01\x02\x03x":                                                      {"Drift.rule", "not the text of a rule file"},
	} {
		writeFile(t, filepath.Join(home, "Drift.rule"), text)
		_, err := patterns.ReadFile(t.Context(), path, patterns.ReadOptions{})
		checkError(t, err, want...)
	}
	checkWarned(t, acornHeader+acorn+"\n"+driftRule("Drift", ""), acorn, "rule file of line 3 was not used")
}

func TestAUserNamesARuleOrItsPath(t *testing.T) {
	home := emptyHome(t)
	writeFile(t, filepath.Join(home, "Drift-1.rule"), driftRule("Other", "own"))
	writeFile(t, filepath.Join(home, "Drift-shared.rule"), "@RULE Drift-shared\n@NAMES\n1 shared\n@COLORS\n2 9 8 7\n@ICONS\ncircles\n")
	for _, text := range []string{"Drift-1:T8,9", " " + filepath.Join(home, "Drift-1.rule") + ":T8,9"} {
		rule, grid, err := patterns.RuleFinder{Folder: home}.Parse(text)
		if err != nil || rule.String() != "Drift-1" || grid.Suffix() != ":T8,9" || rule.StateName(1) != "own" || rule.StateColor(2) != (color.RGBA{9, 8, 7, 255}) {
			t.Errorf("%s is %v%s, %q, %v: %v", text, rule, grid.Suffix(), rule.StateName(1), rule.StateColor(2), err)
		}
	}
	_, _, err := patterns.RuleFinder{}.Parse(filepath.Join(home, "None.rule"))
	checkError(t, err, "None.rule", "not exist")

	writeFile(t, filepath.Join(home, "WireWorld.rule"), driftRule("WireWorld", "own"))
	for folder, isOwn := range map[string]bool{"": false, home: true} {
		rule, _, err := patterns.RuleFinder{Folder: folder}.Parse("WireWorld")
		saved := written(t, &patterns.Pattern{State: engine.State{Rule: rule}}, patterns.RLE)
		if err != nil || (rule.StateName(1) == "own") != isOwn || strings.Contains(saved, "@RULE") != isOwn {
			t.Errorf("with the folder %q, WireWorld is saved as\n%s%v", folder, saved, err)
		}
	}
}

func TestASavedBoardNeedsNoRuleFile(t *testing.T) {
	home := emptyHome(t)
	description := "> Quoted.\n```\n  .O.  \x1b[31m\n```\nx = 3, y = 1\n3o!\n#C " + strings.Repeat("é long ", 3000)
	for i, name := range []string{"Drift", "LifeHistory", "Life", "Seeds", "WireWorld", "Drift (1)"} {
		text := respelt(driftRule("Drift", "a\tname"), "Cells drift east.", description, "\n", "\r\n")
		file := writeFile(t, filepath.Join(home, fmt.Sprint(i), name+".rule"), text)
		rule, _, err := patterns.RuleFinder{}.Parse(file)
		if err != nil {
			t.Fatal(err)
		}
		p := &patterns.Pattern{State: engine.State{Rule: rule, Cells: lifetest.Cells("A2$2.B")}}
		for _, saved := range []string{"a.rle", "a.mc", "a.rle.gz"} {
			again, err := patterns.ReadFile(t.Context(), save(t, saved, p), patterns.ReadOptions{})
			if err != nil || len(again.Warnings) > 0 || len(again.Comments) > 0 {
				t.Fatalf("%s in %s: %v, %+v", name, saved, err, again)
			}
			checkSameRun(t, again.State, p.State)
		}
		if dropped, _ := patterns.Write(new(strings.Builder), p, patterns.Life105); !slices.Contains(dropped, "rule file") {
			t.Errorf("Life 1.05 drops %q", dropped)
		}
	}
}

func TestGollyOpensABoardWithItsRuleFile(t *testing.T) {
	p := mustRead(t, driftPattern+driftRule("Drift", "a"))
	for _, name := range []string{"a.rle", "a.mc"} {
		if got := lifetest.GollyUnder(t, p.Rule, save(t, name, p), 5); !got.Equal(lifetest.Cells("3.A2$B")) {
			t.Errorf("from %s, bgolly has %d cells in %v", name, got.Population(), got.Bounds())
		}
	}
}

func TestAPostsRuleFileGoesWithItsPattern(t *testing.T) {
	emptyHome(t)
	post := "A new rule!\nCode: Select all\n" + driftRule("Drift", "posted") + "[/code]\nA ship:\n[code]\n" + driftPattern + "[/code]\n"
	parts := patterns.Split(t.Context(), post)
	if p := mustRead(t, parts[0]); len(parts) != 1 || p.Rule.StateName(1) != "posted" {
		t.Errorf("the parts are %q", parts)
	}
}

func TestAnotherRuleKeepsTheStatesOfAMissingOne(t *testing.T) {
	emptyHome(t)
	for instead, want := range map[string]string{"B3/S23": "o2$2bo", "/2/3": "A2$2.B"} {
		rule, _ := engine.ParseRule(instead)
		p, err := patterns.Read(t.Context(), strings.NewReader(driftPattern), patterns.ReadOptions{AnyRule: true, Instead: rule})
		if err != nil || p.RuleError == nil || p.Rule != rule {
			t.Fatalf("%v, %+v", err, p)
		}
		checkShape(t, p, want)
	}
}
