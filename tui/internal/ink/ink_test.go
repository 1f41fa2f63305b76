package ink

import (
	"image"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
	"lifeline/tui/theme"
)

func universe(t testing.TB, state engine.State) engine.Universe {
	t.Helper()
	u, err := engine.New(state, engine.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return u
}

// byHand colours the last of some generations cell by cell, as the legends say.
func byHand(scheme Scheme, run []engine.State, view engine.View) []Ink {
	lastAlive, born := map[image.Point]int{}, map[image.Point]int{}
	for generation, state := range run {
		for cell := range state.Cells.Points() {
			if last, ever := lastAlive[cell]; !ever || last < generation-1 {
				born[cell] = generation
			}
			lastAlive[cell] = generation
		}
	}
	now := len(run) - 1
	least := map[image.Point]int{}
	for cell, last := range lastAlive {
		value := now - last - 1
		if scheme == Ages {
			value = now - born[cell]
			if last != now {
				continue
			}
		}
		dot := image.Pt(cell.X>>view.Shift, cell.Y>>view.Shift)
		if other, lit := least[dot]; dot.In(view.Dots) && (!lit || value < other) {
			least[dot] = value
		}
	}
	dots := make([]Ink, view.Dots.Dx()*view.Dots.Dy())
	for dot, value := range least {
		swatch := min(bits.Len(uint(value)), 7)
		if scheme == Trails {
			swatch = min(max(swatch, 1), 6)
			if value < 0 {
				swatch = 0
			}
		}
		dots[(dot.Y-view.Dots.Min.Y)*view.Dots.Dx()+dot.X-view.Dots.Min.X] = scheme.Legend()[swatch].Ink
	}
	return dots
}

func TestATraceShowsTheSameHoweverItGotThere(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 5))
	run := []engine.State{{Cells: lifetest.Cells("b2o$2o$bo!")}}
	run[0].Cells.Add(lifetest.Cells("6bo$2o$bo3b3o!").Translate(image.Pt(150, 20))) // dies at 130, and leaves its block empty
	for range 400 {
		run = append(run, lifetest.Next(run[len(run)-1]))
	}
	for _, colors := range []theme.CellColors{theme.Age, theme.Trail} {
		trace := NewTrace(colors, engine.Options{})
		at := 0
		for round := range 150 {
			at = min(max(at+[]int{1, -1, 0, random.IntN(300), -random.IntN(200)}[random.IntN(5)], 0), len(run)-1)
			if round%7 == 0 {
				trace.Forget(int64(at)) // as after an edit
			}
			from, end := int(trace.Prepare(0, int64(at))), at+1
			interrupted := round%3 == 1 && from < end
			if interrupted {
				end = from + random.IntN(end-from)
			}
			for _, state := range run[from:end] {
				if err := trace.Observe(universe(t, state)); err != nil {
					t.Fatal(err)
				}
			}
			if trace.Shows(int64(at)) == interrupted {
				t.Fatalf("%v, round %d: Shows is wrong", colors, round)
			} else if interrupted {
				continue
			}
			view := engine.View{Dots: image.Rect(-45, -37, 170, 41), Shift: []int{0, 0, 0, 1, 3, 7}[random.IntN(6)]}
			dots := make([]Ink, view.Dots.Dx()*view.Dots.Dy())
			trace.Render(view, dots)
			if !slices.Equal(dots, byHand(trace.Scheme(), run[:at+1], view)) {
				t.Fatalf("%v, round %d: generation %d differs at %+v", colors, round, at, view)
			}
		}
	}
}

func TestATraceKeepsToItsMemory(t *testing.T) {
	trace := NewTrace(theme.Trail, engine.Options{MaxMemory: 1 << 20})
	err := trace.Observe(universe(t, engine.State{Cells: engine.Soup(1, image.Pt(500, 500), 0.1)}))
	if err == nil || !strings.Contains(err.Error(), "128KiB") || trace.Shows(0) || trace.memory() != 0 {
		t.Errorf("%v, with %d bytes", err, trace.memory())
	}
}

func TestShadesRiseWithDensityAndHideNothing(t *testing.T) {
	cells := lifetest.Cells("bo$2bo$3o!")
	for i, density := range []float64{0.2, 0.35, 0.6} {
		cells.Add(engine.Soup(1, image.Pt(256, 256), density).Translate(image.Pt(128+256*(i+2), 128)))
	}
	dots := make([]Ink, 5)
	new(Shader).Render(universe(t, engine.State{Cells: cells}), engine.View{Dots: image.Rect(0, 0, 5, 1), Shift: 8}, dots)
	colors := Densities.Colors(theme.Default())
	light := func(x int) uint8 { return colors[dots[x]].G }
	if dots[1] != Blank || light(0) < light(1)+50 || light(0) >= light(2) || light(2) >= light(3) || light(3) >= light(4) {
		t.Errorf("a glider, nothing and three soups are %v", dots)
	}
}

func TestMagnifyAndRule(t *testing.T) {
	img := image.NewPaletted(image.Rect(0, 0, 7, 5), nil)
	lens := Scaling{Origin: image.Pt(-1, -2), Side: 3}
	lens.Paint(img, []Ink{1, 2, 4, 5}, 2)
	lens.DrawGrid(img, image.Rect(1, 1, 2, 2))
	want := []uint8{
		1, 1, 2, 2, 2, 0, 0,
		4, 4, 3, 3, 3, 3, 0,
		4, 4, 3, 5, 5, 3, 0,
		4, 4, 3, 5, 5, 3, 0,
		0, 0, 3, 3, 3, 3, 0,
	}
	if !slices.Equal(img.Pix, want) {
		t.Errorf("got %v", img.Pix)
	}
}
