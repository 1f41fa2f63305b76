package survey

import (
	"bytes"
	"encoding/json"
	"math"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"lifeline/patterns"
)

func TestParseSeeds(t *testing.T) {
	for text, want := range map[string]Seeds{
		"7":                         {{7, 7}},
		"1,5,9..20":                 {{1, 1}, {5, 5}, {9, 20}},
		"9..20, 3, 15..30,31":       {{3, 3}, {9, 31}},
		"733, 162":                  {{162, 162}, {733, 733}},
		"100,200..300":              {{100, 100}, {200, 300}},
		"1..2, 500":                 {{1, 2}, {500, 500}},
		"1..2,500":                  {{1, 2500}},
		"3,821":                     {{3821, 3821}},
		"3, 821":                    {{3, 3}, {821, 821}},
		"1,000":                     {{1000, 1000}},
		"1.5e3..1,000,000":          {{1500, 1_000_000}},
		"0,1..18446744073709551615": {{0, math.MaxUint64}},
		"1..1,000,5":                nil,
		"1,,2":                      nil,
		"3,9..1":                    nil,
		"":                          nil,
	} {
		if got, err := ParseSeeds(text); !slices.Equal(got, want) || (err == nil) != (want != nil) {
			t.Errorf("%q: got %v, %v; want %v", text, got, err, want)
		}
	}
}

func FuzzParseSeeds(f *testing.F) {
	for _, text := range []string{"1..9", "7", "9..1", "1,5,9..20", "1.5e3..1,000,000", "0..18446744073709551615"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		seeds, err := ParseSeeds(text)
		if err != nil || len(seeds) > 8 {
			return
		}
		if again, err := ParseSeeds(seeds.String()); !slices.Equal(again, seeds) || seeds.Count() == 0 || err != nil {
			t.Errorf("%q gave %v, and that %v, %v", text, seeds, again, err)
		}
	})
}

func FuzzParseVariation(f *testing.F) {
	for _, text := range []string{"density=0.2,35%", "rule=life,B3/S23:K30*,20,23/3", "size=8,9x4", "edges=none", "density=.1..90%/0.2", "size=8..32/8", "symmetry=C1,D8_4", "=,"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		v, err := ParseVariation(text, patterns.RuleFinder{})
		if err != nil {
			return
		}
		if again, err := ParseVariation(v.Flag+"="+strings.Join(v.Values, ","), patterns.RuleFinder{}); !slices.Equal(again.Values, v.Values) || err != nil {
			t.Errorf("%q gave %q, and that %q, %v", text, v, again, err)
		}
	})
}

const censusLine = `{"soups":1,"census":[{"name":"block","apgcode":"xs4_33","count":2,"period":1,"seeds":[7]}],` +
	`"rule":"B3/S23","edges":"none","size":{"width":16,"height":16},"density":0.5,"symmetry":"C1","seeds":[[7,7]]}`

// merged returns the sum of a file as JSON and as text.
func merged(file []byte) (line []byte, text string, err error) {
	var m Merger
	if err := m.Read("file", bytes.NewReader(file)); err != nil {
		return nil, "", err
	}
	total, err := m.Total()
	if err != nil {
		return nil, "", err
	}
	line, err = json.Marshal(total)
	return line, total.Text(), err
}

func TestMergeReadsWhatPowerShellWrites(t *testing.T) {
	file, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(censusLine + "\r\n")
	if line, _, err := merged([]byte(file)); string(line) != censusLine {
		t.Errorf("got %s, %v", line, err)
	}
}

func FuzzMerge(f *testing.F) {
	for _, text := range []string{censusLine, strings.ReplaceAll(censusLine, "B3", `\u001b[2J`), `{"seed":1}` + "\n" + `{"soups":2,"census":[]}`} {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		line, text, err := merged(file)
		if err != nil {
			return
		}
		if again, _, err := merged(line); len(again) != len(line) || strings.ContainsAny(text, "\x1b\r") {
			t.Errorf("%s became %s, %v, and the text %q", line, again, err, text)
		}
	})
}
