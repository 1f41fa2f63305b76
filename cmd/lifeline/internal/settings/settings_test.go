package settings

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
)

const sample = "\ufeff# mine\r\nsize = 1_024\r\ndensity = 0.123456789 # thin\r\n'max-memory' = '1GiB'\r\n" +
	"run.json = true\r\ncolors = { text = \"\\u0023fff\" }\r\n\r\n[simulator]\r\nspeed = \"max\""

func TestParseGivesValuesAsFlagsTakeThem(t *testing.T) {
	got, err := Parse([]byte(sample))
	want := []Entry{
		{"", "size", "1024", 2}, {"", "density", "0.123456789", 3}, {"", "max-memory", "1GiB", 4},
		{"run", "json", "true", 5}, {"colors", "text", "#fff", 6}, {"simulator", "speed", "max", 9},
	}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestNumbersAreReadAsTOMLDefinesThem(t *testing.T) {
	for number, want := range map[string]string{
		"0x10": "16", "0xdead_BEEF": "3735928559", "0x1e3": "483", "0o17": "15", "0b101": "5", "+7": "7", "+0.5": "0.5", "0": "0", "'0x10'": "0x10",
	} {
		if got, err := Parse([]byte("a = " + number)); err != nil || got[0].Value != want {
			t.Errorf("%s: got %v, %v; want %s", number, got, err, want)
		}
	}
}

func TestMistakesAreNamedWithTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		"a = 1\nb = light\n":         "line 2: ",
		"a = 1\n\nb = \"open\nc = 1": "line 3: ",
		"a = 1\nb =":                 "line 2: ",
		"a = 1\nb\n":                 "line 2: ",
		"\n[run\n":                   "line 2: ",
		"a = 1\nb = 2\na = 3":        `line 3: "a" is already set on line 1`,
		"\nsize = [3, 4]":            `line 2: "size" needs a string`,
		"a = 1\nb\u00a0= 2":          "line 2: there is a no-break space (U+00A0)",
		"a =\u00a02":                 "line 1: there is a no-break space (U+00A0)",
		"a = 2\u202f\n":              "line 1: there is a no-break space (U+202F)",
		"a = true\u00a0# b":          "line 1: there is a no-break space",
		"a = 1\u00a0000":             "line 1: there is a no-break space",
		"\n\u00a0\u00a0a = 2":        "line 2: there is a no-break space",
		"[run\u00a0]":                "line 1: there is a no-break space",
		"a\u200b = 2":                "line 1: there is an invisible character (U+200B)",
		"a = “light”":                "line 1: there is a typographic quote (U+201C)",
		"max–memory = 1":             "line 1: there is a typographic dash (U+2013)",
		"a = light # “b”":            "in quotes",
		"\xff\xfea\x00":              "line 1: the file is UTF-16",
		strings.Repeat("#", 1<<17):   "limit of 64 KiB",
	} {
		if _, err := Parse([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %q", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(sample))
	f.Add([]byte("[[a.b]]\nc = {d = [1, {e = 1979-05-27}], f = \"\"\"x\n\"\"\"}\ng = -inf"))
	f.Fuzz(func(t *testing.T, text []byte) {
		entries, err := Parse(text)
		lines := bytes.Count(text, []byte("\n")) + 1
		if mistake, ok := errors.AsType[*Error](err); err != nil && (!ok || mistake.Line < 1 || mistake.Line > lines) {
			t.Fatalf("%v, in %d lines", err, lines)
		}
		// Where the library's decoder finds a string at the top level, so must we.
		var document map[string]any
		if err != nil || toml.Unmarshal(text, &document) != nil {
			return
		}
		for key, value := range document {
			found := func(e Entry) bool { return e.Table == "" && e.Key == key && e.Value == value && e.Line <= lines }
			if _, isText := value.(string); isText && !slices.ContainsFunc(entries, found) {
				t.Errorf("%q = %q is not among %v", key, value, entries)
			}
		}
	})
}
