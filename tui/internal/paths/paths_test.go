package paths

import (
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
)

// inHome makes a home directory with the given files, and works in its "work".
func inHome(t *testing.T, files ...string) string {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("the cases are written for Unix file names")
	}
	home := t.TempDir()
	t.Setenv("HOME", home)
	for _, file := range append(files, "work/.hidden") {
		path := filepath.Join(home, file)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, nil, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	t.Chdir(filepath.Join(home, "work"))
	return home
}

func TestExpand(t *testing.T) {
	home := inHome(t, "work/a\x1b[2J/two\nlines.rle", "work/'quoted'", `work/back\ slash`)
	for text, want := range map[string]string{
		"~":                                    home,
		"~/new file.rle":                       home + "/new file.rle",
		"~backup.rle":                          "~backup.rle",
		"'~/dropped file.rle' ":                home + "/dropped file.rle",
		`~/My\ Pats/a\ \(2\).rle `:             home + "/My Pats/a (2).rle",
		`'/it'\''s a\b.rle' `:                  `/it's a\b.rle`,
		`"/it's \"a\b\".rle"`:                  `/it's "a\b".rle`,
		`'/it's.rle'`:                          `/it's.rle`,
		`/Conway's\ gun.rle`:                   `/Conway's gun.rle`,
		`rock 'n' roll.rle`:                    `rock 'n' roll.rle`,
		`back\ slash`:                          `back\ slash`,
		"file://host/My%20Pats/%C3%A9.rle\r\n": "/My Pats/é.rle",
		"file:///C:/x":                         "/C:/x",
		"'quoted'":                             "'quoted'",
		"a\ufffd[2J/two lines.rle":             "a\x1b[2J/two\nlines.rle",
		"a\ufffd[2J/":                          "a\x1b[2J/",
		"/no such/directory/at all/":           "/no such/directory/at all/",
	} {
		if got := Expand(text); got != want {
			t.Errorf("%q gave %q, want %q", text, got, want)
		}
	}
}

// The forms are those of RFC 8089 and its appendix E.
func TestFileURLsOnWindows(t *testing.T) {
	for text, want := range map[string]string{
		"file:///C:/x":                     `C:\x`,
		"file:/C:/x":                       `C:\x`,
		"file://C:/x":                      `C:\x`,
		"file:///C|/x":                     `C:\x`,
		`file:///C:\x\y.rle`:               `C:\x\y.rle`,
		"file:///c%3A/My%20Pats/a%23b.rle": `c:\My Pats\a#b.rle`,
		"file://localhost/C:/x":            `C:\x`,
		"file://this-pc/C:/x":              `C:\x`,
		"file://server/share/x":            `\\server\share\x`,
		"file:////server/share/x":          `\\server\share\x`,
	} {
		link, err := url.Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		if got := pathOf(link, '\\'); got != want {
			t.Errorf("%s gave %s, want %s", text, got, want)
		}
	}
}

func TestShort(t *testing.T) {
	home := inHome(t)
	for path, want := range map[string]string{
		home + "/work/a.rle":   "a.rle",
		home + "/work/~/a.rle": "./~/a.rle",
		home + "/b\n.rle":      "~/b .rle",
		home + "ly/c.rle":      home + "ly/c.rle",
		"../d.rle":             "../d.rle",
	} {
		if got := Short(path); got != want {
			t.Errorf("%q gave %q, want %q", path, got, want)
		}
	}
}

func TestCompletion(t *testing.T) {
	home := inHome(t, "work/glider.rle", "work/glidergun.rle", "work/Acorn.rle", "work/guns/p30.rle", "work/é1", "work/è2", "notes.txt")
	if err := os.Symlink(filepath.Join(home, "work/guns"), "link"); err != nil {
		t.Fatal(err)
	}
	var completer Completer
	for _, c := range []struct {
		text, extended string
		matches        []string
	}{
		{"", "", []string{"../", "guns/", "link/", "Acorn.rle", "glider.rle", "glidergun.rle", "è2", "é1"}},
		{"gl", "glider", []string{"glider.rle", "glidergun.rle"}},
		{"gu", "guns/", []string{"guns/"}},
		{"ac", "Acorn.rle", []string{"Acorn.rle"}},
		{"r.rle", "glider.rle", []string{"glider.rle"}},
		{"n.rle", "n.rle", []string{"Acorn.rle", "glidergun.rle"}},
		{".h", ".hidden", []string{".hidden"}},
		{"link/p", "link/p30.rle", []string{"p30.rle"}},
		{"guns/..", "", []string{"../"}},
		{"..", "../", []string{"../"}},
		{"~", "~/", []string{"../", "work/", "notes.txt"}},
		{"zebra", "zebra", nil},
	} {
		matches, err := completer.Matches(c.text)
		var names []string
		for _, match := range matches {
			names = append(names, match.Name)
		}
		if extended := Extend(c.text, matches); err != nil || !slices.Equal(names, c.matches) || extended != c.extended {
			t.Errorf("%q: matches %q, extends to %q, error %v", c.text, names, extended, err)
		}
	}
	if _, err := completer.Matches("nowhere/a"); !os.IsNotExist(err) {
		t.Errorf("a missing directory gave %v", err)
	}
}
