package dialog

import (
	"image"
	"strings"

	"github.com/rivo/tview"

	"lifeline/patterns"
	"lifeline/tui/internal/widget"
)

// A question is answered by one letter. tview.Modal has buttons to tab through instead.
type question struct {
	*tview.TextView
	heading string
	answers []Binding
}

// Ask puts a question before something that would lose work. Any answer closes it, and so do n and Esc.
func Ask(s *Stack, heading, why string, answers ...Binding) {
	p := s.Palette
	q := &question{TextView: widget.NewText(p.Text), heading: heading}
	for _, answer := range append(answers, Binding{Keys: "n", Label: "no", Do: func() {}}) {
		do := answer.Do
		answer.Do = func() {
			s.close(q)
			do()
		}
		q.answers = append(q.answers, answer)
	}
	var keys []string
	for _, hint := range hintsOf(q.answers).Ranked {
		keys = append(keys, widget.Styled(hint.Key, p.Title)+" "+widget.Styled(hint.Label, p.Muted))
	}
	q.SetText(widget.Plain(patterns.Printable(why)) + "\n\n" + strings.Join(keys, "  "))
	s.open(q, 0)
}

func (q *question) title() string       { return q.heading }
func (q *question) bindings() []Binding { return q.answers }

func (q *question) fit(room image.Point) image.Point {
	width := min(room.X, 46)
	return image.Pt(width, linesOf(q.GetText(false), width))
}
