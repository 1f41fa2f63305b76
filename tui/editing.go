package tui

import (
	"context"
	"errors"
	"image"

	"lifeline/engine"
	"lifeline/patterns/setup"
	"lifeline/tui/internal/editor"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/viewport"
)

// idle reports whether the cursor is doing nothing but pointing.
func (a *app) idle() bool { return a.tools.Mode == editor.Looking }

func (a *app) cancel() {
	if a.idle() {
		a.explain = false
	}
	a.tools.Release()
}

func (a *app) toggleCell() {
	if a.tools.InHand() {
		a.land()
		return
	}
	cell := a.tools.Cursor
	a.command(func(s *runner.Session) error { return s.Toggle(cell) })
}

func (a *app) togglePen() {
	wasDown := a.tools.Mode == editor.PenDown
	if a.tools.Release(); !wasDown {
		a.tools.Mode = editor.PenDown
		a.runner.Do(func(s *runner.Session) { s.BeginStroke() }, nil)
		a.paint(a.tools.Cursor, a.tools.Cursor, true)
	}
}

// paint adds a line to the stroke under way.
func (a *app) paint(from, to image.Point, alive bool) {
	const longest = 1 << 16
	if line := (image.Rectangle{Min: from, Max: to}).Canon(); max(line.Dx(), line.Dy()) > longest {
		a.say("Zoom in with ] to draw.")
		return
	}
	a.command(func(s *runner.Session) error { return s.Paint(from, to, alive) })
}

func (a *app) toggleSelection() {
	wasSelecting := a.tools.Mode == editor.Selecting
	if a.tools.Release(); !wasSelecting {
		a.tools.Select(viewport.Cell(a.tools.Cursor))
	}
}

func (a *app) selectAll() {
	var bounds image.Rectangle
	a.inspect(func(s *runner.Session) { bounds = s.Universe().Bounds() }, func() {
		if bounds.Empty() {
			a.say("The board is empty.")
			return
		}
		a.tools.Select(bounds)
	})
}

// withSelection does some work on the selection, or says how to make one.
func (a *app) withSelection(work func(*runner.Session, image.Rectangle) error, then func()) {
	if a.tools.Mode != editor.Selecting {
		a.say("Select first: v and the arrows, or Ctrl-A for all.")
		return
	}
	area := a.tools.Selection()
	a.await("", func(_ *job, s *runner.Session) error { return work(s, area) }, then)
}

func (a *app) clear() {
	a.withSelection(func(s *runner.Session, area image.Rectangle) error { return s.Clear(area) }, a.tools.Release)
}

func (a *app) fill() {
	density := a.density()
	a.withSelection(func(s *runner.Session, area image.Rectangle) error { return s.Fill(area, setup.FreshSeed(), density) }, nil)
}

func (a *app) lift() {
	var piece editor.Piece
	a.withSelection(func(s *runner.Session, area image.Rectangle) error {
		s.Running = false // or the cells would have moved on before they land
		piece = s.Copy(area)
		return nil
	}, func() { a.tools.Lift(piece, a.tools.Selection()) })
}

func (a *app) transform(t engine.Transform) {
	if a.tools.InHand() {
		hand := a.tools.Hand
		a.background("", func(*job) error {
			hand = hand.Transform(t)
			return nil
		}, func() { a.tools.Hand = hand })
		return
	}
	var turned image.Rectangle
	a.withSelection(func(s *runner.Session, area image.Rectangle) (err error) {
		turned, err = s.Transform(area, t)
		return err
	}, func() { a.tools.Select(turned) })
}

// hold takes a piece in hand, to be stamped.
func (a *app) hold(piece editor.Piece) {
	a.tools.Hold(piece)
	if size := a.view.Cells().Size(); piece.Size.X > size.X || piece.Size.Y > size.Y {
		a.follow = false
		a.view.Fit(image.Rectangle{Max: piece.Size}.Add(a.tools.HandAt()))
	}
}

// land puts the piece in hand on the board.
func (a *app) land() {
	tools := a.tools
	a.await("", func(_ *job, s *runner.Session) error {
		if tools.Mode == editor.Moving {
			return s.Move(tools.Source, tools.Hand, tools.HandAt())
		}
		return s.Stamp(tools.Hand, tools.HandAt())
	}, func() {
		if tools.Mode == editor.Moving {
			a.tools.Release()
		} else {
			a.say("Stamped. Stamp it again, or Esc to put it away.")
		}
	})
}

// travel undoes or redoes a step, and pauses there so that it can be seen.
func (a *app) travel(verb string, move func(*editor.Document, context.Context) (string, error)) {
	var name, where string
	var nothing error
	var swapped *outline
	a.await("Going to the edit", func(j *job, s *runner.Session) (err error) {
		before, generation := s.Timeline(), s.Universe().Generation()
		if name, err = move(s.Document, j.ctx); errors.Is(err, editor.ErrNoUndo) || errors.Is(err, editor.ErrNoRedo) {
			nothing = err
			return nil
		}
		s.Running = false
		if s.Timeline() != before {
			swapped = new(outlineOf(s.Document))
		} else if now := s.Universe().Generation(); now != generation {
			where = ", and went to its generation, " + grouped(now)
		}
		return err
	}, func() {
		if nothing != nil {
			a.say("There is " + nothing.Error() + ".")
			return
		}
		if swapped != nil {
			a.frameBoard(*swapped)
		} else if a.tools.Mode == editor.Moving {
			a.tools.Release()
		}
		a.say(verb + " the " + name + where + ".")
	})
}
