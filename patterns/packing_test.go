package patterns_test

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
	"lifeline/patterns"
)

// zipped packs files that are given as a name, then a text.
func zipped(files ...string) string {
	var packed bytes.Buffer
	z := zip.NewWriter(&packed)
	for i := 0; i < len(files); i += 2 {
		w, _ := z.Create(files[i])
		_, _ = io.WriteString(w, files[i+1])
	}
	_ = z.Close()
	return packed.String()
}

// zipClaiming returns a zip of 4 GiB of runs, whose list gives that size.
func zipClaiming(size uint64) string {
	var megabyte, packed bytes.Buffer
	deflater, _ := flate.NewWriter(&megabyte, flate.DefaultCompression)
	_, _ = io.WriteString(deflater, strings.Repeat("bo", 1<<19))
	_ = deflater.Flush()
	data := bytes.Repeat(megabyte.Bytes(), 4096)
	z := zip.NewWriter(&packed)
	w, _ := z.CreateRaw(&zip.FileHeader{Name: "a.rle", Method: zip.Deflate, CompressedSize64: uint64(len(data)), UncompressedSize64: size})
	_, _ = w.Write(data)
	_ = z.Close()
	return packed.String()
}

func inPNG(picture image.Image) string {
	var encoded strings.Builder
	_ = png.Encode(&encoded, picture)
	return encoded.String()
}

func pngClaiming(width, height uint32) string {
	data := []byte(inPNG(image.NewGray(image.Rect(0, 0, 1, 1))))
	binary.BigEndian.PutUint32(data[16:], width)
	binary.BigEndian.PutUint32(data[20:], height)
	binary.BigEndian.PutUint32(data[29:], crc32.ChecksumIEEE(data[12:29]))
	return string(data)
}

// painted draws each cell as a square of scale pixels.
func painted(picture draw.Image, cells *engine.Cells, scale int, dead, live color.Color) string {
	draw.Draw(picture, picture.Bounds(), image.NewUniform(dead), image.Point{}, draw.Src)
	for p := range cells.Points() {
		draw.Draw(picture, image.Rect(p.X*scale, p.Y*scale, (p.X+1)*scale, (p.Y+1)*scale), image.NewUniform(live), image.Point{}, draw.Src)
	}
	return inPNG(picture)
}

func TestPNG(t *testing.T) {
	box, cells := image.Rect(0, 0, 10, 6), lifetest.Cells(acorn).Translate(image.Pt(2, 1))
	green := color.RGBA{G: 200, A: 255}
	for name, file := range map[string]string{
		"black on white": painted(image.NewGray(box), cells, 1, color.White, color.Black),
		"white on black": painted(image.NewGray16(box), cells, 1, color.Black, color.White),
		"on nothing":     painted(image.NewNRGBA(box), cells, 1, color.Transparent, color.Black),
		"with a palette": painted(image.NewPaletted(box, color.Palette{green, color.Black, color.White}), cells, 1, color.Black, green),
		"in a zip":       zipped("a.png", painted(image.NewRGBA(box), cells, 1, green, color.White)),
	} {
		if p := mustRead(t, file); !p.Cells.Equal(cells) || p.Size != box.Size() || p.Format != patterns.PNG || len(p.Warnings) > 0 {
			t.Errorf("%s: %v in %v, with warnings %q", name, p.Cells.Bounds(), p.Size, p.Warnings)
		}
	}
	half := painted(image.NewGray(image.Rect(0, 0, 3, 2)), lifetest.Cells("b2o$o"), 1, color.White, color.Black)
	checkShape(t, mustRead(t, half), "b2o$o")

	checkWarned(t, painted(image.NewGray(image.Rect(0, 0, 3, 3)), lifetest.Cells("bo$2bo$3o"), 1, color.White, color.Black), "obo$2o", "only a little rarer")
	checkWarned(t, painted(image.NewGray(image.Rect(0, 0, 9, 9)), lifetest.Cells("2o"), 3, color.White, color.Black), "6o$6o$6o", "enlarged 3 times")
	checkWarned(t, inPNG(image.NewGray(box)), "", "only one colour")

	shaded := image.NewGray(box)
	shaded.Pix[1], shaded.Pix[12] = 100, 200
	_, err := read(t, inPNG(shaded))
	checkError(t, err, "third colour at 2,1")
	_, err = read(t, half[:len(half)-20])
	checkError(t, err, "PNG picture is damaged")
	_, err = patterns.Read(t.Context(), strings.NewReader(pngClaiming(4000, 4000)), patterns.ReadOptions{MaxMemory: 16 << 20})
	checkError(t, err, "PNG picture", "--max-memory")
}

func TestAZipWithOnePattern(t *testing.T) {
	for _, file := range []string{
		zipped("acorn", acornRows),
		zipped("a/", "", "a/README.txt", "Have fun.", "a/b.rle", acorn, "__MACOSX/a/._b.rle", "\x00\x05", "a/run.lua", "x = 1, y = 2"),
		zipped("notes.txt", "Have fun.", "board.csv", acornTable),
		zipped("a.rle.gz", gzipped(acorn)),
		gzipped(zipped(`dos\a.cells`, acornRows)),
	} {
		if p := mustRead(t, file); !hasShape(p, acorn) || len(p.Warnings) > 0 {
			t.Errorf("%q: %v, with warnings %q", file, p.Cells.Bounds(), p.Warnings)
		}
	}
	checkWarned(t, zipped("a.rle", acorn, "b.txt", ".O\n..O\nOOO\n"), acorn, "b.txt looks like another pattern")
	for file, want := range map[string]string{
		zipped(): "holds no pattern",
		zipped("a.txt", "Hello.", "b.lua", acorn):           "holds no pattern",
		zipped("a.rle", "bo$3b?o$2o2b3o!"):                  "a.rle: line 1, column 6",
		zipped("[Content_Types].xml", "", "xl/a.xml", ""):   "office document",
		respelt(zipped("a.rle", acorn), "PK\x05\x06", "PK"): "the zip is damaged",
	} {
		_, err := read(t, file)
		checkError(t, err, want)
	}
}

func TestAZipOfSeveralSaysHowToChoose(t *testing.T) {
	path := filepath.Join(t.TempDir(), "all.zip")
	if err := os.WriteFile(path, []byte(zipped("small/blinker.rle", "3o!", "acorn.cells", acornRows)), 0o666); err != nil {
		t.Fatal(err)
	}
	_, err := patterns.ReadFile(t.Context(), path, patterns.ReadOptions{})
	checkError(t, err, "2 patterns", path+"/acorn.cells")
	if !errors.Is(err, patterns.ErrCollection) {
		t.Errorf("%v is not ErrCollection", err)
	}
	for inner, want := range map[string]string{"acorn.cells": acorn, "small/blinker.rle": "3o", "small": "3o"} {
		p, err := patterns.ReadFile(t.Context(), filepath.Join(path, inner), patterns.ReadOptions{})
		if err != nil {
			t.Fatal(err)
		}
		checkShape(t, p, want)
	}
	if _, err := patterns.ReadFile(t.Context(), filepath.Join(path, "b.rle"), patterns.ReadOptions{}); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing file: %v", err)
	}
}
