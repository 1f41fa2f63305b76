package editor

import (
	"context"
	"errors"
	"slices"

	"lifeline/engine"
	"lifeline/engine/history"
)

// Undo steps get at most one part in this many of the memory budget.
const undoShare = 3

// The errors of an empty undo or redo history.
var (
	ErrNoUndo = errors.New("nothing to undo")
	ErrNoRedo = errors.New("nothing to redo")
)

// A step is what one undo takes back: some edits, or a change of board.
type step struct {
	name   string
	edits  []edit // in the order in which they were made
	other  *board // the board that is not on show
	memory int64
}

type edit struct {
	change                  *history.Change
	cellsBefore, cellsAfter int64 // versions of the board
}

// CanUndo reports whether there is a step to undo.
func (d *Document) CanUndo() bool { return len(d.undo) > 0 }

// toggle flips cells, as a new step or as more of the stroke under way.
func (d *Document) toggle(name string, cells *engine.Cells, joinStroke bool) error {
	if cells.Empty() {
		return nil
	}
	change, err := d.timeline.Edit(cells)
	if err != nil {
		return err
	}
	joined := joinStroke && d.stroke != nil
	if !joined {
		d.push(&step{name: name})
	}
	newest := d.undo[len(d.undo)-1]
	if joinStroke {
		d.stroke = newest
	}
	d.revision++
	newest.edits = append(newest.edits, edit{change, d.version, d.revision})
	d.version = d.revision
	d.noteEdit(cells.Population(), joined)
	d.setMemory(newest, newest.memory+change.Memory())
	d.trim()
	return nil
}

// Replace shows another board, as one step.
func (d *Document) Replace(name string, start Start) error {
	next, err := d.newBoard(start)
	if err == nil {
		d.show(name, next)
	}
	return err
}

// show puts a board in place of the one on show, as one step.
func (d *Document) show(name string, next *board) {
	s := &step{name: name, other: next}
	d.push(s)
	d.swap(s)
	d.trim()
}

// ReplaceInSeries is Replace for a series of boards that nobody asked for one by one:
// the series is one step, so it pushes nothing out of the undo history.
func (d *Document) ReplaceInSeries(name string, start Start) error {
	if n := len(d.undo); n == 0 || d.undo[n-1].name != name || len(d.redo) > 0 {
		return d.Replace(name, start)
	}
	next, err := d.newBoard(start)
	if err == nil {
		d.board = next
		d.trim()
	}
	return err
}

// swap exchanges the board on show for a step's.
func (d *Document) swap(s *step) {
	d.timeline.Reserve(d.options.MaxMemory) // a board off show gives up its checkpoints
	d.board, s.other = s.other, d.board
	d.noteDraft()
	d.setMemory(s, s.other.timeline.Memory())
}

func (d *Document) push(s *step) {
	for _, dropped := range d.redo {
		d.setMemory(dropped, 0)
	}
	d.undo = append(d.undo, s)
	d.redo = nil
	d.stroke = nil
}

// setMemory notes the bytes that a step holds.
func (d *Document) setMemory(s *step, memory int64) {
	d.stepMemory += memory - s.memory
	s.memory = memory
}

// trim forgets the steps that are furthest away until the rest fit their share.
func (d *Document) trim() {
	for _, steps := range []*[]*step{&d.undo, &d.redo} {
		for len(*steps) > 0 && d.stepMemory > d.options.MaxMemory/undoShare {
			if (*steps)[0] == d.stroke {
				d.stroke = nil
			}
			d.setMemory((*steps)[0], 0)
			*steps = slices.Delete(*steps, 0, 1)
		}
	}
	d.timeline.Reserve(d.stepMemory)
}

// Undo takes back the newest step, at the generation where it was made, and returns its name.
func (d *Document) Undo(ctx context.Context) (string, error) {
	if len(d.undo) == 0 {
		return "", ErrNoUndo
	}
	return d.move(&d.undo, &d.redo, func(from, to *step) error {
		e := from.edits[len(from.edits)-1]
		if err := d.timeline.Undo(ctx, e.change); err != nil {
			return err
		}
		from.edits = from.edits[:len(from.edits)-1]
		to.edits = slices.Insert(to.edits, 0, e)
		d.version = e.cellsBefore
		return nil
	})
}

// Redo makes the step that was undone last again, and returns its name.
func (d *Document) Redo(ctx context.Context) (string, error) {
	if len(d.redo) == 0 {
		return "", ErrNoRedo
	}
	return d.move(&d.redo, &d.undo, func(from, to *step) error {
		e := from.edits[0]
		if err := d.timeline.Redo(ctx, e.change); err != nil {
			return err
		}
		from.edits, to.edits = from.edits[1:], append(to.edits, e)
		d.version = e.cellsAfter
		return nil
	})
}

// move carries the top step of one stack to the other, an edit at a time. If
// that fails half way, the step is left split between the two.
func (d *Document) move(source, target *[]*step, moveEdit func(from, to *step) error) (name string, err error) {
	from := (*source)[len(*source)-1]
	to := &step{name: from.name}
	d.revision++
	d.stroke = nil
	for len(from.edits) > 0 && err == nil {
		err = moveEdit(from, to)
	}
	d.setMemory(from, memoryOf(from.edits))
	d.setMemory(to, memoryOf(to.edits))
	if len(to.edits) > 0 {
		d.noteEdit(0, false)
	}
	to.other = from.other
	if to.other != nil {
		d.swap(to)
	}
	if len(from.edits) == 0 {
		*source = slices.Delete(*source, len(*source)-1, len(*source))
	}
	if to.other != nil || len(to.edits) > 0 {
		*target = append(*target, to)
	}
	d.trim()
	return to.name, err
}

func memoryOf(edits []edit) (memory int64) {
	for _, e := range edits {
		memory += e.change.Memory()
	}
	return memory
}
