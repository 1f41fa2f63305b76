package tui

import (
	"testing"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"lifeline/tui/internal/job"
	"lifeline/tui/internal/runner"
)

func tripDrawing(tcell.Screen, int, int, int, int) (x, y, width, height int) { panic("tripped") }

// trips returns ways to panic, by the goroutine that they do it on.
func trips() map[string]func(*app) {
	return map[string]func(*app){
		"events":     func(*app) { panic("tripped") },
		"drawing":    func(a *app) { a.layout.AddItem(tview.NewBox().SetDrawFunc(tripDrawing), 1, 0, false) },
		"runner":     func(a *app) { a.runner.Do(func(*runner.Session) { panic("tripped") }, nil) },
		"background": func(a *app) { a.jobs.Start(job.Task{Background: func(*job.Job) error { panic("tripped") }}) },
	}
}

func TestPanicOnAnyGoroutineRestoresTheTerminalAndKeepsTheBoard(t *testing.T) {
	for name, trip := range trips() {
		t.Run(name, func(t *testing.T) {
			state := t.TempDir()
			s := launch(t, rig{state: state, prepare: func(a *app) { a.actions = append(a.actions, action{keys: "!", do: func() { trip(a) }}) }})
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
