package tui

import (
	"image"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"lifeline/engine"
	"lifeline/engine/lifetest"
	"lifeline/patterns"
	"lifeline/tui/internal/kept"
	"lifeline/tui/internal/runner"
)

// openUnder opens cells under a rule and grid, with time enough for any search.
func openUnder(t *testing.T, rule string, cells *engine.Cells, folder string) *sim {
	t.Helper()
	board := &patterns.Pattern{State: engine.State{Cells: cells}, RuleText: rule, Positioned: true}
	var err error
	board.Rule, board.Topology, err = patterns.ParseRule(rule)
	if err != nil {
		t.Fatal(err)
	}
	return launch(t, rig{Options: Options{Pattern: board}, state: folder, prepare: func(a *app) {
		a.reversing.time = time.Hour
		a.building.time = time.Hour
	}})
}

func (s *sim) populations() (all []int64) {
	s.probe(func(done func()) {
		s.app.jobs.Do(func(session *runner.Session) {
			series := session.Timeline().Series()
			for generation := series.First(); generation <= series.Last(); generation++ {
				population, _ := series.At(generation)
				all = append(all, population)
			}
		}, done)
	})
	return all
}

func TestAParentHasTheOldRunAsItsFuture(t *testing.T) {
	folder := t.TempDir()
	s := openUnder(t, "B3/S23", lifetest.Cells(rPentomino), folder).press("left x")
	drawn := s.state()
	end := s.press("n n n up up x n n").state()
	plot := s.populations()

	parent := s.press("r b").announces("Tab looks for a parent").press("tab").announces("your board is now 1").state()
	if parent.Generation != 0 || !lifetest.Next(parent).Cells.Equal(drawn.Cells) {
		t.Fatalf("that is no parent:\n%s", s.screen())
	}
	start := s.press("b").announces("your board is now 2").state()
	if start.Generation != 0 || !lifetest.Run(start, 2).Cells.Equal(drawn.Cells) {
		t.Fatalf("that is no grandparent:\n%s", s.screen())
	}
	want := slices.Concat([]int64{start.Cells.Population(), lifetest.Next(start).Cells.Population()}, plot)
	if got := s.populations(); !slices.Equal(got, want) {
		t.Errorf("the plot has %v, want %v", got, want)
	}
	if got := s.press("G").state(); got.Generation != end.Generation+2 || !got.Cells.Equal(end.Cells) {
		t.Errorf("the run ends elsewhere:\n%s", s.screen())
	}
	if !s.press("u u").state().Cells.Equal(drawn.Cells) || !slices.Equal(s.populations(), plot) {
		t.Error("undo does not bring back the old run")
	}
	if !s.press("u U U U r").state().Cells.Equal(start.Cells) {
		t.Error("redo does not bring back the ancestor")
	}

	path := filepath.Join(t.TempDir(), "a.rle")
	s.press("s ctrl-u").enter(path).announces("lacks the edits").press("G q").wait()
	if !readFile(t, path).Cells.Equal(start.Cells) {
		t.Error("the file is not the ancestor")
	}
	entries, _ := kept.NewStore(folder).List()
	if !slices.ContainsFunc(entries, func(e kept.Entry) bool { return readFile(t, e.Path).Cells.Equal(start.Cells) }) {
		t.Error("the ancestor was not kept")
	}
}

func TestAParentOfMarkedCellsLeadsToTheSameMarks(t *testing.T) {
	for _, rule := range []string{"LifeHistory", "LifeSuper"} {
		cells := lifetest.Cells(rPentomino).WithState(3)
		cells.Add(engine.CellsAt(image.Pt(2, 2)).WithState(4))
		s := openUnder(t, rule, cells, "")
		drawn := s.state()
		end := s.press("n n n x left x n n").state()
		start, _ := s.press("r b tab").announces("now 1").press("b").announces("now 2, with its marks").state().Unmarked()
		if live, _ := drawn.Unmarked(); !lifetest.Run(start, 2).Cells.Equal(live.Cells) {
			t.Errorf("%s: that is no grandparent:\n%s", rule, s.screen())
		}
		if !s.press("n n").state().Cells.Equal(drawn.Cells) || !s.press("G").state().Cells.Equal(end.Cells) {
			t.Errorf("%s: the old run has other marks:\n%s", rule, s.screen())
		}
		cells = lifetest.Cells(rPentomino)
		cells.Add(engine.CellsAt(image.Pt(2, 2)).WithState(6))
		openUnder(t, rule, cells, "").press("b tab").announces("without boundary cells")
	}
}

func TestALaterStartKeepsItsNumbers(t *testing.T) {
	board := pattern(glider)
	board.Generation = 7
	s := launch(t, rig{Options: Options{Pattern: board}, prepare: func(a *app) { a.reversing.time = time.Hour }})
	child := s.state()
	parent := s.command("parent").announces("still generation 7").state()
	if next := lifetest.Next(parent); next.Generation != 7 || !next.Cells.Equal(child.Cells) {
		t.Errorf("that is no parent:\n%s", s.screen())
	}
}

func TestHoldingBStartsNoSearchAndLosesNoKey(t *testing.T) {
	hold := strings.Repeat("b ", 12)
	s := openUnder(t, "B3/S23", lifetest.Cells(glider), "").press("n n n "+hold+"n n").counts("2", "5")
	start := s.press(hold + "tab").announces("Found a parent").state()
	if !s.press("n n n " + hold).announces("Tab looks").state().Cells.Equal(start.Cells) {
		t.Error("rewinding to a parent went further")
	}
}

func TestAParentThatLeadsNowhereIsReplaced(t *testing.T) {
	// Only lone cells live on, so the pair has no parent, and the third cell has itself.
	s := openUnder(t, "B/S0", lifetest.Cells("2o4bo!"), "").press("n n r")
	s.probe(func(done func()) {
		s.app.jobs.Do(func(session *runner.Session) { s.app.reversing.found[session.BoardID()] = 1 }, done)
	})
	start := s.press("b tab").announces("another way, 2 generations back").state()
	if !lifetest.Run(start, 2).Cells.Equal(engine.CellsAt(image.Pt(6, 0))) || len(s.populations()) != 4 {
		t.Errorf("that is no grandparent:\n%s", s.screen())
	}
}

func TestTheThreeWaysToFindNoParent(t *testing.T) {
	openUnder(t, "B/S0", lifetest.Cells("2o!"), "").press("b tab b b").announces("Garden of Eden").has("2o!", 0, 0)
	openUnder(t, "B/S0:P6,4", lifetest.Cells("2o!"), "").press("b tab").announces("no board on the 6x4 grid with dead edges")
	// Under B1 every finite pattern spreads, so that none becomes one cell.
	openUnder(t, "B1/S", lifetest.Cells("o!"), "").press("b tab").announces("no parent within the 17x17 box")

	// A rule of parity gives a solver no hold.
	s := openUnder(t, "B1357/S02468:T61,61", engine.Soup(1, image.Pt(61, 61), 0.5), "")
	s.press("b").announces("Tab looks").press("tab esc").announces("Stopped")
	s.on(func() { s.app.reversing.time = time.Millisecond })
	s.press("tab").announces("Out of time after 1ms").press("tab").announces("Out of time after 2ms")
}

func TestOtherBoardsHaveNoSearchForParents(t *testing.T) {
	for rule, want := range map[string]string{"B03/S23": "without B0", "B3/S23:K20*,20": "Klein", "/2/3": "two states"} {
		openUnder(t, rule, lifetest.Cells(glider), "").press("b").announces(want).command("parent").announces(want)
	}
}
