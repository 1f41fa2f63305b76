package tui

import (
	"bytes"
	"cmp"
	"context"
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

	reading       patterns.ReadOptions
	copyToSystem  func(text []byte) (sent bool)
	open          func(pattern *patterns.Pattern, path string, unsaved bool)
	editSelection func(change func(*runner.Session, image.Rectangle) error, then func())

	script patterns.Script // of the copy, if that is all of a board
}

// copy copies the selection, or else the whole pattern.
func (c *clipboard) copy() {
	var piece editor.Piece
	var script patterns.Script
	area := c.board.Tools.Selection()
	c.jobs.Do(func(s *runner.Session) {
		if area.Empty() {
			s.Isolate(nil)
			area = s.Universe().Bounds()
		}
		piece, script = s.Copy(area), scriptFor(s, area)
	}, func() { c.copied("Copied", piece, script) })
}

func (c *clipboard) cut() {
	var piece editor.Piece
	var script patterns.Script
	c.editSelection(func(s *runner.Session, area image.Rectangle) error {
		piece, script = s.Copy(area), scriptFor(s, area)
		return s.Clear(area)
	}, func() { c.copied("Cut", piece, script) })
}

// scriptFor returns the script that goes with a copy of an area, counted from the area's top left.
// It is about the whole pattern, so a part has none.
func scriptFor(s *runner.Session, area image.Rectangle) patterns.Script {
	if len(s.Script.Lines) == 0 || !s.Universe().Bounds().In(area) {
		return patterns.Script{}
	}
	return patterns.Script{Lines: s.Script.Lines, Origin: s.Script.Origin.Sub(area.Min)}
}

func (c *clipboard) copied(verb string, piece editor.Piece, script patterns.Script) {
	if piece.Cells.Empty() {
		c.notice.Say("There are no live cells to copy.")
		return
	}
	piece.Name = "copy"
	c.board.Tools.Clipboard = piece
	c.script = script
	c.board.Tools.Release()
	live := editor.Live(piece.Rule, piece.Cells).Population()
	done := verb + " " + engine.FormatCountOf(live, "cell")
	if marks := piece.Cells.Population() - live; marks > 0 {
		done += " and " + engine.FormatCountOf(marks, "mark")
	}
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
	piece := c.board.Tools.Clipboard
	if piece.Cells.Population() > largestTextCopy {
		return nil, errors.New("the copy is too large to show as text: s saves the board to a file")
	}
	var text bytes.Buffer
	state := engine.State{Rule: piece.Rule, Cells: editor.PieceOf("", piece.Cells).Cells}
	script := c.script
	script.Origin = script.Origin.Sub(piece.Cells.Bounds().Min)
	_, err := patterns.Write(&text, &patterns.Pattern{State: state, Script: script}, patterns.RLE)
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
// it to, and is otherwise taken in hand. Of several, the user chooses.
func (c *clipboard) takeText(text string) {
	var texts []string
	var parts []dialog.PastedPart
	open := func(p *patterns.Pattern) { c.open(p, "", false) }
	hold := func(p *patterns.Pattern) { c.holdPattern(p, pastedName) }
	c.jobs.Start(job.Task{Label: "Reading", Background: func(j *job.Job) error {
		texts = patterns.Split(j, text)
		if len(texts) > 1 {
			parts = c.previews(j, texts)
		}
		return j.Err()
	}, Then: func() {
		if len(texts) > 1 {
			dialog.Pasted(c.dialogs, parts, func(i int) { c.read(texts[i], open) }, func(i int) { c.read(texts[i], hold) })
			return
		}
		c.read(texts[0], func(p *patterns.Pattern) {
			if isDisposable(c.frame()) && !p.Cells.Empty() {
				open(p)
			} else {
				hold(p)
			}
		})
	}})
}

// previews reads the patterns of a paste, within the memory of a few previews in all.
func (c *clipboard) previews(ctx context.Context, texts []string) []dialog.PastedPart {
	const previewsKept = 4
	options := c.reading
	options.MaxMemory = dialog.PreviewMemory
	spare := int64(previewsKept * dialog.PreviewMemory)
	parts := make([]dialog.PastedPart, len(texts))
	for i := 0; i < len(texts) && ctx.Err() == nil; i++ {
		if spare <= 0 {
			parts[i].Err = new(engine.MemoryError)
			continue
		}
		parts[i].Pattern, parts[i].Err = patterns.Read(ctx, strings.NewReader(texts[i]), options)
		if parts[i].Err == nil {
			spare -= parts[i].Pattern.Cells.Memory()
		}
	}
	return parts
}

// read reads the text of one pattern in the background, and calls then if that succeeds.
func (c *clipboard) read(text string, then func(*patterns.Pattern)) {
	var pattern *patterns.Pattern
	c.jobs.Start(job.Task{Label: "Reading", Background: func(j *job.Job) (err error) {
		options := c.reading
		options.Progress = j
		pattern, err = patterns.Read(j, strings.NewReader(text), options)
		if err != nil {
			return fmt.Errorf("pasted text: %w", err)
		}
		return nil
	}, Then: func() { then(pattern) }})
}

// isDisposable reports whether a board is only an untouched soup, or empty from its start.
func isDisposable(frame *runner.Frame) bool {
	untouchedSoup := frame.Untouched && frame.About.Random()
	emptyAtStart := frame.Bounds.Empty() && frame.Generation == frame.First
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
		piece.Rule = pattern.Rule
		return nil
	}, Then: func() {
		c.dialogs.CloseAll()
		rule := c.frame().Rule
		piece, converted := piece.Under(rule)
		c.board.Hold(piece)
		warnings := pattern.Warnings
		if converted {
			const format = "it is converted from %v, so %s: Tab opens it as it is"
			warnings = append(warnings, fmt.Sprintf(format, pattern.Rule, words.Conversion(pattern.Rule, rule)))
		} else if !pattern.Rule.WithoutMarks().Equivalent(rule.WithoutMarks()) && pattern.RuleText != "" {
			const format = "it is meant for %v and this board runs %v: Tab opens it with its own"
			warnings = append(warnings, fmt.Sprintf(format, pattern.Rule, rule))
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
