package rulefile_test

import (
	"fmt"
	"image"
	"image/color"
	"strings"
	"testing"
	"unicode"

	"lifeline/engine"
	"lifeline/engine/lifetest"
)

const (
	settings = "@RULE Test\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:rotate4\n" // 5 lines
	spreader = settings + "var a={1,2}\n0,a,0,0,0,a\n1,0,0,0,0,2 # alone\n"

	// shifter moves every cell south.
	shifterSettings = "@RULE Shift\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=9\n" // 5 lines
	shifter         = shifterSettings + "1 0 0\n1 1 1\n2 0 0\n2 1 1\n3 2 2\n3 3 3\n4 4 4\n4 5 5\n5 6 7\n"
)

func mustParse(t testing.TB, text string) engine.Rule {
	t.Helper()
	rule, err := engine.ParseRuleFile(text)
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	return rule
}

func mustNew(t testing.TB, rule engine.Rule, cells *engine.Cells) engine.Universe {
	t.Helper()
	u, err := engine.New(engine.State{Rule: rule, Cells: cells}, engine.Options{Threads: 1})
	if err != nil {
		t.Fatal(err)
	}
	return u
}

func stepped(t testing.TB, rule engine.Rule, cells *engine.Cells, generations int) *engine.Cells {
	t.Helper()
	u := mustNew(t, rule, cells)
	if _, err := u.Step(make([]int64, generations)); err != nil {
		t.Fatal(err)
	}
	return u.State().Cells
}

func TestAFileAsPeopleSaveItIsTheSameRule(t *testing.T) {
	for _, clean := range []string{spreader, shifter} {
		want := mustParse(t, clean)
		if want.Source() != clean {
			t.Errorf("the source is %q", want.Source())
		}
		for _, text := range []string{
			strings.ReplaceAll(clean, "\n", "\r\n"),
			strings.ReplaceAll(clean, "\n", "\r"),
			"\ufeff" + clean,
			"\n\n    " + strings.ReplaceAll(clean, "\n", " \t\n\u00a0   "),
			strings.TrimSpace(strings.Replace(clean, " ", "\t", 1)),
		} {
			if mustParse(t, text) != want {
				t.Errorf("%q is another rule", text)
			}
		}
	}
}

func TestSpellingsOfATableRunAlike(t *testing.T) {
	want := lifetest.Cells(".A$ABA$.A!")
	for _, text := range []string{
		spreader,
		settings + "010001\n100002",
		settings + "0 1 0 0 0 1\n1,\t0, 0, 0, 0, 2, 0 too many",
		settings + "VAR\tone = { 1 }\nvar b={one,2,2}\n0,b,0,0,0,one\n1,0,0,0,0,2",
		strings.ReplaceAll(spreader, ":", " : "),
		"# a remark\n" + spreader + "@TABLE\nnonsense\n@TREE\nnonsense\n@RULE Other",
	} {
		if got := stepped(t, mustParse(t, text), lifetest.Cells("$.A!"), 1); !got.Equal(want) {
			t.Errorf("%q runs otherwise", text)
		}
	}
	if got := stepped(t, mustParse(t, shifter+spreader), lifetest.Cells("A!"), 3); !got.Equal(lifetest.Cells("3$A!")) {
		t.Error("a tree that comes before a table does not count")
	}
}

func TestColoursAndNames(t *testing.T) {
	const shared = "@RULE Test-shared\n@COLORS\n0 1 2 3 dark\n10 0 0 20 0 0\n2 4 5 6\n3 9 9 9\nnonsense\n@NAMES\n1 not this\n"
	rule := mustParse(t, spreader+"@NAMES\n# a remark\n2\told cell\n7 no such state\n"+shared)
	for state, want := range []color.RGBA{{1, 2, 3, 255}, {10, 0, 0, 255}, {4, 5, 6, 255}} {
		if got := rule.StateColor(uint8(state)); got != want {
			t.Errorf("state %d is %v, want %v", state, got, want)
		}
	}
	if rule.String() != "Test" || rule.StateName(1) != "" || rule.StateName(2) != "old cell" {
		t.Errorf("rule %v has the states %q and %q", rule, rule.StateName(1), rule.StateName(2))
	}
	if got := mustParse(t, spreader).StateColor(2); got != (color.RGBA{255, 255, 0, 255}) {
		t.Errorf("the last state is %v, want yellow", got)
	}
}

func TestErrorsNameTheLineAndTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                                             `no line "@RULE"`,
		"@RULE\n@TABLE":                                `no line "@RULE"`,
		"@RULE ../up":                                  "line 1: \"../up\" cannot be",
		"@RULE a:T5,5":                                 "cannot be a rule's name",
		"@RULE a\x1b[2J":                               `"a\x1b[2J" cannot be`,
		"@RULE Foo-shared\n@COLORS":                    "neither a @TABLE nor a @TREE",
		"@RULE A\n@TABLE":                              `line 2: a table starts with "n_states:"`,
		"@RULE A\n@TABLE\nn_states:257":                "line 3: a rule has from 2 to 256 states",
		"@RULE A\n@TABLE\nsymmetries:x":                "line 3: the neighborhood must come before",
		settings + "neighborhood:Margolus":             `line 6: the neighborhood is Moore, vonNeumann, hexagonal or oneDimensional, not "Margolus"`,
		settings + "symmetries:rotate8":                "line 6: the symmetries of a vonNeumann table are one of none,",
		settings + "0,1,0,0,1":                         "line 6: a transition of a vonNeumann table has 6 entries, and this one has 5",
		settings + ",":                                 "this one has 0",
		settings + "0,1,0,0,0,3":                       "line 6: there is no state 3",
		settings + "0,x,0,0,0,1":                       `line 6: "x" is neither a state nor a variable`,
		settings + "var a={}":                          "line 6: a variable needs",
		spreader + "0,1,1,0,0,a":                       `line 9: the output "a" must be`,
		spreader + "n_states:2":                        "line 9: n_states cannot change",
		spreader + "neighborhood:Moore":                "line 9: the neighborhood cannot change",
		settings + "000002":                            "empty space turns to state 2",
		"@RULE A\n@TREE\n1 0 0":                        "line 3: num_states, num_neighbors and num_nodes must come before",
		"@RULE A\n@TREE\nnum_neighbors=6":              "line 3: num_neighbors is 4 or 8",
		shifterSettings:                                "line 2: the tree has no nodes",
		shifterSettings + "1 0 0":                      "the tree has 1 nodes, but num_nodes is 9",
		shifterSettings + "1 0":                        "line 6: a node has a child for each of the 2 states",
		shifterSettings + "1 0 2":                      "line 6: there is no state 2",
		shifterSettings + "6 0 0":                      "line 6: a node starts with a depth from 1 to 5",
		shifterSettings + "1 0 0\n3 0 0":               "line 7: node 0 is not an earlier one of depth 2",
		shifterSettings + strings.Repeat("1 0 0\n", 9): "must have depth 5, not 1",
	} {
		if _, err := engine.ParseRuleFile(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v; want %q", text, err, want)
		}
	}
}

// wideTable returns the start of a Moore table of 256 states, with the variables a to i for any state.
func wideTable(symmetry string) string {
	text := "@RULE Wide\n@TABLE\nn_states:256\nneighborhood:Moore\nsymmetries:" + symmetry + "\nvar a={0"
	for state := range 256 {
		text += fmt.Sprint(",", state)
	}
	text += "}\n"
	for _, name := range "bcdefghi" {
		text += fmt.Sprintf("var %c={a}\n", name)
	}
	return text
}

func TestATableThatWouldGrowTooLargeIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		wideTable("permute") + "1,a,a,b,b,c,c,d,d,2": "line 15: the table is too large: its variables and symmetries",
		// Its tree has to remember four states at once.
		wideTable("rotate8") + "1,a,b,c,d,a,f,g,h,2": "the table is too large: its lines overlap",
	} {
		if _, err := engine.ParseRuleFile(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v; want %q", err, want)
		}
	}
}

func TestExplainNamesTheTransitionOrTheNeighbours(t *testing.T) {
	for _, c := range []struct {
		text   string
		cell   image.Point
		next   uint8
		reason string
	}{
		{spreader, image.Pt(1, 0), 1, `"0,a,0,0,0,a" (line 7 of its table)`},
		{spreader, image.Pt(0, 0), 2, `"alone" (line 8 of its table)`},
		{spreader, image.Pt(1, 1), 0, "no line of its table matches"},
		{shifter, image.Pt(0, 1), 1, "its neighbours are N 1, E 0, S 0, W 0"},
	} {
		next, reason := engine.Explain(mustNew(t, mustParse(t, c.text), lifetest.Cells("A!")), c.cell)
		if next != c.next || reason != c.reason {
			t.Errorf("%v: state %d, as %s; want %d, as %s", c.cell, next, reason, c.next, c.reason)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(spreader + "@COLORS\n1 2 3 4\n1 2 3 4 5 6\n@NAMES\n1 one")
	f.Add(shifter)
	f.Add("@RULE H\n@TABLE\nn_states:4\nneighborhood:hexagonal\nsymmetries:permute\n01230001\n")
	f.Fuzz(func(t *testing.T, text string) {
		rule, err := engine.ParseRuleFile(text)
		if err != nil {
			if strings.ContainsFunc(err.Error(), unicode.IsControl) {
				t.Fatalf("the error %q is not safe to print", err)
			}
			return
		}
		if again := mustParse(t, rule.Source()); again != rule {
			t.Fatalf("its source %q reads as %q", rule.Source(), again.Source())
		}
		u := mustNew(t, rule, lifetest.Cells("2A$.A!").WithState(uint8(rule.States()-1)))
		next, _ := engine.Explain(u, image.Point{})
		if _, err := u.Step(make([]int64, 1)); err != nil {
			t.Fatal(err)
		}
		if cells := u.State().Cells; cells.State(image.Point{}) != next || int(cells.MaxState()) >= rule.States() {
			t.Fatalf("a step gives states up to %d, and not the explained %d", cells.MaxState(), next)
		}
	})
}
