package picture

import (
	"context"
	"errors"
	"image"
	"io"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
)

func TestGIFShowsEveryGenerationOfTheReference(t *testing.T) {
	for _, style := range []Style{{CellSize: 1}, {CellSize: 4, Grid: true}} {
		want := soup(5, image.Pt(67, 31), engine.EdgesWrap)
		g, notes := animated(t, want, 60, style)
		wantNotes(t, notes)
		if len(g.Image) != 61 || g.LoopCount != 0 {
			t.Fatalf("%d frames, loop count %d", len(g.Image), g.LoopCount)
		}
		watch(t, g, func(frame int, screen image.Image) {
			if !liveIn(screen, style.CellSize).Equal(onGrid(want)) {
				t.Fatalf("%+v: frame %d is wrong", style, frame)
			}
			want = lifetest.Next(want)
		})
	}
}

func TestGIFOfThePlaneHoldsItsCameraStill(t *testing.T) {
	want := onPlane(diehard)
	g, _ := animated(t, want, 130, Style{CellSize: 2})
	var offset image.Point
	watch(t, g, func(frame int, screen image.Image) {
		got := liveIn(screen, 2)
		if frame == 0 {
			offset = got.Bounds().Min
		}
		if !got.Equal(want.Cells.Translate(offset)) {
			t.Fatalf("frame %d is wrong", frame)
		}
		want = lifetest.Next(want)
	})
	if len(g.Image) != 131 {
		t.Errorf("%d frames", len(g.Image))
	}
}

func TestLongRunsAreSampledAndShipsFollowed(t *testing.T) {
	for _, c := range []struct {
		generations int64
		frames      int
		stride      int
		notes       []string
	}{
		{0, 1, 1, nil},
		{1999, 2000, 1, nil},
		{2000, 668, 3, []string{"668 frames show 2,001 generations, one in every 3"}},
		{5998, 2000, 3, []string{"2,000 frames"}},
		{10001, 1113, 9, []string{"one in every 9"}},
	} {
		g, notes := animated(t, onPlane(glider), c.generations, Style{CellSize: 1})
		wantNotes(t, notes, c.notes...)
		if len(g.Image) != c.frames || g.Config.Width > 12 {
			t.Fatalf("%d generations: %d frames, %d wide", c.generations, len(g.Image), g.Config.Width)
		}
		watch(t, g, func(frame int, screen image.Image) {
			generation := frame * c.stride
			if frame == c.frames-1 {
				generation = int(c.generations)
			}
			if want := lifetest.Run(onPlane(glider), generation%4); !atOrigin(liveIn(screen, 1)).Equal(atOrigin(want.Cells)) {
				t.Fatalf("%d generations: frame %d is wrong", c.generations, frame)
			}
		})
	}
}

func TestPartingShipsStayInThePicture(t *testing.T) {
	cells := lifetest.Cells(glider)
	cells.Add(cells.Transform(engine.Rotate180).Translate(image.Pt(-1e9, -1e9)))
	g, notes := animated(t, engine.State{Cells: cells}, 8, Style{})
	wantNotes(t, notes, "scaled down")
	watch(t, g, func(frame int, screen image.Image) {
		if lit := liveIn(screen, 1).Bounds(); lit.Dx() < g.Config.Width*9/10 {
			t.Errorf("frame %d lights only %v", frame, lit)
		}
	})
}

func TestEarlyFramesAreScaledLikeTheLast(t *testing.T) {
	want := onPlane("3o!")
	want.Cells.Add(lifetest.Cells(glider).Translate(image.Pt(5, 5)))
	u := universe(t, want)
	style := Style{CellSize: 1}
	a := NewAnimation(u, 200, style, engine.Options{})
	a.limit = limits{pixels: 400, side: 20}
	record(t, a, u, 200)
	g, notes := decodedGIF(t.Context(), t, a, u)
	wantNotes(t, notes, "4x4 cells")
	watch(t, g, func(frame int, screen image.Image) {
		dots := new(engine.Cells)
		for p := range want.Cells.Points() {
			dots.Set(image.Pt(p.X>>2+2, p.Y>>2+3), true) // the margin, and the blinker's row above 0
		}
		if !liveIn(screen, 1).Equal(dots) {
			t.Fatalf("frame %d is wrong", frame)
		}
		want = lifetest.Next(want)
	})
}

func TestFrameRate(t *testing.T) {
	for fps, hundredths := range map[int]int{0: 1000, 1: 15000, 30: 500, 50: 300, 60: 300} {
		g, notes := animated(t, onPlane("3o!"), 149, Style{CellSize: 1, FPS: fps})
		total := 0
		for _, delay := range g.Delay {
			total += delay
			if delay < 2 {
				t.Fatalf("%d a second: a browser would stretch a delay of %d", fps, delay)
			}
		}
		if total != hundredths || (len(notes) == 1) != (fps > 50) {
			t.Errorf("150 frames at %d a second last %d, want %d; notes %q", fps, total, hundredths, notes)
		}
	}
}

