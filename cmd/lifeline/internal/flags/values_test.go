package flags

import (
	"fmt"
	"math/big"
	"strings"
	"testing"
)

func TestWholeNumbers(t *testing.T) {
	parse := Whole(1, 2_000_000)
	for text, want := range map[string]int{
		"1": 1, "010": 10, "+7": 7, "1,000,000": 1e6, "1_000": 1000, "2E6": 2e6, "1.5e3": 1500,
		"": 0, "0": 0, "-1": 0, "2000001": 0, "1,5": 0, ",100": 0, "1.5": 0, "1.55e1": 0, "1e-1": 0, "e3": 0, "0x10": 0, "1e999999999": 0,
	} {
		if got, err := parse(text); got != want || (err != nil) != (want == 0) {
			t.Errorf("%q gave %d, %v", text, got, err)
		}
	}
}

func TestAPercentageIsItsDecimalFraction(t *testing.T) {
	for tenths := range 1000 {
		percent, err := parseDensity(fmt.Sprintf("%d.%d%%", tenths/10, tenths%10))
		if fraction, _ := parseDensity(fmt.Sprintf("0.%03d", tenths)); err != nil || percent != fraction {
			t.Errorf("%d tenths of a percent gave %v, %v", tenths, percent, err)
		}
	}
}

func FuzzParseSeeds(f *testing.F) {
	for _, text := range []string{"1..9", "7", "1.5e3..1,000,000", "0..18446744073709551615"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		first, last, err := ParseSeeds(text)
		if err != nil {
			return
		}
		firstText, _, _ := strings.Cut(strings.NewReplacer(",", "", "_", "").Replace(text), "..")
		exact, ok := new(big.Rat).SetString(strings.TrimSpace(firstText))
		if first > last || !ok || exact.Cmp(new(big.Rat).SetUint64(first)) != 0 {
			t.Errorf("%q gave %d..%d", text, first, last)
		}
	})
}
