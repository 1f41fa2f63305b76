package patterns_test

import (
	"context"
	"errors"
	"flag"
	"image"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"lifeline/engine"
	"lifeline/engine/lifetest"
	"lifeline/patterns"
)

func TestMain(m *testing.M) {
	// These are only defaults: the command line is parsed later.
	if err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.nofailfile", "true")); err != nil {
		panic(err)
	}
	m.Run()
}

// anyPattern draws a few soups that lie up to reach from the origin.
func anyPattern(reach int) *rapid.Generator[*patterns.Pattern] {
	return rapid.Custom(func(t *rapid.T) *patterns.Pattern {
		line := rapid.StringMatching(`([!-~é世]([ -~]{0,20}[!-~])?)?`)
		p := &patterns.Pattern{Name: line.Draw(t, "name"), Author: line.Draw(t, "author"), Comments: rapid.SliceOfN(line, 0, 3).Draw(t, "comments")}
		point := func(from, to int) image.Point {
			return image.Pt(rapid.IntRange(from, to).Draw(t, "x"), rapid.IntRange(from, to).Draw(t, "y"))
		}
		p.Cells = new(engine.Cells)
		for range rapid.IntRange(0, 3).Draw(t, "soups") {
			density := rapid.SampledFrom([]float64{0.02, 0.5, 0.98, 1}).Draw(t, "density")
			p.Cells.Add(engine.Soup(rapid.Uint64().Draw(t, "seed"), point(1, 140), density).Translate(point(-reach, reach)))
		}
		p.Generation = rapid.Int64Range(0, engine.MaxGeneration).Draw(t, "generation")
		rule := rapid.StringMatching(`B3/S23|B1?2?3?4?5?6?7?8?/S0?1?2?3?4?5?6?7?8?`).Draw(t, "rule")
		p.Rule, _ = engine.ParseRule(rule)
		if edges := engine.Edges(rapid.IntRange(0, 2).Draw(t, "edges")); edges != engine.EdgesNone {
			p.Topology = engine.Topology{Edges: edges, Size: point(1, 2*reach)}
		}
		p.Cells = p.Cells.Crop(p.Topology.Rect())
		return p
	})
}

// losses lists what each format cannot hold.
var losses = map[patterns.Format][]string{
	patterns.Plaintext: {"position", "generation", "rule", "grid"},
	patterns.Life105:   {"generation", "grid"},
	patterns.Life106:   {"name", "author", "comments", "generation", "rule", "grid"},
	patterns.Table:     {"name", "author", "comments", "position", "generation", "rule", "grid"},
}

// TestRoundTrip wants everything back, except exactly what Write says it dropped.
func TestRoundTrip(t *testing.T) {
	for _, format := range writtenFormats {
		reach := engine.MaxCoordinate
		if slices.Contains(losses[format], "position") {
			reach = 100
		}
		t.Run(string(format), rapid.MakeCheck(func(rt *rapid.T) {
			p := anyPattern(rapid.SampledFrom([]int{1, 100, reach}).Draw(rt, "reach")).Draw(rt, "pattern")
			var text strings.Builder
			dropped, err := patterns.Write(&text, p, format)
			if err != nil {
				rt.Fatal(err)
			}
			got, err := read(t, text.String())
			if err != nil || len(got.Warnings) > 0 || !atOrigin(got.Cells).Equal(atOrigin(p.Cells)) {
				rt.Fatalf("%.300q is read as %+v, %v", text.String(), got, err)
			}
			for part, same := range map[string]bool{
				"name": got.Name == p.Name, "author": got.Author == p.Author, "comments": slices.Equal(got.Comments, p.Comments),
				"position": got.Cells.Equal(p.Cells), "generation": got.Generation == p.Generation,
				"rule": got.Rule == p.Rule, "grid": got.Topology == p.Topology,
			} {
				if same == slices.Contains(dropped, part) || !same && !slices.Contains(losses[format], part) {
					rt.Fatalf("%s: the same is %v, and dropped are %q, in %.300q", part, same, dropped, text.String())
				}
			}
		}))
	}
}

