package patterns_test

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"lifeline/engine"
	"lifeline/patterns"
)

// A speller turns any bytes into a valid file of its format, and says cell by
// cell what that file holds.
type speller func(data []byte) (text string, cells *engine.Cells)

// fuzzFormat tries each input three ways: as a file, as the choices from which
// a valid file is spelt, and as a name and a comment.
func fuzzFormat(f *testing.F, format patterns.Format, spell speller, seeds ...string) {
	cases, _ := filepath.Glob(filepath.Join("testdata", "*", "*.*"))
	for _, path := range cases {
		if p, err := patterns.ReadFile(f.Context(), path, patterns.ReadOptions{}); err == nil && p.Format == format {
			data, _ := os.ReadFile(path)
			f.Add(data)
		}
	}
	for _, seed := range seeds {
		f.Add([]byte(seed))
	}
	for _, text := range acornSpellings[format] {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		checkAnyFile(t, string(data))
		text, want := spell(data[:min(len(data), 200)])
		if got := mustRead(t, text); !atOrigin(got.Cells).Equal(atOrigin(want)) || got.Positioned && !got.Cells.Equal(want) {
			t.Fatalf("%q is read as %s: %v", text, got.Format, slices.Collect(got.Cells.Points()))
		}
		if slices.Contains(writtenFormats, format) {
			checkStaysText(t, string(data), format)
		}
	})
}

// checkAnyFile wants a clear error, or a pattern that can be shown and saved,
// and that does not depend on the line endings.
func checkAnyFile(t *testing.T, text string) {
	readSmall := func(text string, anyRule bool) (*patterns.Pattern, error) {
		return patterns.Read(t.Context(), strings.NewReader(text), patterns.ReadOptions{MaxMemory: 1 << 18, AnyRule: anyRule})
	}
	p, err := readSmall(text, false)
	isPacked := len(text) > 1 && text[0] == 'P' && text[1] >= '4' // its line feeds are pixels
	if !strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII || r < ' ' && r != '\n' }) && len(text) < 1e4 && !isPacked {
		other, otherErr := readSmall(strings.ReplaceAll(text, "\n", "\r\n"), false)
		if fmt.Sprint(err) != fmt.Sprint(otherErr) || err == nil && !other.Cells.Equal(p.Cells) {
			t.Fatalf("with LF: %v; with CRLF: %v", err, otherErr)
		}
	}
	if err != nil {
		checkError(t, err)
		if _, err := readSmall(text, true); err != nil {
			checkError(t, err)
		}
		return
	}
	for _, shown := range slices.Concat([]string{p.Name, p.Author, p.RuleText}, p.Comments, p.Warnings) {
		if shown != patterns.Printable(shown) {
			t.Fatalf("%q is not printable", shown)
		}
	}
	if !p.Cells.Bounds().In(p.Topology.Rect()) {
		t.Fatalf("cells at %v lie outside %v", p.Cells.Bounds(), p.Topology)
	}
	checkSameRun(t, mustRead(t, written(t, p, patterns.RLE)).State, p.State)
}

// rowsFrom makes a row of each byte, with a live cell at the top left.
func rowsFrom(data []byte, spell func(row []bool) string) (string, *engine.Cells) {
	var text strings.Builder
	cells := new(engine.Cells)
	for y, b := range append([]byte{0b1101}, data...) {
		row := make([]bool, 8)
		for x := range row {
			row[x] = b>>x&1 != 0
			cells.Set(image.Pt(x, y), row[x])
		}
		text.WriteString(spell(row) + "\n")
	}
	return text.String(), cells
}

func joined(row []bool, dead, live, separator string) string {
	marks := make([]string, len(row))
	for x, alive := range row {
		marks[x] = dead
		if alive {
			marks[x] = live
		}
	}
	return strings.Join(marks, separator)
}

func FuzzRLE(f *testing.F) {
	fuzzFormat(f, patterns.RLE, func(data []byte) (string, *engine.Cells) {
		runs, cells, at := "", new(engine.Cells), image.Point{}
		for _, b := range data {
			count, tag := 1+int(b>>2)*int(b>>2)/32, "boo$"[b&3]
			if count > 1 {
				runs += strconv.Itoa(count)
			}
			runs += string(tag)
			for range count {
				cells.Set(at, tag == 'o')
				at.X++
				if tag == '$' {
					at = image.Pt(0, at.Y+1)
				}
			}
		}
		text := "x = 0, y = 0\n"
		for line := range slices.Chunk([]byte(runs+"!"), 1+len(data)%80) {
			text += string(line) + "\n"
		}
		return text, cells
	}, "#CXRLE Pos=-3,-1 Gen=1,200\n#N a\n#O b\n#C c\nx = 3, y = 1, rule = B36/S23:T8,8\n3o!", "x = 2, y = 1, rule = WireWorld\npA2yO!")
}

