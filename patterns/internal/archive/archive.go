// Package archive lists and opens the files in a zip, within limits. A file in
// one has a path like any other: "all.zip/guns/gosper.rle".
package archive

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"lifeline/patterns/internal/input"
)

// Is reports whether a file that starts with head is a zip, be it empty.
func Is(head []byte) bool {
	return bytes.HasPrefix(head, []byte("PK\x03\x04")) || bytes.HasPrefix(head, []byte("PK\x05\x06"))
}

// maxListing is enough for 300,000 files. Each takes several times its bytes in memory.
const maxListing = 32 << 20

var errLongListing = errors.New("the zip's list of files is over the limit of 32 MiB")

// A limitedListing is a zip that can be read only so far while its files are listed.
type limitedListing struct {
	io.ReaderAt
	left int
	done bool
}

func (l *limitedListing) ReadAt(p []byte, offset int64) (int, error) {
	if !l.done {
		l.left -= len(p)
		if l.left < 0 {
			return 0, errLongListing
		}
	}
	return l.ReaderAt.ReadAt(p, offset)
}

// List returns the files of a zip in the order of their names, which it makes
// relative and clean. It leaves out folders, hidden files and what macOS adds.
func List(source io.ReaderAt, size int64) ([]*zip.File, error) {
	limited := &limitedListing{ReaderAt: source, left: maxListing}
	r, err := zip.NewReader(limited, size)
	limited.done = true
	if errors.Is(err, errLongListing) {
		return nil, err
	}
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // nothing is unpacked to disk
		return nil, Damaged(err)
	}
	var files []*zip.File
	for _, file := range r.File {
		name := path.Clean("/" + strings.ReplaceAll(file.Name, `\`, "/"))
		if name == "/[Content_Types].xml" || name == "/mimetype" {
			return nil, input.NotAPattern("an office document (a spreadsheet can be saved as CSV)")
		}
		isFile := file.Mode().IsRegular() && !strings.HasSuffix(file.Name, `\`)
		isHidden := strings.Contains(name, "/.") || strings.HasPrefix(name, "/__MACOSX/")
		if isFile && !isHidden {
			file.Name = name[1:]
			files = append(files, file)
		}
	}
	slices.SortStableFunc(files, func(a, b *zip.File) int { return strings.Compare(a.Name, b.Name) })
	return files, nil
}

// Damaged explains an error of the zip's own.
func Damaged(err error) error {
	return fmt.Errorf("the zip is damaged (%w): get the file again", err)
}

// OpenFile opens a file of the list, unless it unfolds to over maxSize bytes.
func OpenFile(file *zip.File, maxSize int64) (io.ReadCloser, error) {
	const encrypted = 1
	if file.UncompressedSize64 > uint64(maxSize) { // which the reader holds it to
		return nil, &input.TooLargeError{Limit: maxSize}
	}
	if file.Flags&encrypted != 0 {
		return nil, errors.New("the zip has a password: unpack it first")
	}
	content, err := file.Open()
	if errors.Is(err, zip.ErrAlgorithm) {
		return nil, fmt.Errorf("the zip is packed by method %d, and only deflate is read: unpack it first", file.Method)
	}
	if err != nil {
		return nil, Damaged(err)
	}
	return zippedFile{content, int64(file.UncompressedSize64)}, nil
}

// A zippedFile is the content of a file in a zip, whose errors say that the zip is damaged.
type zippedFile struct {
	io.ReadCloser
	size int64
}

func (e zippedFile) Size() int64 { return e.size }

func (e zippedFile) Read(p []byte) (int, error) {
	n, err := e.ReadCloser.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		// An early end must not pass for the end of a short file.
		err = Damaged(errors.New(err.Error()))
	}
	return n, err
}

// A Zip is one that is open on disk.
type Zip struct {
	io.Closer
	Files []*zip.File
}

// Open lists the zip at path.
func Open(path string) (*Zip, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	z := &Zip{Closer: file}
	info, err := file.Stat()
	if err == nil {
		z.Files, err = List(file, info.Size())
	}
	if err != nil {
		_ = file.Close()
		return nil, err
	}
	return z, nil
}

// Split parts a path that is a zip or leads into one. The inner name has slashes, and is empty for the zip itself.
func Split(whole string) (zipPath, inner string, ok bool) {
	for zipPath = filepath.Clean(whole); ; zipPath = filepath.Dir(zipPath) {
		if info, err := os.Stat(zipPath); err == nil {
			return zipPath, inner, info.Mode().IsRegular() && startsAsZip(zipPath)
		} else if zipPath == filepath.Dir(zipPath) {
			return "", "", false
		}
		inner = path.Join(filepath.Base(zipPath), inner)
	}
}

func startsAsZip(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	var head [4]byte
	_, err = io.ReadFull(file, head[:])
	return err == nil && Is(head[:])
}

// NamesAPattern reports whether a file's extension is one that only patterns have.
func NamesAPattern(name string) bool {
	extension := path.Ext(strings.TrimSuffix(strings.ToLower(name), ".gz"))
	return slices.Contains([]string{".rle", ".cells", ".lif", ".life", ".mc", ".mcl", ".l"}, extension)
}

// MayNameAPattern reports whether a file's extension is one that patterns share with other files.
func MayNameAPattern(name string) bool {
	extension := path.Ext(strings.TrimSuffix(strings.ToLower(name), ".gz"))
	return slices.Contains([]string{"", ".txt", ".csv", ".tsv", ".dat", ".json", ".pbm", ".pgm", ".png", ".gol"}, extension)
}
