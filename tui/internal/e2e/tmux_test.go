//go:build linux

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"lifeline/engine/lifetest"
)

// A pane is an 80x24 shell, on a tmux server of its own.
type pane struct {
	t          *testing.T
	tmux, home string
}

func openPane(t *testing.T) *pane {
	t.Helper()
	t.Parallel()
	p := &pane{t, lifetest.Tool(t, "tmux"), t.TempDir()}
	p.run("-f", "/dev/null", "new-session", "-d", "-x", "80", "-y", "24", "env", "PS1=shell> ", "HISTFILE=", lifetest.Tool(t, "bash"), "--norc")
	t.Cleanup(func() { p.run("kill-server") })
	return p.shows("shell>")
}

func (p *pane) run(arguments ...string) string {
	p.t.Helper()
	command := exec.Command(p.tmux, append([]string{"-u", "-S", "socket"}, arguments...)...)
	command.Env = environment(p.home)
	command.Dir = p.home
	output, err := command.CombinedOutput()
	if err != nil {
		p.t.Fatalf("tmux %v: %v: %s", arguments, err, output)
	}
	return string(output)
}

func (p *pane) keys(keys ...string) *pane {
	p.run(append([]string{"send-keys"}, keys...)...)
	return p
}

func (p *pane) shows(texts ...string) *pane {
	p.t.Helper()
	for _, text := range texts {
		var screen string
		eventually(p.t, func() bool {
			screen = p.run("capture-pane", "-p")
			return strings.Contains(screen, text)
		}, func() string { return fmt.Sprintf("the screen lacks %q:\n%s", text, screen) })
	}
	return p
}

func (p *pane) quit(keys ...string) {
	p.t.Helper()
	p.keys(keys...).shows("shell>").keys("echo status $?", "Enter").shows("status 0")
}

func TestPatternFromStandardInputTakesKeysFromTheTerminal(t *testing.T) {
	p := openPane(t).keys("echo 'b2o$2o$bo!' | lifeline - --size 64", "Enter").shows("64x64 dead")
	p.keys("Escape", "]", "Escape", "Escape", "g", "1103", "Enter").shows("│ 1,103 ", "│ 141 ").quit("q")
}

func TestSuspendResizeAndContinue(t *testing.T) {
	p := openPane(t).keys("lifeline glider", "Enter").shows("Population").keys("C-z").shows("Stopped", "shell>")
	p.run("resize-window", "-x", "120", "-y", "40")
	p.keys("fg", "Enter").shows("┌ Pattern").keys("n").shows("╺┻╸")
	p.run("resize-window", "-x", "20", "-y", "5")
	p.shows("gen 1 pop 5").run("resize-window", "-x", "80", "-y", "24")
	p.shows("Population").quit("q")
}

// The frames are sent as differences, so after many the screen must still equal one that is drawn afresh.
func TestDifferencesAddUpToTheWholeFrame(t *testing.T) {
	p := openPane(t).keys("printf '#N 界é界\\nb2o$2o$bo!' > r.rle; COLORTERM=truecolor lifeline r.rle", "Enter").shows("界é界 ·")
	for _, key := range strings.Fields("n n e n [ n ? Escape I Enter [ v L n T ] ] # n") {
		p.keys(key)
	}
	p.keys("g", "77", "Enter").shows("│ 77 ", "still changing")
	capture := func() string { return p.run("capture-pane", "-p", "-N") }
	accumulated := capture()
	p.keys("C-l", "?").shows("Help").keys("?").shows("│ 77 ")
	eventually(t, func() bool { return capture() == accumulated }, func() string { return accumulated + capture() })
	if colours := p.run("capture-pane", "-p", "-e"); !strings.Contains(colours, "48;2;255;255;255") || !strings.Contains(colours, "38;2;20;80;200") {
		t.Errorf("the light theme's colours are missing: %q", colours)
	}
	p.quit("q") // a hang-up would have it write to its home while that is being removed
}

func TestBracketedPasteAndTheClipboard(t *testing.T) {
	p := openPane(t)
	p.keys("lifeline", "Enter").shows("Population").keys("N").shows("an empty board")
	p.run("set-buffer", "#N quite Nice\nx = 3, y = 1\n3o!\n")
	p.run("paste-buffer", "-p")
	p.shows("┌ quite Nice ").shows("│ 3 ").keys("y").shows("Copied")
	p.holds("x = 3, y = 1, rule = B3/S23\n3o!\n").quit("q")
}

// holds waits until the clipboard ends with a text.
func (p *pane) holds(text string) *pane {
	p.t.Helper()
	eventually(p.t, func() bool {
		return p.run("list-buffers") != "" && strings.HasSuffix(p.run("show-buffer"), text)
	}, func() string { return "the clipboard holds " + p.run("list-buffers") })
	return p
}

func TestStoppedFromOutside(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGTSTP, syscall.SIGSTOP} {
		t.Run(signal.String(), func(t *testing.T) {
			p := openPane(t).keys("sh -c 'echo $$ > pid; exec lifeline glider'", "Enter").shows("Population")
			text, _ := os.ReadFile(filepath.Join(p.home, "pid"))
			pid, err := strconv.Atoi(strings.TrimSpace(string(text)))
			if err != nil {
				t.Fatal(err)
			}
			for generation := 1; generation <= 2; generation++ {
				if err := syscall.Kill(pid, signal); err != nil {
					t.Fatal(err)
				}
				p.shows("Stopped")
				if modes := p.run("display-message", "-p", "#{alternate_on}#{mouse_any_flag}"); signal == syscall.SIGTSTP && modes != "00\n" {
					t.Errorf("the shell has the alternate screen or the mouse: %s", modes)
				}
				// After SIGSTOP the shell gets any answers that the terminal still owed. Readline takes
				// that of XTVERSION for the start of a search, so abort that and clear the line.
				p.keys("C-g", "C-u", "clear; fg", "Enter").shows("┌ Generation").keys("n").shows(fmt.Sprintf("│ %d ", generation))
			}
			p.quit("q")
		})
	}
}

func TestKeypad(t *testing.T) {
	openPane(t).keys("lifeline glider", "Enter").shows("Population").keys("g", "KP4", "KP0", "KP8", "KPEnter").shows("│ 408 ").quit("q")
}

func TestInGNUScreen(t *testing.T) {
	p := openPane(t)
	p.run("set-option", "-g", "set-clipboard", "on")
	p.keys("mkdir -m 700 s; COLORTERM=truecolor SCREENDIR=$PWD/s "+lifetest.Tool(t, "screen")+" -c /dev/null -T screen-256color lifeline --size 100 --seed 1 --paused", "Enter")
	p.shows("Population").keys("y").shows("Copied").holds("!\n")
	if copied := p.run("show-buffer"); len(copied) < 4000 || !strings.HasPrefix(copied, "x = 100, y = 100") {
		t.Errorf("the clipboard holds %q", copied)
	}
	// screen reads the numbers of a 24-bit colour as attributes and colours of their own.
	if drawn := p.run("capture-pane", "-p", "-e"); regexp.MustCompile(`\[(2|3[0-7]|4[0-7])[;m]`).MatchString(drawn) || !strings.Contains(drawn, "38;5;") {
		t.Errorf("the colours are wrong: %q", drawn)
	}
	p.quit("q")
}
