package canvas

import (
	"context"
	"errors"
	"image"
	"math/rand/v2"
	"testing"

	"lifeline/engine"
)

// checkCells compares a canvas with the cells that were noted one by one as it was drawn on.
func checkCells(t *testing.T, c *Canvas, want map[image.Point]bool) {
	t.Helper()
	var bounds image.Rectangle
	for p := range want {
		bounds = bounds.Union(image.Rect(p.X, p.Y, p.X+1, p.Y+1))
	}
	if c.Bounds() != bounds {
		t.Errorf("the bounds are %v, want %v", c.Bounds(), bounds)
	}
	offset := image.Pt(-7, 100)
	cells, err := c.Cells(t.Context(), engine.Topology{}, offset)
	if err != nil {
		t.Fatal(err)
	}
	if cells.Population() != int64(len(want)) {
		t.Errorf("there are %d cells, want %d", cells.Population(), len(want))
	}
	for p := range cells.Points() {
		if !want[p.Sub(offset)] {
			t.Fatalf("%v was not drawn", p.Sub(offset))
		}
	}
}

func TestWordsAndRunsBecomeTheirCells(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	c, want := New(engine.DefaultMaxMemory), map[image.Point]bool{}
	for range 10_000 {
		at := image.Pt(random.IntN(4000)-2000, random.IntN(400)-200)
		word := random.Uint64() >> random.IntN(65)
		c.AddWord(at, word)
		for i := range 64 {
			if word>>i&1 == 1 {
				want[at.Add(image.Pt(i, 0))] = true
			}
		}
		at = image.Pt(random.IntN(4000)-2000, random.IntN(400)-200)
		length := 1 + random.IntN(1<<random.IntN(8))
		c.AddRun(at, length)
		for i := range length {
			want[at.Add(image.Pt(i, 0))] = true
		}
	}
	if len(c.pages) == 0 {
		t.Error("the log should have filled a page")
	}
	checkCells(t, c, want)
}

func TestAPenDrawsRowsFromItsOrigin(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	c, want := New(engine.DefaultMaxMemory), map[image.Point]bool{}
	origin := image.Pt(-70, -3)
	pen, at := c.Pen(origin), origin
	for range 3000 {
		n := 1 + random.IntN(1<<random.IntN(8))
		if random.IntN(20) == 0 {
			pen.Down(n)
			at = image.Pt(origin.X, at.Y+n)
			continue
		}
		alive := random.IntN(2) == 0
		pen.Put(n, alive)
		for range n {
			if alive {
				want[at] = true
			}
			at.X++
		}
	}
	pen.Flush()
	checkCells(t, c, want)
}

func TestOnlyALiveCellCanLieTooFar(t *testing.T) {
	c := New(engine.DefaultMaxMemory)
	pen := c.Pen(image.Point{})
	for range 4 { // these would add up to 0 if they overflowed
		pen.Put(1<<62, false)
	}
	pen.Flush()
	if c.Err() != nil {
		t.Fatalf("dead cells give %v", c.Err())
	}
	pen.Put(1, true)
	pen.Flush()
	if _, err := c.Cells(t.Context(), engine.Topology{}, image.Point{}); !errors.Is(err, ErrTooFar) {
		t.Errorf("got %v, want ErrTooFar", err)
	}
}

func TestTheBudgetCountsEachBlockOnce(t *testing.T) {
	const blocks = 100
	const blockBytes = engine.BlockSize * engine.BlockSize / 8
	grid := engine.Topology{Edges: engine.EdgesDead, Size: image.Pt(20_000, 200)}
	for _, test := range []struct {
		topology engine.Topology
		need     int64
	}{
		{grid, blocks * 2 * blockBytes},
		{engine.Topology{}, blocks * 3 * blockBytes},
	} {
		for budget, fits := range map[int64]bool{test.need: true, test.need - 1: false} {
			c := New(budget)
			for y := range engine.BlockSize {
				for block := range blocks {
					c.AddWord(image.Pt((blocks-1-block)*engine.BlockSize, y), 1)
				}
			}
			_, err := c.Cells(t.Context(), test.topology, image.Point{})
			if _, refused := errors.AsType[*engine.MemoryError](err); refused == fits || fits && err != nil {
				t.Errorf("%d bytes for %v: %v", budget, test.topology, err)
			}
		}
	}
}

func TestAHugeRunIsRefusedAsItIsDrawn(t *testing.T) {
	c := New(engine.DefaultMaxMemory)
	c.AddRun(image.Point{}, 1<<39)
	if _, refused := errors.AsType[*engine.MemoryError](c.Err()); !refused {
		t.Errorf("got %v, want a MemoryError", c.Err())
	}
}

func TestCellsStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	c := New(engine.DefaultMaxMemory)
	c.AddRun(image.Point{}, 3)
	if _, err := c.Cells(ctx, engine.Topology{}, image.Point{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want context.Canceled", err)
	}
}
