package display

import (
	"image"
	"sync"
	"time"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
)

const (
	slowPaint   = 25 * time.Millisecond // a paint that takes longer was waiting for the terminal
	longestRest = 2 * time.Second
)

type painter struct {
	due         chan struct{} // there is a new picture or task
	hurry       chan struct{} // a key was pressed
	substitutes map[string]string

	busy          sync.Mutex // held while the terminal is written to
	next, painted picture
}

// Paint sends pictures to the terminal until Fini.
func (s *Screen) Paint() {
	for {
		select {
		case <-s.finished:
			return
		case <-s.painter.due:
		}
		start := time.Now()
		s.Flush()
		// Let a slow line drain, or the answer to the next key would queue behind old frames.
		if took := time.Since(start); took > slowPaint {
			select {
			case <-s.finished:
			case <-s.painter.hurry:
			case <-time.After(min(2*took, longestRest)):
			}
		}
	}
}

// Flush sends the newest picture to the terminal, and waits until it is written.
func (s *Screen) Flush() {
	p := &s.painter
	p.busy.Lock()
	defer p.busy.Unlock()

	s.mu.Lock()
	p.next.copyFrom(&s.shown)
	tasks := s.tasks
	s.tasks = nil
	s.mu.Unlock()
	for _, task := range tasks {
		task()
	}
	if p.next.size != image.Pt(s.Screen.Size()) {
		s.measure() // a picture of the right size will follow
		return
	}

	changed := p.next.caret != p.painted.caret
	p.painted.resize(p.next.size)
	pen, style := Style{}, tcell.StyleDefault
	for i := range p.next.cells {
		if content := &p.next.cells[i]; *content != p.painted.cells[i] {
			if !content.looksTheSameIn(pen) {
				pen, style = content.style, s.style(content.style)
			}
			s.Put(i%p.next.size.X, i/p.next.size.X, s.glyph(content.text), style)
			changed = true
		}
	}
	p.next, p.painted = p.painted, p.next
	if changed {
		s.Screen.ShowCursor(p.painted.caret.X, p.painted.caret.Y)
		s.Screen.Show()
	}
}

// looksTheSameIn spares changes of style, which are most of what a frame costs to send.
func (c *cell) looksTheSameIn(style Style) bool {
	return c.style == style || c.text == " " && c.style.Bg == style.Bg && c.style.Attrs|style.Attrs == 0
}

func (s *Screen) glyph(text string) string {
	if s.charset == Unicode || text == "" || len(text) == 1 && text[0] < utf8.RuneSelf {
		return text
	}
	if substitute, ok := s.painter.substitutes[text]; ok {
		return substitute
	}
	if s.charset == ASCII {
		return asciiFor(text)
	}
	return text
}

// style drops colours that the terminal lacks: tcell would show dark ones in reverse.
func (s *Screen) style(style Style) tcell.Style {
	if s.colors < 8 {
		style.Fg, style.Bg = tcell.ColorDefault, tcell.ColorDefault
	}
	return style.Tcell()
}
