package replay

import (
	"image"
	"testing"
	"time"

	"lifeline/engine"
	"lifeline/engine/lifetest"
)

func TestCheckpointsKeepTheirOrderMemoryAndWork(t *testing.T) {
	at := func(generation int64, work time.Duration) Checkpoint {
		return Checkpoint{State: engine.State{Generation: generation}, Memory: generation, Work: work}
	}
	c := StartingAt(at(10, 0))
	c.Insert(at(40, 30))
	c.Insert(at(20, 10))
	for generation, want := range map[int64]int64{0: 10, 10: 10, 19: 10, 20: 20, 39: 20, 99: 40} {
		if got := c.Latest(generation).State.Generation; got != want {
			t.Errorf("generation %d is replayed from %d, want %d", generation, got, want)
		}
	}
	if c.LaterMemory() != 60 || c.Latest(40).Work != 20 {
		t.Errorf("with three: %+v", c)
	}
	c.RemoveFunc(func(one *Checkpoint) bool { return one.State.Generation < 40 })
	if c.Len() != 2 || c.OriginMemory() != 10 || c.LaterMemory() != 40 || c.Latest(40).Work != 30 {
		t.Errorf("with the origin and the last: %+v", c)
	}
}

func TestACursorGoesBackAsABisectionDoes(t *testing.T) {
	glider := lifetest.Cells("bo$2bo$3o!") // one cell down and to the right in four generations
	cursor := NewCursor(engine.State{Cells: glider}, engine.Options{})
	for _, cells := range []int{0, 16, 8, 12, 10, 8, 9} {
		got, err := cursor.At(t.Context(), int64(4*cells))
		if err != nil || !got.Equal(glider.Translate(image.Pt(cells, cells))) {
			t.Fatalf("generation %d is wrong (%v)", 4*cells, err)
		}
	}
}
