// Package collection finds the patterns in a folder or a zip. It reads no more
// than the start of any file, so a huge or damaged one costs no time.
package collection

import (
	"archive/zip"
	"context"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"lifeline/patterns/internal/archive"
)

// An Entry is a pattern file, or a folder or a zip that may hold some.
type Entry struct {
	Name   string // from the folder that was asked for, with slashes; it may lead into a zip
	Title  string // the pattern's own name, if it has one
	Size   int64  // of a file, unpacked from any zip
	Folder bool
}

// maxSeen ends a walk that has strayed into a whole disk.
const maxSeen = 200_000

// IsFolder reports whether path is a directory, a zip or a folder in one.
func IsFolder(path string) bool {
	zipPath, inner, ok := archive.Split(path)
	if !ok {
		info, err := os.Stat(path)
		return err == nil && info.IsDir()
	}
	if inner == "" {
		return true
	}
	z, err := archive.Open(zipPath)
	if err != nil {
		return false
	}
	defer func() { _ = z.Close() }()
	return slices.ContainsFunc(z.Files, func(file *zip.File) bool { return strings.HasPrefix(file.Name, inner+"/") })
}

// List returns the patterns that are directly in a folder, without their titles, in no order.
func List(ctx context.Context, folder string) (entries []Entry, err error) {
	w := walker{ctx: ctx, shallow: true, found: func(e Entry) {
		if !e.Folder {
			entries = append(entries, e)
		}
	}}
	err = w.walk(folder)
	return entries, err
}

// Walk reports what is in a folder and below it, nearest first. Files whose
// extension says that they are patterns are reported at once, and again when
// their title is known. Hidden files are left out, as are folders that cannot be
// read. A link to a folder is reported, but not followed.
func Walk(ctx context.Context, folder string, found func(Entry)) error {
	w := walker{ctx: ctx, found: found}
	return w.walk(folder)
}

type walker struct {
	ctx     context.Context
	found   func(Entry)
	shallow bool
	seen    int

	// Files that have yet to be opened.
	untitled    []file // reported already, as their extension is a pattern's
	unconfirmed []file // reported only if they start as a pattern
}

type file struct {
	Entry
	open func() (io.ReadCloser, error)
}

func (w *walker) stopped() bool { return w.ctx.Err() != nil || w.seen > maxSeen }

// walk does the quick work first: the top folder, then the names below it, their
// titles, the zips, and last the files that may be no patterns.
func (w *walker) walk(folder string) error {
	if zipPath, inner, ok := archive.Split(folder); ok {
		return w.walkZip(zipPath, inner, "")
	}
	folders, zips, err := w.listDirectory(folder, "")
	if err != nil {
		return err
	}
	w.readTitles(&w.unconfirmed)
	if w.shallow {
		return w.ctx.Err()
	}
	w.readTitles(&w.untitled)
	for ; len(folders) > 0 && !w.stopped(); folders = folders[1:] {
		moreFolders, moreZips, _ := w.listDirectory(folder, folders[0])
		folders = append(folders, moreFolders...)
		zips = append(zips, moreZips...)
	}
	w.readTitles(&w.untitled)
	for _, name := range zips {
		if !w.stopped() {
			_ = w.walkZip(filepath.Join(folder, name), "", name) // entering it says what is wrong
		}
	}
	w.readTitles(&w.unconfirmed)
	return w.ctx.Err()
}

// listDirectory reports what is in root's subfolder within, and returns what is left to enter.
func (w *walker) listDirectory(root, within string) (folders, zips []string, err error) {
	entries, err := os.ReadDir(filepath.Join(root, within))
	for _, entry := range entries {
		name := path.Join(within, entry.Name())
		whole := filepath.Join(root, name)
		isZip := strings.EqualFold(path.Ext(name), ".zip")
		w.seen++
		if w.stopped() {
			break
		}
		if entry.Name()[0] == '.' || entry.Type().IsRegular() && !isZip && !isWanted(name) {
			continue
		}
		info, err := os.Stat(whole)
		switch {
		case err != nil:
		case info.IsDir():
			w.found(Entry{Name: name, Folder: true})
			if entry.Type()&fs.ModeSymlink == 0 {
				folders = append(folders, name)
			}
		case !info.Mode().IsRegular():
		case isZip:
			w.found(Entry{Name: name, Folder: true})
			zips = append(zips, name)
		default:
			w.add(file{Entry{Name: name, Size: info.Size()}, func() (io.ReadCloser, error) { return os.Open(whole) }})
		}
	}
	return folders, zips, err
}

// walkZip reports what is in a zip's inner folder, as if that lay at prefix.
func (w *walker) walkZip(zipPath, inner, prefix string) error {
	z, err := archive.Open(zipPath)
	if err != nil {
		return err
	}
	defer func() { _ = z.Close() }()
	within := walker{ctx: w.ctx, found: w.found}
	folders := map[string]bool{".": true}
	for _, packed := range z.Files {
		name, ok := strings.CutPrefix(packed.Name, strings.TrimPrefix(inner+"/", "/"))
		w.seen++
		if !ok || w.shallow && strings.Contains(name, "/") {
			continue
		}
		for dir := path.Dir(name); !folders[dir]; dir = path.Dir(dir) {
			folders[dir] = true
			w.found(Entry{Name: path.Join(prefix, dir), Folder: true})
		}
		within.add(file{Entry{Name: path.Join(prefix, name), Size: int64(packed.UncompressedSize64)}, packed.Open})
	}
	within.readTitles(&within.unconfirmed)
	if !w.shallow {
		within.readTitles(&within.untitled)
	}
	return w.ctx.Err()
}

// isWanted leaves out files with no extension below the top, where they are mostly programs and devices.
func isWanted(name string) bool {
	return archive.NamesAPattern(name) || archive.MayNameAPattern(name) && (path.Ext(name) != "" || !strings.Contains(name, "/"))
}

func (w *walker) add(f file) {
	if archive.NamesAPattern(f.Name) {
		w.found(f.Entry)
		w.untitled = append(w.untitled, f)
	} else if isWanted(f.Name) && f.Size > 0 {
		w.unconfirmed = append(w.unconfirmed, f)
	}
}

// readTitles reports those of some files that start as patterns, and forgets them all.
func (w *walker) readTitles(files *[]file) {
	for _, f := range *files {
		if w.ctx.Err() != nil {
			break
		}
		if title, ok := f.readTitle(w.ctx); ok {
			f.Title = title
			w.found(f.Entry)
		}
	}
	*files = nil
}
