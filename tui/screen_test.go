package tui

import (
	"image"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"

	"lifeline/tui/internal/term"
	"lifeline/tui/theme"
)

// everyScreen holds the keys that lead to each mode and dialog.
func everyScreen() []string {
	return []string{"", "a #", "e", "v L", "d", "y P", "y Y", "ctrl-v", "ctrl-a D", "?", "? r", "g", "p", "p v H", "c", "I", "/", "o", "s", "E", "E right enter", "S", "S ctrl-f", ":", "W", "y P } |", "z", "C p", "p s S", "w", "[", "[ [", ": q u i z enter x", ": q u i z enter x n", ": p l a c e enter", "] ] ] ] ] ] ]"}
}

func TestEveryScreenAtEverySize(t *testing.T) {
	t.Chdir(t.TempDir())
	s := open(t, rPentomino).press("g").enter("50")
	for _, keys := range everyScreen() {
		s.press(keys)
		for _, size := range []image.Point{{1, 1}, {2, 3}, {7, 4}, {20, 5}, {36, 9}, {60, 13}, {200, 50}, {80, 24}} {
			lines := strings.Split(s.resize(size).screen(), "\n")
			if hints := lines[size.Y-1]; size.X >= 20 && !strings.Contains(hints, "esc ") && !strings.Contains(hints, "? help") {
				t.Errorf("after %q at %v, no hint shows a way on: %q", keys, size, hints)
			}
		}
		s.press("esc esc")
	}
}

func TestSmallScreensKeepTheCounts(t *testing.T) {
	s := open(t, glider).press("n")
	s.resize(image.Pt(20, 5)).shows("gen 1 pop 5", "█▉", "q quit")
	s.press("p").shows("1: 5 cells", "⠒⠒⠒⠒").press("esc")
	s.resize(image.Pt(50, 12)).shows("gen 1 · pop 5")
	s.resize(image.Pt(200, 50)).counts("1", "5").shows("┌ On the board")
	s.press("w").lacks("Population").shows("gen 1 · pop 5 · paused")
}

func TestCellsOutOfViewAreNoted(t *testing.T) {
	const note = "more out of view"
	s := open(t, rPentomino).lacks(note).press("g").enter("1200").shows(note).press("x").shows(note, "f fit")
	s.press("f f").lacks(note).press("] ] ]").shows(note).press("t").lacks(note)
	launch(t, rig{}).runsTo(2).lacks(note)
	launch(t, rig{Options: Options{Pattern: pattern(glider), Speed: 1000}}).press("H L space").shows(note)
}

func TestVerdictTakesTheRowsThatItNeeds(t *testing.T) {
	s := launch(t, onGrid(rPentomino, 64)).press("g").enter("2000").press("V")
	s.shows("oscillator, period 2,", "the edge changed it at", "generation 84", "at a verdict: pause    │\n└")
}

func TestASCIIScreensHoldNothingElse(t *testing.T) {
	t.Chdir(t.TempDir())
	p := pattern(rPentomino)
	p.Name = "Café"
	s := launch(t, rig{Options: Options{Pattern: p}, charset: term.ASCII}).shows("Cafe", "###|###").press("g").enter("50")
	for _, keys := range everyScreen() {
		screen := s.press(keys).screen()
		lost := strings.Count(screen, "?") - strings.Count(screen, "? ") // a question mark stands in for what has no substitute
		if lost > 0 || strings.ContainsFunc(screen, func(r rune) bool { return r >= utf8.RuneSelf }) {
			t.Errorf("after %q:\n%s", keys, screen)
		}
		s.press("esc esc")
	}
}

func TestThemesColourNewbornCells(t *testing.T) {
	s := open(t, "3o!").press("n right right")
	for _, name := range theme.Names() {
		colours, _ := theme.Named(name)
		for cell, want := range map[image.Point]tcell.Color{{1, 0}: tcell.FromImageColor(colours.Survivor), {1, 1}: tcell.FromImageColor(colours.Newborn)} {
			at := s.place(cell.X, cell.Y)
			glyph, style, _ := s.terminal.Get(at.X, at.Y)
			if fg, bg, _ := style.Decompose(); glyph != "█" || fg != want || bg != tcell.FromImageColor(colours.Background) {
				t.Errorf("%s: cell %v is %q in %v on %v", name, cell, glyph, fg, bg)
			}
		}
		s.press("T")
	}
}

type monochrome struct{ tcell.Screen }

func (monochrome) Colors() int { return 0 }

func TestWithoutColourShapesTellEverything(t *testing.T) {
	s := launch(t, rig{Options: Options{Pattern: pattern("3o!")}, terminal: monochrome{tcell.NewSimulationScreen("")}})
	s.press("[ # e").shows("×█▓▓×█", "+  ").press("e up v left").shows("[]░░").press("esc y P up up").shows("▒▒▒▒▒▒").press("S")
	s.on(func() {
		for i := range 80 * 24 {
			_, style, _ := s.terminal.Get(i%80, i/80)
			if fg, bg, _ := style.Decompose(); fg != tcell.ColorDefault || bg != tcell.ColorDefault {
				t.Errorf("column %d of row %d has a colour", i%80, i/80)
			}
		}
	})
}

func TestLoneGliderAndCursorShowAtEveryZoom(t *testing.T) {
	s := open(t, glider)
	for range 42 {
		s.press("[ L")
		var cursor image.Point
		s.on(func() { cursor = s.app.board.PlaceOf(s.app.board.Tools.Cursor) })
		glider := s.place(1, 2)
		if glyph, _, _ := s.terminal.Get(glider.X, glider.Y); glyph == " " {
			t.Fatalf("no glider:\n%s", s.screen())
		}
		if glyph, _, _ := s.terminal.Get(cursor.X, cursor.Y); glyph == " " {
			t.Fatalf("no cursor:\n%s", s.screen())
		}
		s.press("H")
	}
	s.press("f").shows(" 4:1 ")
}

func TestHelpShowsEveryKeyAndTheRules(t *testing.T) {
	for _, size := range []image.Point{{80, 24}, {200, 50}} {
		s := launch(t, rig{Options: Options{Paused: new(true)}, size: size})
		pages := s.press("?").shows("Help 1/", "Underpopulation", "Survival", "Overpopulation", "Reproduction", "B3/S23: born").screen()
		for range 3 {
			pages += s.press("space").screen()
		}
		for _, action := range actions() {
			if keyed := action.keys != "" || action.shown != ""; keyed && !strings.Contains(pages, action.help) {
				t.Errorf("at %v, help lacks %q", size, action.help)
			}
		}
		s.press("r").shows("Underpopulation")
	}
	launch(t, rig{size: image.Pt(200, 50)}).press("? space").shows("Help 2/2: keys")
}

func TestNoScreenShowsTviewsOwnColours(t *testing.T) {
	t.Chdir(t.TempDir())
	light, _ := theme.Named("light")
	s := launch(t, rig{Options: Options{Pattern: pattern(rPentomino), Theme: light}}).press("g").enter("50")
	for _, keys := range everyScreen() {
		s.press(keys).on(func() {
			for i := range 80 * 24 {
				_, style, _ := s.terminal.Get(i%80, i/80)
				if _, bg, _ := style.Decompose(); !bg.IsRGB() {
					t.Errorf("after %q, column %d of row %d lies on %v", keys, i%80, i/80, bg)
					return
				}
			}
		})
		s.press("esc esc")
	}
}
