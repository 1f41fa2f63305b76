package board

import (
	"cmp"
	"image"

	"lifeline/engine"
	"lifeline/tui/internal/editor"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/viewport"
	"lifeline/tui/internal/words"
)

// framing is how the view came to be where it is.
type framing struct {
	follow runner.Following
	core   bool // is what it follows

	fitted     bool // by Fit, at this zoom and generation
	zoom       int
	generation int64

	summary Summary           // of the board when it was opened
	first   viewport.Viewport // that was chosen for it
}

// stopFollowing leaves the view where the user has put it.
func (b *Board) stopFollowing() { b.framing = framing{} }

// Moved reports whether the view stays where the user has put it.
func (b *Board) Moved() bool { return b.framing.follow == runner.Still }

// ToggleFollow has the view keep the pattern near its middle, or stay.
func (b *Board) ToggleFollow() {
	if f := &b.framing; f.follow == runner.Closely {
		b.stopFollowing()
	} else {
		f.follow = runner.Closely
		f.core = f.core && f.fitted
	}
}

// FillRequest says what view frames should have, and which cell they should explain.
func (b *Board) FillRequest(request *runner.Request) {
	request.View = b.View
	if b.Explain || b.Guess != nil {
		request.Explain = true
		request.Cursor = b.Tools.Cursor
	}
	request.Follow = b.framing.follow
	request.Core = b.framing.core
	if request.Follow == runner.Loosely && (!b.Idle() || b.drag.Active()) { // the view holds still for work
		request.Follow = runner.Still
	}
}

// Fit shows the core of the live cells or, if it has just done that, all of them or the whole grid.
func (b *Board) Fit(core, all image.Rectangle) {
	before := b.View
	f := b.framing
	topology := b.frame.Topology
	if b.Tools.InHand() {
		core = core.Union(b.Tools.HandArea())
		all = all.Union(core)
	}
	b.View.Fit(cmp.Or(core, viewport.Cell(b.Tools.Cursor)))
	if b.small && !topology.Finite() && !core.Empty() {
		b.enlarge(core, patternMargin)
	}
	justDone := f.fitted && f.core && f.zoom == b.View.Zoom && (b.frame.Running || f.generation == b.frame.Generation)
	b.framing = framing{
		follow:     max(f.follow, runner.Loosely),
		core:       true,
		fitted:     true,
		zoom:       b.View.Zoom,
		generation: b.frame.Generation,
	}
	switch {
	case topology.Finite() && (core.Empty() || justDone || b.View == before):
		b.View.Fit(topology.Rect())
		b.framing.core = false
	case all.In(b.View.Cells()):
	case justDone:
		b.View.Fit(all)
		b.framing.core = false
	default:
		b.notice.Say("This leaves out the escaping ships; f again shows them.")
	}
	b.zoomed = true
	if b.View.Zoom > before.Zoom && b.Idle() { // where it was left says nothing of where to zoom in again
		b.CursorUsed = false
	}
	if !b.Tools.Cursor.In(b.View.Cells()) && !b.Tools.Anchored() {
		b.Tools.Cursor = b.View.Center
	}
}

// A Summary is what the first view of a board depends on.
type Summary struct {
	Topology engine.Topology
	Bounds   image.Rectangle
	Soup     bool
}

// SummaryOf returns the outline of a document's board.
func SummaryOf(d *editor.Document) Summary {
	const labelReach = 16 // cells; a label that lies further out is not worth a smaller pattern
	u := d.Universe()
	bounds := u.Bounds()
	near := bounds.Inset(-labelReach).Intersect(u.Topology().Rect())
	for _, label := range d.Labels {
		if centre, shows := label.At(u.Generation()); shows && centre.In(near) {
			bounds = bounds.Union(viewport.Cell(centre))
		}
	}
	return Summary{u.Topology(), bounds, d.Soup != nil}
}

const middleOfTheSoup = "This is the middle of the soup; f shows it all."

// ResetView chooses the first view of a board, which then keeps its core in sight until the user moves it.
func (b *Board) ResetView(board Summary) {
	b.Tools.Release()
	b.Guess = nil
	b.CursorUsed, b.zoomed = false, false
	b.chooseView(board)
	b.Tools.Cursor = b.View.Center
}

// A pattern or a grid of up to so many cells a side opens large, with grid lines.
const largestSmall = 40

// patternMargin is the cells that an enlarged pattern has round it, to change in.
const patternMargin = 2

