package tui

import (
	"fmt"
	"image"
	"regexp"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"lifeline/engine"
	"lifeline/engine/lifetest"
	"lifeline/patterns"
	"lifeline/patterns/setup"
	"lifeline/tui/internal/chart"
	"lifeline/tui/internal/dialog"
)

func onGrid(rle string, side int) rig {
	return rig{Options: Options{Pattern: pattern(rle), Settings: setup.Settings{Size: image.Pt(side, side)}}}
}

func TestSoupFillsTheViewAndRuns(t *testing.T) {
	s := launch(t, rig{Options: Options{Settings: setup.Settings{Seed: new(uint64(7))}}})
	s.shows("┏ soup 7 · B3/S23 · 52x42 dead edges", "space pause", "▶ 15/s")
	s.runsTo(2)
	got := s.press("space").shows("paused").state()
	start := engine.State{Topology: got.Topology, Cells: engine.Soup(7, image.Pt(52, 42), 0.5)}
	if !got.Cells.Equal(lifetest.Run(start, int(got.Generation)).Cells) {
		t.Errorf("generation %d differs from the reference", got.Generation)
	}
}

func TestATwistedSoupLeavesRoomForItsLetters(t *testing.T) {
	s := launch(t, rig{Options: Options{Settings: setup.Settings{Edges: new(engine.EdgesKlein)}}}).shows("Klein bottle")
	for _, letters := range []string{`╌a╌+b╌+c╌`, `╌c╌+b╌+a╌`} {
		if screen := s.screen(); !regexp.MustCompile(letters).MatchString(screen) {
			t.Errorf("no %s in\n%s", letters, screen)
		}
	}
}

func TestSteppingAndTimeTravel(t *testing.T) {
	s := launch(t, onGrid(diehard, 64)).counts("0", "7")
	s.press("n").counts("1", "8").press(". n n").counts("4", "10").press("b").counts("3", "11")
	s.press("g").enter("130").counts("130", "0").shows("peak 40", "died out at 130")
	s.press("g").enter("-36").counts("94", "40")
	s.press("r").counts("0", "7").press(",").shows("start of the run")
	s.press("G").counts("130", "0")
	s.press("g").enter("soon").shows(`"soon" is not a generation`).press("esc").lacks("Go to generation")
}

func TestSpeedRunsFromOneToUnlimited(t *testing.T) {
	s := open(t, glider)
	s.press(strings.Repeat("- ", 9)).shows("paused · 1/s")
	s.press(strings.Repeat("+ ", 12)).shows("paused · max").press("-").shows("10k/s")
}

// chaos opens a board that does not repeat in any time that a test could wait.
func chaos(t *testing.T) *sim {
	p := new(patterns.Pattern)
	p.Cells = engine.Soup(1, image.Pt(90, 90), 0.4)
	p.Rule, _ = engine.ParseRule("B34/S34")
	p.Topology = engine.Topology{Edges: engine.EdgesWrap, Size: image.Pt(101, 97)}
	return launch(t, rig{Options: Options{Pattern: p}})
}

func TestEscStopsAFarJump(t *testing.T) {
	s := chaos(t).press("g").enter("1e15")
	s.until("progress is shown", func() bool { return strings.Contains(textOf(s.terminal), "esc stop") })
	s.press("esc").shows("Stopped.")
	if state := s.state(); state.Generation == 0 || state.Cells.Empty() {
		t.Errorf("stopped at %d with %d cells", state.Generation, state.Cells.Population())
	}
}

func TestClickOnTheSparklineGoesThere(t *testing.T) {
	s := open(t, rPentomino).press("g").enter("170")
	var timeline image.Rectangle
	s.on(func() { timeline = s.app.layout.side.Population.Timeline().Area })
	s.drag(tcell.Button1, timeline.Min).counts("0", "5").shows("└▲───")
	s.drag(tcell.Button1, timeline.Min.Add(image.Pt(5, 1)))
	if got := s.state().Generation; got != 50 {
		t.Errorf("column 5 of 0 to 17 led to generation %d of 170", got)
	}
	s.press("x").press("n n n n").shows("◆")
}

func TestPlot(t *testing.T) {
	s := open(t, rPentomino).press("g").enter("1103").press("p")
	s.shows("generation 1,103: 116 cells", "minimum 5 at 0 · peak 319 at 821", "300 ┤", "1,000")
	s.press("up").shows("generation 821: 319 cells")
	s.press("] ] ] ] ] ] ] ] ] ]").shows("820").lacks("minimum 5 at 0")
	s.press("f home . .").shows("generation 2: 7 cells").press("enter").counts("2", "7")
	now := s.press("p space").runsTo(5).press("space").state()
	s.shows(fmt.Sprintf("generation %s: %d cells", engine.FormatCount(now.Generation), now.Cells.Population()))
}

