package engine

import (
	"image"
	"math/bits"
)

// plain is a universe that recomputes every block in every generation.
type plain struct {
	state    State
	previous *Cells
	limit    int64
}

func (u *plain) Rule() Rule                        { return u.state.Rule }
func (u *plain) Topology() Topology                { return u.state.Topology }
func (u *plain) Generation() int64                 { return u.state.Generation }
func (u *plain) Population() int64                 { return u.state.Cells.Population() }
func (u *plain) Bounds() image.Rectangle           { return u.state.Cells.Bounds() }
func (u *plain) Cells(area image.Rectangle) *Cells { return u.state.Cells.Crop(area) }
func (u *plain) EdgeContact() int64                { return u.state.EdgeContact }
func (u *plain) Memory() int64                     { return 2 * u.state.Cells.Memory() }

func (u *plain) State() State {
	state := u.state
	state.Cells = state.Cells.Clone()
	return state
}

func (u *plain) Toggle(cells *Cells) error {
	if err := u.state.Topology.checkHolds(cells); err != nil {
		return err
	}
	u.state.Cells.Toggle(cells)
	u.previous.Add(cells)
	return nil
}

func (u *plain) Step(populations []int64) (int, error) {
	topology, rect := u.state.Topology, u.state.Topology.Rect()
	for i := range populations {
		source := u.state.Cells
		if topology.Edges == EdgesWrap {
			source = source.Clone()
			for y := -1; y <= 1; y++ {
				for x := -1; x <= 1; x++ {
					if shift := image.Pt(x*rect.Dx(), y*rect.Dy()); x != 0 || y != 0 {
						source.Add(u.state.Cells.Crop(rect.Inset(-1).Sub(shift)).Translate(shift))
					}
				}
			}
		}
		next := source.Next(u.state.Rule)
		if err := topology.checkHolds(next); err != nil {
			if !topology.Bounded() {
				return i, err
			}
			if topology.Edges == EdgesDead && u.state.EdgeContact == 0 {
				u.state.EdgeContact = u.state.Generation + 1
			}
			next = next.Crop(rect)
		}
		if !topology.Bounded() && 2*next.Memory() > u.limit {
			return i, &MemoryError{2 * next.Memory(), u.limit}
		}
		u.previous, u.state.Cells = u.state.Cells, next
		u.state.Generation++
		populations[i] = next.Population()
	}
	return len(populations), nil
}

func (u *plain) Render(view View, dots []Dot) {
	clear(dots)
	area := image.Rectangle{Min: view.Dots.Min.Mul(1 << view.Shift), Max: view.Dots.Max.Mul(1 << view.Shift)}
	for pass, cells := range []*Cells{u.state.Cells, u.previous} {
		for origin, block := range cells.Crop(area).Blocks() {
			for y, row := range block {
				for ; row != 0; row &= row - 1 {
					x := (origin.X+bits.TrailingZeros64(row))>>view.Shift - view.Dots.Min.X
					dot := &dots[((origin.Y+y)>>view.Shift-view.Dots.Min.Y)*view.Dots.Dx()+x]
					if pass == 0 {
						*dot = Newborn
					} else if *dot == Newborn {
						*dot = Survivor
					}
				}
			}
		}
	}
}

// Next returns the generation that follows c on the plane. For more than a few
// generations a [Universe] is much quicker.
func (c *Cells) Next(rule Rule) *Cells {
	next, done := new(Cells), map[image.Point]bool{}
	for home, block := range c.stored() {
		for origin := range blockOrigins(block.bounds().Add(home).Inset(-1)) {
			if done[origin] {
				continue
			}
			done[origin] = true
			var columns [3][BlockSize + 2]uint64
			for x := range 3 {
				left := origin.X + (x-1)*BlockSize
				if b := c.blocks[image.Pt(left, origin.Y)]; b != nil {
					copy(columns[x][1:], b[:])
				}
				columns[x][0] = c.blockRow(image.Pt(left, origin.Y-1))
				columns[x][BlockSize+1] = c.blockRow(image.Pt(left, origin.Y+BlockSize))
			}
			var result Block
			for y := range result {
				var sum [4]uint64
				for _, row := range []int{y, y + 1, y + 2} {
					middle := columns[1][row]
					for _, carry := range []uint64{middle<<1 | columns[0][row]>>63, middle, middle>>1 | columns[2][row]<<63} {
						for digit := 0; carry != 0; digit++ {
							sum[digit], carry = sum[digit]^carry, sum[digit]&carry
						}
					}
				}
				for total := 1; total <= 9; total++ {
					var match uint64
					if rule.Next(true, total-1) {
						match |= columns[1][y+1]
					}
					if rule.Next(false, total) {
						match |= ^columns[1][y+1]
					}
					for digit := 0; digit < 4 && match != 0; digit++ {
						match &= sum[digit] ^ (uint64(total>>digit&1) - 1)
					}
					result[y] |= match
				}
			}
			next.storeCopy(origin, &result)
		}
	}
	return next
}
