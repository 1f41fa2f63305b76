package dialog

import (
	"testing"

	"lifeline/engine"
)

func TestParseGeneration(t *testing.T) {
	for text, want := range map[string]int64{"0": 0, "1,204": 1204, "2.5 k": 2500, "3M": 3e6, "1e9": 1e9, "2^40": 1 << 40, "+5": 105, "-5": 95, "+9223372036854775707": 1<<63 - 1} {
		if got, err := parseGeneration(text, 100); err != nil || got != want {
			t.Errorf("%q gave %d, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "k", "1.5", "nan", "inf", "1e30", "1mk", "--1", "2^63", "+9223372036854775708"} {
		if got, err := parseGeneration(text, 100); err == nil {
			t.Errorf("%q gave %d", text, got)
		}
	}
}

func FuzzParseGeneration(f *testing.F) {
	f.Add("+1,200k")
	f.Fuzz(func(t *testing.T, text string) {
		if generation, err := parseGeneration(text, 0); err == nil {
			if again, err := parseGeneration(engine.FormatCount(generation), 0); err != nil || again != generation {
				t.Errorf("%q gave %d, and that %d, %v", text, generation, again, err)
			}
		}
	})
}
