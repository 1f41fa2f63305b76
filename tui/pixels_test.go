package tui

import (
	"fmt"
	"image"
	"image/color"
	"strings"
	"testing"
	"time"

	"lifeline/engine"
	"lifeline/engine/lifetest"
	"lifeline/patterns"
	"lifeline/tui/internal/display"
	"lifeline/tui/internal/viewport"
	"lifeline/tui/theme"
)

// The board of a graphicTerminal, within its frame.
var boardPixels = pixelsOf(image.Rect(1, 1, 89, 28))

func inEachProtocol(t *testing.T, test func(*testing.T, *graphicTerminal)) {
	for _, protocol := range []string{"kitty", "sixel"} {
		t.Run(protocol, func(t *testing.T) { test(t, newGraphicTerminal(t, protocol)) })
	}
}

// inPixels insists on them, as decoding on a busy machine passes for a slow link.
func inPixels(t *testing.T, g *graphicTerminal, p *patterns.Pattern) *sim {
	return launch(t, rig{Options: Options{Pattern: p}, tty: g, prepare: func(a *app) { a.screen.SwitchGraphics() }})
}

// drawsIn waits until the board has a scale, such as "18 px" or "2:1".
func (s *sim) drawsIn(scale string) *sim {
	s.t.Helper()
	return s.until("the scale is "+scale, func() bool { return s.view().Scale() == scale })
}

// answered waits until the terminal's answers so far have had their effect.
func (s *sim) answered(g *graphicTerminal) *sim {
	for range 2 { // rounds of questions
		s.screen()
		g.input <- nil // which is taken once the input before it has been decoded
		s.until("the answers are read", func() bool { return len(g.input) == 0 }).on(s.app.receiveFrame)
	}
	return s
}

func (s *sim) view() (view viewport.Viewport) {
	s.on(func() { view = s.app.board.View })
	return view
}

func TestPixelsShowTheBoardAtEveryScale(t *testing.T) {
	inEachProtocol(t, func(t *testing.T, g *graphicTerminal) {
		before := engine.State{Cells: engine.Soup(4, image.Pt(300, 120), 0.3)}
		s := inPixels(t, g, &patterns.Pattern{State: before}).drawsIn("2 px").press("n ] ] ] ]")
		now := lifetest.Next(before)
		colors := theme.Default()
		for _, scale := range []struct{ pixels, cells int }{{36, 1}, {18, 1}, {9, 1}, {4, 1}, {2, 1}, {1, 1}, {1, 2}, {1, 4}} {
			view := s.view()
			screen := g.shown()
			lit := new(engine.Cells)
			for cell := range now.Cells.Points() {
				lit.Set(image.Pt((cell.X+1024)/scale.cells-1024/scale.cells, (cell.Y+1024)/scale.cells-1024/scale.cells), true)
			}
			dots := image.Rectangle{Min: view.Cells().Min.Div(scale.cells), Max: view.Cells().Max.Div(scale.cells)}
			corner := boardPixels.Min.Add(boardPixels.Size().Sub(dots.Size().Mul(scale.pixels)).Div(2))
			if dots.Size() != boardPixels.Size().Div(scale.pixels) || g.coveredIn(pixelsOf(image.Rect(0, 0, 90, 30))) != boardPixels {
				t.Fatalf("%+v: %v in %v", scale, dots, g.covered())
			}
			for i := range dots.Dx() * dots.Dy() {
				at := image.Pt(i%dots.Dx(), i/dots.Dx())
				dot, first := dots.Min.Add(at), corner.Add(at.Mul(scale.pixels))
				want := map[bool]color.RGBA{true: colors.Survivor, false: colors.Newborn}[before.Cells.Alive(dot)]
				if !lit.Alive(dot) {
					want = colors.Background
				}
				got := screen.RGBAAt(first.X, first.Y)
				last := screen.RGBAAt(first.X+scale.pixels-1, first.Y+scale.pixels-1)
				if got != last || scale.cells == 1 && !near(got, want) || near(got, colors.Background) == lit.Alive(dot) {
					t.Fatalf("%+v: %v is %v to %v", scale, dot, got, last)
				}
			}
			s.press("[")
		}
	})
}

// count returns how many pixels of the screen have a colour.
func (g *graphicTerminal) count(c color.RGBA) (n int) {
	screen := g.shown()
	for i := 0; i < len(screen.Pix); i += 4 {
		if near(color.RGBA{screen.Pix[i], screen.Pix[i+1], screen.Pix[i+2], screen.Pix[i+3]}, c) {
			n++
		}
	}
	return n
}

