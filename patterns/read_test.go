package patterns_test

import (
	"image"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf16"

	"lifeline/engine"
	"lifeline/patterns"
)

const (
	acornHeader = "x = 7, y = 3, rule = B3/S23\n"
	acornRows   = ".O.....\n...O...\nOO..OOO\n"
	acornTable  = "0,1,0,0,0,0,0\n0,0,0,1,0,0,0\n1,1,0,0,1,1,1\n"
	acornPoints = "1 0\n3 1\n0 2\n1 2\n4 2\n5 2\n6 2\n"
)

func respelt(text string, pairs ...string) string { return strings.NewReplacer(pairs...).Replace(text) }

// acornSpellings are all read as an acorn in Life, with no warning.
var acornSpellings = map[patterns.Format][]string{
	patterns.RLE: {
		acornHeader + acorn,
		acorn,
		"y = 3, x = 7\n" + acorn,
		"x: 7, y: 3, rule: 23/3\n" + acorn,
		"x = 7, y = 3, rule = Conway's Life, color = red\n" + acorn,
		"x = 7, y = 3,\nrule = B3/S23\n" + acorn,
		"x = 7, y = 3, rule =\nB3/S23\n" + acorn,
		"x = 7, y = 3, rule =\n" + acorn,
		"x = 7, y = 3, rule = B3/S23 # an acorn\n" + acorn,
		"x =3D 7, y =3D 3, rule =3D B3/S23\nbo$3bo$2=\no2b3o!",
		"#N Acorn #C Small. x = 7, y = 3, rule = B3/S23 " + acorn,
		"#r 23/3\n#P -3 -1\nx = 7, y = 3\n" + acorn,
		acornHeader + "\n#C between\nbo$\n\n3bo$\n#C rows\n2o2b3o\n!",
		acornHeader + "b o $ 3b o $ 2o 2b 3o !",
		acornHeader + "bx$3by$2o2b3x!",
		acornHeader + "BO$3BO$2O2B3O!",
		acornHeader + ".A$3.A$2A2.3A!",
		acornHeader + "bo$bbbo$oobbooo$!",
		acornHeader + "1b1o$3b1o$02o2b3o!",
		acornHeader + acorn + " It costs 5$, or so.",
		"x = 7, y = 3, rule = LifeSuper\n.A$3.A$2A2.3A!",
		"#I found it\n#B3/S23\n#C [[ ZOOM 4 T 9 \"Do not PASTE it\" ]] Paste it.\n" + acornHeader + acorn,
		"x = 7, y = 3, rule = B3/S23History\n.A$3.A$2A2.3A!",
		"x = 7, y = 3, rule = B3/S23 (Life)\n" + acorn,
		acornHeader + respelt(acorn, "$", `\$`, "!", `\!`),
		"#Life 1.05\n" + acornHeader + acorn,
		"=======\n" + acorn,
		"Try this: " + acorn,
		`cells = "` + acorn + `"`,
		"Acorn, 1971\n\nbo$3b\no$2o2b3o!\n",
		"bo\n$3bo$2o2b3o!",
		"Look! [code]" + acornHeader + acorn + "[/code] Nice.",
		"Code: Select all\n" + acornHeader + acorn,
		"<pre>" + respelt(acornHeader+acorn, "\n", "<br>\n") + "</pre>",
		"It starts at x = 0, y = 0 and grows.\n" + acornHeader + acorn,
	},
	patterns.Plaintext: {
		acornRows,
		"!Name: Acorn\n!\n" + acornRows,
		"# An acorn\n" + acornRows,
		".O\n...O\nOO..OOO",
		".O\n! between rows\n...O\nOO..OOO",
		" O\n   O\nOO  OOO\n",
		" #\n   #\n##  ###\n",
		".*\n...O\noo..***\n",
		respelt(acornRows, ".", "-", "O", "X"),
		respelt(acornRows, ".", "_", "O", "#"),
		respelt(acornRows, ".", "0", "O", "1"),
		respelt(acornRows, ".", "b", "O", "o"),
		respelt(acornRows, "...", "…"),
		".O\n…O\nOO..OOO",
		respelt(acornRows, ".", "░", "O", "█"),
		respelt(acornRows, ".", "⬜", "O", "⬛"),
		respelt(acornRows, ".", ". ", "O", "O "),
		respelt(acornRows, "O", "0"),
	},
	patterns.Life105: {
		"#Life 1.05\n#D An acorn\n#N\n#P -3 -1\n.*\n...*\n**..***\n",
		"#Life 1.05\n#R 23/3\n#P 4 2\n***\n#P 0 0\n.*\n...*\n**\n",
		"#Life 1.06\n#P 0 0\n.*\n...*\n**..***\n",
		"#Life 1.05\n#D A comment that mail has wrapped\nso\n#P 0 0\n.*\n...*\n**..***\n",
		"#P\n.*\n...*\n**..***\n",
		"#Life 1.05\n.*\n...*\n**..***\n",
	},
	patterns.Life106: {
		"#Life 1.06\n" + acornPoints,
		"#life 1.06\n#D An acorn\n" + respelt(acornPoints, " ", "\t") + "+6 2\n",
		"#Life 1.05\n" + acornPoints,
		"#Life 1.06\n#D\n#D 19 71\n" + acornPoints,
		"#Life 1.06\n#D Found in\n1971 by Corderman.\n#D Small.\n" + respelt(acornPoints, " 0", " \u22120"),
		"x,y\n" + respelt(acornPoints, " ", ","),
	},
	patterns.Macrocell: {
		"[M2] (golly 4.2)\n#R B3/S23\n.*$...*$**..***$\n4 0 0 0 1\n",
		"[M2]\n#C A wrapped\ncomment\n#R B3/S23\n.*$...*$**..***$\n4 1 0 0 0\n",
		"[M2]\n#R LifeHistory\n1 0 1 0 0\n1 0 0 0 1\n1 1 1 0 0\n1 1 0 0 0\n2 1 2 3 0\n2 0 0 3 4\n3 5 6 0 0\n",
	},
	patterns.Table: {
		acornTable,
		"# saved by numpy\n" + respelt(acornTable, ",", " "),
		respelt(acornTable, ",", "\t"),
		respelt(acornTable, ",", ";", "0", "0,00", "1", "1,00"),
		respelt(acornTable, "0", `"0"`, "1", `"1"`),
		respelt(acornTable, "0", "False", "1", "True"),
		respelt(acornTable, "0", ""),
		respelt(acornTable, "\n", ",\n"),
		respelt(acornTable, "\n", "\n\n"),
		respelt(acornTable, "\n", "\n# next row\n"),
		"[0,1,0,0,0,0,0]\n[0,0,0,1,0,0,0] # middle\n[1,1,0,0,1,1,1]\n",
		"sep=;\n" + respelt(acornTable, ",", ";"),
		"[[0 1 0 0 0 0 0]\n [0 0 0 1 0 0 0]\n [1 1 0 0 1 1 1]]",
		"array([[0., 1., 0., 0., 0.,\n 0., 0.],\n [0., 0., 0., 1., 0.,\n 0., 0.],\n [1., 1., 0., 0., 1.,\n 1., 1.]])",
		"[0 1 0 0 0 0 0; 0 0 0 1 0 0 0; 1 1 0 0 1 1 1]",
	},
	patterns.XLife: {
		"#R 0 0\n1 0\n0 2\n1 2\n#R 3 1\n0 0\n1 1\n2 1\n3 1\n",
		"#N Acorn\n#A\n" + acornPoints,
		"#D\n1 0\n2 1\n-3 1\n1 0\n3 0\n1 0\n1 0\n",
		"#N Acorn\n#D 1 0\n#C in steps\n0 0\n2 1\n#R 0 2\n0 0\n1 0\n#D 3 2\n1 0\n1 0\n1 0\n",
		"#R -3 -1\n1 0\n3 1\n#P -3 1\n**..***\n",
	},
	patterns.DBLife: {
		"! \"acorn\" (cells 7 length 3 width 7 generation 0)\n.O\n3.O\n2O2.3O\n",
		"! \"acorn\" (cells 7 length 3 width 7 generation 0)\n.O\n...O\nOO..OOO\n",
		"!An acorn\n11.O\n13.O\n10.OO..3O\n",
	},
	patterns.MCell: {
		"#MCell 4.20\n#GAME Life\n#RULE 23/3\n#SPEED 0\n#CCOLORS 9\n#D An acorn\n#L .A$3.C$\n#L AA..3H\n",
		"#MCell 3.00\n#L .A$3.A$AA..3A\n",
		"#MCell 4.20\n#BOARD 0x0\n#WRAP 1\n#L .A$3.A$AA..3A\n",
		"#MCell 4.20\n#GAME Weighted Life\n#RULE NW2,NN2,NE2,WW2,ME7,EE2,SW2,SS2,SE2,HI0,RS1\n#RULE 1,RS13,RB6\n#L .A$3.A$AA..3B\n",
	},
	patterns.Triples: {"x,y,alive\n" + respelt(acornPoints, " ", ",", "\n", ",1\n")},
	patterns.JSON: {
		`{"size": [7, 3], "live": [[1,0], [3,1], [0,2], [1,2], [4,2], [5,2], [6,2]]}`,
		`{"name": "acorn", "rows": [".O", "...O", "OO..OOO"]}`,
		`{"cells": [0,1,0,0,0,0,0, 0,0,0,1,0,0,0, 1,1,0,0,1,1,1], "width": 7}`,
		`[{"x":1,"y":0}, {"x":3,"y":1}, {"x":0,"y":2}, {"y":2,"x":1}, {"x":4,"y":2}, {"x":5,"y":2}, {"x":6,"y":2}]`,
	},
	patterns.PBM: {
		"P1\n# An acorn\n7 3\n" + respelt(acornTable, ",", " "),
		"P2\n7\n3\n1\n" + respelt(acornTable, ",", " "),
		"P2\n7 3\n255\n" + respelt(acornTable, ",", " ", "1", "255"),
	},
	patterns.Apgcode: {"xs7_4502444", "XP2_4502444\n"},
}