// TestRowsLongerThanTheBuffer has rows that the reader can only take in pieces.
func TestRowsLongerThanTheBuffer(t *testing.T) {
	p := soup(300_000, 3)
	rows, table := written(t, p, patterns.Plaintext), written(t, p, patterns.Table)
	_, runs, _ := strings.Cut(written(t, p, patterns.RLE), "S23\n")
	for name, text := range map[string]string{
		"plaintext": rows, "wide marks": respelt(rows, ".", "□", "O", "■"), "spaced marks": respelt(rows, ".", ". ", "O", "O "),
		"table": table, "decimal commas": respelt(table, ",", ";", "0", "0,0", "1", "1,0"), "numpy": respelt(table, ",", " ", "0", "0.0", "1", "1.0"),
		"nested list": "[[" + respelt(strings.TrimSpace(table), ",", ", ", "\n", "], [") + "]]",
		"bare RLE":    respelt(runs, "\n", ""), "RLE on one line": "x = 300000, y = 3, rule = B3/S23 " + respelt(runs, "\n", " "),
	} {
		if got, err := read(t, text); err != nil {
			t.Errorf("%s: %v", name, err)
		} else if !atOrigin(got.Cells).Equal(atOrigin(p.Cells)) || len(got.Warnings) > 0 {
			t.Errorf("%s: read %d cells in %v, with warnings %q", name, got.Cells.Population(), got.Cells.Bounds(), got.Warnings)
		}
	}
}

func TestRLEAsWritten(t *testing.T) {
	p := mustRead(t, "#C Small.\n#N Acorn\n#CXRLE Gen=12 Pos=-3,5\nx=7,y=3,rule=23/36:t30,20\nbo5b$bbbo$oobbooo$!")
	want := "#CXRLE Pos=-3,5 Gen=12\n#N Acorn\n#C Small.\nx = 7, y = 3, rule = B36/S23:T30,20\n" + acorn + "\n"
	if got := written(t, p, patterns.RLE); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	sparse := &patterns.Pattern{State: engine.State{Cells: engine.Soup(1, image.Pt(3000, 70), 0.01)}}
	for line := range strings.Lines(written(t, sparse, patterns.RLE) + written(t, soup(300, 300), patterns.RLE)) {
		if len(line) > 71 || !strings.ContainsAny(line, "#x") && !strings.ContainsAny(line[len(line)-2:], "bo$!") {
			t.Fatalf("the line %q is too long or ends inside a run", line)
		}
	}
}

// checkStaysText writes text as the name, the author and a comment of an acorn.
func checkStaysText(t *testing.T, text string, format patterns.Format) {
	t.Helper()
	state := engine.State{Cells: lifetest.Cells(acorn)}
	for _, p := range []*patterns.Pattern{{State: state, Name: text, Author: text}, {State: state, Comments: []string{text}}} {
		file := written(t, p, format)
		if flat := strings.ReplaceAll(file, "\n", " "); flat != patterns.Printable(flat) {
			t.Fatalf("%q has control characters", file)
		}
		got := mustRead(t, file)
		checkSameRun(t, got.State, state)
		if slices.ContainsFunc(got.Warnings, func(w string) bool { return !strings.Contains(w, "LifeViewer") }) || p.Name == "" && got.Name+got.Author != "" {
			t.Fatalf("%.300q is read with the name %q, the author %q and warnings %q", file, got.Name, got.Author, got.Warnings)
		}
	}
}

