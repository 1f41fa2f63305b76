package collection_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"lifeline/patterns/collection"
)

func TestWalk(t *testing.T) {
	files := fstest.MapFS{}
	for name, text := range map[string]string{
		"a.rle":         "#N Blinker\n" + strings.Repeat("#C A long story.\n", 1000) + "3o!",
		"damaged.rle":   "\x00\x01",
		"board":         strings.Repeat("0,1,0,0,1,1,0\n", 1000),
		"in/b.txt":      "!Name: Block\nOO\nOO\n",
		"in/notes.txt":  "Have fun.\n",
		"in/set.json":   `{"volume": 3}`,
		"in/.c.rle":     "3o!",
		"in/script.lua": "3o!",
	} {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	var packed bytes.Buffer
	z, dir := zip.NewWriter(&packed), t.TempDir()
	if err := errors.Join(z.AddFS(files), z.Close(), os.CopyFS(dir, files), os.WriteFile(filepath.Join(dir, "all.zip"), packed.Bytes(), 0o600),
		os.WriteFile(filepath.Join(dir, "huge.rle"), []byte("#N Huge\n3o!\n"+strings.Repeat(" ", 5000)), 0o600), os.Truncate(filepath.Join(dir, "huge.rle"), 1<<30)); err != nil {
		t.Fatal(err)
	}
	want := map[string]string{
		"a.rle": "Blinker", "damaged.rle": "", "board": "", "huge.rle": "Huge", "in": "/", "in/b.txt": "Block",
		"all.zip": "/", "all.zip/a.rle": "Blinker", "all.zip/damaged.rle": "", "all.zip/in": "/", "all.zip/in/b.txt": "Block",
	}
	if os.Symlink(dir, filepath.Join(dir, "loop")) == nil {
		want["loop"] = "/"
	}
	got := map[string]string{}
	err := collection.Walk(t.Context(), dir, func(e collection.Entry) {
		got[e.Name] = e.Title
		if e.Folder {
			got[e.Name] = "/"
		}
		if collection.IsFolder(filepath.Join(dir, e.Name)) != e.Folder {
			t.Errorf("IsFolder differs for %+v", e)
		}
	})
	if err != nil || !maps.Equal(got, want) {
		t.Errorf("got %q, %v\nwant %q", got, err, want)
	}
	if entries, err := collection.List(t.Context(), filepath.Join(dir, "all.zip", "in")); err != nil || len(entries) != 1 || entries[0].Name != "b.txt" {
		t.Errorf("listed %+v, %v", entries, err)
	}
}
