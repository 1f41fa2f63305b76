package setup

import (
	"fmt"
	"image"
	"math"
	"math/bits"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"lifeline/engine"
)

// ParseWhole reads a whole number from low to high, neither of which is
// negative. It may be written as 100000, 100,000, 1e5, 100k, 2.5M, 1G or 2^40.
func ParseWhole[N int | int64 | uint64](text string, low, high N) (N, error) {
	n, ok := parseWhole(text)
	if !ok || n < uint64(low) || n > uint64(high) {
		return 0, fmt.Errorf("%q is not a whole number from %d to %d", text, low, high)
	}
	return N(n), nil
}

// ParseSeed reads the seed of a soup.
func ParseSeed(text string) (uint64, error) { return ParseWhole[uint64](text, 0, math.MaxUint64) }

// ParseSpeed reads a number of generations a second, or "max", which it returns as -1.
func ParseSpeed(text string) (int, error) {
	const fastest = 1_000_000_000
	if strings.EqualFold(strings.TrimSpace(text), "max") {
		return -1, nil
	}
	speed, err := ParseWhole(text, 1, fastest)
	if err != nil {
		return 0, fmt.Errorf("%w, or max", err)
	}
	return speed, nil
}

// ParseDensity reads a share from 0 to 1, written as 0.35 or 35%.
func ParseDensity(text string) (float64, error) {
	number, percent := strings.CutSuffix(strings.TrimSpace(text), "%")
	if percent {
		number = strings.TrimSpace(number) + "e-2" // rounds as the decimal fraction does, and so gives the same soup
	}
	density, err := strconv.ParseFloat(number, 64)
	if err != nil || checkDensity(density) != nil {
		return 0, fmt.Errorf("%q is not a share from 0 to 1: write it as 0.35 or 35%%", text)
	}
	return density, nil
}

// ParseSize is [engine.ParseSize] with each side written in any way that
// [ParseWhole] reads, as in 2^10x1,000.
func ParseSize(text string) (image.Point, error) {
	sides := strings.Split(strings.NewReplacer("X", "x", "×", "x").Replace(text), "x")
	for i, side := range sides {
		n, ok := parseWhole(side)
		if !ok || len(sides) > 2 {
			return engine.ParseSize(text) // which says what is wrong
		}
		sides[i] = strconv.FormatUint(n, 10)
	}
	if !strings.ContainsAny(text, "xX×") && strings.ContainsAny(strings.TrimSpace(text), ", ") {
		// Golly parts a width from a height with a comma.
		return image.Point{}, fmt.Errorf("%q could be one number or two: write it as %s, or as WxH", text, sides[0])
	}
	return engine.ParseSize(strings.Join(sides, "x"))
}

// ParseMemory is [engine.ParseMemory] with the number also written as a power, as in 2^30 or 2^9MiB.
func ParseMemory(text string) (int64, error) {
	number := strings.TrimRightFunc(strings.TrimSpace(text), unicode.IsLetter)
	if n, ok := parseWhole(number); ok && strings.Contains(number, "^") {
		text = strings.Replace(text, number, strconv.FormatUint(n, 10), 1)
	}
	return engine.ParseMemory(text)
}

func parseWhole(text string) (uint64, bool) {
	text = strings.ToLower(strings.TrimPrefix(strings.TrimSpace(text), "+"))
	baseText, exponentText, isPower := strings.Cut(text, "^")
	if !isPower {
		return parseDecimal(text)
	}
	base, baseErr := strconv.ParseUint(strings.TrimSpace(baseText), 10, 64)
	exponent, exponentErr := strconv.ParseUint(strings.TrimSpace(exponentText), 10, 8)
	if baseErr != nil || exponentErr != nil {
		return 0, false
	}
	power := uint64(1)
	for range exponent {
		var overflow uint64
		overflow, power = bits.Mul64(power, base)
		if overflow != 0 {
			return 0, false
		}
	}
	return power, true
}

// parseDecimal works on the digits, since a float64 would round a large seed.
func parseDecimal(text string) (uint64, bool) {
	const mostDigits = 20
	mantissa, zeros, ok := cutExponent(text)
	groups := strings.Split(strings.NewReplacer("_", ",", " ", ",").Replace(mantissa), ",")
	last := len(groups) - 1
	var fraction string
	groups[last], fraction, _ = strings.Cut(groups[last], ".")
	// "1,5" is more likely a fraction than 15.
	uneven := last > 0 && (groups[0] == "" || slices.ContainsFunc(groups[1:], func(group string) bool { return len(group) != 3 }))
	if !ok || uneven || groups[0]+fraction == "" || zeros > mostDigits {
		return 0, false
	}
	fraction = strings.TrimRight(fraction, "0")
	if zeros < len(fraction) {
		return 0, false
	}
	n, err := strconv.ParseUint("0"+strings.Join(groups, "")+fraction+strings.Repeat("0", zeros-len(fraction)), 10, 64)
	return n, err == nil
}

// cutExponent takes a power of ten off the end of a number, written as "e6" or as "m".
func cutExponent(text string) (mantissa string, zeros int, ok bool) {
	for i, suffix := range []string{"k", "m", "g"} {
		if mantissa, found := strings.CutSuffix(text, suffix); found {
			return strings.TrimSpace(mantissa), 3 * (i + 1), true
		}
	}
	mantissa, exponent, found := strings.Cut(text, "e")
	if !found {
		return text, 0, true
	}
	zeros, err := strconv.Atoi(exponent)
	return mantissa, zeros, err == nil
}
