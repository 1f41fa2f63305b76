//go:build linux

package e2e

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"lifeline/engine"
	"lifeline/engine/lifetest"
	"lifeline/patterns"
)

// A window is a real terminal, on an X server of its own.
type window struct {
	t    *testing.T
	home string
	env  []string
}

// spawn starts a program that ends with the test, and returns its output.
func (w *window) spawn(name string, arguments ...string) *bufio.Reader {
	w.t.Helper()
	command := exec.Command(lifetest.Tool(w.t, name), arguments...)
	command.Env, command.Dir = w.env, w.home
	output, err := command.StdoutPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		w.t.Fatal(err)
	}
	w.t.Cleanup(func() { _, _ = command.Process.Signal(syscall.SIGTERM), command.Wait() })
	return bufio.NewReader(output)
}

func newWindow(t *testing.T) *window {
	t.Helper()
	w := &window{t: t, home: t.TempDir()}
	w.env = environment(w.home, "LIBGL_ALWAYS_SOFTWARE=1", "MESA_SHADER_CACHE_DISABLE=true")
	display, err := w.spawn("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", "-screen", "0", "1100x700x24", "-fbdir", w.home).ReadString('\n')
	if err != nil {
		t.Fatal("Xvfb:", err)
	}
	w.env = append(w.env, "DISPLAY=:"+strings.TrimSpace(display))
	return w
}

func (w *window) do(arguments ...string) *window {
	w.t.Helper()
	command := exec.Command(lifetest.Tool(w.t, "xdotool"), arguments...)
	command.Env = w.env
	if output, err := command.CombinedOutput(); err != nil {
		w.t.Fatalf("xdotool %v: %v: %s", arguments, err, output)
	}
	return w
}

// magenta returns the pixels of the screen that have that colour, or a faded one.
func (w *window) magenta() *engine.Cells {
	dump, err := os.ReadFile(filepath.Join(w.home, "Xvfb_screen0"))
	if err != nil {
		w.t.Fatal(err)
	}
	field := func(i int) int { return int(binary.BigEndian.Uint32(dump[4*i:])) } // of xwd's header
	width, height, stride, pixels := field(4), field(5), field(12), dump[field(0)+12*field(19):]
	found := new(engine.Cells)
	for i := range width * height {
		if bgr := pixels[i/width*stride+i%width*4:]; bgr[0] > 64 && bgr[1] < 24 && bgr[2] > 64 {
			found.Set(image.Pt(i%width, i/width), true)
		}
	}
	return found
}

// shows waits for some cells, a pixel each, and returns where the cell at 0,0 is.
func (w *window) shows(what string, cells *engine.Cells) (origin image.Point) {
	w.t.Helper()
	eventually(w.t, func() bool {
		seen := w.magenta()
		origin = seen.Bounds().Min.Sub(cells.Bounds().Min)
		return seen.Equal(cells.Translate(origin))
	}, func() string {
		return fmt.Sprintf("%s: %d pixels in %v, for %d cells", what, w.magenta().Population(), w.magenta().Bounds(), cells.Population())
	})
	return origin
}

func TestRealTerminalsShowPixels(t *testing.T) {
	const script = `set -m; lifeline soup.rle --cell-colors plain --color survivor=#ff00ff
		echo > suspended; read -r typed; $typed; echo > ended; read -r typed; echo "<$typed>" > typed; read -r _`
	for name, arguments := range map[string]string{
		"kitty": "-o remember_window_size=no -o initial_window_width=100c -o initial_window_height=30c -o font_size=11",
		"xterm": "-ti vt340 -tn xterm-256color -geometry 100x30 -fa monospace -fs 11 -e",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w, state := newWindow(t), engine.State{Cells: engine.Soup(1, image.Pt(500, 400), 0.3)}
			if _, err := patterns.WriteFile(t.Context(), filepath.Join(w.home, "soup.rle"), &patterns.Pattern{State: state}); err != nil {
				t.Fatal(err)
			}
			w.spawn(name, append(strings.Fields(arguments), "bash", "-c", script)...)
			origin := w.shows("at first", state.Cells)
			at := origin.Add(state.Cells.Bounds().Min)
			w.do("mousemove", strconv.Itoa(at.X), strconv.Itoa(at.Y)).do("search", "--onlyvisible", "--class", name, "windowfocus", "--sync")

			state = lifetest.Next(state)
			w.do("key", "n").shows("after a step", state.Cells)
			w.do("key", "question")
			middle := engine.Centered(image.Pt(200, 200)).Add(origin)
			eventually(t, func() bool { return w.magenta().Crop(middle).Empty() }, func() string { return "the help does not cover the board" })
			w.do("key", "question").shows("after the help", state.Cells)
			w.do("key", "ctrl+z").shows("while it is suspended", nil)
			w.awaitFile("suspended", "\n")
			w.do("key", "f", "g", "Return").shows("after fg", state.Cells)
			w.do("search", "--onlyvisible", "--class", name, "windowsize", "860", "520")
			eventually(t, func() bool { return w.shows("after a resize", state.Cells) != origin }, func() string { return "the board has not moved" })

			// Round a lone cell, the cursor hides no other.
			w.do("key", "N", "x", "bracketleft", "bracketleft", "bracketleft", "bracketleft")
			at = w.shows("a lone cell", engine.CellsAt(image.Point{})).Add(image.Pt(40, 23))
			w.do("mousemove", strconv.Itoa(at.X), strconv.Itoa(at.Y), "click", "1").shows("after a click", engine.CellsAt(image.Point{}, image.Pt(40, 23)))
			w.do("key", "q", "y").shows("after quitting", nil)

			w.awaitFile("ended", "\n")
			w.do("key", "o", "k", "Return").awaitFile("typed", "<ok>\n") // and no answer of the terminal's
		})
	}
}

func (w *window) awaitFile(name, want string) {
	w.t.Helper()
	var got []byte
	eventually(w.t, func() bool {
		got, _ = os.ReadFile(filepath.Join(w.home, name))
		return string(got) == want
	}, func() string { return fmt.Sprintf("the shell has written %q to %s", got, name) })
}
