package patterns

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"lifeline/patterns/internal/archive"
	"lifeline/patterns/internal/input"
	"lifeline/patterns/shell"
)

// ErrCollection matches the error for a folder, or a zip of several patterns.
var ErrCollection = errors.New("a collection of patterns")

type collectionError string

func (e collectionError) Error() string      { return string(e) }
func (collectionError) Is(target error) bool { return target == ErrCollection }

// readZip reads the one pattern of a zip that has no path.
func (s source) readZip(ctx context.Context, file *input.File) (*Pattern, error) {
	if s.zip != nil {
		return nil, errors.New("a zip within a zip is not read: unpack the outer one first")
	}
	var packed bytes.Buffer
	if _, err := packed.ReadFrom(file); err != nil {
		return nil, err
	}
	files, err := archive.List(bytes.NewReader(packed.Bytes()), int64(packed.Len()))
	if err != nil {
		return nil, err
	}
	s.zip = files
	return s.readOnlyPattern(ctx, files, "FILE.zip")
}

// readInZip reads a file of a zip, or the one pattern in a folder of it.
func (s source) readInZip(ctx context.Context, zipPath, inner string) (*Pattern, error) {
	z, err := archive.Open(zipPath)
	if err != nil {
		return nil, err
	}
	defer func() { _ = z.Close() }()
	s.zip = z.Files
	var within []*zip.File
	for _, file := range z.Files {
		if file.Name == inner {
			return s.readZipped(ctx, file)
		}
		if inner == "" || strings.HasPrefix(file.Name, inner+"/") {
			within = append(within, file)
		}
	}
	if len(within) == 0 && inner != "" {
		return nil, fmt.Errorf("in the zip, the %w", fs.ErrNotExist)
	}
	return s.readOnlyPattern(ctx, within, zipPath)
}

func (s source) readZipped(ctx context.Context, file *zip.File) (*Pattern, error) {
	content, err := archive.OpenFile(file, s.maxFileSize)
	if err != nil {
		return nil, err
	}
	defer func() { _ = content.Close() }()
	s.near = append([]rulePlace{ruleZip{s.zip, path.Dir(file.Name)}}, s.near...)
	return s.read(ctx, content)
}

// readOnlyPattern looks past the notes, scripts and pictures that come with a pattern.
func (s source) readOnlyPattern(ctx context.Context, files []*zip.File, zipPath string) (*Pattern, error) {
	var named, others []*zip.File
	for _, file := range files {
		if archive.NamesAPattern(file.Name) || len(files) == 1 {
			named = append(named, file)
		} else if archive.MayNameAPattern(file.Name) {
			others = append(others, file)
		}
	}
	if len(named) < 2 {
		others = s.keepPatterns(ctx, others)
	}
	if len(named) == 0 {
		named, others = others, nil
	}
	argument := func(file *zip.File) string { return shell.Word(shell.Path(zipPath) + "/" + file.Name) }
	switch {
	case len(named) == 0:
		return nil, cmp.Or(ctx.Err(), errors.New("the zip holds no pattern"))
	case len(named) > 1:
		return nil, collectionError(fmt.Sprintf("the zip holds %d patterns: name one, as in %s, or browse them with: %s",
			len(named), argument(named[0]), shell.Command(shell.Path(zipPath))))
	}
	pattern, err := s.readZipped(ctx, named[0])
	if err != nil {
		return nil, fmt.Errorf("%s: %w", Printable(named[0].Name), err)
	}
	if len(others) > 0 {
		pattern.Warnings = append(pattern.Warnings, fmt.Sprintf("%s was read; %s looks like another pattern", Printable(named[0].Name), argument(others[0])))
	}
	return pattern, nil
}

// keepPatterns drops the files that a quick look shows to be something else.
func (s source) keepPatterns(ctx context.Context, files []*zip.File) []*zip.File {
	const mostTried, largestTried = 32, 1 << 20
	s.maxFileSize = largestTried
	s.ReadOptions = ReadOptions{AnyRule: true, Rules: RuleFinder{NoFiles: true}, MaxMemory: 16 * largestTried}
	tried := 0
	return slices.DeleteFunc(files, func(file *zip.File) bool {
		tried++
		if tried > mostTried || file.UncompressedSize64 > largestTried {
			return false
		}
		_, err := s.readZipped(ctx, file)
		return err != nil && !isOverLimit(err)
	})
}