func prefixLines(prefix, text string) string {
	return prefix + strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", "\n"+prefix) + "\n"
}

func inUTF16(text string, bigEndian bool) string {
	var encoded []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		if bigEndian {
			unit = unit<<8 | unit>>8
		}
		encoded = append(encoded, byte(unit), byte(unit>>8))
	}
	return string(encoded)
}

// handlings are what editors, mail and forums do to any file.
var handlings = map[string]func(string) string{
	"nothing":         func(s string) string { return s },
	"CRLF":            func(s string) string { return respelt(s, "\n", "\r\n") },
	"CR":              func(s string) string { return respelt(s, "\n", "\r") },
	"CR CR LF":        func(s string) string { return respelt(s, "\n", "\r\r\n") },
	"byte-order mark": func(s string) string { return "\ufeff" + s },
	"UTF-16LE":        func(s string) string { return inUTF16("\ufeff"+s, false) },
	"UTF-16BE":        func(s string) string { return inUTF16("\ufeff"+s, true) },
	"UTF-16 unmarked": func(s string) string { return inUTF16(strings.Repeat("\n", 200)+s, false) },
	"gzip":            gzipped,
	"gzip of UTF-16":  func(s string) string { return gzipped(inUTF16("\ufeff"+s, false)) },
	"blank lines":     func(s string) string { return "\n \n" + s + "\n\n\n" },
	"trailing spaces": func(s string) string { return respelt(s, "\n", "  \n") },
	"DOS end mark":    func(s string) string { return s + "\x1a" },
	"indented":        func(s string) string { return prefixLines("    ", s) },
	"tabbed":          func(s string) string { return prefixLines("\t", s) },
	"hard spaces":     func(s string) string { return prefixLines("\u00a0\u00a0", s) },
	"quoted twice":    func(s string) string { return prefixLines("> > ", s) },
	"fenced":          func(s string) string { return "See:\n```text\n" + s + "\n```\nThat is all.\n" },
	"in a letter":     func(s string) string { return "Dear Ann,\n\nhere it is:\n\n" + s + "\n\nYours,\nBen\n" },
}

