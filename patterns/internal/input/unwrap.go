package input

import (
	"bytes"
	"strings"
)

// maxTag is the longest piece of BBCode or HTML that is recognised.
const maxTag = 200

// unwrap removes what mail, forums, web pages and terminals put around a line.
func unwrap(line Line) Line {
	if bytes.IndexByte(line.Text, escape) >= 0 {
		line.Text = withoutColours(line.Text)
	}
	line.Verbatim = line.Text
	if !line.GoesOn {
		line.Text = trimRight(line.Text)
	}
	if !mayBeWrapped(line.Text) {
		return line
	}
	wasFenced := false
	for !line.Resumes {
		n, fence := wrappingBefore(line.Text)
		if n == 0 {
			break
		}
		line = line.From(n)
		wasFenced = wasFenced || fence
	}
	for !line.GoesOn {
		n, fence := wrappingAfter(line.Text)
		if n == 0 {
			break
		}
		line.Text = trimRight(line.Text[:len(line.Text)-n])
		wasFenced = wasFenced || fence
	}
	line.Fence = wasFenced && len(line.Text) == 0
	return line
}

func mayBeWrapped(text []byte) bool {
	if len(text) == 0 {
		return false
	}
	switch text[0] {
	case ' ', '\t', '>', '&', '`', '~', 'C':
		return true
	}
	return text[len(text)-1] == '`' || bytes.IndexByte(text, '[') >= 0 || bytes.IndexByte(text, '<') >= 0
}

// wrappingBefore returns the length of the first layer of wrapping, and whether
// it marks a block.
func wrappingBefore(text []byte) (n int, fence bool) {
	rest := bytes.TrimLeft(text, " \t")
	indent := len(text) - len(rest)
	for _, mark := range [...]string{"> ", ">", "&gt; ", "&gt;"} {
		if bytes.HasPrefix(rest, []byte(mark)) {
			return indent + len(mark), false
		}
	}
	// phpBB puts this above every block of code, and it gets copied along.
	const selectAll = "code: select all"
	if len(rest) >= len(selectAll) && bytes.EqualFold(rest[:len(selectAll)], []byte(selectAll)) {
		return indent + len(selectAll), true
	}
	if after := bytes.TrimLeft(rest, "`~"); len(rest)-len(after) >= 3 || bytes.HasPrefix(rest, []byte("`")) {
		if len(rest)-len(after) >= 3 && !bytes.ContainsAny(after, "$!=.`") {
			return len(text), true // what follows names a language
		}
		return len(text) - len(after), true
	}
	if n, name := tag(rest); n > 0 {
		return indent + n, isBlockTag(name)
	}
	return textBeforeCode(text, rest), true
}

// textBeforeCode returns the length of "Try this: [code]", or 0.
func textBeforeCode(text, unindented []byte) int {
	at := bytes.IndexAny(text, "[<$")
	if at < 0 || unindented[0] == '#' || unindented[0] == '!' {
		return 0
	}
	if n, name := tag(text[at:]); name == "code" || name == "pre" {
		return at + n
	}
	return 0
}

func wrappingAfter(text []byte) (n int, fence bool) {
	if n := len(text) - len(bytes.TrimRight(text, "`")); n > 0 {
		return n, true
	}
	tail := text[max(0, len(text)-maxTag):]
	if at := bytes.LastIndexAny(tail, "[<"); at >= 0 {
		if n, name := tag(tail[at:]); at+n == len(tail) {
			return n, isBlockTag(name)
		}
	}
	return 0, false
}

// tag returns the length and name of the formatting tag that text starts with.
// A closing tag's name starts with a slash.
func tag(text []byte) (n int, name string) {
	if len(text) == 0 || text[0] != '[' && text[0] != '<' {
		return 0, ""
	}
	closer := byte(']')
	if text[0] == '<' {
		closer = '>'
	}
	end := bytes.IndexByte(text[:min(len(text), maxTag)], closer)
	if end < 0 {
		return 0, ""
	}
	inside := text[1:end]
	if attributes := bytes.IndexAny(inside, " ="); attributes >= 0 {
		inside = inside[:attributes]
	}
	name = strings.ToLower(string(inside))
	switch strings.Trim(name, "/") {
	case "code", "pre", "quote", "blockquote", "spoiler", "rle", "br", "p", "div", "span", "tt", "font", "size":
		return end + 1, name
	}
	return 0, ""
}

func isBlockTag(name string) bool {
	switch strings.Trim(name, "/") {
	case "br", "p", "div", "span":
		return false
	}
	return true
}

func trimRight(text []byte) []byte {
	for len(text) > 0 && isSpace(text[len(text)-1]) {
		text = text[:len(text)-1]
	}
	return text
}
