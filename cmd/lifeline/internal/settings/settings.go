// Package settings reads the optional TOML file of defaults. It knows the
// file's shape, and leaves the meaning of keys and values to the flags.
package settings

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"

	"lifeline/patterns/config"
)

const maxSize = 64 << 10

// An Entry is one "key = value".
type Entry struct {
	Table, Key string // Table is empty at the top level
	Value      string // as a flag would be given it
	Line       int
}

// An Error is a mistake in the file.
type Error struct {
	Line   int
	Reason string
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Reason) }

// DefaultPath returns where the file is looked for, or "" for a user with no home.
func DefaultPath() string { return config.Path("config.toml") }

// ReadFile returns a file's entries in order.
func ReadFile(path string) ([]Entry, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	text, err := io.ReadAll(io.LimitReader(file, maxSize+1))
	if err != nil {
		return nil, err
	}
	return Parse(text)
}

// Parse returns the entries of a file's text in order, or an *Error.
func Parse(text []byte) ([]Entry, error) {
	switch {
	case len(text) > maxSize:
		return nil, &Error{lineAt(text, maxSize), "the file passes the limit of 64 KiB for settings"}
	case bytes.HasPrefix(text, []byte("\xff\xfe")), bytes.HasPrefix(text, []byte("\xfe\xff")):
		return nil, &Error{1, "the file is UTF-16: save it as UTF-8"}
	}
	var r reader
	r.parser.Reset(bytes.TrimPrefix(text, []byte("\ufeff")))
	var table []string
	for r.parser.NextExpression() {
		node := r.parser.Expression()
		if node.Kind != unstable.KeyValue {
			table, _ = r.key(nil, node)
		} else if err := r.add(table, node); err != nil {
			return nil, err
		}
	}
	if err := r.parser.Error(); err != nil {
		return nil, r.syntaxError(err)
	}
	return r.entries, nil
}

type reader struct {
	parser  unstable.Parser
	entries []Entry
}

// key returns the whole path of a node's key, and its line.
func (r *reader) key(table []string, node *unstable.Node) (path []string, line int) {
	path = append(path, table...)
	var offset uint32
	for parts := node.Key(); parts.Next(); {
		path = append(path, string(parts.Node().Data))
		offset = parts.Node().Raw.Offset
	}
	return path, lineAt(r.parser.Data(), int(offset))
}

func (r *reader) add(table []string, node *unstable.Node) error {
	path, line := r.key(table, node)
	last := len(path) - 1
	value := node.Value()
	entry := Entry{Table: strings.Join(path[:last], "."), Key: path[last], Value: string(value.Data), Line: line}
	switch value.Kind {
	case unstable.InlineTable:
		for pairs := value.Children(); pairs.Next(); {
			if err := r.add(path, pairs.Node()); err != nil {
				return err
			}
		}
		return nil
	case unstable.Integer, unstable.Float:
		entry.Value = decimal(entry.Value)
	case unstable.String, unstable.Bool:
	default:
		return &Error{line, fmt.Sprintf("%q needs a string, a number, true or false", entry.Key)}
	}
	for _, earlier := range r.entries {
		if earlier.Table == entry.Table && earlier.Key == entry.Key {
			return &Error{line, fmt.Sprintf("%q is already set on line %d", entry.Key, earlier.Line)}
		}
	}
	r.entries = append(r.entries, entry)
	return nil
}

// decimal rewrites a TOML number, such as 0x10 or +1_000, as a flag takes it.
func decimal(number string) string {
	number = strings.TrimPrefix(strings.ReplaceAll(number, "_", ""), "+")
	if n, err := strconv.ParseUint(number, 0, 64); err == nil && len(number) > 2 && strings.ContainsAny(number[:2], "xob") {
		return strconv.FormatUint(n, 10)
	}
	return number
}

func (r *reader) syntaxError(err error) error {
	text := r.parser.Data()
	offset := len(text)
	if syntax, ok := errors.AsType[*unstable.ParserError](err); ok && len(syntax.Highlight) > 0 {
		offset = int(r.parser.Range(syntax.Highlight).Offset)
	}
	line := lineAt(text, offset)
	culprit, _ := utf8.DecodeRune(text[offset:])
	if advice := LookalikeAdvice(string(culprit)); advice != "" {
		return &Error{line, advice}
	}
	return &Error{line, fmt.Sprintf(`%v; write key = value, with text in quotes: theme = "light"`, err)}
}

func lineAt(text []byte, offset int) int { return 1 + bytes.Count(text[:offset], []byte("\n")) }
