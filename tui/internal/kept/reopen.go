package kept

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"lifeline/engine"
	"lifeline/patterns"
)

// TimeLayout is how the time of a kept board is written.
const TimeLayout = "2 Jan 15:04"

// ErrNothingKept is the error of resuming with no kept board.
var ErrNothingKept = errors.New("there is no board to resume yet; one is kept whenever the simulator ends")

// A Resumed is the board that was left last.
type Resumed struct {
	Entry
	Pattern *patterns.Pattern
	Others  int      // kept boards
	Skipped []string // what was wrong with newer ones
}

// Resume reads the board to resume. It passes over those that are damaged.
func (s Store) Resume(ctx context.Context, options patterns.ReadOptions) (Resumed, error) {
	entries, err := s.List()
	if err != nil {
		return Resumed{}, fmt.Errorf("cannot resume: %w", err)
	}
	var skipped []string
	for failure := ErrNothingKept; ; {
		if len(entries) == 0 {
			return Resumed{}, failure
		}
		i := toResume(entries)
		pattern, err := patterns.ReadFile(ctx, entries[i].Path, options)
		if err == nil {
			return Resumed{entries[i], pattern, len(entries) - 1, skipped}, nil
		}
		if _, tooLarge := errors.AsType[*engine.MemoryError](err); tooLarge ||
			errors.Is(err, patterns.ErrLargeFile) || ctx.Err() != nil {
			return Resumed{}, err // the file is whole, and the error says how to open it
		}
		skipped = append(skipped, "the kept board of "+entries[i].Time.Format(TimeLayout)+" is newer, but cannot be read")
		failure = err
		entries = slices.Delete(entries, i, i+1)
	}
}

// toResume picks the newest of a list, except that soups which were only
// watched do not hide unsaved work.
func toResume(entries []Entry) int {
	if i := slices.IndexFunc(entries, func(e Entry) bool { return e.Kind != Soup }); i >= 0 && entries[i].Kind.Unsaved() {
		return i
	}
	return 0
}

// A Board is the entries that are drafts of one drawing, or else a single entry.
type Board struct {
	Name    string // empty if it has none
	Entries []Entry
}

// Boards returns the boards of all sessions. They and their drafts come newest first.
func (s Store) Boards() (boards []Board, err error) {
	entries, err := s.List()
	places := map[string]int{}
	for _, entry := range entries {
		board, _, _ := strings.Cut(filepath.Base(entry.Path), ".")
		board += string(entry.Kind)
		if _, seen := places[board]; !seen {
			places[board] = len(boards)
			boards = append(boards, Board{Name: entry.name()})
		}
		boards[places[board]].Entries = append(boards[places[board]].Entries, entry)
	}
	return boards, err
}

// name reads the name that Lifeline writes at the top of a file, without the cells.
func (e Entry) name() string {
	const head = 4096
	file, err := os.Open(e.Path)
	if err != nil {
		return ""
	}
	defer func() { _ = file.Close() }()
	for lines := bufio.NewScanner(io.LimitReader(file, head)); lines.Scan(); {
		if name, found := strings.CutPrefix(lines.Text(), "#N "); found {
			return name
		}
	}
	return ""
}