func FuzzPlaintext(f *testing.F) {
	fuzzFormat(f, patterns.Plaintext, func(data []byte) (string, *engine.Cells) {
		style := [][3]string{{".", "O", ""}, {".", "*", ""}, {".", "#", ""}, {"-", "X", ""}, {"0", "1", ""}, {".", "o", " "}, {"□", "■", ""}}[len(data)%7]
		return rowsFrom(data, func(row []bool) string { return joined(row, style[0], style[1], style[2]) })
	}, "!Name: a\n!Author: b\n!Rule: B36/S23\n.O\n\nOO\n")
}

func FuzzLife105(f *testing.F) {
	fuzzFormat(f, patterns.Life105, func(data []byte) (string, *engine.Cells) {
		text, cells := "#Life 1.05\n", new(engine.Cells)
		for block := range slices.Chunk(data, 5) {
			at := image.Pt(int(int8(block[0])), int(int8(block[len(block)-1])))
			rows, added := rowsFrom(block, func(row []bool) string { return joined(row, ".", "*", "") })
			text += fmt.Sprintf("#P %d %d\n%s", at.X, at.Y, rows)
			cells.Add(added.Translate(at))
		}
		return text, cells
	}, "#Life 1.05\n#D Name: a\n#R 23/36\n#P -1 -1\n.*\n#P 70 9\n**\n")
}

func FuzzLife106(f *testing.F) {
	fuzzFormat(f, patterns.Life106, func(data []byte) (string, *engine.Cells) {
		text, cells := "#Life 1.06\n", new(engine.Cells)
		for i := 0; i+2 < len(data); i += 3 {
			at := image.Pt(int(int8(data[i]))<<(data[i+2]%34), int(int8(data[i+1])))
			text += fmt.Sprintf("%d %d\n", at.X, at.Y)
			cells.Set(at, true)
		}
		return text, cells
	}, "#Life 1.06\n-1099511627776 5\n0 0\n")
}

func FuzzMacrocell(f *testing.F) {
	fuzzFormat(f, patterns.Macrocell, func(data []byte) (string, *engine.Cells) {
		// One leaf, then for each byte a level whose quarters are the last node or empty.
		leaf, cells := rowsFrom(data[:min(len(data), 7)], func(row []bool) string { return joined(row, ".", "*", "") + "$" })
		text, level := "[M2]\n"+strings.ReplaceAll(leaf, "\n", "")+"\n", 3
		for _, b := range append([]byte{1}, data[:min(len(data), 5)]...) {
			whole := new(engine.Cells)
			text += strconv.Itoa(level + 1)
			for quarter := range 4 {
				used := int(b >> quarter & 1)
				text += " " + strconv.Itoa(used*(level-2))
				if used == 1 {
					whole.Add(cells.Translate(image.Pt(quarter%2<<level, quarter/2<<level)))
				}
			}
			text, cells, level = text+"\n", whole, level+1
		}
		return text, cells.Translate(image.Pt(-1<<level/2, 1-1<<level/2))
	}, "[M2]\n#R LifeHistory:T64,64\n#G 5\n1 0 3 6 1\n2 1 0 0 1\n3 2 2 0 0\n4 0 3 0 3\n", macrocellOf("*$", "%[1]d 0 0 %[1]d", 44))
}

func FuzzTable(f *testing.F) {
	fuzzFormat(f, patterns.Table, func(data []byte) (string, *engine.Cells) {
		style := [][3]string{{"0", "1", ","}, {"0", "1", " "}, {"0,0", "1,0", ";"}, {"FALSE", "TRUE", "\t"}, {`"0"`, `"1"`, ", "}, {"0.0e+00", "1.0e+00", " "}}[len(data)%6]
		return rowsFrom(data, func(row []bool) string { return joined(row, style[0], style[1], style[2]) })
	})
}

func FuzzApgcode(f *testing.F) {
	fuzzFormat(f, patterns.Apgcode, func(data []byte) (string, *engine.Cells) {
		text, cells, at := "xp2_1", engine.CellsAt(image.Point{}), image.Pt(1, 0)
		for _, b := range data {
			switch digit := strconv.FormatInt(int64(b%36), 36); {
			case b >= 216:
				text, at.X = text+"y"+digit, at.X+4+int(b%36)
			case digit == "w", digit == "x":
				text, at.X = text+digit, at.X+int(b%36)-30
			case digit == "y", digit == "z":
				text, at = text+"z", image.Pt(0, at.Y+5)
			default:
				for y := range 5 {
					cells.Set(at.Add(image.Pt(0, y)), b%36>>y&1 != 0)
				}
				text, at.X = text+digit, at.X+1
			}
		}
		return text, cells
	}, "xq4_153", "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401", "xs4_33y", "yl144_1_16_afb5f3db909e60548f086e22ee3353ac")
}
