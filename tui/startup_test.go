package tui

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"lifeline/patterns"
	"lifeline/tui/internal/kept"
)

func TestFirstMinuteHasNoPuzzles(t *testing.T) {
	s := launch(t, rig{}).runsTo(3).shows("┏ random soup · ", "space pause  n step", "█ just born")
	s.lacks("edge changed").lacks("▶ ┃").lacks("◀").press("right").shows("◀")
}

func TestPaletteFindsEveryActionAndShowsItsKey(t *testing.T) {
	s := open(t, glider).press(":").write("bck strt").shows("back to the start", " r ").press("esc")
	s.press(":").enter("step one").counts("1", "5")
	for _, action := range actions() {
		lines := strings.Split(s.press(":").write(action.help).screen(), "\n")
		if !strings.Contains(strings.Join(lines[4:7], "\n"), action.help) {
			t.Fatalf("%q is not among the first that it finds:\n%s", action.help, s.screen())
		}
		s.press("esc")
	}
}

// A slowSource is two fifths read until it is given its result.
type slowSource chan error

func (s slowSource) Read(ctx context.Context, options patterns.ReadOptions) (*patterns.Pattern, error) {
	for {
		select {
		case err := <-s:
			return pattern(glider), err
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-time.After(time.Millisecond):
			options.Progress.Progress(0.4)
		}
	}
}

func TestSlowFileOpensBehindAProgressLine(t *testing.T) {
	begin := func(state string) (*sim, slowSource) {
		source := make(slowSource, 1)
		s := launch(t, rig{Options: Options{Source: source, Path: "big.rle"}, state: state, loading: time.Nanosecond})
		return s.until("progress is shown", func() bool {
			text := textOf(s.terminal)
			return strings.Contains(text, "Opening big.rle") && strings.Contains(text, "40%") && strings.Contains(text, "Population")
		}), source
	}
	s, source := begin("")
	s.press("n n n n")
	source <- nil
	s.has(glider, 1, 1).shows("┌ big ")

	s, _ = begin("")
	s.press("esc").shows("Stopped.").press("x").counts("0", "1")

	state := t.TempDir()
	s, _ = begin(state)
	s.press("q").wait()
	if entries, _ := kept.NewStore(state).List(); s.err != nil || len(entries) > 0 {
		t.Errorf("q ended with %v, and kept %v", s.err, entries)
	}

	s, source = begin("")
	damaged := errors.New("damaged")
	source <- damaged
	s.wait()
	if !errors.Is(s.err, damaged) {
		t.Errorf("ended with %v", s.err)
	}
}
