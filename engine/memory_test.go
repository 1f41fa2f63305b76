package engine_test

import (
	"image"
	"math"
	"strings"
	"testing"

	"lifeline/engine"
)

func TestParseMemory(t *testing.T) {
	for text, want := range map[string]int64{
		"1": 1, "100B": 100, "1e6": 1e6, "1k": 1024, "2KB": 2000, "500MB": 500e6, "512MiB": 512 << 20,
		"512Mi": 512 << 20, "2 GiB": 2 << 30, "2gib": 2 << 30, "1.5G": 3 << 29, "7EiB": 7 << 60,
	} {
		if got, err := engine.ParseMemory(text); got != want || err != nil {
			t.Errorf("ParseMemory(%q) = %d, %v; want %d", text, got, err, want)
		}
	}
	for _, text := range []string{"", "G", "lots", "2GG", "2 G B", "1,5G", "0", "0.5", "-1G", "8EiB", "1e999", "NaN B", "Inf K", "0x1p4"} {
		if got, err := engine.ParseMemory(text); err == nil || !strings.Contains(err.Error(), text) {
			t.Errorf("ParseMemory(%q) = %d, %v; want an error that quotes it", text, got, err)
		}
	}
}

func TestFormatMemory(t *testing.T) {
	for bytes, want := range map[int64]string{0: "0B", 1023: "1023B", 1024: "1KiB", 3 << 19: "1.5MiB", 2 << 30: "2GiB", math.MaxInt64: "8EiB"} {
		if got := engine.FormatMemory(bytes); got != want {
			t.Errorf("FormatMemory(%d) = %q, want %q", bytes, got, want)
		}
	}
}

func TestCellsMemoryBoundsEveryPlacement(t *testing.T) {
	for _, side := range []int{1, 2, 64, 65, 66, 130} {
		size := image.Pt(side, side)
		var most int64
		for shift := range engine.BlockSize {
			most = max(most, engine.Soup(1, size, 1).Translate(image.Pt(shift, shift)).Memory())
		}
		if got := engine.CellsMemory(size); got != most {
			t.Errorf("CellsMemory(%v) = %d, and the worst placement takes %d", size, got, most)
		}
	}
	if got := engine.CellsMemory(image.Pt(1<<41, 1<<41)); got != math.MaxInt64 {
		t.Errorf("a size whose product overflows needs %d", got)
	}
}

func FuzzParseMemory(f *testing.F) {
	for _, seed := range []string{"2GiB", "1.5 g", "500MB", "1e9", "NaN B", "7.99E"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		bytes, err := engine.ParseMemory(text)
		if err != nil {
			checkOneLine(t, err)
			return
		}
		if bytes < 1 || !strings.ContainsAny(text, "123456789") {
			t.Fatalf("%q is %d bytes", text, bytes)
		}
		// FormatMemory keeps one decimal, and rounds the very largest up to 8EiB.
		again, err := engine.ParseMemory(engine.FormatMemory(bytes))
		if bytes < 7<<60 && (err != nil || math.Abs(float64(again)/float64(bytes)-1) > 0.05) {
			t.Fatalf("%q is %d bytes, which reads back as %d, %v", text, bytes, again, err)
		}
	})
}
