package patterns_test

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
	"lifeline/patterns"
)

func save(t *testing.T, name string, p *patterns.Pattern) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if _, err := patterns.WriteFile(t.Context(), path, p); err != nil {
		t.Fatal(err)
	}
	return path
}

// throughGolly has bgolly run a file to a generation and save it as macrocell,
// the one form in which it gives the position, the generation and the grid.
func throughGolly(t *testing.T, path string, generation int64) engine.State {
	t.Helper()
	result := filepath.Join(t.TempDir(), "result.mc")
	output, runErr := exec.CommandContext(t.Context(), lifetest.Tool(t, "bgolly"),
		"-q", "-q", "-a", "HashLife", "-m", strconv.FormatInt(generation, 10), "-o", result, path).CombinedOutput()
	p, err := patterns.ReadFile(t.Context(), result, patterns.ReadOptions{})
	if err := errors.Join(runErr, err); err != nil {
		t.Fatalf("bgolly on %s: %v\n%s", path, err, output)
	}
	return p.State
}

func TestGollyReadsWhatWeWrite(t *testing.T) {
	for _, name := range []string{"a.rle", "a.rle.gz", "a.cells", "a.lif", "a.life", "a.mc", "a.mc.gz"} {
		t.Run(name, func(t *testing.T) {
			for i, comments := range [][]string{nil, {"Plain."}, hostileTexts()} {
				p := &patterns.Pattern{Comments: comments}
				p.Cells = engine.Soup(uint64(i), image.Pt(150, 70), 0.4).Translate(image.Pt(-90*i, 33*i))
				p.Cells.Add(lifetest.Cells("300o100$o"))
				if i > 0 {
					p.Name, p.Author = comments[len(comments)/3], comments[len(comments)/4]
				}
				path := save(t, name, p)
				if name != "a.cells" {
					checkSameRun(t, throughGolly(t, path, 0), p.State)
				}
				if strings.Contains(name, ".mc") {
					continue // bgolly's default algorithm does not read it
				}
				if got := lifetest.Golly(t, path, 0); !got.Equal(atOrigin(p.Cells)) {
					t.Errorf("with %d comments, bgolly reads %d cells in %v, not %d in %v", len(comments), got.Population(), got.Bounds(), p.Cells.Population(), p.Cells.Bounds())
				}
			}
		})
	}
}

func TestGollyReadsAnEmptyBoard(t *testing.T) {
	for _, name := range []string{"a.rle", "a.cells", "a.lif", "a.life", "a.mc"} {
		if got := throughGolly(t, save(t, name, new(patterns.Pattern)), 0); !got.Cells.Empty() {
			t.Errorf("%s has %d cells", name, got.Cells.Population())
		}
	}
}

func TestGollyContinuesTheSameRun(t *testing.T) {
	for _, rule := range []string{"B3/S23", "B36/S23", "B2/S", "B3/S23:P31,24", "B3/S23:T30,25", "B36/S23:T24,31"} {
		for _, name := range []string{"a.rle", "a.mc", "a.lif"} {
			p := &patterns.Pattern{Name: "Soup", Comments: []string{"Off centre."}}
			p.Rule, p.Topology, _ = patterns.ParseRule(rule)
			p.Cells = engine.Soup(7, image.Pt(12, 9), 0.5).Translate(image.Pt(5, -6))
			if name != "a.lif" {
				p.Generation = 1234
			} else if p.Topology.Bounded() {
				continue
			}
			t.Run(rule+" "+name, func(t *testing.T) {
				want := lifetest.Run(p.State, 40)
				checkSameRun(t, throughGolly(t, save(t, name, p), want.Generation), want)
			})
		}
	}
}

func TestGollyPlacesAPatternAsWeDo(t *testing.T) {
	for _, size := range []image.Point{{7, 3}, {8, 4}, {11, 6}} {
		for _, suffix := range []string{"", ":P20,20", ":T21,15"} {
			text := fmt.Sprintf("x = %d, y = %d, rule = B3/S23%s\n%s\n", size.X, size.Y, suffix, acorn)
			path := filepath.Join(t.TempDir(), "a.rle")
			if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
				t.Fatal(err)
			}
			checkSameRun(t, mustRead(t, text).State, throughGolly(t, path, 0))
		}
	}
}

// gollysPatterns are those that Debian's golly package installs.
const gollysPatterns = "/usr/share/golly/Patterns"

func TestGollysCollection(t *testing.T) {
	if _, err := os.Stat(gollysPatterns); err != nil {
		t.Skip("Golly's patterns are not in", gollysPatterns)
	}
	compared := 0
	err := filepath.WalkDir(gollysPatterns, func(path string, _ fs.DirEntry, err error) error {
		if _, unknown := patterns.FormatFor(path); unknown == nil && checkAgainstGolly(t, path) {
			compared++
		}
		return err
	})
	if err != nil || compared < 100 {
		t.Errorf("compared %d files: %v", compared, err)
	}
}

