package tui

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"
	"time"

	"lifeline/engine"
	"lifeline/patterns"
	"lifeline/tui/internal/display"
	"lifeline/tui/internal/runner"
)

// A notice is a message that stays until the next key or, over a running board,
// until it has had time to be read.
type notice struct {
	text    string
	warning bool
	since   time.Time
}

func (a *app) say(text string)  { a.notice = notice{patterns.Printable(text), false, time.Now()} }
func (a *app) warn(text string) { a.notice = notice{patterns.Printable(text), true, time.Now()} }
func (a *app) fail(err error)   { a.warn(withSubject("That", err)) }

// withSubject completes a bare memory error, which starts with "needs".
func withSubject(subject string, err error) string {
	if memory, ok := errors.AsType[*engine.MemoryError](err); ok && memory.Error() == err.Error() {
		return subject + " " + err.Error()
	}
	return err.Error()
}

// report says that something was done, and what about it may not be as expected.
func (a *app) report(done string, warnings []string) {
	if len(warnings) > 0 {
		a.warn(strings.TrimSpace(done + " Note: " + strings.Join(warnings, "; ") + "."))
	} else if done != "" {
		a.say(done)
	}
}

func (a *app) stopped(err error) {
	a.warn(fmt.Sprintf("Stopped at generation %s: %s. The board is whole, and s saves it.", grouped(a.frame.Generation), withSubject("the run", err)))
}

func (a *app) expireNotice() {
	const perCharacter = 50 * time.Millisecond
	if len(a.dialogs) == 0 && time.Since(a.notice.since) > 2*time.Second+time.Duration(len(a.notice.text))*perCharacter {
		a.notice = notice{}
	}
}

// noteEdgeContact tells when a pattern first runs into a dead edge, which people
// take for a bug. A soup does so at once, and gets only the panel's note.
func (a *app) noteEdgeContact(before *runner.Frame) {
	if contact := a.frame.EdgeContact; contact > before.Generation && before.EdgeContact == 0 && a.frame.Revision == before.Revision && a.frame.About.Soup == nil {
		a.say("At generation " + grouped(contact) + " the grid's dead edge changed the pattern. S offers wrapped edges, or none.")
	}
}

// drawNotice draws the notice over the board, away from the cursor.
func (a *app) drawNotice(c display.Canvas) {
	shown := a.notice
	if shown.text == "" {
		shown.text = a.standingNotice()
	}
	height := min(len(display.Wrap(shown.text, c.Area.Dx()-2)), c.Area.Dy())
	box := c.Rows(c.Area.Dy()-height, height)
	if a.view.CharOf(a.tools.Cursor).Add(a.viewOrigin()).In(box.Area) {
		box = c.Rows(0, height)
	}
	if height == 1 {
		box = box.Clip(centered(box.Area, image.Pt(display.Width(shown.text)+2, 1)))
	}
	a.drawMessage(box, shown)
}

func (a *app) drawMessage(c display.Canvas, n notice) {
	style := a.palette.Notice(n.warning)
	c.Fill(" ", style)
	c.Inset(1, 0).Paragraph(0, n.text, style)
}

// standingNotice returns what needs saying for as long as it is true.
func (a *app) standingNotice() string {
	lit := func(dot engine.Dot) bool { return dot != engine.Dead }
	switch {
	case a.explain && a.layout.side.Dy() < explainPanelNeeds:
		return a.frame.Explanation.String()
	case a.frame.Population == 0 && a.blank() && a.idle():
		return "Draw with the arrows and x, or with the mouse."
	case a.frame.Population > 0 && a.idle() && !slices.ContainsFunc(a.frame.Dots, lit):
		return "No cells in view: f fits them, t follows."
	}
	return ""
}
