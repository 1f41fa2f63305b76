package tui

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
	"lifeline/patterns"
	"lifeline/tui/internal/futures"
	"lifeline/tui/internal/ink"
	"lifeline/tui/internal/runner"
)

// counted waits until nothing is left to replay in the background, and returns the frame on show.
func (s *sim) counted() (frame *runner.Frame) {
	s.t.Helper()
	s.until("all is counted", func() bool {
		s.on(func() { frame = s.app.frame })
		f := &frame.Futures
		return !f.Behind && !f.Counts.Pending && !f.Plotted.Pending && !frame.Counts.Pending
	})
	return frame
}

// says checks the screen once nothing is left to count.
func (s *sim) says(texts ...string) *sim {
	s.t.Helper()
	s.counted()
	screen := s.screen()
	for _, text := range texts {
		if !strings.Contains(screen, text) {
			s.t.Fatalf("the screen lacks %q:\n%s", text, screen)
		}
	}
	return s
}

func (s *sim) toggle(cell image.Point) *sim {
	s.on(func() { s.app.board.Tools.Cursor = cell })
	return s.press("x")
}

func (s *sim) goTo(generation int64) *sim {
	return s.press("g").enter(strconv.FormatInt(generation, 10))
}

// A reference is the states of a run from generation 0, worked out cell by cell.
type reference []engine.State

func (r *reference) at(generation int64) *engine.Cells {
	for int64(len(*r)) <= generation {
		*r = append(*r, lifetest.Next((*r)[len(*r)-1]))
	}
	return (*r)[generation].Cells
}

func (r reference) toggled(generation int64, cell image.Point) reference {
	cells := r.at(generation).Clone()
	cells.Set(cell, !cells.Alive(cell))
	edited := slices.Clone(r[:generation+1])
	edited[generation].Cells = cells
	return edited
}

func onlyIn(a, b *engine.Cells) (count int64) {
	for p := range a.Points() {
		if !b.Alive(p) {
			count++
		}
	}
	return count
}

// lastCompared is few enough generations for the plot to have a column for each.
const lastCompared = 45

func wantCurve(t *testing.T, name string, got runner.Chart, want func(generation int64) int64) {
	t.Helper()
	if got.To != lastCompared || int64(len(got.Columns)) != got.To-got.From+1 {
		t.Fatalf("the %s has %d columns for %d..%d, of a run up to %d", name, len(got.Columns), got.From, got.To, lastCompared)
	}
	for _, column := range got.Columns {
		if column.Peak.Population != want(column.From) {
			t.Fatalf("the %s at %d: got %d, want %d", name, column.From, column.Peak.Population, want(column.From))
		}
	}
}

func wantOverlay(t *testing.T, frame *runner.Frame, here, there *engine.Cells) {
	t.Helper()
	if want := onlyIn(here, there) + onlyIn(there, here); frame.Futures.Differing != want {
		t.Fatalf("%d cells differ at %d, want %d", frame.Futures.Differing, frame.Generation, want)
	}
	inks := map[[2]bool]ink.Ink{{true, true}: futures.Both, {true, false}: futures.OnlyHere, {false, true}: futures.OnlyThere}
	dots := frame.View.View().Dots
	for i, got := range frame.Dots {
		cell := dots.Min.Add(image.Pt(i%dots.Dx(), i/dots.Dx()))
		if want := inks[[2]bool{here.Alive(cell), there.Alive(cell)}]; got != want {
			t.Fatalf("%v at %d has ink %d, want %d", cell, frame.Generation, got, want)
		}
	}
}

func TestTwoFuturesAndThePlotEqualSeparateRunsAcrossEditsAndRewinds(t *testing.T) {
	random := rand.New(rand.NewPCG(26, 3))
	for _, suffix := range []string{"", ":T12,10", ":P12,10", ":K12*,10", ":S10"} {
		t.Run(suffix, func(t *testing.T) {
			topology, _ := engine.ParseTopology(suffix)
			start := engine.State{Topology: topology, Cells: engine.Soup(random.Uint64(), image.Pt(8, 8), 0.4)}
			s := launch(t, rig{Options: Options{Pattern: &patterns.Pattern{State: start, Positioned: true}}})
			there := reference{s.state()}
			here := there
			s.goTo(10).press("C")
			for round := range 4 {
				at := random.Int64N(lastCompared)
				cell := image.Pt(random.IntN(8)-4, random.IntN(8)-4)
				s.goTo(at).toggle(cell)
				if round == 2 {
					s.goTo(lastCompared).press("u")
				} else {
					here = here.toggled(at, cell)
				}
				shown := random.Int64N(lastCompared)
				wantOverlay(t, s.goTo(lastCompared).goTo(shown).counted(), here.at(shown), there.at(shown))

				frame := s.press(":").enter("plot births").counted()
				wantCurve(t, "difference", frame.Futures.Plotted.Difference, func(g int64) int64 {
					return onlyIn(here.at(g), there.at(g)) + onlyIn(there.at(g), here.at(g))
				})
				births := func(g int64) int64 { return onlyIn(here.at(g), here.at(max(g-1, 0))) }
				deaths := func(g int64) int64 { return onlyIn(here.at(max(g-1, 0)), here.at(g)) }
				wantCurve(t, "births", frame.Counts.Births, births)
				wantCurve(t, "deaths", frame.Counts.Deaths, deaths)
				wantCurve(t, "pinned population", frame.Futures.Populations, func(g int64) int64 { return there.at(g).Population() })
				s.says(fmt.Sprintf("births: %d ", births(shown)), fmt.Sprintf("deaths: %d ", deaths(shown))).press("esc")
			}
		})
	}
}

