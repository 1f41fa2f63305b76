package forecast

import (
	"fmt"
	"image"
	"regexp"
	"strings"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
)

const (
	glider = "bo$2bo$3o!"
	eater  = "2o$obo$2bo$2b2o!"
	gun    = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o"
)

func at(rle string, x, y int) *engine.Cells { return lifetest.Cells(rle).Translate(image.Pt(x, y)) }

func TestPublishedFates(t *testing.T) {
	for _, c := range []struct {
		board, flips *engine.Cells
		want         string
	}{
		{nil, at("b2o$2o$bo!", 0, 0), "8 block + 6 glider + 4 beehive + 7 more at 1,103"},
		{nil, at("6bo$2o$bo3b3o!", 0, 0), "nothing is left at 130"},
		{nil, at(glider, 0, 0), "spaceship, c/4 diagonal"},
		{at("2o$2o!", 0, 30), at(glider, 0, 0), "it touches nothing"},
		{at("2o$2o9$3o!", 0, 0), at("2o$2o!", 0, 0), "nothing new is left at 0; block lost"},
		{at("2o$2o9$2o!", 0, 0), at("o!", 0, 10), "nothing new is left at 1"},                  // both blocks would be there anyway
		{at("2o$2o!", 1600, 1600), at(glider, 0, 0), "it touches nothing by generation 6,000"}, // it arrives at about 6,390
		{at("bo$obo$bo!", 0, 0), at("o!", 0, 0), "boat at 0; tub lost"},
		{at("2o$obo$b2o!", 0, 0), at("o!", 0, 0), "boat at 0; ship lost"},
		{at("2o$obo$bo!", 0, 0), at("o2$2bo!", 0, 0), "nothing new is left at 0; boat moved"}, // turned within its bounds
		{at("2o$2o!", 0, 0), at("2o8b2o$2o8b2o!", 0, 0), "block at 0; block lost"},            // the piece is not the old block
		{at(gun, 0, 0), at("2o$2o!", 0, 30), "it touches nothing by generation 6,000"},        // growth is never proved
		{at(gun+"9$2o$2o!", 0, 0), at("2o$2o!", 0, 17), "by generation 6,000, growing by 5 cells every 30 (period 30 gun); block lost"},
		{at("2o$2o!", 0, 0), new(engine.Cells), "it changes nothing"},
	} {
		if got, err := Of(t.Context(), engine.State{Cells: c.board}, c.flips, engine.Options{MaxMemory: 64 << 20}); got != c.want || err != nil {
			t.Errorf("got %q, %v, want %q", got, err, c.want)
		}
	}
}

func TestEatingAStreamTellsOfOtherDamage(t *testing.T) {
	board := engine.State{Cells: at(gun+"9$2o$2o!", 0, 0)}
	alsoTheBlock := at(eater, 28, 14)
	alsoTheBlock.Add(at("2o$2o!", 0, 17))
	for want, flips := range map[string]*engine.Cells{
		`^eats the stream: period 30$`:                              at(eater, 28, 14),
		`^eats the stream: period 30; block lost$`:                  alsoTheBlock,
		`; period 30 gun \+ \d+ glider.* lost by generation 6,000$`: at(eater, 24, 14),
	} {
		if got, err := Of(t.Context(), board, flips, engine.Options{}); err != nil || !regexp.MustCompile(want).MatchString(got) {
			t.Errorf("got %q, %v, want %s", got, err, want)
		}
	}
}

// A glider is sent past and into a block, on every lane.
func TestForecastAgreesWithTheReference(t *testing.T) {
	var touched int
	for x := 2; x < 22; x++ {
		board := engine.State{Cells: at("2o$2o!", x, 12), Generation: 100}
		got, err := Of(t.Context(), board, at(glider, 0, 0), engine.Options{MaxMemory: 64 << 20})
		state := engine.State{Cells: at(glider, 0, 0), Generation: 100}
		want := " at "
		for state.Cells.Add(board.Cells); !state.Cells.Empty() && state.Generation < 300; {
			state = lifetest.Next(state)
		}
		missed := at(glider, 50, 50)
		missed.Add(board.Cells)
		switch {
		case state.Cells.Empty():
			want = fmt.Sprint("nothing is left at ", state.Generation)
		case state.Cells.Equal(missed):
			want = "it touches nothing"
			touched--
		}
		touched++
		if err != nil || !strings.Contains(got, want) {
			t.Errorf("block at %d: got %q, %v, want %q", x, got, err, want)
		}
	}
	if touched != 12 { // six collisions, and their mirror images
		t.Errorf("%d lanes touch", touched)
	}
}

func TestLaneIsWhatAShipSweeps(t *testing.T) {
	for _, rle := range []string{glider, "bo2bo$o$o3bo$4o!"} {
		state := engine.State{Cells: lifetest.Cells(rle)}
		swept := new(engine.Cells)
		sides := LanesOf(t.Context(), state).Sides
		for range 120 {
			state = lifetest.Next(state)
			swept.Add(state.Cells)
		}
		if len(sides) != 2 || sides[0] == sides[1] {
			t.Fatalf("%s has the lane %v", rle, sides)
		}
		for step := 0; step < 20; step += 2 {
			for _, side := range sides {
				if dot := side.From.Add(side.Way.Mul(step)); !swept.Alive(dot) {
					t.Errorf("%s never comes to %v", rle, dot)
				}
			}
		}
	}
	if lanes := LanesOf(t.Context(), engine.State{Cells: lifetest.Cells("3o!")}); lanes.Sides != nil || lanes.In != nil || lanes.Out != nil {
		t.Error("a blinker has a lane")
	}
}

// BenchmarkEaterByAGun measures one move of the cursor.
func BenchmarkEaterByAGun(b *testing.B) {
	for i := 0; b.Loop(); i++ {
		if _, err := Of(b.Context(), engine.State{Cells: at(gun, 0, 0)}, at(eater, 20+i%20, 14), engine.Options{MaxMemory: 1 << 30}); err != nil {
			b.Fatal(err)
		}
	}
}
