package paths

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"lifeline/patterns"
)

// An Entry is a file or a directory that a text may go on to name.
type Entry struct {
	Name string // printable; a directory's ends in a separator
	Dir  bool
	file fs.DirEntry
}

// Size returns the bytes in a regular file. It asks the file system each time.
func (e Entry) Size() (bytes int64, ok bool) {
	if e.file == nil || !e.file.Type().IsRegular() {
		return 0, false
	}
	info, err := e.file.Info()
	if err != nil {
		return 0, false
	}
	return info.Size(), true
}

// A Completer finds the entries that match a text. It reads a directory once
// for as long as the text stays in it. The zero Completer is ready to use.
type Completer struct {
	dir     string
	entries []Entry
	err     error
}

// Matches returns the entries of the text's directory that start with its last
// part, in any case, or failing that those which contain it. Directories come
// first, and hidden entries only once their dot is typed.
func (c *Completer) Matches(text string) ([]Entry, error) {
	dir, typed := split(text)
	dir = cmp.Or(Expand(dir), ".")
	if dir != c.dir {
		c.dir = dir
		c.entries, c.err = list(dir)
	}
	typed = strings.ToLower(typed)
	for _, match := range []func(name, typed string) bool{strings.HasPrefix, strings.Contains} {
		matches := slices.DeleteFunc(slices.Clone(c.entries), func(e Entry) bool {
			hidden := e.Name[0] == '.' && e.file != nil && !strings.HasPrefix(typed, ".")
			return hidden || !match(strings.ToLower(e.Name), typed)
		})
		if len(matches) > 0 {
			return matches, c.err
		}
	}
	return nil, c.err
}

func split(text string) (dir, name string) {
	if text == "~" {
		return text + separator, ""
	}
	return filepath.Split(text)
}

const (
	separator = string(filepath.Separator)
	parent    = ".." + separator
)

func list(dir string) ([]Entry, error) {
	files, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	dirs, others := []Entry{{Name: parent, Dir: true}}, []Entry(nil)
	for _, file := range files {
		name := patterns.Printable(file.Name())
		if file.IsDir() || file.Type()&fs.ModeSymlink != 0 && IsDir(filepath.Join(dir, file.Name())) {
			dirs = append(dirs, Entry{Name: name + separator, Dir: true, file: file})
		} else {
			others = append(others, Entry{Name: name, file: file})
		}
	}
	return append(dirs, others...), nil
}

// IsDir reports whether path is a directory, or a link to one.
func IsDir(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// With returns text with its last part replaced by an entry that matches it.
func With(text string, entry Entry) string {
	dir, _ := split(text)
	if entry.Name == parent && dir != "" {
		above, last := filepath.Split(dir[:len(dir)-1])
		if !slices.Contains([]string{"", ".", "..", "~"}, last) {
			return above
		}
	}
	return dir + entry.Name
}

// Extend returns text with its last part grown as far as all matches agree.
func Extend(text string, matches []Entry) string {
	if len(matches) == 1 {
		return With(text, matches[0])
	}
	dir, typed := split(text)
	if len(matches) == 0 {
		return text
	}
	common := matches[0].Name
	for _, match := range matches {
		for !strings.HasPrefix(match.Name, common) {
			_, size := utf8.DecodeLastRuneInString(common)
			common = common[:len(common)-size]
		}
	}
	if !strings.Contains(strings.ToLower(common), strings.ToLower(typed)) {
		return text
	}
	return dir + common
}
