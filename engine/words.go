package engine

import (
	"fmt"
	"image"
)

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
