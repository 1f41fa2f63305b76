package atomicfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
)

// maxLinks is the longest chain of symbolic links that is followed.
const maxLinks = 255

// A target is what a path leads to.
type target struct {
	path   string
	old    fs.FileInfo // nil if there is no file yet
	stream bool        // written in place
}

// InPlace reports whether path is a device, a pipe or an open descriptor, which is written to directly.
func InPlace(path string) bool {
	target, err := locate(path)
	return err == nil && target.stream
}

// SamePlace reports whether writing to two paths would replace or create the same file.
func SamePlace(a, b string) bool {
	targetA, errA := locate(a)
	targetB, errB := locate(b)
	if errA != nil || errB != nil {
		return false
	}
	dirA, errA := os.Stat(targetA.sibling("."))
	dirB, errB := os.Stat(targetB.sibling("."))
	nameA := filepath.Base(targetA.path)
	nameB := filepath.Base(targetB.path)
	foldsCase := runtime.GOOS == "darwin" || runtime.GOOS == "windows"
	sameName := nameA == nameB || foldsCase && strings.EqualFold(nameA, nameB)
	return errA == nil && errB == nil && os.SameFile(dirA, dirB) && sameName
}

// locate follows path to what a write would replace, or would go into.
func locate(path string) (target, error) {
	if path == "" {
		return target{}, errors.New("the file name is empty")
	}
	old, err := os.Stat(path)
	switch {
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return target{}, err
	case err == nil && old.IsDir(), os.IsPathSeparator(path[len(path)-1]):
		return target{}, syscall.EISDIR
	case err == nil && !old.Mode().IsRegular():
		return target{path: path, stream: true}, nil
	}
	return target{path: path, old: old}.followLinks()
}

// followLinks differs from filepath.EvalSymlinks in that the file at the end
// need not exist.
func (t target) followLinks() (target, error) {
	for range maxLinks {
		t.stream = t.isDescriptor()
		if t.stream || !isLink(t.path) {
			return t, nil
		}
		next, err := os.Readlink(t.path)
		if err != nil {
			return target{}, err
		}
		if !filepath.IsAbs(next) {
			next = t.sibling(next)
		}
		t.path = next
	}
	return target{}, syscall.ELOOP
}

func isLink(path string) bool {
	info, err := os.Lstat(path)
	return err == nil && info.Mode()&fs.ModeSymlink != 0
}

// isDescriptor reports whether the path names an open descriptor, as
// /dev/stdout does. That looks like a regular file when the shell has
// redirected it, but replacing the file would cut the descriptor off.
func (t target) isDescriptor() bool {
	dir, err := filepath.EvalSymlinks(t.sibling("."))
	return err == nil && (dir == "/dev/fd" || strings.HasPrefix(dir, "/proc/"))
}
