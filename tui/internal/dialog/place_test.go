package dialog

import (
	"image"
	"strings"
	"testing"

	"lifeline/tui/internal/words"
)

func TestPlacesAsPeopleTypeThem(t *testing.T) {
	for _, text := range []string{
		"1200,-45", "1200, -45", " 1200 , -45 ", "1200 -45", "(1200, -45)", "[1200;-45]", "x=1200 y=-45",
		"Y = -45, X = 1200", "1,200 -45", "1,200, −45", "1.2k,-45", "+12e2,-45", "1200x-45",
	} {
		if got, err := parsePlace(text); got != image.Pt(1200, -45) || err != nil {
			t.Errorf("%q is %v, %v", text, got, err)
		}
	}
	for text, cause := range map[string]string{
		"": "two numbers", "7": "two numbers", "1,200,300": "two numbers", "1 2 3": "two numbers",
		"1.5,2": `"1.5" is not a whole`, "a,2": `"a" is not`, "--1,2": `"--1" is not`, "0,2^63": "within",
	} {
		if _, err := parsePlace(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func FuzzParsePlace(f *testing.F) {
	f.Add("(1,200, -2^20)")
	f.Add("y=3 x=1e3")
	f.Fuzz(func(t *testing.T, text string) {
		cell, err := parsePlace(text)
		if err != nil {
			return
		}
		if again, err := parsePlace(words.Point(cell)); again != cell || err != nil {
			t.Errorf("%q is %v, and that is %v, %v", text, cell, again, err)
		}
	})
}
