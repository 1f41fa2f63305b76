package kernel

import (
	"math/rand/v2"
	"testing"
)

// BenchmarkStep steps a row of random tiles that stays in the cache, by each method.
func BenchmarkStep(b *testing.B) {
	const tiles = 32
	random := rand.New(rand.NewPCG(5, 6))
	for _, k := range Available() {
		board := Board{Kernel: k, Tiles: make([]Tile, tiles+2)}
		for buffer := range board.Cells {
			board.Cells[buffer] = make([]uint64, len(board.Tiles)*k.Height())
		}
		var list []uint32
		for t := 1; t <= tiles; t++ {
			list = append(list, uint32(t))
			board.Tiles[t].Links[West], board.Tiles[t].Links[East] = uint32((t-1)*k.Height()), uint32((t+1)*k.Height())
			for y := range k.Height() {
				board.Cells[0][t*k.Height()+y] = random.Uint64()
			}
		}
		for method, rule := range []law{conway, randomLifeLike(random), func(n uint) bool { return n != 0 && random.IntN(2) == 0 }} {
			board.Rules[0] = Compile(TableOf(rule))
			b.Run(k.Name+"/"+[]string{"conway", "life-like", "table"}[method], func(b *testing.B) {
				for b.Loop() {
					board.Step(0, list, false)
				}
				b.ReportMetric(float64(b.N*tiles*Width*k.Height())/b.Elapsed().Seconds()/1e9, "Gcells/s")
			})
		}
	}
}
