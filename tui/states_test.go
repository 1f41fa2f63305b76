package tui

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"lifeline/engine"
	"lifeline/engine/lifetest"
	"lifeline/patterns"
	"lifeline/patterns/setup"
	"lifeline/tui/internal/runner"
)

const (
	markedPost = "#C A blinker.\n#C [[ GPS 500 STOP 7 LABEL 1 4 8 \"a [red] note\" ]]\nx = 6, y = 1, rule = LifeHistory\nACA2.D!\n"
	wire       = "x = 5, y = 1, rule = WireWorld\nBA3C!\n"
	cycleTable = "@RULE Cycle\n@TABLE\nn_states:4\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,2\n2,0,0,0,0,3\n" +
		"@NAMES\n2 [blue]\x1b[2J ripe\n"
)

func openText(t *testing.T, text string, r rig) *sim {
	t.Helper()
	var err error
	r.Pattern, err = patterns.Read(t.Context(), strings.NewReader(text), patterns.ReadOptions{Marks: true})
	if err != nil {
		t.Fatal(err)
	}
	return launch(t, r)
}

// holds checks the cells and their states, wherever they lie.
func (s *sim) holds(rle string) *sim {
	s.t.Helper()
	cells := s.state().Cells
	if !cells.Translate(cells.Bounds().Min.Mul(-1)).Equal(lifetest.Cells(rle)) {
		s.t.Fatalf("want %s, not %v in each state:\n%s", rle, cells.Populations(), s.screen())
	}
	return s
}

func (s *sim) copiedText() (text string) {
	s.on(func() {
		copied, _ := s.app.clipboard.asText()
		text = string(copied)
	})
	return text
}

func TestAForumPostKeepsItsMarksAndScript(t *testing.T) {
	s := launch(t, rig{size: image.Pt(120, 40)}).paste(markedPost)
	s.shows("a [red] note", "A blinker.", "500/s", "3 marked alive").lacks("LABEL").holds("ACA2.D!").counts("0", "3")
	s.press("y").shows("Copied 3 cells and 1 mark")
	for _, want := range []string{"rule = LifeHistory", "ACA2.D!", `GPS 500 STOP 7 LABEL 1 4 8 "a [red] note"`} {
		if text := s.copiedText(); !strings.Contains(text, want) {
			t.Errorf("the copy lacks %s:\n%s", want, text)
		}
	}
	s.press("space").shows("Paused at generation 7").holds(".A$BCB2.D$.A!").counts("7", "3")
	if text := s.press("y").copiedText(); !strings.Contains(text, "LABEL 1 5 8") {
		t.Errorf("the label has not stayed on its cell:\n%s", text)
	}
	s.press("r").holds("ACA2.D!")
	s.press(":").enter("hide labels").lacks("a [red] note")
	s.press("N").shows("15/s")
}

func TestLeapsStopWhereTheScriptSays(t *testing.T) {
	s := openText(t, "#C [[ STOP 1000 ]]\nx = 3, y = 3\n"+glider, rig{Options: Options{Speed: runner.Leaping(20)}})
	s.press("space").shows("Paused at generation 1,000").counts("1,000", "5").press("space").runsTo(1001)
}

func TestThePenHasAState(t *testing.T) {
	s := openText(t, "x = 0, y = 0, rule = WireWorld\n!", rig{size: image.Pt(120, 30)})
	s.press("3 d right right d 1 x").holds("2CA!").press("x").holds("2C!").press("u u").holds("3C!")
	s.press("7").shows("states are 0 to 3").press("0 x").holds("2C!")
	lines := strings.Split(s.screen(), "\n")
	footer := len(lines) - 3
	before, _, _ := strings.Cut(lines[footer], "█2")
	s.drag(tcell.Button1, image.Pt(len([]rune(before)), footer))
	s.drag(tcell.Button1, s.place(1, 0), s.place(3, 0)).holds("C3B!")

	s = openText(t, "x = 0, y = 0, rule = /2/256\n!", rig{})
	s.press(":").enter("pen's state").enter("255").press("x right :").enter("pen's state").enter("25").press("x").holds("yOpA!")
}

func TestMarksAloneAreWorkToKeep(t *testing.T) {
	state := t.TempDir()
	s := openText(t, "x = 0, y = 0, rule = LifeHistory\n!", rig{state: state})
	s.press("4 x").lacks("Draw with").paste(glider).shows("in hand").press("esc esc q").wait()
	launch(t, rig{Options: Options{Resume: true}, state: state}).holds("D!")
}

func TestLandingNeverMakesAStateThatTheRuleLacks(t *testing.T) {
	for _, c := range []struct{ rule, board, piece, or, xor, replace string }{
		{"/2/3", "ABABA", "B2A.A", "B2ABA", "B", "B2A.A"},
		{"LifeHistory", "ADCEA", "BAEFD", "2A2EA", "2A.EA", "BAEFD"},
	} {
		for i, want := range []string{c.or, c.xor, c.replace} {
			header := "x = 5, y = 1, rule = " + c.rule + "\n"
			s := openText(t, header+c.board+"!", rig{}).paste(header + c.piece + "!").shows("in hand")
			s.press(strings.Repeat("| ", i) + "enter").holds(want + "!").press("esc u").holds(c.board + "!")
		}
	}
}

