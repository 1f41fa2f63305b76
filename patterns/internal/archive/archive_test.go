package archive_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lifeline/patterns/internal/archive"
	"lifeline/patterns/internal/input"
)

const content = "bo$2bo$3o!"

// zipOf stores content under each name, unpacked, so that a test can damage it.
func zipOf(t *testing.T, names ...string) []byte {
	t.Helper()
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	for _, name := range names {
		file, err := w.CreateHeader(&zip.FileHeader{Name: name})
		if err == nil && !strings.HasSuffix(name, "/") {
			_, err = io.WriteString(file, content)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

func list(data []byte) ([]*zip.File, error) {
	return archive.List(bytes.NewReader(data), int64(len(data)))
}

func TestListCleansAndSortsTheNames(t *testing.T) {
	files, err := list(zipOf(t, "z.rle", "guns/", `guns\b.rle`, "../../a.rle", "/c.rle", ".hidden", "guns/.git/x", "__MACOSX/z.rle"))
	var names []string
	for _, file := range files {
		names = append(names, file.Name)
	}
	if want := []string{"a.rle", "c.rle", "guns/b.rle", "z.rle"}; err != nil || !slices.Equal(names, want) {
		t.Errorf("listed %q, %v; want %q", names, err, want)
	}
}

func TestListNamesWhatItRefuses(t *testing.T) {
	for want, data := range map[string][]byte{"office": zipOf(t, "[Content_Types].xml"), "damaged": zipOf(t, "a.rle")[:40]} {
		if _, err := list(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestOpenFileKeepsToItsLimitAndNoticesDamage(t *testing.T) {
	read := func(data []byte, limit int) (string, error) {
		files, err := list(data)
		if err != nil {
			t.Fatal(err)
		}
		file, err := archive.OpenFile(files[0], int64(limit))
		if err != nil {
			return "", err
		}
		text, err := io.ReadAll(file)
		return string(text), errors.Join(err, file.Close())
	}
	data := zipOf(t, "a.rle")
	if text, err := read(data, len(content)); text != content || err != nil {
		t.Errorf("read %q, %v", text, err)
	}
	_, err := read(data, len(content)-1)
	if _, ok := errors.AsType[*input.TooLargeError](err); !ok {
		t.Errorf("past the limit: %v", err)
	}
	if _, err := read(bytes.Replace(data, []byte("3o"), []byte("4o"), 1), len(content)); err == nil || !strings.Contains(err.Error(), "damaged") {
		t.Errorf("with a changed byte: %v", err)
	}
}

func TestSplitKnowsAZipByItsContent(t *testing.T) {
	dir := t.TempDir()
	packed, plain := filepath.Join(dir, "all"), filepath.Join(dir, "text.zip")
	if err := errors.Join(os.WriteFile(packed, zipOf(t, "guns/a.rle"), 0o600), os.WriteFile(plain, []byte(content), 0o600)); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"", "guns", "guns/a.rle"} {
		if path, inner, ok := archive.Split(filepath.Join(packed, want)); !ok || path != packed || inner != want {
			t.Errorf("%q is split into %q and %q, %v", want, path, inner, ok)
		}
	}
	for _, path := range []string{dir, plain, filepath.Join(plain, "a.rle"), filepath.Join(dir, "missing.zip")} {
		if _, _, ok := archive.Split(path); ok {
			t.Errorf("%s is taken for a zip", path)
		}
	}
}
