package folder

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lifeline/engine/lifetest"
	"lifeline/patterns/collection"
)

func indexOf(t testing.TB, dir string) *Index {
	x := new(Index)
	x.End(collection.Walk(t.Context(), dir, x.Add))
	if _, _, err := x.Update(); err != nil {
		t.Fatal(err)
	}
	return x
}

func names(entries []collection.Entry) (names []string) {
	for _, entry := range entries {
		names = append(names, entry.Name)
	}
	return names
}

func TestFoldersComeFirstAndNumbersCountUp(t *testing.T) {
	got := names(Sorted([]collection.Entry{{Name: "p10.rle"}, {Name: "P9.rle"}, {Name: "z", Folder: true}, {Name: "z/a.rle"}, {Name: "p9a.rle"}, {Name: "p10.rle"}}))
	if want := []string{"z", "P9.rle", "p9a.rle", "p10.rle"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSearchOfLifeWiki(t *testing.T) {
	dir := lifetest.Shared(t, "corpus")
	x := indexOf(t, dir)
	paths, _ := filepath.Glob(filepath.Join(dir, "lifewiki", "*.rle"))
	guns := names(x.Search("gun"))
	count := 0
	for _, path := range paths {
		text, _ := os.ReadFile(path)
		_, title, _ := strings.Cut(string(text), "#N ")
		title, _, _ = strings.Cut(title, "\n")
		name := "lifewiki/" + filepath.Base(path)
		if isGun := strings.Contains(strings.ToLower(name+title), "gun"); isGun != slices.Contains(guns, name) {
			t.Errorf("%s, %q: a gun is %v", name, title, isGun)
		} else if isGun {
			count++
		}
	}
	if count < 30 || !slices.Contains(guns, "dynamic-life/Goser_gilder_gun.txt") {
		t.Errorf("%d guns: %q", count, guns)
	}
	for _, query := range []string{"gosper glider gun", "gun gosper", "gospre gun", "gspglgn"} {
		if got := names(x.Search(query)); !slices.Contains(got[:min(len(got), 2)], "lifewiki/gosperglidergun.rle") {
			t.Errorf("%q finds %q", query, got)
		}
	}
}

func BenchmarkTenThousandFiles(b *testing.B) {
	dir := b.TempDir()
	for i := range 10_000 {
		text := fmt.Sprintf("#N Period %d glider shuttle\nx = 3, y = 3\nbo$2bo$3o!\n", i)
		if err := os.WriteFile(filepath.Join(dir, fmt.Sprintf("p%dglidershuttle.rle", i)), []byte(text), 0o600); err != nil {
			b.Fatal(err)
		}
	}
	b.Run("titles", func(b *testing.B) {
		for b.Loop() {
			indexOf(b, dir)
		}
	})
	x := indexOf(b, dir)
	for _, query := range []string{"shuttle", "shuttel", "pgs"} {
		b.Run(query, func(b *testing.B) {
			for b.Loop() {
				x.Search(query)
			}
		})
	}
}
