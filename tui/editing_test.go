package tui

import (
	"image"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"lifeline/engine"
	"lifeline/engine/lifetest"
)

const drawGlider = "x right down x down x left x left x" // with its top left at -1,0

func blank(t *testing.T) *sim { return open(t, "!") }

func TestNewUserBuildsAGunAndAnEater(t *testing.T) {
	t.Chdir(t.TempDir())
	s := launch(t, rig{}).press("N").shows("x toggle", "infinite")
	s.press(drawGlider).has(glider, -1, 0).press("u u u u u right up up").counts("0", "0")
	s.press("/").write("gosper").shows("Gosper glider gun", "tab stamp").press("tab").shows("in hand", "enter stamp")
	s.press("enter esc").counts("0", "36")

	// The eater is turned away and back, and lands where the stream of gliders passes.
	s.press("/").write("eater").press("tab > > m M" + strings.Repeat(" right down", 8))
	built := s.press("enter esc").counts("0", "43").state()
	s.press("g").enter("600").shows("oscillator, period 30")

	s.press("u").counts("0", "36").shows("Undid the stamp, and went to its generation, 0.")
	s.press("U").counts("0", "43").shows("Redid the stamp.")
	s.press("s").enter("mine").shows("Saved mine.rle").press("q").wait()
	if s.err != nil {
		t.Fatal(s.err)
	}
	if again := launch(t, rig{}).press("o").write("mi").press("tab enter").shows("mine").state(); !again.Cells.Equal(built.Cells) {
		t.Error("the file holds other cells")
	}
}

func TestPenStrokeIsOneStep(t *testing.T) {
	s := blank(t).press("d right right down d right").has("3o$2bo!", 0, 0)
	s.press("u").has("!", 0, 0).press("ctrl-r").has("3o$2bo!", 0, 0).press("U").shows("nothing to redo")
}

func TestMousePaintsWithoutGapsAndErasesFromALiveCell(t *testing.T) {
	s := blank(t)
	s.drag(tcell.Button1, s.place(-5, 0), s.place(4, 0)).has("10o!", -5, 0)
	s.drag(tcell.Button1, s.place(-3, 0), s.place(0, 0), s.place(0, 3)).has("2o4b4o!", -5, 0)
	s.press("u").has("10o!", -5, 0)
}

func TestClickEditsOnlyWhereACharacterIsOneCell(t *testing.T) {
	s := open(t, glider).press("[ [")
	s.drag(tcell.Button1, s.place(9, 9), s.place(12, 9)).has(glider, 0, 0).shows("zoom in")
	s.press("y P").drag(tcell.Button1, s.place(-9, 9), s.place(-8, 9)).has(glider, 0, 0)
	s.press("esc").probe(func(done func()) {
		s.app.mouse(tview.MouseLeftDoubleClick, tcell.NewEventMouse(1, 1, tcell.ButtonNone, tcell.ModNone))
		done()
	})
	s.has(glider, 0, 0)
}

func TestMouseSelectsPansAndZooms(t *testing.T) {
	s := open(t, glider).press("[")
	s.drag(tcell.Button2, s.place(0, 2), s.place(2, 1)).shows("3x2 selected").press("delete").has("bo!", 0, 0)
	before := s.place(0, 0)
	s.drag(tcell.Button3, before, before.Add(image.Pt(6, 2)))
	if s.place(0, 0) != before.Add(image.Pt(6, 2)) {
		t.Errorf("the board did not follow the pointer:\n%s", s.screen())
	}
	at := s.place(7, -4)
	s.drag(tcell.WheelDown, at).shows(" 1:1 ")
	if s.place(7, -4) != at {
		t.Errorf("the cell left the pointer:\n%s", s.screen())
	}
}

