package patterns_test

import (
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
	"lifeline/patterns"
)

// checkWarned wants those cells, and such a warning; or none, if it is "".
func checkWarned(t *testing.T, text, cells, warning string) {
	t.Helper()
	p, err := read(t, text)
	if err != nil {
		t.Errorf("%.200q: %v", text, err)
	} else if all := strings.Join(p.Warnings, "\n"); !hasShape(p, cells) || !strings.Contains(all, warning) || warning == "" && all != "" {
		t.Errorf("%.200q: read %v with warnings %q; want %s and %q", text, slices.Collect(p.Cells.Points()), p.Warnings, cells, warning)
	}
}

func TestDialects(t *testing.T) {
	dir := filepath.Join("testdata", "dialects")
	for _, want := range expectations(t, filepath.Join(dir, "expected.tsv")) {
		t.Run(want["file"], func(t *testing.T) {
			p, err := patterns.ReadFile(t.Context(), filepath.Join(dir, want["file"]), patterns.ReadOptions{})
			switch {
			case err != nil && want["least"] == "refuse":
				checkError(t, err, "XLife", "#B", "#I")
			case err != nil:
				t.Error(err)
			case want["least"] == "open" || !strings.Contains(strings.Join(p.Warnings, "\n"), "line "):
				checkShape(t, p, want["cells"])
			}
		})
	}
}

func TestDecorationAndDoubtfulRows(t *testing.T) {
	stars, hashes := respelt(acornRows, "O", "*"), respelt(acornRows, "O", "#")
	for _, c := range [][3]string{
		{"*******\n Acorn\n*******\n" + stars, acorn, `line 1, "*******", does not fit the cells and was skipped, as was all down to line 3`},
		{"*********\n*       *\n* Acorn *\n*       *\n*********\n" + acornRows, acorn, "line 5"},
		{"#########\n# Acorn #\n#########\n" + hashes, acorn, "line 3"},
		{"Acorn\n*****\n" + acornRows, acorn, "line 2"},
		{"Acorn\n-----\n" + acornRows, acorn, ""},
		{"! \"acorn\"\n1k3h@!\n.O\n3.O\n2O2.3O\n", acorn, ""},
		{"P1 7 3 010000000\n010001100111\n", acorn, ""},
		{"**********\n" + acornRows + "**********\n", acorn, "line 5"},
		{acornRows + "***\nThe end\n", acorn, "line 4"},
		{"#\n# Acorn\n#\n" + hashes + "#\n# End\n", acorn, "line 7"},
		{"Acorn\n*****\n" + stars, acorn, `line 2, "*****", does not fit`},
		{"Acorn\n*****\n.*\n...*\n**..***\n", "5o$" + acorn, `line 2, "*****", was read as cells, but may be decoration`},
		{"oooooooooo\n" + stars, acorn, "line 1"},
		{"#\n" + hashes, "o$" + acorn, "may be decoration"},
		{"Glider\n***\n*..\n.*.\n", "3o$o$bo", ""},
		{"!Name: Glider\n***\n*\n.*\n", "3o$o$bo", ""},
		{".о.....\n...Ο...\nOO..ОOO\n", acorn, "U+043E"},
		{respelt(acornRows, "O", "Х"), acorn, "U+0425"},
		{".O.....\n...O...\nØØ..ØØØ\n", "o$2bo", `line 3, "ØØ..ØØØ", was not read`},
		{"QQQ\n\n" + acornRows, acorn, "line 1"},
		{acornRows + "\n\nSo:\n%%..%\n", acorn, "line 7"},
		{"\t\tO\n\t\t  O\n\t       OO  OOO\n", acorn, "a tab was read as dead cells"},
		{"1.O\n3.O\n2O2.3O\n", acorn, "read as counts"},
		{"!\n.O\n3.O2\n2O2.3O\n", acorn, "line 3 ends in a count"},
	} {
		checkWarned(t, c[0], c[1], c[2])
	}
}