func TestToolsShowInPixels(t *testing.T) {
	const cell = 18 * 18
	g := newGraphicTerminal(t, "kitty")
	colors := theme.Default()
	s := inPixels(t, g, pattern(glider)).drawsIn("36 px").press("[ # ctrl-a").shows("3x3 selected")
	if n := g.count(colors.Selection); n > 4*cell || n < 3*cell || g.count(colors.Cursor) == 0 {
		t.Errorf("%d pixels are selected, and the cursor has %d", n, g.count(colors.Cursor))
	}
	s.press("y L P").shows("in hand")
	if g.count(colors.Ghost) <= 4*cell {
		t.Errorf("the ghost has %d pixels", g.count(colors.Ghost))
	}
	s.press("esc #").screen()
	if g.count(colors.Grid) < boardPixels.Dx()*boardPixels.Dy()/10 {
		t.Errorf("the grid has %d pixels", g.count(colors.Grid))
	}
	s.press("n n p").shows("minimum")
	if g.count(colors.Chart) < 1000 || g.count(colors.Survivor) > 0 {
		t.Errorf("the plot has %d pixels", g.count(colors.Chart))
	}
}

func TestSeveralImagesShowAtOnce(t *testing.T) {
	red, blue := color.RGBA{R: 255, A: 255}, color.RGBA{B: 255, A: 255}
	inEachProtocol(t, func(t *testing.T, g *graphicTerminal) {
		screen := openScreen(t, g, false)
		defer screen.Close()
		screen.UseGraphics(map[string]Graphics{"kitty": KittyGraphics, "sixel": SixelGraphics}[g.has])
		screen.Flush()
		for deadline := time.Now().Add(patience); screen.Canvas().CharSize() != charSize; screen.Refit() {
			if time.Now().After(deadline) {
				t.Fatal("the screen never learnt the size of a character")
			}
			screen.Show()
			screen.Flush()
		}
		for _, c := range []struct {
			red, blue         image.Rectangle
			redLeft, blueLeft int // characters
		}{
			{image.Rect(1, 1, 11, 7), image.Rect(20, 1, 25, 7), 60, 30},
			{image.Rect(1, 1, 11, 7), image.Rect(21, 2, 25, 8), 60, 24},
			{image.Rect(1, 1, 11, 7), image.Rect(9, 1, 14, 7), 0, 30}, // in place of what it overlaps
			{image.Rect(1, 1, 11, 7), image.Rectangle{}, 60, 0},
		} {
			screen.Clear()
			screen.Canvas().Clip(c.red).Pixels(display.PixelPalette{red}, display.Style{}, func(*image.Paletted) {})
			screen.Canvas().Clip(c.blue).Pixels(display.PixelPalette{blue}, display.Style{}, func(*image.Paletted) {})
			screen.Show()
			screen.Flush()
			if each := charSize.X * charSize.Y; g.count(red) != c.redLeft*each || g.count(blue) != c.blueLeft*each {
				t.Errorf("%+v: %d and %d pixels", c, g.count(red), g.count(blue))
			}
		}
	})
}

func TestNoPictureIsLeftBehind(t *testing.T) {
	inEachProtocol(t, func(t *testing.T, g *graphicTerminal) {
		s := inPixels(t, g, pattern(glider)).drawsIn("36 px")
		screen := strings.Split(s.press("S").shows("Density").screen(), "\n")
		shown := g.shown()
		for y, line := range screen {
			for x, char := range []rune(line) {
				if char != ' ' && shown.RGBAAt(x*charSize.X+4, y*charSize.Y+9).A != 0 {
					t.Fatalf("a picture lies on %d,%d of\n%s", x, y, strings.Join(screen, "\n"))
				}
			}
		}
		s.press("esc").lacks("Density")
		if g.count(theme.Default().Survivor) != 5*35*35 {
			t.Error("the glider has not come back")
		}
		s.press("Z").drawsIn("4:1")
		if !g.covered().Empty() {
			t.Errorf("text is covered in %v", g.covered())
		}
		s.press("Z").drawsIn("36 px")
		g.resize(image.Pt(100, 30))
		s.until("the picture has shrunk", func() bool {
			return g.coveredIn(pixelsOf(image.Rect(0, 0, 78, 30))) == pixelsOf(image.Rect(1, 1, 73, 28))
		})
		s.press("q").wait()
		if !g.covered().Empty() || g.pixelMouse || len(g.input) > 1 {
			t.Errorf("left behind: %v, the mouse in pixels: %v, and %d answers", g.covered(), g.pixelMouse, len(g.input))
		}
	})
}

