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

// moments returns how many values there are and, if any, their mean and the sample's standard deviation.
func (d distribution) moments() (count uint64, mean, sd float64) {
	values := slices.Sorted(maps.Keys(d)) // so that every run rounds alike
	var sum, squares float64
	for _, value := range values {
		count += d[value]
		sum += float64(value) * float64(d[value])
	}
	mean = sum / float64(count)
	for _, value := range values {
		squares += (float64(value) - mean) * (float64(value) - mean) * float64(d[value])
	}
	return count, mean, math.Sqrt(squares / float64(max(count, 2)-1))
}

// row gives the figures under [distributionHeading], or nothing if there are no values.
func (d distribution) row(name string) string {
	count, mean, sd := d.moments()
	if count == 0 {
		return ""
	}
	values := slices.Sorted(maps.Keys(d))
	var before uint64
	var median float64
	for _, value := range values {
		for _, middle := range [...]uint64{(count - 1) / 2, count / 2} {
			if before <= middle && middle < before+d[value] {
				median += float64(value) / 2
			}
		}
		before += d[value]
	}
	return fmt.Sprintf("%-16s %9s %9s %9s %9s %9s %9s\n", name, engine.FormatCount(int64(count)), tenths(mean), tenths(median),
		tenths(sd), engine.FormatCount(values[0]), engine.FormatCount(values[len(values)-1]))
}

func tenths(x float64) string {
	n := int64(math.Round(10 * x))
	return fmt.Sprintf("%s.%d", engine.FormatCount(n/10), n%10)
}
