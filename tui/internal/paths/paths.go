// Package paths turns what is typed into a file dialog into a path, and offers
// the files that it may go on to name.
package paths

import (
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"lifeline/patterns"
)

// Expand returns the path that text stands for. It reads ~ as the home
// directory, and undoes what a terminal does to the name of a dropped file.
// A name with control characters is found by the text that shows it.
func Expand(text string) string {
	if exists(text) && text != "~" {
		return text
	}
	text = strings.TrimSpace(text)
	if !exists(text) {
		text = undrop(text)
	}
	if rest, ok := strings.CutPrefix(text, "~"); ok && (rest == "" || os.IsPathSeparator(rest[0])) {
		if home, err := os.UserHomeDir(); err == nil {
			text = home + rest
		}
	}
	return unprintable(text)
}

// Dropped reports whether pasted text is what a terminal sends for a file that is dropped on it.
func Dropped(text string) (path string, dropped bool) {
	const longest = 1 << 14
	text = strings.TrimSpace(text)
	if len(text) > longest || strings.ContainsAny(text, "\r\n") {
		return "", false
	}
	path = Expand(text)
	return path, filepath.IsAbs(path) && exists(path)
}

// undrop reads a file: URL, or a name that is quoted or escaped for a shell.
func undrop(text string) string {
	if link, err := url.Parse(text); err == nil && link.Scheme == "file" && link.Path != "" {
		return pathOf(link, filepath.Separator)
	}
	if len(text) > 2 && strings.ContainsRune(`'"`, rune(text[0])) && text[len(text)-1] == text[0] {
		if inside := text[1 : len(text)-1]; filepath.Separator == '\\' || !strings.Contains(inside, `\`) || exists(inside) {
			return inside
		}
	} else if filepath.Separator == '\\' || !strings.Contains(text, `\`) {
		return text // an apostrophe in a typed name is just that
	}
	var name strings.Builder
	var quote byte
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\' && i+1 < len(text) && (quote == 0 || quote == '"' && strings.ContainsRune("\"\\$`", rune(text[i+1]))):
			i++
			name.WriteByte(text[i])
		case quote == 0 && (c == '\'' || c == '"') && strings.IndexByte(text[i+1:], c) >= 0:
			quote = c
		case quote != 0 && c == quote:
			quote = 0
		default:
			name.WriteByte(c)
		}
	}
	return name.String()
}

// pathOf returns the path of a file: URL, on a system with the given separator.
// Unix terminals name the machine itself as the host; on Windows a host is a server.
func pathOf(link *url.URL, separator rune) string {
	path := link.Path
	if separator == '/' {
		return path
	}
	switch {
	case onDrive.MatchString(path):
		path = path[1:2] + ":" + path[3:]
	case onDrive.MatchString("/" + link.Host): // file://C:/x
		path = link.Host + path
	case link.Host != "" && !strings.EqualFold(link.Host, "localhost"):
		path = "//" + link.Host + path
	}
	return strings.ReplaceAll(path, "/", string(separator))
}

// onDrive matches a URL's path that starts with a drive, which old programs write as C|.
var onDrive = regexp.MustCompile(`^/[A-Za-z][:|]($|[/\\])`)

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

// Near returns an absolute path as it would be typed in the working directory, if it lies there.
func Near(path string) string {
	if rest, ok := inside(os.Getwd, path); ok {
		return rest
	}
	return path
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

// WithExtension gives a path an extension, unless it has one.
func WithExtension(path, extension string) string {
	if filepath.Ext(path) == "" {
		return path + extension
	}
	return path
}
