package library_test

import (
	"image"
	"slices"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
	"lifeline/patterns/library"
)

// TestEveryEntryDoesWhatItSays runs each pattern for the facts in its entry.
func TestEveryEntryDoesWhatItSays(t *testing.T) {
	proofs := map[string][]func(*testing.T, library.Entry){
		library.StillLife:  {provePeriod},
		library.Oscillator: {provePeriod},
		library.Spaceship:  {provePeriod},
		library.Methuselah: {proveLifespan},
		library.Gun:        {proveEngine},
		library.Puffer:     {proveEngine},
		library.Breeder:    {proveQuadraticGrowth},
		library.Eater:      {provePeriod, proveGliderIsHandled},
		library.Reflector:  {provePeriod, proveGliderIsHandled},
		library.Conduit:    {proveHerschelComesOut},
		library.Replicator: {proveReplication},
	}
	for _, entry := range library.All() {
		t.Run(entry.Name, func(t *testing.T) {
			moves := entry.Category == library.Spaceship || entry.Category == library.Puffer
			if moves != (step(entry) != image.Point{}) || len(proofs[entry.Category]) == 0 ||
				entry.Category == library.StillLife && entry.Period != 1 || entry.Category == library.Oscillator && entry.Period < 2 {
				t.Fatalf("a %s cannot move by %v in %d generations", entry.Category, step(entry), entry.Period)
			}
			if entry.Name == "langtons-ant" {
				proveRoad(t, entry)
				return
			}
			for _, prove := range proofs[entry.Category] {
				prove(t, entry)
			}
		})
	}
}

func step(entry library.Entry) image.Point { return image.Pt(entry.Dx, entry.Dy) }

// run returns the state so many generations on, and the population of each from the first.
func run(t *testing.T, state engine.State, generations int) (engine.State, []int64) {
	t.Helper()
	populations := make([]int64, generations+1)
	populations[0] = state.Cells.Population()
	universe, err := engine.New(state, engine.Options{Threads: 1})
	if err == nil {
		_, err = universe.Step(populations[1:])
	}
	if err != nil {
		t.Fatal(err)
	}
	return universe.State(), populations
}

func provePeriod(t *testing.T, entry library.Entry) {
	start := entry.Pattern().State
	state := start
	for generation := 1; generation <= entry.Period; generation++ {
		if state.Rule.Plain() {
			state = lifetest.Next(state)
		} else { // which is compared with Golly below
			state, _ = run(t, state, 1)
		}
		moved := state.Cells.Bounds().Min.Sub(start.Cells.Bounds().Min)
		if state.Cells.Equal(start.Cells.Translate(moved)) {
			if generation != entry.Period || moved != step(entry) {
				t.Errorf("it comes back in %d generations, moved by %v", generation, moved)
			}
			return
		}
	}
	t.Errorf("it does not come back in %d generations", entry.Period)
}

// proveLifespan wants only ash and departing gliders from the lifespan on, and no
// sooner. The population alone can fall into step a generation early.
func proveLifespan(t *testing.T, entry library.Entry) {
	const period = 60 // ash repeats in it, and a glider clears its own cells
	changes := func(state engine.State) int64 {
		later, _ := run(t, state, period)
		later.Cells.Toggle(state.Cells)
		return later.Cells.Population()
	}
	start, _ := entry.Pattern().Unmarked()
	before, _ := run(t, start, entry.Lifespan-1)
	settled, _ := run(t, before, 1)
	late, populations := run(t, settled, 20*period)
	if !slices.Equal(populations[period:], populations[:len(populations)-period]) {
		t.Error("its population is not periodic from then on")
	}
	if gliders := changes(late); changes(settled) != gliders || changes(before) <= gliders {
		t.Errorf("cells that change: %d just before, %d then, and %d much later", changes(before), changes(settled), gliders)
	}
}

// proveEngine watches the surroundings of a gun or a puffer, long after the start.
func proveEngine(t *testing.T, entry library.Entry) {
	start := entry.Pattern().State
	periods, reach := 4, 0
	if entry.Category == library.Puffer {
		periods, reach = 9000/entry.Period, 300
	}
	window := start.Cells.Bounds().Inset(-reach).Add(step(entry).Mul(periods))
	before, _ := run(t, start, periods*entry.Period)
	seen := before.Cells.Crop(window)
	for parts := 1; parts <= entry.Period; parts++ {
		if entry.Period%parts != 0 || entry.Dx%parts != 0 || entry.Dy%parts != 0 {
			continue
		}
		after, populations := run(t, before, entry.Period/parts)
		moved := step(entry).Div(parts)
		if repeats := after.Cells.Crop(window.Add(moved)).Equal(seen.Translate(moved)); repeats != (parts == 1) {
			t.Errorf("after %d generations, that it repeats is %v", entry.Period/parts, repeats)
		}
		if gained := int(populations[entry.Period/parts] - populations[0]); parts == 1 && (gained <= 0 || entry.Growth != 0 && gained != entry.Growth) {
			t.Errorf("it gains %d cells in a period", gained)
		}
	}
}

