package board

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"

	"lifeline/engine"
	"lifeline/tui/internal/display"
	"lifeline/tui/internal/editor"
	"lifeline/tui/internal/ink"
	"lifeline/tui/internal/paint"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/ticks"
	"lifeline/tui/internal/widget"
	"lifeline/tui/internal/words"
)

// Draw draws straight on the canvas: a tview.Box would first fill the board's
// ten thousand characters one call at a time.
func (b *Board) Draw(screen tcell.Screen) {
	p := b.palette
	frame := b.frame
	c := widget.Canvas(screen, widget.Area(b))
	area := b.viewArea(frame.View)
	within := c.Clip(inside(c.Area))
	if area != within.Area || frame.View.Size != area.Size() { // or else the cells cover it all
		c.Fill(" ", p.Text)
	}
	if hasBorder(c.Area) {
		c.Box(c.Area, display.Thin(), p.Border)
	}
	b.painter.Draw(c.Clip(area), p, b.scene())
	crowded := b.drawLabels(c.Clip(area))
	paint.Edge(c, p, area, frame.View, frame.Topology)
	if area != within.Area {
		paint.Axes(within, p, area.Min, frame.View)
	}
	if hasBorder(c.Area) {
		b.drawPointers(c, area)
		b.drawTitle(c)
		b.drawFooter(c.Rows(c.Area.Dy()-1, 1), crowded)
	} else {
		c.Rows(0, 1).Fill(" ", p.Chosen)
		c.Line(0, b.countsText(c.Area.Dx()), p.Chosen)
	}
	if !b.screen.Dialog {
		b.drawNotice(within)
	}
}

func (b *Board) scene() paint.Scene {
	frame := b.frame
	scene := paint.Scene{
		View: frame.View, Dots: frame.Dots, Scheme: frame.Scheme, Topology: frame.Topology, Marks: b.marks(),
		Selection: cmp.Or(b.Marked, b.Tools.Selection()), Cursor: b.Tools.Cursor, ShowCursor: b.Aiming(),
	}
	if b.hasGridLines(frame.View) {
		scene.GridArea = frame.Topology.Rect()
	}
	switch tools := &b.Tools; {
	case tools.InHand():
		scene.Ghost = tools.Hand.Cells
		scene.GhostAt = tools.HandAt()
		b.addLanes(&scene)
	case tools.DrawingShape():
		scene.Ghost = tools.Shape()
		if pen := b.Pen(); pen > 1 {
			scene.Ghost = scene.Ghost.WithState(pen)
		}
	case tools.Symmetry.On() && tools.Mode != editor.Selecting:
		scene.Guide = slices.Collect(tools.Symmetry.Of(engine.CellsAt(tools.Cursor)).Points())
	}
	return scene
}

// marks returns the signs on the cells: a guess, its result, or what is about to change.
func (b *Board) marks() paint.Marks {
	switch g := b.Guess; {
	case !b.frame.Explain, g != nil && g.Generation != b.frame.Generation:
	case g != nil && g.Result != nil:
		return paint.Marks{paint.Right: g.Result.Right, paint.Wrong: g.Result.Wrong, paint.Missed: g.Result.Missed}
	case g != nil:
		return paint.Marks{paint.Guessed: g.Marked}
	case b.Explain:
		return paint.Marks{paint.Coming: b.frame.Born, paint.Dying: b.frame.Dying}
	}
	return paint.Marks{}
}

// drawMarkLegend says what the marks mean, and returns the columns that it took.
func (b *Board) drawMarkLegend(c display.Canvas) int {
	const zoomIn = " ] zooms in to the marks "
	switch {
	case b.Guess == nil && !b.Explain:
		return 0
	case !paint.ShowsMarks(b.frame.View) && len(zoomIn) > c.Area.Dx():
		return 0
	case !paint.ShowsMarks(b.frame.View):
		c.Right(0, zoomIn, b.palette.Muted)
		return len(zoomIn)
	case b.Guess == nil:
		return paint.MarkLegend(c, b.palette, paint.Coming, paint.Dying)
	case b.Guess.Result == nil:
		return paint.MarkLegend(c, b.palette, paint.Guessed)
	}
	return paint.MarkLegend(c, b.palette, paint.Right, paint.Wrong, paint.Missed)
}

