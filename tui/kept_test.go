package tui

import (
	"errors"
	"image"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lifeline/engine/lifetest"
	"lifeline/tui/internal/job"
	"lifeline/tui/internal/kept"
	"lifeline/tui/internal/runner"
)

func resume(t *testing.T, state string) *sim {
	return launch(t, rig{Options: Options{Resume: true}, state: state})
}

func TestResumeFindsTheDrawingAfterOtherLaunches(t *testing.T) {
	state := t.TempDir()
	if _, err := loadFirstBoard(t.Context(), Options{Resume: true}, image.Pt(80, 24), kept.NewStore(state), patience); !errors.Is(err, kept.ErrNothingKept) {
		t.Fatalf("with nothing kept: %v", err)
	}
	beside := launch(t, rig{state: state})
	s := launch(t, rig{state: state}).press("N "+drawGlider+" n n n n").has(glider, 0, 1)
	s.stop()
	s.wait()
	if !errors.Is(s.err, ErrInterrupted) || !strings.Contains(s.messages.String(), "--resume") {
		t.Errorf("ended with %v, saying %q", s.err, s.messages.String())
	}
	beside.press("q").wait()
	for range 7 {
		launch(t, rig{state: state}).press("q").wait()
	}
	s = resume(t, state).counts("4", "5").has(glider, 0, 1).shows("untitled*")
	s.press("ctrl-o"+strings.Repeat(" down", 9)).shows("as last edited").press("enter").counts("0", "5").has(glider, -1, 0)
	s.press("ctrl-o" + strings.Repeat(" down", 9) + " delete n").shows("as last edited").press("delete y").lacks("as last edited")
}

func TestKeptBoardIsKnownByItsFile(t *testing.T) {
	state := t.TempDir()
	launch(t, rig{Options: Options{Pattern: pattern(glider), Path: "mine.rle"}, state: state}).press("x q y").wait()
	resume(t, state).shows("┌ mine* ").press("s").shows("mine.rle").press("esc ctrl-o").shows("  mine  ")
}

func TestResumeReopensAWatchedSoup(t *testing.T) {
	state := t.TempDir()
	s := launch(t, rig{state: state}).press("n n")
	left := s.state()
	s.press("q").wait()
	if got := resume(t, state).state(); !got.Cells.Equal(left.Cells) || got.Generation != left.Generation || got.Topology != left.Topology {
		t.Errorf("resumed %+v, left %+v", got, left)
	}
}

func TestDrawingIsKeptSoonAfterAnEdit(t *testing.T) {
	t.Parallel()
	state := t.TempDir()
	launch(t, rig{state: state}).press("N "+drawGlider+" R").until("the drawing is kept", func() bool {
		entries, _ := kept.NewStore(state).List()
		return len(entries) == 1 && readFile(t, entries[0].Path).Cells.Equal(lifetest.Cells(glider).Translate(image.Pt(-1, 0)))
	})
}

func TestFailureToKeepIsReported(t *testing.T) {
	t.Parallel()
	state := filepath.Join(t.TempDir(), "file")
	writeFile(t, state, "")
	s := launch(t, rig{state: state}).press("N x").shows("could not be kept").press("q").shows("they are lost").lacks("brings it back")
	s.press("y").wait()
	if s.err == nil || !strings.Contains(s.err.Error(), "could not be kept") {
		t.Errorf("ended with %v", s.err)
	}
}

// keepsGlider reports whether some kept file holds what drawGlider drew.
func keepsGlider(t *testing.T, state string) bool {
	entries, _ := kept.NewStore(state).List()
	return slices.ContainsFunc(entries, func(e kept.Entry) bool {
		return readFile(t, e.Path).Cells.Equal(lifetest.Cells(glider).Translate(image.Pt(-1, 0)))
	})
}

func TestLaterEditsLeaveADrawingKept(t *testing.T) {
	for _, keys := range []string{"n n n x", "ctrl-a delete x", "ctrl-a F", "n x r n n x", strings.Repeat("n H x ", 30)} {
		state := t.TempDir()
		s := launch(t, rig{state: state}).press("N " + drawGlider + " " + keys)
		s.screen()
		s.stop()
		s.wait()
		if !keepsGlider(t, state) {
			t.Errorf("after %q, no file holds the drawing", keys)
		}
		if list := resume(t, state).press("ctrl-o").screen(); strings.Count(list, "│  untitled") > 2 {
			t.Errorf("after %q the list is long:\n%s", keys, list)
		}
	}
}

func TestKeptListGoesThroughADrawingsDrafts(t *testing.T) {
	state := t.TempDir()
	launch(t, rig{state: state}).press("N " + drawGlider + " n n n x q y").wait()
	launch(t, rig{state: state}).press("ctrl-o").shows("untitled (2 drafts)", "draft 2 of 2").press("left enter").has(glider, -1, 0)
}

func TestEditIsKeptDuringALongJump(t *testing.T) {
	t.Parallel()
	state := t.TempDir()
	s := launch(t, rig{state: state}).press("N " + drawGlider)
	s.probe(func(done func()) {
		s.app.jobs.Start(job.Task{Label: "Going", OnRunner: func(j *job.Job, _ *runner.Session) error {
			<-j.Done()
			return j.Err()
		}})
		done()
	})
	s.until("the drawing is kept", func() bool { return keepsGlider(t, state) })
}

func TestEditIsKeptBeforeSuspending(t *testing.T) {
	state := t.TempDir()
	launch(t, rig{state: state}).press("N " + drawGlider + " ctrl-z").shows("no job control")
	if !keepsGlider(t, state) {
		t.Error("no file holds the drawing")
	}
}

func TestResumePassesOverAnEmptyFile(t *testing.T) {
	state := t.TempDir()
	launch(t, rig{state: state}).press("N " + drawGlider + " q y").wait()
	empty := kept.Entry{Path: filepath.Join(state, "later-1.drawing.rle")}
	writeFile(t, empty.Path, "")
	if empty.Touch() != nil {
		t.Fatal("cannot date the file")
	}
	resume(t, state).has(glider, -1, 0).shows("is newer, but")
}
