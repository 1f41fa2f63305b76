package engine_test

import (
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
)

// A ship is given with how far it moves in a period.
type ship struct {
	cells  *engine.Cells
	shift  image.Point
	period int
}

// shipsOf returns a ship in all eight orientations. The reference finds their motion.
func shipsOf(t testing.TB, rule engine.Rule, rle string) (ships []ship) {
	t.Helper()
	for turn := range engine.Transform(8) {
		cells := lifetest.Cells(rle).Transform(turn)
		s, state := ship{cells: cells}, engine.State{Rule: rule, Cells: cells}
		for s.period == 0 {
			state = lifetest.Next(state)
			shift := state.Cells.Bounds().Min.Sub(cells.Bounds().Min)
			if state.Generation > 16 || state.Cells.Empty() {
				t.Fatalf("%s is no ship in %v", rle, rule)
			}
			if state.Cells.Equal(cells.Translate(shift)) && (!rule.Alternates() || state.Generation%2 == 0) {
				s.shift, s.period = shift, int(state.Generation)
			}
		}
		ships = append(ships, s)
	}
	return ships
}

// arriving returns the ship where it must start to be at a place so many generations later.
func (s ship) arriving(rule engine.Rule, at image.Point, generations int) *engine.Cells {
	periods := (generations + s.period - 1) / s.period
	ahead := periods*s.period - generations
	if rule.Alternates() {
		ahead &^= 1
	}
	return lifetest.Run(engine.State{Rule: rule, Cells: s.cells}, ahead).Cells.Translate(at.Sub(s.shift.Mul(periods)))
}

// A twin is a universe on the plane beside the same one on plain tiles: a wide strip, where no ship flies.
type twin struct {
	t            testing.TB
	plane, plain engine.Universe
	mostInFlight int
}

func newTwin(t testing.TB, state engine.State, options engine.Options) *twin {
	t.Helper()
	plane, err := engine.New(state, options)
	if err != nil {
		t.Fatal(err)
	}
	state.Topology = engine.Topology{Edges: engine.EdgesDead, Size: image.Pt(1<<24, 0)}
	plain, err := engine.New(state, engine.Options{Threads: 1})
	if err != nil {
		t.Fatal(err)
	}
	return &twin{t: t, plane: plane, plain: plain}
}

// step compares the populations of so many generations, and reports whether they are equal.
func (w *twin) step(generations int) bool {
	w.t.Helper()
	got, want := make([]int64, generations), make([]int64, generations)
	_, err := w.plane.Step(got)
	_, plainErr := w.plain.Step(want)
	if err != nil || plainErr != nil {
		w.t.Fatal(err, plainErr)
	}
	w.mostInFlight = max(w.mostInFlight, engine.ShipsInFlight(w.plane))
	return slices.Equal(got, want)
}

func (w *twin) sameCells() bool {
	return w.plane.State().Cells.Equal(w.plain.State().Cells) && w.plane.Bounds() == w.plain.Bounds() && w.plane.Population() == w.plain.Population()
}

func (w *twin) samePicture(view engine.View) bool {
	size := view.Dots.Dx() * view.Dots.Dy()
	got, want := make([]engine.Dot, size), make([]engine.Dot, size)
	w.plane.Render(view, got)
	w.plain.Render(view, want)
	gotCounts, wantCounts := make([]float32, size), make([]float32, size)
	w.plane.Count(view, gotCounts)
	w.plain.Count(view, wantCounts)
	return slices.Equal(got, want) && slices.Equal(gotCounts, wantCounts) && w.plane.Cells(view.Dots).Equal(w.plain.Cells(view.Dots))
}

func joined(sets ...*engine.Cells) *engine.Cells {
	all := new(engine.Cells)
	for _, cells := range sets {
		all.Add(cells)
	}
	return all
}

const (
	aGlider = "bo$2bo$3o!"
	anLWSS  = "bo2bo$o$o3bo$4o!"
	anHWSS  = "3b2o$bo4bo$o$o5bo$6o!"
)