func TestJSON(t *testing.T) {
	const grid = "[[0,1,0,0,0,0,0],\n[0,0,0,1,0,0,0],\n[1,1,0,0,1,1,1]]"
	for _, c := range [][3]string{
		{`{"size": [1, 1], "colours": [[0,0,0],[9,9,9]], "game": {"name": "[1, 0]", "grid": ` + grid + "},\n\"born\": [1, 1]}", acorn, ""},
		{`[{"name": "acorn", "cells": ` + grid + `}]`, acorn, ""},
		{`{"board": [["dead","alive"], ["alive","alive"]]}`, "bo$2o", ""},
		{`[[{"alive":false},{"alive":true}], [{"alive":true},{"alive":true}]]`, "bo$2o", ""},
		{`{"liveCells": [{"row": 0, "col": 5}, {"row": 1, "col": 7}]}`, "o$2bo", ""},
		{`{"live": [[0,0],[0,1],[1,0],[1,1]]}`, "2o$2o", ""},
		{`{"ratio": NaN, "most": -Infinity, "grid": ` + grid + `}`, acorn, ""},
		{`{"live": []}`, "", ""},
		{`{"rle": "` + acorn + `"}`, acorn, ""},
		{`[{"x":1,"y":0,"alive":true}, {"x":2,"y":0,"alive":false}]`, "o", ""},
		{`[{"x":1,"y":0,"on":true}, {"x":2,"y":0,"on":false}]`, "2o", "every cell in the list"},
		{`{"cells": [[0,0],[0,1],[1,0],[1,1]]}`, "2o$2o", "read as coordinates"},
		{`{"grid": [[0,1],[1,1],[1,0]]}`, "bo$2o$o", "two cells wide"},
		{`[[5,5],[6,5],[7,5]]`, "3o", "x and y"},
		{`{"live": [[5,5],[6,5],[7,`, "2o", "cut short"},
		{`{"board": ` + grid + `, "last": [[1,1,1]]}`, acorn, `"last" looks like another pattern`},
		{"{\"live\": [[5,5]]}\n{\"live\": [[5,5],[5,6]]}", "o", "line 2 looks like another pattern"},
		{`{"grid": ` + grid + `, "rule": "B36/S23"}`, acorn, "B36/S23 was taken from the text of line 3"},
	} {
		checkWarned(t, c[0], c[1], c[2])
	}
	var long strings.Builder
	for x := range 50_000 {
		fmt.Fprintf(&long, "[%d,7],", x)
	}
	checkWarned(t, `{"live": [`+long.String()+"[0,8]]}", "50000o$o", "")
}

func TestMarksAndScriptsAreNamed(t *testing.T) {
	for _, c := range [][3]string{
		{"x = 7, y = 3, rule = LifeHistory\nBC$B2DE$2A2.3C!", acorn, "marks of LifeHistory were dropped"},
		{"x = 7, y = 3, rule = LifeSuper\nHG$B2XpA$2M2.3W!", acorn, "marks of LifeSuper were dropped"},
		{"x = 7, y = 3, rule = B36/S23Super:T20\nBA$3.I$2A2.3A!", acorn, "marks"},
		{"x = 7, y = 3, rule = B2/S34HHistory\nBA$3.C$2A2.3A!", acorn, "marks"},
		{"[M2]\n#R LifeSuper\n1 0 9 8 25\n2 1 0 0 0\n3 2 0 0 0\n", "o$o", "marks"},
		{"#C [[ RANDOMIZE ]]\nx = 0, y = 0\n!", "", "line 1: LifeViewer's RANDOMIZE"},
		{acornHeader + acorn + "\n[[ ZOOM 4\nPASTET 5 paste 2o! 9 9 ]]", acorn, "line 4: LifeViewer's PASTE"},
		{acornHeader + acorn + " [[ PASTE block 9 9 ]]", acorn, "line 2: LifeViewer's PASTE"},
		{"#MCell 4.20\n#L 3A\n#DIV #NOISE,act=1,cycl=1\n", "3o", "diversities"},
		{"P1\n3 2\n111\n1", "3o$o", "cut short"},
		{"P4\r\n3 2\r\n\xe0\x80", "3o$o", ""},
		{"P4\n3 3\n\xff\x80", "3o$o", "cut short"},
		{"0.0e+00 0.0e+00 0.0e+00\n1.0e+00 0.0e+00 1.0e+00\n1.0e+00 0.0e+00 2.0e+00\n", "2o", ""},
		{"0,0,0\n1,0,1\n1,0,2\n1,1,0\n", "b2o$o", "cut short"},
		{"0,0,0\n0,1,1\n0,2,1\n1,0,1\n1,1,0\n1,2,0\n", "b2o$o", "a row, a column and a value"},
	} {
		checkWarned(t, c[0], c[1], c[2])
	}
}

