package tui

import (
	"image"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"lifeline/engine"
	"lifeline/engine/lifetest"
	"lifeline/patterns"
	"lifeline/tui/internal/term"
	"lifeline/tui/internal/widget"
)

// farApart has a pulsar at each of three corners, and nothing near its middle.
func farApart() rig {
	cells := lifetest.Cells(pulsar)
	cells.Add(lifetest.Cells(pulsar).Translate(image.Pt(200_000, 0)))
	cells.Add(lifetest.Cells(pulsar).Translate(image.Pt(200_000, 150_000)))
	return rig{Options: Options{Pattern: &patterns.Pattern{State: engine.State{Cells: cells}}}}
}

func (s *sim) cellsInView() int64 { return s.state().Cells.Crop(s.view().Cells()).Population() }

func TestZoomGoesTowardsTheCells(t *testing.T) {
	s := launch(t, farApart())
	for s.view().Zoom > 0 {
		if s.press("]").cellsInView() == 0 {
			t.Fatalf("the cells are lost:\n%s", s.screen())
		}
	}
	slowly := s.view()
	if s.press("f").press(strings.Repeat("] ", s.view().Zoom)).view() != slowly {
		t.Errorf("quick keys lead elsewhere:\n%s", s.screen())
	}
}

func TestZoomGoesToTheCursorWhileThatIsInUse(t *testing.T) {
	s := launch(t, farApart()).press("left")
	var cursor image.Point
	s.on(func() { cursor = s.app.board.Tools.Cursor })
	if !cursor.In(s.press(strings.Repeat("] ", 13)).view().Cells()) {
		t.Errorf("the cursor's cell is lost:\n%s", s.screen())
	}
	if s.shows("No cells in view").press("f "+strings.Repeat("] ", 13)).cellsInView() == 0 {
		t.Errorf("after a fit, the cells are lost:\n%s", s.screen())
	}
}

func TestGoToAPlace(t *testing.T) {
	s := open(t, glider).command("coordinates").shows("Go to a place", "Cells: 0,0 to 2,2")
	s.enter("12").shows("not two numbers").press("backspace backspace").enter("(1M, -45)").shows("└ 1000000,-45 ")
	if s.press("x").view().Center != image.Pt(1e6, -45) || !s.state().Cells.Alive(image.Pt(1e6, -45)) {
		t.Errorf("it is elsewhere:\n%s", s.screen())
	}
	launch(t, gliderUnder(t, "B3/S23:T20,20")).command("go to a place").enter("10,0").shows("outside the board", "-10,-10 to 9,9")
}

// mapDots returns the characters of the map that show cells, from the top left.
func (s *sim) mapDots() (dots []image.Point) {
	s.until("the map is drawn", func() bool {
		s.on(func() {
			dots = nil
			area := widget.Inside(s.app.layout.side.Map.Box)
			for i := range area.Dx() * area.Dy() {
				at := area.Min.Add(image.Pt(i%area.Dx(), i/area.Dx()))
				if glyph, _, _ := s.terminal.Get(at.X, at.Y); !strings.ContainsAny(glyph, " []") {
					dots = append(dots, at)
				}
			}
		})
		return len(dots) > 0
	})
	return dots
}

func TestAClickOnTheMapGoesToTheCellsThere(t *testing.T) {
	for _, size := range []image.Point{{80, 24}, {200, 50}} {
		for _, charset := range []term.Charset{term.Unicode, term.ASCII} {
			r := farApart()
			r.size, r.charset = size, charset
			s := launch(t, r).lacks(" Map ").press(strings.Repeat("] ", 12)).shows(" Map ")
			dots := s.mapDots()
			if len(dots) != 3 {
				t.Fatalf("the map has %d dots:\n%s", len(dots), s.screen())
			}
			for i, corner := range []image.Point{{}, {200_000, 0}, {200_000, 150_000}} {
				if !corner.In(s.drag(tcell.Button1, dots[i]).view().Cells()) {
					t.Errorf("a click on dot %d goes to %v", i, s.view().Center)
				}
			}
			if !(image.Point{}).In(s.drag(tcell.Button1, dots[2], dots[1], dots[0]).view().Cells()) {
				t.Errorf("a drag goes to %v", s.view().Center)
			}
			s.press("f").lacks(" Map ")
		}
	}
}

func TestTheMapTakesOnlySpareRoomUntilTheUserIsDeepIn(t *testing.T) {
	s := open(t, rPentomino).press("g").enter("3000").shows("more out of view", "whole run").lacks(" Map ")
	s.resize(image.Pt(200, 50)).shows(" Map ", "On the board", "whole run")
	s.resize(image.Pt(80, 24)).press("] ]").shows(" Map ")
}

func TestTheCensusLeavesABoardThatIsWhollyInView(t *testing.T) {
	s := soup(t, 3).press("g").enter("3000")
	before := s.view()
	for _, key := range strings.Fields("c right right down right down down enter") {
		if s.press(key).view() != before {
			t.Fatalf("%s moved the view:\n%s", key, s.screen())
		}
	}
	s = launch(t, farApart()).press(strings.Repeat("] ", 12) + "c")
	if s.view().Center == s.press("right").view().Center || s.cellsInView() != 48 {
		t.Errorf("it does not visit an object that is out of view:\n%s", s.screen())
	}
}

func TestALargePieceInHandStaysInSight(t *testing.T) {
	s := open(t, glider).press("[ " + strings.Repeat("right ", 12)).paste("x = 90, y = 3\n90o2$90o!").shows("in hand")
	keys := "> > " + strings.Repeat("right ", 12) + strings.Repeat("up ", 30) + "> } [ L f esc ctrl-a D"
	for _, key := range strings.Fields("down " + keys) {
		s.press(key).on(func() {
			if b := s.app.board; b.Tools.InHand() && !b.Tools.HandArea().In(b.View.Cells()) {
				t.Errorf("after %s, %v is not in %v", key, b.Tools.HandArea(), b.View.Cells())
			}
		})
	}
}

func TestTheMapMarksTheViewWithoutColour(t *testing.T) {
	r := farApart()
	r.charset = term.ASCII
	r.terminal = monochrome{tcell.NewSimulationScreen("")}
	s := launch(t, r).press(strings.Repeat("] ", 12)).shows(" Map ")
	s.drag(tcell.Button1, s.mapDots()[0])
	at := s.mapDots()[0]
	if row := strings.Split(s.screen(), "\n")[at.Y]; !strings.Contains(row[at.X-2:at.X], "[") || !strings.Contains(row[at.X+1:at.X+3], "]") {
		t.Errorf("the view is not marked:\n%s", s.screen())
	}
}
