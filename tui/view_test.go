package tui

import (
	"image"
	"image/png"
	"os"
	"slices"
	"strings"
	"testing"

	"lifeline/tui/internal/ink"
	"lifeline/tui/theme"
)

// The R-pentomino's ash is 109x51, and its gliders are hundreds of cells away at 1,200.
func TestFitShowsTheCoreAndThenAll(t *testing.T) {
	s := open(t, rPentomino).press("f g").enter("1200").shows("1:4", "more out of view")
	s.press("f").shows("1:4", "f again").press("f").shows("1:16").lacks("more out of view")
	s.press("g").enter("9000").lacks("more out of view").press("f").shows("1:4")
}

func TestAPatternStaysInSightUntilTheViewIsMoved(t *testing.T) {
	open(t, glider).press("g").enter("4000").shows("███ ███ ███").lacks("out of view").
		press("[ g").enter("8000").shows("No cells in view")
}

func TestAGliderFillsTheWindow(t *testing.T) {
	s := launch(t, rig{Options: Options{Pattern: pattern(glider)}, size: image.Pt(200, 50)}).press("# ] ] ] ] ] ] ] ] ]").shows("24:1")
	if screen := s.screen(); strings.Count(screen, strings.Repeat("█", 3*24)) != 12 {
		t.Errorf("the bottom row is not 3 cells of 24x12:\n%s", screen)
	}
	s.drag(1, s.place(0, 0)).has("2o$2bo$3o!", 0, 0)
}

func (s *sim) dots() (dots []ink.Ink) {
	s.until("it has its colours", func() (done bool) {
		s.on(func() { dots, done = s.app.frame.Dots, !s.app.frame.Coloring })
		return done
	})
	return dots
}

func TestColoursDependOnlyOnTheRunAndTheGeneration(t *testing.T) {
	for _, colors := range []theme.CellColors{theme.Age, theme.Trail} {
		s := launch(t, rig{Options: Options{Pattern: pattern(rPentomino), CellColors: colors, Speed: Unlimited}}).press("[ [")
		s.press("g").enter("90").press("h h h h x l x").press(strings.Repeat("n ", 70)).shows("│ 160 ")
		forward := s.dots()
		if len(slices.Compact(slices.Sorted(slices.Values(forward)))) < 6 {
			t.Fatalf("%v: the ramp is not used", colors)
		}
		for name, detour := range map[string]func(){
			"a step back":     func() { s.press("n b") },
			"a run":           func() { s.press("space").runsTo(600).press("g").enter("160") },
			"a restart":       func() { s.press("r g").enter("160") },
			"other colours":   func() { s.press("A A A A") },
			"a redone stroke": func() { s.press("u u g").enter("400").dots(); s.press("U U g").enter("160") },
		} {
			detour()
			if !slices.Equal(s.dots(), forward) {
				t.Errorf("%v differs after %s", colors, name)
			}
		}
	}
}

func TestExportsFrameTheViewOrTheSelection(t *testing.T) {
	t.Chdir(t.TempDir())
	s := open(t, glider)
	for name, c := range map[string]struct {
		before, inForm string
		cells          image.Point
	}{
		"view":      {"esc", "", image.Pt(13, 10)},
		"selection": {"esc v l l l j", "", image.Pt(4, 2)},
		"all":       {"esc", "right right", image.Pt(7, 7)},
	} {
		s.press(c.before + " E down " + c.inForm + " down down down").enter("2").enter(name).shows("Wrote")
		file, err := os.Open(name + ".png")
		if err != nil {
			t.Fatal(err)
		}
		if config, err := png.DecodeConfig(file); file.Close() != nil || image.Pt(config.Width, config.Height) != c.cells.Mul(2) {
			t.Errorf("%s: %dx%d, %v", name, config.Width, config.Height, err)
		}
	}
}

func TestATrailAfterALeapSaysWhereItStarts(t *testing.T) {
	s := launch(t, rig{Options: Options{Pattern: pattern(glider), CellColors: theme.Trail}, size: image.Pt(120, 30)})
	s.press("g").enter("2^30").shows("ago, since 1.07G").press("r n").shows("32+ ago").lacks("since")
}
