package main

import (
	"path/filepath"
	"strconv"
	"testing"

	"lifeline/engine/lifetest"
)

// BenchmarkAgainstRuleLoader leaps on one thread. bgolly takes one step, within its usual 256 MB.
func BenchmarkAgainstRuleLoader(b *testing.B) {
	for _, work := range []struct {
		file        string
		generations int
	}{{"WireWorld/primes.mc", 1 << 24}, {"Loops/Langtons-Loops.rle", 10000}} {
		b.Run(filepath.Base(work.file), func(b *testing.B) {
			patterns, dir := filepath.Join(hashLifePattern(b, "catacryst"), "..", ".."), b.TempDir()
			file, rules := filepath.Join(patterns, work.file), filepath.Join(patterns, "..", "Rules")
			n := strconv.Itoa(work.generations)
			ours := []string{"run", file, "--rules", rules, "--leap", "--threads", "1", "-n", n}
			theirs := []string{"-a", "RuleLoader", "-s", rules + "/", "-m", n, "-i", n, file}
			race(b, ours, theirs)
			_, our := measureWithMemory(b, dir, installed(b), ours...)
			_, their := measureWithMemory(b, dir, lifetest.Tool(b, "bgolly"), theirs...)
			b.ReportMetric(float64(our)/(1<<10), "lifeline-MiB")
			b.ReportMetric(float64(their)/(1<<10), "bgolly-MiB")
		})
	}
}
