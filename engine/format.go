package engine

import (
	"fmt"
	"image"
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

// FormatCountOf writes a count with its noun, such as "1 cell" or "1,024 cells".
// The noun must be one whose plural ends in "s".
func FormatCountOf(n int64, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return FormatCount(n) + " " + noun
}

// FormatSize writes a size as [ParseSize] reads it, such as "80x40".
func FormatSize(size image.Point) string { return fmt.Sprintf("%dx%d", size.X, size.Y) }

const decimalDigits = "0123456789"