func TestEverySpellingAfterEveryHandling(t *testing.T) {
	for format, spellings := range acornSpellings {
		for _, spelling := range spellings {
			for name, handle := range handlings {
				p, err := patterns.Read(t.Context(), iotest.OneByteReader(strings.NewReader(handle(spelling))), patterns.ReadOptions{})
				if err != nil {
					t.Errorf("%q, %s: %v", spelling, name, err)
				} else if !hasShape(p, acorn) || p.Format != format || p.Rule != (engine.Rule{}) || len(p.Warnings) > 0 {
					t.Errorf("%q, %s: read as %s: %v in %v, with warnings %q", spelling, name, p.Format, slices.Collect(p.Cells.Points()), p.Rule, p.Warnings)
				}
			}
		}
	}
}

func TestDoubtfulInputOpensWithAWarning(t *testing.T) {
	packed := gzipped(acornHeader + acorn)
	prose := strings.Repeat("Nothing much happens in this line.\n", 20)
	for _, c := range []struct{ text, cells, warning string }{
		{acornHeader + "bo$3bo$2o2", "bo$3bo$2o", "cut short"},
		{acornHeader + "bo$3bo$2o2b3o\nRegards, Ann\n", acorn, "cut short"},
		{"x = 3, y = 3\n" + acorn, acorn, "the header says 3x3, but the cells reach 7x3"},
		{acornHeader + acorn + "\nx = 3, y = 1\n3o!", acorn, "line 3 looks like another pattern"},
		{"x = 8, y = 3, rule = LifeHistory\n.A$3.A$2A2.3AF!", acorn, "boundary cells"},
		{packed[:len(packed)-4], acorn, "cut short"},
		{packed + "and then some text", acorn, "follows the gzip data"},
		{".O.....\n...O...\nOO.", "bo$3bo$2o", "cut short"},
		{respelt(acornRows, "\n", "\n\n"), acorn, "every second line is blank"},
		{respelt(acornRows, ".", "  ", "O", "██"), acorn, "each pair"},
		{respelt(" .O.....\n ...O...\n OO..OOO\n", ".", "  ", "O", "██"), acorn, "each pair"},
		{respelt(acornRows, ".", "░░", "O", "██"), acorn, "each pair"},
		{"#Life 1.05\n#P 0 0\n**\n#P 5 5\n", "2o", "cut short"},
		{"#Life 1.06\n0 0\n1 0\n2", "2o", "cut short"},
		{"#Life 1.06\n0 0\n1 0\nx 2", "2o", `line 4, "x 2", was not read`},
		{"!Name: Acorn\n" + acornRows + "!Name: Glider\n.O\n..O\nOOO\n", acorn, "another pattern"},
		{"#Life 1.06\n0 0\n1 0\n#Life 1.06\n5 5\n", "2o", "another pattern"},
		{"0 1\n1 1\n\n1 0\n1 1\n", "bo$2o$o$2o", "the gap above line 4"},
		{"0,1\n1,1\n# generation 1\n1,0\n1,1\n", "bo$2o$o$2o", "the gap above line 4"},
		{",1,\n\n1,1,1\n", "bo$3o", "the gap above line 3"},
		{"[[[0 1]\n  [1 1]]\n\n [[1 0]\n  [1 1]]]", "bo$2o$o$2o", "more than two dimensions"},
		{"0,1\n,\n1,1\n", "bo$2o", "no values"},
		{strings.Repeat("#C "+strings.Repeat("-", 999)+"\n", 5000) + acorn, acorn, "4MiB of comments"},
		{"1971\n" + acorn, acorn, `line 1, "1971", was not read`},
		{"[M2]\n#R B3/S23\n", "", "cut short"},
		{"[M2]\n**$\n*$\n4 1 0 0 0\n", "2o", "cut short"},
		{acornPoints, acorn, "no header"},
		{"[M2]\n*$\n**$\n", "2o", "cut short"},
		{"[M2]\n**$\n4 0 1", "2o", "cut short"},
		{acornTable[:len(acornTable)-5], "bo$3bo$2o2bo", "cut short"},
		{"a,b,c,d,e,f,g\n" + acornTable, acorn, "headings"},
		{"0,1,2,3,4,5,6\n" + acornTable, acorn, "headings"},
		{",0,1,2\n0,0,1,0\n1,1,1,1\n", "bo$3o", "row labels"},
		{"\"\",\"V1\",\"V2\"\n\"1\",0,1\n\"2\",1,1\n", "bo$2o", "row labels"},
		{"[[0, 1], [1, 1", "bo$2o", "cut short"},
		{"xs8_33", "2o$2o", "says 8 cells but has 4"},
		{prose + acorn + "\n" + prose, acorn, "starts at line 21"},
	} {
		checkWarned(t, c.text, c.cells, c.warning)
	}
}

