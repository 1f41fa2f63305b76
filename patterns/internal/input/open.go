// Package input turns a file, however it was packed, encoded or quoted, into
// lines of UTF-8 text:
//
//	bytes → gunzip → size limit → UTF-16 and UTF-32 → clean → lines → unwrap
package input

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/transform"
)

// A TooLargeError reports a file of more than Limit bytes.
type TooLargeError struct{ Limit int64 }

func (e *TooLargeError) Error() string {
	return fmt.Sprintf("the file is over the limit of %d MiB for a pattern file, once unpacked: a --max-memory of over 8 times its size opens it", e.Limit>>20)
}

const (
	gzipMagic = "\x1f\x8b"
	// maxGzipLayers allows for a web server that packs a packed file again.
	maxGzipLayers = 2
	sniffSize     = 512
)

// A File is the bytes of a file after gzip.
type File struct {
	io.Reader
	Head     []byte   // its first bytes, which are still to be read
	Warnings []string // about its packing
	limiter  *limiter
}

// Err returns the error that ended the bytes early, if any.
func (f *File) Err() error {
	if errors.Is(f.limiter.err, io.EOF) {
		return nil
	}
	return f.limiter.err
}

// Open returns the file in r, which may be maxSize bytes after gzip.
func Open(ctx context.Context, r io.Reader, maxSize int64, progress Progress) (*File, error) {
	file := new(File)
	size := sizeOf(r)
	for layer := 0; ; layer++ {
		file.limiter = &limiter{ctx: ctx, source: r, limit: maxSize}
		source := bufio.NewReader(file.limiter)
		head, err := source.Peek(sniffSize)
		if err != nil && !errors.Is(err, io.EOF) {
			return nil, err
		}
		if layer == maxGzipLayers || !bytes.HasPrefix(head, []byte(gzipMagic)) {
			file.Reader = metered(source, size, progress)
			file.Head = bytes.Clone(head)
			return file, nil
		}
		r, size, err = file.unpack(ctx, source, maxSize)
		if err != nil {
			return nil, err
		}
	}
}

// Text returns a Scanner for the file, unless it is not text.
func (f *File) Text() (*Scanner, error) {
	source := f.Reader
	if wide := wideEncoding(f.Head); wide != nil {
		source = transform.NewReader(source, wide.NewDecoder())
	} else if kind := binaryKind(f.Head); kind != "" {
		return nil, NotAPattern(kind)
	}
	return &Scanner{raw: f.Reader, source: transform.NewReader(source, cleaner{}), buffer: make([]byte, firstBufferSize)}, nil
}

// unpack inflates the data twice: once to measure and verify it, so that a file
// that unfolds to gigabytes is refused at the speed of gzip and before any cell
// is stored, and again for the caller.
func (f *File) unpack(ctx context.Context, source io.Reader, maxSize int64) (io.Reader, int64, error) {
	var packed bytes.Buffer
	var size int64
	unpacked, err := gzip.NewReader(io.TeeReader(source, &packed))
	if err == nil {
		size, err = io.Copy(io.Discard, &limiter{ctx: ctx, source: unpacked, limit: maxSize})
	}
	_, tooLarge := errors.AsType[*TooLargeError](err)
	switch {
	case err == nil:
	case tooLarge, ctx.Err() != nil:
		return nil, 0, err
	case errors.Is(err, io.ErrUnexpectedEOF) && size > 0:
		f.Warnings = append(f.Warnings, "the gzip data ends early: the file looks cut short")
	case errors.Is(err, gzip.ErrHeader) && size > 0:
		f.Warnings = append(f.Warnings, "ignored what follows the gzip data")
	default:
		return nil, 0, fmt.Errorf("the gzip data is damaged (%w): get the file again", err)
	}
	if err := unpacked.Reset(&packed); err != nil {
		return nil, 0, err
	}
	return errorHider{unpacked}, size, nil
}

// An errorHider ends quietly at an error that has been judged already.
type errorHider struct{ source io.Reader }

func (f errorHider) Read(p []byte) (int, error) {
	n, err := f.source.Read(p)
	if err != nil {
		err = io.EOF
	}
	return n, err
}

// A limiter ends its source at a limit, or when the context is done.
type limiter struct {
	ctx    context.Context
	source io.Reader
	count  int64
	limit  int64
	err    error // kept, so that a terminal is not read again after Ctrl-D
}

func (g *limiter) Read(p []byte) (n int, err error) {
	if g.err == nil {
		g.err = g.ctx.Err()
	}
	if g.err != nil {
		return 0, g.err
	}
	n, g.err = g.source.Read(p)
	g.count += int64(n)
	if g.count > g.limit {
		n, g.err = 0, &TooLargeError{g.limit}
	}
	return n, g.err
}

// NotAPattern returns the error for a file of another kind, such as "a web page".
func NotAPattern(kind string) error {
	return fmt.Errorf("this is %s, not a pattern", kind)
}

// binaryKind names the kind of file that starts with head, unless it is text.
func binaryKind(head []byte) string {
	for _, known := range [...]struct{ magic, kind string }{
		{"\xff\xd8\xff", "a JPEG picture"},
		{"GIF8", "a GIF picture"},
		{"%PDF", "a PDF document"},
		{"7z\xbc\xaf", "a 7-Zip archive (unpack it first)"},
		{"Rar!\x1a", "a RAR archive (unpack it first)"},
		{"\x93NUMPY", "a binary numpy array (numpy.savetxt writes a table)"},
	} {
		if bytes.HasPrefix(head, []byte(known.magic)) {
			return known.kind
		}
	}
	// Zeros at the very end are padding, as left by a C string or a disk block.
	text := bytes.TrimRight(head, "\x00")
	if bytes.IndexByte(text, 0) >= 0 || len(text) == 0 && len(head) > 0 {
		return "a binary file"
	}
	return ""
}
