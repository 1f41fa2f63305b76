//go:build unix

package patterns

import (
	"archive/zip"
	"bytes"
	"errors"
	"os"
	"strings"
	"testing"
)

func TestTheAdviceForAZipQuotesItsNames(t *testing.T) {
	var packed bytes.Buffer
	z := zip.NewWriter(&packed)
	for _, name := range []string{"$(echo a).rle", "b.rle"} {
		if _, err := z.Create(name); err != nil {
			t.Fatal(err)
		}
	}
	t.Chdir(t.TempDir())
	const path = "-$(echo z).zip"
	if err := errors.Join(z.Close(), os.WriteFile(path, packed.Bytes(), 0o600)); err != nil {
		t.Fatal(err)
	}
	const want = `as in './-$(echo z).zip/$(echo a).rle', or browse them with: lifeline './-$(echo z).zip'`
	if _, err := ReadFile(t.Context(), path, ReadOptions{}); err == nil || !strings.HasSuffix(err.Error(), want) {
		t.Errorf("got %v, want %s", err, want)
	}
}
