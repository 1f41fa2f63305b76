package populations

import (
	"slices"
	"testing"
)

func TestAWindowEndsWithTheLatestValues(t *testing.T) {
	const limit = 10
	var all, window []int64
	for _, batch := range []int{1, 3, 6, 1, 4, 25, 10, 2} {
		for range batch {
			all = append(all, int64(len(all)))
		}
		window = AppendRecent(window, all[len(all)-batch:], limit, 2)
		if cap(window) > limit || len(window) < min(len(all), limit/2) || !slices.Equal(window, all[len(all)-len(window):]) {
			t.Fatalf("after %d values the window is %v, with room for %d", len(all), window, cap(window))
		}
	}
}

func TestOnlyWholeTurnsRepeat(t *testing.T) {
	cycle := []int64{6, 8, 6, 8, 6, 8}
	for period, want := range map[int]bool{1: false, 2: true, 3: false, 4: false, 6: true} {
		if got := RepeatEvery(cycle, period); got != want {
			t.Errorf("period %d: got %v", period, got)
		}
	}
}
