package engine

import (
	"errors"
	"fmt"
	"image"
	"math"
	"strconv"
	"strings"
	"unicode"

	"lifeline/engine/internal/bitmap"
	"lifeline/engine/internal/stepper"
)

// DefaultMaxMemory is the budget, in bytes, of a universe whose Options name none.
const DefaultMaxMemory = 2 << 30

// A MemoryError reports work that would pass the memory budget.
type MemoryError struct {
	Need, Limit int64 // in bytes; Need stops at math.MaxInt64
}

func (e *MemoryError) Error() string {
	need := FormatMemory(e.Need)
	limit := FormatMemory(e.Limit)
	if need == limit || e.Need == math.MaxInt64 {
		return fmt.Sprintf("needs more than the memory limit of %s: raise it with --max-memory", limit)
	}
	return fmt.Sprintf("needs %s, over the memory limit of %s: raise it with --max-memory", need, limit)
}

// unitPrefixes are the letters of the units above a byte, smallest first.
const unitPrefixes = "KMGTPE"

// ParseMemory reads a size such as "2GiB", "1.5G" or "500MB", and returns it in bytes.
// KB, MB and GB are powers of 1000; KiB, MiB, GiB and a bare K, M or G are powers of 1024.
func ParseMemory(text string) (int64, error) {
	trimmed := strings.TrimSpace(text)
	digits := strings.TrimRightFunc(trimmed, unicode.IsLetter)
	number, err := strconv.ParseFloat(strings.TrimSpace(digits), 64)
	unit := memoryUnit(strings.ToUpper(trimmed[len(digits):]))
	// ParseFloat alone would take "NaN" and hexadecimal too.
	if err != nil || unit == 0 || strings.Trim(strings.TrimSpace(digits), decimalDigits+".eE+-") != "" {
		return 0, fmt.Errorf("%q is not an amount of memory: write it as 512MiB or 2GiB", text)
	}
	bytes := number * unit
	if bytes < 1 || bytes >= math.MaxInt64 {
		return 0, fmt.Errorf("%q is not an amount of memory between 1B and 8EiB", text)
	}
	return int64(bytes), nil
}

// memoryUnit returns the bytes in a unit given in capitals, or 0 if there is no such unit.
func memoryUnit(name string) float64 {
	if name == "" || name == "B" {
		return 1
	}
	power := float64(strings.IndexByte(unitPrefixes, name[0]) + 1)
	switch {
	case power == 0:
		return 0
	case name[1:] == "B":
		return math.Pow(1000, power)
	case name[1:] == "" || name[1:] == "I" || name[1:] == "IB":
		return math.Pow(1024, power)
	}
	return 0
}

// FormatMemory writes a count of bytes for people to read, such as "2GiB" or "1.5MiB".
func FormatMemory(bytes int64) string {
	amount := float64(bytes)
	unit := "B"
	for _, prefix := range unitPrefixes {
		if amount < 1024 {
			break
		}
		amount /= 1024
		unit = string(prefix) + "iB"
	}
	return strings.TrimSuffix(strconv.FormatFloat(amount, 'f', 1, 64), ".0") + unit
}

// CellsMemory returns the most that [Cells.Memory] can be for cells that lie
// in a box of the given size, wherever it is. It stops at math.MaxInt64.
func CellsMemory(size image.Point) int64 {
	if size.X <= 0 || size.Y <= 0 {
		return 0
	}
	across := func(side int) int64 { return int64(side-2)>>bitmap.Shift + 2 }
	return bitmap.SaturatingProduct(across(size.X), across(size.Y), bitmap.Memory)
}

// publicError returns the promised form of a stepper's error.
func publicError(err error) error {
	if full, ok := errors.AsType[*stepper.MemoryError](err); ok {
		return &MemoryError{Need: full.Need, Limit: full.Limit}
	}
	return err
}
