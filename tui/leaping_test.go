package tui

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"lifeline/engine"
)

// gun has 36 cells, and adds 5 every 30 generations.
const gun = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!"

func TestStepsEditsAndUndoWorkAcrossALeap(t *testing.T) {
	s := open(t, gun).press("g").enter("3e10").counts("30,000,000,000", "5,000,000,036").shows("sampled")
	s.press("B").enter("3e9").press("b").counts("27,000,000,000", "4,500,000,036")
	before := s.state()
	s.press("ctrl-a delete").counts("27,000,000,000", "0").press("u").counts("27,000,000,000", "4,500,000,036")
	if !s.state().Cells.Equal(before.Cells) {
		t.Error("the undo brought back other cells")
	}
	s.press("n n").counts("33,000,000,000", "5,500,000,036").press("c").shows("laying out all 5,500,000,036 cells")
}

func TestChartsFillInALeaptStretch(t *testing.T) {
	s := open(t, gun).press("g").enter("3e10").press("z")
	s.until("the recent past is exact", func() bool {
		text := textOf(s.terminal)
		return strings.Contains(text, "recent") && !strings.Contains(text, "sampled")
	})
	s.press("z p").shows("sampled").press("pgup pgup" + strings.Repeat(" ]", 28)) // under 256 generations, which are stepped however long that takes
	s.until("the plot is exact", func() bool { return !strings.Contains(textOf(s.terminal), "sampled") })
}

func TestTheFastestSpeedsLeap(t *testing.T) {
	s := open(t, gun).press(strings.Repeat("+ ", 9)).shows("2^8/frame").press("space").runsTo(1024).press("space").shows("sampled")
	s.press(strings.Repeat("+ ", 12)).shows("doubling").press("space").runsTo(1 << 18)
}

func TestTheViewAnswersDuringALongWay(t *testing.T) {
	s := chaos(t).press("g").enter("1e15")
	s.until("progress is shown", func() bool { return strings.Contains(textOf(s.terminal), "esc stop") }).press("w")
	s.until("the panels are hidden", func() bool {
		text := textOf(s.terminal)
		return !strings.Contains(text, "Population") && strings.Contains(text, "esc stop")
	})
	s.press("esc")
}

func TestFitAnswersDuringALongWay(t *testing.T) {
	scale := regexp.MustCompile(`\d:\d`) // which the footer gives once the user has zoomed
	s := chaos(t).press("g").enter("1e15")
	s.until("progress is shown", func() bool { return strings.Contains(textOf(s.terminal), "esc stop") })
	if text := textOf(s.terminal); scale.MatchString(text) {
		t.Fatalf("the scale shows already:\n%s", text)
	}
	s.press("f").until("the view is fitted", func() bool {
		text := textOf(s.terminal)
		return scale.MatchString(text) && strings.Contains(text, "esc stop")
	})
	s.press("esc")
}

func TestATreeIsKeptAsOne(t *testing.T) {
	state := t.TempDir()
	launch(t, rig{Options: Options{Pattern: pattern(gun)}, state: state}).press("g").enter("3e10").press("q").wait()
	files, _ := filepath.Glob(filepath.Join(state, "*"))
	if len(files) != 1 || filepath.Ext(files[0]) != ".mc" {
		t.Fatalf("kept %q", files)
	}
	if info, err := os.Stat(files[0]); err != nil || info.Size() > 1<<16 {
		t.Errorf("a large file: %v", err)
	}
	resume(t, state).counts("30,000,000,000", engine.FormatCount(36+5e9))
}
