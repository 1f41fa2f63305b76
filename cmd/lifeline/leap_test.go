package main

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"lifeline/engine/lifetest"
)

const (
	ourPopulation   = `(?m)^Population +([\d,]+)$`
	gollyPopulation = `(?m)^[\d,]+: ([\d,]+)$`
)

// hashLifePattern returns one of the files that come with Golly.
func hashLifePattern(t testing.TB, name string) string {
	t.Helper()
	golly := lifetest.Tool(t, "bgolly")
	for _, dir := range []string{filepath.Dir(golly), filepath.Join(filepath.Dir(golly), "..", "share", "golly")} {
		if found, _ := filepath.Glob(filepath.Join(dir, "Patterns", "HashLife", name+".mc*")); len(found) > 0 {
			return found[0]
		}
	}
	if os.Getenv("LIFELINE_TEST_ALL") != "" {
		t.Fatal("Golly's patterns are not beside bgolly")
	}
	t.Skip("Golly's patterns are not beside bgolly")
	return ""
}

// hashLife returns bgolly's arguments for going to a generation in steps of one size.
func hashLife(file string, generation, step int64) []string {
	return []string{"-a", "HashLife", "-M", "2048", "-m", strconv.FormatInt(generation, 10), "-i", strconv.FormatInt(step, 10), file}
}

func TestALeapContinuesInGolly(t *testing.T) {
	t.Parallel()
	const half = 1 << 13
	for _, name := range []string{"metapixel-galaxy", "metacatacryst"} {
		file, dir := hashLifePattern(t, name), t.TempDir()
		leap := func(in string, generations int, out string) {
			succeed(t, dir, "lifeline", "run", in, "--leap", "-n", strconv.Itoa(generations), "--max-memory", "24MiB", "--out", out)
		}
		leap(file, half, "half.mc")
		leap(file, 2*half, "ours.mc")
		succeed(t, dir, lifetest.Tool(t, "bgolly"), append([]string{"-o", "golly.mc"}, hashLife("half.mc", 2*half, half)...)...)
		leap("golly.mc", 0, "theirs.mc")
		nodes := func(name string) (lines []string) {
			for line := range strings.Lines(string(readFile(t, dir, name))) {
				if !strings.HasPrefix(line, "#") || strings.HasPrefix(line, "#G") {
					lines = append(lines, line)
				}
			}
			return lines
		}
		if ours := nodes("ours.mc"); len(ours) < 100 || strings.Join(ours, "") != strings.Join(nodes("theirs.mc"), "") {
			t.Errorf("%s: Golly ends with other cells", name)
		}
	}
}

// BenchmarkAgainstHashLife gives both programs the same file and the same memory, and Golly takes one step.
func BenchmarkAgainstHashLife(b *testing.B) {
	for _, work := range []struct {
		name     string
		exponent int
	}{
		{"metapixel-galaxy", 20}, {"metapixel-parity64", 20}, {"metacatacryst", 30}, {"catacryst", 22},
		{"demonoid-c512-hashlife-friendly", 18}, {"linear-propagator-p237228340", 20}, {"hexadecimal", 20},
	} {
		b.Run(work.name, func(b *testing.B) {
			file, dir := hashLifePattern(b, work.name), b.TempDir()
			ours, theirs := []string{"run", file, "--leap", "-n", "2^" + strconv.Itoa(work.exponent)}, hashLife(file, 1<<work.exponent, 1<<work.exponent)
			race(b, ours, theirs)
			_, our := measureWithMemory(b, dir, installed(b), ours...)
			_, their := measureWithMemory(b, dir, lifetest.Tool(b, "bgolly"), theirs...)
			b.ReportMetric(float64(our)/(1<<10), "lifeline-MiB")
			b.ReportMetric(float64(their)/(1<<10), "bgolly-MiB")
		})
	}
}

// withFlag reports how many times as long a command takes with one more flag.
func withFlag(b *testing.B, args, flag string) {
	b.Helper()
	lifeline := installed(b)
	var with, without []time.Duration
	for b.Loop() {
		plain, want := measure(b, "", lifeline, strings.Fields(args)...)
		flagged, got := measure(b, "", lifeline, strings.Fields(args+" "+flag)...)
		with, without = append(with, flagged), append(without, plain)
		if lastNumber(b, ourPopulation, got) != lastNumber(b, ourPopulation, want) {
			b.Fatalf("%s changes the population", flag)
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(1000*median(without), "without-ms")
	b.ReportMetric(median(with)/median(without), "x-time")
}

func BenchmarkLeapOverChaos(b *testing.B) {
	withFlag(b, "run --seed 1 --size 1024 --edges none -n 10000", "--leap")
}
