package ticks

import (
	"math"
	"slices"
	"testing"
)

func TestStep(t *testing.T) {
	for least, want := range map[int]int{0: 1, 1: 1, 3: 5, 11: 20, 500: 500, 501: 1000} {
		if got := Step(least); got != want {
			t.Errorf("Step(%d) = %d, want %d", least, got, want)
		}
	}
}

func TestMultiples(t *testing.T) {
	for _, c := range []struct {
		step, low, high int64
		want            []int64
	}{
		{5, -11, 9, []int64{-10, -5, 0, 5}},
		{10, 1, 9, nil},
		{10, -29, -11, []int64{-20}},
		{1, math.MaxInt64 - 1, math.MaxInt64, []int64{math.MaxInt64 - 1, math.MaxInt64}},
	} {
		if got := Multiples(c.step, c.low, c.high); !slices.Equal(got, c.want) {
			t.Errorf("Multiples(%d, %d, %d) = %v, want %v", c.step, c.low, c.high, got, c.want)
		}
	}
}
