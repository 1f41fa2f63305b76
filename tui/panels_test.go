package tui

import (
	"image"
	"regexp"
	"strings"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
	"lifeline/patterns/setup"
	"lifeline/tui/internal/term"
)

const (
	pulsar = "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!"
	beacon = "2o$2o$2b2o$2b2o!"
)

// bars returns the heights of the sparkline's bars at 80x24, in eighths of a row.
func bars(screen string) (heights [22]int) {
	for _, line := range strings.Split(screen, "\n")[5:7] {
		for x, glyph := range []rune(line)[56:78] {
			if glyph != ' ' {
				heights[x] += int(glyph-'▁') + 1
			}
		}
	}
	return heights
}

// replayed waits for the sparkline of a leap without asking the runner anything, as that would start its replay again.
func (s *sim) replayed() *sim {
	s.t.Helper()
	s.screen()
	return s.until("the bars are replayed", func() bool { return strings.Contains(textOf(s.terminal), "last 22") })
}

// beats waits until the sparkline is that of the 22 generations up to one, by the reference.
func (s *sim) beats(rle string, generation int) {
	s.t.Helper()
	var populations []float64
	low, high := 1e9, 0.0
	for state := lifetest.Run(engine.State{Cells: lifetest.Cells(rle)}, generation-21); len(populations) < 22; state = lifetest.Next(state) {
		population := float64(state.Cells.Population())
		populations = append(populations, population)
		low = min(low, population)
		high = max(high, population)
	}
	var want [22]int
	for i, population := range populations {
		want[i] = 1 + int(15*(population-low)/(high-low)+0.5001)
	}
	s.until("the bars have the reference's heights", func() bool { return bars(s.screen()) == want })
}

func TestTheSparklineShowsTheBeat(t *testing.T) {
	for _, rle := range []string{pulsar, beacon, gun} {
		s := open(t, rle).press("g").enter("100")
		s.beats(rle, 100)
		s.press("b b b").beats(rle, 97)
		s.press("g").enter("1e9").replayed().beats(rle, 100) // 10^9 - 100 is a multiple of each period
	}
	open(t, pulsar).press("g").enter("200").shows("last 22", "48 to 72", "+16").press("n").shows("−24")
	open(t, gun).press("g").enter("1e9").replayed().shows("range 25")
}

func TestAShortRunOfAnOscillatorIsNoSlab(t *testing.T) {
	open(t, pulsar).press("g").enter("30").shows("72┤"+strings.Repeat("⠉", 19), "48┤"+strings.Repeat("⣀", 19))
}

func TestTheSparklineFollowsAReplayOfALeap(t *testing.T) {
	s := launch(t, rig{Options: Options{Pattern: pattern(gun), Speed: 1000}}).press("g").enter("1e9").press("g").enter("5e8").replayed()
	s.press("space").runsTo(5e8 + 500)
	for x, height := range bars(s.screen()) {
		if height == 0 {
			t.Fatalf("bar %d is missing:\n%s", x, s.screen())
		}
	}
}

func TestAnOpeningSpikeIsNamedOnce(t *testing.T) {
	s := soup(t, 5).press("g").enter("900").shows("whole run", "peak 1,093")
	for _, screen := range []string{s.screen(), s.press("p").screen()} {
		if strings.Count(screen, "1,093") != 1 || strings.Contains(screen, "1,000") || strings.Contains(screen, "⠉⠉⠉") {
			t.Errorf("want the peak named once, and no level stretch at the top:\n%s", screen)
		}
	}
	s.press("s").shows("log population", "1,000 ┤").press("s esc z").shows("recent", "800 ").lacks("1,093")
}

func TestTheChartsHoldAtTheLastGeneration(t *testing.T) {
	s := open(t, pulsar).press("g").enter("9223372036854775807").shows("48 to 72")
	s.press("p S").shows("log generation", " 1T ").press("S ] [ [").shows("5,000,000,000,000,000,000")
	s.press("right . z S ] left").shows("generation 9,223,372,036,854,775,806: 48 cells").press("esc").shows("48 to 72")
}

