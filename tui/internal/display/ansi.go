package display

import (
	"fmt"
	"image"
	"strconv"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/gdamore/tcell/v2/terminfo"

	"lifeline/tui/internal/term"
)

// ansiOutput writes frames for the terminals that nearly everyone has. tcell
// interprets a terminfo program for each move and each colour, and restates the
// whole style when a part changes, which is most of a busy frame's time and
// bytes. It still sets the terminal's modes.
type ansiOutput struct {
	conn     *term.Conn
	terminal tcell.Screen
	colors   map[tcell.Color][2]string // the parameters for a foreground and a background

	greeted bool // since tcell last set the modes
	frame   []byte
	at      image.Point // of the terminal's cursor; unknown if negative
	pen     Style

	lastQuestion string // ends the frame
	sent         sentPixels
}

// speaksANSI reports whether an ansiOutput suits a terminal.
func speaksANSI(info *terminfo.Terminfo) bool {
	scrollsAtCorner := info.AutoMargin && info.DisableAutoMargin == "" && info.InsertChar != ""
	return strings.HasPrefix(info.SetCursor, "\x1b[%i%p1%d;%p2%dH") && !scrollsAtCorner
}

func (o *ansiOutput) size() (size image.Point) {
	o.conn.AskAgain(term.Sizes) // the font may have changed
	o.conn.Muted(func() { size = tcellOutput{terminal: o.terminal}.size() })
	return size
}

func (o *ansiOutput) awaitRoom(stop <-chan struct{}) { o.conn.AwaitRoom(stop) }

func (o *ansiOutput) blocksOverhang() bool { return o.conn.BlocksOverhang() }

func (o *ansiOutput) hasClipboard() bool { return o.conn.Modern() }

func (o *ansiOutput) copy(text []byte) { o.conn.Copy(text) }

// ask starts a frame with the questions that are due, and reports whether all the text must follow.
func (o *ansiOutput) ask() (repaint bool) {
	first, last := o.conn.TakeQuestions()
	if first != "" {
		o.write("\x1b[H" + first)
	}
	o.write(o.conn.StartPixelMouse())
	o.lastQuestion = last
	return first != ""
}

// write adds a sequence to the frame. An empty one starts no frame.
func (o *ansiOutput) write(sequence string) {
	if sequence != "" {
		o.begin()
		o.frame = append(o.frame, sequence...)
	}
}

func (o *ansiOutput) begin() {
	if len(o.frame) > 0 {
		return
	}
	if !o.greeted {
		o.greet()
	}
	if o.conn.Modern() {
		o.frame = append(o.frame, "\x1b[?2026h"...) // synchronized output
	}
	o.frame = append(append(o.frame, o.conn.Info.HideCursor...), "\x1b[m"...)
	o.at, o.pen = image.Pt(-1, -1), Style{}
}

// greet starts the first frame with what tcell leaves out.
func (o *ansiOutput) greet() {
	o.greeted = true
	if o.conn.Info.XTermLike {
		o.frame = append(o.frame, "\x1b[=5u"...) // kitty's keyboard protocol: name each key's Latin letter too
	}
}

func (o *ansiOutput) track(tracking Tracking) {
	o.terminal.EnableMouse(tcell.MouseFlags(tracking))
	o.conn.StopPixelMouse() // tcell just has, and the next frame starts it again
}

func (o *ansiOutput) leave() {
	o.removePieces(func(sentPiece) bool { return true })
	o.write(o.conn.StopPixelMouse())
	o.show(image.Pt(-1, -1), false)
	o.greeted = false
	o.conn.AwaitAnswers()
}

func (o *ansiOutput) clear() { o.write("\x1b[2J") }

func (o *ansiOutput) put(at image.Point, content cell) {
	o.begin()
	o.move(at)
	if content.text == " " && content.style.Attrs == 0 {
		content.style.Fg = o.pen.Fg // it does not show
	}
	o.restyle(content.style)
	o.frame = append(o.frame, content.text...)
	o.at.X++
	if content.wide || len(content.text) > 3 { // terminals disagree about the widths of such
		o.at.Y = -1
	}
}

func (o *ansiOutput) move(to image.Point) {
	switch {
	case to == o.at:
	case to.Y == o.at.Y && to.X > o.at.X:
		o.frame = append(strconv.AppendInt(append(o.frame, "\x1b["...), int64(to.X-o.at.X), 10), 'C')
	default:
		o.frame = fmt.Appendf(o.frame, "\x1b[%d;%dH", to.Y+1, to.X+1)
	}
	o.at = to
}

func (o *ansiOutput) restyle(style Style) {
	if style == o.pen {
		return
	}
	o.frame = append(o.frame, "\x1b["...)
	if style.Attrs != o.pen.Attrs {
		o.frame, o.pen = append(o.frame, "0;"...), Style{}
		for _, attribute := range []struct {
			mask tcell.AttrMask
			code string
		}{{tcell.AttrBold, "1;"}, {tcell.AttrDim, "2;"}, {tcell.AttrUnderline, "4;"}, {tcell.AttrReverse, "7;"}} {
			if style.Attrs&attribute.mask != 0 {
				o.frame = append(o.frame, attribute.code...)
			}
		}
	}
	if style.Fg != o.pen.Fg {
		o.frame = append(o.frame, o.parameters(style.Fg)[0]...)
	}
	if style.Bg != o.pen.Bg {
		o.frame = append(o.frame, o.parameters(style.Bg)[1]...)
	}
	o.frame[len(o.frame)-1], o.pen = 'm', style
}

// Nearest returns the colour that a terminal with a palette of so many is sent in place of another.
func Nearest(color tcell.Color, colors int) tcell.Color {
	first, end := 0, 8
	if colors == 256 {
		first, end = 16, 256 // users change the first sixteen
	}
	palette := make([]tcell.Color, end-first)
	for i := range palette {
		palette[i] = tcell.PaletteColor(first + i)
	}
	return tcell.FindColor(color, palette)
}

// parameters returns those of the nearest colour that the terminal has.
func (o *ansiOutput) parameters(color tcell.Color) [2]string {
	if known, ok := o.colors[color]; ok {
		return known
	}
	var code string
	switch colors := o.terminal.Colors(); {
	case !color.Valid():
		code = "9;"
	case colors > 256:
		r, g, b := color.RGB()
		code = fmt.Sprintf("8;2;%d;%d;%d;", r, g, b)
	case colors == 256:
		code = fmt.Sprintf("8;5;%d;", Nearest(color, colors)-tcell.ColorBlack)
	default:
		code = fmt.Sprintf("%d;", Nearest(color, colors)-tcell.ColorBlack)
	}
	o.colors[color] = [2]string{"3" + code, "4" + code}
	return o.colors[color]
}

func (o *ansiOutput) show(caret image.Point, changed bool) {
	if !changed && len(o.frame) == 0 {
		return
	}
	o.begin()
	o.restyle(Style{})
	if caret.X >= 0 {
		o.move(caret)
		o.frame = append(o.frame, o.conn.Info.ShowCursor...)
	}
	if o.conn.Modern() {
		o.frame = append(o.frame, "\x1b[?2026l"...)
	}
	o.frame, o.lastQuestion = append(o.frame, o.lastQuestion...), ""
	o.frame = o.conn.WriteFrame(o.frame, o.sent.protocol != term.None)
}
