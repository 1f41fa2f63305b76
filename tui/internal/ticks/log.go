package ticks

import (
	"math"
	"slices"
)

// Log returns the place of n on a logarithmic axis, in powers of ten. Zero,
// which has no such place, takes that of a half.
func Log(n int64) float64 { return math.Log10(max(float64(n), 0.5)) }

// LogAxis returns from two up to most round numbers that label a logarithmic
// axis. The first and the last are its ends, and hold low and high between them.
func LogAxis(low, high int64, most int) []int64 {
	most = max(most, 2)
	if low == math.MaxInt64 {
		low--
	}
	high = max(high, low+1)
	if high/4 < low || high < 4 { // over so short a range, even steps are nearly even on the axis too
		if labels := evenAxis(low, high, most); labels[0] > 0 || low == 0 {
			return labels
		}
	}
	for _, leads := range [][]int64{{1, 2, 3, 5, 7}, {1, 2, 5}, {1, 3}} {
		if labels := cover(roundNumbers(leads, 10), low, high); len(labels) <= most {
			return labels
		}
	}
	for _, ratio := range []int64{10, 100, 1000, 1e6} {
		numbers := roundNumbers([]int64{1}, ratio)
		if low == 0 {
			numbers = slices.Delete(numbers, 1, 2) // 1 would crowd 0
		}
		if labels := cover(numbers, low, high); len(labels) <= most {
			return labels
		}
	}
	labels := cover(roundNumbers([]int64{1, 2, 5}, 10), low, high)
	return []int64{labels[0], labels[len(labels)-1]}
}

func evenAxis(low, high int64, most int) []int64 {
	for step := Step((high - low) / int64(most)); step <= math.MaxInt64-high && step <= high; step = Step(step + 1) {
		if labels := Multiples(step, low/step*step, (high+step-1)/step*step); len(labels) <= most {
			return labels
		}
	}
	return []int64{low, high}
}

// roundNumbers returns 0, each lead times each power of ratio, and the largest number.
func roundNumbers(leads []int64, ratio int64) []int64 {
	numbers := []int64{0}
	for power := int64(1); ; power *= ratio {
		for _, lead := range leads {
			numbers = append(numbers, lead*power)
		}
		if power > math.MaxInt64/ratio {
			return append(numbers, math.MaxInt64)
		}
	}
}

// cover returns the shortest run of rungs that holds low and high.
func cover(numbers []int64, low, high int64) []int64 {
	first, found := slices.BinarySearch(numbers, low)
	if !found {
		first--
	}
	last, _ := slices.BinarySearch(numbers, high)
	return numbers[first : last+1]
}