func TestARuleOutsideTheHeaderIsNotLost(t *testing.T) {
	for _, text := range []string{
		"!Rule: B36/S23\n" + acornRows,
		"# rule: highlife\n" + acornTable,
		"#C Rule: 23/36\nx = 7, y = 3\n" + acorn,
		"#Life 1.06\n#D rule = B36/S23\n" + acornPoints,
		"x = 7, y = 3, B36/S23\n" + acorn,
		"x = 7, y = 3, rule 23/36\n" + acorn,
		"x = 1,000, y = 3, rule = HighLife\n" + acorn,
		"An acorn in B36/S23:\n" + acorn,
	} {
		p, err := read(t, text)
		if err != nil {
			t.Errorf("%q: %v", text, err)
		} else if p.Rule.String() != "B36/S23" || !hasShape(p, acorn) {
			t.Errorf("%q: read %v in %v", text, slices.Collect(p.Cells.Points()), p.Rule)
		}
	}
	for _, text := range []string{
		"Unlike in B36/S23:\n" + acornHeader + acorn,
		"!It dies in B36/S23.\n!Rule: as usual\n" + acornRows,
		"#Life 1.05\n#D Rule: B36/S23\n#N\n#P 0 0\n*\n",
	} {
		if p := mustRead(t, text); p.Rule != (engine.Rule{}) {
			t.Errorf("%q: read in %v", text, p.Rule)
		}
	}
}

