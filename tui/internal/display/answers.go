package display

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"lifeline/tui/internal/display/encode"
)

// The questions. None is waited for: they go out with a frame, and the answers are noted as they come.
const (
	askForMake       = "\x1b[>c"
	askForFeatures   = "\x1b[c" // every terminal answers this, so it comes last
	askForCharSize   = "\x1b[16t"
	askForPixelMouse = "\x1b[?1016$p"
)

// answers are what the terminal has said about itself.
type answers struct {
	tmux         bool
	kitty, sixel bool
	all          bool // it has answered the last question

	char, driverChar image.Point // the pixels of a character, by the terminal and by its driver

	hasPixelMouse, pixelMouse bool // it can tell where in a character the mouse is, and does
}

func (a *answers) note(report string) {
	switch {
	case strings.HasPrefix(report, "\x1b[>84;"):
		a.tmux = true
	case strings.HasPrefix(report, encode.HasKitty):
		a.kitty = true
	case strings.HasPrefix(report, "\x1b[?") && strings.HasSuffix(report, "c"):
		a.all, a.sixel = true, slices.Contains(strings.Split(strings.TrimSuffix(report, "c"), ";")[1:], "4")
	case report == "\x1b[?1016;1$y" || report == "\x1b[?1016;2$y":
		a.hasPixelMouse, a.pixelMouse = true, strings.HasSuffix(report, "1$y")
	default:
		var char image.Point
		if _, err := fmt.Sscanf(report, "\x1b[6;%d;%dt", &char.Y, &char.X); err == nil {
			a.char = plausibleChar(char)
		}
	}
}

// charSize returns zero if it is not known.
func (a *answers) charSize() image.Point { return cmp.Or(a.char, a.driverChar) }

func plausibleChar(size image.Point) image.Point {
	if size.In(image.Rect(2, 4, 128, 256)) {
		return size
	}
	return image.Point{}
}

// An inquiry is what an ansiOutput has been told to find out, and has yet to.
type inquiry struct {
	begun, askedProtocols bool
	char, protocols       bool // are to be asked about
	pixelMouse            bool // has been switched on since tcell last set the modes
}

func (o *ansiOutput) inquire(protocols bool) {
	q := &o.inquiry
	if !q.begun {
		q.begun, q.char = true, true
	}
	q.protocols = protocols && !q.askedProtocols
}

// ask starts a frame with the questions that are due. A terminal may print one
// that it does not know, so it reports whether all the text must follow.
func (o *ansiOutput) ask() (repaint bool) {
	q, said := &o.inquiry, o.line.answers()
	if q.char {
		o.begin()
		o.frame = append(o.frame, "\x1b[H"+askForCharSize...)
		if !said.hasPixelMouse {
			o.frame = append(o.frame, askForPixelMouse...)
		}
	}
	if q.protocols {
		o.begin()
		o.frame, o.lastQuestion = append(o.frame, "\x1b[H"+encode.AskForKitty...), askForFeatures
		q.askedProtocols = true
	}
	if said.hasPixelMouse && !q.pixelMouse && said.charSize() != (image.Point{}) {
		o.begin()
		o.frame, q.pixelMouse = append(o.frame, "\x1b[?1016h"+askForPixelMouse...), true
	}
	repaint, q.char, q.protocols = q.char || q.protocols, false, false
	return repaint
}
