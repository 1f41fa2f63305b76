package input

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/transform"
)

const (
	firstBufferSize = 4 << 10
	// maxBufferSize bounds a piece of a line, and how far Ahead sees.
	maxBufferSize = 256 << 10
	maxAhead      = 4096
	// maxField is the longest field of a table that is never split between pieces.
	maxField = 64
)

// A Line is one line of the text, or one piece of a very long line. Its bytes
// are valid until the Scanner's next call.
type Line struct {
	Text     []byte // without quoting, markup or trailing space; indentation stays
	Verbatim []byte // Text with the markup that followed it, for comments
	Number   int
	Fence    bool // the line was only markup that opens or closes a block of code
	Resumes  bool // this is not its line's first piece
	GoesOn   bool // this is not its line's last piece

	column int // how many characters precede Text
}

// LineOf returns text as a Scanner would give it within a comment.
func LineOf(text string) Line {
	cleaned, _, _ := transform.Bytes(cleaner{}, []byte("#"+text))
	return unwrap(Line{Text: cleaned}).From(1)
}

// From returns the line without its first n bytes.
func (l Line) From(n int) Line {
	l.column += utf8.RuneCount(l.Verbatim[:n])
	l.Text, l.Verbatim = l.Text[min(n, len(l.Text)):], l.Verbatim[n:]
	return l
}

// Trimmed returns the line without its indentation.
func (l Line) Trimmed() Line {
	n := 0
	for n < len(l.Text) && isSpace(l.Text[n]) {
		n++
	}
	if n == 0 {
		return l
	}
	return l.From(n)
}

// Blank reports whether the line holds nothing at all.
func (l Line) Blank() bool { return len(l.Text) == 0 && !l.Fence }

// Place returns where the line's Text starts.
func (l Line) Place() Place { return Place{l.Number, l.column + 1} }

// Errorf returns an error at the given byte of Text.
func (l Line) Errorf(offset int, format string, args ...any) error {
	return l.From(offset).Place().Wrap(fmt.Errorf(format, args...))
}

// A Place is a position in the text. Both numbers start at 1.
type Place struct{ Line, Column int }

// Wrap puts the place before err, unless that is nil.
func (p Place) Wrap(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("line %d, column %d: %w", p.Line, p.Column, err)
}

// A Scanner reads lines in bounded memory, however long they are.
type Scanner struct {
	raw, source io.Reader // before and after decoding
	buffer      []byte
	cursor      cursor
	previous    cursor // for Unread
	err         error  // io.EOF once the buffer holds the end
	ahead       []Line
}

// A cursor is the text that is buffered but not yet read, and its place.
type cursor struct {
	rest          []byte
	lines, column int // how many precede rest
}

// Next returns the next line, or false at the end or after an error.
func (s *Scanner) Next() (Line, bool) {
	for {
		s.previous = s.cursor
		if line, ok := s.cursor.next(s.err != nil); ok || s.err != nil {
			return line, ok
		}
		s.fill()
	}
}

// Buffered returns raw text from the start of the next line or piece, as much as
// is at hand. With Skip, it spares a hot loop the work of Next.
func (s *Scanner) Buffered() []byte { return s.cursor.rest }

// Skip passes n bytes of ASCII, of which only the last may end a line. If it
// does not, Next returns the rest of the line as a piece.
func (s *Scanner) Skip(n int) {
	c := &s.cursor
	c.column += n
	if n > 0 && c.rest[n-1] == '\n' {
		c.lines++
		c.column = 0
	}
	c.rest = c.rest[n:]
}

// Unread puts back the line that Next has just returned.
func (s *Scanner) Unread() { s.cursor = s.previous }

// Ahead returns many of the coming lines without reading them, and whether they
// are all. Only the first can resume a line. Reading those lines with Next keeps
// them all valid.
func (s *Scanner) Ahead() (lines []Line, all bool) {
	if len(s.cursor.rest) < maxBufferSize/2 {
		s.fill()
	}
	s.ahead = slices.Grow(s.ahead[:0], min(maxAhead, bytes.Count(s.cursor.rest, []byte("\n"))+1))
	for peeked := s.cursor; len(s.ahead) < maxAhead; {
		line, ok := peeked.next(s.err != nil)
		if !ok {
			if len(s.ahead) > 0 || s.err != nil {
				break
			}
			s.fill()
			peeked = s.cursor
			continue
		}
		s.ahead = append(s.ahead, line)
		if line.GoesOn {
			break
		}
	}
	return s.ahead, s.err != nil && len(s.ahead) < maxAhead
}

// Drain skips the rest of the file, which still counts toward its size.
func (s *Scanner) Drain() {
	if s.err == nil {
		_, s.err = io.Copy(io.Discard, s.raw)
	}
}

// Err returns the error that ended the text early, if any.
func (s *Scanner) Err() error {
	if errors.Is(s.err, io.EOF) {
		return nil
	}
	return s.err
}

// fill reads until the buffer is full or the text ends.
func (s *Scanner) fill() {
	if s.err != nil {
		return
	}
	n := copy(s.buffer, s.cursor.rest)
	for n < maxBufferSize && s.err == nil {
		if n == len(s.buffer) {
			s.buffer = append(s.buffer, make([]byte, maxBufferSize-n)...)
		}
		var read int
		read, s.err = s.source.Read(s.buffer[n:])
		n += read
	}
	s.cursor.rest = s.buffer[:n]
}

// next cuts off the next line, or a piece of one that fills the buffer. It returns false if
// more must be read first, or if nothing is left; atEnd says that there is no more to read.
func (c *cursor) next(atEnd bool) (Line, bool) {
	line := Line{Number: c.lines + 1, column: c.column, Resumes: c.column > 0}
	switch end := bytes.IndexByte(c.rest, '\n'); {
	case end >= 0:
		line.Text = c.rest[:end]
		*c = cursor{rest: c.rest[end+1:], lines: line.Number}
	case atEnd && (len(c.rest) > 0 || line.Resumes):
		line.Text = c.rest
		*c = cursor{lines: line.Number}
	case len(c.rest) == maxBufferSize:
		end = pieceEnd(c.rest)
		line.Text, line.GoesOn = c.rest[:end], true
		c.rest = c.rest[end:]
		c.column += utf8.RuneCount(line.Text)
	default:
		return Line{}, false
	}
	return unwrap(line), true
}

// pieceEnd splits a long line after a separator if it can, else between characters.
func pieceEnd(text []byte) int {
	tail := len(text) - maxField
	for _, separators := range [...]string{";\t", ", "} {
		if i := bytes.LastIndexAny(text[tail:], separators); i >= 0 {
			return tail + i + 1
		}
	}
	for !utf8.RuneStart(text[tail]) {
		tail--
	}
	return tail
}

func isSpace(b byte) bool { return b == ' ' || b == '\t' }
