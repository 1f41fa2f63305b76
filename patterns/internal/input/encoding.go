package input

import (
	"bytes"
	"encoding/binary"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/transform"
)

// wideEncoding returns the UTF-16 or UTF-32 encoding of text that starts with
// head, or nil. Without a byte-order mark, UTF-16 shows in its ASCII
// characters, each of which has a zero byte.
func wideEncoding(head []byte) encoding.Encoding {
	var zeros [2]int
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		}
	}
	mostly := func(side int) bool { return zeros[side] > len(head)/3 && zeros[1-side] <= len(head)/50 }
	has := func(mark string) bool { return bytes.HasPrefix(head, []byte(mark)) }
	switch {
	case has("\xff\xfe\x00\x00"), has("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.BigEndian, utf32.UseBOM)
	case has("\xff\xfe"), has("\xfe\xff"), mostly(0):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case mostly(1):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	}
	return nil
}

// A cleaner makes valid UTF-8 with "\n" for every line ending. It reads bytes
// that are not UTF-8 as Windows-1252, which includes Latin-1, and drops the
// invisible characters that editors and web pages add.
type cleaner struct{ transform.NopResetter }

// lookahead is the longest sequence that cleanRune reads as one.
const lookahead = len(garbledBOM)

// garbledBOM is a UTF-8 byte-order mark that was read as Latin-1 and saved again.
const garbledBOM = "ï»¿"

const dropped rune = -1

func (cleaner) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	for read < len(src) {
		plain := plainPrefix(src[read:min(len(src), read+len(dst)-written)])
		n := copy(dst[written:], src[read:read+plain])
		written, read = written+n, read+n
		switch {
		case read == len(src):
			return written, read, nil
		case len(dst)-written < utf8.UTFMax:
			return written, read, transform.ErrShortDst
		case len(src)-read < lookahead && !atEOF:
			return written, read, transform.ErrShortSrc
		}
		r, size := cleanRune(src[read:])
		read += size
		if r != dropped {
			written += utf8.EncodeRune(dst[written:], r)
		}
	}
	return written, read, nil
}

// plainPrefix returns how many leading bytes need no cleaning.
func plainPrefix(text []byte) int {
	const ones = 0x0101010101010101
	i := 0
	for ; i+8 <= len(text); i += 8 {
		// In each byte, the top bit comes to say: not ASCII, or below a space and not a line feed.
		word := binary.LittleEndian.Uint64(text[i:])
		control := ^(word + (0x80-' ')*ones)
		notFeed := (word ^ '\n'*ones) + 0x7f*ones
		if (word|control&notFeed)&(0x80*ones) != 0 {
			break
		}
	}
	for i < len(text) && (text[i]-' ' < utf8.RuneSelf-' ' || text[i] == '\n') {
		i++
	}
	return i
}

func cleanRune(text []byte) (r rune, size int) {
	// A CRLF file that is converted once more ends its lines in CR CR LF.
	for _, ending := range [...]string{"\r\n", "\r\r\n"} {
		if bytes.HasPrefix(text, []byte(ending)) {
			return '\n', len(ending)
		}
	}
	if bytes.HasPrefix(text, []byte(garbledBOM)) {
		return dropped, len(garbledBOM)
	}
	r, size = utf8.DecodeRune(text)
	if r == utf8.RuneError && size == 1 {
		r = charmap.Windows1252.DecodeByte(text[0])
	}
	switch r {
	case '\r', '\u0085', '\u2028', '\u2029':
		r = '\n'
	case '\u00a0', '\u2002', '\u2003', '\u2007', '\u2009', '\u202f', '\u3000':
		r = ' '
	case '\u2212':
		r = '-'
	case 0, '\f', '\x1a', '\u00ad', '\u200b', '\u2060', '\ufeff':
		r = dropped
	}
	return r, size
}
