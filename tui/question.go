package tui

import (
	"image"

	"lifeline/tui/internal/display"
)

// A question asks before something that would lose work.
type question struct {
	app          *app
	heading, why string
	answers      []binding
}

// ask puts a question. Any answer closes it, and so do n and Esc.
func (a *app) ask(heading, why string, answers ...binding) {
	q := &question{app: a, heading: heading, why: why}
	for _, answer := range append(answers, binding{keys: "n", label: "no", do: func() {}}) {
		do := answer.do
		answer.do = func() {
			a.close(q)
			do()
		}
		q.answers = append(q.answers, answer)
	}
	a.open(q)
}

func (q *question) title() string       { return q.heading }
func (q *question) bindings() []binding { return q.answers }

func (q *question) size(room image.Point) image.Point {
	width := min(room.X, 46)
	return image.Pt(width, len(display.Wrap(q.why, width))+2)
}

func (q *question) draw(c display.Canvas) {
	c.Paragraph(0, q.why, q.app.palette.Text)
	if c.Area.Dy() > 2 {
		hints, _ := dialogHints(q)
		last := c.Rows(c.Area.Dy()-1, 1)
		last.Fill(" ", q.app.palette.Text)
		q.app.drawHintList(last, last.Area.Min.X, hints)
	}
}
