package syntax_test

import (
	"bytes"
	"image"
	"testing"

	"lifeline/patterns/internal/input"
	"lifeline/patterns/internal/syntax"
)

func TestAnRLEHeaderEndsWhereItsCellsStart(t *testing.T) {
	for text, want := range map[string][2]string{
		"x = 7, y = 3":                              {"", ""},
		"y:3 x:7 rule:B36/S23 2o$o!":                {"B36/S23", "2o$o!"},
		"x = 7, y = 3, rule = Day & Night, age = 4": {"Day & Night", ""},
		"x = 7, y = 3, rule = B3/S23:T8,9 # torus":  {"B3/S23:T8,9", "# torus"},
		"x=3D7, y=3D3, rule=3D23/3":                 {"23/3", ""},
		"x=7 y=3 z=2 rule=3D4/5":                    {"3D4/5", ""},
	} {
		h := syntax.ParseRLEHeader([]byte(text))
		if got := [2]string{text[h.RuleFrom:h.RuleTo], text[h.End:]}; got != want || h.Size != image.Pt(7, 3) {
			t.Errorf("%q: size %v, rule and rest %q; want %q", text, h.Size, got, want)
		}
	}
}

func TestProseIsNoRLEHeader(t *testing.T) {
	for text, want := range map[string]int{"  x = 1, y = 2": 2, "See x = 1, y = 2 o$o!": 4, "It is at x = 1, y = 2 now": -1, "The max = 1, y = 2, rule = B3/S23": -1} {
		if offset, ok := syntax.FindRLEHeader([]byte(text)); ok != (want >= 0) || ok && offset != want {
			t.Errorf("%q: %d, %v; want %d", text, offset, ok, want)
		}
	}
}

func TestSplitComment(t *testing.T) {
	for text, want := range map[string]string{"#N Acorn": "N|Acorn", "#cText": "C|Text", "#Comment": "#|Comment", "!  two": "!| two", "bo": "\x00|bo"} {
		kind, rest := syntax.SplitComment(input.Line{Text: []byte(text), Verbatim: []byte(text)})
		if got := string(kind) + "|" + string(rest.Text); got != want {
			t.Errorf("%q: %q, want %q", text, got, want)
		}
	}
}

func TestFields(t *testing.T) {
	for _, c := range []struct {
		delimiter  syntax.Delimiter
		text, want string
		tally      syntax.Tally
	}{
		{',', `a,, "1",0.0,`, "a||1|0.0", syntax.Tally{Numbers: 2, Others: 1, Bits: 2, Zeros: 1}},
		{';', "1,00;TRUE;7", "1,00|TRUE|7", syntax.Tally{Numbers: 3, Bits: 2}},
		{syntax.Spaces, " 01 \t nan 1e0", "01|nan|1e0", syntax.Tally{Numbers: 1, Others: 2, Bits: 1}},
		{syntax.Brackets, "[[0, 1]; 2]", "[|[|0|1|]|;|2|]", syntax.Tally{Numbers: 3, Bits: 2, Zeros: 1}},
	} {
		got, tally := string(bytes.Join(c.delimiter.Split([]byte(c.text)), []byte("|"))), c.delimiter.Tally([]byte(c.text))
		if got != c.want || tally != c.tally {
			t.Errorf("%q: %q, %+v; want %q, %+v", c.text, got, tally, c.want, c.tally)
		}
	}
}

func TestRowsDamagedRowsAndProse(t *testing.T) {
	a := syntax.Alphabet{Dead: '.', Live: 'O'}
	for text, want := range map[string][2]bool{
		".O*o": {true, true}, "…О": {true, true}, ".O?..": {false, true}, ".OO is a row": {false, true},
		"One more.": {}, "! .O.": {}, "*** Title ***": {},
	} {
		if got := [2]bool{a.IsRow([]byte(text)), a.IsDamagedRow([]byte(text))}; got != want {
			t.Errorf("%q is a row, or may be one: %v; want %v", text, got, want)
		}
	}
}

func TestJSONPoint(t *testing.T) {
	type result struct{ alive, ok bool }
	for text, want := range map[string]result{
		"[3, -1]": {true, true}, `["3", -1.0]`: {true, true}, `{"Row": -1, "col": 3, "alive": false}`: {false, true},
		"[3, -1, 1]": {}, "[3.5, -1]": {}, `{"x": 3}`: {},
	} {
		if p, alive, ok := syntax.JSONPoint([]byte(text)); ok != want.ok || ok && (p != image.Pt(3, -1) || alive != want.alive) {
			t.Errorf("%s: %v, %v, %v; want %+v", text, p, alive, ok, want)
		}
	}
}
