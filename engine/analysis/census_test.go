package analysis_test

import (
	"context"
	"errors"
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"

	"lifeline/engine"
	"lifeline/engine/analysis"
	"lifeline/engine/lifetest"
	"lifeline/patterns"
	"lifeline/patterns/library"
)

type census = map[string]int

func TestWhatTheRPentominoLeaves(t *testing.T) {
	var got []string
	for _, tally := range must(analysis.Census(t.Context(), lifetest.Run(plane(at(rPentomino, 0, 0)), 1103))) {
		got = append(got, slices.Repeat([]string{tally.Name + " " + tally.Apgcode}, tally.Count)...)
	}
	want := slices.Concat(
		slices.Repeat([]string{"block xs4_33"}, 8), slices.Repeat([]string{"glider xq4_153"}, 6),
		slices.Repeat([]string{"beehive xs6_696"}, 4), slices.Repeat([]string{"blinker xp2_7"}, 4),
		[]string{"boat xs5_253", "loaf xs7_2596", "ship xs6_356"})
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestObjectsAreTheSameInEveryPhaseAndOnEveryBoard(t *testing.T) {
	for _, test := range []struct {
		cells  *engine.Cells
		period int
		want   census
	}{
		{named("lightweight-spaceship").Cells, 4, census{"lightweight spaceship": 1}},
		{named("heavyweight-spaceship").Cells, 4, census{"heavyweight spaceship": 1}},
		{named("schick-engine").Cells, 12, census{"Schick engine": 1}},
		{named("pulsar").Cells, 3, census{"pulsar": 1}},
		{named("pentadecathlon").Cells, 15, census{"pentadecathlon": 1}},
		{named("queen-bee-shuttle").Cells, 30, census{"queen bee shuttle": 1}},
		{named("beacon").Cells, 2, census{"beacon": 1}},
		{named("traffic-light").Cells, 2, census{"blinker": 4}},
		{at("2ob2o$2ob2o!", 0, 0), 1, census{"block": 2}},
		{at("2o$2o2$4o$o2bo!", 0, 0), 1, census{"block on table": 1}},
		{plane(at(blinker, 0, 0), at(block, 3, 3)).Cells, 2, census{"blinker": 1, "block": 1}},
	} {
		for phase := range test.period {
			cells := advance(plane(test.cells), phase).Cells.Transform(engine.Transform(phase % 8))
			middle := cells.Bounds().Min.Add(cells.Bounds().Max).Div(2)
			for board, state := range map[string]engine.State{
				"the plane":          plane(cells.Translate(image.Pt(-billion, billion))),
				"dead edges":         grid(engine.EdgesDead, 100, 100, cells),
				"a torus's corner":   grid(engine.EdgesWrap, 61, 64, cells.Translate(image.Pt(31, 32).Sub(middle))),
				"a torus's top edge": grid(engine.EdgesWrap, 61, 64, cells.Translate(image.Pt(0, 32).Sub(middle))),
			} {
				if got := counts(t, state); !maps.Equal(got, test.want) {
					t.Errorf("phase %d on %s: got %v, want %v", phase, board, got, test.want)
				}
			}
		}
	}
}

func TestEverySpaceshipOfTheLibraryIsOneObject(t *testing.T) {
	for _, entry := range library.All() {
		if entry.Category != library.Spaceship || !entry.Pattern().Rule.Plain() {
			continue
		}
		for phase := 0; phase < entry.Period; phase += 1 + entry.Period/6 {
			tallies := must(analysis.Census(t.Context(), advance(entry.Pattern().State, phase)))
			if len(tallies) != 1 || tallies[0].Count != 1 || tallies[0].Period != entry.Period {
				t.Errorf("%s in phase %d: %+v", entry.Name, phase, tallies)
			}
		}
	}
}

func TestAGliderBrushingPastABlockIsStillAGlider(t *testing.T) {
	brushes := 0
	for lane := range 10 {
		state := plane(at(glider, 0, 0), at(block, 8+lane, 8))
		if !advance(state, 80).Cells.Equal(plane(at(glider, 20, 20), at(block, 8+lane, 8)).Cells) {
			continue
		}
		for generation := range 80 {
			later := advance(state, generation)
			if later.Cells.Crop(image.Rect(6+lane, 6, 12+lane, 12)).Population() > 4 {
				brushes++
			}
			if got := counts(t, later); !maps.Equal(got, census{"glider": 1, "block": 1}) {
				t.Errorf("lane %d, generation %d: %v", lane, generation, got)
			}
		}
	}
	if brushes == 0 {
		t.Error("no glider came near enough")
	}
}

func TestCensusOfOddBoards(t *testing.T) {
	for name, test := range map[string]struct {
		state engine.State
		want  census
	}{
		"nothing":                {plane(), census{}},
		"chaos beside a block":   {plane(at(rPentomino, 0, 0), at(block, 8, 0)), census{"still changing": 1, "block": 1}},
		"a glider before a hit":  {plane(at(glider, 0, 0), at(block, 9, 9)), census{"glider": 1, "block": 1}},
		"a block in a corner":    {grid(engine.EdgesDead, 10, 10, at(block, -5, -5)), census{"block": 1}},
		"a blinker on the edge":  {grid(engine.EdgesDead, 10, 10, at(blinker, 0, -5)), census{"still changing": 1}},
		"a table on the edge":    {grid(engine.EdgesDead, 10, 10, at("4o$o2bo!", 0, -5)), census{"still life against the edge": 1}},
		"a stripe round a torus": {grid(engine.EdgesWrap, 6, 2, at("6o!", 0, 0)), census{"still life round the torus": 1}},
		"a glider, 5x5 torus":    {grid(engine.EdgesWrap, 5, 5, at(glider, 0, 0)), census{"glider": 1}},
	} {
		if got := counts(t, test.state); !maps.Equal(got, test.want) {
			t.Errorf("%s: got %v, want %v", name, got, test.want)
		}
	}
}

// checkObjects has the reference step each object of a settled board alone: it must do what the census says.
func checkObjects(t *testing.T, name string, state engine.State) {
	t.Helper()
	found := census{}
	for object, cells := range objectsOf(t, state) {
		found[object.Name]++
		alone := state
		alone.Cells = cells
		if turned := !object.Bounds.In(state.Topology.Rect()) && state.Topology.Edges > engine.EdgesWrap; turned && object.Dx|object.Dy != 0 {
			continue
		}
		if object.Changing() || !lifetest.Run(alone, object.Period).Cells.Equal(movedOn(state.Topology, cells, image.Pt(object.Dx, object.Dy))) {
			t.Errorf("%s: %v does not repeat alone", name, object)
		}
		if object.Apgcode == "" {
			continue
		}
		coded := must(patterns.Read(t.Context(), strings.NewReader(object.Apgcode), patterns.ReadOptions{})).State
		coded.Rule = state.Rule
		if cycle, _ := bruteCycle(coded, byReference(coded), int64(object.Period)); cycle.Period != int64(object.Period) || cycle.Since != 0 {
			t.Errorf("%s: the code of %v is of a pattern that is %v", name, object, cycle)
		}
		for i, turn := range state.Rule.Symmetries() {
			image := lifetest.Run(coded, i)
			image.Cells = image.Cells.Transform(turn)
			if code, err := analysis.Apgcode(t.Context(), image); code != object.Apgcode {
				t.Errorf("%s: %v has the code %q, %v in phase %d, turned by %v", name, object, code, err, i, turn)
			}
		}
	}
	if got := counts(t, state); !maps.Equal(got, found) {
		t.Errorf("%s: the census is %v, but cell by cell %v", name, got, found)
	}
}

func TestObjectsOfSoupsAccountForEveryCell(t *testing.T) {
	for seed := range *soups {
		if verdict, u := watch(t, soup(seed, engine.Edges(seed%3), "B3/S23"), 3000); verdict.Final() {
			checkObjects(t, fmt.Sprint("seed ", seed), u.State())
		}
	}
}

func TestACensusKeepsToItsMemory(t *testing.T) {
	const budget = 4 << 20
	state := advance(grid(engine.EdgesWrap, 700, 700, engine.Soup(1, image.Pt(700, 700), 0.5)), 8000)
	var hives [2]analysis.Tally
	for i, memory := range []int64{budget, engine.DefaultMaxMemory} {
		tallies := must(analysis.CensusWithin(t.Context(), state, engine.Options{MaxMemory: memory}, 0))
		hives[i] = tallies[slices.IndexFunc(tallies, func(tally analysis.Tally) bool { return tally.Name == "beehive" })]
	}
	if !slices.Equal(hives[0].Places, hives[1].Places) {
		t.Errorf("%d beehives in windows, and %d in one piece", hives[0].Count, hives[1].Count)
	}
	if _, err := analysis.CensusWithin(t.Context(), state, engine.Options{MaxMemory: budget}, budget); !errors.As(err, new(*engine.MemoryError)) {
		t.Errorf("with no room: %v", err)
	}
}

func TestABoardTooLargeToTakeWhole(t *testing.T) {
	const across, pitch = 122, 19
	cells, pulsar := new(engine.Cells), advance(named("pulsar"), 2).Cells
	for i := range across * across {
		cells.Add(pulsar.Translate(image.Pt(i%across, i/across).Mul(pitch)))
	}
	state := grid(engine.EdgesWrap, across*pitch, across*pitch, cells.Translate(image.Pt(11, 11)))
	if got := counts(t, state); state.Cells.Population() <= 1<<20 || !maps.Equal(got, census{"pulsar": across * across}) {
		t.Errorf("%d cells: %v", state.Cells.Population(), got)
	}
	corner := state.Topology.Rect().Min
	if object, _, _ := analysis.Identify(t.Context(), state, corner); object.Name != "pulsar" || !object.Bounds.Min.In(state.Topology.Rect()) {
		t.Errorf("in the corner: %+v", object)
	}
}

func TestIdentify(t *testing.T) {
	state := plane(named("beehive").Cells, at(glider, 20, 0), at(rPentomino, 0, 20), named("fumarole").Cells.Translate(image.Pt(90, 90)))
	for point, want := range map[image.Point]string{
		{1, 0}:  "beehive (xs6_696): still life, 6 cells",
		{1, 1}:  "beehive (xs6_696): still life, 6 cells",
		{21, 0}: "glider (xq4_153): spaceship, c/4 diagonal, period 4, 5 cells",
		{1, 21}: "still changing: 5 cells",
		{10, 0}: "",
	} {
		object, found, err := analysis.Identify(t.Context(), state, point)
		if err != nil || found != (want != "") || found && object.String() != want {
			t.Errorf("at %v: %q, %v, %v; want %q", point, object, found, err, want)
		}
	}
}

func TestUnknownObjectsGetACodeAPeriodAndASpeed(t *testing.T) {
	for file, want := range map[string]string{
		"30p5h2v0.rle": "2c/5 orthogonal spaceship (xq5_88xgxtih8z11dmhmdw111): period 5, 30 cells",
		"29p9.rle":     "period 9 oscillator (xp9_0c93wmk46z69bo7421): 29 cells",
	} {
		state := corpusPattern(t, file).State
		if got, _, _ := analysis.Identify(t.Context(), state, slices.Collect(state.Cells.Points())[0]); got.String() != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestCensusesAtOnceAgree(t *testing.T) {
	_, u := watch(t, plane(engine.Soup(77, image.Pt(64, 64), 0.5)), 50_000)
	state := u.State()
	var results [4]census
	var group sync.WaitGroup
	for i := range results {
		group.Go(func() { results[i] = counts(t, state) })
	}
	group.Wait()
	for _, got := range results {
		if want := counts(t, state); len(want) == 0 || !maps.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestCancelling(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	state := plane(engine.Soup(1, image.Pt(200, 200), 0.3))
	_, censusErr := analysis.Census(ctx, state)
	_, _, identifyErr := analysis.Identify(ctx, state, image.Point{})
	for _, err := range []error{censusErr, identifyErr} {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
	}
}
