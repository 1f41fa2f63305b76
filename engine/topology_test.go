package engine_test

import (
	"image"
	"math/big"
	"regexp"
	"strings"
	"testing"
	"unicode"

	"lifeline/engine"
)

func TestParseSize(t *testing.T) {
	for text, want := range map[string]image.Point{
		"1": {1, 1}, "64": {64, 64}, "80x40": {80, 40}, "80 X 40": {80, 40}, "80×40": {80, 40}, "2199023255552x1": {1 << 41, 1},
	} {
		if got, err := engine.ParseSize(text); got != want || err != nil {
			t.Errorf("ParseSize(%q) = %v, %v; want %v", text, got, err, want)
		}
	}
	for text, want := range map[string]string{
		"": "80x40", "x": "80x40", "80x": "80x40", "1x2x3": "80x40", "1.5": "80x40", "80,40": "80x40",
		"0": "at least 1", "5x-5": "at least 1", "0x10": "at least 1",
		"2199023255553": "2^40", "1x99999999999999999999999": "2^40",
	} {
		if _, err := engine.ParseSize(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("ParseSize(%q): %v; want an error with %q", text, err, want)
		}
	}
}

func TestParseEdges(t *testing.T) {
	for text, want := range map[string]engine.Edges{"none": engine.EdgesNone, "Dead": engine.EdgesDead, "WRAP": engine.EdgesWrap, "Klein": engine.EdgesKlein} {
		if got, err := engine.ParseEdges(text); got != want || err != nil {
			t.Errorf("ParseEdges(%q) = %v, %v; want %v", text, got, err, want)
		}
	}
	if _, err := engine.ParseEdges("moebius"); err == nil || !strings.Contains(err.Error(), "dead, wrap, klein, cross, sphere or none") {
		t.Errorf("got %v, want the choices", err)
	}
}

func TestGridsLieWhereGollyPutsThem(t *testing.T) {
	for size, want := range map[image.Point]image.Rectangle{
		{1, 1}: image.Rect(0, 0, 1, 1), {4, 5}: image.Rect(-2, -2, 2, 3), {7, 2}: image.Rect(-3, -1, 4, 1),
	} {
		if got := (engine.Topology{Edges: engine.EdgesWrap, Size: size}).Rect(); got != want {
			t.Errorf("a %v grid is %v, want %v", size, got, want)
		}
	}
}

func checkOneLine(t *testing.T, err error) {
	t.Helper()
	if strings.ContainsFunc(err.Error(), unicode.IsControl) {
		t.Fatalf("error %q has a control character", err)
	}
}

func FuzzParseSize(f *testing.F) {
	for _, seed := range []string{"64", "80x40", " 8 × 9", "0x1", "2199023255552X1", "99999999999999999999"} {
		f.Add(seed)
	}
	grammar := regexp.MustCompile(`^\+?([0-9]+)(?:[\s\v\x{85}\pZ]*[xX×][\s\v\x{85}\pZ]*\+?([0-9]+))?$`)
	side := func(digits string) int {
		if n, _ := new(big.Int).SetString(digits, 10); n.Cmp(big.NewInt(2*engine.MaxCoordinate)) <= 0 {
			return int(n.Int64())
		}
		return 0
	}
	f.Fuzz(func(t *testing.T, text string) {
		var want image.Point
		if match := grammar.FindStringSubmatch(strings.TrimSpace(text)); match != nil {
			want = image.Pt(side(match[1]), side(match[1]))
			if match[2] != "" {
				want.Y = side(match[2])
			}
		}
		got, err := engine.ParseSize(text)
		if valid := want.X > 0 && want.Y > 0; valid != (err == nil) || valid && got != want {
			t.Fatalf("ParseSize(%q) = %v, %v; the grammar gives %v", text, got, err, want)
		}
		if err != nil {
			checkOneLine(t, err)
		} else if !engine.Centered(got).In(engine.Topology{}.Rect()) {
			t.Fatalf("a grid of %v passes the coordinate limit", got)
		}
	})
}

func FuzzParseEdges(f *testing.F) {
	for _, seed := range []string{"none", "Dead", " WRAP\n", "torus"} {
		f.Add(seed)
	}
	kinds := map[string]engine.Edges{
		"none": engine.EdgesNone, "dead": engine.EdgesDead, "wrap": engine.EdgesWrap,
		"klein": engine.EdgesKlein, "cross": engine.EdgesCross, "sphere": engine.EdgesSphere,
	}
	f.Fuzz(func(t *testing.T, text string) {
		want, valid := kinds[strings.ToLower(strings.TrimSpace(text))]
		got, err := engine.ParseEdges(text)
		if valid != (err == nil) || got != want {
			t.Fatalf("ParseEdges(%q) = %v, %v", text, got, err)
		}
		if err != nil {
			checkOneLine(t, err)
		}
	})
}
