package tui

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"slices"
	"time"

	"lifeline/engine"
	"lifeline/engine/analysis"
	"lifeline/engine/search"
	"lifeline/patterns"
	"lifeline/patterns/setup"
	"lifeline/tui/internal/board"
	"lifeline/tui/internal/dialog"
	"lifeline/tui/internal/editor"
	"lifeline/tui/internal/job"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/viewport"
	"lifeline/tui/internal/widget"
)

// building fits the parts of a pattern together, in space and in time.
type building struct {
	jobs    *job.Queue
	frame   frameFunc
	notice  *widget.Notice
	dialogs *dialog.Stack
	board   *board.Board

	engine     engine.Options
	time       time.Duration // for a search
	goTo       func(generation int64)
	withObject func(pause bool, then func(analysis.Object, *engine.Cells))
}

// step takes the piece in hand, or else the selection, a generation on or back.
func (b *building) step(back bool) {
	tools := &b.board.Tools
	rule := b.frame().Rule
	piece := tools.Hand
	area := tools.Selection()
	var moved image.Point
	switch {
	case tools.InHand():
		b.jobs.Start(job.Task{Label: "Stepping", Background: func(j *job.Job) (err error) {
			piece, moved, err = piece.Step(j, rule, back)
			return err
		}, Then: func() {
			tools.Place(piece, tools.HandAt().Add(moved))
			b.board.RevealCursor()
		}})
	case tools.Mode == editor.Selecting:
		b.jobs.Start(job.Task{Label: "Stepping", OnRunner: func(j *job.Job, s *runner.Session) (err error) {
			s.Running = false
			area, err = s.StepArea(j, area, back)
			return err
		}, Then: func() { tools.Select(area) }})
	default:
		b.notice.Say("That steps a piece in hand, or a selection: W selects the object under the cursor.")
	}
}

func (b *building) selectObject() {
	b.withObject(true, func(object analysis.Object, cells *engine.Cells) {
		cells = cells.Crop(b.frame().Topology.Rect())
		if cells.Population() < int64(object.Population) {
			b.notice.Say("That object lies across the edge, so no rectangle holds it.")
			return
		}
		b.jobs.Do(func(s *runner.Session) { s.Isolate(cells) }, func() {
			b.board.Tools.Select(cells.Bounds())
			b.notice.Say("Selected: " + object.Name + ".")
		})
	})
}

func (b *building) holdLastStamp() {
	if piece := b.board.Tools.LastStamp; piece.Cells != nil {
		b.board.Hold(piece)
	} else {
		b.notice.Say("Nothing has been stamped yet: Tab in the library (/) takes a pattern in hand.")
	}
}

func (b *building) cycleLanding() {
	tools := &b.board.Tools
	tools.Landing = tools.Landing.Next()
	b.notice.Say([...]string{
		editor.Or:      "A piece lands by or: what is there stays.",
		editor.Xor:     "A piece lands by xor: two live cells cancel.",
		editor.Replace: "A piece replaces all that is in its rectangle.",
	}[tools.Landing])
}

// chooseSymmetry centres on the selection if there is one, as only that can lie between cells.
func (b *building) chooseSymmetry() {
	tools := &b.board.Tools
	heading := "Symmetry about the cursor"
	if !tools.Selection().Empty() {
		heading = "Symmetry about the selection's middle"
	}
	kinds := editor.Symmetries(cmp.Or(tools.Selection(), viewport.Cell(tools.Cursor)))
	var names []string
	for _, kind := range kinds {
		names = append(names, kind.Name)
	}
	dialog.Choose(b.dialogs, heading, names, func(i int) {
		tools.Release()
		tools.Symmetry = kinds[i]
		b.board.CursorUsed = true
	})
}

// makeStillLife adds cells round the selection, or else the whole pattern, until that is still.
func (b *building) makeStillLife() {
	area := b.board.Tools.Selection()
	options := b.engine
	var state, rest engine.State
	var result search.Result
	b.jobs.Start(job.Task{Label: "Looking for a still life", StopsAtOnce: true, OnRunner: func(_ *job.Job, s *runner.Session) error {
		s.Running = false
		options.MaxMemory = s.SpareMemory()
		rest = s.Universe().State()
		state = rest
		state.Cells = rest.Cells.Clone()
		if !area.Empty() {
			state.Cells = s.Copy(area).Cells.Translate(area.Min)
		}
		return nil
	}, Background: func(j *job.Job) (err error) {
		state, _ = state.Unmarked()
		rest, alike := rest.Unmarked()
		if !alike {
			return errBoundaryCells
		}
		rest.Cells.Remove(state.Cells)
		ctx, timed, stop := timedSearch(j, b.time, options)
		defer stop()
		result, err = search.StillLife(ctx, state, search.Completion{Rest: rest.Cells}, timed)
		return err
	}, Then: func() {
		switch result.Outcome {
		case search.Found:
			result.Cells.Remove(state.Cells)
			b.addStill(result.Cells)
		case search.Timeout:
			b.notice.Say(fmt.Sprintf("Out of time after %v: a still life may still exist.", b.time))
		default:
			b.notice.Say("No still life within the " + engine.FormatSize(result.Box.Size()) + " box that was searched holds these cells.")
		}
	}})
}

func (b *building) addStill(cells *engine.Cells) {
	if cells.Empty() {
		b.notice.Say("That is a still life already.")
		return
	}
	b.jobs.Try(func(s *runner.Session) error { return s.Draw("still life", cells, true) }, func() {
		b.board.Tools.Release()
		b.notice.Say("It is a still life, with " + engine.FormatCountOf(cells.Population(), "cell") + " added.")
	})
}

func (b *building) writeWords() {
	dialog.Words(b.dialogs, func(text string) error {
		pattern, err := setup.Resolve(context.Background(), setup.TextPrefix+text, nil, patterns.ReadOptions{})
		if err == nil {
			b.board.Hold(editor.PieceOf(pattern.Name, pattern.Cells))
		}
		return err
	})
}

func (b *building) startHere() {
	if b.frame().Generation == 0 && !b.frame().Running {
		b.notice.Say("This is the start already.")
		return
	}
	b.jobs.Try(func(s *runner.Session) error {
		s.Running = false
		return s.StartHere()
	}, func() { b.notice.Say("The run now starts here. u brings back the old one.") })
}

func (b *building) goToEdit(back bool) {
	edits := b.frame().Edits
	present := b.frame().Generation
	i, here := slices.BinarySearch(edits, present)
	direction := "later"
	if back {
		direction = "earlier"
		i--
	} else if here {
		i++
	}
	if i < 0 || i >= len(edits) {
		b.notice.Say("There is no " + direction + " edit.")
		return
	}
	b.goTo(edits[i])
}
