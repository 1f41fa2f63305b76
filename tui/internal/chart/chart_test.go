package chart

import (
	"image"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"lifeline/engine/history"
	"lifeline/tui/internal/display"
	"lifeline/tui/internal/paint"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/screentest"
	"lifeline/tui/internal/term"
	"lifeline/tui/internal/ticks"
	"lifeline/tui/theme"
)

func canvas(columns, rows int) display.Canvas {
	c := display.NewCanvas(image.Pt(columns, rows))
	c.Fill(" ", display.Style{})
	return c
}

func TestBarsShowSmallChangesAndEndAtTheRight(t *testing.T) {
	c := canvas(7, 2)
	Bars(c, screentest.Palette(256), []int64{1000, 1004, runner.Unknown, 1012, 1020})
	if want := "     ▂█\n  ▁▄ ██\n"; c.String() != want {
		t.Errorf("got\n%swant\n%s", c, want)
	}
}

// exactly returns a column for each generation.
func exactly(populations ...int64) (columns []history.Summary) {
	for generation, population := range populations {
		sample := history.Sample{Generation: int64(generation), Population: population}
		columns = append(columns, history.Summary{From: sample.Generation, To: sample.Generation, Peak: sample, Trough: sample})
	}
	return columns
}

func ascii() *paint.Palette { return paint.NewPalette(theme.Default(), 0, term.ASCII) }

func TestASpikeLeavesByTheTopEdge(t *testing.T) {
	c := canvas(8, 3)
	Lines{Runs: [][]history.Summary{exactly(900, 700, 500, 0, 0, 0, 0, 0)}, Across: Centered(0, 7, 8, false), Up: Full(0, 10, 3, false), Wide: 1}.Draw(c, ascii())
	if want := "   |    \n   |    \n   |____\n"; c.String() != want {
		t.Errorf("got\n%swant\n%s", c, want)
	}
}

func TestAWideRangeGetsQuietLines(t *testing.T) {
	const pulsar = "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!"
	for _, generations := range []int64{50, 100, 200, 1e9} { // its populations are 48, 56 and 72
		run := screentest.Frame(screentest.Session(t, pulsar, generations), runner.Request{Chart: runner.WholeRun(20)}).Populations
		c := canvas(10, 5)
		Lines{Runs: [][]history.Summary{run.Columns}, Across: Full(0, generations, 10, false), Up: Full(48, 72, 5, false), Wide: 1}.Draw(c, screentest.Palette(256))
		if want := "⠉⠉⠉⠉⠉⠉⠉⠉⠉⠉\n          \n⣀⣀⣀⣀⣀⣀⣀⣀⣀⣀\n          \n⣀⣀⣀⣀⣀⣀⣀⣀⣀⣀\n"; c.String() != want {
			t.Errorf("after %d generations, got\n%swant\n%s", generations, c, want)
		}
	}
}

func TestRunsAreNumbered(t *testing.T) {
	c := canvas(8, 2)
	Lines{Runs: [][]history.Summary{exactly(9, 9), exactly(0, 0)}, Across: Centered(0, 1, 8, false), Up: Centered(0, 9, 2, false)}.Draw(c, ascii())
	if want := "---1---1\n------22\n"; c.String() != want {
		t.Errorf("got\n%swant\n%s", c, want)
	}
}

func TestSmallChangesShowInLargePopulations(t *testing.T) {
	const base = math.MaxInt64 - 2
	c := canvas(3, 3)
	Lines{Runs: [][]history.Summary{exactly(base, base+1, base+2)}, Across: Centered(0, 2, 3, false), Up: Centered(base, base+2, 3, false), Wide: 1}.Draw(c, ascii())
	if rows := strings.Split(c.String(), "\n"); rows[0][2] == ' ' || rows[1][1] == ' ' || rows[2][0] == ' ' || rows[2][2] != ' ' {
		t.Errorf("the line does not rise:\n%s", c)
	}
}

func TestTicksAreEvenlySpaced(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		low := rapid.Int64Range(0, math.MaxInt64-1).Draw(t, "low")
		high := rapid.Int64Range(low+1, math.MaxInt64).Draw(t, "high")
		chars := rapid.IntRange(8, 250).Draw(t, "chars")
		step := ticks.Step(min((high-low)/int64(chars/3)+1, 5e18))
		scale := Ticked(low, high, chars, step)
		if rapid.Bool().Draw(t, "reaching") {
			scale = scale.Reaching(chars)
		}
		values := ticks.Multiples(step, scale.Low, scale.High)
		for i := 2; i < len(values); i++ {
			first := scale.Place(values[1]) - scale.Place(values[0])
			this := scale.Place(values[i]) - scale.Place(values[i-1])
			if this != first || this < 1 {
				t.Fatalf("ticks are %d and %d apart", first, this)
			}
		}
		if scale.High < high || scale.Place(scale.High) >= chars {
			t.Fatalf("%+v does not hold %d in %d characters", scale, high, chars)
		}
	})
}

func TestAPlaceLeadsToAValueThatLiesThere(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		low := rapid.Int64Range(0, math.MaxInt64).Draw(t, "low")
		high := rapid.Int64Range(low, math.MaxInt64).Draw(t, "high")
		scale := Centered(low, high, rapid.IntRange(1, 250).Draw(t, "chars"), rapid.Bool().Draw(t, "log"))
		place := scale.Place(rapid.Int64Range(low, high).Draw(t, "value"))
		if value := scale.Value(place); value < low || value > high || scale.Place(value) != place {
			t.Fatalf("place %d leads to %d, at %d", place, value, scale.Place(value))
		}
	})
}
