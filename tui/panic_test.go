package tui

import (
	"testing"

	"lifeline/tui/internal/runner"
)

// trips returns ways to panic, by the goroutine that they do it on.
func trips() map[string]func(*app) {
	return map[string]func(*app){
		"events":     func(*app) { panic("tripped") },
		"drawing":    func(a *app) { a.open(&question{}) },
		"runner":     func(a *app) { a.runner.Do(func(*runner.Session) { panic("tripped") }, nil) },
		"background": func(a *app) { a.background("", func(*job) error { panic("tripped") }, nil) },
	}
}

func TestPanicOnAnyGoroutineRestoresTheTerminalAndKeepsTheBoard(t *testing.T) {
	for name, trip := range trips() {
		t.Run(name, func(t *testing.T) {
			state := t.TempDir()
			s := launch(t, rig{state: state, prepare: func(a *app) { a.actions = append(a.actions, action{keys: "!", do: trip}) }})
			s.press("N " + drawGlider + " !").wait()
			if _, ok := s.panicked.(*crash); !ok {
				t.Errorf("the panic became %v", s.panicked)
			}
			s.panicked = nil
			if width, _ := s.terminal.Size(); width != 0 {
				t.Error("the terminal was not closed")
			}
			resume(t, state).has(glider, -1, 0)
		})
	}
}
