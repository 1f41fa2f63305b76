package ticks

import "testing"

func TestBrief(t *testing.T) {
	for n, want := range map[int64]string{0: "0", 9999: "9,999", 12_345: "12.3k", 100_000: "100k", 999_600: "1M", 1<<63 - 1: "9.22E"} {
		if got := Brief(n); got != want {
			t.Errorf("%d: %q", n, got)
		}
	}
}
