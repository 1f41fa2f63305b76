package term

import (
	"image"
	"time"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
)

const (
	slowWrite   = 25 * time.Millisecond // a write that takes longer was waiting for the terminal
	longestRest = 2 * time.Second
)

// FrameDue has [Terminal.WriteFrames] write another frame. Any goroutine may call it.
func (t *Terminal) FrameDue() { notify(t.due) }

// queue has a task run before the next frame, with t.writing held. Any goroutine may call it.
func (t *Terminal) queue(task func()) {
	t.mu.Lock()
	t.tasks = append(t.tasks, task)
	t.mu.Unlock()
	t.FrameDue()
}

// WriteFrames calls fill whenever a frame is due and the link has room for it,
// until Fini. It needs a goroutine of its own, as it waits for the terminal.
func (t *Terminal) WriteFrames(fill func(*Frame)) {
	for {
		select {
		case <-t.finished:
		case <-t.due:
		}
		if t.conn != nil {
			t.conn.acks.awaitRoom(t.finished)
		}
		select {
		case <-t.finished:
			return
		default:
		}
		// Let a slow link drain, or the answer to the next key would queue behind old frames.
		if took := t.WriteFrame(fill); took > slowWrite {
			select {
			case <-t.finished:
			case <-t.hurry:
			case <-time.After(min(2*took, longestRest)):
			}
		}
	}
}

// WriteFrame runs the queued tasks and calls fill, once and at once. It returns
// how long the writing took. Any goroutine may call it, and calls of fill never overlap.
func (t *Terminal) WriteFrame(fill func(*Frame)) time.Duration {
	t.writing.Lock()
	defer t.writing.Unlock()

	t.mu.Lock()
	tasks := t.tasks
	t.tasks = nil
	t.mu.Unlock()
	for _, task := range tasks {
		task()
	}
	t.frame.writeTime = 0
	fill(&t.frame)
	return t.frame.writeTime
}

// A Frame takes what has changed on the screen: Begin, then characters, then
// pictures, then End. One that is not begun is dropped.
type Frame struct {
	output      output
	charset     Charset
	substitutes map[string]string
	mono        bool

	contentLost bool // since the last Begin
	writeTime   time.Duration
}

// Begin starts the frame, and reports whether it must hold every character, changed or not.
func (f *Frame) Begin() (repaint bool) {
	repaint = f.output.askQuestions() || f.contentLost
	f.contentLost = false
	return repaint
}

// BlocksOverhang reports whether a block character may leave slivers in those beside it.
func (f *Frame) BlocksOverhang() bool { return f.output.blocksOverhang() }

// Put draws a character, or the nearest to it in the characters and colours that the terminal has.
func (f *Frame) Put(at image.Point, text string, style Style, wide bool) {
	if f.mono {
		style.Fg, style.Bg = tcell.ColorDefault, tcell.ColorDefault
	}
	if f.charset != Unicode {
		text = f.substitute(text)
		wide = wide && f.charset != ASCII
	}
	f.output.put(at, text, style, wide)
}

// substitute returns the stand-in for a character, or the character itself if it needs none.
func (f *Frame) substitute(text string) string {
	if len(text) == 1 && text[0] < utf8.RuneSelf {
		return text
	}
	if substitute, ok := f.substitutes[text]; ok {
		return substitute
	}
	if f.charset == ASCII {
		return asciiFor(text)
	}
	return text
}

// ResetPictures removes all pictures, and says how those that follow are sent.
func (f *Frame) ResetPictures(protocol Protocol) { f.output.resetPictures(protocol) }

// PutPictures draws some pictures over the characters that have been put.
func (f *Frame) PutPictures(pictures []Picture) { f.output.putPictures(pictures) }

// RemovePicture frees a picture's number.
func (f *Frame) RemovePicture(number int) { f.output.removePicture(number) }

// End places the cursor, which a negative position hides, and writes the frame.
// If neither the characters nor the cursor have changed, that may be nothing.
func (f *Frame) End(cursor image.Point, changed bool) {
	began := time.Now()
	f.output.end(cursor, changed)
	f.writeTime = time.Since(began)
}
