package display

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"lifeline/tui/internal/term"
)

func simulated(t testing.TB) (*Screen, tcell.SimulationScreen) {
	t.Helper()
	terminal := tcell.NewSimulationScreen("")
	if err := terminal.Init(); err != nil {
		t.Fatal(err)
	}
	s := New(term.Wrap(terminal, term.Unicode))
	t.Cleanup(s.Close)
	return s, terminal
}

// corner describes the top left of a screen.
func corner(s tcell.Screen) string {
	var text strings.Builder
	for y := range 3 {
		for x := 0; x < 12; {
			glyph, style, width := s.Get(x, y)
			fg, bg, attrs := style.Decompose()
			fmt.Fprintf(&text, "%s%x,%x,%x|", glyph, uint64(fg), uint64(bg), attrs)
			x += width
		}
		text.WriteByte('\n')
	}
	return text.String()
}

// Each way to draw must do to the canvas what it does to a screen of tcell's
// own, and must reach the terminal through the painter alone.
func TestEveryDrawingMethodGoesThroughTheCanvas(t *testing.T) {
	red := tcell.StyleDefault.Foreground(tcell.ColorRed).Background(tcell.ColorNavy).Bold(true)
	tint := tcell.StyleDefault.Foreground(tcell.ColorGreen).Background(tcell.ColorNone)
	for name, draw := range map[string]func(s tcell.Screen) string{
		"Put":          func(s tcell.Screen) string { return fmt.Sprint(s.Put(1, 1, "e\u0301x", red)) },
		"Put wide":     func(s tcell.Screen) string { return fmt.Sprint(s.Put(1, 1, "界x", red)) },
		"Put outside":  func(s tcell.Screen) string { return fmt.Sprint(s.Put(-1, 1, "ab", red)) },
		"PutStr":       func(s tcell.Screen) string { s.PutStr(2, 0, "a界─█b"); return "" },
		"PutStrStyled": func(s tcell.Screen) string { s.PutStrStyled(0, 2, "[red]a", red); return "" },
		"SetContent":   func(s tcell.Screen) string { s.SetContent(3, 1, '▟', nil, red); return "" },
		"SetCell":      func(s tcell.Screen) string { s.SetCell(3, 1, red, 'o', '\u0308'); s.SetCell(0, 0, red); return "" },
		"Fill":         func(s tcell.Screen) string { s.Fill('x', red); s.Fill('·', tint); return "" },
		"Clear":        func(s tcell.Screen) string { s.Fill('x', red); s.Clear(); return "" },
		"Get": func(s tcell.Screen) string {
			s.PutStr(0, 0, "界")
			return fmt.Sprint(s.Get(0, 0)) + fmt.Sprint(s.Get(80, 0))
		},
		"GetContent": func(s tcell.Screen) string {
			s.PutStr(0, 0, "e\u0301")
			return fmt.Sprint(s.GetContent(0, 0)) //nolint:staticcheck // tview calls it
		},
		"a widget": func(s tcell.Screen) string {
			view := tview.NewTextView().SetText("héllo 界")
			view.SetBorder(true).SetRect(0, 0, 12, 3)
			view.Draw(s)
			return ""
		},
	} {
		t.Run(name, func(t *testing.T) {
			_, reference := simulated(t)
			s, terminal := simulated(t)
			blank := corner(terminal)
			if got, want := draw(s)+corner(s), draw(reference)+corner(reference); got != want {
				t.Errorf("the canvas has\n%swant\n%s", got, want)
			}
			s.Show()
			if corner(terminal) != blank {
				t.Errorf("it went past the canvas:\n%s", corner(terminal))
			}
			s.Flush()
			if corner(terminal) != corner(reference) {
				t.Errorf("the terminal has\n%s", corner(terminal))
			}
		})
	}
}

func TestLockedAndSkippedDrawingStaysOffTheTerminal(t *testing.T) {
	s, terminal := simulated(t)
	check := func(want string) {
		t.Helper()
		s.Show()
		s.Flush()
		first, _, _ := terminal.Get(0, 0)
		if second, _, _ := terminal.Get(1, 0); first+second != want {
			t.Errorf("got %q, want %q", first+second, want)
		}
	}
	s.PutStr(0, 0, "ab")
	check("ab")
	s.LockRegion(1, 0, 1, 1, true)
	s.PutStr(0, 0, "cd")
	check("cb")
	s.LockRegion(0, 0, 5, 5, false)
	check("cd")
	s.Clear()
	s.SkipFrame()
	check("cd")
	check("  ")
}

func TestControlCharactersNeverReachTheCanvas(t *testing.T) {
	s, _ := simulated(t)
	s.PutStr(0, 0, "a\x1b\u009b[b")
	s.SetContent(3, 0, '\a', nil, tcell.StyleDefault)
	if got := s.Canvas().Clip(image.Rect(0, 0, 5, 1)).String(); got != "a[b  \n" {
		t.Errorf("got %q", got)
	}
}

// BenchmarkBox measures a tview widget that fills the screen.
func BenchmarkBox(b *testing.B) {
	s, _ := simulated(b)
	box := tview.NewBox().SetBorder(true)
	box.SetRect(0, 0, 80, 25)
	for b.Loop() {
		box.Draw(s)
	}
}
