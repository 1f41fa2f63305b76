package flags

import (
	"fmt"
	"testing"
)

func FuzzParseSeeds(f *testing.F) {
	for _, text := range []string{"1..9", "7", "9..1", "1.5e3..1,000,000", "0..18446744073709551615"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		first, last, err := ParseSeeds(text)
		if err != nil {
			return
		}
		if a, b, err := ParseSeeds(fmt.Sprintf("%d..%d", first, last)); first > last || a != first || b != last || err != nil {
			t.Errorf("%q gave %d..%d", text, first, last)
		}
	})
}
