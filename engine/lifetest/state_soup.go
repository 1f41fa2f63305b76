package lifetest

import (
	"image"
	"math/rand/v2"

	"lifeline/engine"
)

// StateSoup returns random cells in an area, of which about a third are in state 0 and the others in any of so many states.
func StateSoup(random *rand.Rand, area image.Rectangle, states int) *engine.Cells {
	cells := new(engine.Cells)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if random.IntN(3) != 0 {
				cells.SetState(image.Pt(x, y), uint8(1+random.IntN(states-1)))
			}
		}
	}
	return cells
}
