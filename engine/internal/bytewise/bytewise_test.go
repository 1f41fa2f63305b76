package bytewise

import (
	"math/rand/v2"
	"slices"
	"testing"

	"lifeline/engine/internal/bitmap"
	"lifeline/engine/internal/kernel"
)

func TestRoutinesDoWhatALoopOverTheCellsDoes(t *testing.T) {
	const stride, toStride = 200, 217
	random := rand.New(rand.NewPCG(1, 2))
	cells := make([]uint8, stride*300)
	for i := range cells {
		cells[i] = uint8(random.IntN(256) * random.IntN(2))
	}
	for _, k := range kernel.Available() {
		routines := For(k)
		for width := 1; width <= stride; width++ {
			got, want := make([]uint8, toStride*4), make([]uint8, toStride*4)
			routines.Copy(got[1:], toStride, cells, stride, width, 3)
			for y := range 3 {
				copy(want[1+y*toStride:][:width], cells[y*stride:])
			}
			if !slices.Equal(got, want) {
				t.Errorf("%s: a copy of %d columns differs", k.Name, width)
			}
		}
		other := slices.Clone(cells)
		other[3]++
		other[9*stride+Lanes-1] ^= 0x80
		other[10*stride+7]++ // below the rows
		if got := routines.Differing(cells, stride, other, stride, 10); got != 1<<3|1<<(Lanes-1) {
			t.Errorf("%s: the columns %b differ", k.Name, got)
		}
		for _, mask := range []uint8{0, 1, 0x80, 0xff} {
			var got, want bitmap.Block
			count := 0
			for i, state := range cells {
				x, y := i%stride, i/stride
				if state&mask == 0 || x >= 3*Lanes {
					continue
				}
				count++
				if y < bitmap.Size {
					want[y] |= 1 << x
				}
			}
			routines.Pack(&got, cells, stride, mask)
			if got != want || routines.Count(cells, stride, 3*Lanes, 300, mask) != count {
				t.Errorf("%s: the cells with a bit of %#x are packed or counted wrongly", k.Name, mask)
			}
		}
	}
}
