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
	output        output
	next, painted picture
}

// Paint sends pictures to the terminal until Fini.
func (s *Screen) Paint() {
	for {
		select {
		case <-s.finished:
		case <-s.painter.due:
		}
		s.painter.output.awaitRoom(s.finished)
		select {
		case <-s.finished:
			return
		default:
		}
		// Let a slow link drain, or the answer to the next key would queue behind old frames.
		if took := s.flush(); took > slowPaint {
			select {
			case <-s.finished:
			case <-s.painter.hurry:
			case <-time.After(min(2*took, longestRest)):
			}
		}
	}
}

// Flush sends the newest picture to the terminal, and waits until it is written.
func (s *Screen) Flush() { s.flush() }

// flush returns how long the writing took.
func (s *Screen) flush() time.Duration {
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
	if p.next.size != s.terminalSize() {
		return 0 // a picture of the right size will follow
	}

	if p.output.ask() || p.next.pixels.char != p.painted.pixels.char {
		p.painted = picture{}
	}
	changed, afresh := p.next.caret != p.painted.caret, p.painted.size != p.next.size
	p.painted.resize(p.next.size)
	overhang := p.output.blocksOverhang()
	for i, covered := 0, false; i < len(p.next.cells); i++ {
		content := &p.next.cells[i]
		switch {
		case covered:
		case *content == p.painted.cells[i] && (i == 0 || !p.painted.cells[i-1].wide) && (!overhang || !p.besideOldBlock(i)):
		case p.next.locked[i]:
			*content = p.painted.cells[i]
		default:
			p.output.put(image.Pt(i%p.next.size.X, i/p.next.size.X), s.adapt(*content))
			changed = true
		}
		covered = content.wide && s.charset != ASCII
	}
	p.next, p.painted = p.painted, p.next
	p.output.putPixels(&p.painted, afresh)
	began := time.Now()
	p.output.show(p.painted.caret, changed)
	return time.Since(began)
}

// besideOldBlock reports whether a block beside place i is replaced, and may leave a sliver there.
func (p *painter) besideOldBlock(i int) bool {
	if p.next.cells[i].text == pixelMark { // a space would make a hole in a sixel
		return false
	}
	return i > 0 && p.blockGoes(i-1) || i+1 < len(p.next.cells) && p.blockGoes(i+1)
}

func (p *painter) blockGoes(i int) bool {
	old := &p.painted.cells[i]
	return isBlock(old.text) && *old != p.next.cells[i]
}

// isBlock reports whether a character is one of the block elements, U+2580 to U+259F.
func isBlock(text string) bool {
	return len(text) == len("█") && text[0] == 0xe2 && text[1] == 0x96 && text[2] < 0xa0
}

// adapt returns a cell in the characters and colours that the terminal has.
func (s *Screen) adapt(content cell) cell {
	if s.colors < 8 {
		content.style.Fg, content.style.Bg = tcell.ColorDefault, tcell.ColorDefault
	}
	if content.text == "" || content.text == pixelMark {
		content.text = " "
	}
	if s.charset == Unicode || len(content.text) == 1 && content.text[0] < utf8.RuneSelf {
		return content
	}
	if substitute, ok := s.painter.substitutes[content.text]; ok {
		content.text = substitute
	} else if s.charset == ASCII {
		content.text, content.wide = asciiFor(content.text), false
	}
	return content
}
