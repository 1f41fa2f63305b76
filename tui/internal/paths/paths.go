// Package paths turns what is typed into a file dialog into a path, and offers
// the files that it may go on to name.
package paths

import (
	"os"
	"path/filepath"
	"strings"

	"lifeline/patterns"
)

// Expand returns the path that text stands for. It reads ~ as the home
// directory, and drops the quotes that a terminal puts around a dropped file.
// A name with control characters is found by the text that shows it.
func Expand(text string) string {
	if exists(text) && text != "~" {
		return text
	}
	text = strings.TrimSpace(text)
	for _, quote := range []string{`'`, `"`} {
		if len(text) > 2 && strings.HasPrefix(text, quote) && strings.HasSuffix(text, quote) {
			text = text[1 : len(text)-1]
		}
	}
	if rest, ok := strings.CutPrefix(text, "~"); ok && (rest == "" || os.IsPathSeparator(rest[0])) {
		if home, err := os.UserHomeDir(); err == nil {
			text = home + rest
		}
	}
	return unprintable(text)
}

// unprintable undoes [patterns.Printable], by the files that exist.
func unprintable(path string) string {
	dir, name := filepath.Split(path)
	if exists(path) || !strings.ContainsAny(path, " \ufffd") {
		return path
	}
	if last := len(dir) - 1; last > 0 {
		dir = unprintable(dir[:last]) + dir[last:]
	}
	if !exists(dir + name) {
		entries, _ := os.ReadDir(filepath.Clean(dir)) // whoever uses the path will say what is wrong with it
		for _, entry := range entries {
			if patterns.Printable(entry.Name()) == name {
				return dir + entry.Name()
			}
		}
	}
	return dir + name
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// Short returns a short, printable text that expands to path.
func Short(path string) string {
	if filepath.IsAbs(path) {
		if rest, ok := inside(os.Getwd, path); ok {
			path = rest
		} else if rest, ok := inside(os.UserHomeDir, path); ok {
			return patterns.Printable(filepath.Join("~", rest))
		}
	}
	if strings.HasPrefix(path, "~") {
		path = "." + string(filepath.Separator) + path
	}
	return patterns.Printable(path)
}

func inside(dir func() (string, error), path string) (rest string, ok bool) {
	base, err := dir()
	if err != nil || base == filepath.Dir(base) {
		return "", false
	}
	rest, err = filepath.Rel(base, path)
	return rest, err == nil && filepath.IsLocal(rest)
}

// Stem returns a file's name without its directory, its extension or a .gz after that.
func Stem(path string) string {
	name := strings.TrimSuffix(filepath.Base(path), ".gz")
	return strings.TrimSuffix(name, filepath.Ext(name))
}
