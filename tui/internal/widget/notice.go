package widget

import (
	"errors"
	"strings"
	"time"

	"lifeline/engine"
	"lifeline/patterns"
	"lifeline/tui/internal/display"
	"lifeline/tui/internal/paint"
)

// A Notice is the one message on the screen. It lies in the top dialog or over
// the board, until the next key or until it has had time to be read. tview's Modal
// would take the focus, and wait for a button.
type Notice struct {
	Text    string
	warning bool
	since   time.Time
}

// Say shows some news.
func (n *Notice) Say(text string) { *n = Notice{patterns.Printable(text), false, time.Now()} }

// Warn shows some bad news.
func (n *Notice) Warn(text string) { *n = Notice{patterns.Printable(text), true, time.Now()} }

// Fail shows an error.
func (n *Notice) Fail(err error) { n.Warn(WithSubject("That", err)) }

// Report says that something was done, and what about it may not be as expected.
func (n *Notice) Report(done string, warnings []string) {
	if len(warnings) > 0 {
		n.Warn(strings.TrimSpace(done + " Note: " + strings.Join(warnings, "; ") + "."))
	} else if done != "" {
		n.Say(done)
	}
}

// Clear takes the message away.
func (n *Notice) Clear() { *n = Notice{} }

// Expire takes away a message that has had time to be read.
func (n *Notice) Expire() {
	const perCharacter = 50 * time.Millisecond
	if time.Since(n.since) > 2*time.Second+time.Duration(len(n.Text))*perCharacter {
		n.Clear()
	}
}

// Rows returns the rows that the message takes in an area of some width.
func (n *Notice) Rows(width int) int { return len(display.Wrap(n.Text, width-2)) }

// Draw fills a canvas with the message.
func (n *Notice) Draw(c display.Canvas, p *paint.Palette) {
	style := p.Notice(n.warning)
	c.Fill(" ", style)
	c.Inset(1, 0).Paragraph(0, n.Text, style)
}

// WithSubject completes a bare memory error, which starts with "needs".
func WithSubject(subject string, err error) string {
	if memory, ok := errors.AsType[*engine.MemoryError](err); ok && memory.Error() == err.Error() {
		return subject + " " + err.Error()
	}
	return err.Error()
}
