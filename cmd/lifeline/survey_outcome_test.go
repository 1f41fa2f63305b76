package main

import (
	"encoding/csv"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

func TestTheOutcomeAndTheClosingTableSumUpTheLines(t *testing.T) {
	t.Parallel()
	const board = "--seeds 1..30 --size 12 --edges wrap -n 150 "
	table, words := surveyText(t, board+"--vary density=0.1..0.7/0.2 --outcome -")
	rows, err := csv.NewReader(strings.NewReader(table)).ReadAll()
	if err != nil || len(rows) != 5 || strings.Join(rows[0], ",") != "density,soups,extinct,lifespan_mean,lifespan_sd,population_mean,population_sd" {
		t.Fatalf("%v\n%s", err, table)
	}
	var allUnsettled int
	for i, density := range []string{"0.1", "0.3", "0.5", "0.7"} {
		var extinct float64
		var lifespans, populations []float64
		for _, line := range surveyLines(t, "lifeline", board+"--density "+density) {
			populations = append(populations, float64(line.Population))
			if line.Verdict != "unsettled" {
				lifespans = append(lifespans, float64(line.Lifespan))
			}
			if line.Population == 0 {
				extinct++
			}
		}
		lifespan, lifespanSD := meanAndSD(lifespans)
		population, populationSD := meanAndSD(populations)
		row := rows[1+i]
		for column, want := range []float64{30, extinct, lifespan, lifespanSD, population, populationSD} {
			if got, err := strconv.ParseFloat(row[1+column], 64); err != nil || row[0] != density || math.Abs(got-want) > 1e-6 {
				t.Errorf("%v should have the %s %v", row, rows[0][1+column], want)
			}
		}
		unsettled := 30 - len(lifespans)
		allUnsettled += unsettled
		want := fmt.Sprintf(`\n +%s +30 +%v +%d +%.1f +%.1f +%.1f +%.1f\n`, density, extinct, unsettled, lifespan, lifespanSD, population, populationSD)
		if !regexp.MustCompile(want).MatchString(words) || strings.Count(words, "Seeds") != 1 {
			t.Errorf("no %q in the one table of\n%s", want, words)
		}
	}
	dir := t.TempDir()
	succeed(t, dir, "lifeline", strings.Fields("survey "+board+"--vary density=0.1..0.7/0.2 --outcome o.svg")...)
	if chart := string(readFile(t, dir, "o.svg")); !strings.Contains(chart, fmt.Sprintf("leave out %d soups", allUnsettled)) {
		t.Errorf("the chart does not own up to %d unsettled soups:\n%s", allUnsettled, chart)
	}
}