// enlarge zooms in on an area that the view is centred on, for as long as a margin fits round it.
// A pattern also keeps some cells to move in, which a grid without a margin has no use for.
func (b *Board) enlarge(area image.Rectangle, margin int) {
	const leastCells = 10
	area = area.Inset(-margin)
	if margin > 0 {
		area = area.Union(engine.Centered(image.Pt(leastCells, leastCells)).Add(b.View.Center))
	}
	for closer := b.View; closer.Zoom >= viewport.Nearest && area.In(closer.Cells()); closer.Zoom-- {
		b.View = closer
	}
}

// chooseView shows the whole grid if its cells can then be made out, else the
// live cells, or the middle of a very large soup.
func (b *Board) chooseView(board Summary) {
	const greyShift = 3 // with dots of 8x8 cells, a soup is all one grey
	topology := board.Topology
	bounds := board.Bounds
	b.View.Size = b.viewArea(b.View).Size()
	b.View.Zoom = viewport.Squares
	b.View.Fit(topology.Rect())
	shown, margin := topology.Rect(), 0
	if side, _ := b.View.Dot(); side < 2 || b.View.View().Shift > 0 || bounds.Empty() {
		whole := b.View
		b.View.Fit(cmp.Or(bounds, viewport.Cell(image.Point{})))
		if topology.Finite() && whole.Zoom == b.View.Zoom {
			b.View = whole
		} else {
			shown, margin = bounds, patternMargin
		}
	}
	b.small = !shown.Empty() && max(shown.Dx(), shown.Dy()) <= largestSmall && b.View.Zoom == viewport.Squares
	if b.small {
		b.enlarge(shown, margin)
	}
	if b.framing.follow != runner.Closely {
		b.framing = framing{follow: runner.Loosely, core: true}
	}
	if board.Soup && b.View.View().Shift >= greyShift && b.View.Zoom > viewport.Braille+2 {
		for b.View.View().Shift > 0 && b.View.Zoom > viewport.Braille {
			b.View.Zoom--
		}
		b.stopFollowing()
		b.notice.Say(middleOfTheSoup)
	} else if b.notice.Text == middleOfTheSoup {
		b.notice.Clear()
	}
	b.framing.summary = board
	b.framing.first = b.View
}

// setCharSize changes between text and pixels. A first view is chosen again, as pixels come a moment after it.
func (b *Board) setCharSize(char image.Point) {
	if char == b.View.Char {
		return
	}
	first := b.framing.first
	untouched := first != viewport.Viewport{} && first.Center == b.View.Center && first.Zoom == b.View.Zoom && !b.CursorUsed
	b.View.Char = char
	if untouched {
		b.chooseView(b.framing.summary)
		b.Tools.Cursor = b.View.Center
	}
}

// Hold takes a piece in hand, to be stamped. It says so if the board's rule has no place for some of its states.
func (b *Board) Hold(piece editor.Piece) {
	from := piece.Rule
	piece, converted := piece.Under(b.frame.Rule)
	if converted {
		b.notice.Say("Converted from " + from.String() + ": " + words.Conversion(from, piece.Rule) + ".")
	} else if piece.Rule.Triangular() {
		b.notice.Say(words.Triangles)
	}
	b.Tools.Hold(piece)
	b.ShowHand()
}

// ShowHand brings all of the piece in hand into view, and zooms out if it must.
func (b *Board) ShowHand() {
	if area := b.Tools.HandArea(); !b.View.Holds(area) {
		b.stopFollowing()
		b.View.Fit(area)
	}
	b.RevealCursor()
}

// ShowObject marks an object, and centres the view on it at a zoom that suits. It leaves
// the view alone if that has the whole board, unless something on the screen covers the object.
func (b *Board) ShowObject(area, covered image.Rectangle) {
	onScreen := b.View.CharsOf(area).Add(b.viewArea(b.View).Min)
	if !b.frame.Bounds.In(b.View.Cells()) || onScreen.Overlaps(covered) {
		b.stopFollowing()
		zoom := min(b.View.Zoom, viewport.HalfBlocks)
		b.View.Fit(area)
		b.View.Zoom = max(b.View.Zoom, zoom)
	}
	b.Tools.Cursor = viewport.Clamp(viewport.Middle(area), b.frame.Topology.Rect())
	b.CursorUsed = true
	b.Marked = area.Inset(-1)
}
