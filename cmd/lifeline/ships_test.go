package main

import (
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"time"
)

// BenchmarkLongStream reports how much longer ten times the generations of a gun take, with a row for each.
func BenchmarkLongStream(b *testing.B) {
	run := func(generations string) time.Duration {
		elapsed, _ := measure(b, b.TempDir(), installed(b), "run", "gosper-glider-gun", "-n", generations, "--csv", "gun.csv", "--threads", "1")
		return elapsed
	}
	var short, long []time.Duration
	for b.Loop() {
		short = append(short, run("200000"))
		long = append(long, run("2000000"))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(1000*median(long), "long-ms")
	b.ReportMetric(median(long)/median(short), "x-time")
}

// BenchmarkGliderMachines steps every generation on one thread, against Golly's HashLife in one step.
// LIFELINE_LARGE_PATTERNS names a folder with the files that Golly does not come with.
func BenchmarkGliderMachines(b *testing.B) {
	for name, exponent := range map[string]int{"gemini": 17, "0hd-demonoid-p438852": 16} {
		b.Run(name, func(b *testing.B) {
			file := filepath.Join(os.Getenv("LIFELINE_LARGE_PATTERNS"), name+".mc.gz")
			if _, err := os.Stat(file); err != nil {
				b.Skip("set LIFELINE_LARGE_PATTERNS to a folder that has", filepath.Base(file))
			}
			race(b, []string{"run", file, "-n", strconv.Itoa(1 << exponent), "--threads", "1"}, hashLife(file, 1<<exponent, 1<<exponent))
		})
	}
}