func TestErrorsSayWhatAndWhere(t *testing.T) {
	prose := strings.Repeat("print the next thing\n", 20)
	for _, c := range [][]string{
		{acornHeader + "bo$3bo$\n2o2b?o!", "line 3, column 5", "'?'"},
		{acornHeader + "bo$3bo$\n>  2o2bé3o!", "line 3, column 8", "'é'"},
		{acornHeader + strings.Repeat("bo", 200_000) + "?", "line 2, column 400001"},
		{acornHeader + strings.Repeat("bo$\r\n", 100_000) + "bo?", "line 100002, column 3"},
		{acornHeader + "bo$\nbo12345678901234567890o!", "line 3, column 3", "count 12345678901234567890"},
		{acornHeader + "bo$0bo!", "line 2, column 4", "count of 0"},
		{acornHeader + "bo$3B!", "line 2, column 5", "two states"},
		{"x = 7, y = 3, rule = LifeHistory\n.A$G!", "line 2, column 4", "no state 7"},
		{"x = 7, y = 3, rule = B3/S23bo$3bo$2o2b3o!", "line 1, column 22", "where the header ends"},
		{"x = 7, y = 3bo$3bo$2o2b3o!", "line 1, column 12", "where the header ends"},
		{"x = 7, y = 3, rule = B3/S23, size = 1, 20\n" + acorn, "line 1, column 40", "20"},
		{"x = 7, y = 3, rule = JvN29\n" + acorn, "line 1, column 22", "JvN29"},
		{"x = 7, y = 3, rule = B3/S23:K9*,9*\n" + acorn, "Klein bottle"},
		{"#CXRLE Pos=1.5,2\n" + acorn, "line 1, column 12"},
		{"#CXRLE Gen=-4\n" + acorn, "line 1, column 12", "generation"},
		{"#CXRLE Pos=3,0\nx = 7, y = 3, rule = B3/S23:P8,8\n" + acorn, "7x3 pattern at 3,0", "8x8"},
		{".O.....\n...O?..\nOO..OOO\n", "line 2, column 5", "'?'"},
		{".O..... ! top\n...O...\nOO..OOO\n", "line 1, column 8"},
		{".O.....\n...O...\nOO..OOO is the bottom row\n", "line 3, column 8"},
		{acornHeader + "bo$3b...2b3o!", "line 2, column 6", "left out"},
		{".O..?..\n...O...\nOO..OOO\n", "line 1, column 5", "'?'"},
		{".O.....\nsome words\nOO..OOO\n", "line 2, column 1"},
		{"#Life 1.05\n#P 0 zero\n*\n", "line 2, column 4"},
		{"#Life 1.05\n#R 23/3/400\n#P 0 0\n*\n", "line 2, column 4", "256"},
		{"#Life 1.06\n0 0\n1 1.5\n2 2\n", "line 3, column 1", "1 1.5"},
		{"#Life 1.06\n0 0\n1 1 1\n", "line 3, column 1"},
		{"[M2]\n*$\n4 0 2 0 0\n", "line 3, column 1", "node 2 is used before"},
		{"[M2]\n*$\n5 0 1 0 0\n", "line 3, column 1", "level 3"},
		{"[M2]\n*********$\n", "line 2, column 9", "8x8"},
		{"[M2]\n*.x$\n", "line 2, column 3", "'x'"},
		{"[M2]\n*$\n4 0 1 0 0 0\n", "line 3, column 1", "five numbers"},
		{"[M2]\n*$\n4 0 -1 0 0\n", "line 3, column 1", "-1"},
		{"0,1\n0,1,1\n", "line 2, column 1", "3 values"},
		{". O .\n. .O\nO O O\n", "line 2, column 4", "space is missing"},
		{"[M2]\n#R JvN29\n1 0 1 2 3\n", "line 2, column 4", "JvN29"},
		{"[M2]\n1 0 1 2 0\n", "line 2, column 1", "two states"},
		{"0,1,0\n0,2,0\n1,1,1\n", "line 2, column 3", `"2" is not 0 or 1`},
		{"0,1,0\n0,1,0\n1,nan,1\n", "line 3, column 3", "nan"},
		{"#DIV/0!,1,0\n0,1,0\n1,1,1\n", "line 1, column 1", "#DIV/0!"},
		{"0,1,0\n#N/A,1,0\n1,1,1\n", "line 2, column 1", "#N/A"},
		{"0,1,0\n0,1\n1,1,1\n", "line 2, column 1", "2 values"},
		{"xq4_15!3", "line 1, column 7", "'!'"},
		{"xq4_153y", "line 1, column 8"},
		{"yl144_1_16_afb5f3db909e60548f086e22ee3353ac", "does not spell out"},

		{" \n\t\n", "empty"},
		{"\x89PNG\r\n\x1a\n\x00", "PNG"},
		{"PK\x03\x04\x00", "zip"},
		{"\x7fELF\x02\x01\x01\x00\x00\x03", "binary"},
		{"\n<!DOCTYPE html>\n<pre>" + acorn, "web page"},
		{"@RULE WireWorld\n", "rule file"},
		{"\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\x03\xff\xff", "gzip data is damaged"},
		{"#N Acorn\n#C and nothing else\n", "no pattern found"},
		{"#\n# Settings\n#\n#\ncolour = red\n", "no pattern found"},
		{"Title\n***************\n\n***************\nand more\n", "no pattern found"},
		{"open(F) or die $!;\n", "no pattern found"},
		{"origin = [0, 0, 0]\n", "no pattern found"},
		{prose + "[1, 0, 1]\n", "no pattern found"},
		{prose + "0, 1, 7\n1, 1, 1\n", "no pattern found", "line 21, column 6"},
	} {
		t.Run(c[1], func(t *testing.T) {
			_, err := read(t, c[0])
			checkError(t, err, c[1:]...)
		})
	}
}

