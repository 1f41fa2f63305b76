//go:build linux

package e2e

import (
	"bufio"
	"fmt"
	"image"
	"image/png"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"lifeline/engine"
	"lifeline/engine/lifetest"
	"lifeline/patterns"
)

const pollInterval = 10 * time.Millisecond // between screenshots, which the terminal needs to draw

var screenSize = image.Pt(1500, 900)

const (
	kittyCommand = "kitty -o remember_window_size=no -o initial_window_width=1300 -o initial_window_height=780 -o font_size=11"
	xtermCommand = "xterm -tn xterm-256color -geometry 140x42 -fa monospace -fs 11"
)

// realTerminals holds the commands that run the file "script" in each terminal,
// with room for 96x64 cells at 1:1.
var realTerminals = map[string]string{
	"kitty":            kittyCommand + " ./script",
	"xterm":            xtermCommand + " -e ./script",
	"xterm with sixel": xtermCommand + " -ti vt340 -e ./script",
	"konsole":          "konsole --hide-menubar --hide-tabbar -p TerminalColumns=160 -p TerminalRows=44 -e ./script",
	"xfce4-terminal":   "xfce4-terminal --disable-server --hide-menubar --geometry 136x42 -x ./script",
	"tmux in xterm":    xtermCommand + " -e tmux -S socket -f /dev/null new-session ./script ; set destroy-unattached on",
	"zellij in kitty":  kittyCommand + " zellij --config zellij.kdl",
}

// zellijAnswers are kitty's, as Zellij would have cached them. Without them it asks,
// and on a busy machine types the late answers into the pane.
const (
	zellijCache   = ".cache/zellij/0.43.1/stdin_cache"
	zellijAnswers = `[{"PixelDimensions": {"text_area_size": {"width": 1296, "height": 774}, "character_cell_size": {"width": 9, "height": 18}}}]`
)

const zellijSettings = `default_shell "./script"
default_mode "locked"
on_force_close "quit"
session_serialization false
show_startup_tips false
show_release_notes false
`

// A window is a real terminal, on an X server of its own.
type window struct {
	t    *testing.T
	home string
	env  []string
	id   string
	size image.Point // in pixels
}

func newWindow(t *testing.T) *window {
	t.Helper()
	// The name of t.TempDir is too long for Zellij's socket, and a server that is ending may still write there.
	home, err := os.MkdirTemp("", "lifeline") //nolint:usetesting // as said above
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(home) })
	w := &window{t: t, home: home}
	w.env = environment(home, "XDG_RUNTIME_DIR="+home, "TMPDIR="+home, "DBUS_SESSION_BUS_ADDRESS=disabled:", "NO_AT_BRIDGE=1",
		"LIBGL_ALWAYS_SOFTWARE=1", "MESA_SHADER_CACHE_DISABLE=true")
	screen := fmt.Sprintf("%dx%dx24", screenSize.X, screenSize.Y)
	server := w.spawn("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", "-r", "-screen", "0", screen, "-fbdir", home)
	display, err := bufio.NewReader(server).ReadString('\n')
	if err != nil {
		t.Fatal("Xvfb:", err)
	}
	w.env = append(w.env, "DISPLAY=:"+strings.TrimSpace(display))
	return w
}

// spawn starts a program that ends with the test, and returns its output.
func (w *window) spawn(name string, arguments ...string) io.Reader {
	w.t.Helper()
	command := exec.Command(lifetest.Tool(w.t, name), arguments...)
	command.Env = w.env
	command.Dir = w.home
	output, err := command.StdoutPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		w.t.Fatal(err)
	}
	w.t.Cleanup(func() { _, _ = command.Process.Signal(syscall.SIGTERM), command.Wait() })
	return output
}

