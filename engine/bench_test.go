package engine_test

import (
	"fmt"
	"image"
	"runtime"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
)

func soupState(edges engine.Edges, side int) engine.State {
	size := image.Pt(side, side)
	state := engine.State{Cells: engine.Soup(1, size, 0.5)}
	if edges != engine.EdgesNone {
		state.Topology = engine.Topology{Edges: edges, Size: size}
	}
	return state
}

// benchmarkRun times the first generations of a state, and not the making of its universe.
func benchmarkRun(b *testing.B, state engine.State, threads, generations int) {
	populations := make([]int64, generations)
	for b.Loop() {
		b.StopTimer()
		u := mustNew(b, state, engine.Options{Threads: threads})
		b.StartTimer()
		if _, err := u.Step(populations); err != nil {
			b.Fatal(err)
		}
	}
	if size := state.Topology.Size; state.Topology.Bounded() {
		b.ReportMetric(float64(b.N*generations*size.X*size.Y)/b.Elapsed().Seconds()/1e9, "Gcells/s")
	}
}

func BenchmarkYoungSoup(b *testing.B) {
	for _, side := range []int{50, 256, 512, 1000, 1024, 4096, 16384} {
		for _, threads := range []int{1, 2} {
			b.Run(fmt.Sprintf("side=%d/threads=%d", side, threads), func(b *testing.B) {
				benchmarkRun(b, soupState(engine.EdgesDead, side), threads, 200)
			})
		}
	}
}

func BenchmarkLongRun(b *testing.B) {
	for _, c := range []struct {
		name        string
		state       engine.State
		generations int
	}{
		{"torus", soupState(engine.EdgesWrap, 1024), 10_000},
		{"plane", soupState(engine.EdgesNone, 1024), 10_000},
		{"small-soup", soupState(engine.EdgesNone, 16), 2000},
		{"acorn", engine.State{Cells: lifetest.Cells(acorn)}, 1_000_000},
		{"gun", engine.State{Cells: lifetest.Cells(gosperGun)}, 30_000},
	} {
		for _, threads := range []int{1, 2} {
			b.Run(fmt.Sprintf("%s/threads=%d", c.name, threads), func(b *testing.B) {
				benchmarkRun(b, c.state, threads, c.generations)
			})
		}
	}
}

func heapInUse() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

// BenchmarkGridMemory reports the heap that a stepped 16384² soup holds.
func BenchmarkGridMemory(b *testing.B) {
	const side = 16384
	for b.Loop() {
		before := heapInUse()
		u := mustNew(b, soupState(engine.EdgesWrap, side), engine.Options{})
		mustStep(b, u, 16)
		b.ReportMetric(8*(heapInUse()-before)/side/side, "bits/cell")
		runtime.KeepAlive(u)
	}
}

// BenchmarkGliderMemory reports what a glider's universe holds at generation 10,000,000, over that at 1,000.
func BenchmarkGliderMemory(b *testing.B) {
	for b.Loop() {
		u := mustNew(b, engine.State{Cells: lifetest.Cells(glider)}, engine.Options{})
		mustStep(b, u, 1000)
		young := u.Memory()
		for u.Generation() < 10_000_000 {
			mustStep(b, u, 1000)
		}
		b.ReportMetric(float64(u.Memory())/float64(young), "old/young")
	}
}

func BenchmarkRender(b *testing.B) {
	u := mustNew(b, soupState(engine.EdgesWrap, 4096), engine.Options{})
	mustStep(b, u, 100)
	view := engine.View{Dots: engine.Centered(image.Pt(400, 200))}
	dots := make([]engine.Dot, 400*200)
	for view.Shift = range 8 {
		b.Run(fmt.Sprint("shift=", view.Shift), func(b *testing.B) {
			for b.Loop() {
				u.Render(view, dots)
			}
		})
	}
}

func BenchmarkCopy(b *testing.B) {
	state := soupState(engine.EdgesWrap, 1024)
	u := mustNew(b, state, engine.Options{})
	b.Run("New", func(b *testing.B) {
		for b.Loop() {
			mustNew(b, state, engine.Options{})
		}
	})
	b.Run("State", func(b *testing.B) {
		for b.Loop() {
			u.State()
		}
	})
}
