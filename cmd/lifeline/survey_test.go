package main

import (
	"bytes"
	"fmt"
	"maps"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
)

type surveyLine struct {
	Seed                       uint64
	Verdict                    string
	Lifespan, Peak, Population int64
	Census                     []surveyTally
}

type surveyTally struct {
	tally
	Seeds []uint64
}

func surveyLines(t *testing.T, program, flags string) []surveyLine {
	t.Helper()
	var lines []surveyLine
	for line := range bytes.Lines(succeed(t, "", program, strings.Fields("survey --json "+flags)...)) {
		lines = append(lines, decode[surveyLine](t, line))
	}
	return lines
}

// surveyText returns standard output and then standard error.
func surveyText(t *testing.T, flags string, env ...string) (stdout, stderr string) {
	t.Helper()
	var out, notes strings.Builder
	command := exec.CommandContext(t.Context(), "lifeline", strings.Fields("survey "+flags)...)
	command.Stdout, command.Stderr, command.Env = &out, &notes, append(command.Environ(), env...)
	if err := command.Run(); err != nil {
		t.Fatalf("%v\n%s", err, &notes)
	}
	return out.String(), notes.String()
}

func TestSurveyAgreesWithRun(t *testing.T) {
	t.Parallel()
	lines, objects := surveyLines(t, "lifeline", "--seeds 3..8 --census"), map[string]int{}
	seeds := map[string][]uint64{}
	table := "seed,verdict,lifespan,peak,population\n"
	for i, line := range lines[:6] {
		run := runJSON(t, "", strings.Fields(fmt.Sprintf("--seed %d --size 16 --edges none --until-stable --census", 3+i))...)
		want := fmt.Sprintf("%d,%s,%d,%d,%d\n", 3+i, run.Verdict.Kind, run.Verdict.Since, run.Peak.Population, run.Population)
		if got := fmt.Sprintf("%d,%s,%d,%d,%d\n", line.Seed, line.Verdict, line.Lifespan, line.Peak, line.Population); got != want {
			t.Errorf("the survey has %q, and run %q", got, want)
		}
		table += want
		for _, tally := range run.Census {
			objects[tally.Apgcode] += tally.Count
			seeds[tally.Apgcode] = append(seeds[tally.Apgcode], line.Seed)
		}
	}
	total := map[string]int{}
	for _, tally := range lines[6].Census {
		total[tally.Apgcode] = tally.Count
		if want := seeds[tally.Apgcode]; !slices.Equal(tally.Seeds, want[:min(5, len(want))]) {
			t.Errorf("%s has the seeds %v, but is left by %v", tally.Name, tally.Seeds, want)
		}
	}
	if !maps.Equal(total, objects) || len(total) == 0 {
		t.Errorf("the total census is %v, and those of run add up to %v", total, objects)
	}
	if got, _ := surveyText(t, "--seeds 3..8 --census"); got != table {
		t.Errorf("the CSV is\n%swant\n%s", got, table)
	}
}

func TestSurveyIsTheSameHoweverItIsSplit(t *testing.T) {
	t.Parallel()
	alone, summary := surveyText(t, "--seeds 1..400 --census --threads 1")
	if stdout, stderr := surveyText(t, "--seeds 1..400 --census --threads 7", "GOMAXPROCS=7"); stdout != alone || stderr != summary {
		t.Errorf("seven threads gave\n%s%s\nand one\n%s%s", stdout, stderr, alone, summary)
	}
	first, _ := surveyText(t, "--seeds 1..13")
	second, _ := surveyText(t, "--seeds 14..400")
	if _, rows, _ := strings.Cut(second, "\n"); first+rows != alone {
		t.Errorf("two ranges gave\n%s%s\nand one\n%s", first, rows, alone)
	}
}

func TestSoupsThatOutgrowTheirShareOfMemoryStillRun(t *testing.T) {
	t.Parallel()
	const flags = "--seeds 1..64 --size 256 --edges wrap -n 2 --max-memory 256KiB"
	want, _ := surveyText(t, flags+" --threads 1")
	if got, _ := surveyText(t, flags, "GOMAXPROCS=64"); got != want {
		t.Errorf("64 threads gave\n%s\nand one\n%s", got, want)
	}
}

func TestSurveyNamesCommandsThatOpenItsLongestSoups(t *testing.T) {
	t.Parallel()
	const flags = "--seeds 1..20 --size 20x12 --edges wrap --density 0.4 --rule highlife"
	var lifespans []int64
	for _, line := range surveyLines(t, "lifeline", flags) {
		lifespans = append(lifespans, line.Lifespan)
	}
	slices.Sort(lifespans)
	slices.Reverse(lifespans)
	_, summary := surveyText(t, flags)
	commands := regexp.MustCompile(`(?m)^ +[\d,]+  lifeline (.*)$`).FindAllStringSubmatch(summary, -1)
	if len(commands) != 5 {
		t.Fatalf("the summary is\n%s", summary)
	}
	for i, command := range commands {
		if got := runJSON(t, "", strings.Fields(command[1]+" --until-stable")...).Verdict.Since; got != lifespans[i] {
			t.Errorf("%q lives for %d generations, want %d", command[0], got, lifespans[i])
		}
	}
}

func TestSurveySetsApartSoupsWithNoVerdict(t *testing.T) {
	t.Parallel()
	stdout, stderr := surveyText(t, "--seeds 18446744073709551614..18446744073709551615 --size 64 -n 10 --census")
	if !regexp.MustCompile(`\n18446744073709551614,unsettled,10,.*\n18446744073709551615,unsettled,10,.*\n$`).MatchString(stdout) ||
		!strings.Contains(stderr, "2 soups had no final verdict by generation 10") || strings.Contains(stderr, "Longest") {
		t.Errorf("got\n%s%s", stdout, stderr)
	}
}

func TestSurveyFindsTheNaturalOrderOfObjects(t *testing.T) {
	t.Parallel()
	lines := surveyLines(t, installed(t), "--seeds 1..1000 --census")
	var names []string
	for _, tally := range lines[len(lines)-1].Census[:6] {
		names = append(names, tally.Name)
	}
	if want := []string{"block", "blinker", "beehive", "glider", "loaf", "boat"}; !slices.Equal(names, want) {
		t.Errorf("the commonest objects are %q, want %q", names, want)
	}
}
