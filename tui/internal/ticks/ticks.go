// Package ticks picks round numbers for the axes of boards and charts.
package ticks

// Step returns the first of 1, 2, 5, 10, 20, 50 and so on that reaches least,
// which is at most 5e18.
func Step[N int | int64](least N) N {
	for power := N(1); ; power *= 10 {
		for _, step := range [...]N{power, 2 * power, 5 * power} {
			if step >= least {
				return step
			}
		}
	}
}

// Multiples returns the multiples of step from low to high inclusive.
func Multiples[N int | int64](step, low, high N) []N {
	var values []N
	for i := N(0); i <= high/step-low/step; i++ {
		if value := (low/step + i) * step; low <= value && value <= high {
			values = append(values, value)
		}
	}
	return values
}
