package main

import (
	"context"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// threadsWork takes about a second, and none of its tiles ever sleeps.
const threadsWork = "run --seed 1 --size 2048 --edges wrap --rule B3678/S34678 -n 15000"

// BenchmarkThreads compares all threads with one, on an idle machine and beside a busy process.
func BenchmarkThreads(b *testing.B) {
	b.Run("idle", compareThreads)
	b.Run("busy", func(b *testing.B) {
		ctx, stop := context.WithCancel(b.Context())
		busy := exec.CommandContext(ctx, installed(b), strings.Fields(threadsWork+" --threads 1 --rule B34/S34 -n 1e15")...)
		if err := busy.Start(); err != nil {
			b.Fatal(err)
		}
		defer func() {
			stop()
			_ = busy.Wait() // it was killed
		}()
		compareThreads(b)
	})
}

// compareThreads reports how many times as long all threads take as one, in the
// median try and in the worst. A machine's speed drifts, so each try is set
// against the mean of the runs on one thread just before and after it. The
// greatest ratio between two such runs, x-noise, shows how much the worst can tell.
func compareThreads(b *testing.B) {
	lifeline := installed(b)
	timed := func(threads string) (seconds float64, population string) {
		took, output := measure(b, "", lifeline, strings.Fields(threadsWork+" --threads "+threads)...)
		return took.Seconds(), lastNumber(b, ourPopulation, output)
	}
	var ratios []float64
	noise := 1.0
	before, want := timed("1")
	for b.Loop() {
		all, got := timed("all")
		if got != want {
			b.Fatalf("all threads end with %s cells, and one with %s", got, want)
		}
		after, _ := timed("1")
		ratios = append(ratios, 2*all/(before+after))
		noise = max(noise, before/after, after/before)
		before = after
	}
	b.Logf("each try: %.2f", ratios)
	slices.Sort(ratios)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(ratios[len(ratios)/2], "x-time")
	b.ReportMetric(slices.Max(ratios), "x-worst")
	b.ReportMetric(noise, "x-noise")
}
