package atomicfile_test

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lifeline/patterns/atomicfile"
)

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

// oldFile returns the path of a file that holds "old", alone in its directory.
func oldFile(t *testing.T) string {
	path := filepath.Join(t.TempDir(), "board.rle")
	must(t, os.WriteFile(path, []byte("old"), 0o666))
	return path
}

func save(path, text string) error {
	return atomicfile.Write(path, func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	})
}

func checkHolds(t *testing.T, path, want string) {
	t.Helper()
	if data, err := os.ReadFile(path); err != nil || string(data) != want {
		t.Errorf("%s holds %.20q, %v; want %q", path, data, err, want)
	}
}

// checkAlone is checkHolds for a file that no temporary one may be left beside.
func checkAlone(t *testing.T, path, want string) {
	t.Helper()
	checkHolds(t, path, want)
	if entries, err := os.ReadDir(filepath.Dir(path)); err != nil || len(entries) != 1 {
		t.Errorf("the directory holds %v, %v", entries, err)
	}
}

func TestTheOldFileStaysUntilCommit(t *testing.T) {
	path := oldFile(t)
	f, err := atomicfile.Create(path)
	must(t, err)
	_, err = io.WriteString(f, "new")
	checkHolds(t, path, "old")
	must(t, err, f.Commit())
	f.Discard()
	checkAlone(t, path, "new")
	if _, err := io.WriteString(f, "late"); !errors.Is(err, fs.ErrClosed) {
		t.Errorf("a write after Commit: %v", err)
	}
}

func TestAFailedProducerChangesNothing(t *testing.T) {
	path, failure := oldFile(t), errors.New("gave up")
	err := atomicfile.Write(path, func(w io.Writer) error {
		_, _ = io.WriteString(w, "half")
		return failure
	})
	if !errors.Is(err, failure) {
		t.Errorf("got %v", err)
	}
	checkAlone(t, path, "old")
}

func TestCheckChangesNothing(t *testing.T) {
	path := oldFile(t)
	must(t, atomicfile.Check(path), atomicfile.Check(path+".new"))
	checkAlone(t, path, "old")
}

func TestPathsThatCannotBeFiles(t *testing.T) {
	old := oldFile(t)
	dir := filepath.Dir(old)
	for _, path := range []string{"", dir, filepath.Join(dir, "new") + "/", filepath.Join(dir, "missing", "a.rle"), filepath.Join(old, "a.rle")} {
		for _, err := range []error{save(path, "new"), atomicfile.Check(path)} {
			if pathErr, ok := errors.AsType[*fs.PathError](err); !ok || pathErr.Path != path || strings.Contains(err.Error(), ".tmp") {
				t.Errorf("%q: got %v, want an error that names it", path, err)
			}
		}
	}
	checkAlone(t, old, "old")
}

func TestAnEndedContextStopsTheWriting(t *testing.T) {
	path := oldFile(t)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	err := atomicfile.WriteContext(ctx, path, func(w io.Writer) error {
		_, err := io.WriteString(w, "half")
		cancel()
		_, _ = io.WriteString(w, "the rest")
		return err
	})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("the error is %v", err)
	}
	checkHolds(t, path, "old")
}
