package tui

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"strings"

	"lifeline/engine"
	"lifeline/patterns"
	"lifeline/tui/internal/editor"
	"lifeline/tui/internal/runner"
)

// A copy with more cells than this stays inside Lifeline: terminals refuse such text.
const largestTextCopy = 250_000

// copy copies the selection, or else the whole pattern.
func (a *app) copy() {
	var piece editor.Piece
	area := a.tools.Selection()
	a.inspect(func(s *runner.Session) { piece = s.Copy(cmp.Or(area, s.Universe().Bounds())) }, func() { a.copied("Copied", piece) })
}

func (a *app) cut() {
	var piece editor.Piece
	a.withSelection(func(s *runner.Session, area image.Rectangle) error {
		piece = s.Copy(area)
		return s.Clear(area)
	}, func() { a.copied("Cut", piece) })
}

func (a *app) copied(verb string, piece editor.Piece) {
	if piece.Cells.Empty() {
		a.say("There are no live cells to copy.")
		return
	}
	piece.Name = "copy"
	a.tools.Clipboard = piece
	a.tools.Release()
	done := verb + " " + counted(piece.Cells.Population(), "cell")
	if text, err := a.copyAsText(); err != nil {
		a.say(done + ", too many for the system clipboard. P pastes.")
	} else if a.screen.Copy(text) {
		a.say(done + ". P pastes, Y shows the text.")
	} else {
		a.say(done + " inside Lifeline: this terminal has no clipboard. P pastes, Y shows the text.")
	}
}

func (a *app) copyAsText() ([]byte, error) {
	cells := a.tools.Clipboard.Cells
	if cells.Population() > largestTextCopy {
		return nil, errors.New("the copy is too large to show as text: s saves the board to a file")
	}
	var text bytes.Buffer
	_, err := patterns.Write(&text, &patterns.Pattern{State: engine.State{Rule: a.frame.Rule, Cells: editor.PieceOf("", cells).Cells}}, patterns.RLE)
	return text.Bytes(), err
}

// showCopy is for terminals that ignore OSC 52.
func (a *app) showCopy() {
	if a.tools.Clipboard.Cells.Empty() {
		a.say("Nothing has been copied yet: y copies.")
		return
	}
	text, err := a.copyAsText()
	if err != nil {
		a.fail(err)
		return
	}
	a.open(&bareText{reader: newReader(a, "The copy, as RLE", string(text))})
}

func (a *app) pasteCopy() {
	switch {
	case a.tools.InHand():
		a.land()
	case a.tools.Clipboard.Cells.Empty():
		a.showPasteBox()
	default:
		a.hold(a.tools.Clipboard)
	}
}

// holdText reads pasted text, and takes its pattern in hand.
func (a *app) holdText(text string, from dialog) {
	var pattern *patterns.Pattern
	a.background("Reading", func(j *job) (err error) {
		if pattern, err = patterns.Read(j.ctx, strings.NewReader(text), a.readOptions()); err != nil {
			return fmt.Errorf("pasted text: %w", err)
		}
		return nil
	}, func() { a.holdPattern(from, pattern, "paste") })
}

func (a *app) readOptions() patterns.ReadOptions {
	return patterns.ReadOptions{MaxMemory: a.options.Engine.MaxMemory}
}

// holdPattern takes a pattern in hand, and closes the dialog that chose it, if any.
func (a *app) holdPattern(from dialog, pattern *patterns.Pattern, fallbackName string) {
	if pattern.Cells.Empty() {
		a.warn("That pattern has no live cells.")
		return
	}
	var piece editor.Piece
	a.background("", func(*job) error {
		piece = editor.PieceOf(cmp.Or(pattern.Name, fallbackName), pattern.Cells)
		return nil
	}, func() {
		a.close(from)
		a.hold(piece)
		warnings := pattern.Warnings
		if pattern.Rule != a.frame.Rule && pattern.RuleText != "" {
			warnings = append(warnings, fmt.Sprintf("it is meant for %v and this board runs %v, which S changes", pattern.Rule, a.frame.Rule))
		}
		if grid := a.frame.Topology; grid.Bounded() && (piece.Size.X > grid.Size.X || piece.Size.Y > grid.Size.Y) {
			warnings = append(warnings, fmt.Sprintf("it is %s and the grid only %s, which S changes", sizeText(piece.Size), sizeText(grid.Size)))
		}
		a.report("", warnings)
	})
}
