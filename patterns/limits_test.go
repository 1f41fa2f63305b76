package patterns_test

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"math/big"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"lifeline/engine"
	"lifeline/patterns"
)

func gzipped(text string) string {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = io.WriteString(w, text)
	_ = w.Close()
	return packed.String()
}

// macrocellOf returns a tree of one leaf, with a node of each level above it
// whose quarters are given by a format such as "%[1]d 0 0 0".
func macrocellOf(leaf, quarters string, levels int) string {
	text := "[M2]\n" + leaf + "\n"
	for level := 4; level <= levels; level++ {
		text += fmt.Sprintf("%d %s\n", level, fmt.Sprintf(quarters, level-3))
	}
	return text
}

type bomb struct{ name, text, limit string }

// bombs are small files that pass a limit.
func bombs() []bomb {
	const memory, coordinates, fileSize = "2GiB: raise it with --max-memory", "±2^40", "256 MiB"
	const all = "%[1]d %[1]d %[1]d %[1]d"
	// Joined gzip members unfold to their joined texts.
	gigabytes := func(unit string) string { return strings.Repeat(gzipped(strings.Repeat(unit, 1<<20/len(unit))), 4096) }
	return []bomb{
		{"long run", "x = 1, y = 1\n999999999999o!", memory},
		{"run that fits as cells but not as a universe", "200000000o!", memory},
		{"run with no room to grow on the plane", "99999999o!", memory},
		{"many runs", strings.Repeat("9999999o64$", 100_000) + "!", memory},
		{"scattered cells", gzipped("o$" + strings.Repeat("o64b", 4_000_000) + "!"), memory},
		{"count past 64 bits", "18446744073709551617o!", coordinates},
		{"far column", "1099511627777bo!", coordinates},
		{"far row", "o1099511627777$o!", coordinates},
		{"gaps that add up", "o$" + strings.Repeat("900000000000b", 1000) + "o!", coordinates},
		{"far position", "#CXRLE Pos=1099511627777,0\nx = 1, y = 1\no!", coordinates},
		{"run across the limit", "#CXRLE Pos=1099511627776,0\nx = 2, y = 1\n2o!", coordinates},
		{"late generation", "#CXRLE Gen=99999999999999999999\nx = 1, y = 1\no!", "2^63-1"},
		{"wide grid", "x = 1, y = 1, rule = B3/S23:T99999999999999999999,1\no!", coordinates},
		{"far point", "#Life 1.06\n0 0\n-9223372036854775808 0\n", coordinates},
		{"far block", "#Life 1.05\n#P 0 99999999999999999999\n*\n", coordinates},
		{"deep full tree", macrocellOf("**$**$", all, 5000), coordinates},
		{"far leaf", macrocellOf("*$", "%d 0 0 0", 42), coordinates},
		{"gzip of runs", gigabytes("bo"), fileSize},
		{"gzip of comments", gigabytes("#C \n"), fileSize},
		{"gzip after the pattern", gzipped("3o!\n") + gigabytes(" "), fileSize},
		{"gzip in gzip", gzipped(gigabytes("bo")), fileSize},
		{"gzip in zip", zipped("a.rle.gz", gigabytes("bo")), fileSize},
		{"zip of gigabytes", zipClaiming(4 << 30), fileSize},
		{"zip that hides its size", zipClaiming(1000), "damaged"},
		{"zip in zip", zipped("a.zip", zipped("a.rle", acorn)), "within a zip"},
		{"PNG of gigabytes", pngClaiming(100_000, 100_000), fileSize},
		{"PNG with a row of gigabytes", pngClaiming(1<<31-1, 1), fileSize},
		{"long dblife run", "!\n.999999999999O", memory},
		{"long MCell run", "#MCell 4.20\n#L 999999999999A", memory},
		{"far JSON point", `{"live": [[2, 3], [99999999999999999999, 0]]}`, coordinates},
	}
}

func TestLimitsAreRefusedBeforeAllocating(t *testing.T) {
	for _, bomb := range bombs() {
		t.Run(bomb.name, func(t *testing.T) {
			var spent cost
			spent.add(func() {
				_, err := read(t, bomb.text)
				checkError(t, err, bomb.limit)
			})
			if most := uint64(engine.DefaultMaxMemory / 8); spent.bytes > most {
				t.Errorf("allocated %d bytes, want at most %d", spent.bytes, most)
			}
		})
	}
}

func TestLargeFileIsRefusedUnread(t *testing.T) {
	path := filepath.Join(t.TempDir(), "large.rle")
	if err := errors.Join(os.WriteFile(path, []byte("3o!"), 0o666), os.Truncate(path, 256<<20+1)); err != nil {
		t.Fatal(err)
	}
	_, err := patterns.ReadFile(t.Context(), path, patterns.ReadOptions{})
	checkError(t, err, "large.rle", "256 MiB")
}

