package ticks

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestLogAxis(t *testing.T) {
	for _, c := range []struct {
		low, high int64
		most      int
		want      []int64
	}{
		{7, 1057, 10, []int64{5, 10, 20, 50, 100, 200, 500, 1000, 2000}},
		{7, 1057, 5, []int64{1, 10, 100, 1000, 10_000}},
		{0, 40, 8, []int64{0, 1, 2, 5, 10, 20, 50}},
		{0, 900, 4, []int64{0, 10, 100, 1000}},
		{98_100, 100_000, 5, []int64{98_000, 98_500, 99_000, 99_500, 100_000}},
		{5, 5, 5, []int64{5, 6}},
		{3, 5e11, 5, []int64{1, 1e3, 1e6, 1e9, 1e12}},
	} {
		if got := LogAxis(c.low, c.high, c.most); !slices.Equal(got, c.want) {
			t.Errorf("LogAxis(%d, %d, %d) = %v, want %v", c.low, c.high, c.most, got, c.want)
		}
	}
}

func TestALogAxisHoldsItsRange(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	number := func() int64 { return [...]int64{random.Int64(), math.MaxInt64}[random.IntN(9)/8] >> random.IntN(64) }
	for range 20_000 {
		a := number()
		b := number()
		most := 2 + random.IntN(12)
		low, high := min(a, b), max(a, b)
		got := LogAxis(low, high, most)
		if len(got) < 2 || len(got) > most || got[0] > low || got[len(got)-1] < high || !slices.IsSorted(got) || got[0] == got[1] {
			t.Fatalf("LogAxis(%d, %d, %d) = %v", low, high, most, got)
		}
	}
}

func TestLog(t *testing.T) {
	if zero, one, thousand := Log(0), Log(1), Log(1000); zero >= one || zero < -1 || math.Abs(thousand-one-3) > 1e-9 {
		t.Errorf("0, 1 and 1,000 lie at %v, %v and %v", zero, one, thousand)
	}
}
