package tui

import (
	"image"
	"strings"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
	"lifeline/tui/internal/words"
)

func TestThePaletteKnowsPeoplesWords(t *testing.T) {
	s := open(t, glider)
	for name, queries := range map[actionName]string{
		actRules: "rules,neighbours,neighbors,neighbour,underpopulation,loneliness,overcrowding,overcrowded," +
			"reproduction,nieghbours,what are the rules?,how does it work",
		actBack:     "rewind,backwards",
		actFaster:   "speed up,make it faster",
		actSlower:   "slow down",
		actZoomIn:   "bigger,magnify,make the cells bigger",
		actRun:      "play,pause,stop",
		actRestart:  "restart,reset",
		actPlot:     "graph,charts",
		actExport:   "screenshot,video",
		actLibrary:  "examples,glider gun",
		actSettings: "preferences,wrap",
		actTheme:    "dark mode",
		actMirror:   "flip horizontally",
		actExplain:  "why,why does it die",
		actQuit:     "exit",
	} {
		for query := range strings.SplitSeq(queries, ",") {
			screen := s.press(":").write(query).screen()
			if first := strings.Split(screen, "\n")[4]; !strings.Contains(first, actions().named(name).help) {
				t.Errorf("%q does not find %s first, but\n%s", query, name, first)
			}
			s.press("esc")
		}
	}
	s.command("neighbors").shows("Help 1/", "Overpopulation")
}

func TestTheHelpShowsEachRuleBeforeAndAfter(t *testing.T) {
	for _, rule := range words.ConwaysRules() {
		cells := new(engine.Cells)
		for i := range 9 {
			cells.Set(image.Pt(i%3, i/3), rule.Around[i/3][i%3])
		}
		if lifetest.Next(engine.State{Cells: cells}).Cells.Alive(image.Pt(1, 1)) != rule.Next {
			t.Errorf("the example of %s is wrong", rule.Name)
		}
	}
	s := open(t, glider).press("?")
	s.shows(" ·▓▓ ·  →   ·[] ·    A live cell with fewer", " ·▓▓█▉  →   ·▓▓░░    A live cell with 2 or 3",
		" ·▓▓█▉  →   ·[]░░    A live cell with more", " ·[] ·  →   ·▓▓ ·    A dead cell")
	s.resize(image.Pt(40, 20)).shows(" ·▓▓ ·  →   ·[] ·")
}

func TestTheHelpSaysWhatAnotherRuleDoes(t *testing.T) {
	for name, want := range map[string]string{
		"B36/S23":    "B36/S23: born with 3 or 6, survives with 2 or 3.",
		"B2/S":       "B2/S: born with 2, never survives.",
		"/2/3":       "with 3 states",
		"B2/S013V":   "born with 2, survives with 0, 1 or 3.",
		"B3/S2-i34q": "it matters where the live neighbours lie",
	} {
		rule, err := engine.ParseRule(name)
		if got := words.Rule(rule); err != nil || !strings.Contains(got, want) {
			t.Errorf("%s: %q, %v", name, got, err)
		}
	}
	open(t, glider).command("well-known").enter("highlife").press("?").shows("Help 1/", "This board runs B36/S23: born with 3 or 6")
}
