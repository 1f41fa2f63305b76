package term

import (
	"fmt"
	"image"
	"strconv"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/gdamore/tcell/v2/terminfo"
)

// ansiOutput writes frames for the terminals that nearly everyone has. tcell
// interprets a terminfo program for each move and each colour, and restates the
// whole style when a part changes. Through it, BenchmarkFrame takes three times as
// long at 1:1 and seven times at 1:8, with twice and 1.4 times the bytes. tcell
// still sets the terminal's modes.
type ansiOutput struct {
	conn   *ttyConn
	screen tcell.Screen
	colors map[tcell.Color][2]string // the parameters for a foreground and a background

	modesSent bool        // since tcell last set its own
	frame     []byte      // under way; empty until something is to be sent
	at        image.Point // of the terminal's cursor; unknown if negative
	style     Style       // that the terminal would give the next character

	lastQuestion string // ends the frame
	pictures     pictureState
}

// nowhere is the position of a cursor that is hidden, or not known.
var nowhere = image.Pt(-1, -1)

// speaksANSI reports whether an ansiOutput suits a terminal.
func speaksANSI(info *terminfo.Terminfo) bool {
	scrollsAtCorner := info.AutoMargin && info.DisableAutoMargin == "" && info.InsertChar != ""
	return strings.HasPrefix(info.SetCursor, "\x1b[%i%p1%d;%p2%dH") && !scrollsAtCorner
}

func (o *ansiOutput) size() (size image.Point) {
	o.conn.askAgain(aboutSizes) // the font may have changed
	o.conn.whileMuted(func() { size = tcellOutput{screen: o.screen}.size() })
	return size
}

func (o *ansiOutput) blocksOverhang() bool { return o.conn.blocksOverhang() }

func (o *ansiOutput) hasClipboard() bool { return o.conn.modern() }

func (o *ansiOutput) copyText(text []byte) { o.conn.copyText(text) }

// askQuestions starts a frame with the questions that are due, and reports whether all the text must follow.
func (o *ansiOutput) askQuestions() (repaint bool) {
	first, last := o.conn.takeQuestions()
	if first != "" {
		o.write("\x1b[H" + first)
	}
	o.write(o.conn.startPixelMouse())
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

// begin starts a frame, unless one is under way.
func (o *ansiOutput) begin() {
	if len(o.frame) > 0 {
		return
	}
	if !o.modesSent {
		o.sendModes()
	}
	if o.conn.modern() {
		o.frame = append(o.frame, "\x1b[?2026h"...) // synchronized output
	}
	o.frame = append(append(o.frame, o.conn.info.HideCursor...), "\x1b[m"...)
	o.at = nowhere
	o.style = Style{}
}

// sendModes starts the first frame with what tcell leaves out.
func (o *ansiOutput) sendModes() {
	o.modesSent = true
	if o.conn.info.XTermLike {
		o.frame = append(o.frame, "\x1b[=5u"...) // kitty's keyboard protocol: name each key's Latin letter too
	}
}

func (o *ansiOutput) track(tracking Tracking) {
	o.screen.EnableMouse(tcell.MouseFlags(tracking))
	o.conn.stopPixelMouse() // tcell just has, and the next frame starts it again
}

func (o *ansiOutput) leave() {
	o.resetPictures(o.pictures.protocol)
	o.write(o.conn.stopPixelMouse())
	o.end(nowhere, false)
	o.modesSent = false
	o.conn.acks.awaitAll() // or the last answers would be typed at the shell
}

func (o *ansiOutput) clear() { o.write("\x1b[2J") }

func (o *ansiOutput) put(at image.Point, text string, style Style, wide bool) {
	o.begin()
	o.move(at)
	if text == " " && style.Attrs == 0 {
		style.Fg = o.style.Fg // it does not show
	}
	o.restyle(style)
	o.frame = append(o.frame, text...)
	o.at.X++
	if wide || len(text) > 3 { // terminals disagree about the widths of such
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

// restyle sends the parts of a style that differ from the last. Each parameter
// ends in a semicolon, and the last of those becomes the final m.
func (o *ansiOutput) restyle(style Style) {
	if style == o.style {
		return
	}
	o.frame = append(o.frame, "\x1b["...)
	if style.Attrs != o.style.Attrs {
		o.frame = append(o.frame, "0;"...)
		o.style = Style{}
		for _, attribute := range []struct {
			mask tcell.AttrMask
			code string
		}{{tcell.AttrBold, "1;"}, {tcell.AttrDim, "2;"}, {tcell.AttrUnderline, "4;"}, {tcell.AttrReverse, "7;"}} {
			if style.Attrs&attribute.mask != 0 {
				o.frame = append(o.frame, attribute.code...)
			}
		}
	}
	if style.Fg != o.style.Fg {
		o.frame = append(o.frame, o.parameters(style.Fg)[0]...)
	}
	if style.Bg != o.style.Bg {
		o.frame = append(o.frame, o.parameters(style.Bg)[1]...)
	}
	o.frame[len(o.frame)-1] = 'm'
	o.style = style
}

// parameters returns the SGR parameters, for a foreground and for a background,
// of the nearest colour that the terminal has.
func (o *ansiOutput) parameters(color tcell.Color) [2]string {
	if known, ok := o.colors[color]; ok {
		return known
	}
	var code string
	switch colors := o.screen.Colors(); {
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

func (o *ansiOutput) end(cursor image.Point, changed bool) {
	if !changed && len(o.frame) == 0 {
		return
	}
	o.begin()
	o.restyle(Style{})
	if cursor.X >= 0 {
		o.move(cursor)
		o.frame = append(o.frame, o.conn.info.ShowCursor...)
	}
	if o.conn.modern() {
		o.frame = append(o.frame, "\x1b[?2026l"...)
	}
	o.frame = append(o.frame, o.lastQuestion...)
	o.lastQuestion = ""
	o.frame = o.conn.writeFrame(o.frame, o.pictures.protocol != None)
}
