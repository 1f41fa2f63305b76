// Package atomicfile writes a file so that it is either replaced whole or left
// as it was.
//
// The new content goes to a temporary file beside the old one and is renamed
// over it once it is on disk. Symbolic links are followed and kept, and so are
// the old file's permissions. Devices, pipes and open descriptors such as
// /dev/stdout cannot be replaced, so they are written to directly.
package atomicfile

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
)

// A File is new content on its way to a path. Its errors are *fs.PathError
// values that name that path.
type File struct {
	ctx    context.Context
	path   string // as the caller gave it
	target target
	file   *os.File // nil once committed or discarded
	err    error    // the first failed write, which Commit must not hide
}

// Create starts writing to path. The caller must end with Commit or Discard.
func Create(path string) (*File, error) { return CreateContext(context.Background(), path) }

// CreateContext is [Create] for a file whose writes fail once ctx has ended,
// which stops an encoder that knows nothing of contexts.
func CreateContext(ctx context.Context, path string) (*File, error) {
	target, err := locate(path)
	if err != nil {
		return nil, failure(path, err)
	}
	file, err := target.open()
	if err != nil {
		return nil, failure(path, err)
	}
	return &File{ctx: ctx, path: path, target: target, file: file}, nil
}

// Write adds p to the new content.
func (f *File) Write(p []byte) (int, error) {
	if f.file == nil {
		return 0, failure(f.path, fs.ErrClosed)
	}
	if f.err == nil {
		f.err = failure(f.path, f.ctx.Err())
	}
	if f.err != nil {
		return 0, f.err
	}
	n, err := f.file.Write(p)
	f.err = failure(f.path, err)
	return n, f.err
}

// Commit puts the new content in place. If that fails, or a Write did, the old
// file stays as it was.
func (f *File) Commit() error {
	if f.file == nil {
		return failure(f.path, fs.ErrClosed)
	}
	err := f.err
	if err == nil {
		err = failure(f.path, f.finish())
	}
	if err != nil {
		f.Discard()
	}
	f.file = nil
	return err
}

func (f *File) finish() error {
	if f.target.stream {
		return f.file.Close()
	}
	if err := f.file.Sync(); err != nil {
		return err
	}
	if err := f.file.Close(); err != nil {
		return err
	}
	if err := os.Rename(f.file.Name(), f.target.path); err != nil {
		return err
	}
	// Syncing the directory makes the rename outlast a power cut. Not every
	// system can, and either outcome leaves a whole file.
	if dir, err := os.Open(f.target.sibling(".")); err == nil {
		_ = dir.Sync()
		_ = dir.Close()
	}
	return nil
}

// Discard drops the new content. After Commit it does nothing, so it can be
// deferred.
func (f *File) Discard() {
	if f.file == nil {
		return
	}
	_ = f.file.Close()
	if !f.target.stream {
		_ = os.Remove(f.file.Name())
	}
	f.file = nil
}

// Write replaces the file at path with what write produces, unless write
// returns an error.
func Write(path string, write func(io.Writer) error) error {
	return WriteContext(context.Background(), path, write)
}

// WriteContext is [Write] with a file from [CreateContext].
func WriteContext(ctx context.Context, path string, write func(io.Writer) error) error {
	f, err := CreateContext(ctx, path)
	if err != nil {
		return err
	}
	defer f.Discard()
	if err := write(f); err != nil {
		return err
	}
	return f.Commit()
}

// Check reports why path could not be written now, and changes nothing.
func Check(path string) error {
	if InPlace(path) {
		return nil // opening a pipe would wait for its reader, and closing it would end the reader's input
	}
	f, err := Create(path)
	if err != nil {
		return err
	}
	f.Discard()
	return nil
}

// open returns the file that takes the new content.
func (t target) open() (*os.File, error) {
	if t.stream {
		return os.OpenFile(t.path, os.O_WRONLY|os.O_APPEND, 0)
	}
	if t.old == nil {
		return t.temporary(0o666)
	}
	// A rename would replace a file that its owner has made read-only.
	probe, err := os.OpenFile(t.path, os.O_WRONLY, 0)
	if err != nil {
		return nil, err
	}
	_ = probe.Close()

	file, err := t.temporary(t.old.Mode().Perm())
	if err != nil {
		return nil, err
	}
	// Some file systems have neither owners nor modes; that must not stop a save.
	copyOwner(file, t.old)
	_ = file.Chmod(t.old.Mode().Perm())
	return file, nil
}

// temporary differs from os.CreateTemp in that the umask decides the mode.
func (t target) temporary(mode fs.FileMode) (*os.File, error) {
	name := fmt.Sprintf(".lifeline-%016x.tmp", rand.Uint64())
	return os.OpenFile(t.sibling(name), os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
}

// sibling avoids filepath.Join, whose cleaning of ".." is wrong behind a
// linked directory.
func (t target) sibling(name string) string {
	dir, _ := filepath.Split(t.path)
	return dir + name
}

// failure restates err with the caller's path in place of a temporary one.
func failure(path string, err error) error {
	if err == nil {
		return nil
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	} else if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		err = linkErr.Err
	}
	return &fs.PathError{Op: "write", Path: path, Err: err}
}
