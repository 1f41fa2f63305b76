package board

import (
	"cmp"
	"image"

	"lifeline/engine"
	"lifeline/tui/internal/editor"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/viewport"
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

// ToggleFollow has the view keep the pattern near its middle, or stay.
func (b *Board) ToggleFollow() {
	if f := &b.framing; f.follow == runner.Closely {
		b.stopFollowing()
	} else {
		f.follow = runner.Closely
		f.core = f.core && f.fitted
	}
}

// FillRequest says what view frames should have.
func (b *Board) FillRequest(request *runner.Request) {
	request.View = b.View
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
	b.View.Fit(cmp.Or(core, viewport.Cell(b.Tools.Cursor)))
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
	return Summary{d.Universe().Topology(), d.Universe().Bounds(), d.Soup != nil}
}

const middleOfTheSoup = "This is the middle of the soup; f shows it all."

// ResetView chooses the first view of a board, which then keeps its core in sight until the user moves it.
func (b *Board) ResetView(board Summary) {
	b.Tools.Release()
	b.CursorUsed, b.zoomed = false, false
	b.chooseView(board)
	b.Tools.Cursor = b.View.Center
}

// chooseView shows the whole grid if its cells can then be made out, else the
// live cells, or the middle of a very large soup.
func (b *Board) chooseView(board Summary) {
	const greyShift = 3 // with dots of 8x8 cells, a soup is all one grey
	topology := board.Topology
	bounds := board.Bounds
	b.View.Size = b.viewArea(b.View).Size()
	b.View.Fit(topology.Rect())
	if side, _ := b.View.Dot(); side < 2 || b.View.View().Shift > 0 || bounds.Empty() {
		whole := b.View
		b.View.Fit(cmp.Or(bounds, viewport.Cell(image.Point{})))
		if topology.Finite() && whole.Zoom == b.View.Zoom {
			b.View = whole
		}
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

// Hold takes a piece in hand, to be stamped, and makes room for it in the view.
func (b *Board) Hold(piece editor.Piece) {
	b.Tools.Hold(piece)
	if size := b.View.Cells().Size(); piece.Size.X > size.X || piece.Size.Y > size.Y {
		b.stopFollowing()
		b.View.Fit(image.Rectangle{Max: piece.Size}.Add(b.Tools.HandAt()))
	}
}

// ShowArea centres the view on an area. It keeps the zoom if that suits.
func (b *Board) ShowArea(area image.Rectangle) {
	b.stopFollowing()
	zoom := min(b.View.Zoom, viewport.HalfBlocks)
	b.View.Fit(area)
	b.View.Zoom = max(b.View.Zoom, zoom)
	b.Tools.Cursor = viewport.Clamp(b.View.Center, b.frame.Topology.Rect())
	b.Marked = area.Inset(-1)
}
