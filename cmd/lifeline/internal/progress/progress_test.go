package progress

import (
	"math"
	"strings"
	"testing"
	"time"
)

// drawn returns each state of the line for a job that does 1,000 units a second.
func drawn(width int, total uint64, unit string, updates ...time.Duration) []string {
	var out strings.Builder
	var now time.Time
	terminal := &Terminal{out: &out, width: func() int { return width }, now: func() time.Time { return now }, full: "#", empty: "."}
	bar := terminal.Start(total, unit)
	for _, at := range updates {
		now = time.Time{}.Add(at)
		bar.Update(uint64(at.Milliseconds()))
	}
	bar.Finish()
	return strings.Split(out.String(), "\r")[1:]
}

func TestTheBarShowsRateAndTimeLeft(t *testing.T) {
	lines := drawn(80, 180_000, "gen", time.Second, time.Second+time.Millisecond, time.Minute)
	if len(lines) != 4 || strings.TrimSpace(lines[1]) != "#######................  33%  60,000 gen  1,000/s  2m 00s left" {
		t.Fatalf("drew %q", lines)
	}
	if wipe := lines[2]; strings.TrimSpace(wipe) != "" || len(wipe) < len(lines[1]+"^C") {
		t.Errorf("%q does not wipe %q", wipe, lines[1])
	}
}

func TestADistantEndIsEstimatedForSoupsButNotForGenerations(t *testing.T) {
	for unit, want := range map[string]string{"gen": "1,000/s  time left unknown", "soups": "1,000/s  12d 10h left"} {
		lines := drawn(80, 1<<30, unit, time.Second, 2*time.Second, 4*time.Second, 8*time.Second)
		if got := strings.TrimSpace(lines[3]); !strings.HasSuffix(got, want) {
			t.Errorf("drew %q, want %q", got, want)
		}
	}
}

func TestAShortJobDrawsNothing(t *testing.T) {
	if lines := drawn(80, 300, "gen", 100*time.Millisecond, 300*time.Millisecond); len(lines) > 0 {
		t.Errorf("drew %q", lines)
	}
}

func TestTheBarNeverWraps(t *testing.T) {
	for width := 1; width < 120; width++ {
		for _, line := range drawn(width, math.MaxUint64, "soups", time.Second, 1000*time.Hour) {
			if len(line) >= width {
				t.Fatalf("%q is too long for %d columns", line, width)
			}
		}
	}
}