func hostileTexts() []string {
	return []string{
		"\x1b]0;title\a\x1b[2J", "\u009b31m\u202e", "[red]<b>&amp;`", "\xff\x00", "[/code]", "```",
		"a\nx = 1, y = 1\no!", "a\rOOO\r\n***", "a\u2028#CXRLE Pos=9,9 Gen=9\u0085#R 23/36", "a\n#P 9 9\n*\n9 9\n4 0 0 0 0",
		"Rule: B36/S23", "rule = B3/S23:T9,9", "Rule: B2a/S1", "Name: Mallory", " author : Mallory", "Ru\u200ble: 23/36",
		"XRLE Pos=9,9", "x = 3, y = 1, rule = B36/S23 3o!", "#Life 1.06", "[M2]",
		strings.Repeat("o", 50_000), strings.Repeat("x", 16_000) + "Rule: B36/S23",
	}
}

func TestHostileTextStaysText(t *testing.T) {
	for _, format := range writtenFormats {
		for _, text := range hostileTexts() {
			checkStaysText(t, text, format)
		}
	}
}

func TestWriteFileByExtension(t *testing.T) {
	p := mustRead(t, acorn)
	for name, format := range map[string]patterns.Format{
		"a.rle": patterns.RLE, "A.RLE.GZ": patterns.RLE, "a.cells": patterns.Plaintext, "a.txt.gz": patterns.Plaintext,
		"a.lif": patterns.Life105, "a_105.lif": patterns.Life105, "a_106.lif": patterns.Life106, "a.life.gz": patterns.Life106,
		"a.mc": patterns.Macrocell, "a.mc.gz": patterns.Macrocell, "a.csv": patterns.Table,
	} {
		path := filepath.Join(t.TempDir(), name)
		if _, err := patterns.WriteFile(t.Context(), path, p); err != nil {
			t.Fatal(err)
		}
		data, _ := os.ReadFile(path)
		packed := strings.HasSuffix(strings.ToLower(name), ".gz")
		if got := mustRead(t, string(data)); got.Format != format || !got.Cells.Equal(p.Cells) || packed != (data[0] == 0x1f) {
			t.Errorf("%s holds %q", name, data)
		}
	}
	_, err := patterns.WriteFile(t.Context(), filepath.Join(t.TempDir(), "a\x1b\n.png"), p)
	checkError(t, err, ".png", ".rle .cells")
}

func TestARefusedSaveLeavesTheOldFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.cells")
	if err := os.WriteFile(path, []byte(acornRows), 0o666); err != nil {
		t.Fatal(err)
	}
	_, err := patterns.WriteFile(t.Context(), path, mustRead(t, "o99999$99999bo!"))
	checkError(t, err, "a.cells", "256 MiB")
	if data, _ := os.ReadFile(path); string(data) != acornRows {
		t.Errorf("the old file became %q", data)
	}
}

func TestWriteReportsAFailedWrite(t *testing.T) {
	reader, closed := io.Pipe()
	_ = reader.Close()
	for _, format := range writtenFormats {
		if _, err := patterns.Write(closed, soup(400, 400), format); !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("%s: %v", format, err)
		}
	}
}

func TestACancelledSaveLeavesTheOldFile(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, extension := range append(patterns.Extensions(), ".rle.gz") {
		path := filepath.Join(t.TempDir(), "a"+extension)
		if err := os.WriteFile(path, []byte("old"), 0o600); err != nil {
			t.Fatal(err)
		}
		_, err := patterns.WriteFile(ctx, path, soup(600, 600))
		if text, _ := os.ReadFile(path); !errors.Is(err, context.Canceled) || string(text) != "old" {
			t.Errorf("%s: %v, and the file holds %.20q", extension, err, text)
		}
	}
}

func TestASaveBeyondGollysReachHasACaveat(t *testing.T) {
	for x, far := range map[int]bool{1<<31 - 1: false, -1 << 31: false, 1 << 31: true, -1<<31 - 1: true} {
		p := &patterns.Pattern{State: engine.State{Cells: engine.CellsAt(image.Pt(x, 0))}}
		if got := patterns.Caveat(p, patterns.RLE); strings.Contains(got, "32 bits") != far || patterns.Caveat(p, patterns.Macrocell) != "" {
			t.Errorf("at %d: %q", x, got)
		}
	}
}