func TestASettledBoardShowsItsObjects(t *testing.T) {
	s := launch(t, rig{Options: Options{Pattern: pattern(rPentomino)}, size: image.Pt(200, 50)}).press("g").enter("1000").lacks("On the board")
	s.press("g").enter("1110").counts("1,110", "116").shows("On the board")
	for _, line := range []string{`block +8`, `glider +6`, `beehive +4`, `blinker +4`, `boat +1`, `loaf +1`, `ship +1`} {
		if !regexp.MustCompile("│ " + line + " │").MatchString(s.screen()) {
			t.Errorf("no line %s:\n%s", line, s.screen())
		}
	}
	s.resize(image.Pt(120, 35)).shows("2 more kinds").press("r").lacks("On the board")
}

func TestTheSideRepeatsNothingOfTheTitle(t *testing.T) {
	s := launch(t, rig{Options: Options{Settings: setup.Settings{Seed: new(uint64(5))}, Paused: new(true)}, size: image.Pt(200, 50)}).shows("seed 5")
	for _, text := range []string{"B3/S23", "154x94", "soup"} {
		if screen := s.screen(); strings.Count(screen, text) != 1 {
			t.Errorf("want %s once:\n%s", text, screen)
		}
	}
}

func TestHintsAreFewAndKeepTheirPlaces(t *testing.T) {
	for _, width := range []int{40, 80, 120, 300} {
		s := launch(t, rig{Options: Options{Pattern: pattern(pulsar)}, size: image.Pt(width, 24)})
		hints := func() string { return strings.Split(s.screen(), "\n")[23] }
		for _, keys := range []string{"", "x", "p", "esc ctrl-a", "y P"} {
			s.press(keys)
			before := hints()
			s.press("space")
			if after := hints(); strings.Replace(before, "run  ", "pause", 1) != after {
				t.Errorf("after %q the hints moved:\n%s\n%s", keys, before, after)
			}
			s.press("space")
			if n := len(regexp.MustCompile("  +").Split(strings.TrimSpace(before), -1)); n > 9 {
				t.Errorf("after %q there are %d hints: %s", keys, n, before)
			}
		}
	}
	open(t, glider).press("p ?").shows("In this window", "log time")
}

func TestTheScaleShowsOnceTheUserHasZoomed(t *testing.T) {
	open(t, glider).lacks("4:1").press("[").shows(" 2:1 ").press("]").shows(" 4:1 ").press("N").lacks(":1")
}

func TestALiveBackgroundIsNamed(t *testing.T) {
	under := func(name string) *sim {
		rule, _ := engine.ParseRule(name)
		return launch(t, rig{Options: Options{Pattern: pattern(glider), Settings: setup.Settings{Rule: &rule}}})
	}
	under("B0123478/S01234678").shows("background alive").press("n").shows("background alive")
	under("B03/S23").shows("background blinks").press("n").shows("background alive").press("n").shows("background blinks")
	under("B3/S23").lacks("background")
}

func TestAnEmptyBoardStartsPaused(t *testing.T) {
	s := launch(t, rig{Options: Options{Settings: setup.Settings{Density: new(0.0)}}}).shows("paused").counts("0", "0")
	s.press("R").shows("paused").counts("0", "0")
}

func TestThePanelsHoldWithoutBraille(t *testing.T) {
	for charset, bar := range map[term.Charset]string{term.ASCII: "#  #  #", term.Console: "█  █  █"} {
		s := launch(t, rig{Options: Options{Pattern: pattern(pulsar)}, size: image.Pt(120, 35), charset: charset}).press("g").enter("200")
		s.shows(bar, "''''''''", "........", " _|| || |", "|_ |_||_|")
	}
}
