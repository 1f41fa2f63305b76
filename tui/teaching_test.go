package tui

import (
	"image"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"lifeline/engine"
	"lifeline/engine/lifetest"
	"lifeline/patterns"
	"lifeline/patterns/setup"
	"lifeline/tui/internal/term"
	"lifeline/tui/theme"
)

// withGlyph returns the cells near the origin whose middle character is one of some.
func (s *sim) withGlyph(glyphs string) *engine.Cells {
	cells := new(engine.Cells)
	s.on(func() {
		area := s.app.board.View.Cells().Intersect(image.Rect(-2, -2, 5, 5))
		for i := range area.Dx() * area.Dy() {
			cell := area.Min.Add(image.Pt(i%area.Dx(), i/area.Dx()))
			at := s.app.board.PlaceOf(cell)
			glyph, _, _ := s.terminal.Get(at.X, at.Y)
			cells.Set(cell, strings.Contains(glyphs, glyph))
		}
	})
	return cells
}

func (s *sim) marks(glyph string, want *engine.Cells) *sim {
	s.t.Helper()
	if !s.withGlyph(glyph).Equal(want) {
		s.t.Fatalf("other cells than %d should have %q:\n%s", want.Population(), glyph, s.screen())
	}
	return s
}

func without(cells, other *engine.Cells) *engine.Cells {
	cells = cells.Clone()
	cells.Remove(other)
	return cells
}

// gliderUnder returns a rig with a glider in a rule, which may name a grid.
func gliderUnder(t *testing.T, name string) rig {
	t.Helper()
	rule, grid, err := patterns.ParseRule(name)
	if err != nil {
		t.Fatal(err)
	}
	return rig{Options: Options{Pattern: pattern(glider), Settings: setup.Settings{Rule: &rule, RuleGrid: grid}}}
}

func TestASmallPatternOpensLargeWithGridLines(t *testing.T) {
	open(t, glider).drawsIn("4:1").shows("▕   ▕").press("#").lacks("▕").press("#").shows("▕")
	open(t, glider).press("[ [").lacks("▕").press("f").drawsIn("4:1").shows("▕").press("N").drawsIn("2:1").lacks("▕")
	open(t, pulsar).drawsIn("2:1").shows("▕")
	launch(t, gliderUnder(t, "B3/S23:T6,6")).drawsIn("6:1").shows("▕")
	launch(t, rig{Options: Options{Pattern: pattern(glider)}, size: image.Pt(200, 50)}).drawsIn("8:1").shows("▕")
	launch(t, rig{Options: Options{Pattern: pattern(gun)}, size: image.Pt(60, 24)}).lacks("▕")
}

func TestTheFirstMinuteHasNoGridAndNoMap(t *testing.T) {
	for _, size := range []image.Point{{80, 24}, {200, 50}} {
		s := launch(t, rig{size: size}).runsTo(2).press("space n").drawsIn("1:1")
		s.lacks("▕").lacks("┌ Map").lacks("next")
	}
}

func TestExplainingMarksWhatIsAboutToChange(t *testing.T) {
	for _, name := range []string{"B3/S23", "B2/S", "B36/S125", "B3/S2-i34q", "B2/S34H", "B03/S23"} {
		s := launch(t, gliderUnder(t, name)).press("e")
		now := s.state()
		next := lifetest.Next(now).Cells
		s.marks("+", without(next, now.Cells)).marks("×", without(now.Cells, next)).marks("█×", now.Cells)
	}
	r := gliderUnder(t, "B3/S23")
	r.charset = term.ASCII
	launch(t, r).press("e").marks("x", lifetest.Cells("bo2$o!")).marks("+", lifetest.Cells("$o2$bo!")).shows("#x#", "___|", `/  \`)
}

func TestExplainingZoomsInToWhereMarksFit(t *testing.T) {
	s := soup(t, 5).drawsIn("1:1").press("e").drawsIn("2:1").shows("×")
	s.press("[").shows("] zooms in").lacks("×")
}

func TestMarksInPixelsLeaveTheCellsTheirColour(t *testing.T) {
	const cell = 35 * 35
	g := newGraphicTerminal(t, "kitty")
	colors := theme.Default()
	s := inPixels(t, g, pattern(glider)).drawsIn("36 px").press("e up up up").shows("born next")
	live, red, green := g.count(colors.Survivor), g.count(colors.Dying), g.count(colors.Newborn)
	if live+red != 5*cell || min(red, green) < cell/10 || max(red, green) > cell/2 {
		t.Errorf("%d pixels are alive, %d red and %d green", live, red, green)
	}
	s.command("quiz").shows("0 marked")
	if g.count(colors.Survivor) != 5*cell || g.count(colors.Newborn) > 0 {
		t.Error("a guess shows the answers")
	}
}

// A glider's next generation is 0,1 2,1 1,2 2,2 1,3. The cursor starts at 1,1.
func TestAGuessIsCheckedAndItsMistakesExplained(t *testing.T) {
	s := open(t, glider).command("quiz").shows("0 marked", "5 neighbours", "what next?").lacks("rule:").lacks("×").lacks("spaceship")
	s.press("x left x down x right x right x down x x").shows("5 marked").marks("●", lifetest.Cells("$2o$3o!")).has(glider, 0, 0)
	s.press("n").counts("1", "5").shows("✓ 3 right", "× 1 no birth", "× 1 underpopulation", "○ 1 reproduction", "○ 1 survival")
	s.marks("✓", lifetest.Cells("$o$b2o!")).marks("×", lifetest.Cells("$bo$o!")).marks("○", lifetest.Cells("$2bo2$bo!"))
	s.shows("Cell 1,1, before", "5 neighbours", "rule: no birth").press("left down").shows("1 neighbour", "rule: underpopulation")
	s.press("w").shows("3 right, 2 wrong, 2 missed").press("w")

	s.press("n").counts("1", "5").shows("0 marked").press("b").counts("0", "5").shows("0 marked")
	s.drag(tcell.Button1, s.place(0, 1), s.place(2, 1), s.place(2, 2), s.place(1, 2), s.place(1, 3)).shows("6 marked")
	s.press("up up x enter").shows("✓ 5 right", "None wrong").press("esc").lacks("✓").shows("Verdict").lacks("untitled*")
}

func TestRunningOrAnotherBoardEndsAGuess(t *testing.T) {
	s := launch(t, rig{}).runsTo(1).command("guess").shows("0 marked", "paused").drawsIn("2:1")
	s.press("space").shows("Verdict").command("guess").shows("0 marked").press("N").lacks("marked")
}

func TestGuessingWorksWithoutColourAndInASCII(t *testing.T) {
	r := gliderUnder(t, "B36/S23")
	r.charset = term.ASCII
	r.terminal = monochrome{tcell.NewSimulationScreen("")}
	s := launch(t, r).command("quiz").press("x right x").marks("*", lifetest.Cells("$b2o!")).press("n")
	s.marks("v", lifetest.Cells("$2bo!")).marks("x", lifetest.Cells("$bo!")).marks("o", lifetest.Cells("$o$b2o$bo!"))
}
