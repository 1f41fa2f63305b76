package forecast

import (
	"context"
	"errors"
	"fmt"
	"image"
	"strings"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
	"lifeline/patterns/library"
)

const block = "2o$2o!"

func named(t testing.TB, name string) *engine.Cells {
	t.Helper()
	entry, ok := library.Lookup(name)
	if !ok {
		t.Fatal("the library lacks " + name)
	}
	return entry.Pattern().Cells
}

func fitter(t testing.TB, board, piece *engine.Cells, near image.Point, goal Goal) *Fitter {
	t.Helper()
	f, err := NewFitter(Question{Board: engine.State{Cells: board}, Piece: piece, Near: near, Goal: goal, MayWait: true}, engine.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func next(t testing.TB, f *Fitter, want string) Fit {
	t.Helper()
	fit, err := f.Next(t.Context(), func(float64) {})
	if err != nil || !strings.HasPrefix(fit.Text, want) {
		t.Fatalf("got %q, %v, want %q", fit.Text, err, want)
	}
	return fit
}

func after(cells *engine.Cells, generations int) *engine.Cells {
	return lifetest.Run(engine.State{Cells: cells}, generations).Cells
}

func TestEatersAtAGunComeNearestFirst(t *testing.T) {
	board := at(gun, 0, 0)
	f := fitter(t, board, at(eater, 0, 0), image.Pt(20, 8), Goal{}) // within the gun, where most places harm it
	distance := 0
	for range 4 {
		fit := next(t, f, "eats the glider stream, and harms nothing by generation 3,000")
		end := after(union(board, fit.Cells), 150)
		if !after(end, 30).Equal(end) || !end.Crop(board.Bounds()).Intersect(board).Equal(board) {
			t.Errorf("with the eater at %v, the reference is not a gun that repeats", fit.Cells.Bounds())
		}
		if d := f.distanceTo(fit.Cells.Bounds()); d < distance {
			t.Errorf("%v is nearer than the one before", fit.Cells.Bounds())
		} else {
			distance = d
		}
	}
}

// The reference tries every turn and place in a small square, so pruning by lanes is seen to lose none.
func TestEveryPlaceThatEatsIsFound(t *testing.T) {
	for _, ship := range []string{glider, "o2bo$4bo$o3bo$b4o!"} {
		board := at(ship, 0, 0)
		square := after(board, 40).Bounds().Inset(-3)
		want := map[string]bool{}
		for _, turn := range (engine.Rule{}).Symmetries() {
			piece := at(eater, 0, 0).Transform(turn)
			for y := square.Min.Y; y <= square.Max.Y-4; y++ {
				for x := square.Min.X; x <= square.Max.X-4; x++ {
					placed := piece.Translate(image.Pt(x, y).Sub(piece.Bounds().Min))
					if after(union(board, placed), 64).Equal(placed) {
						want[keyOf(placed)] = true
					}
				}
			}
		}
		f := fitter(t, board, at(eater, 0, 0), square.Min.Add(square.Size().Div(2)), Goal{})
		found := 0
		for range 40 {
			if cells := next(t, f, "eats the ").Cells; want[keyOf(cells)] {
				found++
			} else if cells.Bounds().In(square) {
				t.Errorf("%s: the reference is not eaten at %v", ship, cells.Bounds())
			}
		}
		if found != len(want) || found == 0 {
			t.Errorf("%s: found %d of %d", ship, found, len(want))
		}
	}
}

func TestReflectorsAreTurnedAndTimed(t *testing.T) {
	for name, bend := range map[string]string{"snark": "to its", "p4-bumper": "to its", "p6-bouncer": "to its", "rectifier": "back"} {
		board := after(at(glider, 0, 0), 1)
		fit := next(t, fitter(t, board, named(t, name), image.Pt(25, 25), Goal{Reflect: true}), "reflects the glider "+bend)
		ship := after(union(board, fit.Cells), 360)
		ship.Toggle(fit.Cells)
		later := after(ship, 4)
		way := later.Bounds().Min.Sub(ship.Bounds().Min)
		want := map[image.Point]string{{-1, 1}: "to its right", {1, -1}: "to its left", {-1, -1}: "back"}[way]
		if ship.Population() != 5 || want == "" || !strings.Contains(fit.Text, want) {
			t.Errorf("%s %s, but the reference leaves %d cells going %v", name, fit.Text, ship.Population(), way)
		}
	}
}

func TestAReflectedGliderMustHarmNothing(t *testing.T) {
	board, near := at(glider, 0, 0), image.Pt(25, 25)
	first := next(t, fitter(t, board, named(t, "snark"), near, Goal{Reflect: true}), "reflects")
	inTheWay := after(union(board, first.Cells), 300)
	inTheWay.Remove(first.Cells)
	obstacle := at(block, 0, 0).Translate(inTheWay.Bounds().Min)
	board.Add(obstacle)
	fit := next(t, fitter(t, board, named(t, "snark"), near, Goal{Reflect: true}), "reflects")
	end := after(union(board, fit.Cells), 400)
	end.Toggle(union(fit.Cells, obstacle))
	if end.Population() != 5 {
		t.Errorf("the reference differs by %d cells, and not by a glider", end.Population())
	}
}

func TestALoopIsClosedOnceItsGliderIsInside(t *testing.T) {
	board := at(glider, 0, 0)
	for _, near := range []image.Point{{80, 80}, {50, 110}, {20, 80}} {
		f := fitter(t, board, named(t, "snark"), near, Goal{Reflect: true})
		fit := next(t, f, "reflects")
		for !strings.Contains(fit.Text, "right") {
			fit = next(t, f, "reflects")
		}
		board.Add(fit.Cells)
	}
	fit := next(t, fitter(t, board, named(t, "snark"), image.Pt(20, 80), Goal{Reflect: true}), "closes the loop")
	var period int
	if _, err := fmt.Sscanf(fit.Text, "closes the loop: the board repeats every %d", &period); err != nil {
		t.Fatal(err)
	}
	loop := union(after(board, int(fit.Generation)), fit.Cells)
	if fit.Generation == 0 || !after(loop, period).Equal(loop) || after(loop, 4).Equal(loop) {
		t.Errorf("from generation %d, the reference does not repeat in %d", fit.Generation, period)
	}
}

func TestCollisionsLeaveTheNamedObject(t *testing.T) {
	for name, want := range map[string]string{"pond": "b2o$o2bo$o2bo$b2o!", "block": block} {
		board := union(at(glider, 0, 0), at(block, 30, 0))
		fit := next(t, fitter(t, board, at(glider, 0, 0), image.Pt(10, 3), Goal{Leave: name}), "leaves "+name+"; ")
		end := after(union(board, fit.Cells), 200)
		end.Toggle(at(block, 30, 0))
		if shapeOf(end) != shapeOf(at(want, 0, 0)) {
			t.Errorf("%s, but the reference has %d cells besides the block", fit.Text, end.Population())
		}
	}
}

func TestNoFitIsSaidPlainly(t *testing.T) {
	for _, c := range []struct {
		board, piece *engine.Cells
		goal         Goal
		want         string
	}{
		{at(block, 0, 0), at(eater, 0, 0), Goal{}, "no glider or other small ship comes near here"},
		{at(glider, 0, 0), at(block, 0, 0), Goal{}, "this piece eats none"},
		{at(glider, 0, 0), at(glider, 0, 0), Goal{Reflect: true}, "takes a still life in hand"},
		{at(gun, 0, 0), named(t, "snark"), Goal{Reflect: true}, "no place was found within 100 cells"}, // it needs 43 generations
		{at(block, 0, 0), at(glider, 0, 0), Goal{Leave: "pulsar"}, "where it leaves only pulsar"},
	} {
		fit, err := fitter(t, c.board, c.piece, image.Pt(-8, -8), c.goal).Next(t.Context(), func(float64) {})
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %q, %v, want %q", fit.Text, err, c.want)
		}
	}
}

func TestAStoppedFitterGoesOn(t *testing.T) {
	ask := func() *Fitter { return fitter(t, at(glider, 0, 0), at(eater, 0, 0), image.Pt(20, 8), Goal{}) }
	want, f := next(t, ask(), "eats"), ask()
	for _, planned := range []bool{false, true} {
		ctx, stop := context.WithCancel(t.Context())
		_, err := f.Next(ctx, func(float64) {
			if planned == (f.plan != nil) {
				stop()
			}
		})
		stop()
		if !errors.Is(err, context.Canceled) {
			t.Fatal(err)
		}
	}
	if !next(t, f, "eats").Cells.Equal(want.Cells) {
		t.Error("a place was skipped")
	}
}

func TestOtherRules(t *testing.T) {
	marked := at(gun, 0, 0)
	marked.SetState(image.Pt(29, 15), 2)
	walled := marked.Clone()
	walled.SetState(image.Pt(0, 20), 6)
	for _, c := range []struct {
		rule  string
		cells *engine.Cells
		want  string
	}{
		{"LifeHistory", marked, "eats the"},
		{"LifeSuper", marked, "eats the"},
		{"LifeHistory", walled, "needs a board without boundary cells"},
		{"/2/3", marked, "needs a rule of two states"},
	} {
		rule, err := engine.ParseRule(c.rule)
		if err != nil {
			t.Fatal(err)
		}
		board := engine.State{Rule: rule, Cells: c.cells}
		text, err := Of(t.Context(), board, at(eater, 28, 14), engine.Options{})
		var fit Fit
		f, fitErr := NewFitter(Question{Board: board, Piece: at(eater, 0, 0), Near: image.Pt(30, 16)}, engine.Options{})
		if fitErr == nil {
			fit, fitErr = f.Next(t.Context(), func(float64) {})
		}
		if !strings.Contains(fmt.Sprint(text, err), c.want) || !strings.Contains(fmt.Sprint(fit.Text, fitErr), c.want) {
			t.Errorf("%s: %q, %v and %q, %v", c.rule, text, err, fit.Text, fitErr)
		}
	}
}

func (l Line) cells() *engine.Cells {
	cells := new(engine.Cells)
	for step := range l.Steps {
		cells.Set(l.From.Add(l.Way.Mul(step)), true)
	}
	return cells
}

func TestLanesAreWhereTheGlidersFly(t *testing.T) {
	sweeps := func(board *engine.Cells, generations int, line Line) bool {
		swept := new(engine.Cells)
		for range generations {
			board = after(board, 1)
			swept.Add(board)
		}
		line.Steps = 30
		return swept.Intersect(line.cells()).Population() == 30
	}
	if out := LanesOf(t.Context(), engine.State{Cells: at(gun, 0, 0)}).Out; len(out) != 1 || !sweeps(at(gun, 0, 0), 200, out[0]) {
		t.Errorf("the gun's lanes are %v", out)
	}
	snark := named(t, "snark")
	lanes := LanesOf(t.Context(), engine.State{Cells: snark})
	if len(lanes.In) != 1 || len(lanes.Out) != 1 {
		t.Fatalf("the Snark's lanes are %v", lanes)
	}
	// A glider whose own line is laid on the lane in must come out by the lane out.
	for _, turn := range []engine.Transform{engine.Identity, engine.RotateRight, engine.Rotate180, engine.RotateLeft} {
		ship := at(glider, 0, 0).Transform(turn)
		if line := Traffic(t.Context(), engine.State{Cells: ship}, image.Point{}, engine.Options{})[0]; line.Way == lanes.In[0].Way {
			if sweeps(union(snark, ship.Translate(lanes.In[0].From.Sub(line.From))), 400, lanes.Out[0]) {
				return
			}
		}
	}
	t.Error("no glider goes in and comes out by the Snark's lanes")
}

func TestTheLibrarysPartsHaveLanes(t *testing.T) {
	for _, entry := range library.All() {
		kind := entry.Category
		if kind != library.Eater && kind != library.Reflector && kind != library.Gun || testing.Short() && entry.Period > 4 {
			continue
		}
		piece := entry.Pattern().State
		if !piece.Rule.Plain() {
			continue
		}
		lanes := LanesOf(t.Context(), piece)
		if (lanes.In == nil) != (kind == library.Gun) || (lanes.Out == nil) != (kind == library.Eater) {
			t.Errorf("%s has %d lanes in and %d out", entry.Name, len(lanes.In), len(lanes.Out))
		}
	}
}

func BenchmarkFit(b *testing.B) {
	for name, q := range map[string]Question{
		"eater at a gun":    {Board: engine.State{Cells: at(gun, 0, 0)}, Piece: at(eater, 0, 0)},
		"Snark at a glider": {Board: engine.State{Cells: at(glider, 0, 0)}, Piece: named(b, "snark"), Goal: Goal{Reflect: true}},
		"pond from gliders": {Board: engine.State{Cells: at(glider, 0, 0)}, Piece: at(glider, 0, 0), Goal: Goal{Leave: "pond"}},
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				next(b, fitter(b, q.Board.Cells, q.Piece, image.Pt(20, 8), q.Goal), "")
			}
		})
	}
}