func TestTheWholeRunIsInPixelsWhereTheBoardIs(t *testing.T) {
	inEachProtocol(t, func(t *testing.T, g *graphicTerminal) {
		s := inPixels(t, g, pattern(rPentomino)).drawsIn("36 px").press("g").enter("100").shows("whole run")
		var line image.Rectangle
		s.on(func() { line = s.app.layout.side.Population.Timeline().Area })
		line.Max.Y -= 2 // the axis and its labels
		if got := g.coveredIn(pixelsOf(image.Rect(90, 0, 120, 30))); got != pixelsOf(line) || g.count(theme.Default().Chart) < pixelsOf(line).Dx() {
			t.Errorf("the side has pixels in %v, of which %d are the line's", got, g.count(theme.Default().Chart))
		}
	})
}

func TestAGridHasOneOutline(t *testing.T) {
	// The first fills the view in text. In characters of 9x19 it falls short of the top and the bottom.
	for size, onFrame := range map[image.Point]bool{{88, 54}: true, {88, 40}: false} {
		g := newGraphicTerminal(t, "sixel")
		p := pattern(glider)
		p.Topology = engine.Topology{Edges: engine.EdgesDead, Size: size}
		s := inPixels(t, g, p).drawsIn("9 px")
		lines := strings.Split(s.screen(), "\n")
		if strings.HasPrefix(lines[28], "┗") != onFrame || strings.HasPrefix(lines[14], "┃") != onFrame {
			t.Errorf("a grid of %v has this frame:\n%s", size, s.screen())
		}
		if got, want := g.count(theme.Default().Edge), map[bool]int{false: 2 * 9 * (size.X + size.Y)}[onFrame]; got < want-8 || got > want+8 {
			t.Errorf("a grid of %v has an outline of %d pixels", size, got)
		}
	}
}

func TestACrashLeavesNoPicture(t *testing.T) {
	g := newGraphicTerminal(t, "kitty")
	s := inPixels(t, g, pattern(glider)).drawsIn("36 px")
	s.app.spawn(func() { panic("on purpose") })
	s.wait()
	if s.panicked == nil || !g.covered().Empty() {
		t.Errorf("%v leaves %v", s.panicked, g.covered())
	}
	s.panicked = nil
}

func TestOnlyChangedPixelsAreSent(t *testing.T) {
	inEachProtocol(t, func(t *testing.T, g *graphicTerminal) {
		s := inPixels(t, g, pattern("2o$2o!")).drawsIn("36 px").shows("still life").press("w").lacks("Population") // whose line would change
		before := g.sent()
		s.drawsIn("36 px")
		if g.sent() != before {
			t.Errorf("a paused board sent %q", g.sent()[len(before):])
		}
		s.press("n").runsTo(1).screen()
		if strings.Contains(g.sent()[len(before):], "\x1b\\") {
			t.Error("a block was sent again")
		}
	})
}

func TestTheMouseAimsByPixels(t *testing.T) {
	g := newGraphicTerminal(t, "sixel")
	s := inPixels(t, g, pattern("o!")).drawsIn("36 px").press("[ [ [ [").drawsIn("2 px")
	s.until("the mouse is in pixels", func() bool { return strings.Contains(g.sent(), "?1016h") })
	origin := boardPixels.Min.Sub(s.view().Cells().Min.Mul(2))
	report := func(code, x, y int, ending string) {
		g.input <- fmt.Appendf(nil, "\x1b[<%d;%d;%d%s", code, origin.X+2*x+1, origin.Y+2*y+1, ending)
	}
	report(0, 0, 2, "M") // all in one character
	report(32, 1, 2, "M")
	report(32, 1, 4, "M")
	report(0, 1, 4, "m")
	s.until("it has painted", func() bool { return s.state().Cells.Population() == 5 }).has("o2$2o$bo$bo!", 0, 0)
}

