package engine

import (
	"math/big"
	"strconv"
)

// FormatCount writes a generation or a population for people to read, with a comma between thousands.
func FormatCount(n int64) string { return withCommas(strconv.FormatInt(n, 10)) }

// FormatBigCount is FormatCount for a number of any size.
func FormatBigCount(n *big.Int) string { return withCommas(n.String()) }

func withCommas(digits string) string {
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}
