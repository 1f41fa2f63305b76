//go:build linux

package e2e

import (
	"image"
	"image/color"
	"strconv"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
)

// showsPixels waits for some cells, a pixel each, and returns where the cell at 0,0 is.
func (w *window) showsPixels(what string, cells *engine.Cells) (origin image.Point) {
	w.t.Helper()
	w.await(func() bool {
		seen := w.screenshot().magenta(bright)
		origin = seen.Bounds().Min.Sub(cells.Bounds().Min)
		return seen.Equal(cells.Translate(origin))
	}, what+", the pixels are not the cells")
	return origin
}

func TestRealTerminalsShowPixels(t *testing.T) {
	const script = `set -m; lifeline soup.rle ` + inMagenta + `
		echo > suspended; read -r typed; $typed; echo > ended; read -r typed; echo "<$typed>" > typed; read -r _`
	for terminal, pixelMouse := range map[string]bool{"kitty": true, "xterm with sixel": true, "konsole": false} {
		t.Run(terminal, func(t *testing.T) {
			t.Parallel()
			w := newWindow(t)
			state := engine.State{Cells: engine.Soup(1, image.Pt(500, 400), 0.3)}
			w.writePattern("soup.rle", state)
			origin := w.open(terminal, script).showsPixels("at first", state.Cells)

			state = lifetest.Next(state)
			w.do("key", "n").showsPixels("after a step", state.Cells)
			w.do("key", "question", "space") // past the rules, whose diagrams have live cells
			middle := engine.Centered(image.Pt(200, 200)).Add(origin)
			w.await(func() bool { return w.screenshot().magenta(2 * faint).Crop(middle).Empty() }, "the help does not cover the board")
			w.do("key", "question").showsPixels("after the help", state.Cells)
			w.do("key", "ctrl+z").showsPixels("while it is suspended", nil)
			w.awaitFile("suspended", "\n")
			w.do("key", "f", "g", "Return").showsPixels("after fg", state.Cells)
			w.resize(image.Pt(900, 580))
			w.await(func() bool { return w.showsPixels("after a resize", state.Cells) != origin }, "the board has not moved")

			// Round a lone cell, the cursor hides no other.
			w.do("key", "N", "x", "bracketleft", "bracketleft", "bracketleft", "bracketleft")
			at := w.showsPixels("a lone cell", engine.CellsAt(image.Point{})).Add(image.Pt(40, 23))
			if pixelMouse {
				w.do("mousemove", strconv.Itoa(at.X), strconv.Itoa(at.Y), "click", "1")
				w.showsPixels("after a click", engine.CellsAt(image.Point{}, image.Pt(40, 23)))
			}
			w.do("type", "slone.rle").do("key", "Return", "q").showsPixels("after quitting", nil)

			w.awaitFile("ended", "\n")
			w.do("key", "o", "k", "Return").awaitFile("typed", "<ok>\n") // and no answer of the terminal's
		})
	}
}

func TestRealTerminalsGetTheThemeOfTheirBackground(t *testing.T) {
	for _, c := range []struct {
		name, terminal, command string
		light                   bool
	}{
		{"white", "xterm", "lifeline glider", true},
		{"black", "kitty", "lifeline glider", false},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			w := newWindow(t).open(c.terminal, "export COLORTERM=truecolor; "+c.command)
			// The themes' survivors, on their backgrounds.
			cell := color.RGBA{0xdd, 0xe3, 0xec, 0xff}
			ground := color.RGBA{0x12, 0x14, 0x1a, 0xff}
			if c.light {
				cell, ground = color.RGBA{A: 0xff}, color.RGBA{0xff, 0xff, 0xff, 0xff}
			}
			w.await(func() bool {
				shot := w.screenshot()
				counts := map[color.Color]int{}
				for i := range 600 * 400 {
					counts[shot.At(100+i%600, 100+i/600)]++
				}
				return counts[cell] > 1000 && counts[ground] > 200_000
			}, "the glider is not in the theme's colours")
			w.quit()
		})
	}
}
