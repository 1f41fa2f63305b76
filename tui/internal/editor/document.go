// Package editor is the model of what the simulator edits. It knows nothing of
// terminals.
//
// A [Document] is a run with its undo history, and belongs to the runner's
// goroutine. [Tools] are the cursor, the selection and what is in hand, and
// belong to the screen's.
//
// Every edit is a set of cells to flip, so that flipping them again undoes it.
// Opening another board is an undo step too, which holds the board that it replaced.
package editor

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lifeline/engine"
	"lifeline/engine/history"
	"lifeline/patterns"
	"lifeline/patterns/setup"
)

// About is what is known of a board besides its cells. It never changes in place.
type About struct {
	Name, Author string
	Comments     []string    // without the script
	Path         string      // of its file, if any
	Soup         *setup.Soup // if it began as one

	Script patterns.Script  // for LifeViewer
	Labels []patterns.Label // of the script
	Stop   int64            // the generation at which the script pauses the run, or 0
}

const (
	soupComment       = "Began as a soup:"
	largestSeedInName = 999_999 // a longer one was not picked by a person
)

// Random reports whether the board began as a soup, even before it was saved or kept.
func (a About) Random() bool {
	return len(a.Comments) > 0 && strings.HasPrefix(a.Comments[0], soupComment)
}

// Pattern returns a state of the board, ready to be written.
func (a About) Pattern(state engine.State) *patterns.Pattern {
	return &patterns.Pattern{Name: a.Name, Author: a.Author, Comments: a.Comments, Script: a.Script, State: state, Positioned: true}
}

// A Start is a board to open.
type Start struct {
	About
	State   engine.State
	Unsaved bool // it holds edits that no file of the user's has
}

// StartOf returns the start of a board, which came from the file at path unless that is empty.
func StartOf(board *setup.Board, path string) Start {
	about := About{Name: board.Name, Author: board.Author, Comments: patterns.Prose(board.Comments), Path: path, Soup: board.Soup}
	about.Script, about.Labels, about.Stop = board.Script, board.Script.Labels(), board.Script.Stop()
	if soup := board.Soup; soup != nil {
		about.Name = "random soup"
		if soup.Seed <= largestSeedInName {
			about.Name = fmt.Sprintf("soup %d", soup.Seed)
		}
		shape := engine.FormatSize(soup.Size)
		if soup.Symmetry != (engine.Symmetry{}) {
			shape += " " + soup.Symmetry.String()
		}
		about.Comments = []string{fmt.Sprintf("%s %s, density %v, seed %d.", soupComment, shape, soup.Density, soup.Seed)}
	}
	return Start{About: about, State: board.State}
}

// A board is one run, with the state of its saving.
type board struct {
	About
	timeline *history.Timeline
	id       int64
	version  int64 // names the edits that are in force; equal to id if there are none
	saved    int64 // the version that a file holds, or that needs no file
	draft    draft
}

// A Document is the board on show, and the changes that can be undone and redone.
type Document struct {
	*board
	options engine.Options

	undo, redo []*step
	stepMemory int64
	stroke     *step // the newest step, while more changes may join it
	selected   selected

	revision int64
	drafts   []Draft // since the last TakeDrafts
}

// Open starts a document. It keeps the start's cells, which must not change afterwards.
func Open(start Start, options engine.Options) (*Document, error) {
	options.MaxMemory = cmp.Or(options.MaxMemory, engine.DefaultMaxMemory)
	d := &Document{options: options}
	var err error
	d.board, err = d.newBoard(start)
	if err != nil {
		return nil, err
	}
	return d, nil
}

func (d *Document) newBoard(start Start) (*board, error) {
	timeline, err := history.New(start.State, history.Options{Engine: d.options, Rewind: true, Watch: true, Leap: true})
	if err != nil {
		return nil, err
	}
	d.revision++
	b := &board{About: start.About, timeline: timeline, id: d.revision, version: d.revision, saved: d.revision}
	if start.Unsaved {
		b.saved = 0
	}
	return b, nil
}

// Timeline returns the run on show. Step and seek it freely, but edit it only
// through the document.
func (d *Document) Timeline() *history.Timeline { return d.timeline }

// Universe returns the board at the present generation. Read it only.
func (d *Document) Universe() engine.Universe { return d.timeline.Universe() }

// BoardID tells the board on show from the others that the document has held.
func (d *Document) BoardID() int64 { return d.id }

// Revision grows with every change, undo and redo.
func (d *Document) Revision() int64 { return d.revision }

// Unsaved reports whether the board on show has edits that no file holds.
func (d *Document) Unsaved() bool { return d.unsaved() }

func (b *board) unsaved() bool { return b.version != b.saved }

// UnsavedEarlier reports whether undo would bring back a board with unsaved edits.
func (d *Document) UnsavedEarlier() bool {
	return slices.ContainsFunc(d.undo, func(s *step) bool {
		return s.other != nil && s.other.unsaved() && s.name != reshaping && s.name != restarting
	})
}

// Untouched reports whether the board on show is as it was opened, though it may have run.
func (d *Document) Untouched() bool { return d.version == d.id && !d.unsaved() }

// Saved records that the board on show has been written to a file as it was at
// a generation. Edits of later generations are not in that file, and stay unsaved.
func (d *Document) Saved(path string, generation int64) {
	d.Path = path
	d.stroke = nil
	if generation >= d.LastEdit() {
		d.saved = d.version
	}
}

// LastEdit returns the generation of the latest edit, or else the first of the run.
func (d *Document) LastEdit() int64 {
	return slices.Max(append(d.timeline.Edits(), d.timeline.First()))
}

// SpareMemory returns what the document leaves of its budget.
func (d *Document) SpareMemory() int64 {
	return max(d.options.MaxMemory-d.stepMemory-d.timeline.Memory(), 1)
}
