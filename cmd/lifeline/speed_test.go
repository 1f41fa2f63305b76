package main

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"lifeline/engine"
	"lifeline/engine/lifetest"
)

// measure times a whole process, and returns its standard output.
func measure(b *testing.B, dir, program string, args ...string) (time.Duration, []byte) {
	b.Helper()
	began := time.Now()
	stdout := succeed(b, dir, program, args...)
	return time.Since(began), stdout
}

// measureWithMemory also returns the most KiB that were resident. It asks GNU
// time, because the kernel counts this process's memory in that of its children.
func measureWithMemory(b *testing.B, dir, program string, args ...string) (time.Duration, int64) {
	b.Helper()
	elapsed, _ := measure(b, dir, lifetest.Tool(b, "time"), append([]string{"-f", "%M", "-o", "resident", program}, args...)...)
	return elapsed, decode[int64](b, readFile(b, dir, "resident"))
}

func median(times []time.Duration) float64 {
	slices.Sort(times)
	return times[len(times)/2].Seconds()
}

func lastNumber(b *testing.B, pattern string, output []byte) string {
	b.Helper()
	matches := regexp.MustCompile(pattern).FindAllSubmatch(output, -1)
	if matches == nil {
		b.Fatalf("no population in %q", output)
	}
	return strings.ReplaceAll(string(matches[len(matches)-1][1]), ",", "")
}

