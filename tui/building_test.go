package tui

import (
	"image"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"lifeline/engine"
	"lifeline/engine/lifetest"
)

// moveBy presses the arrows.
func (s *sim) moveBy(x, y int) *sim {
	return s.press(strings.Repeat("right ", max(x, 0)) + strings.Repeat("left ", max(-x, 0)) + strings.Repeat("down ", max(y, 0)) + strings.Repeat("up ", max(-y, 0)))
}

// carryTo presses the arrows until the top left of the piece in hand is at a cell.
func (s *sim) carryTo(x, y int) *sim {
	var at image.Point
	s.on(func() { at = s.app.board.Tools.HandAt() })
	return s.moveBy(x-at.X, y-at.Y)
}

func (s *sim) take(name string) *sim { return s.press("/").write(name).press("tab") }

func (s *sim) command(text string) *sim { return s.press(":").enter(text) }

// forecast waits for the forecast, and returns it.
func (s *sim) forecast() (text string) {
	s.t.Helper()
	s.until("there is a forecast", func() bool {
		s.on(func() { text = s.app.board.Forecast })
		return text != "Here: …"
	})
	return text
}

func TestGosperGunFromTwoBeesAndTwoBlocks(t *testing.T) {
	s := blank(t).take("block").carryTo(0, 4).press("enter esc ;").carryTo(34, 2).press("enter")
	s.take("queen-bee").press("<").carryTo(19, 0).press("enter > > } } } } } } {").shows("in hand, +5").carryTo(9, 2)
	if got := s.forecast(); !strings.Contains(got, "growing by 5 cells every 30") {
		t.Errorf("the forecast is %q", got)
	}
	const published = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!"
	if built := s.press("enter esc").state(); built.Generation != 0 || !built.Cells.Equal(lifetest.Next(engine.State{Cells: lifetest.Cells(published)}).Cells) {
		t.Errorf("that is not the gun:\n%s", s.screen())
	}
	s.press("g").enter("1000").shows("growing by 5 cells", "every 30")
}

func TestForecastFindsAnEatersPlace(t *testing.T) {
	s := blank(t).take("gosper").press("enter").take("eater-1").moveBy(24, 12)
	if got := s.forecast(); got != "Here: it touches nothing by generation 6,000" {
		t.Errorf("away from the stream: %q", got)
	}
	for tries := 0; s.forecast() != "Here: eats the stream: period 30"; tries++ {
		s.press("left")
		if tries > 20 {
			t.Fatal("no place eats the stream")
		}
	}
	s.shows("Here: eats the stream: period 30")
	state := lifetest.Run(s.press("enter esc").lacks("Here:").state(), 120)
	if !lifetest.Run(state, 30).Cells.Equal(state.Cells) {
		t.Error("the reference does not repeat")
	}
}

func TestGlidersCollideAtAChosenOffsetInTime(t *testing.T) {
	for _, offset := range []int{-3, 0, 2} {
		s := open(t, glider).press("y P m").carryTo(14, 0).shows("·")
		s.press(strings.Repeat("} ", max(offset, 0)) + strings.Repeat("{ ", max(-offset, 0)))
		forecast := s.forecast()
		built := s.press("enter esc").state()

		// Four generations earlier, the second glider lay a cell higher and to the right.
		want := lifetest.Run(engine.State{Cells: lifetest.Cells("bo$o$3o!").Translate(image.Pt(15, -1))}, 4+offset).Cells
		want.Add(lifetest.Cells(glider))
		if built.Generation != 0 || !built.Cells.Equal(want) {
			t.Errorf("offset %d:\n%s", offset, s.screen())
		}
		if gone := lifetest.Run(built, 400).Cells.Empty(); gone != strings.Contains(forecast, "nothing is left") || !strings.Contains(forecast, " at ") {
			t.Errorf("offset %d: the forecast is %q", offset, forecast)
		}
	}
}

func TestSelectedObjectChangesAlone(t *testing.T) {
	const both = "bo$2bo$3o4$2o$2o!"
	s := open(t, both).press("W").shows("no object").press("up up W").shows("Selected: glider", "3x3 selected")
	s.press("{ { { {").has("bo$2bo$3o5$b2o$b2o!", -1, -1).press("} } } } } } } }").has("2bo$3bo$b3o3$2o$2o!", 0, 1)
	s.press("u u u u u u u u u u u u").has(both, 0, 0)

	// The block lies within the ring's bounds, and is no part of it.
	s = open(t, "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!")
	s.press("W").shows("pulsar").press("delete").counts("0", "0")
	open(t, rPentomino).press("ctrl-a {").shows("can step back").press("} } { {").has(rPentomino, 0, 0)
}

func TestLandings(t *testing.T) {
	for keys, want := range map[string]string{"": "3o$3o!", "|": "b2o$3o!", "| |": "obo$3o!"} {
		s := open(t, "2o!").paste("obo$3o!").carryTo(0, 0)
		s.press(keys+" enter").has(want, 0, 0).press("u").has("2o!", 0, 0)
	}
}

func TestLinesRectanglesAndSymmetry(t *testing.T) {
	s := blank(t).command("draw lines").moveBy(2, 2).has("!", 0, 0).press("enter").moveBy(2, 0).press("enter").has("o$bo$2b3o!", 0, 0)
	s.press("u u esc").command("rectangles").moveBy(-3, -2).press("enter").has("4o$o2bo$4o!", 1, 0).press("u")
	s.drag(tcell.Button1, s.place(0, 0), s.place(2, 1)).has("3o$3o!", 0, 0)

	s = blank(t).command("symmetry").press("down enter").moveBy(2, 0).press("x").has("o3bo!", -2, 0).shows("symmetry: left and right")
	s.press("x").has("!", 0, 0).press("v").moveBy(1, 1).command("symmetry").press("pgdn up enter")
	s.press("d right d").has("2bo$3o$b3o$bo!", 1, -1).press("u").has("!", 0, 0)
}

func TestNewStartAndJumpsBetweenEdits(t *testing.T) {
	s := open(t, glider).press("[ L L n n x n n n x n r").press("(").shows("no earlier edit")
	s.press(")").counts("2", "6").press(")").counts("5", "6").press(")").shows("no later edit").press("(").counts("2", "6")

	state := t.TempDir()
	s = launch(t, rig{Options: Options{Pattern: pattern(glider)}, state: state}).press("n n n n").command("make this generation")
	s.counts("0", "5").press("n r").has(glider, 1, 1).press("u").counts("4", "5").press("U q y").wait()
	resume(t, state).counts("0", "5").has(glider, 1, 1)
}

func TestPasteOpensWhereThereIsNothingToAddTo(t *testing.T) {
	const post = "#N Replicator\n#C From a forum.\nx = 5, y = 5, rule = B36/S23\n2b3o$bo2bo$o3bo$o2bo$3o!"
	for _, s := range []*sim{launch(t, rig{}).runsTo(2), blank(t)} {
		s.paste(post).shows("┌ Replicator · B36/S23 · infinite").counts("0", "12").press("I").shows("From a forum.")
		s.press("esc u").lacks("Replicator")
	}
	blank(t).paste("x = 3, y = 1, rule = B3/S23:T20,10\n3o!").shows("20x10 torus")
	blank(t).paste("x = 3, y = 1, rule = LifeHistory\nABC!").shows("· LifeHistory ·").counts("0", "2")

	s := launch(t, rig{}).press("x").paste(post).shows("Replicator in hand", "tab open it")
	s.press("tab").shows("┌ Replicator · B36/S23").counts("0", "12").press("tab").shows("Take a piece in hand")
}
