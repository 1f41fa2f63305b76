package picture

import "strconv"

// roundStep returns the first of 1, 2, 5, 10, 20, 50... that reaches least.
func roundStep(least int64) int64 {
	for power := int64(1); ; power *= 10 {
		for _, factor := range []int64{1, 2, 5} {
			if factor*power >= least {
				return factor * power
			}
		}
	}
}

// multiples returns the multiples of step from low to high inclusive.
func multiples(step, low, high int64) []int64 {
	var values []int64
	for n := low / step; n <= high/step; n++ {
		if value := n * step; low <= value && value <= high {
			values = append(values, value)
		}
		if n == high/step {
			break // the next n may overflow
		}
	}
	return values
}

// grouped writes n with commas between its thousands.
func grouped(n int64) string {
	text := strconv.FormatInt(n, 10)
	for i := len(text) - 3; i > 0 && text[i-1] != '-'; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	return text
}
