package runner

import (
	"context"
	"errors"
	"image"
	"testing"
	"testing/synctest"
	"time"

	"lifeline/engine"
	"lifeline/engine/lifetest"
	"lifeline/tui/internal/editor"
)

// A bench is a runner on synctest's clock, with a count of what it has reported.
type bench struct {
	*Runner
	end                    func()
	frames, pauses, drafts int
	stopped                error
}

func start(t *testing.T, state engine.State, session Session, memory int64) *bench {
	var err error
	session.Document, err = editor.Open(editor.Start{State: state}, engine.Options{Threads: 1, MaxMemory: memory})
	if err != nil {
		t.Fatal(err)
	}
	b := new(bench)
	b.Runner = New(&session, Request{}, Config{
		FPS: 10, OnFrame: func() { b.frames++ }, OnStop: func(err error) { b.stopped = err },
		OnPause: func() { b.pauses++ }, OnDraft: func(editor.Draft) { b.drafts++ },
		NextSoup: func(*Session) (editor.Start, error) { return editor.Start{State: cells("bo$2bo$3o!")}, nil },
	})
	ctx, cancel := context.WithCancel(t.Context())
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		b.Run(ctx)
	}()
	b.end = func() {
		cancel()
		<-ended
	}
	t.Cleanup(b.end)
	return b
}

func cells(rle string) engine.State { return engine.State{Cells: lifetest.Cells(rle)} }

func (b *bench) after(d time.Duration) *Frame {
	time.Sleep(d)
	synctest.Wait()
	return b.Frame()
}

func TestRunKeepsItsSpeedAndItsFrameRate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := start(t, cells("3o!"), Session{Running: true, Speed: 100}, 0)
		if frame := b.after(3 * time.Second); frame.Generation < 290 || frame.Generation > 301 || b.frames < 29 || b.frames > 31 {
			t.Errorf("3 s at 100 a second and 10 frames gave generation %d in %d frames", frame.Generation, b.frames)
		}
	})
}

func TestPausedRunnerAnswersAndThenRests(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := start(t, cells("3o!"), Session{Speed: 100}, 0)
		var seen int64
		b.Do(func(s *Session) { _ = s.Draw("", engine.CellsAt(image.Pt(9, 9)), true) }, func() { seen = b.Frame().Population })
		b.SetRequest(Request{Serial: 1, Explain: true, Cursor: image.Pt(1, 0)})
		if frame := b.after(0); seen != 4 || b.drafts != 1 || frame.Serial != 1 || frame.Explanation.Neighbours != 2 {
			t.Errorf("the command's end saw %d cells, with %d drafts, and then %+v", seen, b.drafts, frame)
		}
		if frames := b.frames; b.after(time.Hour).Generation != 0 || b.frames != frames {
			t.Errorf("an hour's pause made %d frames", b.frames-frames)
		}
	})
}

func TestCommandsQueuedAtTheEndAreCarriedOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := start(t, cells("!"), Session{}, 0)
		b.Do(func(*Session) { time.Sleep(time.Second) }, nil)
		synctest.Wait()
		b.Do(func(s *Session) { _ = s.Draw("", engine.CellsAt(image.Point{}), true) }, nil)
		b.end()
		if b.Frame().Population != 1 || b.drafts != 1 {
			t.Error("the edit was lost")
		}
	})
}

func TestVerdictPausesOnceOrBringsTheNextSoup(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := start(t, cells("2o$o!"), Session{Running: true, Speed: 100, AtVerdict: Pause}, 0)
		if b.after(10 * time.Second).Running {
			t.Error("a block did not pause the run")
		}
		b.Do(func(s *Session) { s.Running = true }, nil)
		if !b.after(10*time.Second).Running || b.pauses != 1 {
			t.Errorf("paused %d times", b.pauses)
		}
		b.Do(func(s *Session) { s.AtVerdict = NewSoup }, nil)
		if got := b.after(time.Second).Population; got != 5 {
			t.Errorf("the next board has %d cells", got)
		}
	})
}

func TestRunThatOutgrowsItsMemoryStops(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		state := cells("2o$obo$b2o2bo!")
		state.Rule, _ = engine.ParseRule("B2/S")
		b := start(t, state, Session{Running: true, Speed: 1000}, 1<<20)
		frame := b.after(time.Minute)
		if _, ok := errors.AsType[*engine.MemoryError](b.stopped); !ok || frame.Running || frame.Population == 0 {
			t.Errorf("stopped by %v with %d cells", b.stopped, frame.Population)
		}
	})
}
