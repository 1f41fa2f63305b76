//go:build linux

package e2e

import (
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"
)

func TestAFolderIsBrowsed(t *testing.T) {
	p := openPane(t)
	files := fstest.MapFS{"a.rle": {Data: []byte("#N Three\n3o!")}, "b.rle": {Data: []byte("#N Four\n2o$2o!")}}
	if err := os.CopyFS(filepath.Join(p.home, "downloads"), files); err != nil {
		t.Fatal(err)
	}
	p.keys("lifeline downloads", "Enter").shows("Open: downloads", "2 patterns", "3x1, 3 cells")
	p.keys("Enter").shows("┌ Three ").keys("C-n").shows("┌ Four ").quit("q")
}
