package main

import (
	"fmt"
	"image"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
)

// referenceRows returns "population,births,deaths" for each generation, cell by cell.
func referenceRows(state engine.State, generations int) (rows []string) {
	onlyIn := func(a, b *engine.Cells) (count int) {
		for p := range a.Points() {
			if !b.Alive(p) {
				count++
			}
		}
		return count
	}
	for before := state.Cells; len(rows) <= generations; state = lifetest.Next(state) {
		rows = append(rows, fmt.Sprintf("%d,%d,%d", state.Cells.Population(), onlyIn(state.Cells, before), onlyIn(before, state.Cells)))
		before = state.Cells
	}
	return rows
}

// wantSeries checks each row that a run writes, and returns their generations.
func wantSeries(t *testing.T, flags string, want func(generation int64) string) (generations []int64) {
	t.Helper()
	table := succeed(t, t.TempDir(), "lifeline", strings.Fields("run --series population,births,deaths --csv - "+flags)...)
	rows := strings.Fields(string(table))
	if rows[0] != "generation,population,births,deaths" {
		t.Fatalf("%s: the heading is %s", flags, rows[0])
	}
	for _, row := range rows[1:] {
		first, counts, _ := strings.Cut(row, ",")
		generation, _ := strconv.ParseInt(first, 10, 64)
		if counts != want(generation) {
			t.Fatalf("%s: the row %s should have %s", flags, row, want(generation))
		}
		generations = append(generations, generation)
	}
	return generations
}

func TestBirthsAndDeathsEqualTheReferenceOnEveryGrid(t *testing.T) {
	t.Parallel()
	options := []struct {
		flags string
		rows  int
	}{{"", 21}, {"--every 7", 4}, {"--every double --leap", 7}, {"--every 2 --plot p.svg", 11}, {"--leap --strip s.svg", 21}}
	for i, topology := range append(lifetest.Topologies(rand.New(rand.NewPCG(26, 2)), image.Pt(12, 10)), engine.Topology{}) {
		for k, spelling := range []string{"B3/S23", "B013/S23"} {
			rule, err := engine.ParseRule(spelling)
			if err != nil {
				t.Fatal(err)
			}
			dir := t.TempDir()
			const body = "b2o2b2obo$2o2bo2b2o$bo2b3o$2b2o3bo$o3b2ob2o!"
			writeFile(t, dir+"/in.rle", []byte("#CXRLE Pos=-4,-2\nx = 9, y = 5, rule = "+spelling+topology.Suffix()+"\n"+body))
			want := referenceRows(engine.State{Rule: rule, Topology: topology, Cells: lifetest.Cells(body).Translate(image.Pt(-4, -2))}, 20)
			option := options[(i+k)%len(options)]
			if rows := wantSeries(t, dir+"/in.rle -n 20 "+option.flags, func(g int64) string { return want[g] }); len(rows) != option.rows {
				t.Errorf("%s gives rows for %v", option.flags, rows)
			}
		}
	}
}

func TestBirthsAndDeathsAreKnownWhereAVerdictEndsTheRun(t *testing.T) {
	t.Parallel()
	want := referenceRows(engine.State{Cells: lifetest.Cells("6bo$2o$bo3b3o!")}, 130)
	if rows := wantSeries(t, "diehard --until-stable --every 50", func(g int64) string { return want[g] }); fmt.Sprint(rows) != "[0 50 100 130]" {
		t.Errorf("there are rows for %v", rows)
	}
}

func TestBirthsAndDeathsCrossAProjectionAndALeap(t *testing.T) {
	t.Parallel()
	const period = 60 // of a pentadecathlon and a glider that leaves it
	const pattern = "2bo4bo$2ob4ob2o$2bo4bo18$21bo$22bo$20b3o!"
	want := referenceRows(engine.State{Cells: lifetest.Cells(pattern)}, period)
	for _, flags := range []string{"", " --plot p.svg", " --leap --plot p.svg"} {
		rows := wantSeries(t, pattern+" -n 1e12 --every 99999999977"+flags, func(g int64) string { return want[min(g, (g+period-1)%period+1)] })
		if len(rows) != 12 {
			t.Errorf("there are rows for %v", rows)
		}
	}
}

func TestEveryRowOfASettledRunHasItsBirthsAndDeaths(t *testing.T) {
	t.Parallel()
	want := referenceRows(engine.State{Cells: lifetest.Cells("b2o$2o$bo!")}, 1110) // period 4 from 1,103 on
	for flags, count := range map[string]int{"": 5001, "--every 7 --plot p.svg": 716} {
		rows := wantSeries(t, "r-pentomino -n 5000 "+flags, func(g int64) string { return want[min(g, 1104+g%4)] })
		if len(rows) != count {
			t.Errorf("%q gives %d rows", flags, len(rows))
		}
	}
}

func TestTheChartHoldsTheSeriesAskedFor(t *testing.T) {
	t.Parallel()
	chart := func(series string) string {
		return string(succeed(t, "", "lifeline", "run", "diehard", "-n", "130", "--every", "50", "--plot", "-", "--series", series))
	}
	labels := regexp.MustCompile(`>(population|births|deaths)<`).FindAllString(chart("deaths,population"), -1)
	if fmt.Sprint(labels) != "[>deaths< >population<]" {
		t.Errorf("the legend has %v", labels)
	}
	var peak, at int
	for generation, row := range referenceRows(engine.State{Cells: lifetest.Cells("6bo$2o$bo3b3o!")}, 130) {
		if births, _ := strconv.Atoi(strings.Split(row, ",")[1]); births > peak {
			peak, at = births, generation
		}
	}
	if got := chart("births"); !strings.Contains(got, fmt.Sprintf("peak %d at generation %d<", peak, at)) || !strings.Contains(got, "Number of births") {
		t.Errorf("want a peak of %d births at %d in\n%s", peak, at, got)
	}
}
