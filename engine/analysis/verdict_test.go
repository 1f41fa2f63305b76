package analysis_test

import (
	"testing"

	"lifeline/engine/analysis"
)

func TestVerdictsInWords(t *testing.T) {
	for want, verdict := range map[string]analysis.Verdict{
		"spaceship, 2c/5 orthogonal, since 1,000":            {Kind: analysis.Spaceship, Since: 1000, Period: 10, Dy: -4},
		"spaceship, (2,1)c/6 oblique":                        {Kind: analysis.Spaceship, Period: 6, Dx: -1, Dy: 2},
		"spaceship, c orthogonal":                            {Kind: analysis.Spaceship, Period: 1, Dx: 1},
		"settled at 7; 1 ship escaping":                      {Kind: analysis.Settled, Since: 7, Ships: 1},
		"settled at 7; 1 glider and 2 other ships escaping":  {Kind: analysis.Settled, Since: 7, Ships: 3, Gliders: 1},
		"growing by 1 cell every generation so far, since 0": {Kind: analysis.Growing, Period: 1, Growth: 1},
		"oscillator, period over 10^18, since 1,234,567":     {Kind: analysis.Oscillator, Since: 1234567},
	} {
		if got := verdict.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