// drawPointers has the border point at the cursor, which may be one dot among thousands.
func (b *Board) drawPointers(c display.Canvas, area image.Rectangle) {
	if cursor := b.frame.View.CharOf(b.Tools.Cursor).Add(area.Min); cursor.In(area) && b.Aiming() {
		c.Set(cursor.X, c.Area.Min.Y, "▼", b.palette.Cursor)
		c.Set(cursor.X, c.Area.Max.Y-1, "▲", b.palette.Cursor)
		c.Set(c.Area.Min.X, cursor.Y, "▶", b.palette.Cursor)
		c.Set(c.Area.Max.X-1, cursor.Y, "◀", b.palette.Cursor)
	}
}

// drawTitle names the board, and says as much more as there is room for.
func (b *Board) drawTitle(c display.Canvas) {
	name := words.Name(b.frame.About)
	if b.frame.Unsaved {
		name = display.Shorten(name, c.Area.Dx()-5) + "*"
	}
	used := paint.Label(c, 0, name, b.palette.Title)
	rest := c.Inset(1, 0).Columns(used, c.Area.Dx())
	rule := "· " + b.frame.Rule.String() + " "
	grid := "· " + words.Grid(b.frame.Topology) + " "
	short := "· " + display.Shorten(b.frame.Rule.String(), 16) + " " // a MAP rule takes 89 columns
	for _, details := range []string{rule + grid, rule + strings.Replace(grid, " edges", "", 1), rule, short + grid, short} {
		if display.Width(details) <= rest.Area.Dx() {
			rest.Line(0, details, b.palette.Text)
			return
		}
	}
}

func (b *Board) drawFooter(c display.Canvas, crowdedLabels bool) {
	p := b.palette
	used := 0
	if status := b.status(); status != "" {
		used = paint.Label(c, 0, status, p.Text)
	}
	rest := c.Inset(1, 0).Columns(used, c.Area.Dx())
	if !b.screen.Panels {
		rest.Right(0, " "+b.countsText(rest.Area.Dx()-2)+" ", p.Strong)
		return
	}
	rest = rest.Columns(0, rest.Area.Dx()-b.drawMarkLegend(rest)-b.drawStateLegend(rest))
	note := func(text string, holds bool) {
		if holds && len(text) <= rest.Area.Dx() {
			rest.Right(0, text, p.Accent)
			rest = rest.Columns(0, rest.Area.Dx()-len(text))
		}
	}
	note(" more out of view ", b.CellsOutOfView())
	note(" ] for more labels ", crowdedLabels)
	switch frame := b.frame; {
	case frame.Scheme.States() > 0:
	case frame.Coloring:
		rest.Right(0, " colouring… ", p.Muted)
	case frame.Scheme == ink.Trails && frame.ColorsSince > frame.First:
		paint.Legend(rest, p, frame.Scheme, ", since "+ticks.Brief(frame.ColorsSince))
	case frame.Scheme != ink.Births || frame.Generation > frame.First:
		paint.Legend(rest, p, frame.Scheme, "")
	}
}