// open starts one of realTerminals with a script for bash, and gives it the keyboard.
func (w *window) open(terminal, script string) *window {
	w.t.Helper()
	if multiplexer, _, nested := strings.Cut(terminal, " in "); nested {
		lifetest.Tool(w.t, multiplexer)
	}
	if strings.HasPrefix(terminal, "zellij") { // it starts a pane before sizing it, and a board keeps the scale that it opened at
		script = "until read -r rows _ < <(stty size) && ((rows > 34)); do sleep 0.05; done\n" + script
	}
	w.writeFile("script", "#!/bin/bash\n"+script+"\necho $? > status\n")
	w.writeFile("zellij.kdl", zellijSettings)
	w.writeFile(zellijCache, zellijAnswers)
	command := strings.Fields(realTerminals[terminal])
	w.spawn(command[0], command[1:]...)
	w.await(func() bool {
		found, err := w.xdotool("search", "--onlyvisible", "--limit", "1", "--class", command[0])
		w.id = strings.TrimSpace(found)
		return err == nil
	}, terminal+" has no window")
	geometry, _ := w.xdotool("getwindowgeometry", w.id)
	_, size, _ := strings.Cut(geometry, "Geometry: ")
	if _, err := fmt.Sscanf(size, "%dx%d", &w.size.X, &w.size.Y); err != nil {
		w.t.Fatalf("%v: %s", err, geometry)
	}
	return w.do("windowmove", w.id, "0", "0", "mousemove", "300", "200", "windowfocus", "--sync", w.id)
}

// writeFile leaves the writing to another process. One that this test forks could
// inherit the open file, which then could not be run.
func (w *window) writeFile(name, text string) {
	w.t.Helper()
	command := exec.Command("install", "-D", "/dev/stdin", filepath.Join(w.home, name))
	command.Stdin = strings.NewReader(text)
	if output, err := command.CombinedOutput(); err != nil {
		w.t.Fatalf("%v: %s", err, output)
	}
}

func (w *window) writePattern(name string, state engine.State) {
	w.t.Helper()
	if _, err := patterns.WriteFile(w.t.Context(), filepath.Join(w.home, name), &patterns.Pattern{State: state}); err != nil {
		w.t.Fatal(err)
	}
}

func (w *window) xdotool(arguments ...string) (string, error) {
	w.t.Helper()
	command := exec.Command(lifetest.Tool(w.t, "xdotool"), arguments...)
	command.Env = w.env
	output, err := command.CombinedOutput()
	return string(output), err
}

func (w *window) do(arguments ...string) *window {
	w.t.Helper()
	if output, err := w.xdotool(arguments...); err != nil {
		w.t.Fatalf("xdotool %v: %v: %s", arguments, err, output)
	}
	return w
}

func (w *window) resize(size image.Point) {
	w.t.Helper()
	w.size = size
	w.do("windowsize", w.id, strconv.Itoa(size.X), strconv.Itoa(size.Y))
}

// quit ends lifeline, which must have no edits to ask about.
func (w *window) quit() {
	w.t.Helper()
	w.do("key", "q").awaitFile("status", "0\n")
}

func (w *window) screenshot() screenshot {
	w.t.Helper()
	dump, err := os.ReadFile(filepath.Join(w.home, "Xvfb_screen0"))
	if err != nil {
		w.t.Fatal(err)
	}
	return parseDump(dump)
}

// keep writes a screenshot, which `go test -artifacts` leaves to be looked at.
func (w *window) keep(name string) {
	w.t.Helper()
	file, err := os.Create(filepath.Join(w.t.ArtifactDir(), name+".png"))
	if err != nil {
		w.t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	if err := png.Encode(file, w.screenshot()); err != nil {
		w.t.Fatal(err)
	}
}

func (w *window) fail(why string) {
	w.t.Helper()
	w.keep("failure")
	w.t.Fatal(why + "; -artifacts keeps a screenshot")
}

func (w *window) await(done func() bool, failure string) {
	w.t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(pollInterval) {
		if time.Now().After(deadline) {
			w.fail(failure)
		}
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