func TestALargeSaveSaysHowItOpensAgain(t *testing.T) {
	const side = 1 << 14 // stripes take a byte a cell
	p := &patterns.Pattern{State: engine.State{Cells: new(engine.Cells)}}
	for y := range side {
		for x := 0; x < side; x += engine.BlockSize {
			p.Cells.AddWord(image.Pt(x, y), 0x5555555555555555)
		}
	}
	path := filepath.Join(t.TempDir(), "large.rle.gz")
	_, err := patterns.WriteFile(t.Context(), path, p)
	checkError(t, err, "large.rle.gz", "saved whole", "--max-memory 3GiB")
	if !errors.Is(err, patterns.ErrLargeFile) {
		t.Errorf("%v is not ErrLargeFile", err)
	}
	_, err = patterns.ReadFile(t.Context(), path, patterns.ReadOptions{})
	checkError(t, err, "256 MiB", "--max-memory")
	got, err := patterns.ReadFile(t.Context(), path, patterns.ReadOptions{MaxMemory: 3 << 30})
	if err != nil {
		t.Fatal(err)
	}
	if !got.Cells.Equal(p.Cells) {
		t.Error("the cells differ")
	}
}

func TestEveryFormatKeepsTheMemoryBudget(t *testing.T) {
	p := soup(640, 640)
	for _, format := range writtenFormats {
		text := written(t, p, format)
		_, err := patterns.Read(t.Context(), strings.NewReader(text), patterns.ReadOptions{MaxMemory: p.Cells.Memory() / 2})
		if _, ok := errors.AsType[*engine.MemoryError](err); !ok {
			t.Errorf("%s in half its memory: %v", format, err)
		}
		if _, err := patterns.Read(t.Context(), strings.NewReader(text), patterns.ReadOptions{MaxMemory: 3 * p.Cells.Memory()}); err != nil {
			t.Errorf("%s in thrice its memory: %v", format, err)
		}
	}
}

func TestCornersOfThePlane(t *testing.T) {
	const far = engine.MaxCoordinate
	p := &patterns.Pattern{State: engine.State{Cells: engine.CellsAt(image.Pt(-far, -far), image.Pt(far, -far), image.Pt(-far, far), image.Pt(far, far))}}
	for _, format := range writtenFormats {
		if format == patterns.Plaintext || format == patterns.Table {
			_, err := patterns.Write(io.Discard, p, format)
			checkError(t, err, "256 MiB", ".rle")
		} else if got := mustRead(t, written(t, p, format)); !got.Cells.Equal(p.Cells) {
			t.Errorf("%s moved the corners to %v", format, got.Cells.Bounds())
		}
	}
}

func TestAHeaderAllocatesNothing(t *testing.T) {
	checkShape(t, mustRead(t, "x = 4294967296, y = 4294967296\n"+acorn), acorn)
	checkShape(t, mustRead(t, "x = 99999999999999999999, y = -3\n"+acorn), acorn)
}

func TestAFailedReadIsNotAShortFile(t *testing.T) {
	broken := errors.New("the disk is on fire")
	for _, format := range writtenFormats {
		text := written(t, soup(64, 64), format)
		for _, text := range []string{text, gzipped(text)} {
			source := io.MultiReader(strings.NewReader(text[:len(text)-20]), iotest.ErrReader(broken))
			if _, err := patterns.Read(t.Context(), source, patterns.ReadOptions{}); !errors.Is(err, broken) {
				t.Errorf("%s: got %v", format, err)
			}
		}
	}
}

func TestReadStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := patterns.Read(ctx, strings.NewReader(acorn), patterns.ReadOptions{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

type progressLog []float64

func (l *progressLog) Progress(part float64) { *l = append(*l, part) }

func TestALargeReadReportsItsProgress(t *testing.T) {
	large := written(t, soup(1500, 1500), patterns.RLE)
	path := filepath.Join(t.TempDir(), "a.rle")
	for _, text := range []string{large, gzipped(large), acorn} {
		var log progressLog
		err := os.WriteFile(path, []byte(text), 0o666)
		if err == nil {
			_, err = patterns.ReadFile(t.Context(), path, patterns.ReadOptions{Progress: &log})
		}
		switch {
		case err != nil:
			t.Fatal(err)
		case text == acorn:
			if len(log) > 0 {
				t.Errorf("a small file reports %v", log)
			}
		case len(log) < 4 || !slices.IsSorted(log) || log[0] > 0.3 || log[len(log)-1] != 1:
			t.Errorf("a file of %d bytes reports %v", len(text), log)
		}
	}
}

func TestAMacrocellOfCountlessCellsStaysATree(t *testing.T) {
	const level = 41
	p, err := read(t, macrocellOf("$**$**$", "%[1]d %[1]d %[1]d %[1]d", level))
	if err != nil {
		t.Fatal(err)
	}
	want := new(big.Int).Lsh(big.NewInt(4), 2*(level-3))
	if p.Cells.BigPopulation().Cmp(want) != 0 || p.Size != image.Pt(1<<level-6, 1<<level-6) || p.Cells.Memory() > 1<<20 {
		t.Errorf("%v cells of size %v in %d bytes", p.Cells.BigPopulation(), p.Size, p.Cells.Memory())
	}
	p.Cells = p.Cells.Translate(image.Pt(3, 1))
	var text strings.Builder
	if _, err := patterns.Write(&text, p, patterns.Macrocell); err != nil {
		t.Fatal(err)
	}
	if again, err := read(t, text.String()); err != nil || !again.Cells.Equal(p.Cells) {
		t.Errorf("the saved file differs: %v", err)
	}
	_, err = patterns.Write(&text, p, patterns.RLE)
	checkError(t, err, engine.FormatBigCount(want), ".mc")
}
