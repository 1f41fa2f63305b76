package ticks

import "strconv"

// Grouped writes n with a comma between thousands.
func Grouped(n int64) string {
	digits := strconv.FormatInt(n, 10)
	for end := len(digits) - 3; end > 0 && digits[end-1] != '-'; end -= 3 {
		digits = digits[:end] + "," + digits[end:]
	}
	return digits
}

// Brief writes a number that is not negative in at most five characters, such as "9,999" or "12.3k".
func Brief(n int64) string {
	if n < 10_000 {
		return Grouped(n)
	}
	value, unit := float64(n)/1000, 0
	for ; value >= 999.5; unit++ {
		value /= 1000
	}
	return strconv.FormatFloat(value, 'g', 3, 64) + "kMGTPE"[unit:unit+1]
}