func TestSelectionsKeepTheirStates(t *testing.T) {
	s := openText(t, markedPost, rig{})
	s.press("ctrl-a m").holds("D2.ACA!").press(">").holds("D3$A$C$A!").press("D right enter").holds("D3$A$C$A!")
	s.press("u u u").holds("ACA2.D!")
	openText(t, "x = 4, y = 1, rule = LifeHistory\nDACA!", rig{}).press("W delete").holds("D!")
}

func TestAPieceOfAnotherRuleIsConverted(t *testing.T) {
	s := open(t, glider).press("x").paste(markedPost).shows("converted from LifeHistory").press("tab").holds("ACA2.D!")
	s.press("y S down down ctrl-u").enter("highlife").shows("its marks are dropped").holds("3o!")
	s.press("N P").shows("Converted from LifeHistory").press("enter").holds("3o!")
	if text := s.copiedText(); !strings.Contains(text, "LifeHistory") {
		t.Errorf("the copy has lost its rule:\n%s", text)
	}
}

func TestATableComesBackWithoutItsFile(t *testing.T) {
	state, rules := t.TempDir(), t.TempDir()
	path := filepath.Join(rules, "Cycle.rule")
	writeFile(t, path, cycleTable)
	for _, typed := range []string{path, "Cycle"} {
		settings := setup.Settings{Rules: patterns.RuleFinder{Folder: rules}}
		s := openText(t, "#C [[ LABEL 0 2 8 \"here\" ]]\nx = 1, y = 1\no!", rig{state: state, Options: Options{Settings: settings}})
		s.press("S down down ctrl-u").enter(typed).press("n").holds("B!").press("2").shows("state 2: [blue]").press("q").wait()
	}
	if err := os.Remove(path); err != nil {
		t.Fatal(err)
	}
	s := launch(t, rig{Options: Options{Resume: true}, state: state}).holds("B!").press("esc").shows("here")
	s.press("S down down ctrl-u").enter("Cycle:T9,9").shows("9x9").press("n").holds("C!")
}

func TestAPasteOfSeveralPatternsOffersEach(t *testing.T) {
	post := "Look:\n" + markedPost + "and this one:\n" + wire
	s := open(t, glider).paste(post).shows("The paste has 2 patterns", "A blinker.").press("down enter").holds("BA3C!")
	s.paste(post).shows("2 patterns").press("tab").shows("in hand", "converted from")
}

func TestWhatNeedsTwoStatesSaysSo(t *testing.T) {
	s := openText(t, wire, rig{size: image.Pt(120, 40)})
	for _, key := range []string{"c", "i", "W", "A"} {
		s.press(key).shows("two states").press("esc")
	}
	s.press(":").enter("guess").shows("Guessing needs").press("e").shows("becomes").press("e g").enter("50").shows("no census")

	s = openText(t, markedPost, rig{size: image.Pt(120, 40)})
	s.press("c").shows("Census").lacks("two states").press("esc g").enter("50").shows("On the board").lacks("no census")
}

func TestSoupsOfTablesHaveEveryStateAndWrap(t *testing.T) {
	s := launch(t, rig{Options: Options{Paused: new(true)}}).press("S down down ctrl-u").enter("wireworld").press("R r")
	state := s.state()
	counts := state.Cells.Populations()
	if state.Topology.Edges != engine.EdgesWrap || len(counts) != 3 || min(counts[0], counts[1], counts[2]) < state.Cells.Population()/5 {
		t.Errorf("%v in each state on a %s", counts, state.Topology.Name())
	}
}

func TestLabelsGiveWayToCellsFarOut(t *testing.T) {
	s := openText(t, "#C [[ LABEL 1 0 8 \"over all\" LABEL 1 14 8 \"below\" ]]\nx = 3, y = 1\n3o!", rig{size: image.Pt(120, 40)})
	s.shows("over all", "below").lacks("more labels")
	s.press("[ [").shows("1:2", "below", "] for more labels").lacks("over all")
}

func TestASaveHasTheMarksAndTheScript(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"post.rle", "post.mc"} {
		openText(t, markedPost, rig{}).press("n s ctrl-u").enter(name).shows("Saved")
		saved, err := patterns.ReadFile(t.Context(), name, patterns.ReadOptions{Marks: true})
		if err != nil {
			t.Fatal(err)
		}
		corner := saved.Cells.Bounds().Min
		labels := saved.Script.Labels()
		if !saved.Cells.Equal(lifetest.Cells(".A$BCB2.D$.A!").Translate(corner)) || len(labels) != 1 || labels[0].Centre != corner.Add(image.Pt(1, 5)) {
			t.Errorf("%s has %v in each state from %v, and %v", name, saved.Cells.Populations(), corner, labels)
		}
	}
}

func TestAWideRuleGetsALargerTorusUnlessAGridIsAskedFor(t *testing.T) {
	rule, _ := engine.ParseRule("bosco")
	launch(t, rig{Options: Options{Settings: setup.Settings{Rule: &rule}}}).press("I").shows("104x84 torus")
	launch(t, rig{}).press("space r S down down ctrl-u").enter("bosco").press("R I").shows("104x84 torus")
	settings := setup.Settings{Rule: &rule, Size: image.Pt(30, 20)}
	launch(t, rig{Options: Options{Settings: settings}}).press("R I").shows("30x20 dead edges")
}

func TestAPieceOfTrianglesComesWithANote(t *testing.T) {
	const triangles = "x = 3, y = 1, rule = R1,C0,S1-2,B4,NL\n3o!\n"
	openText(t, triangles, rig{}).press("y P").shows("point up and down")
	openText(t, triangles, rig{}).press("v l D").shows("point up and down")
}
