package patterns_test

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"strconv"
	"strings"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
	"lifeline/patterns"
)

// counted spells a row with a count before each mark that is repeated.
func counted(row []bool, dead, live string) (text string) {
	marks := joined(row, dead, live, "")
	for marks != "" {
		rest := strings.TrimLeft(marks, marks[:1])
		if n := len(marks) - len(rest); n > 1 {
			text += strconv.Itoa(n)
		}
		text, marks = text+marks[:1], rest
	}
	return text
}

func FuzzXLife(f *testing.F) {
	fuzzFormat(f, patterns.XLife, func(data []byte) (string, *engine.Cells) {
		text, cells := "#A\n0 0\n", engine.CellsAt(image.Point{})
		for block := range slices.Chunk(data, 4) {
			at := image.Pt(int(int8(block[0])), int(int8(block[len(block)-1])))
			rows, added := rowsFrom(block, func(row []bool) string { return joined(row, ".", "*", "") })
			cells.Add(added.Translate(at))
			if at.X%2 == 0 {
				text += fmt.Sprintf("#P %d %d\n%s", at.X, at.Y, rows)
				continue
			}
			section, last := "RD"[at.Y&1], image.Point{}
			text += fmt.Sprintf("#%c %d %d\n", section, at.X, at.Y)
			for p := range added.Points() {
				text += fmt.Sprintf("%d %d\n", p.X-last.X, p.Y-last.Y)
				if section == 'D' {
					last = p
				}
			}
		}
		return text, cells
	}, "#I :a 1 2 0 1 0\n#B a\n#P\n**\n#E\n", "#U 23/36\n#R\n1 1\n", "#D 1 1\n1 1\n#D\n-1 0\n")
}

func FuzzDBLife(f *testing.F) {
	fuzzFormat(f, patterns.DBLife, func(data []byte) (string, *engine.Cells) {
		text, cells := rowsFrom(data, func(row []bool) string { return counted(row, ".", "O") })
		return "! \"a\"\n" + text, cells
	})
}

func FuzzMCell(f *testing.F) {
	fuzzFormat(f, patterns.MCell, func(data []byte) (string, *engine.Cells) {
		text, cells := rowsFrom(data, func(row []bool) string { return "#L " + counted(row, ".", "A") + "$" })
		return "#MCell 4.20\n#GAME Life\n#RULE 23/3\n" + text, cells
	}, "#MCell 4.20\n#GAME Generations\n#RULE 23/3/2\n#BOARD 9x8\n#WRAP 1\n#GOLLY LifeHistory\n#DIV #NOISE,act=1\n#L .aB$2C\n")
}

func FuzzTriples(f *testing.F) {
	fuzzFormat(f, patterns.Triples, func(data []byte) (string, *engine.Cells) {
		y, separator := -1, []string{",", " ", ";", "\t", ", "}[len(data)%5]
		return rowsFrom(data, func(row []bool) string {
			var lines []string
			y++
			for x := range row {
				lines = append(lines, joined(row[x:x+1], "0", "1", "")+separator+strconv.Itoa(y)+separator+strconv.Itoa(x))
			}
			return strings.Join(lines, "\n")
		})
	})
}

func FuzzJSON(f *testing.F) {
	fuzzFormat(f, patterns.JSON, func(data []byte) (string, *engine.Cells) {
		style := [][5]string{
			{"[", "0", "1", ",", "]"}, {"[", "false", "true", ", ", "]"}, {`"`, ".", "#", "", `"`}, {"", "0", "1", ",", ""},
			{"[", `{"alive":false}`, `{"alive":true}`, ",", "]"},
		}[len(data)%5]
		items, cells := rowsFrom(data, func(row []bool) string { return style[0] + joined(row, style[1], style[2], style[3]) + style[4] + "," })
		if point := []string{"", "[%d,%d],", `{"x":%d, "y":%d},`}[len(data)%3]; point != "" {
			items = ""
			for p := range cells.Points() {
				items += fmt.Sprintf(point, p.X, p.Y)
			}
		}
		return `{"step": 3, "cells": [` + strings.TrimRight(items, ",\n") + `], "width": 8}`, cells
	}, `{"rule": "B36/S23", "a": {"grid": [[0,1,1],[1,0,0]]}}`)
}

func FuzzPBM(f *testing.F) {
	fuzzFormat(f, patterns.PBM, func(data []byte) (string, *engine.Cells) {
		if len(data)%2 == 0 {
			style := [][5]string{
				{"P1\n8 %d\n", "0", "1", " ", "\n"}, {"P2\n8 %d\n255\n", "0", "255", " ", "\n"},
				{"P5\n8 %d\n255\n", "\x00", "\xff", "", ""}, {"P5 8 %d 999 ", "\x00\x00", "\x03\xe7", "", ""},
			}[len(data)/2%4]
			text, cells := rowsFrom(data, func(row []bool) string { return joined(row, style[1], style[2], style[3]) })
			return fmt.Sprintf(style[0], len(data)+1) + strings.ReplaceAll(text, "\n", style[4]), cells
		}
		width, cells := 1+int(data[0])%100, new(engine.Cells)
		stride := (width + 7) / 8
		height := len(data)/stride + 1
		data = append(slices.Clone(data), make([]byte, stride)...)[:height*stride]
		for i := range width * height {
			x, y := i%width, i/width
			cells.Set(image.Pt(x, y), data[y*stride+x/8]>>(7-x%8)&1 != 0)
		}
		return fmt.Sprintf("P4\n# packed\n%d %d\n%s", width, height, data), cells
	}, "P4 9 2\n\xaa\x80\x55\x00", "P5 2 1 255\n\x00\xff", "P2 2 1 9\n0 9\n")
}

func FuzzPNG(f *testing.F) {
	cells, box := lifetest.Cells(acorn), image.Rect(0, 0, 7, 3)
	fuzzFormat(f, patterns.PNG, func(data []byte) (string, *engine.Cells) {
		_, cells := rowsFrom(data, func([]bool) string { return "" })
		colours := [...]color.Color{color.Black, color.White, color.Transparent, color.RGBA{R: 255, A: 255}}
		return painted(image.NewNRGBA(image.Rect(0, 0, 17, len(data)+1)), cells, 1, colours[len(data)%4], colours[(len(data)+1)%4]), cells
	}, painted(image.NewGray(box), cells, 1, color.White, color.Black),
		painted(image.NewPaletted(box, color.Palette{color.Transparent, color.White}), cells, 1, color.Transparent, color.White))
}

func FuzzZip(f *testing.F) {
	fuzzFormat(f, "zip", func(data []byte) (string, *engine.Cells) {
		text, cells := rowsFrom(data, func(row []bool) string { return joined(row, ".", "O", "") })
		return zipped("about.lua", string(data), fmt.Sprintf("%x/a.cells", data), text), cells
	}, zipped("a.rle", acorn), zipped("a/b.txt", acornRows, "c.csv", acornTable, "d", "Hello"), zipped("a.rle.gz", gzipped(acorn), "b.txt", acornRows))
}
