package main

import (
	"encoding/csv"
	"fmt"
	"image"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
)

// meanAndSD is by the textbook's two passes.
func meanAndSD(values []float64) (mean, sd float64) {
	for _, value := range values {
		mean += value / float64(len(values))
	}
	for _, value := range values {
		sd += (value - mean) * (value - mean) / float64(len(values)-1)
	}
	return mean, math.Sqrt(sd)
}

func TestMeanCurvesAreThoseOfTheReference(t *testing.T) {
	t.Parallel()
	const generations, soups = 150, 12
	densities := []float64{0.1, 0.4}
	for _, edges := range []engine.Edges{engine.EdgesNone, engine.EdgesWrap} {
		stdout, _ := surveyText(t, fmt.Sprintf("--seeds 1..%d --size 10 --edges %v -n %d --vary density=0.1,0.4 --mean -", soups, edges, generations))
		rows, err := csv.NewReader(strings.NewReader(stdout)).ReadAll()
		if err != nil || len(rows) != 1+2*(generations+1) || strings.Join(rows[0], ",") != "label,generation,mean,sd,min,max" {
			t.Fatalf("%v: %d rows, from %.100s", err, len(rows), stdout)
		}
		for i, density := range densities {
			populations := make([][]float64, generations+1)
			for seed := range uint64(soups) {
				state := engine.State{Cells: engine.Soup(seed+1, image.Pt(10, 10), density)}
				if edges != engine.EdgesNone {
					state.Topology = engine.Topology{Edges: edges, Size: image.Pt(10, 10)}
				}
				for g := range populations {
					populations[g], state = append(populations[g], float64(state.Cells.Population())), lifetest.Next(state)
				}
			}
			for g, values := range populations {
				mean, sd := meanAndSD(values)
				row := rows[1+i*(generations+1)+g]
				for column, want := range []float64{density, float64(g), mean, sd, slices.Min(values), slices.Max(values)} {
					if got, err := strconv.ParseFloat(row[column], 64); err != nil || math.Abs(got-want) > 1e-6 {
						t.Fatalf("edges %v: %v has the %s %v", edges, row, rows[0][column], want)
					}
				}
			}
		}
	}
}

func TestAPlotWithoutALimitEndsWhereTheSoupsHaveSettled(t *testing.T) {
	t.Parallel()
	lastTick := func(flags string) (generation int64) {
		chart, _ := surveyText(t, flags+" --plot -")
		for _, label := range regexp.MustCompile(`text-anchor="middle"[^>]*>([\d,]+)</text>`).FindAllStringSubmatch(chart, -1) {
			generation, _ = strconv.ParseInt(strings.ReplaceAll(label[1], ",", ""), 10, 64)
		}
		return generation
	}
	for _, soups := range []string{"--seeds 1..5", "--seeds 1..5,3821", "--seeds 5"} { // 3821 leaves a switch engine
		var longest int64
		for _, line := range surveyLines(t, "lifeline", soups) {
			if line.Verdict != "growing" {
				longest = max(longest, line.Lifespan)
			}
		}
		if tick := lastTick(soups); tick < longest*3/4 || tick > longest*5/4 {
			t.Errorf("%s settle by %d, and the axis goes to %d", soups, longest, tick)
		}
	}
	for flags, want := range map[string]int64{"--seeds 5 -n 100000": 100_000, "--seeds 3821": 100_000} {
		if tick := lastTick(flags); tick != want {
			t.Errorf("%s: the axis goes to %d", flags, tick)
		}
	}
	means, _ := surveyText(t, "--seeds 5 --mean - --plot "+filepath.Join(t.TempDir(), "p.svg"))
	if rows := strings.Count(means, "\n"); rows != 1+100_001 {
		t.Errorf("the means have %d rows", rows)
	}
}

func TestClosingWordsSumUpTheLines(t *testing.T) {
	t.Parallel()
	for _, flags := range []string{"--seeds 1..30", "--seeds 1..31"} {
		columns := map[string][]float64{}
		for _, line := range surveyLines(t, "lifeline", flags) {
			columns["Lifespan"] = append(columns["Lifespan"], float64(line.Lifespan))
			columns["Final population"] = append(columns["Final population"], float64(line.Population))
		}
		_, words := surveyText(t, flags)
		for name, values := range columns {
			slices.Sort(values)
			n := len(values)
			mean, sd := meanAndSD(values)
			want := fmt.Sprintf(`%s +%d +%.1f +%.1f +%.1f +%v +%v\n`, name, n, mean, (values[(n-1)/2]+values[n/2])/2, sd, values[0], values[n-1])
			if !regexp.MustCompile(want).MatchString(strings.ReplaceAll(words, ",", "")) {
				t.Errorf("no %q in\n%s", want, words)
			}
		}
	}
}

func TestTheCommandsForTheRarestObjectsLeaveThem(t *testing.T) {
	t.Parallel()
	for _, flags := range []string{"", "--root k_test --symmetry D4_+2", "--rule B36/S23:T40+3,30 --density 0.3", "--rule B3/S23:T0,40 --size 12"} {
		_, words := surveyText(t, "--seeds 1..12 --census -n 5000 "+flags)
		commands := regexp.MustCompile(`(?m)^  (\pL.*?)  +lifeline (.*)$`).FindAllStringSubmatch(strings.Split(strings.Split(words, "Rarest")[1], "\n\n")[0], -1)
		if len(commands) != 5 {
			t.Fatalf("the closing words are\n%s", words)
		}
		for _, command := range commands {
			census := runJSON(t, t.TempDir(), strings.Fields(command[2]+" --until-stable --census")...).Census
			if !slices.ContainsFunc(census, func(object tally) bool { return object.Name == command[1] }) {
				t.Errorf("%q leaves %v", command[0], census)
			}
		}
	}
}

func TestFindListsTheSoupsThatLeaveAnObject(t *testing.T) {
	t.Parallel()
	var want []uint64
	for seed := range uint64(12) {
		census := runJSON(t, "", strings.Fields(fmt.Sprint("--size 16 --edges none --until-stable --census --seed ", seed))...).Census
		if slices.ContainsFunc(census, func(object tally) bool { return object.Name == "pond" }) {
			want = append(want, seed)
		}
	}
	for _, name := range []string{"Pond", "xs8_6996", "xs8_ciic"} {
		var got []uint64
		for _, line := range surveyLines(t, "lifeline", "--seeds 0..11 --find "+name) {
			got = append(got, line.Seed)
		}
		if !slices.Equal(got, want) || len(want) == 0 {
			t.Errorf("%s is found in %v, and left by %v", name, got, want)
		}
	}
}

func TestMergedPartsAreTheWhole(t *testing.T) {
	t.Parallel()
	dir, files := t.TempDir(), []string{"merge", "--json"}
	for i, seeds := range []string{"31..60,3821", "1..10,21..30", "11..20"} {
		part, _ := surveyText(t, "--json --census -n 6000 --seeds "+seeds)
		files = append(files, filepath.Join(dir, fmt.Sprint(i)))
		if err := os.WriteFile(files[2+i], []byte(part), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	whole, _ := surveyText(t, "--json --census -n 6000 --seeds 1..60,3821")
	merged := string(succeed(t, "", "lifeline", files...))
	if !strings.HasSuffix(whole, "\n"+merged) || !strings.Contains(merged, "block-laying switch engine") {
		t.Errorf("the parts give\n%s\nand the whole\n%s", merged, whole)
	}
}
