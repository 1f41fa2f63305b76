package dialog

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/rivo/tview"

	"lifeline/tui/internal/keys"
	"lifeline/tui/internal/paint"
	"lifeline/tui/internal/runner"
	"lifeline/tui/internal/widget"
)

// A Stack is the pages of the screen: the board, and over it a window for each open dialog.
type Stack struct {
	*tview.Pages
	Palette *paint.Palette
	Notice  *widget.Notice

	// GlobalKey is offered the keys that the top dialog has no use for, and reports whether it took one.
	GlobalKey func(key string) bool

	windows []*window
}

// NewStack returns pages with no dialog over the first.
func NewStack(under tview.Primitive, p *paint.Palette, notice *widget.Notice) *Stack {
	s := &Stack{Pages: tview.NewPages(), Palette: p, Notice: notice, GlobalKey: func(string) bool { return false }}
	s.Box = widget.Clear()
	s.AddPage("", under, true, true)
	return s
}

func (s *Stack) open(d dialog, t traits) {
	w := newWindow(s, d, t)
	s.windows = append(s.windows, w)
	s.AddPage(w.name(), w, true, true)
}

func (w *window) name() string { return fmt.Sprintf("%p", w) }

func (s *Stack) close(d dialog) {
	if i := slices.IndexFunc(s.windows, func(w *window) bool { return w.dialog == d }); i >= 0 {
		s.RemovePage(s.windows[i].name())
		s.windows = slices.Delete(s.windows, i, i+1)
		if d, ok := d.(closer); ok {
			d.closed()
		}
	}
}

// CloseAll goes back to the board.
func (s *Stack) CloseAll() {
	for s.Open() {
		s.close(s.top().dialog)
	}
}

// Open reports whether any dialog is.
func (s *Stack) Open() bool { return len(s.windows) > 0 }

func (s *Stack) top() *window { return s.windows[len(s.windows)-1] }

// Top returns the dialog that has the keyboard, or nil.
func (s *Stack) Top() tview.Primitive {
	if !s.Open() {
		return nil
	}
	return s.top().dialog
}

// Untracked reports whether the mouse is to be left to the terminal.
func (s *Stack) Untracked() bool { return s.Open() && s.top().traits&untracked != 0 }

// Show fits the dialogs to the screen and to a frame. It returns when that is due again, or 0.
func (s *Stack) Show(frame *runner.Frame) (due time.Duration) {
	for _, w := range s.windows {
		w.arrange(widget.Area(s))
		if d, ok := w.dialog.(updater); ok {
			due = d.update(frame)
		}
	}
	return due
}

// FillRequest changes a request for frames to suit the dialogs.
func (s *Stack) FillRequest(request *runner.Request) {
	for _, w := range s.windows {
		if p, ok := w.dialog.(*Plot); ok {
			request.Chart = p.request()
			request.Bars = 0
		}
	}
}

// Hints returns the keys of the top dialog.
func (s *Stack) Hints() keys.Hints { return hintsOf(s.top().dialog.bindings()) }

// Commands returns the keys of the top dialog, if one is open, for the help: they may be more than its hints.
func (s *Stack) Commands() (commands []Command) {
	if !s.Open() {
		return nil
	}
	hints := s.Hints()
	for _, hint := range slices.Concat(hints.Ranked, hints.Always) {
		commands = append(commands, Command{Group: "In this window", Keys: hint.Key, Text: hint.Label})
	}
	return commands
}

func hintsOf(bindings []Binding) keys.Hints {
	hints := keys.Hints{Always: []keys.Hint{{Key: "esc", Label: "close"}}}
	for _, b := range bindings {
		switch hint := (keys.Hint{Key: cmp.Or(b.Shown, b.Keys.First()), Label: b.Label}); {
		case hint.Key == "esc":
			hints.Always[0] = hint
		case hint.Label != "":
			hints.Ranked = append(hints.Ranked, hint)
		}
	}
	return hints
}