func TestRecordingStaysInsideItsMemory(t *testing.T) {
	const budget = 1 << 20
	start := soup(9, image.Pt(128, 128), engine.EdgesWrap)
	u := universe(t, start)
	a := NewAnimation(u, 100, Style{CellSize: 1}, engine.Options{MaxMemory: budget})
	for range 100 {
		record(t, a, u, 1)
		held := 0
		for _, f := range a.frames {
			held += cap(f.runs)
		}
		if held > budget/memoryShare {
			t.Fatalf("%d bytes held at generation %d", held, u.Generation())
		}
	}
	g, notes := decodedGIF(t.Context(), t, a, u)
	wantNotes(t, notes, "within 128KiB (--max-memory")
	watch(t, g, func(frame int, screen image.Image) {
		if frame == len(g.Image)-1 && !liveIn(screen, 1).Equal(onGrid(lifetest.Run(start, 100))) {
			t.Error("the last frame is not the last generation")
		}
	})
}

func TestInterruptedRunKeepsItsDetail(t *testing.T) {
	u := universe(t, onPlane(diehard))
	a := NewAnimation(u, 1e15, Style{CellSize: 2}, engine.Options{})
	record(t, a, u, 50)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	g, notes := decodedGIF(ctx, t, a, u)
	wantNotes(t, notes)
	if len(g.Image) != 51 {
		t.Errorf("%d frames", len(g.Image))
	}
}

func TestInterruptedWriteHurriesToTheLastFrame(t *testing.T) {
	const cell, generations = 100, 999
	start := engine.State{Cells: lifetest.Cells("3o!"), Topology: engine.Topology{Edges: engine.EdgesDead, Size: image.Pt(10, 10)}}
	u := universe(t, start)
	a := NewAnimation(u, generations, Style{CellSize: cell}, engine.Options{})
	record(t, a, u, generations)
	ctx, cancel := context.WithCancel(t.Context())
	a.Progress = func(done, _ int) {
		if done == 10 {
			cancel()
		}
	}
	g, notes := decodedGIF(ctx, t, a, u)
	wantNotes(t, notes, "interruption")
	if len(g.Image) > 10+hurriedPixels/1_000_000+1 {
		t.Errorf("%d frames", len(g.Image))
	}
	watch(t, g, func(frame int, screen image.Image) {
		if frame == len(g.Image)-1 && !liveIn(screen, cell).Equal(onGrid(lifetest.Next(start))) {
			t.Error("the last frame is not the last generation")
		}
	})
}

var errFull = errors.New("disk full")

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errFull }

func TestWriteErrorsAreReported(t *testing.T) {
	for _, generations := range []int64{0, 200} {
		u := universe(t, soup(1, image.Pt(40, 40), engine.EdgesWrap))
		a := NewAnimation(u, generations, Style{}, engine.Options{})
		record(t, a, u, generations)
		if _, err := a.Write(t.Context(), fullDisk{}, u); !errors.Is(err, errFull) {
			t.Errorf("GIF: %v", err)
		}
		if _, err := Image(fullDisk{}, u, Style{}); !errors.Is(err, errFull) {
			t.Errorf("PNG: %v", err)
		}
	}
}

func BenchmarkAnimation(b *testing.B) {
	for _, c := range []struct {
		name        string
		state       engine.State
		generations int64
	}{
		{"soup64", soup(1, image.Pt(64, 64), engine.EdgesWrap), 1000},
		{"soup1024", soup(1, image.Pt(1024, 1024), engine.EdgesWrap), 200},
		{"acorn", onPlane("bo$3bo$2o2b3o!"), 5000},
	} {
		b.Run(c.name, func(b *testing.B) {
			frames := 0
			for b.Loop() {
				u := universe(b, c.state)
				a := NewAnimation(u, c.generations, Style{}, engine.Options{})
				a.Progress = func(int, int) { frames++ }
				record(b, a, u, c.generations)
				if _, err := a.Write(b.Context(), io.Discard, u); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(frames)/b.Elapsed().Seconds(), "frames/s")
		})
	}
}

func TestARunThatEndsEarlyIsNotSampled(t *testing.T) {
	cells := lifetest.Cells(glider)
	cells.Add(cells.Translate(image.Pt(1000, 1000)))
	u := universe(t, engine.State{Cells: cells})
	a := NewAnimation(u, 1_000_000, Style{CellSize: 1}, engine.Options{})
	record(t, a, u, 300)
	if len(a.frames) != 301 {
		t.Errorf("%d frames", len(a.frames))
	}
	notes, err := a.Write(t.Context(), io.Discard, u)
	if err != nil {
		t.Fatal(err)
	}
	wantNotes(t, notes)
}
