package patterns_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lifeline/engine/lifetest"
	"lifeline/patterns"
)

func fault(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", "faults", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestFilesThatAreEasilyMisread(t *testing.T) {
	for _, want := range expectations(t, filepath.Join("testdata", "faults", "expected.tsv")) {
		t.Run(want["file"], func(t *testing.T) {
			p := mustRead(t, fault(t, want["file"]))
			checkShape(t, p, want["cells"])
			if warned := len(p.Warnings) > 0; want["least"] != "open" && warned != (want["least"] == "warn") {
				t.Errorf("warnings %q, want %s", p.Warnings, want["least"])
			}
		})
	}
}

func TestSuperStatesAreCellsWhereverTheyWrap(t *testing.T) {
	const header, runs, cells = "x = 12, y = 3, rule = LifeSuper\n", "GHIJKLMNOPQR$STUVWXpA.G$2.pAWUSQ", "obobobobobo$obobobobo$2b5o"
	for width := 1; width < len(runs); width++ {
		text := header
		for rest := runs; rest != ""; rest = rest[min(width, len(rest)):] {
			text += rest[:min(width, len(rest))] + "\n"
		}
		checkWarned(t, text+"!", cells, "marks")
		checkWarned(t, strings.TrimSpace(text)+"! Thanks", cells, "marks")
		checkWarned(t, text+"Regards, Ann\n", cells, "cut short")
	}
}

func TestNothingIsProseBeforeTheClosingMark(t *testing.T) {
	for _, c := range [][]string{
		{acornHeader + "bo$3bo$\n-- page 2 --\n2o2b3o!", "line 3, column 1", "'-'"},
		{acornHeader + "bo$\nsee below\n\n3bo$\n2o2b3o", "line 3, column 1", "'s'"},
		{acornHeader + ".A$\nG.G.GIGI\n$3A!", "line 3, column 1", "state 7"},
		{acornHeader + "bo$3bo$\nthe rest: 2o2b3o!", "line 3, column 1", "'t'"},
	} {
		_, err := read(t, c[0])
		checkError(t, err, c[1:]...)
	}
	checkWarned(t, acornHeader+"BO$3BO$2O2B\nXXX\n!", acorn, "")
	checkWarned(t, acornHeader+"bo$3bo$2o2b3o\nThe next one:\n"+acornHeader+"3o!", acorn, "another pattern")
	checkWarned(t, acornHeader+"bo$3bo$2o2b3o\nHave fun!\n", acorn, "cut short")
}

func TestNumbersAfterTheClosingMarkAreNoPattern(t *testing.T) {
	for _, numbers := range []string{"CB 2,2,2,2", "0,0,0,0", "1, 2, 3, 5, 8", "10 20\n30 40", "100", "[1, 0, 7]", "periods 1 2 15\n1 30 46"} {
		checkWarned(t, acornHeader+acorn+"\n"+numbers+"\n", acorn, "")
		checkWarned(t, acornHeader+acorn+" "+numbers, acorn, "")
		checkWarned(t, acornHeader+acorn+"\n"+numbers+"\n"+acornRows, acorn, "another pattern")
	}
	checkWarned(t, acornHeader+acorn+"\n"+acornTable, acorn, "line 3 looks like another pattern")
}

func TestXLifesStepsStartAtTheirOrigin(t *testing.T) {
	if p := mustRead(t, "#P\n*\n#D 5 1\n1 1\n1 0\n1 0\n#A\n1 0\n2 0\n"); !p.Cells.Equal(lifetest.Cells("3o2$6b3o!")) {
		t.Errorf("read %d cells in %v", p.Cells.Population(), p.Cells.Bounds())
	}
	checkWarned(t, "#D An acorn\n#D\n"+acornPoints, acorn, "line 2 was read as part of the description")
}

func TestLinesThatDoNotFitTheCellsAreSkipped(t *testing.T) {
	box := func(mark string) string { return respelt("***********\n*  seed   *\n***********", "*", mark) }
	grids := []string{
		acornRows, ".*\n...*\n**..***\n", " O\n   O\nOO  OOO\n", respelt(acornRows, ".", "-", "O", "#"), respelt(acornRows, ".", ". ", "O", "o "),
		acornTable, respelt(acornTable, ",", " "), respelt(acornTable, ",", ""), respelt(acornTable, ",", " ", "1", "X"),
	}
	for _, cells := range grids {
		for _, above := range []string{"7 3", "3 7", "7x3", "7 x 3", "7,3", "3\n7", "7", "10 10", "100", "7 3 100", "300 200\n40 60", "20 20\n0 0", "7 3\n-3 -1"} {
			checkWarned(t, above+"\n"+cells, acorn, "line ")
		}
		for _, above := range []string{"rows=3 cols=7", "width: 7\nheight: 3", "x = 7, y = 3", "7 3\n", "# An acorn\n7 3", box("#"), box("=")} {
			checkShape(t, mustRead(t, above+"\n"+cells), acorn)
		}
	}
	for _, cells := range append(grids, acornPoints, acorn, "!\n.O\n3.O\n2O2.3O\n") {
		for _, above := range []string{box("o"), box("O"), box("*"), box("x"), box("@"), "+------+\n| seed |\n+------+", "ooooooo\no     o\no Ann o\no     o\nooooooo"} {
			checkWarned(t, above+"\n"+cells, acorn, "line 1")
		}
	}
	for _, above := range []string{"12 x 9", "12x9", "7", "12,9", "12 9 100", "size 12 9", "Acorn"} {
		checkWarned(t, above+"\n"+acornPoints, acorn, "line 1")
	}
	for _, above := range []string{"7 2", "7 x 3", "7 3 100"} {
		checkWarned(t, above+"\n7o$o!", "7o$o", "line 1")
	}
	checkWarned(t, "10\n1111111111\n0000000001\n", "10o$9bo", "line 1")
}

