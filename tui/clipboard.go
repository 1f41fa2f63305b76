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
	"lifeline/tui/internal/board"
	"lifeline/tui/internal/dialog"
	"lifeline/tui/internal/editor"
	"lifeline/tui/internal/job"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/widget"
	"lifeline/tui/internal/words"
)

// A copy with more cells than this stays inside Lifeline: terminals refuse such text.
const largestTextCopy = 250_000

const pastedName = "paste" // the name of a pasted pattern that has none

// clipboard copies cells, and takes copies and other patterns in hand.
type clipboard struct {
	jobs    *job.Queue
	frame   frameFunc
	notice  *widget.Notice
	dialogs *dialog.Stack
	board   *board.Board

	maxMemory     int64
	copyToSystem  func(text []byte) (sent bool)
	open          func(pattern *patterns.Pattern, path string, unsaved bool)
	editSelection func(change func(*runner.Session, image.Rectangle) error, then func())
}

// copy copies the selection, or else the whole pattern.
func (c *clipboard) copy() {
	var piece editor.Piece
	area := c.board.Tools.Selection()
	c.jobs.Do(func(s *runner.Session) {
		if area.Empty() {
			s.Isolate(nil)
			area = s.Universe().Bounds()
		}
		piece = s.Copy(area)
	}, func() { c.copied("Copied", piece) })
}

func (c *clipboard) cut() {
	var piece editor.Piece
	c.editSelection(func(s *runner.Session, area image.Rectangle) error {
		piece = s.Copy(area)
		return s.Clear(area)
	}, func() { c.copied("Cut", piece) })
}

func (c *clipboard) copied(verb string, piece editor.Piece) {
	if piece.Cells.Empty() {
		c.notice.Say("There are no live cells to copy.")
		return
	}
	piece.Name = "copy"
	c.board.Tools.Clipboard = piece
	c.board.Tools.Release()
	done := verb + " " + engine.FormatCountOf(piece.Cells.Population(), "cell")
	switch text, err := c.asText(); {
	case err != nil:
		c.notice.Say(done + ", too many for the system clipboard. P pastes.")
	case c.copyToSystem(text):
		c.notice.Say(done + ". P pastes, Y shows the text.")
	default:
		c.notice.Say(done + " inside Lifeline only, as this terminal has no clipboard. P pastes, Y shows the text.")
	}
}

func (c *clipboard) asText() ([]byte, error) {
	cells := c.board.Tools.Clipboard.Cells
	if cells.Population() > largestTextCopy {
		return nil, errors.New("the copy is too large to show as text: s saves the board to a file")
	}
	var text bytes.Buffer
	state := engine.State{Rule: c.frame().Rule, Cells: editor.PieceOf("", cells).Cells}
	_, err := patterns.Write(&text, &patterns.Pattern{State: state}, patterns.RLE)
	return text.Bytes(), err
}

// showCopy is for terminals that ignore OSC 52.
func (c *clipboard) showCopy() {
	if c.board.Tools.Clipboard.Cells.Empty() {
		c.notice.Say("Nothing has been copied yet: y copies.")
	} else if text, err := c.asText(); err != nil {
		c.notice.Fail(err)
	} else {
		dialog.BareText(c.dialogs, "The copy, as RLE: select it with the mouse", string(text))
	}
}

func (c *clipboard) paste() {
	if piece := c.board.Tools.Clipboard; piece.Cells.Empty() {
		c.showPasteBox()
	} else {
		c.board.Hold(piece)
	}
}

func (c *clipboard) showPasteBox() { dialog.PasteBox(c.dialogs, c.takeText) }

// takeText reads pasted text. Its pattern opens where there is nothing to add
// it to, and is otherwise taken in hand.
func (c *clipboard) takeText(text string) {
	var pattern *patterns.Pattern
	c.jobs.Start(job.Task{Label: "Reading", Background: func(j *job.Job) (err error) {
		pattern, err = patterns.Read(j, strings.NewReader(text), patterns.ReadOptions{MaxMemory: c.maxMemory, Progress: j})
		if err != nil {
			return fmt.Errorf("pasted text: %w", err)
		}
		return nil
	}, Then: func() {
		if isDisposable(c.frame()) && !pattern.Cells.Empty() {
			c.open(pattern, "", false)
		} else {
			c.holdPattern(pattern, pastedName)
		}
	}})
}

// isDisposable reports whether a board is only an untouched soup, or empty from its start.
func isDisposable(frame *runner.Frame) bool {
	untouchedSoup := frame.Untouched && frame.About.Random()
	emptyAtStart := frame.Population == 0 && frame.Generation == frame.First
	return untouchedSoup || emptyAtStart || words.Blank(frame)
}

// openInstead opens the pattern in hand as a board of its own.
func (c *clipboard) openInstead() {
	if pattern := c.board.Tools.Pattern; pattern != nil {
		c.open(pattern, "", false)
	} else {
		c.notice.Say("No pasted pattern is in hand.")
	}
}

// holdPattern takes a pattern in hand, and closes the dialog that chose it. One
// that was pasted, or that does not suit the board, can be opened instead.
func (c *clipboard) holdPattern(pattern *patterns.Pattern, fallbackName string) {
	if pattern.Cells.Empty() {
		c.notice.Warn("That pattern has no live cells.")
		return
	}
	var piece editor.Piece
	c.jobs.Start(job.Task{Background: func(*job.Job) error {
		piece = editor.PieceOf(patterns.Printable(cmp.Or(pattern.Name, fallbackName)), pattern.Cells)
		return nil
	}, Then: func() {
		c.dialogs.CloseAll()
		c.board.Hold(piece)
		warnings := pattern.Warnings
		if !pattern.Rule.Equivalent(c.frame().Rule) && pattern.RuleText != "" {
			const format = "it is meant for %v and this board runs %v: Tab opens it with its own"
			warnings = append(warnings, fmt.Sprintf(format, pattern.Rule, c.frame().Rule))
		}
		if grid := c.frame().Topology; piece.Size.X > grid.Rect().Dx() || piece.Size.Y > grid.Rect().Dy() {
			const format = "it is %s, too large for this %s: Tab opens it instead"
			warnings = append(warnings, fmt.Sprintf(format, engine.FormatSize(piece.Size), grid.Name()))
		}
		c.notice.Report("", warnings)
		if fallbackName == pastedName || len(warnings) > 0 {
			c.board.Tools.Pattern = pattern
		}
	}})
}
