package panel

import (
	"lifeline/engine"
	"lifeline/engine/analysis"
	"lifeline/tui/internal/paint"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/words"
)

// Verdict shows what the run has become, and the notes that go with that.
type Verdict struct{ textPanel }

// NewVerdict returns the panel.
func NewVerdict() *Verdict { return &Verdict{textPanel{frameBox: newFrameBox()}} }

// Show gives the panel what to draw.
func (v *Verdict) Show(frame *runner.Frame, p *paint.Palette) {
	paragraphs := []paragraph{{words.Verdict(frame), p.Strong}}
	if frame.Verdict.Kind == analysis.Unsettled {
		paragraphs[0].style = p.Text
	}
	if words.ShouldReportEdge(frame) {
		paragraphs = append(paragraphs, paragraph{"the edge changed it at generation " + engine.FormatCount(frame.EdgeContact), p.Muted})
	}
	if frame.AtVerdict != runner.KeepRunning {
		paragraphs = append(paragraphs, paragraph{"at a verdict: " + words.AtVerdict()[frame.AtVerdict], p.Muted})
	}
	v.show("Verdict", frame, p)
	v.setText(paragraphs)
}
