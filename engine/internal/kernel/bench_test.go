package kernel

import (
	"fmt"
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
		step := func(name string, rule law) {
			board.Rules[0] = Compile(TableOf(rule))
			b.Run(k.Name+"/"+name, func(b *testing.B) {
				for b.Loop() {
					board.Step(0, list, false)
				}
				b.ReportMetric(float64(b.N*tiles*Width*k.Height())/b.Elapsed().Seconds()/1e9, "Gcells/s")
			})
		}
		step("conway", conway)
		step("life-like", seeds)
		for _, count := range []int{1, 2, 4} {
			some := []uint{0o070, 0o166, 0o003, 0o025}[:count]
			step(fmt.Sprint("conway-but-", count), butFor(conway, some...))
			step(fmt.Sprint("life-like-but-", count), butFor(seeds, some...))
		}
		step("table", randomTable(random))
	}
}
