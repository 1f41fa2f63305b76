package larger

import (
	"image"
	"strings"
	"testing"

	"lifeline/engine/internal/automaton"
	"lifeline/engine/internal/kernel"
)

// The canonical forms are those that Golly 5 prints, where it reads the text.
var spellings = map[string]string{
	"R5,C2,M1,S34..58,B34..45,NM":     "R5,C0,M1,S34..58,B34..45,NM",
	"r5, c1, m0, s33..57, b34..45,nc": "R5,C0,M0,S33..57,B34..45,NC",
	"5,34,45,34,58":                   "R5,C0,M1,S34..58,B34..45,NM",
	"r5b34t45s34t58":                  "R5,C0,M1,S34..58,B34..45,NM",
	"g4r2b7t8s6t10":                   "R2,C4,M1,S6..10,B7..8,NM",
	"R2,C2,S9,6,7-7,B7-8,8,NM":        "R2,C0,S6-7,9,B7-8",
	"R1,C3,S,B2,":                     "R1,C3,S,B2",
	"R1,C256,S2,B,N+":                 "R1,C256,S2,B,N+",
	"R1,C2,S1,B1,10,11,12,NL":         "R1,C0,S1,B1,10-12,NL",
	"R500,C2,S256693-390373,B0-2":     "R500,C0,S256693-390373,B0-2",
	"R2,C0,S20-30,B81,NG":             "R2,C0,S20-30,B81,NG",
	"R1,C0,S2,B2,N@dbh":               "R1,C0,S2,B2,N@DBH",
	"R1,C3,S2,B2,NW1212921f1,012L":    "R1,C3,S2,B2,NW1212921F1,012L",
}

func TestRulesArePrintedAsInGolly(t *testing.T) {
	for text, want := range spellings {
		if rule, err := Parse(text); err != nil || rule == nil || rule.Name != want {
			t.Errorf("Parse(%q) = %+v, %v; want %s", text, rule, err, want)
		}
	}
}

func TestMistakesAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"R0,C0,S2,B3":                 "R must be from 1 to 500",
		"R501,C0,S2,B3":               "R must be from 1 to 500",
		"R251,C0,S2,B3,NL":            "R must be from 1 to 250",
		"R51,C0,S2,B3,NG":             "R must be from 1 to 50",
		"R2,C257,S2,B3":               "C must be",
		"R2,C0,M2,S2..3,B3..3,NM":     "M must be",
		"R5,C0,M1,S0..58,B34..45,NM":  "S must be from 1 to 121",
		"R1,C0,S2,B9":                 "B must be from 0 to 8",
		"R2,C0,S5-3,B3":               "5-3 run backwards",
		"R2,C3,S2,B0":                 "B0",
		"R2,C0,S2..3,B3":              "looks like",
		"R2,C0,M1,S2..3,B3..3":        "looks like",
		"R99999999999999999,C0,S2,B3": "looks like",
		"R2,C0,S2,B3,NQ":              "one of",
		"R2,C0,S2,B3,N":               "one of",
		"R2,C0,S2,B3,NMM":             "nothing can follow",
		"R2,C0,S2,B3,N@FF":            "6 hexadecimal",
		"R1,C0,S2,B3,NW1111":          "9 or 18",
		"R1,C3,S2,B3,NW111111111,01":  "3 hexadecimal",
		"R1,C0,S2,B9,NW111111111,12":  "empty space",
		"r2b0c0s018":                  "notation",

		"R2,C0,S" + strings.Repeat("2,", 1000) + "B3": "1999 characters",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Parse(%.40q): %v; want %q", text, err, want)
		}
	}
}

func TestOtherFamiliesAreLeftAlone(t *testing.T) {
	for _, text := range []string{"", "B3/S2,3", "WireWorld", "R2D2", "2,3/3", "345/2/4"} {
		if rule, err := Parse(text); rule != nil || err != nil {
			t.Errorf("Parse(%q) = %v, %v", text, rule, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	for text := range spellings {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		rule, err := Parse(text)
		if rule == nil || err != nil {
			return
		}
		again, err := Parse(rule.Name)
		if err != nil || again == nil || again.Name != rule.Name || again.Base != rule.Base {
			t.Fatalf("%q is printed as %q, which reads as %+v, %v", text, rule.Name, again, err)
		}
		if rule.Range > 30 {
			return
		}
		for generation := range int64(2) {
			to := automaton.NewWindow(image.Rect(0, 0, 2, 1))
			rule.Transition.NewKernel(kernel.Kernel{}).Step(to, automaton.NewWindow(to.Rect.Inset(-rule.Range)), generation)
			if to.Cells[0]|to.Cells[1] != 0 {
				t.Fatalf("empty space comes alive under %q", text)
			}
		}
	})
}