func TestShipsHitAndMissAsOnPlainTiles(t *testing.T) {
	const flight = 600 // generations to where they meet
	var conway engine.Rule
	gliders := shipsOf(t, conway, aGlider)
	all := slices.Concat(gliders, shipsOf(t, conway, anLWSS), shipsOf(t, conway, anHWSS))
	hits, misses := 0, 0
	try := func(a, b ship, offset image.Point, delay int) {
		first, second := a.arriving(conway, image.Point{}, flight), b.arriving(conway, offset, flight+delay)
		w := newTwin(t, engine.State{Cells: joined(first, second)}, engine.Options{Threads: 1})
		if !w.step(flight/2) || !w.step(flight) || !w.sameCells() {
			t.Fatalf("ships that move by %v and %v, %v and %d generations apart", a.shift, b.shift, offset, delay)
		}
		switch {
		case w.mostInFlight < 2 && a.shift.Mul(b.period) != b.shift.Mul(a.period):
			t.Fatalf("ships that move by %v and %v did not fly", a.shift, b.shift)
		case engine.ShipsInFlight(w.plane) == 2:
			misses++
		default:
			hits++
		}
	}
	for _, a := range gliders[:4] {
		for _, b := range gliders {
			for lane := -10; lane <= 10 && !testing.Short(); lane++ {
				for delay := range 8 {
					try(a, b, image.Pt(lane, 0), delay)
				}
			}
		}
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 1500 {
		try(all[random.IntN(len(all))], all[random.IntN(len(all))], image.Pt(random.IntN(25)-12, random.IntN(25)-12), random.IntN(16))
	}
	if hits < 100 || misses < 100 {
		t.Errorf("%d hits and %d misses", hits, misses)
	}
}

func TestShipsMeetOtherThingsAsInTheReference(t *testing.T) {
	var conway engine.Rule
	ships := slices.Concat(shipsOf(t, conway, aGlider), shipsOf(t, conway, anLWSS))
	random := rand.New(rand.NewPCG(3, 4))
	// A block, an eater, a pentadecathlon's sparks, and a pi heptomino that grows.
	for _, thing := range []string{"2o$2o!", "2o$obo$2bo$2b2o!", "2bo4bo$2ob4ob2o$2bo4bo!", "3o$obo$obo!"} {
		for range 8 {
			at := image.Pt(random.IntN(31)-15, random.IntN(31)-15)
			state := engine.State{Cells: joined(lifetest.Cells(thing), ships[random.IntN(len(ships))].arriving(conway, at, 140+random.IntN(40)))}
			w := newTwin(t, state, engine.Options{})
			if !w.step(40) || !w.step(180) || !w.plane.State().Cells.Equal(lifetest.Run(state, 220).Cells) {
				t.Fatalf("a ship that passes %v beside %s", at, thing)
			}
		}
	}
}

// scene returns streams and lone ships that converge on the middle, where some still lifes and soups lie.
func scene(random *rand.Rand, rule engine.Rule, ships []ship) *engine.Cells {
	cells, spread := new(engine.Cells), 20+random.IntN(300)
	near := func() image.Point { return image.Pt(random.IntN(2*spread)-spread, random.IntN(2*spread)-spread) }
	for range 1 + random.IntN(8) {
		s, at, first := ships[random.IntN(len(ships))], near(), 100+random.IntN(900)
		spacing := []int{14, 15, 22, 23, 24, 30, 46, 90, 400}[random.IntN(9)]
		beside := at.Add(image.Pt(random.IntN(17)-8, random.IntN(17)-8)) // a salvo, which may be too tight
		for i := range 1 + random.IntN(2)*random.IntN(40) {
			cells.Add(s.arriving(rule, at, first+i*spacing))
			if spacing >= 90 {
				cells.Add(s.arriving(rule, beside, first+i*spacing+random.IntN(4)))
			}
		}
	}
	for range random.IntN(6) {
		things := []string{"2o$2o!", "3o!", "2o$obo$2bo$2b2o!", "b2o$2o$bo!", "3o$obo$obo!", "o!"}
		cells.Add(lifetest.Cells(things[random.IntN(len(things))]).Translate(near()))
	}
	return cells
}

func TestScenesOfShipsEqualPlainTiles(t *testing.T) {
	fleets := map[string][]string{
		"B3/S23":     {aGlider, aGlider, anLWSS, anHWSS},
		"B36/S23":    {aGlider, anLWSS},
		"B3/S2-i34q": {aGlider, "3o$bo!"},
		"B2/S":       {"b2o$o2bo!"}, // at the speed of light
	}
	for name, rles := range fleets {
		rule, err := engine.ParseRule(name)
		if err != nil {
			t.Fatal(err)
		}
		var ships []ship
		for _, rle := range rles {
			ships = append(ships, shipsOf(t, rule, rle)...)
		}
		scenes, length := 60, 2500
		if name == "B2/S" { // which explodes
			scenes, length = 12, 500
		}
		if testing.Short() {
			scenes /= 6
		}
		flown := 0
		for seed := range uint64(scenes) {
			random := rand.New(rand.NewPCG(seed, 5))
			kernels := engine.Kernels()
			options := engine.Options{Threads: 1, Kernel: kernels[random.IntN(len(kernels))]}
			w := newTwin(t, engine.State{Rule: rule, Cells: scene(random, rule, ships)}, options)
			if err := w.play(random, int64(length)); err != nil {
				t.Fatalf("%s, seed %d, generation %d: %v", name, seed, w.plane.Generation(), err)
			}
			flown += w.mostInFlight
		}
		if flown < scenes {
			t.Errorf("%s: only %d ships flew", name, flown)
		}
	}
}

// play steps in batches of any length, and now and then looks, edits on or before a ship, or starts again from a copy.
func (w *twin) play(random *rand.Rand, generations int64) error {
	for w.plane.Generation() < generations {
		if !w.step(1 + random.IntN(1<<random.IntN(9))) {
			return errors.New("the populations differ")
		}
		cells := slices.Collect(w.plain.State().Cells.Points())
		if len(cells) == 0 {
			break
		}
		at := cells[random.IntN(len(cells))]
		switch random.IntN(12) {
		case 0:
			edit := engine.CellsAt(at)
			if random.IntN(2) == 0 {
				edit = lifetest.Cells("2o$2o!").Translate(at.Add(image.Pt(random.IntN(81)-40, random.IntN(81)-40)))
			}
			if err := errors.Join(w.plane.Toggle(edit), w.plain.Toggle(edit)); err != nil {
				return err
			}
		case 1:
			*w = *newTwin(w.t, w.plane.State(), engine.Options{Threads: 1}).after(w)
		case 2, 3:
			shift := random.IntN(2) * random.IntN(8)
			corner := image.Pt(at.X>>shift-random.IntN(40), at.Y>>shift-random.IntN(40))
			if view := (engine.View{Dots: image.Rect(0, 0, 40, 40).Add(corner), Shift: shift}); !w.samePicture(view) {
				return fmt.Errorf("the pictures of %v differ", view)
			}
		case 4:
			if !w.sameCells() {
				return errors.New("the cells differ")
			}
		}
	}
	if !w.sameCells() {
		return errors.New("the cells differ at the end")
	}
	return nil
}

func (w *twin) after(earlier *twin) *twin {
	w.mostInFlight = earlier.mostInFlight
	return w
}

func TestAStreamFliesUpToItsEater(t *testing.T) {
	// The eater lies 2,000 cells down the lane, where it takes each glider whole.
	state := engine.State{Cells: joined(lifetest.Cells(gosperGun), lifetest.Cells("2o$obo$2bo$2b2o!").Translate(image.Pt(2034, 2020)))}
	w := newTwin(t, state, engine.Options{})
	if !w.step(9000) {
		t.Fatal("the populations differ")
	}
	before := w.plane.State().Cells
	if !w.step(3000) || !w.sameCells() || !w.plane.State().Cells.Equal(before) {
		t.Fatal("the stream is not eaten as it should be")
	}
	if flying := engine.ShipsInFlight(w.plane); flying < 2000*4/30-8 {
		t.Errorf("only %d gliders are in flight", flying)
	}
}

func TestALargePatternFliesFromTheStart(t *testing.T) {
	var conway engine.Rule
	random, gliders := rand.New(rand.NewPCG(6, 7)), shipsOf(t, conway, aGlider)
	cells := new(engine.Cells)
	for range 600 {
		cells.Add(gliders[random.IntN(len(gliders))].arriving(conway, image.Pt(random.IntN(1500), random.IntN(1500)), random.IntN(4)))
	}
	for _, start := range []*engine.Cells{cells, engine.AsTree(cells, image.Pt(13, -7))} {
		w := newTwin(t, engine.State{Cells: start}, engine.Options{})
		if !w.sameCells() || !w.samePicture(engine.View{Dots: image.Rect(0, 0, 300, 300)}) {
			t.Fatal("the cells differ at the start")
		}
		if start == cells && engine.ShipsInFlight(w.plane) < 550 {
			t.Errorf("only %d gliders are in flight", engine.ShipsInFlight(w.plane))
		}
		if !w.step(1) || !w.step(1500) || !w.sameCells() {
			t.Fatal("the runs differ")
		}
	}
}

// Some of the pairs are apart in the first generation, and touch in a later phase.
func TestShipsAbreastFlyOnlyIfTheyNeverTouch(t *testing.T) {
	var conway engine.Rule
	random := rand.New(rand.NewPCG(9, 10))
	for _, rle := range []string{aGlider, anLWSS, anHWSS} {
		s, cells := shipsOf(t, conway, rle)[0], new(engine.Cells)
		for i := range 400 {
			at, apart := image.Pt(i%20, i/20).Mul(150), image.Pt(random.IntN(21)-10, 3+random.IntN(7))
			cells.Add(s.arriving(conway, at, random.IntN(4)))
			cells.Add(s.arriving(conway, at.Add(apart), random.IntN(4)))
		}
		w := newTwin(t, engine.State{Cells: cells}, engine.Options{})
		if !w.step(100) || !w.sameCells() || w.mostInFlight < 200 {
			t.Errorf("pairs of %s differ, with %d in flight", rle, w.mostInFlight)
		}
	}
}

func TestLeapsBetweenStepsKeepTheShips(t *testing.T) {
	var conway engine.Rule
	ships := slices.Concat(shipsOf(t, conway, aGlider), shipsOf(t, conway, anLWSS))
	for seed := range uint64(10) {
		random := rand.New(rand.NewPCG(seed, 8))
		w := newTwin(t, engine.State{Cells: joined(scene(random, conway, ships), lifetest.Cells(gosperGun).Translate(image.Pt(900, 900)))}, engine.Options{})
		for range 3 {
			leap := int64(random.IntN(5000))
			err := errors.Join(engine.Advance(t.Context(), w.plane, leap), engine.Advance(t.Context(), w.plain, leap))
			if err != nil || !w.step(300) || !w.sameCells() {
				t.Fatalf("seed %d differs at generation %d: %v", seed, w.plane.Generation(), err)
			}
		}
	}
}

func TestShipsStayWithinATinyBudget(t *testing.T) {
	for _, budget := range []int64{40 << 10, 64 << 10, 256 << 10} {
		w := newTwin(t, engine.State{Cells: lifetest.Cells(gosperGun)}, engine.Options{MaxMemory: budget})
		populations := make([]int64, 100)
		var err error
		for err == nil {
			_, err = w.plane.Step(populations)
			if memory := w.plane.Memory(); memory > budget {
				t.Fatalf("%d bytes at generation %d, under a budget of %d", memory, w.plane.Generation(), budget)
			}
		}
		if _, full := errors.AsType[*engine.MemoryError](err); !full || engine.ShipsInFlight(w.plane) == 0 {
			t.Fatalf("stopped with %d ships in flight: %v", engine.ShipsInFlight(w.plane), err)
		}
		if err := engine.Advance(t.Context(), w.plain, w.plane.Generation()); err != nil || !w.sameCells() {
			t.Errorf("under a budget of %d, the board is not whole at generation %d: %v", budget, w.plane.Generation(), err)
		}
	}
}

func TestShipsStopAtTheCoordinateLimit(t *testing.T) {
	var conway engine.Rule
	for _, s := range slices.Concat(shipsOf(t, conway, aGlider), shipsOf(t, conway, anHWSS)) {
		heading := image.Pt(max(-1, min(s.shift.X, 1)), max(-1, min(s.shift.Y, 1)))
		start := s.cells.Translate(heading.Mul(engine.MaxCoordinate - 2000))
		u, err := engine.New(engine.State{Cells: start}, engine.Options{})
		if err != nil {
			t.Fatal(err)
		}
		_, err = u.Step(make([]int64, 1000))
		if err != nil || engine.ShipsInFlight(u) != 1 {
			t.Fatalf("%d ships fly: %v", engine.ShipsInFlight(u), err)
		}
		_, err = u.Step(make([]int64, 10_000))
		generation := int(u.Generation())
		want := lifetest.Run(engine.State{Cells: start.Translate(s.shift.Mul(generation / s.period))}, generation%s.period)
		limits := engine.Topology{}.Rect()
		if err == nil || !u.State().Cells.Equal(want.Cells) || !u.Bounds().In(limits) || u.Bounds().Inset(-1).In(limits) {
			t.Errorf("a ship that moves by %v stopped at %v: %v", s.shift, u.Bounds(), err)
		}
	}
}
