package survey

import (
	"math"
	"strings"
	"testing"

	"lifeline/patterns"
)

func TestRangesHaveExactValues(t *testing.T) {
	for text, want := range map[string]string{
		"density=0.1..0.9/0.2":           "0.1 0.3 0.5 0.7 0.9",
		"density=0..1/.25":               "0 0.25 0.5 0.75 1",
		"density=0.70 .. 1.0 / 0.1":      "0.7 0.8 0.9 1",
		"density=10%..15%/2.5%":          "10% 12.5% 15%",
		"density=0.01,0.1..0.3/10%,0.99": "0.01 0.1 0.2 0.3 0.99",
		"density=0.5..0.5/0.1":           "0.5",
		"size=10..50/20,8x9":             "10 30 50 8x9",

		"rule=R5,C0,M1,S34..58,B34..45,NM:T80,40,B3/S23,seeds": "R5,C0,M1,S34..58,B34..45,NM:T80,40 B3/S23 seeds",
		"rule=R2,C0,S6-7,9,B7-8,R1,C3,S,B2,/2/3,345/2/4":       "R2,C0,S6-7,9,B7-8 R1,C3,S,B2 /2/3 345/2/4",
		"rule=5,34,45,34,58,1,3,3,3,4,2x2":                     "5,34,45,34,58 1,3,3,3,4 2x2",
	} {
		if v, err := ParseVariation(text, patterns.RuleFinder{}); err != nil || strings.Join(v.Values, " ") != want {
			t.Errorf("%s gives %v, %v", text, v.Values, err)
		}
	}
}

func TestBadRangesNameTheirFault(t *testing.T) {
	for text, want := range map[string]string{
		"density=0.1..0.9":         "with its step",
		"density=0.1..0.9/-0.1":    "with its step",
		"size=8x8..16x16/8":        "with its step",
		"density=0.1..0.9/0":       "is 0",
		"density=0.9..0.1/0.2":     "backwards",
		"density=0.1..1/0.2":       "the last reaches 0.9",
		"density=0..1/0.0001":      "more than 1001 values",
		"density=0.5..1.5/0.5":     `"1.5" is not a share`,
		"size=1..2/0.5":            `"1.5"`,
		"density=0.3,0.1..0.5/0.2": `"0.3" is there twice`,
	} {
		if _, err := ParseVariation(text, patterns.RuleFinder{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", text, err)
		}
	}
}

// The ends are the roots p of (share-p)² = 1.96² p(1-p)/n, which define Wilson's interval.
func TestAShareHasWilsonsInterval(t *testing.T) {
	for _, part := range []uint64{0, 7, 20} {
		e, share := percentage(part, 20), float64(part)/20
		for _, p := range []float64{e.Low / 100, e.High / 100} {
			if math.Abs((share-p)*(share-p)-1.96*1.96*p*(1-p)/20) > 1e-12 || e.Low >= e.High || e.Mean != 100*share {
				t.Errorf("%d of 20 gives %+v", part, e)
			}
		}
	}
}
