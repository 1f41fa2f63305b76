package tui

import (
	"image"
	"strings"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
)

// said returns the notice, once all earlier input is dealt with.
func (s *sim) said() (text string) {
	s.t.Helper()
	s.on(func() { text = s.app.notice.Text })
	return text
}

func (s *sim) announces(text string) *sim {
	s.t.Helper()
	if got := s.said(); !strings.Contains(got, text) {
		s.t.Fatalf("the notice is %q, and lacks %q", got, text)
	}
	return s
}

// These are the steps of the manual: no key depends on a coordinate.
func TestFourSnarksCloseALoopByKeys(t *testing.T) {
	s := blank(t).take("glider").press("enter").take("snark").press("tab r")
	for range 3 {
		for tries := 0; !strings.Contains(s.said(), "to its right"); tries++ {
			s.announces("reflects the glider").press("tab")
			if tries > 20 {
				t.Fatal("no fit turns the glider to its right")
			}
		}
		s.press("enter tab")
	}
	claim := s.announces("closes the loop").said()
	start := s.press("enter esc").state()
	if got := start.Cells.Population(); got != 4*52+5 {
		t.Fatalf("%d cells are not four Snarks and a glider", got)
	}
	state := lifetest.Next(start)
	for !state.Cells.Equal(start.Cells) {
		if state.Generation > start.Generation+1000 {
			t.Fatal("the reference does not repeat")
		}
		state = lifetest.Next(state)
	}
	period := state.Generation - start.Generation
	if period < 4*43 {
		t.Errorf("no glider goes round four Snarks in %d generations", period)
	}
	if want := "every " + engine.FormatCountOf(period, "generation"); !strings.Contains(claim, want) {
		t.Errorf("%q lacks %q", claim, want)
	}
}

func TestFittingAnEaterAgainAndAgain(t *testing.T) {
	s := blank(t).press("tab").announces("Take a piece in hand").take("gosper").press("enter").take("eater-1").moveBy(20, 14)
	s.until("the lanes are found", func() bool { return strings.Contains(s.screen(), "▸") })
	places := map[image.Rectangle]bool{}
	for _, keys := range []string{"tab e", "tab", "tab"} {
		s.press(keys).announces("eats the glider stream").on(func() { places[s.app.board.Tools.HandArea()] = true })
	}
	s.announces("Fit 3 ")
	if len(places) < 2 {
		t.Errorf("the places are %v", places)
	}
	state := lifetest.Run(s.press("left tab").announces("Fit 1 ").press("enter").state(), 150)
	if !lifetest.Run(state, 30).Cells.Equal(state.Cells) || state.Cells.Population() < 36+7 {
		t.Error("the reference is not a gun that repeats")
	}
	s.command("choose what a piece").press("r").announces("reflects none").press("tab").shows("e eat  r reflect")
}

func TestThePaletteFitsAPieceThatTabWouldOpen(t *testing.T) {
	s := openUnder(t, "B36/S23", lifetest.Cells(glider), "").take("eater-1").shows("tab open it")
	s.command("fit the piece in hand").press("e").announces("Fit 1 eats").press("tab").announces("Fit 2 eats")
}

func TestFittingALiftedPieceAndATimedOne(t *testing.T) {
	s := open(t, glider).take("eater-1").carryTo(0, 12).press("enter esc W").announces("eater").press("D tab e").announces("eats the glider,")
	if got := lifetest.Run(s.press("enter").state(), 100).Cells.Population(); got != 7 {
		t.Errorf("the reference leaves %d cells", got)
	}
	s = open(t, glider).take("glider").moveBy(10, 0).press("tab o").enter("pond").announces("leaves pond; glider lost")
	if got := lifetest.Run(s.press("enter").state(), 200).Cells; got.Population() != 8 || got.Bounds().Size() != image.Pt(4, 4) {
		t.Errorf("the reference leaves %d cells", got.Population())
	}
}

func TestAnOscillatorLandsInThePhaseThatWasFitted(t *testing.T) {
	for _, rule := range []string{"B3/S23", "LifeHistory"} {
		s := openUnder(t, rule, lifetest.Cells(glider), "").press("n").take("p4-bumper").moveBy(14, 14).press("tab r")
		for range 3 {
			start, _ := s.announces("reflects the glider").press("enter").state().Unmarked()
			changed := lifetest.Run(start, 200).Cells
			changed.Toggle(start.Cells)
			if changed.Population() != 10 {
				t.Errorf("%s: the reference changes in %d cells, and not by a glider's move", rule, changed.Population())
			}
			s.press("u down down tab")
		}
	}
}

func TestWordsBecomeAStillLife(t *testing.T) {
	s := openUnder(t, "B3/S23", new(engine.Cells), "").command("write words").enter("h§").announces("§").press("backspace").enter("i").shows("in hand")
	word := s.press("enter esc").state()
	still := s.command("still life").announces("It is a still life").state()
	if !lifetest.Next(still).Cells.Equal(still.Cells) || !still.Cells.Intersect(word.Cells).Equal(word.Cells) || word.Cells.Empty() {
		t.Errorf("that is not a still life that holds the word:\n%s", s.screen())
	}
	if !s.command("still life").announces("already").press("u").state().Cells.Equal(word.Cells) {
		t.Error("undo does not bring back the word")
	}
	openUnder(t, "B3/S23", lifetest.Cells("3o$3o$3o!"), "").command("still life").announces("No still life within").has("3o$3o$3o!", 0, 0)
}

func TestOnlyTheSelectionBecomesStill(t *testing.T) {
	s := openUnder(t, "B3/S23", lifetest.Cells("3o20$3o!"), "")
	s.on(func() { s.app.board.Tools.Select(image.Rect(0, 0, 3, 1)) })
	state := s.command("still life").announces("cells added").state()
	changes := lifetest.Next(state).Cells
	changes.Toggle(state.Cells)
	if !changes.Equal(lifetest.Cells("bo$obo$bo!").Translate(image.Pt(0, 19))) {
		t.Errorf("more changes than the other blinker, or less:\n%s", s.screen())
	}
}