// race runs the two programs in turn, checks that they end with the same
// population, and reports their median times and how many times as fast lifeline is.
func race(b *testing.B, lifelineArgs, gollyArgs []string) {
	b.Helper()
	lifeline, golly := installed(b), lifetest.Tool(b, "bgolly")
	var ours, theirs []time.Duration
	for b.Loop() {
		our, ourOutput := measure(b, "", lifeline, lifelineArgs...)
		their, theirOutput := measure(b, "", golly, gollyArgs...)
		ours, theirs = append(ours, our), append(theirs, their)
		got, want := lastNumber(b, ourPopulation, ourOutput), lastNumber(b, gollyPopulation, theirOutput)
		if got != want {
			b.Fatalf("lifeline ends with %s cells, and bgolly with %s", got, want)
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(1000*median(ours), "lifeline-ms")
	b.ReportMetric(1000*median(theirs), "bgolly-ms")
	b.ReportMetric(median(theirs)/median(ours), "x-bgolly")
}

// saved returns a file that holds the first generation of a run.
func saved(b *testing.B, flags string) string {
	b.Helper()
	path := filepath.Join(b.TempDir(), "start.rle")
	succeed(b, "", installed(b), append(strings.Fields("run -n 0 "+flags), "--out", path)...)
	return path
}

func BenchmarkStartUp(b *testing.B) {
	race(b, []string{"run", "glider", "-n", "1"}, []string{"-m", "1", saved(b, "glider")})
}

// BenchmarkAgainstGolly gives both programs the same file. Golly runs QuickLife
// in one step, and Lifeline counts the population of every generation.
func BenchmarkAgainstGolly(b *testing.B) {
	for _, work := range []struct{ name, soup, generations string }{
		{"torus-soup", "--seed 1 --size 1024 --edges wrap", "10000"},
		{"plane-soup", "--seed 1 --size 1024 --edges none", "10000"},
		{"breeder1", "", "10000"},
		{"turingmachine", "", "10000"},
		{"acorn", "", "1000000"},
	} {
		b.Run(work.name, func(b *testing.B) {
			var file string
			if work.soup != "" {
				file = saved(b, work.soup)
			} else {
				file = lifetest.Shared(b, "corpus", "lifewiki", work.name+".rle")
			}
			race(b, []string{"run", file, "-n", work.generations}, []string{"-a", "QuickLife", "-m", work.generations, "-i", work.generations, file})
		})
	}
}

// BenchmarkIsotropic keeps to one thread. Golly goes in one step, or counts every generation as Lifeline does.
func BenchmarkIsotropic(b *testing.B) {
	file := saved(b, "--seed 1 --size 1024 --edges none --rule tlife")
	for _, step := range []string{"2000", "1"} {
		b.Run("step="+step, func(b *testing.B) {
			race(b, []string{"run", file, "-n", "2000", "--threads", "1"}, []string{"-a", "QuickLife", "-m", "2000", "-i", step, file})
		})
	}
}

// BenchmarkOverTheEngine compares a whole `lifeline run` with the bare steps that it makes.
func BenchmarkOverTheEngine(b *testing.B) {
	for _, work := range []struct {
		name, rle   string
		generations int
	}{
		// Neither settles, or the run would end by arithmetic.
		{"switchEngine", "6bo$4bob2o$4bobo$4bo$2bo$obo!", 1_000_000},
		{"gun", "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!", 100_000},
	} {
		b.Run(work.name, func(b *testing.B) {
			lifeline, populations := installed(b), make([]int64, 10_000)
			var whole, bare []time.Duration
			for b.Loop() {
				elapsed, stdout := measure(b, "", lifeline, "run", work.rle, "-n", strconv.Itoa(work.generations), "--json")
				began := time.Now()
				u, err := engine.New(engine.State{Cells: lifetest.Cells(work.rle)}, engine.Options{})
				for err == nil && u.Generation() < int64(work.generations) {
					_, err = u.Step(populations)
				}
				whole, bare = append(whole, elapsed), append(bare, time.Since(began))
				if err != nil || decode[summary](b, stdout).Population != u.Population() {
					b.Fatal(err, string(stdout))
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(median(whole)/median(bare), "x-engine-time")
		})
	}
}

func BenchmarkSurvey(b *testing.B) {
	const soups = 20_000
	for name, flags := range map[string]string{"all-cores": "--census", "one-thread": "--census --threads 1"} {
		b.Run(name, func(b *testing.B) {
			lifeline := installed(b)
			for b.Loop() {
				measure(b, "", lifeline, strings.Fields(fmt.Sprintf("survey --root k_test --seeds 1..%d %s", soups, flags))...)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(soups*float64(b.N)/b.Elapsed().Seconds(), "soups/s")
		})
	}
}

// BenchmarkTenTimes runs each job at a usual size and at ten times that. Its
// time and its memory should be no more than ten times as much.
func BenchmarkTenTimes(b *testing.B) {
	for _, job := range []struct {
		name  string
		usual int
		input string // makes the file in.rle, untimed
		args  string
	}{
		{"grid-area", 2048, "", "run --seed 1 --size 4096x# --edges wrap -n 200"},
		{"plane-area", 2048, "", "run --seed 1 --size 4096x# --edges none -n 200"},
		{"generations", 500_000, "", "run glider -n # --csv h.csv --plot p.png"},
		{"convert", 1024, "run --seed 1 --size 4096x# -n 0 --out in.rle", "convert in.rle out.rle"},
		{"census", 256, "run --seed 1 --size 1024x# -n 10000 --out in.rle", "run in.rle -n 0 --census"},
		{"image", 1024, "", "run --seed 1 --size 4096x# -n 1 --image b.png"},
		{"gif", 150, "", "run --seed 1 --size 256 --cell-size 2 -n # --gif a.gif"},
		{"survey", 1000, "", "survey --seeds 1..# --census"},
	} {
		b.Run(job.name, func(b *testing.B) {
			lifeline, dirs := installed(b), [2]string{b.TempDir(), b.TempDir()}
			sized := func(args string, i int) []string {
				return strings.Fields(strings.ReplaceAll(args, "#", strconv.Itoa(job.usual*(1+9*i))))
			}
			for i := 0; i < 2 && job.input != ""; i++ {
				succeed(b, dirs[i], lifeline, sized(job.input, i)...)
			}
			var times [2][]time.Duration
			var memory [2]int64
			for b.Loop() {
				for i, dir := range dirs {
					elapsed, resident := measureWithMemory(b, dir, lifeline, sized(job.args, i)...)
					times[i], memory[i] = append(times[i], elapsed), max(memory[i], resident)
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(median(times[1])/median(times[0]), "x-time")
			b.ReportMetric(float64(memory[1])/float64(memory[0]), "x-memory")
			b.ReportMetric(float64(memory[1])/(1<<10), "large-MiB")
		})
	}
}
