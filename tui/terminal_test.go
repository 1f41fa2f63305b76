package tui

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
	"github.com/mattn/go-sixel"
)

var charSize = image.Pt(9, 19)

// A graphicTerminal is a tty that answers questions, and decodes the pictures that it is sent.
type graphicTerminal struct {
	t          testing.TB
	has        string // kitty, sixel or neither
	name       string // for XTVERSION, which it does not answer without one
	background string // for OSC 11, likewise
	speed      int    // bytes a second, or 0 for no limit
	input      chan []byte

	mu      sync.Mutex
	size    image.Point
	resized func()
	written []byte
	cursor  image.Point
	placed  map[string]*image.RGBA // kitty's pictures, by their ids
	sixels  *image.RGBA            // which text erases
	command string                 // kitty's that is under way
	payload []byte

	pixelMouse bool
}

func useTrueColor(t testing.TB) {
	if runtime.GOOS == "windows" {
		t.Skip("tcell draws on Windows")
	}
	for _, setting := range strings.Fields("TERM=xterm-256color COLORTERM=truecolor LC_ALL=C.UTF-8 NO_COLOR= TMUX= STY= ZELLIJ=") {
		name, value, _ := strings.Cut(setting, "=")
		t.Setenv(name, value)
	}
}

func newGraphicTerminal(t testing.TB, has string) *graphicTerminal {
	useTrueColor(t)
	return &graphicTerminal{
		t: t, has: has, name: map[string]string{"kitty": "kitty(0.26.5)", "sixel": "XTerm(379)"}[has],
		size: image.Pt(120, 30), input: make(chan []byte, 1024),
		placed: map[string]*image.RGBA{}, sixels: image.NewRGBA(image.Rect(0, 0, 1200, 600)),
	}
}

func (*graphicTerminal) Start() error { return nil }
func (*graphicTerminal) Stop() error  { return nil }
func (*graphicTerminal) Close() error { return nil }

func (g *graphicTerminal) Drain() error {
	g.input <- nil
	return nil
}

func (g *graphicTerminal) Read(p []byte) (int, error) { return copy(p, <-g.input), nil }

func (g *graphicTerminal) NotifyResize(resized func()) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.resized = resized
}

func (g *graphicTerminal) resize(size image.Point) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.size = size
	g.resized()
}

func (g *graphicTerminal) WindowSize() (tcell.WindowSize, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	return tcell.WindowSize{Width: g.size.X, Height: g.size.Y}, nil
}

var controlSequence = regexp.MustCompile(`^\x1b(\[[^@-~]*.|\]11;\?\x1b\\|\(?.)`)

func (g *graphicTerminal) Write(p []byte) (int, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.written = append(g.written, p...)
	for rest := p; len(rest) > 0; {
		_, size := utf8.DecodeRune(rest)
		switch {
		case bytes.HasPrefix(rest, []byte("\x1b_G")), bytes.HasPrefix(rest, []byte("\x1bP")):
			size = bytes.Index(rest, []byte("\x1b\\")) + 2
			g.picture(rest[:size])
		case rest[0] == '\x1b':
			size = len(controlSequence.Find(rest))
			g.control(string(rest[1:size]), len(p))
		default:
			draw.Draw(g.sixels, pixelsOf(image.Rect(0, 0, 1, 1).Add(g.cursor)), image.Transparent, image.Point{}, draw.Src)
			g.cursor.X++
		}
		rest = rest[size:]
	}
	return len(p), nil
}

func pixelsOf(chars image.Rectangle) image.Rectangle {
	return image.Rect(chars.Min.X*charSize.X, chars.Min.Y*charSize.Y, chars.Max.X*charSize.X, chars.Max.Y*charSize.Y)
}

