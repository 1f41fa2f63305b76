package engine

import "strconv"

// FormatCount writes a generation or a population for people to read, with a comma between thousands.
func FormatCount(n int64) string {
	digits := strconv.FormatInt(n, 10)
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}