// checkAgainstGolly reports whether the file could be compared. One that is too
// large to be quick or is in another rule must at least be described.
func checkAgainstGolly(t *testing.T, path string) bool {
	p, err := patterns.ReadFile(t.Context(), path, patterns.ReadOptions{MaxMemory: 8 << 20, AnyRule: true, Rules: patterns.RuleFinder{NoFiles: true}})
	if _, tooLarge := errors.AsType[*engine.MemoryError](err); tooLarge {
		return false
	} else if err != nil {
		t.Error(err)
		return false
	}
	if p.RuleError != nil || !p.Rule.Plain() || strings.Contains(p.RuleText, "History") {
		return false
	}
	if p.Rule.Alternates() { // which bgolly's HashLife refuses
		return false
	}
	want := throughGolly(t, path, 0)
	if !atOrigin(p.Cells).Equal(atOrigin(want.Cells)) || p.Rule != want.Rule || p.Topology != want.Topology || p.Generation != want.Generation ||
		(p.Positioned || p.Topology.Bounded()) && !p.Cells.Equal(want.Cells) {
		t.Errorf("%s: we read %v in %v, and bgolly %v in %v", path, p.Cells.Bounds(), p.Rule, want.Cells.Bounds(), want.Rule)
	}
	return true
}

func TestGollysOtherRulesAndGridsRunAsInGolly(t *testing.T) {
	lifetest.Tool(t, "bgolly")
	for dir, least := range map[string]int{"Non-Totalistic": 14, "Life/Bounded-Grids": 9} {
		dir = filepath.Join(gollysPatterns, dir)
		paths, _ := filepath.Glob(filepath.Join(dir, "*.rle"))
		deeper, _ := filepath.Glob(filepath.Join(dir, "*", "*.rle"))
		paths = append(paths, deeper...)
		if len(paths) == 0 && os.Getenv("LIFELINE_TEST_ALL") == "" {
			t.Skip("Golly's patterns are not in", dir)
		} else if len(paths) < least {
			t.Errorf("%s has %d files, want %d", dir, len(paths), least)
		}
		for _, path := range paths {
			t.Run(filepath.Base(path), func(t *testing.T) {
				p, err := patterns.ReadFile(t.Context(), path, patterns.ReadOptions{})
				if err != nil {
					t.Fatal(err)
				}
				if base, isHistory := strings.CutPrefix(p.RuleText, "LifeHistory"); isHistory { // which bgolly's QuickLife lacks
					text, _ := os.ReadFile(path)
					path = filepath.Join(t.TempDir(), "a.rle")
					if err := os.WriteFile(path, []byte(respelt(string(text), p.RuleText, "B3/S23"+base)), 0o666); err != nil {
						t.Fatal(err)
					}
				}
				const generations = 301
				if got := run(t, p.State, generations); !atOrigin(got).Equal(lifetest.Golly(t, path, int(p.Generation)+generations)) || len(p.Warnings) > 0 {
					t.Errorf("%v%s: %d cells are not Golly's; warnings %q", p.Rule, p.Topology.Suffix(), got.Population(), p.Warnings)
				}
			})
		}
	}
}

func TestEveryRuleIsSavedAsGollySavesIt(t *testing.T) {
	random := rand.New(rand.NewPCG(13, 13))
	spellings := slices.Concat(lifetest.RuleSpellings(random), lifetest.RuleSpellings(random), []string{"b3s4q32-i", "B2cekin/S12", "b2s34h", "23/03"})
	for i, spelling := range spellings {
		spelling += []string{"", ":t20", ":k20*,16", ":P20,0", ":s20", ":c20,18", ":T20+3,18"}[i%7]
		text := "x = 7, y = 3, rule = " + spelling + "\n" + acorn + "\n"
		theirs := filepath.Join(t.TempDir(), "a.rle")
		if err := os.WriteFile(theirs, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
		if output, err := exec.CommandContext(t.Context(), lifetest.Tool(t, "bgolly"), "-m", "0", "-o", theirs, theirs).CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%s", spelling, err, output)
		}
		saved, _ := os.ReadFile(theirs)
		_, canonical, _ := strings.Cut(string(saved), "rule = ")
		canonical, _, _ = strings.Cut(canonical, "\n")
		p := mustRead(t, text)
		for _, format := range []patterns.Format{patterns.RLE, patterns.Macrocell} {
			ours := written(t, p, format)
			checkSameRun(t, mustRead(t, ours).State, p.State)
			if !strings.Contains(ours, " "+canonical+"\n") {
				t.Errorf("Golly saves %s as %s, and we as\n%s", spelling, canonical, ours)
			}
		}
		if again := mustRead(t, written(t, p, patterns.Life105)); again.Rule != p.Rule {
			t.Errorf("in Life 1.05, %v comes back as %v", p.Rule, again.Rule)
		}
	}
}

func TestAnAcornInOtherRules(t *testing.T) {
	for rule, want := range map[string]int64{"B3/S2-i34q": 6, "B03/S23": 1279, "B3/S23:K30*,20": 143} {
		state := mustRead(t, "x = 7, y = 3, rule = "+rule+"\n"+acorn).State
		if got := run(t, state, 101).Population(); got != want {
			t.Errorf("%s: %d cells at generation 101, want %d", rule, got, want)
		}
		// With B0 the cells mean one thing in odd generations and another in even ones.
		state.Cells, state.Generation = run(t, state, 51), 51
		if got := run(t, mustRead(t, written(t, &patterns.Pattern{State: state}, patterns.RLE)).State, 50).Population(); got != want {
			t.Errorf("%s, saved at 51: %d cells at generation 101, want %d", rule, got, want)
		}
	}
}
