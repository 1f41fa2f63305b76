package setup

import (
	"fmt"
	"image"
	"math"
	"math/big"
	"strconv"
	"strings"
	"testing"

	"lifeline/engine"
)

func TestWholeNumbers(t *testing.T) {
	for text, want := range map[string]uint64{
		"1": 1, "010": 10, "+7": 7, " 7 ": 7, "1,000,000": 1e6, "1_000": 1000, "1 000": 1000, "2E6": 2e6, "1.5e3": 1500, "1e+12": 1e12, "3.0": 3,
		"2.5k": 2500, ".5k": 500, "2 M": 2e6, "1G": 1e9, "1,000.5k": 1_000_500,
		"2^40": 1_099_511_627_776, "10 ^ 3": 1000, "2^0": 1, "2^63": 1 << 63,
		"18446744073709551615": math.MaxUint64, "9007199254740993": 1<<53 + 1,
	} {
		if got, err := ParseSeed(text); got != want || err != nil {
			t.Errorf("%q gave %d, %v", text, got, err)
		}
	}
	for _, text := range []string{
		"", ".", "k", "-1", "++1", "1,5", ",100", "1 2", "1.5", "1.55e1", "1e-1", "e3", "0x10", "1e999999999", "1e3k", "NaN",
		"2^64", "2^", "^2", "2^-1", "2^2^2", "1.5^2", "1^99999999999", "18446744073709551616",
	} {
		if got, err := ParseSeed(text); err == nil || !strings.Contains(err.Error(), strconv.Quote(text)) {
			t.Errorf("%q gave %d, %v", text, got, err)
		}
	}
}

func TestSpeeds(t *testing.T) {
	for text, want := range map[string]int{"1": 1, "1e9": 1e9, "2^10": 1024, "MAX": -1, "0": 0, "-1": 0, "1000000001": 0, "fast": 0} {
		if got, err := ParseSpeed(text); got != want || (err != nil) != (want == 0) {
			t.Errorf("%q gave %d, %v", text, got, err)
		}
	}
}

func TestSizes(t *testing.T) {
	for text, want := range map[string]image.Point{
		"64": {64, 64}, "80 X 40": {80, 40}, "80×40": {80, 40}, "2^10": {1024, 1024}, "1,000x1e2": {1000, 100}, "2kx2^3": {2000, 8},
		"0": {}, "4x0": {}, "-4": {}, "4x": {}, "1x2x3": {}, "2^50": {}, "100,100": {}, "100 100": {},
	} {
		if got, err := ParseSize(text); got != want || (err != nil) != (want == image.Point{}) {
			t.Errorf("%q gave %v, %v", text, got, err)
		}
	}
}

func TestAPercentageIsItsDecimalFraction(t *testing.T) {
	for tenths := range 1000 {
		percent, err := ParseDensity(fmt.Sprintf("%d.%d%%", tenths/10, tenths%10))
		if fraction, _ := strconv.ParseFloat(fmt.Sprintf("0.%03d", tenths), 64); err != nil || percent != fraction {
			t.Errorf("%d tenths of a percent gave %v, %v", tenths, percent, err)
		}
	}
}

// exactly evaluates a number with math/big.
func exactly(text string) *big.Rat {
	text = strings.NewReplacer(",", "", "_", "", "k", "e3", "m", "e6", "g", "e9").Replace(strings.ToLower(strings.Join(strings.Fields(text), "")))
	if baseText, exponentText, found := strings.Cut(text, "^"); found {
		base, _ := new(big.Int).SetString(baseText, 10)
		exponent, _ := new(big.Int).SetString(exponentText, 10)
		return new(big.Rat).SetInt(base.Exp(base, exponent, nil))
	}
	value, _ := new(big.Rat).SetString(text)
	return value
}

func FuzzParseWhole(f *testing.F) {
	for _, text := range []string{"7", "1.5e3", "1,000,000", "18446744073709551615", "2^40", "2.5 k", "max"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		n, err := ParseSeed(text)
		if err == nil && exactly(text).Cmp(new(big.Rat).SetUint64(n)) != 0 {
			t.Errorf("%q gave %d", text, n)
		}
		if speed, err := ParseSpeed(text); err == nil && speed != -1 && (speed < 1 || uint64(speed) != n) {
			t.Errorf("%q gave the speed %d", text, speed)
		}
	})
}

func FuzzParseSize(f *testing.F) {
	for _, text := range []string{"64", "80x40", "2^10×1,000", "+5 X 1k"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		size, err := ParseSize(text)
		if plain, plainErr := engine.ParseSize(text); plainErr == nil && size != plain {
			t.Errorf("%q gave %v, %v, and not %v", text, size, err, plain)
		}
		if again, _ := engine.ParseSize(engine.FormatSize(size)); err == nil && (again != size || size.X < 1 || size.Y < 1) {
			t.Errorf("%q gave %v, which is no size", text, size)
		}
	})
}

func FuzzParseDensity(f *testing.F) {
	for _, text := range []string{"0.35", "35%", "100 %", "1e-3", "NaN", "101%"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		density, err := ParseDensity(text)
		if again, _ := ParseDensity(fmt.Sprint(density)); err == nil && (again != density || density < 0 || density > 1) {
			t.Errorf("%q gave %v", text, density)
		}
	})
}