func TestNotes(t *testing.T) {
	for _, text := range []string{
		"#N Acorn\n#O Ren\xe9e\n#C One\n#c  two\n" + acornHeader + acorn,
		"#N Acorn\n" + acornHeader + "#O Renée\n#C One\n" + acorn + "\n#C  two",
		"!Name: Acorn\n!Author: Renée\n!One\n!  two\n" + acornRows,
		"#Life 1.05\n#D Name: Acorn\n#D Author: Renée\n#D One\n#D  two\n#P 0 0\n*\n",
	} {
		if p := mustRead(t, text); p.Name != "Acorn" || p.Author != "Renée" || !slices.Equal(p.Comments, []string{"One", " two"}) {
			t.Errorf("%q: name %q, author %q, comments %q", text, p.Name, p.Author, p.Comments)
		}
	}
}

func TestVeryLongCommentsAreNotCells(t *testing.T) {
	long := strings.Repeat("3o$", 200_000) + "!\n"
	for _, text := range []string{"#C " + long + acornHeader + acorn, acornHeader + "#C " + long + acorn, "!" + long + acornRows} {
		checkShape(t, mustRead(t, text), acorn)
	}
	for count := 4090; count < 4100; count++ { // the reader looks 4096 lines ahead
		checkShape(t, mustRead(t, strings.Repeat("!x = 3, y = 1 3o!\n", count)+acornRows), acorn)
	}
}

