package fuzzy

import "testing"

func TestNearest(t *testing.T) {
	known := []string{"run", "size", "seed", "generations", "until-stable"}
	for typed, want := range map[string]string{
		"rnu": "run", "sise": "size", "SEED": "seed", "gen": "generations", "untilstable": "until-stable",
		"": "", "x": "", "glider": "", "abc": "",
	} {
		if got, found := Nearest(typed, known); got != want || found != (want != "") {
			t.Errorf("%q gave %q, want %q", typed, got, want)
		}
	}
}