func TestLinesThatFitTheCellsAreKept(t *testing.T) {
	for text, cells := range map[string]string{
		"1010111111\n1111111111\n": "obob6o$10o",
		"100\n111\n111\n":          "o$3o$3o",
		"11\n101\n011\n":           "2o$obo$b2o",
		"111\n1 1\n":               "3o$obo",
		"###\n.\n.\n":              "3o",
		"Title\n##\n#\n##\n":       "2o$o$2o",
		"Title\n#\n.#\n":           "o$bo",
		"1,1\n1,1,1\n1,1,1\n":      "2o$3o$3o",
		"1,1\n1,1\n*****\n":        "2o$2o",
		"5 5\n6 5\n7 5\n*****\n":   "3o",
		"id,a\n0,1\n1,1\n2,1\n":    "o$o$o",
		"Generation 12\n.O\nOO\n":  "bo$2o",
	} {
		checkShape(t, mustRead(t, text), cells)
	}
}

func TestNamesThatLifeViewerReadsOtherwise(t *testing.T) {
	for name, rules := range map[string][2]string{
		"HexLife": {"B2/S34H", "B3o/S234-o6H"}, "hex life": {"B2/S34H", "B2o3m56/S2-p4oH"}, "hexlife:T20": {"B2/S34H", "B3o/S234-o6H"},
		"InverseLife": {"B0123478/S34678", "B012345678/S34678"}, "MajorityHistory": {"B5678/S45678", "B45678/S5678"},
		"Conway--": {"B3/S23", "B3/S2-ei3"}, "Hexagonal Life": {"B2/S34H"}, "Vote": {"B5678/S45678"}, "Conway": {"B3/S23"},
	} {
		for _, text := range []string{"x = 7, y = 3, rule = " + name + "\n" + acorn, "[M2]\n#R " + name + "\n.*$...*$**..***$\n4 0 0 0 1\n"} {
			if rule := mustRead(t, text).Rule.String(); rule != rules[0] {
				t.Errorf("%s is %s, want %s", name, rule, rules[0])
			}
			checkWarned(t, text, acorn, rules[1])
		}
	}
}

func TestARefusalNamesTheTrueCause(t *testing.T) {
	for _, c := range [][]string{
		{fault(t, "three-dimensions.rle3"), `"3D5..7/6"`, "3D rule"},
		{"x=2, y=2, rule=3D4/5\n2o$2o!", "3D rule"},
		{fault(t, "triangular.rle"), "triangular"},
		{fault(t, "not-a-number.json"), "line 1", "NaN"},
		{`{"live": [[1,0], [2,-Infinity]]}`, "Infinity"},
		{`[{"x": NaN, "y": 0}]`, "NaN"},
		{`{"live": [[null,0], [2,1], [3,1]]}`, "[null,0] is not a pair"},
		{`{"live": [[1.5,0], [2,1], [3,1]]}`, "[1.5,0] is not a pair"},
		{`{"grid": [[NaN,0,1], [1,1,0]]}`, "NaN"},
		{"x = 7, y = 3, rule = B22a/S\n" + acorn, "with and without letters"},
	} {
		_, err := read(t, c[0])
		checkError(t, err, c[1:]...)
	}
	_, err := patterns.Read(t.Context(), strings.NewReader(fault(t, "three-dimensions.rle3")), patterns.ReadOptions{AnyRule: true})
	checkError(t, err, "3D rule")
	checkWarned(t, "x =3D 7, y =3D 3, rule=3D23/3\n"+acorn, acorn, "")
}

func TestAPGMOfTwoShades(t *testing.T) {
	for _, c := range [][3]string{
		{"P2\n3 2\n255\n255 0 0\n0 255 255\n", "o$b2o", ""},
		{"P2 3 2 # one line\n255 1 0 0 0 1 1", "o$b2o", ""},
		{"P5\n3 2\n# packed\n255\n\xff\x00\x00\x00\xff\xff", "o$b2o", ""},
		{"P5 2 1 65535\n\x00\x00\xff\xff", "o", ""},
		{"P5 3 2 255\n\xff\x00\x00\x00\xff", "o$bo", "cut short"},
		{"P2\n3 1\n255\n255 0 255\n", "obo", "lighter pixels"},
	} {
		checkWarned(t, c[0], c[1], c[2])
	}
}
