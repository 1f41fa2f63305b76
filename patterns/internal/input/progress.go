package input

import (
	"io"
	"io/fs"
)

// A Progress is told what part of a file has been read.
type Progress interface{ Progress(part float64) }

// progressStep is how many bytes pass between reports.
const progressStep = 256 << 10

// sizeOf returns how many bytes a source holds, or 0 if it does not say.
func sizeOf(source io.Reader) int64 {
	switch source := source.(type) {
	case interface{ Size() int64 }:
		return source.Size()
	case fs.File:
		if info, err := source.Stat(); err == nil && info.Mode().IsRegular() {
			return info.Size()
		}
	}
	return 0
}

// metered returns a source of so many bytes that reports as it is read.
func metered(source io.Reader, size int64, progress Progress) io.Reader {
	if progress == nil || size < progressStep {
		return source
	}
	return &meter{source: source, size: size, progress: progress}
}

type meter struct {
	source      io.Reader
	count, size int64
	progress    Progress
}

func (m *meter) Read(p []byte) (int, error) {
	n, err := m.source.Read(p)
	before := m.count
	m.count += int64(n)
	if m.count/progressStep > before/progressStep || n > 0 && m.count == m.size {
		m.progress.Progress(min(1, float64(m.count)/float64(m.size)))
	}
	return n, err
}
