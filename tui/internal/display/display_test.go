package display

import (
	"image"
	"slices"
	"testing"

	"github.com/gdamore/tcell/v2"

	"lifeline/tui/internal/term"
)

func TestWrapAndShorten(t *testing.T) {
	if got, want := Wrap("one two abcdefghij 界界界界", 7), []string{"one two", "abcdefg", "hij", "界界界", "界"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	for width, want := range []string{"", "…", "a…", "a…", "a界b"} {
		if got := Shorten("a界b", width); got != want {
			t.Errorf("in %d columns: %q", width, got)
		}
	}
}

func TestTextIsClippedAndNeverControls(t *testing.T) {
	c := NewCanvas(image.Pt(8, 1))
	c.Columns(1, 5).Text(0, 0, "xa\x1b\r\n\u009b界[界", Style{})
	if got := c.String(); got != " a界 [   \n" {
		t.Errorf("got %q", got)
	}
	c.Set(3, 0, "b", Style{})
	if c.String() != " a b[   \n" {
		t.Errorf("half of a wide character is left: %q", c.String())
	}
}

type countingTerminal struct {
	tcell.Screen
	puts, shows int
}

func (c *countingTerminal) Put(int, int, string, tcell.Style) (string, int) {
	c.puts++
	return "", 1
}

func (c *countingTerminal) Show() { c.shows++ }

func counted(t *testing.T) (*Screen, *countingTerminal) {
	t.Helper()
	terminal := &countingTerminal{Screen: tcell.NewSimulationScreen("")}
	if err := terminal.Init(); err != nil {
		t.Fatal(err)
	}
	s := New(term.Wrap(terminal, term.Unicode))
	t.Cleanup(s.Close)
	return s, terminal
}

func TestOnlyTheNewestChangesReachTheTerminal(t *testing.T) {
	s, terminal := counted(t)
	for _, text := range []string{"dropped", "frames", "ab"} {
		s.Canvas().Fill("", Style{})
		s.Canvas().Text(0, 0, text, Style{})
		s.Show()
	}
	s.Flush()
	s.Show()
	s.Flush()
	if terminal.puts != 2 || terminal.shows != 1 {
		t.Errorf("%d characters in %d frames", terminal.puts, terminal.shows)
	}
}

// flushOverhanging is Flush for a terminal whose blocks overhang.
func flushOverhanging(s *Screen) {
	s.WriteFrame(func(frame *term.Frame) { s.sendChanges(frame, true) })
}

func TestPixelsBesideABlockThatChangesAreLeftAlone(t *testing.T) {
	s, terminal := counted(t)
	for _, block := range []string{"█", "▂"} {
		terminal.puts = 0
		s.Canvas().Columns(1, 4).Pixels(PixelPalette{}, Style{}, nil)
		s.Canvas().Set(0, 0, block, Style{})
		s.Show()
		flushOverhanging(s)
	}
	if terminal.puts != 1 {
		t.Errorf("%d characters were sent", terminal.puts)
	}
}

func TestTheCharactersBesideABlockThatChangesAreSentAgain(t *testing.T) {
	s, terminal := counted(t)
	for _, text := range []string{"█ █ x ▀▄", "▂ █ y  ▄"} {
		terminal.puts = 0
		s.Canvas().Text(0, 0, text, Style{})
		s.Show()
		flushOverhanging(s)
	}
	if terminal.puts != 6 {
		t.Errorf("%d characters were sent", terminal.puts)
	}
}
