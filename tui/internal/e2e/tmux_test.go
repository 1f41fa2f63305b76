//go:build linux

package e2e

import (
	"fmt"
	"os/exec"
	"strings"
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
	command.Env, command.Dir = environment(p.home), p.home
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
	p.keys("fg", "Enter").shows("┌ Pattern").keys("n").shows("│ 1 ")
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
	p.run("set-option", "-g", "set-clipboard", "on")
	p.keys("lifeline", "Enter").shows("Population").keys("N").shows("an empty board")
	p.run("set-buffer", "#N quite Nice\nx = 3, y = 1\n3o!\n")
	p.run("paste-buffer", "-p")
	p.shows("quite Nice in hand").keys("Enter").shows("│ 3 ").keys("y").shows("Copied")
	if got := p.run("show-buffer"); got != "x = 3, y = 1, rule = B3/S23\n3o!\n" {
		t.Errorf("the clipboard holds %q", got)
	}
	p.quit("q", "y")
}
