package tui

import (
	"lifeline/engine/analysis"
	"lifeline/tui/internal/display"
	"lifeline/tui/internal/runner"
)

// blank reports whether the board has been empty from the start.
func (a *app) blank() bool {
	return a.frame.Verdict.Kind == analysis.Extinct && a.frame.Verdict.Since == a.frame.First
}

func (a *app) verdictText() string {
	if a.blank() {
		return "an empty board"
	}
	return a.frame.Verdict.String()
}

// verdictParagraphs returns the verdict, and the notes that go with it.
func (a *app) verdictParagraphs() []span {
	frame, paragraphs := a.frame, []span{{a.verdictText(), a.palette.Strong}}
	if frame.Verdict.Kind == analysis.Unsettled {
		paragraphs[0].style = a.palette.Text
	}
	if frame.EdgeContact > 0 {
		paragraphs = append(paragraphs, span{"the edge changed it at generation " + grouped(frame.EdgeContact), a.palette.Muted})
	}
	if frame.AtVerdict != runner.KeepRunning {
		paragraphs = append(paragraphs, span{"at a verdict: " + atVerdictNames()[frame.AtVerdict], a.palette.Muted})
	}
	return paragraphs
}

func (a *app) verdictRows(width int) (rows int) {
	for _, paragraph := range a.verdictParagraphs() {
		rows += len(display.Wrap(paragraph.text, width))
	}
	return rows
}

func (a *app) drawVerdict(c display.Canvas) {
	row := 0
	for _, paragraph := range a.verdictParagraphs() {
		row = c.Paragraph(row, paragraph.text, paragraph.style)
	}
}