func TestPinningAndOneCellShowWhereTheRunsPartAndMeet(t *testing.T) {
	s := open(t, "3o!").press("n n C").says("Pinned").lacks("Two futures")
	s.toggle(image.Pt(1, 3)).says("1 cell differs", "Parted at 2.", " here ").lacks("Met again")
	s.press("n").says("No cell differs", "Parted at 2.", "Met again at 3.")
	s.goTo(1_000_000_000_000).toggle(image.Pt(0, 0)).press("n").says("3 cells differ", "Parted anew")
	s.press(":").enter("hide").says("hidden").lacks("Two futures")
	s.press(":").enter("futures").says("3 cells differ").press("u u").says("No cell differs", "Change a cell")
}

func TestWhatIfComparesWithTheRunWithoutItsLatestEdits(t *testing.T) {
	for _, words := range []string{"futures", "compare", "butterfly", "what if"} {
		s := open(t, rPentomino).goTo(5).toggle(image.Pt(0, 0)).goTo(12).press(":").enter(words).says("generation 5", "Parted at 5.")
		there := reference{{Cells: lifetest.Cells(rPentomino)}}
		here := there.toggled(5, image.Pt(0, 0))
		wantOverlay(t, s.counted(), here.at(12), there.at(12))
	}
}

func TestRunsOnDifferentGridsAreNotLaidOverEachOther(t *testing.T) {
	s := soup(t, 1).press("n")
	s.on(func() {
		chosen := s.app.settings.current()
		chosen.Topology = engine.Topology{Edges: engine.EdgesWrap, Size: image.Pt(200, 200)}
		s.app.settings.apply(chosen)
	})
	s.press("g").lacks("Two futures").press(":").enter("futures").says("cannot be laid over").lacks("Two futures")
}

func TestThePlotHasACurveForEachStateAndCountsNothingOnceClosed(t *testing.T) {
	rule, err := engine.ParseRule("WireWorld")
	if err != nil {
		t.Fatal(err)
	}
	wire := &patterns.Pattern{State: engine.State{Rule: rule, Cells: lifetest.Cells("BA4C!")}}
	s := launch(t, rig{Options: Options{Pattern: wire}}).goTo(5).press("p c c")
	s.says("─A─ state 1", "): 0 ", "): 1 ", "): 5 ", "population: 6")
	if frame := s.press("esc").counted(); frame.Counts.Begun {
		t.Errorf("the closed plot has %+v", frame.Counts)
	}
}

func TestTheCountsKeepUpWithARunningBoard(t *testing.T) {
	s := open(t, rPentomino).press("C").toggle(image.Pt(0, 0)).press("+ + + + p c space").runsTo(40)
	frame := s.press("space").counted()
	if frame.Counts.Births.To != frame.Last || frame.Futures.Counts.Certain != frame.Last || frame.Futures.Reached != frame.Last {
		t.Errorf("at %d, the births end at %d and the futures are %+v", frame.Last, frame.Counts.Births.To, frame.Futures)
	}
}

func TestFittingShowsBothFutures(t *testing.T) {
	s := open(t, rPentomino).press("C").toggle(image.Pt(2, 1)).goTo(60).says("cells differ").press("f")
	there := lifetest.Run(engine.State{Cells: lifetest.Cells(rPentomino)}, 60).Cells
	if view := s.counted().View.Cells(); !there.Bounds().In(view) {
		t.Errorf("the pinned run is in %v, and the view is %v", there.Bounds(), view)
	}
}

func TestAPinnedRunThatDoesNotFitInMemoryLeavesTheBoardAlone(t *testing.T) {
	start := engine.State{Cells: engine.Soup(1, image.Pt(1024, 1024), 0.5)}
	s := launch(t, rig{Options: Options{Pattern: &patterns.Pattern{State: start}, Engine: engine.Options{MaxMemory: 3 << 20}}})
	s.press("C x").says("Not compared", "--max-memory").press("n")
	if got := s.state().Generation; got != 1 {
		t.Errorf("the board is at %d:\n%s", got, s.screen())
	}
}