func TestDialectsAreRefusedByName(t *testing.T) {
	for _, c := range [][]string{
		{"#I glider 5 5\n#P\n***\n", "XLife", "line 1"},
		{"#Life 1.06\n0 0\n#I glider\n", "XLife", "line 3"},
		{"#B part\n#M\nx = 3, y = 1\n3o!\n#E\n", "XLife"},
		{"#MCell 4.20\n#GAME Margolus\n#RULE MS,D0;8;4\n#L 3A\n", "MCell's Margolus", "of MCell's games"},
		{"#MCell 4.20\n#BOARD 0x9\n#L 3A\n", "line 2", "0x9"},
		{"#MCell 4.20\n#GAME Rules table\n#GOLLY JvN29\n#RULE 1,0,0\n#L 3A\n", "JvN29"},
		{"#MCell 4.20\n#BOARD 2x2\n#L 3A\n", "3x1", "2x2"},
		{"x = 1, y = 1, rule = LifeSuper\npB!", "no state 26"},
		{"P2\n3 1\n255\n0 255 128\n", "line 4, column 7", "PGM", "255 and 128"},
		{"P2\n3 1\n255\n0 -1 0\n", "line 4, column 3", `"-1"`},
		{"P5 3 1 255 \x00\xff\x80", "PGM", "255 and 128"},
		{"P5 3 1 \x00\xff\x80", "PGM", "lightest shade"},
		{"P6\n1 1\n255\n\x00\x00\x00", "PPM"},
		{"P1\n2 1\n0 1 1\n", "more pixels", "line 3, column 5"},
		{"0,0,0\n1,0,1\n0,0,2\n0,1,0\n0,1,1\n0,1,2\n0,2,0\n0,2,1\n7,2,2\n", "line 9", "not 7"},
		{"{\"live\": [[2, 3],\n[4, 5, 6]]}", "line 2", "[4, 5, 6] is not a pair"},
	} {
		_, err := read(t, c[0])
		checkError(t, err, c[1:]...)
	}
}

func TestBoardsWithALineForEachCell(t *testing.T) {
	paths, _ := filepath.Glob(filepath.Join(lifetest.Shared(t, "corpus"), "dynamic-life", "*"))
	if len(paths) == 0 {
		t.Fatal("no boards")
	}
	for _, path := range paths {
		data, _ := os.ReadFile(path)
		want, size := new(engine.Cells), image.Point{}
		for line := range strings.FieldsSeq(string(data)) {
			var value int
			if _, err := fmt.Sscanf(line, "%d,%d,%d", &value, &size.Y, &size.X); err != nil {
				t.Fatal(err)
			}
			want.Set(size, value == 1)
		}
		board := grid(engine.EdgesDead, size.X+1, size.Y+1)
		p := mustRead(t, string(data))
		checkSameRun(t, p.State, engine.State{Topology: board, Cells: want.Translate(board.Rect().Min)})
		if len(p.Warnings) > 0 {
			t.Errorf("%s: %q", path, p.Warnings)
		}
	}
}

func TestGollyReadsMCellAndDBLifeAsWeDo(t *testing.T) {
	texts := []string{"! \"a\"\n.O\n\n13.O\n2O2.3O\n", "#MCell 4.20\n#RULE 23/36\n#L .A2$3.A$AA..3A\n"}
	for i, board := range []string{"7x3", "8x4", "20x11", "21x10"} {
		texts = append(texts, fmt.Sprintf("#MCell 4.20\n#GAME Life\n#RULE 23/3\n#BOARD %s\n#WRAP %d\n#L .A$3.A$AA..3A\n", board, i%2))
	}
	for _, text := range texts {
		path := filepath.Join(t.TempDir(), "a")
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
		checkSameRun(t, mustRead(t, text).State, throughGolly(t, path, 0))
	}
}

func TestATimelineIsNotDamaged(t *testing.T) {
	start := &patterns.Pattern{State: engine.State{Cells: lifetest.Cells(acorn)}}
	timeline := filepath.Join(t.TempDir(), "timeline.mc")
	output, err := exec.CommandContext(t.Context(), lifetest.Tool(t, "bgolly"), "-a", "HashLife", "-t", "-i", "4", "-m", "20", "-o", timeline, save(t, "a.rle", start)).CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	p, err := patterns.ReadFile(t.Context(), timeline, patterns.ReadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	checkSameRun(t, p.State, lifetest.Run(start.State, 20))
	if len(p.Warnings)+len(p.Comments) > 0 {
		t.Errorf("warnings %q, comments %q", p.Warnings, p.Comments)
	}
}
