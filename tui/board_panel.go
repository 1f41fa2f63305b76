package tui

import (
	"cmp"
	"image"
	"strings"

	"lifeline/tui/internal/display"
	"lifeline/tui/internal/editor"
	"lifeline/tui/internal/paint"
	"lifeline/tui/internal/ticks"
)

// viewOrigin returns where on the screen the view's first character is.
func (a *app) viewOrigin() image.Point { return a.layout.viewArea(a.view, a.axes).Min }

func (a *app) drawBoard(c display.Canvas) {
	p, frame, l := a.palette, a.frame, a.layout
	box, area := c.Clip(l.board), l.viewArea(frame.View, a.axes)
	if l.board.Empty() {
		c.Fill(" ", p.Text)
	} else {
		p.Frame(box, "", p.Border)
	}
	a.board.Draw(c.Clip(area), p, a.scene())
	paint.Edge(c, p, area, frame.View, frame.Topology)
	if area != l.inside {
		paint.Axes(c.Clip(l.inside), p, area.Min, frame.View)
	}
	if l.board.Empty() {
		status := c.Clip(l.status)
		status.Fill(" ", p.Chosen)
		status.Line(0, a.counts(status.Area.Dx()), p.Chosen)
		return
	}
	// The cursor may be one dot among thousands, so the frame points at it.
	cursor := frame.View.CharOf(a.tools.Cursor).Add(area.Min)
	if cursor.In(area) {
		box.Set(cursor.X, l.board.Min.Y, "▼", p.Cursor)
		box.Set(cursor.X, l.board.Max.Y-1, "▲", p.Cursor)
		box.Set(l.board.Min.X, cursor.Y, "▶", p.Cursor)
		box.Set(l.board.Max.X-1, cursor.Y, "◀", p.Cursor)
	}
	a.drawTitle(box)
	footer := box.Rows(box.Area.Dy()-1, 1)
	used := paint.Label(footer, 0, a.status(), p.Text)
	rest := footer.Inset(1, 0).Columns(used, footer.Area.Dx())
	if l.side.Empty() {
		rest.Right(0, " "+a.counts(rest.Area.Dx()-2)+" ", p.Strong)
	} else if a.cellsOutOfView() {
		rightmost(rest, p.Accent, " more out of view ")
	}
}

func (a *app) cellsOutOfView() bool { return !a.frame.Bounds.In(a.frame.View.Cells()) }

func (a *app) scene() paint.Scene {
	frame := a.frame
	scene := paint.Scene{
		View: frame.View, Dots: frame.Dots, Born: frame.Born, Dying: frame.Dying,
		Selection: cmp.Or(a.marked, a.tools.Selection()), Cursor: a.tools.Cursor, ShowCursor: true,
	}
	if a.grid {
		scene.Ruled = frame.Topology.Rect()
	}
	if a.tools.InHand() {
		scene.Ghost, scene.GhostAt = a.tools.Hand.Cells, a.tools.HandAt()
	}
	return scene
}

// drawTitle names the board, and says as much more as there is room for.
func (a *app) drawTitle(box display.Canvas) {
	name := nameOf(a.frame.About)
	if a.frame.Unsaved {
		name = display.Shorten(name, box.Area.Dx()-5) + "*"
	}
	used := paint.Label(box, 0, name, a.palette.Title)
	rest := box.Inset(1, 0).Columns(used, box.Area.Dx())
	rule, topology := "· "+a.frame.Rule.String()+" ", "· "+topologyText(a.frame.Topology)+" "
	for _, details := range []string{rule + topology, rule + strings.Replace(topology, " edges", "", 1), rule} {
		if display.Width(details) <= rest.Area.Dx() {
			rest.Line(0, details, a.palette.Text)
			return
		}
	}
}

// status gives the scale, the cursor's place, and what the cursor is doing.
func (a *app) status() string {
	parts := []string{a.frame.View.Scale(), pointText(a.tools.Cursor)}
	switch a.tools.Mode {
	case editor.Looking:
	case editor.PenDown:
		parts = append(parts, "pen down")
	case editor.Selecting:
		parts = append(parts, sizeText(a.tools.Selection().Size())+" selected")
	case editor.Holding:
		parts = append(parts, display.Shorten(a.tools.Hand.Name, 20)+" in hand")
	case editor.Moving:
		parts = append(parts, "moving "+sizeText(a.tools.Hand.Size))
	}
	if a.follow {
		parts = append(parts, "following")
	}
	return strings.Join(parts, " · ")
}

// counts stands in for the panels, in as many words as fit.
func (a *app) counts(width int) string {
	frame := a.frame
	short := "gen " + grouped(frame.Generation) + " pop " + grouped(frame.Population)
	long := "gen " + grouped(frame.Generation) + " · pop " + grouped(frame.Population) + " · " + a.paceText()
	for _, text := range []string{long + " · " + a.verdictText(), long, a.runSymbol() + " " + short, short} {
		if display.Width(text) <= width {
			return text
		}
	}
	return "g" + ticks.Brief(frame.Generation) + " p" + ticks.Brief(frame.Population)
}