func TestSelection(t *testing.T) {
	s := open(t, glider).press("[ ctrl-a m").has("bo$o$3o!", 0, 0).press("M >").has("b2o$obo$2bo!", 0, 0)
	s.press("u u u ctrl-a D right right down enter").has(glider, 2, 1).press("u").has(glider, 0, 0)
	s.press("ctrl-a D right esc").has(glider, 0, 0)
	s.press("ctrl-a X").has("!", 0, 0).press("P enter right right right right enter").counts("0", "10")
	s.press("esc v L L L L L L J J J J J J F")
	if cells := s.state().Cells; cells.Population() < 50 {
		t.Errorf("a random fill left %d cells", cells.Population())
	}
	s.press("esc delete").shows("Select first")
}

func TestCopyGoesToTheSystemClipboardAndCanBeShown(t *testing.T) {
	s := open(t, glider).press("y").shows("Copied 5 cells")
	if got := string(s.terminal.(tcell.SimulationScreen).GetClipboardData()); got != "x = 3, y = 3, rule = B3/S23\n"+glider+"\n" {
		t.Errorf("the clipboard holds %q", got)
	}
	s.press("Y").shows("\n" + glider + " ")
}

func TestPastedLettersAreNeverCommands(t *testing.T) {
	for _, newline := range []string{"\n", "\r", "\r\n"} {
		s := blank(t).paste("#N quiN" + newline + "x = 3, y = 3" + newline + "bo$2bo$" + newline + "3o!")
		s.shows("┌ quiN ").has(glider, 0, 0)
	}
	blank(t).paste("quit, Now Run").shows("pasted text").counts("0", "0")
	blank(t).press("ctrl-v").write("!Name: q\r.O\r..O\rOOO\r").press("ctrl-d").has(glider, 0, 0)
}

func TestStampOffTheGridIsRefused(t *testing.T) {
	launch(t, onGrid(glider, 5)).press("y P right right enter").shows("outside the grid").has(glider, -1, -1)
}

func TestEditWhileRunningStartsANewFuture(t *testing.T) {
	s := open(t, "2o$2o!").press("L L space")
	s.runsTo(2)
	s.press("y P enter esc").shows("space pause", "◆").press("space")
	if got := s.state().Cells.Population(); got != 8 {
		t.Errorf("%d cells after stamping a second block", got)
	}
	s.press("r").counts("0", "4")
}

func TestOpeningAndNewSoupCanBeUndone(t *testing.T) {
	s := open(t, glider).press("n n n n R").shows("soup ").press("/").enter("pulsar").counts("0", "48")
	s.press("u").shows("soup ").press("u").counts("4", "5").has(glider, 1, 1).press("b").counts("3", "5")
	s.press("U U").shows("Pulsar")
}

func TestSettings(t *testing.T) {
	s := open(t, "10o!").press("S").enter("8").shows("would cut off 6 live cells").press("n esc").has("10o!", 0, 0)
	s.press("S").enter("8").press("y").shows("8x8 dead edges").has("4o!", 0, 0).press("u").has("10o!", 0, 0)

	s.press("S down down").enter("B9").shows("Rule: ").press("ctrl-u").enter("highlife").shows("B36/S23 · infinite")
	s.press("S").write("20x10").press("down right down down").write("7").press("down").enter("0.25").shows("soup 7", "20x10 torus").press("r")
	if !s.state().Cells.Equal(engine.Soup(7, image.Pt(20, 10), 0.25)) {
		t.Error("the soup is not the one asked for")
	}
	s.press("S").enter("99999999999").shows("--max-memory").press("esc").shows("20x10 torus")
}

func TestFollowKeepsAShipInView(t *testing.T) {
	s := open(t, glider).press("H L g").enter("4000").shows("No cells in view").press("t").shows("following", "██").lacks("No cells")
	want := lifetest.Cells(glider).Bounds().Add(image.Pt(2000, 2000))
	s.press("g").enter("8000").on(func() {
		if !want.In(s.app.board.View.Cells()) {
			t.Errorf("the view shows %v", s.app.board.View.Cells())
		}
	})
	s.press("H").lacks("following")
}
