package engine

import (
	"fmt"
	"image"
	"strconv"
	"strings"
)

// A Symmetry is a way for a soup to be symmetric. The zero Symmetry is C1: none.
// [ParseSymmetry] and [Symmetries] give the others.
type Symmetry struct{ index uint8 }

var (
	halfTurn     = []Transform{Rotate180}
	quarterTurns = []Transform{Rotate180, RotateLeft, RotateRight}
	bothAxes     = []Transform{Rotate180, MirrorX, MirrorY}
	bothDiagonal = []Transform{Rotate180, Transpose, AntiTranspose}
	allTurns     = []Transform{Rotate180, RotateLeft, RotateRight, MirrorX, MirrorY, Transpose, AntiTranspose}
)

// A symmetryGroup is the transforms that leave a soup as it is.
type symmetryGroup struct {
	name       string
	transforms []Transform // besides Identity
	// even is 1 on an axis where the centre lies between the cells -1 and 0, and 0 where it is the cell 0.
	even image.Point
}

var symmetryGroups = [...]symmetryGroup{
	{"C1", nil, image.Pt(0, 0)},
	{"C2_1", halfTurn, image.Pt(0, 0)},
	{"C2_2", halfTurn, image.Pt(0, 1)},
	{"C2_4", halfTurn, image.Pt(1, 1)},
	{"C4_1", quarterTurns, image.Pt(0, 0)},
	{"C4_4", quarterTurns, image.Pt(1, 1)},
	{"D2_+1", []Transform{MirrorY}, image.Pt(0, 0)},
	{"D2_+2", []Transform{MirrorY}, image.Pt(0, 1)},
	{"D2_x", []Transform{Transpose}, image.Pt(0, 0)},
	{"D4_+1", bothAxes, image.Pt(0, 0)},
	{"D4_+2", bothAxes, image.Pt(1, 0)},
	{"D4_+4", bothAxes, image.Pt(1, 1)},
	{"D4_x1", bothDiagonal, image.Pt(0, 0)},
	{"D4_x4", bothDiagonal, image.Pt(1, 1)},
	{"D8_1", allTurns, image.Pt(0, 0)},
	{"D8_4", allTurns, image.Pt(1, 1)},
}

// Symmetries lists every symmetry, from C1 to D8_4.
func Symmetries() []Symmetry {
	all := make([]Symmetry, len(symmetryGroups))
	for i := range all {
		all[i].index = uint8(i)
	}
	return all
}

// String returns Catagolue's name, such as "C1" or "D4_+2". C is for turns and
// D for mirrors, + along the axes and x along the diagonals. The last digit is
// how many cells touch the centre.
func (s Symmetry) String() string { return symmetryGroups[s.index].name }

// ParseSymmetry reads what [Symmetry.String] writes, in either case.
func ParseSymmetry(text string) (Symmetry, error) {
	name := strings.ToUpper(strings.TrimSpace(text))
	var all, begun []string
	for _, s := range Symmetries() {
		if strings.EqualFold(name, s.String()) {
			return s, nil
		}
		all = append(all, s.String())
		if strings.HasPrefix(strings.ToUpper(s.String()), name) {
			begun = append(begun, s.String())
		}
	}
	if len(begun) == 0 {
		begun = all
	}
	return Symmetry{}, fmt.Errorf("%s is not a symmetry: use %s", strconv.Quote(text), strings.Join(begun, ", "))
}

// Fit returns the largest size, within the given one, that a soup of this
// symmetry can fill. A side may have to be odd or even, or both sides equal.
func (s Symmetry) Fit(size image.Point) image.Point {
	var moves Transform
	for _, t := range symmetryGroups[s.index].transforms {
		moves |= t
	}
	even := symmetryGroups[s.index].even
	if moves&swapAxes != 0 {
		size.X = min(size.X, size.Y)
		size.Y = size.X
	}
	if moves&negateX != 0 && size.X&1 == even.X {
		size.X--
	}
	if moves&negateY != 0 && size.Y&1 == even.Y {
		size.Y--
	}
	return size
}

// offset returns how far the transform, which is about the origin, misses the same one about the centre.
func (g symmetryGroup) offset(t Transform) image.Point {
	return t.Apply(g.even).Sub(g.even).Div(2)
}

// leads reports whether no image of a cell lies right of it, or straight below
// it. Of the cells that must be alike, just one does.
func (g symmetryGroup) leads(p image.Point) bool {
	for _, t := range g.transforms {
		if q := t.Apply(p).Add(g.offset(t)); q.X > p.X || q.X == p.X && q.Y > p.Y {
			return false
		}
	}
	return true
}

// withImages returns the cells and all their images.
func (g symmetryGroup) withImages(cells *Cells) *Cells {
	all := cells.Clone()
	for _, t := range g.transforms {
		for origin, block := range cells.Transform(t).Blocks() { // Translate would be one more copy
			all.AddBlock(origin.Add(g.offset(t)), block)
		}
	}
	return all
}
