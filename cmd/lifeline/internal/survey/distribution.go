package survey

import (
	"fmt"
	"maps"
	"math"
	"slices"

	"lifeline/engine"
)

// A distribution counts how often each value was seen, so it grows with their range and not with their number.
type distribution map[int64]uint64

const distributionHeading = "                     Soups      Mean    Median        SD     Least      Most\n"

// row gives the figures under [distributionHeading], or nothing if there are no values.
func (d distribution) row(name string) string {
	values := slices.Sorted(maps.Keys(d))
	if len(values) == 0 {
		return ""
	}
	var count, before uint64
	var sum, squares, median float64
	for _, value := range values {
		count += d[value]
		sum += float64(value) * float64(d[value])
	}
	mean := sum / float64(count)
	for _, value := range values {
		squares += (float64(value) - mean) * (float64(value) - mean) * float64(d[value])
		for _, middle := range [...]uint64{(count - 1) / 2, count / 2} {
			if before <= middle && middle < before+d[value] {
				median += float64(value) / 2
			}
		}
		before += d[value]
	}
	return fmt.Sprintf("%-16s %9s %9s %9s %9s %9s %9s\n", name, engine.FormatCount(int64(count)), tenths(mean), tenths(median),
		tenths(math.Sqrt(squares/float64(max(count-1, 1)))), engine.FormatCount(values[0]), engine.FormatCount(values[len(values)-1]))
}

func tenths(x float64) string {
	n := int64(math.Round(10 * x))
	return fmt.Sprintf("%s.%d", engine.FormatCount(n/10), n%10)
}
