package ticks

import (
	"strconv"

	"lifeline/engine"
)

// Brief writes a number that is not negative in at most five characters, such as "9,999" or "12.3k".
func Brief(n int64) string {
	if n < 10_000 {
		return engine.FormatCount(n)
	}
	value := float64(n) / 1000
	unit := 0
	for ; value >= 999.5; unit++ {
		value /= 1000
	}
	return strconv.FormatFloat(value, 'g', 3, 64) + "kMGTPE"[unit:unit+1]
}

// Ends labels the two ends of an axis briefly. Where that would make them
// alike, the higher is given as how far it lies above the lower.
func Ends(low, high int64) (lower, higher string) {
	lower, higher = Brief(low), Brief(high)
	if lower == higher && low != high {
		higher = "+" + Brief(high-low)
	}
	return lower, higher
}
