package library_test

import (
	"image"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"lifeline/engine/lifetest"
	"lifeline/patterns"
	"lifeline/patterns/library"
)

func TestEntriesAreComplete(t *testing.T) {
	entries := library.All()
	if len(entries) < 60 {
		t.Errorf("only %d entries", len(entries))
	}
	typable := regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`)
	for _, entry := range entries {
		if !typable.MatchString(entry.Name) || !strings.HasSuffix(entry.Description, ".") || strings.Contains(entry.Description, ". ") {
			t.Errorf("%q needs a plain name and one sentence: %q", entry.Name, entry.Description)
		}
		for _, name := range append([]string{entry.Name, entry.Title, strings.ToUpper(entry.Name)}, entry.Aliases...) {
			if found, _ := library.Lookup(name); found.Name != entry.Name {
				t.Errorf("%q finds %q, not %q", name, found.Name, entry.Name)
			}
		}
		p := entry.Pattern()
		if p.Name != entry.Title || p.Author != entry.Finder || p.Rule.String() != entry.Rule || len(p.Warnings) > 0 || p.Cells.Bounds().Min != (image.Point{}) {
			t.Errorf("%s: got %+v", entry.Name, p)
		}
	}
}

func TestLookup(t *testing.T) {
	for _, name := range []string{"glider", "acorn", "diehard", "r-pentomino", "pulsar", "gosper-glider-gun"} {
		if entry, ok := library.Lookup(name); !ok || entry.Name != name {
			t.Errorf("%q finds %q", name, entry.Name)
		}
	}
	for _, name := range []string{"", "glider.rle", "./glider", "glide"} {
		if entry, ok := library.Lookup(name); ok {
			t.Errorf("%q finds %q", name, entry.Name)
		}
	}
}

func TestSearch(t *testing.T) {
	for query, want := range map[string]string{
		"": "block", "glider": "glider", "LWSS": "lightweight-spaceship", "penta": "pentadecathlon", "guns": "gosper-glider-gun",
		"p30 gun": "gosper-glider-gun", "simkin 2015": "simkin-glider-gun", "B36/S23": "highlife-replicator",
		"chess": "sir-robin", "gilder": "glider", "ggg": "gosper-glider-gun",
	} {
		if found := library.Search(query); len(found) == 0 || found[0].Name != want {
			t.Errorf("%q finds %d entries, and not %q first", query, len(found), want)
		}
	}
	for _, query := range []string{"zzzzqq", "\xff\x00", "世界", strings.Repeat("glider", 10_000)} {
		if found := library.Search(query); len(found) > 0 {
			t.Errorf("%.20q finds %q", query, found[0].Name)
		}
	}
}

func TestSuggest(t *testing.T) {
	for typed, want := range map[string]string{
		"acron": "acorn", "gliderr": "glider", "pulser": "pulsar", "gosper": "gosper-glider-gun", "r-pentamino": "r-pentomino", "saved/diehard.rle": "diehard",
	} {
		if names := library.Suggest(typed); len(names) > 3 || slices.Index(names, want) != 0 {
			t.Errorf("%q gets %q, want %q first", typed, names, want)
		}
	}
	if names := library.Suggest("quarterly-report.xlsx"); names != nil {
		t.Errorf("an unrelated name gets %q", names)
	}
}

// TestCreditsAgreeWithLifeWiki compares each entry with the file of its name, where there is one.
func TestCreditsAgreeWithLifeWiki(t *testing.T) {
	dir := lifetest.Shared(t, "corpus", "lifewiki")
	found := regexp.MustCompile(`(?:found|discovered) (?:in|on) (?:\w+ )?(?:\d+, )?(\d{4})`)
	compared := 0
	for _, entry := range library.All() {
		path := dir + "/" + strings.ReplaceAll(entry.Name, "-", "") + ".rle"
		if _, err := os.Stat(path); err != nil {
			continue
		}
		p, err := patterns.ReadFile(t.Context(), path, patterns.ReadOptions{})
		if err != nil {
			t.Fatal(err)
		}
		compared++
		if author, _, _ := strings.Cut(strings.Replace(p.Author, "Dave Buck", "David Buck", 1), ","); author != "" && !strings.Contains(entry.Finder, author) {
			t.Errorf("%s is credited to %q, not %q", entry.Name, p.Author, entry.Finder)
		}
		if match := found.FindStringSubmatch(strings.Join(p.Comments, " ")); match != nil && match[1] != strconv.Itoa(entry.Year) {
			t.Errorf("%s was found in %s, not %d", entry.Name, match[1], entry.Year)
		}
	}
	if compared < 30 {
		t.Errorf("only %d entries were compared", compared)
	}
}