// status says what the cells stand for, the scale once the user has zoomed, and where the cursor is and what it does.
func (b *Board) status() string {
	var parts []string
	if background := words.Background(b.frame); background != "" {
		parts = append(parts, background)
	}
	if b.zoomed {
		parts = append(parts, b.frame.View.Scale())
	}
	if b.Aiming() {
		parts = append(parts, words.Point(b.Tools.Cursor))
	}
	switch b.Tools.Mode {
	case editor.Idle:
	case editor.PenDown:
		parts = append(parts, "pen down")
	case editor.DrawingLine:
		parts = append(parts, "line")
	case editor.DrawingBox:
		parts = append(parts, "rectangle")
	case editor.Selecting:
		parts = append(parts, engine.FormatSize(b.Tools.Selection().Size())+" selected")
	case editor.Holding:
		parts = append(parts, display.Shorten(b.Tools.Hand.Name, 20)+" in hand")
	case editor.Moving:
		parts = append(parts, "moving "+engine.FormatSize(b.Tools.Hand.Size))
	}
	if age := b.Tools.Hand.Age; age != 0 && b.Tools.InHand() {
		parts[len(parts)-1] += fmt.Sprintf(", %+d", age)
	}
	if pen := b.Pen(); pen == 0 || pen > 1 && !b.screen.Panels { // which no legend shows
		parts = append(parts, fmt.Sprint("draws state ", pen))
	}
	if b.Tools.InHand() && b.Tools.Landing != editor.Or {
		parts = append(parts, b.Tools.Landing.String())
	} else if !b.Tools.InHand() && b.Tools.Symmetry.On() {
		parts = append(parts, "symmetry: "+b.Tools.Symmetry.Name)
	}
	if b.framing.follow == runner.Closely {
		parts = append(parts, "following")
	}
	return strings.Join(parts, " · ")
}

// countsText returns the generation and the population for a screen without panels, in as many words as fit.
func (b *Board) countsText(width int) string {
	frame := b.frame
	generation := "gen " + engine.FormatCount(frame.Generation)
	population := "pop " + engine.FormatCount(frame.Population)
	short := generation + " " + population
	long := generation + " · " + population + " · " + words.Pace(frame)
	for _, text := range []string{long + " · " + words.Verdict(frame), long, words.RunSymbol(frame) + " " + short, short} {
		if display.Width(text) <= width {
			return text
		}
	}
	return "g" + ticks.Brief(frame.Generation) + " p" + ticks.Brief(frame.Population)
}

// drawNotice draws the notice over the cells, away from the cursor.
func (b *Board) drawNotice(c display.Canvas) {
	notice := *b.notice
	if notice.Text == "" {
		notice.Text = b.persistentNotice()
	}
	height := min(notice.Rows(c.Area.Dx()), c.Area.Dy())
	box := c.Rows(c.Area.Dy()-height, height)
	if b.PlaceOf(b.Tools.Cursor).In(box.Area) {
		box = c.Rows(0, height)
	}
	if height == 1 {
		box = box.Clip(widget.Centered(box.Area, image.Pt(display.Width(notice.Text)+2, 1)))
	}
	notice.Draw(box, b.palette)
}

// persistentNotice returns what needs saying for as long as it is true.
func (b *Board) persistentNotice() string {
	frame := b.frame
	switch {
	case b.Forecast != "":
		return b.Forecast
	case b.Guess != nil && !b.screen.Explanation:
		return b.guessNotice()
	case b.Explain && !b.screen.Explanation:
		return frame.Explanation.String()
	case frame.Futures.On && !b.screen.Panels:
		return words.Differing(frame) + ". " + strings.Join(words.Parting(frame), " ")
	case frame.Population == 0 && words.Blank(frame) && b.Idle() && !b.screen.Progress:
		return "Draw with the arrows and x, or with the mouse."
	case frame.Population > 0 && b.Idle() && b.CellsOutOfView() && !slices.ContainsFunc(frame.Dots, frame.Scheme.Alive):
		return "No cells in view: f fits them, t follows."
	}
	return ""
}

// guessNotice stands in for the panels of a guess.
func (b *Board) guessNotice() string {
	result := b.Guess.Result
	if result == nil {
		return "Mark each cell that will be alive next."
	}
	var parts []string
	if !b.screen.Panels {
		parts = append(parts, "Your guess: "+result.String()+".")
	}
	if e, checked := result.Explain(b.Tools.Cursor); checked {
		parts = append(parts, "Was "+e.String()+".")
	}
	return strings.Join(parts, " ")
}
