package picture

import (
	"errors"
	"io"
	"strings"
	"testing"
)

func TestCSV(t *testing.T) {
	var file strings.Builder
	table := NewCSV(&file, 99)
	if err := errors.Join(table.Write(7), table.Write(), table.Write(1200, 0), table.Flush()); err != nil {
		t.Fatal(err)
	}
	if want := "generation,population\n99,7\n100,1200\n101,0\n"; file.String() != want {
		t.Errorf("got %q, want %q", file.String(), want)
	}
}

func TestCSVStreams(t *testing.T) {
	if err := NewCSV(fullDisk{}, 0).Write(make([]int64, 100_000)...); !errors.Is(err, errFull) {
		t.Errorf("rows were held back: the error is %v", err)
	}
}

func BenchmarkCSV(b *testing.B) {
	table := NewCSV(io.Discard, 1e6)
	populations := make([]int64, 1000)
	b.ReportAllocs()
	for b.Loop() {
		if err := table.Write(populations...); err != nil {
			b.Fatal(err)
		}
	}
}
