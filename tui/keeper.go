package tui

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"lifeline/engine"
	"lifeline/tui/internal/editor"
	"lifeline/tui/internal/kept"
	"lifeline/tui/internal/runner"
)

const (
	keepDelay = 2 * time.Second // from an edit to its being on disk

	// A board with no edits and more cells than this is not kept: writing it
	// would hold up quitting, and its file might be too large to read back.
	largestKeptUnedited = 1 << 25
)

// A keeper writes boards to the state directory: drawings soon after each
// edit, and the board as it is left.
type keeper struct {
	store kept.Store
	due   chan struct{}

	mu       sync.Mutex
	drawings map[int64]editor.Drawing // by board; not yet written

	// If the resumed board is left as it was found, its file is still right.
	resumed              kept.Entry
	revision, generation int64
}

func newKeeper(store kept.Store) *keeper {
	return &keeper{store: store, due: make(chan struct{}, 1), drawings: map[int64]editor.Drawing{}}
}

func (k *keeper) begin(first firstBoard) {
	k.resumed, k.revision, k.generation = first.resumed, first.document.Revision(), first.document.Universe().Generation()
}

// changed says that there may be a drawing to keep.
func (k *keeper) changed() {
	select {
	case k.due <- struct{}{}:
	default:
	}
}

// keepDrawings is the keeper's goroutine.
func (a *app) keepDrawings() {
	for receive(a.ctx, a.keeper.due) && receive(a.ctx, time.After(keepDelay)) {
		collected := make(chan struct{})
		a.runner.Do(func(s *runner.Session) { a.keeper.collect(s.Document) }, func() { close(collected) })
		if !receive(a.ctx, collected) {
			return
		}
		if err := a.keeper.writeDrawings(); err != nil {
			a.post(func() { a.warn("Your edits could not be kept for --resume, so save them with s: " + err.Error()) })
		}
	}
}

// receive waits for a channel, and reports whether ctx is still alive.
func receive[T struct{} | time.Time](ctx context.Context, c <-chan T) bool {
	select {
	case <-c:
	case <-ctx.Done():
	}
	return ctx.Err() == nil
}

func (k *keeper) collect(document *editor.Document) {
	k.mu.Lock()
	defer k.mu.Unlock()
	for _, drawing := range document.TakeDrawings() {
		k.drawings[drawing.Board] = drawing
	}
}

// writeDrawings leaves those that it cannot write for another try.
func (k *keeper) writeDrawings() (err error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	for _, board := range slices.Sorted(maps.Keys(k.drawings)) {
		if failure := k.writeDrawing(k.drawings[board]); failure != nil {
			err = failure
		} else {
			delete(k.drawings, board)
		}
	}
	return err
}

func (k *keeper) writeDrawing(drawing editor.Drawing) error {
	player, err := drawing.Recording.Play(context.Background())
	if err != nil || player.Universe().Population() == 0 { // clearing the board leaves the drawing kept
		return err
	}
	return k.write(drawing.Board, kept.Drawing, drawing.About, player.Universe())
}

// write names a board that only its file named, or it would come back untitled.
func (k *keeper) write(board int64, kind kept.Kind, about editor.About, u engine.Universe) error {
	if about.Name == "" && about.Path != "" {
		about.Name = nameOf(about)
	}
	return k.store.Keep(board, kind, about.Pattern(u.State()))
}

// finish keeps all that is left to keep, once nothing else uses the document.
// A panic may have left that in any state.
func (k *keeper) finish(document *editor.Document) (err error) {
	defer func() {
		if value := recover(); value != nil {
			err = fmt.Errorf("it is damaged: %v", value)
		}
	}()
	k.collect(document)
	return cmp.Or(k.writeDrawings(), k.writeAsLeft(document))
}

func (k *keeper) writeAsLeft(document *editor.Document) error {
	u, kind := document.Universe(), kept.Pattern
	switch {
	case k.resumed.Path != "" && k.revision == document.Revision() && k.generation == u.Generation() && k.resumed.Touch() == nil:
		return nil
	case document.Unsaved() && u.Generation() == document.LastEdit() && u.Population() > 0:
		kind = kept.Drawing
	case document.Unsaved():
		kind = kept.Edited
	case u.Population() > largestKeptUnedited:
		return errors.New("it is too large")
	case document.Soup != nil && document.Untouched():
		kind = kept.Soup
	}
	return k.write(document.Board(), kind, document.About, u)
}
