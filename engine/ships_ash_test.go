package engine_test

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
)

// A block, a blinker, a toad, a beacon and a beehive.
var ash = []string{"2o$2o!", "3o!", "b3o$3o!", "2o$o$3bo$2b2o!", "b2o$o2bo$b2o!"}

// A ship flies by ash, which another ship or an edit may set off at about that time.
func TestShipsPassAshAsOnPlainTiles(t *testing.T) {
	const flight = 400 // generations to the ash
	var conway engine.Rule
	ships := slices.Concat(shipsOf(t, conway, aGlider), shipsOf(t, conway, anLWSS))
	random := rand.New(rand.NewPCG(11, 12))
	near := func(cells int) image.Point { return image.Pt(random.IntN(2*cells)-cells, random.IntN(2*cells)-cells) }
	for try := range 900 {
		place := near(14)
		cells := lifetest.Cells(ash[random.IntN(len(ash))]).Transform(engine.Transform(random.IntN(8))).Translate(place)
		cells.Add(ships[random.IntN(len(ships))].arriving(conway, image.Point{}, flight+random.IntN(4)))
		if try%3 == 1 {
			cells.Add(ships[random.IntN(len(ships))].arriving(conway, place, flight-random.IntN(100)))
		}
		w := newTwin(t, engine.State{Cells: cells}, engine.Options{Threads: 1})
		same := w.step(flight - random.IntN(100))
		if try%3 == 2 {
			w.toggle(engine.CellsAt(place.Add(near(3))))
		}
		for range 12 {
			same = same && w.step(1+random.IntN(30))
		}
		if !same || !w.sameCells() {
			t.Fatalf("try %d differs by generation %d", try, w.plane.Generation())
		}
	}
}

func (w *twin) toggle(cells *engine.Cells) {
	w.t.Helper()
	for _, u := range []engine.Universe{w.plane, w.plain} {
		if err := u.Toggle(cells); err != nil {
			w.t.Fatal(err)
		}
	}
}

func TestAGliderStaysInFlightBesideAsh(t *testing.T) {
	var conway engine.Rule
	glider := shipsOf(t, conway, aGlider)[0]
	beside := image.Pt(glider.shift.X, -glider.shift.Y).Mul(7)
	for _, thing := range ash {
		w := newTwin(t, engine.State{Cells: joined(lifetest.Cells(thing).Translate(beside), glider.arriving(conway, image.Point{}, 400))}, engine.Options{})
		w.step(64)
		for w.plane.Generation() < 600 {
			if !w.step(8) || engine.ShipsInFlight(w.plane) != 1 {
				t.Fatalf("beside %s, %d fly in generation %d", thing, engine.ShipsInFlight(w.plane), w.plane.Generation())
			}
		}
	}
}

// Each gun's gliders are eaten after a flight that is too short to pay, until the eaters are taken away.
func TestShortFlightsAreGivenUp(t *testing.T) {
	const guns, lane = 16, 300
	var cells, eaters engine.Cells
	for i := range guns {
		at := image.Pt(i*250, 0)
		cells.Add(lifetest.Cells(gosperGun).Translate(at))
		eaters.Add(lifetest.Cells("2o$obo$2bo$2b2o!").Translate(at.Add(image.Pt(lane+14, lane))))
	}
	w := newTwin(t, engine.State{Cells: joined(&cells, &eaters)}, engine.Options{Threads: 1})
	const inLanes, samples = guns * lane * 4 / 30, 40
	same, flying := w.step(1000) && w.step(2000), 0
	for range samples {
		same = same && w.step(200)
		flying += engine.ShipsInFlight(w.plane)
	}
	if mean := flying / samples; !same || w.mostInFlight == 0 || mean > inLanes/10 {
		t.Fatalf("of %d gliders, %d fly on average and %d at most; equal to plain tiles: %v", inLanes, mean, w.mostInFlight, same)
	}
	w.toggle(&eaters)
	if !w.step(6000) || !w.sameCells() || engine.ShipsInFlight(w.plane) < 2*inLanes {
		t.Errorf("%d gliders fly without the eaters, or the runs differ", engine.ShipsInFlight(w.plane))
	}
}
