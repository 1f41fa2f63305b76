package kept

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"sync"
	"time"

	"lifeline/engine"
	"lifeline/tui/internal/editor"
	"lifeline/tui/internal/words"
)

const (
	keepDelay = 2 * time.Second // from an edit to its being on disk

	// A board with no edits and more cells than this is not kept: writing it
	// would hold up quitting, and its file might be too large to read back.
	largestKeptUnedited = 1 << 25
	largestKeptTree     = 32 << 20 // bytes

	// A later draft of less work than this is a click or two, and no drawing.
	// Of a board's such drafts, only the newest are retained.
	leastDrawing = 3
)

// A Keeper writes a session's boards to a store: drafts soon after each edit,
// and the board as it is left. Any goroutine may call its methods.
type Keeper struct {
	Store Store
	due   chan struct{}

	mu      sync.Mutex
	pending []editor.Draft // oldest first
	origin  origin

	writing     sync.Mutex
	left        Kind              // of the board that Finish kept, if it kept one
	smallDrafts map[int64][]Entry // those of less work than leastDrawing, by board; a board has a key once it has a draft
}

// An origin is a board that needs no new file if it is left as it was found.
type origin struct {
	document             *editor.Document
	revision, generation int64
	file                 Entry // zero for a board that is not worth one
}

// NewKeeper returns a keeper that has nothing to write.
func NewKeeper(store Store) *Keeper {
	return &Keeper{Store: store, due: make(chan struct{}, 1), smallDrafts: map[int64][]Entry{}}
}

// MarkUnchanged says that a document as it is now is in a file already or, with the
// zero Entry, that it only stands in for another.
func (k *Keeper) MarkUnchanged(document *editor.Document, file Entry) {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.origin = origin{document, document.Revision(), document.Universe().Generation(), file}
}

// Add takes a draft to write. It does not wait for the disk.
func (k *Keeper) Add(draft editor.Draft) {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.pending = append(slices.DeleteFunc(k.pending, func(other editor.Draft) bool { return sameDraft(other, draft) }), draft)
	select {
	case k.due <- struct{}{}:
	default:
	}
}

func sameDraft(a, b editor.Draft) bool { return a.Board == b.Board && a.Number == b.Number }

// Run writes drafts soon after they come, until ctx ends.
func (k *Keeper) Run(ctx context.Context, failed func(error)) {
	for receive(ctx, k.due) && receive(ctx, time.After(keepDelay)) {
		if err := k.Flush(); err != nil {
			failed(err)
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

// Flush writes the drafts now. It leaves those that it cannot write for another try.
func (k *Keeper) Flush() error {
	k.writing.Lock()
	defer k.writing.Unlock()
	k.mu.Lock()
	drafts := k.pending
	k.pending = nil
	k.mu.Unlock()

	var failure error
	drafts = slices.DeleteFunc(drafts, func(draft editor.Draft) bool {
		err := k.writeDraft(draft)
		failure = cmp.Or(failure, err)
		return err == nil
	})

	k.mu.Lock()
	defer k.mu.Unlock()
	k.pending = append(slices.DeleteFunc(drafts, func(old editor.Draft) bool {
		return slices.ContainsFunc(k.pending, func(newer editor.Draft) bool { return sameDraft(old, newer) })
	}), k.pending...)
	return failure
}

func (k *Keeper) writeDraft(draft editor.Draft) error {
	player, err := draft.Recording.Play(context.Background())
	if err != nil || player.Universe().Bounds().Empty() {
		return err
	}
	entry := k.Store.entry(draft.Board, draft.Number, Drawing)
	if err := k.write(entry, draft.About, player.Universe()); err != nil {
		return err
	}
	small, later := k.smallDrafts[draft.Board]
	small = slices.DeleteFunc(small, func(other Entry) bool { return other == entry })
	if later && draft.Number > 1 && draft.Work < leastDrawing {
		small = append(small, entry)
	}
	for ; len(small) > retained; small = small[1:] {
		_ = os.Remove(small[0].Path) // or it stays, which harms nothing
		_ = os.Remove(small[0].in(".mc").Path)
	}
	k.smallDrafts[draft.Board] = small
	return nil
}

// write names a board that only its file named, or it would come back untitled.
func (k *Keeper) write(entry Entry, about editor.About, u engine.Universe) error {
	if about.Name == "" && about.Path != "" {
		about.Name = words.Name(about)
	}
	return k.Store.write(entry, about.Pattern(u.State()))
}

// Finish keeps all that is left to keep, once nothing else uses the document.
// A panic may have left that in any state.
func (k *Keeper) Finish(document *editor.Document) (err error) {
	defer func() {
		if value := recover(); value != nil {
			err = fmt.Errorf("it is damaged: %v", value)
		}
	}()
	for _, draft := range document.TakeDrafts() {
		k.Add(draft)
	}
	return cmp.Or(k.Flush(), k.writeAsLeft(document))
}

func (k *Keeper) writeAsLeft(document *editor.Document) error {
	u := document.Universe()
	kind := Pattern
	origin := k.origin
	unchanged := origin.document == document && origin.revision == document.Revision() && origin.generation == u.Generation()
	switch {
	case unchanged && (origin.file.Path == "" || origin.file.Touch() == nil):
		k.left = origin.file.Kind
		return nil
	case document.Unsaved() && u.Generation() == document.LastEdit() && !u.Bounds().Empty():
		kind = Drawing
	case document.Unsaved():
		kind = Edited
	case u.Population() > largestKeptUnedited && (!u.IsTree() || u.State().Cells.Memory() > largestKeptTree):
		return errors.New("it is too large")
	case document.Soup != nil && document.Untouched():
		kind = Soup
	}
	k.left = kind
	return k.write(k.Store.entry(document.BoardID(), document.DraftNumber(), kind), document.About, u)
}

// ExitMessage says how to get back what Finish has kept of a document, or nothing if it kept none.
func (k *Keeper) ExitMessage(document *editor.Document) string {
	entries, _ := k.Store.List()
	switch {
	case k.left == "":
		return ""
	case k.left.Unsaved():
		return "Your work is kept: `lifeline --resume` reopens it."
	case document.UnsavedEarlier():
		return "Your earlier work is kept: in `lifeline`, Ctrl-O lists it."
	case toResume(entries) > 0:
		return "The soup is kept: in `lifeline`, Ctrl-O lists it. `lifeline --resume` reopens your last unsaved work."
	}
	return "The board is kept: `lifeline --resume` reopens it."
}
