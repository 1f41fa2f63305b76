package display

import (
	"image"

	"lifeline/tui/internal/term"
)

// A differ remembers what the terminal shows, to send it only what changes.
type differ struct {
	next   buffer // the frame to send
	sent   buffer // the one before; of size zero if the terminal's content is not known
	pixels sentPixels
}

// send writes d.next, which becomes d.sent. Unless hasWide is set, the terminal
// gets a narrow stand-in for a wide character, and so needs the cell after it too.
func (d *differ) send(frame *term.Frame, blocksOverhang, hasWide bool) {
	if frame.Begin() || d.next.pixels.char != d.sent.pixels.char {
		d.sent = buffer{}
	}
	afresh := d.sent.size != d.next.size
	changed := d.next.caret != d.sent.caret
	d.sent.resize(d.next.size)
	covered := false // by the wide character before it
	for i := range d.next.cells {
		content := &d.next.cells[i]
		switch {
		case covered:
		case *content == d.sent.cells[i] && (i == 0 || !d.sent.cells[i-1].wide) && (!blocksOverhang || !d.besideOldBlock(i)):
		case d.next.locked[i]:
			*content = d.sent.cells[i]
		default:
			text := content.text
			if text == "" || text == pixelMark {
				text = " "
			}
			frame.Put(image.Pt(i%d.next.size.X, i/d.next.size.X), text, content.style, content.wide)
			changed = true
		}
		covered = content.wide && hasWide
	}
	d.next, d.sent = d.sent, d.next
	d.pixels.send(frame, &d.sent, afresh)
	frame.End(d.sent.caret, changed)
}

// besideOldBlock reports whether a block beside cell i is replaced, and may leave a sliver there.
func (d *differ) besideOldBlock(i int) bool {
	if d.next.cells[i].text == pixelMark { // a space would make a hole in a sixel
		return false
	}
	return i > 0 && d.blockIsReplaced(i-1) || i+1 < len(d.next.cells) && d.blockIsReplaced(i+1)
}

func (d *differ) blockIsReplaced(i int) bool {
	old := &d.sent.cells[i]
	return isBlock(old.text) && *old != d.next.cells[i]
}

// isBlock reports whether a character is one of the block elements, U+2580 to U+259F.
func isBlock(text string) bool {
	return len(text) == len("█") && text[0] == 0xe2 && text[1] == 0x96 && text[2] < 0xa0
}
