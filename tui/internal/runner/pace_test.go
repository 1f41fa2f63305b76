package runner

import (
	"testing"
	"testing/synctest"
	"time"

	"lifeline/engine"
	"lifeline/engine/lifetest"
	"lifeline/tui/internal/editor"
)

func TestSpeedAndFrameRateAreKept(t *testing.T) {
	for _, speed := range []int{1, 15, 1000, 10_000} {
		synctest.Test(t, func(t *testing.T) {
			document, err := editor.Open(editor.Start{State: engine.State{Cells: lifetest.Cells("3o!")}}, engine.Options{Threads: 1})
			if err != nil {
				t.Fatal(err)
			}
			frames := 0
			r := New(&Session{Document: document, Running: true, Speed: speed}, Request{}, Config{FPS: 20, OnFrame: func() { frames++ }})
			go r.Run(t.Context())
			time.Sleep(2*time.Second + time.Microsecond)
			r.Do(func(s *Session) { s.Running = false }, nil)
			synctest.Wait()
			if got, want := r.Frame().Generation, int64(2*speed); got < want-want/100 || got > want+1 {
				t.Errorf("%d generations in 2 s at %d a second", got, speed)
			}
			if want := 2 * min(speed, 20); frames < want-1 || frames > want+3 {
				t.Errorf("%d frames in 2 s at %d generations a second", frames, speed)
			}
			paused := frames
			time.Sleep(time.Hour)
			if frames != paused {
				t.Errorf("%d frames while paused", frames-paused)
			}
		})
	}
}

func TestASlowBoardDoesNotRushToCatchUp(t *testing.T) {
	var p pace
	start := time.Now()
	p.set(true, 100, start)
	if got := p.due(start.Add(time.Minute)); got != 26 {
		t.Errorf("%d generations are due", got)
	}
}
