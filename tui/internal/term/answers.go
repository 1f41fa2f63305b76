package term

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// answers are what the terminal has said about itself.
type answers struct {
	name, da2    string // without its version; the parameters of its answer to DA2
	kitty, sixel bool   // it claims the protocol
	rounds       int    // how often it has answered DA1, which ends each round of questions
	light        bool   // its background is

	size             image.Point // in characters, by its driver
	area             image.Point // the same in pixels, by the terminal
	char, driverChar image.Point // the pixels of a character, by the terminal and by its driver

	hasPixelMouse, pixelMouse bool // it can tell where in a character the mouse is, and does
}

var (
	nameReport       = regexp.MustCompile(`^\x1bP>\|([^ (\x1b]+)`)
	backgroundReport = regexp.MustCompile(`^\x1b\]11;rgba?:([[:xdigit:]]{1,4})/([[:xdigit:]]{1,4})/([[:xdigit:]]{1,4})`)
)

func (a *answers) note(report string) {
	name := nameReport.FindStringSubmatch(report)
	background := backgroundReport.FindStringSubmatch(report)
	switch {
	case name != nil:
		a.name = name[1]
	case background != nil:
		a.light = isLight(background[1:])
	case strings.HasPrefix(report, "\x1b[>") && strings.HasSuffix(report, "c"):
		a.da2 = report[len("\x1b[>"):]
	case strings.HasPrefix(report, hasKitty):
		a.kitty = true
	case strings.HasPrefix(report, "\x1b[?") && strings.HasSuffix(report, "c"):
		a.sixel = slices.Contains(strings.Split(strings.TrimSuffix(report, "c"), ";")[1:], "4")
		a.rounds++
	case report == "\x1b[?1016;1$y" || report == "\x1b[?1016;2$y":
		a.hasPixelMouse, a.pixelMouse = true, strings.HasSuffix(report, "1$y")
	default:
		a.noteSize(report)
	}
}

func (a *answers) noteSize(report string) {
	const ofArea, ofChar = 4, 6
	var of int
	var size image.Point
	switch _, err := fmt.Sscanf(report, "\x1b[%d;%d;%dt", &of, &size.Y, &size.X); {
	case err == nil && of == ofArea && size.In(image.Rect(1, 1, math.MaxInt16, math.MaxInt16)):
		a.area = size
	case err == nil && of == ofChar:
		a.char = plausibleChar(size)
	}
}

// isLight reports whether red, green and blue, of one to four hexadecimal digits each, are nearer white than black.
func isLight(channels []string) bool {
	var luma float64
	for i, weight := range []float64{0.299, 0.587, 0.114} {
		value, _ := strconv.ParseUint(channels[i], 16, 16)
		luma += weight * float64(value) / float64(int(1)<<(4*len(channels[i]))-1)
	}
	return luma > 0.5
}

// charSize returns zero if it is not known.
func (a *answers) charSize() image.Point { return cmp.Or(a.char, a.driverChar) }

func plausibleChar(size image.Point) image.Point {
	if size.In(image.Rect(2, 4, 128, 256)) {
		return size
	}
	return image.Point{}
}

// charSize returns the pixels of a character, or zero if that is not known.
func (c *ttyConn) charSize() image.Point {
	said := c.answers()
	return said.charSize()
}
