package viewport

import "image"

// Shrink returns the dot that holds a cell.
func Shrink(cell image.Point, shift int) image.Point { return image.Pt(cell.X>>shift, cell.Y>>shift) }

// Middle returns the cell that [engine.Centered] would put at the origin.
func Middle(area image.Rectangle) image.Point { return area.Min.Add(area.Size().Div(2)) }

// Clamp returns the point of an area that is nearest to p.
func Clamp(p image.Point, area image.Rectangle) image.Point {
	return image.Pt(max(min(p.X, area.Max.X-1), area.Min.X), max(min(p.Y, area.Max.Y-1), area.Min.Y))
}

// Cell returns the area of one cell.
func Cell(p image.Point) image.Rectangle { return image.Rectangle{Min: p, Max: p.Add(image.Pt(1, 1))} }

func mulPoints(p, q image.Point) image.Point { return image.Pt(p.X*q.X, p.Y*q.Y) }

func divPoints(p, q image.Point) image.Point { return image.Pt(floorDiv(p.X, q.X), floorDiv(p.Y, q.Y)) }

// covering returns the tiles of some size that an area touches.
func covering(area image.Rectangle, tile image.Point) image.Rectangle {
	if area.Empty() {
		return image.Rectangle{}
	}
	one := image.Pt(1, 1)
	return image.Rectangle{Min: divPoints(area.Min, tile), Max: divPoints(area.Max.Sub(one), tile).Add(one)}
}

func floorDiv(a, b int) int {
	if a < 0 {
		a -= b - 1
	}
	return a / b
}