func TestWhenPixelsAreUsed(t *testing.T) {
	const text, pixels = "4:1", "36 px"
	for _, c := range []struct {
		name, has, setting string
		options            Options
		scale, notice      string
		afterZ             string // a scale, or why it stays
	}{
		{"kitty(0.26.5)", "kitty", "", Options{}, pixels, "", text},
		{"XTerm(379)", "sixel", "", Options{}, pixels, "", text},
		{"XTerm(379)", "neither", "", Options{}, text, "", "neither kitty's graphics nor sixel"},
		{"WezTerm 20240203", "kitty", "", Options{}, text, "", pixels},
		{"", "sixel", "", Options{}, text, "", pixels},
		{"Zellij(4301)", "sixel", "", Options{}, text, "", "through Zellij"},
		{"", "sixel", "TERM=screen-256color", Options{}, text, "", "through screen"},
		{"kitty(0.26.5)", "kitty", "NO_COLOR=1", Options{}, text, "", "no colours"},
		{"kitty(0.26.5)", "kitty", "", Options{ASCII: true}, text, "", "ASCII"},
		{"kitty(0.26.5)", "kitty", "", Options{Graphics: TextGraphics}, text, "", pixels},
		{"", "neither", "", Options{Graphics: KittyGraphics}, pixels, "", text},
		{"tmux 3.4", "sixel", "TMUX=1", Options{Graphics: SixelGraphics}, pixels, "", text},
		{"tmux 3.3a", "neither", "TMUX=1", Options{Graphics: KittyGraphics}, text, "through tmux", "through tmux"},
		{"tmux 3.3a", "neither", "", Options{Graphics: KittyGraphics}, text, "through tmux", "through tmux"},
	} {
		t.Run(c.name+" "+c.afterZ, func(t *testing.T) {
			g := newGraphicTerminal(t, c.has)
			g.name = c.name
			if name, value, _ := strings.Cut(c.setting, "="); name != "" {
				t.Setenv(name, value)
			}
			c.options.Pattern = pattern(glider)
			s := launch(t, rig{Options: c.options, tty: g}).answered(g).drawsIn(c.scale).shows(c.notice)
			if c.notice == "" {
				s.lacks("No pixels")
			}
			if g.covered().Empty() != (c.scale == text) || c.scale == text && c.notice == "" && strings.Contains(g.sent(), "\x1b_G") {
				t.Errorf("pictures cover %v, or it has been sent one of kitty's commands", g.covered())
			}
			s.press("Z")
			if c.afterZ == text || c.afterZ == pixels {
				s.drawsIn(c.afterZ)
			} else {
				s.shows(c.afterZ).drawsIn(text)
			}
			s.has(glider, 0, 0)
		})
	}
}

func TestTheThemeFollowsTheTerminalUnlessOneIsChosen(t *testing.T) {
	const white, black = "rgb:ffff/ffff/ffff", "rgb:0000/0000/0000"
	themeOf := func(s *sim) (name string) {
		s.on(func() { name = s.app.appearance.theme.Name })
		return name
	}
	for _, c := range []struct {
		background string
		chosen     theme.Theme
		want       string
	}{{white, theme.Theme{}, "light"}, {black, theme.Theme{}, "dark"}, {"", theme.Theme{}, "dark"}, {white, theme.Default(), "dark"}} {
		g := newGraphicTerminal(t, "neither")
		g.background = c.background
		s := launch(t, rig{Options: Options{Pattern: pattern(glider), Theme: c.chosen}, tty: g}).answered(g)
		if got := themeOf(s); got != c.want {
			t.Errorf("on %q, with %q chosen: %s", c.background, c.chosen.Name, got)
		}
	}

	g := newGraphicTerminal(t, "neither")
	s := launch(t, rig{Options: Options{Pattern: pattern(glider)}, tty: g}).press("T T").shows("high-contrast")
	g.input <- []byte("\x1b]11;" + white + "\a")
	if got := themeOf(s.answered(g)); got != "high-contrast" {
		t.Errorf("a late answer has changed the chosen theme to %s", got)
	}
}

func TestASlowLinkGetsText(t *testing.T) {
	g := newGraphicTerminal(t, "kitty")
	g.speed = 15_000
	s := launch(t, rig{Options: Options{Pattern: pattern(glider)}, tty: g})
	s.until("it has given up pixels", func() (slow bool) {
		s.press("T").on(func() { slow = s.app.appearance.toldSlow }) // each theme repaints it all
		return slow
	})
	s.drawsIn("4:1").press("Z").drawsIn("36 px")
}