func (g *graphicTerminal) control(sequence string, frameSize int) {
	var row, column int
	switch {
	case sequence == "[5n":
		if g.speed > 0 {
			time.Sleep(time.Duration(frameSize) * time.Second / time.Duration(g.speed))
		}
		g.input <- []byte("\x1b[0n")
	case sequence == "[>0q" && g.name != "":
		g.input <- []byte("\x1bP>|" + g.name + "\x1b\\")
	case strings.HasPrefix(sequence, "]11;?") && g.background != "":
		g.input <- []byte("\x1b]11;" + g.background + "\a")
	case sequence == "[c":
		g.input <- []byte(map[bool]string{true: "\x1b[?63;1;4;22c", false: "\x1b[?4;22;42c"}[g.has == "sixel"])
	case sequence == "[16t":
		g.input <- fmt.Appendf(nil, "\x1b[6;%d;%dt", charSize.Y, charSize.X)
	case sequence == "[?1016$p":
		g.input <- []byte(map[bool]string{true: "\x1b[?1016;1$y", false: "\x1b[?1016;2$y"}[g.pixelMouse])
	case sequence == "[?1016h", sequence == "[?1016l", sequence == "[?1006h":
		g.pixelMouse = sequence == "[?1016h"
	case strings.HasSuffix(sequence, "H"):
		_, _ = fmt.Sscanf(sequence, "[%d;%dH", &row, &column) // either may be left out
		g.cursor = image.Pt(max(column, 1)-1, max(row, 1)-1)
	case strings.HasSuffix(sequence, "C"):
		column, _ = strconv.Atoi(sequence[1 : len(sequence)-1])
		g.cursor.X += column
	case sequence == "[2J":
		clear(g.sixels.Pix)
	}
}

func (g *graphicTerminal) picture(sequence []byte) {
	var img image.Image
	corner := pixelsOf(image.Rectangle{Min: g.cursor, Max: g.cursor}).Min
	if sequence[1] == 'P' {
		if err := sixel.NewDecoder(bytes.NewReader(sequence)).Decode(&img); err != nil {
			g.t.Error(err)
			return
		}
		draw.Draw(g.sixels, img.Bounds().Add(corner), img, image.Point{}, draw.Over)
		return
	}
	command, payload, _ := strings.Cut(string(sequence[3:len(sequence)-2]), ";")
	if len(payload) > 4096 || !strings.Contains(command, "q=2") && !strings.Contains(command, "a=q") {
		g.t.Errorf("%q is answered, or has too long a chunk", command)
	}
	if g.command == "" {
		g.command = "," + command
	}
	g.payload, _ = base64.StdEncoding.AppendDecode(g.payload, []byte(payload))
	if strings.Contains(command, "m=1") {
		return
	}
	value := func(key string) string {
		return regexp.MustCompile("," + key + `=(\w+)`).FindStringSubmatch(g.command)[1]
	}
	switch action := value("a"); {
	case action == "q" && g.has == "kitty":
		g.input <- []byte("\x1b_Gi=" + value("i") + ";OK\x1b\\")
	case action == "d":
		delete(g.placed, value("i"))
	case action == "T":
		img, err := png.Decode(bytes.NewReader(g.payload))
		if err != nil {
			g.t.Error(err)
			break
		}
		if g.placed[value("i")] != nil || strings.Contains(g.command, ",p=") {
			g.t.Errorf("%q replaces a picture, which kitty loses, or has a placement id, which iTerm2 shares", g.command)
		}
		g.placed[value("i")] = image.NewRGBA(img.Bounds().Add(corner))
		draw.Draw(g.placed[value("i")], img.Bounds().Add(corner), img, image.Point{}, draw.Src)
	}
	g.command = ""
	g.payload = nil
}

// shown returns the pictures on the screen. Where there is only text, it is transparent.
func (g *graphicTerminal) shown() *image.RGBA {
	g.mu.Lock()
	defer g.mu.Unlock()
	screen := image.NewRGBA(g.sixels.Rect)
	copy(screen.Pix, g.sixels.Pix)
	for _, img := range g.placed {
		draw.Draw(screen, img.Rect, img, img.Rect.Min, draw.Src)
	}
	return screen
}

// covered returns the box round the pictures on the screen.
func (g *graphicTerminal) covered() image.Rectangle { return g.coveredIn(g.shown().Rect) }

func (g *graphicTerminal) coveredIn(area image.Rectangle) (box image.Rectangle) {
	shown := g.shown()
	area = area.Intersect(shown.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if shown.RGBAAt(x, y).A != 0 {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return box
}

func (g *graphicTerminal) sent() string {
	g.mu.Lock()
	defer g.mu.Unlock()
	return string(g.written)
}

// near allows for sixel's colours, which are in percents.
func near(a, b color.RGBA) bool {
	within := func(a, b uint8) bool { return max(a, b)-min(a, b) <= 2 }
	return within(a.R, b.R) && within(a.G, b.G) && within(a.B, b.B) && a.A == b.A
}
