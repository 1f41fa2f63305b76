package input_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"lifeline/patterns/internal/input"
)

func scan(t *testing.T, text string) *input.Scanner {
	t.Helper()
	file, err := input.Open(t.Context(), iotest.HalfReader(strings.NewReader(text)), 1<<20, nil)
	if err != nil {
		t.Fatal(err)
	}
	scanner, err := file.Text()
	if err != nil {
		t.Fatal(err)
	}
	return scanner
}

func gzipped(text string) string {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = io.WriteString(w, text) // a buffer cannot fail
	_ = w.Close()
	return packed.String()
}

func TestEveryPackingAndEncodingGivesTheSameLines(t *testing.T) {
	for _, text := range []string{
		"é\n o\n", "é\r\n o", "é\r o\r", "\ufeffé  \n\u00a0o\x1a", "\xe9\n o", "\xff\xfe\xe9\x00\n\x00 \x00o\x00",
		"> é\n>  o", "[code]é\n o[/code]", gzipped("é\n o"), gzipped(gzipped("é\n o")),
	} {
		var got []string
		scanner := scan(t, text)
		for line, ok := scanner.Next(); ok; line, ok = scanner.Next() {
			got = append(got, string(line.Text))
		}
		if !slices.Equal(got, []string{"é", " o"}) || scanner.Err() != nil {
			t.Errorf("%q: read %q, %v", text, got, scanner.Err())
		}
	}
}

func TestAnErrorCountsCharactersFromTheStartOfTheLine(t *testing.T) {
	lines, _ := scan(t, "```\n>  é?").Ahead()
	if !lines[0].Fence || lines[0].Blank() {
		t.Errorf("the fence is %+v", lines[0])
	}
	if got := lines[1].Trimmed().Errorf(len("é"), "bad").Error(); got != "line 2, column 5: bad" {
		t.Error(got)
	}
}

func TestAheadAndUnreadConsumeNothing(t *testing.T) {
	scanner := scan(t, "a\nb\nc\n")
	scanner.Next()
	scanner.Next()
	scanner.Unread()
	lines, all := scanner.Ahead()
	if next, _ := scanner.Next(); len(lines) != 2 || !all || string(next.Text) != "b" || next.Number != 2 {
		t.Errorf("%d lines ahead (all: %v), then %+v", len(lines), all, next)
	}
}

func TestALongLineComesInPiecesOfWholeCharacters(t *testing.T) {
	long := strings.Repeat("■", 300_000)
	scanner := scan(t, long+"\nend")
	var joined []byte
	pieces := 0
	for goesOn := true; goesOn; pieces++ {
		piece, _ := scanner.Next()
		if piece.Number != 1 || piece.Resumes != (pieces > 0) || !utf8.Valid(piece.Text) {
			t.Fatalf("piece %d is of line %d, resumes: %v, valid: %v", pieces, piece.Number, piece.Resumes, utf8.Valid(piece.Text))
		}
		joined, goesOn = append(joined, piece.Text...), piece.GoesOn
	}
	if last, _ := scanner.Next(); pieces < 2 || string(joined) != long || string(last.Text) != "end" || last.Number != 2 {
		t.Errorf("%d bytes in %d pieces, then %+v", len(joined), pieces, last)
	}
}

func TestTheLimitCountsUnpackedBytes(t *testing.T) {
	const limit = 1000
	for size := limit; size <= limit+1; size++ {
		plain := strings.Repeat("o", size)
		for _, text := range []string{plain, gzipped(plain)} {
			file, err := input.Open(t.Context(), strings.NewReader(text), limit, nil)
			if err == nil {
				_, err = io.ReadAll(file)
			}
			if _, tooLarge := errors.AsType[*input.TooLargeError](err); tooLarge != (size > limit) {
				t.Errorf("%d bytes stored in %d: %v", size, len(text), err)
			}
		}
	}
}

func TestOtherFilesAreNamed(t *testing.T) {
	for text, want := range map[string]string{"GIF89a": "GIF", "%PDF-1.4": "PDF", "\x7fELF\x02\x01\x01\x00\x03": "binary"} {
		file, err := input.Open(t.Context(), strings.NewReader(text), 1<<20, nil)
		if err == nil {
			_, err = file.Text()
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %s", text, err, want)
		}
	}
}