// proveQuadraticGrowth wants the gain to grow fourfold when the time doubles; a gun's only doubles.
func proveQuadraticGrowth(t *testing.T, entry library.Entry) {
	unit := 2048
	if entry.Name == "max" {
		unit = 128 // it has no slow start, and fills the plane
	}
	_, populations := run(t, entry.Pattern().State, 4*unit)
	if early, late := populations[2*unit]-populations[unit], populations[4*unit]-populations[2*unit]; early <= 0 || late < 3*early {
		t.Errorf("it gains %d cells, and then %d in twice the time", early, late)
	}
}

func proveReplication(t *testing.T, entry library.Entry) {
	start := entry.Pattern().State
	want := start.Cells.Translate(image.Pt(-2, -2))
	want.Add(start.Cells.Translate(image.Pt(2, 2)))
	if !lifetest.Run(start, 12).Cells.Equal(want) {
		t.Error("it is not two copies of itself after 12 generations")
	}
}

// proveGliderIsHandled sends a glider from every side, on every lane and in every
// phase, until an eater swallows it or a reflector turns it, and is left whole.
func proveGliderIsHandled(t *testing.T, entry library.Entry) {
	const distance, generations = 25, 360 // a multiple of every period here
	state := entry.Pattern().State
	for range entry.Period {
		state = lifetest.Next(state)
		for _, turn := range []engine.Transform{engine.Identity, engine.RotateRight, engine.Rotate180, engine.RotateLeft} {
			target := state.Cells.Transform(turn)
			for lane := -distance; lane <= distance; lane++ {
				both := lifetest.Cells("bo$2bo$3o").Translate(target.Bounds().Min.Sub(image.Pt(distance+lane, distance)))
				both.Add(target)
				end, _ := run(t, engine.State{Cells: both}, generations)
				end.Cells.Toggle(target)
				if entry.Category == library.Eater && end.Cells.Empty() || entry.Category == library.Reflector && isTurnedGlider(end) {
					return
				}
			}
		}
	}
	t.Error("no glider is handled")
}

// isTurnedGlider reports whether state is one glider that does not fly south-east.
func isTurnedGlider(state engine.State) bool {
	if state.Cells.Population() != 5 {
		return false
	}
	later := lifetest.Run(state, 4).Cells
	return later.Equal(state.Cells.Translate(image.Pt(1, -1))) || later.Equal(state.Cells.Translate(image.Pt(-1, 1))) ||
		later.Equal(state.Cells.Translate(image.Pt(-1, -1)))
}

// proveHerschelComesOut wants the output that the Life Lexicon gives: its time, and where the Herschel's origin has gone.
func proveHerschelComesOut(t *testing.T, entry library.Entry) {
	want := map[string]struct {
		generations int
		turn        engine.Transform
		moved       image.Point
	}{
		"b60":  {60, engine.Rotate180, image.Pt(-6, -10)},
		"r64":  {64, engine.RotateRight, image.Pt(11, 9)},
		"fx77": {77, engine.MirrorY, image.Pt(25, -8)},
		"l112": {112, engine.RotateLeft, image.Pt(12, -33)},
		"f116": {116, engine.Identity, image.Pt(32, 1)},
		"f117": {117, engine.Identity, image.Pt(40, -6)},
		"l156": {156, engine.RotateLeft, image.Pt(17, -41)},
	}[entry.Name]
	start := entry.Pattern().State
	from, _ := findHerschel(start.Cells, engine.Identity)
	if entry.Name == "syringe" { // its input is a glider, so its output is measured from its corner
		want.generations, want.moved = 127, image.Pt(30, 12)
	}
	end := lifetest.Run(start, want.generations)
	if to, found := findHerschel(end.Cells, want.turn); !found || to.Sub(from) != want.moved {
		t.Errorf("that a Herschel comes out is %v, moved by %v", found, to.Sub(from))
	}
}

// findHerschel returns the origin of a Herschel that no other cell touches.
func findHerschel(cells *engine.Cells, turn engine.Transform) (origin image.Point, found bool) {
	herschel := lifetest.Cells("o$obo$3o$2bo").Translate(image.Pt(-1, -2)).Transform(turn)
	for p := range cells.Points() {
		origin = p.Sub(turn.Apply(image.Pt(1, 0)))
		if placed := herschel.Translate(origin); cells.Crop(placed.Bounds().Inset(-1)).Equal(placed) {
			return origin, true
		}
	}
	return image.Point{}, false
}

// TestOtherRulesAgreeWithGolly checks the rules that the entries are in, besides their facts.
func TestOtherRulesAgreeWithGolly(t *testing.T) {
	for _, entry := range library.All() {
		if state := entry.Pattern().State; state.Rule != (engine.Rule{}) {
			end, _ := run(t, state, 2*entry.Period+13)
			if want := lifetest.GollyRun(t, state, int(end.Generation)); !end.Cells.Equal(want.Translate(end.Cells.Bounds().Min)) {
				t.Errorf("%s differs in generation %d", entry.Name, end.Generation)
			}
		}
	}
}
