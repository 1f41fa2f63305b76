// Package kept stores boards in the user's state directory, so that a drawing
// outlives a dropped link and the last board can be resumed.
//
// Each is an RLE file named SESSION-BOARD.KIND.rle, or SESSION-BOARD.DRAFT.KIND.rle
// for a drawing's later drafts; a tree is a macrocell file, ending in .mc. A
// Lifeline writes only files of its own session, so that two never overwrite each
// other's, and drawings are deleted only when the user asks.
package kept

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"lifeline/engine"
	"lifeline/patterns"
)

// A Kind says why a board was kept.
type Kind string

// The kinds.
const (
	Drawing Kind = "drawing" // as it was just after an unsaved edit
	Edited  Kind = "edited"  // as it was left, some generations after unsaved edits
	Pattern Kind = "pattern" // as it was left, with nothing unsaved
	Soup    Kind = "soup"    // as it was left, never edited
)

// Unsaved reports whether boards of this kind hold work that no other file does.
func (k Kind) Unsaved() bool { return k == Drawing || k == Edited }

// Of each kind but Drawing, this many of the newest stay.
const retained = 5

// An Entry is one kept board.
type Entry struct {
	Path string
	Kind Kind
	Time time.Time
}

// A Store is one session's access to the kept boards.
type Store struct{ dir, session string }

// DefaultDir returns Lifeline's part of the user's state directory.
// Without a home directory, it is the temporary directory's.
func DefaultDir() string {
	state, err := stateHome()
	if err != nil {
		return filepath.Join(os.TempDir(), fmt.Sprintf("lifeline-%d", os.Getuid()))
	}
	return filepath.Join(state, "lifeline")
}

func stateHome() (string, error) {
	if dir := os.Getenv("XDG_STATE_HOME"); filepath.IsAbs(dir) {
		return dir, nil
	}
	switch runtime.GOOS {
	case "windows":
		return os.UserCacheDir() // %LocalAppData%
	case "darwin":
		return os.UserConfigDir() // ~/Library/Application Support
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "state"), err
}

// NewStore starts a session. It touches no file.
func NewStore(dir string) Store {
	return Store{dir, fmt.Sprintf("%s-%08x", time.Now().Format("20060102-150405"), rand.Uint32())}
}

// entry returns where one of the session's boards is kept.
func (s Store) entry(board int64, draft int, kind Kind) Entry {
	name := fmt.Sprintf("%s-%d", s.session, board)
	if kind == Drawing && draft > 1 {
		name += fmt.Sprintf(".%d", draft)
	}
	return Entry{Path: filepath.Join(s.dir, fmt.Sprintf("%s.%s.rle", name, kind)), Kind: kind}
}

// write writes a board, in place of what the entry held.
func (s Store) write(entry Entry, pattern *patterns.Pattern) error {
	if err := os.MkdirAll(s.dir, 0o700); err != nil {
		return err
	}
	entry, stale := entry.in(".rle"), entry.in(".mc")
	if isTree(pattern.Cells) {
		entry, stale = stale, entry
	}
	// A large file is whole, and reading it names the flag that it needs.
	if _, err := patterns.WriteFile(context.Background(), entry.Path, pattern); err != nil &&
		!errors.Is(err, patterns.ErrLargeFile) {
		return err
	}
	_ = os.Remove(stale.Path) // which there seldom is
	if entry.Kind != Drawing {
		s.prune(entry.Kind)
	}
	return entry.Touch()
}

// in returns the entry with another extension.
func (e Entry) in(extension string) Entry {
	e.Path = strings.TrimSuffix(e.Path, filepath.Ext(e.Path)) + extension
	return e
}

// isTree reports whether cells take much less as the nodes of a tree than one by one.
func isTree(cells *engine.Cells) bool { return cells.FlatMemory() > 2*cells.Memory() }

// Touch makes the entry the newest. The time that a write leaves on a file is
// too coarse to order two that follow each other.
func (e Entry) Touch() error { return os.Chtimes(e.Path, time.Time{}, time.Now()) }

// prune is best effort: what it misses, a later session removes.
func (s Store) prune(kind Kind) {
	entries, _ := s.List()
	entries = slices.DeleteFunc(entries, func(e Entry) bool { return e.Kind != kind })
	for _, old := range entries[min(len(entries), retained):] {
		_ = os.Remove(old.Path)
	}
}

// List returns the boards of all sessions, newest first.
func (s Store) List() ([]Entry, error) {
	files, err := os.ReadDir(s.dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var entries []Entry
	for _, file := range files {
		extension := filepath.Ext(file.Name())
		stem := strings.TrimSuffix(file.Name(), extension)
		kind := Kind(strings.TrimPrefix(filepath.Ext(stem), "."))
		if extension != ".rle" && extension != ".mc" || !slices.Contains([]Kind{Drawing, Edited, Pattern, Soup}, kind) {
			continue
		}
		if info, err := file.Info(); err == nil && info.Mode().IsRegular() {
			entries = append(entries, Entry{filepath.Join(s.dir, file.Name()), kind, info.ModTime()})
		}
	}
	slices.SortFunc(entries, func(a, b Entry) int { return cmp.Or(b.Time.Compare(a.Time), cmp.Compare(b.Path, a.Path)) })
	return entries, nil
}
