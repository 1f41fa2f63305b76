package tui

import (
	"image"

	"lifeline/tui/internal/paint"
	"lifeline/tui/internal/viewport"
)

// A layout divides the screen. A part that has no room is empty.
//
//	┌ board ───────┐┌ side ┐       status
//	│    inside    ││      │       inside       on a small screen
//	└──────────────┘└──────┘       hints
//	 hints
type layout struct {
	board, inside, side, status, hints image.Rectangle
}

func arrange(screen image.Point, panels bool) (l layout) {
	body := image.Rectangle{Max: screen}
	if screen.Y >= 3 {
		body.Max.Y--
		l.hints = image.Rect(0, body.Max.Y, screen.X, screen.Y)
	}
	if screen.X < 36 || screen.Y < 9 {
		l.status = image.Rect(0, 0, screen.X, min(screen.Y, 1))
		body.Min.Y = l.status.Max.Y
		l.inside = body
		return l
	}
	if panels && screen.X >= 60 && screen.Y >= 13 {
		width := min(max(screen.X/4, 26), 44)
		width += (screen.X - width) % 2 // the closest zoom needs pairs of columns
		l.side = image.Rect(screen.X-width, 0, screen.X, body.Max.Y)
		body.Max.X -= width
	}
	l.board, l.inside = body, body.Inset(1)
	return l
}

// viewArea returns where a view's cells go, which leaves room for any axes.
func (l layout) viewArea(view viewport.Viewport, axes bool) image.Rectangle {
	area := l.inside
	if view.Size = area.Size(); axes && area.Dx() >= 30 && area.Dy() >= 5 {
		area.Min = area.Min.Add(image.Pt(paint.AxisWidth(view), 1))
	}
	return area
}

// centered returns a rectangle of at most the given size in the middle of area.
func centered(area image.Rectangle, size image.Point) image.Rectangle {
	corner := area.Min.Add(area.Size().Sub(size).Div(2))
	return image.Rectangle{Min: corner, Max: corner.Add(size)}.Intersect(area)
}
