package guess_test

import (
	"slices"
	"strings"
	"testing"

	"lifeline/patterns/internal/guess"
	"lifeline/patterns/internal/input"
	"lifeline/patterns/internal/syntax"
)

func linesOf(t *testing.T, text string) []input.Line {
	t.Helper()
	file, err := input.Open(t.Context(), strings.NewReader(text), 1<<20, nil)
	if err != nil {
		t.Fatal(err)
	}
	scanner, err := file.Text()
	if err != nil {
		t.Skip("not text")
	}
	lines, _ := scanner.Ahead()
	return lines
}

var layouts = []struct {
	text          string
	kind          guess.Kind
	index, offset int
	skipped       []int
}{
	{"Try: bo$2bo$3o!", guess.Runs, 0, 5, nil},
	{"3 x 3\nbo\n$2bo$3o!", guess.Runs, 1, 0, nil},
	{"A glider\n\n.O\n..O\nOOO", guess.Rows, 2, 0, nil},
	{"300 200\n40 60\n**\n*.*\n.*", guess.Rows, 2, 0, []int{1, 2}},
	{"ooooooo\no Ann o\nooooooo\n.o\n..o\nooo", guess.Rows, 3, 0, []int{1, 2, 3}},
	{".O.\n..O\nOOO\n*******", guess.Rows, 0, 0, []int{4}},
	{"x,y\n1,0\n0,1", guess.Points, 1, 0, nil},
	{"12 x 9\n4 2\n5 3", guess.Points, 1, 0, []int{1}},
	{"3 2\n0 1 0\n1 1 1", guess.Table, 1, 0, []int{1}},
	{"a,b,c\n0,1,0\n1,1,1", guess.Table, 1, 0, []int{1}},
	{"a = [[0, 1], [1, 1]]", guess.Lists, 0, 4, nil},
	{"See\nxq4_153", guess.Apgcode, 1, 0, nil},
	{"!\n.O\n2.O\n3O", guess.CountedRows, 1, 0, nil},
	{"0,0,0\n1,0,1\n0,0,2", guess.Triples, 0, 0, nil},
	{"{\n\"live\": [[3, 4]]}", guess.JSONPoints, 1, 8, nil},
	{`{"rows": [".O", "OO"]}`, guess.JSONRows, 0, 9, nil},
	{`{"cells": [0, 1, 1, 1], "width": 2}`, guess.JSONCells, 0, 10, nil},
}

func TestFindSaysWhatStartsWhere(t *testing.T) {
	for _, want := range layouts {
		got, ok := guess.Find(linesOf(t, want.text))
		if !ok || got.Kind != want.kind || got.Index != want.index || got.Offset != want.offset || !slices.Equal(got.Skipped, want.skipped) {
			t.Errorf("got %+v, %v\nwant %+v", got, ok, want)
		}
		if len(got.Skipped) > 0 && len(got.Warnings) == 0 {
			t.Errorf("%q: lines are skipped in silence", want.text)
		}
	}
}

func TestFindFindsNothingInOtherText(t *testing.T) {
	for _, text := range []string{"Dear Ann,\n\nit costs 5$!", "Notes\n*****\nsome words", "*******\n Notes\n*******", "# one\n#\n# two\nwords", `{"name": "a"}`} {
		if got, ok := guess.Find(linesOf(t, text)); ok {
			t.Errorf("%q: found %+v", text, got)
		}
	}
}

func TestFindWorksOutTheAlphabet(t *testing.T) {
	for text, want := range map[string]syntax.Alphabet{
		"-X\n--X\nXXX":        {Dead: '-', Live: 'X'},
		".0\n..0\n000":        {Dead: '.', Live: '0'},
		"010\n001\n111":       {Dead: '0', Live: '1', Padded: true},
		". *\n. . *\n* * *":   {Dead: '.', Live: '*', Spaces: syntax.SpacesSeparate},
		"\t #\n\t  #\n\t###":  {Dead: '.', Live: '#', Spaces: syntax.SpacesAreDead, IndentTabs: 1},
		".O.\n\n..O\n\nOOO\n": {Dead: '.', Live: 'O', Padded: true, DoubleSpaced: true},
	} {
		if got, _ := guess.Find(linesOf(t, text)); got.Alphabet != want {
			t.Errorf("%q: got %+v, want %+v", text, got.Alphabet, want)
		}
	}
}

func TestAreRowsTellsASizeFromAHeader(t *testing.T) {
	for cells, want := range map[string]bool{
		".O\n..O\nOOO": true, "0,1,0\n1,1,1": true, "4 2\n5 3": true, "bob\nbbo\nooo": true,
		"bo$2bo$3o": false, "bob\nbbo\nooo!": false, "bobo\nbo": false, "2o2b\nThat is:\n.O\nOO": false,
	} {
		if guess.AreRows(linesOf(t, "x = 3, y = 3\n"+cells)) != want {
			t.Errorf("%q: want %v", cells, want)
		}
	}
}

// FuzzFind wants a layout that a reader can start from.
func FuzzFind(f *testing.F) {
	for _, layout := range layouts {
		f.Add(layout.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if strings.HasPrefix(text, "\x1f\x8b") {
			t.Skip("gzip")
		}
		lines := linesOf(t, text)
		guess.AreRows(lines)
		found, ok := guess.Find(lines)
		if ok && (found.Index >= len(lines) || found.Offset > len(lines[found.Index].Text) || slices.Contains(found.Skipped, lines[found.Index].Number)) {
			t.Errorf("found %+v among %d lines", found, len(lines))
		}
	})
}