func TestPlotRecoversValuesThatTheSeriesForgot(t *testing.T) {
	const acorn = "bo$3bo$2o2b3o!"
	s := launch(t, rig{Options: Options{Pattern: pattern(acorn), Engine: engine.Options{MaxMemory: 3 << 20}}})
	s.press("g").enter("5000").shows("│ 5,000 ").press("p home")
	state := engine.State{Cells: lifetest.Cells(acorn)}
	peak := int64(0)
	for range 8 {
		state = lifetest.Next(state)
		peak = max(peak, state.Cells.Population())
		s.press(".").shows(fmt.Sprintf("generation %d: %d cells", state.Generation, state.Cells.Population()))
	}
	s.press("home v" + strings.Repeat(" pgdn", 8) + " enter home").shows("generation 0: 7 cells")
	s.press("home v" + strings.Repeat(" .", 8) + " enter").shows(fmt.Sprintf("minimum 7 at 0 · peak %d at", peak))
}

func TestPlotByMouse(t *testing.T) {
	s := open(t, rPentomino).press("g").enter("1000").press("p")
	var timeline chart.Timeline
	at := func(generation int64) image.Point {
		s.on(func() { timeline = s.app.dialogs.Top().(*dialog.Plot).Timeline() })
		x, _ := timeline.ColumnOf(generation)
		return image.Pt(x, timeline.Area.Min.Y)
	}
	s.drag(tcell.Button2, at(0), at(500)).lacks("peak 319").drag(tcell.WheelDown, at(0)).drag(tcell.WheelDown, at(0)).shows("peak 319")
	s.drag(tcell.Button1, at(0)).counts("0", "5")
}

func TestPauseAtVerdictHappensOnce(t *testing.T) {
	s := launch(t, rig{Options: Options{Pattern: pattern(diehard), Paused: new(false), Speed: Unlimited, AtVerdict: Pause}})
	paused := s.shows("Paused: died out at 130.", "space run").state().Generation
	s.press("space").runsTo(paused + 10).shows("space pause")
}

func TestNewSoupAtVerdictSparesADrawing(t *testing.T) {
	r := onGrid("2o$2o!", 8)
	r.AtVerdict = NewSoup
	launch(t, r).press("space").shows("soup ").press("u").shows("untitled").has("2o$2o!", -1, -1)
	launch(t, r).press("right right right x space").shows("Paused: still life", "untitled*")
}

func TestEdgeContactIsNoted(t *testing.T) {
	s := launch(t, onGrid(rPentomino, 64)).press("g").enter("83").lacks("edge changed")
	s.press("n").shows("At generation 84 the grid's dead edge", "the edge changed it at")
}

func TestOutgrowingMemoryStopsWithAWholeBoard(t *testing.T) {
	t.Chdir(t.TempDir())
	seeds, _ := engine.ParseRule("B2/S")
	r := rig{Options: Options{Pattern: pattern("2o$obo$b2o2bo!"), Speed: Unlimited, Paused: new(false), Engine: engine.Options{MaxMemory: 1 << 20}}}
	r.Settings.Rule = &seeds
	s := launch(t, r).shows("Stopped at generation", "--max-memory", "space run")
	s.press("s").enter("big").shows("Saved big.rle")
	if saved := readFile(t, "big.rle"); saved.Cells.Empty() || !saved.Cells.Equal(s.state().Cells) {
		t.Error("the saved board differs")
	}
}

func TestStudy(t *testing.T) {
	s := open(t, "3o!").press("e").shows("alive, with", "2 neighbours", "survival", "+ born next")
	s.press("left").shows("underpopulation").press("right up").shows("is born", "reproduction")
	s.press("esc").lacks("reproduction").press("down i").shows("blinker (xp2_7)")

	s = open(t, rPentomino).press("g").enter("1103").shows("settled at 1,103").press("c").shows("8 block", "xs4_33", "6 glider")
	s.press("down right enter i").shows("glider (xq4_153)")
}

func TestOtherRulesAndGridsRewindEditAndAreKept(t *testing.T) {
	const acorn = "bo$3bo$2o2b3o!"
	for rule, population := range map[string]string{"B3/S2-i34q": "6", "B03/S23": "1,279", "B3/S23:K30*,20": "143"} {
		state := t.TempDir()
		r := rig{Options: Options{Pattern: pattern(acorn)}}
		parsed, grid, err := patterns.ParseRule(rule)
		if err != nil {
			t.Fatal(err)
		}
		r.Settings.Rule = &parsed
		r.Settings.RuleGrid = grid
		r.state = state
		s := launch(t, r).press("g").enter("150").press("g").enter("101").counts("101", population)
		edited := s.press("x").state()
		if got := s.press("g").enter("+20").press("b b b").state(); !got.Cells.Equal(lifetest.Run(edited, 17).Cells) {
			t.Errorf("%s: the edited run differs from the reference", rule)
		}
		s.press("q y").wait()
		if got := resume(t, state).press("n n").state(); got.Rule != parsed || !got.Cells.Equal(lifetest.Run(edited, 19).Cells) {
			t.Errorf("%s: the resumed run differs from the reference", rule)
		}
	}
}

func TestExplanationGivesHenselsLetter(t *testing.T) {
	open(t, "3o!").command("well-known").enter("tlife").press("e").shows("lying as 2i:", "dies").press("w").shows("lying as 2i")
}