func TestPlacementFollowsGolly(t *testing.T) {
	for text, want := range map[string]image.Point{
		acornHeader + acorn:                                            {0, 0},
		"#CXRLE Pos=-9,4\n" + acornHeader + acorn:                      {-9, 4},
		"x = 7, y = 3, rule = B3/S23:P20,20\n" + acorn:                 {-3, -1},
		"x = 10, y = 8, rule = B3/S23:T20,20\n" + acorn:                {-5, -4},
		"x = 99, y = 99, rule = B3/S23:T7,3\n" + acorn:                 {-3, -1},
		"#CXRLE Pos=2,3\nx = 7, y = 3, rule = B3/S23:P20,20\n" + acorn: {2, 3},
	} {
		if got := mustRead(t, text).Cells.Bounds().Min; got != want {
			t.Errorf("%q starts at %v, want %v", text, got, want)
		}
	}
}

func TestAnyRuleDescribesWhatCannotBeRun(t *testing.T) {
	const rule = "JvN29:P200,200"
	p, err := patterns.Read(t.Context(), strings.NewReader("#N Bug\nx = 4, y = 2, rule = "+rule+"\n.A2pB$yO!"), patterns.ReadOptions{AnyRule: true})
	if err != nil {
		t.Fatal(err)
	}
	checkShape(t, p, "b3o$o")
	if p.Name != "Bug" || p.RuleText != rule || p.RuleError == nil {
		t.Errorf("name %q, rule %q, rule error %v", p.Name, p.RuleText, p.RuleError)
	}
}
