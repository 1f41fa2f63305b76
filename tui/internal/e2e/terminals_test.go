//go:build linux

package e2e

import (
	"encoding/base64"
	"strings"
	"testing"
)

func TestCopyIsSentOrSaidNotToBe(t *testing.T) {
	glider := "\x1b]52;c;" + base64.StdEncoding.EncodeToString([]byte("x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n")) + "\a"
	for name, sent := range map[string]bool{"foot": true, "screen-256color": true, "ms-terminal": true, "wezterm": true, "vte-256color": true, "no-such-terminal": true, "linux": false, "vt100": false} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			term := start(t, environment(t.TempDir(), "TERM="+name), "glider").await("Population").send("y").await("Copied")
			if sent {
				term.await(glider).await("┌")
			} else if strings.Contains(term.await("clipboard").written(), "]52") {
				t.Error("it was sent OSC 52")
			}
		})
	}
}

func TestFramesAreSynchronized(t *testing.T) {
	for name, synchronized := range map[string]bool{"xterm-256color": true, "foot": true, "alacritty-direct": true, "linux": false, "vt100": false} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			term := start(t, environment(t.TempDir(), "TERM="+name), "glider").await("Population")
			if strings.Contains(term.written(), "\x1b[?2026h") != synchronized {
				t.Errorf("synchronized: %v", !synchronized)
			}
		})
	}
}

func TestKittyGraphicsInTmuxSayWhyNot(t *testing.T) {
	p := openPane(t).keys("lifeline glider --graphics kitty", "Enter").shows("do not pass through tmux", "██")
	if title := p.run("display-message", "-p", "#{pane_title}"); strings.Contains(title, "=") {
		t.Errorf("the pane's title is %q", title)
	}
	p.quit("q")
}

func TestWhatIsNotTypedIsNotKeys(t *testing.T) {
	t.Parallel()
	term := start(t, environment(t.TempDir()), "glider").await("Population")
	term.send("\x1b[M q!\x1b[M#q!") // a click in column 81
	term.send("\x1b\x1b[200~#N quiet\nx = 1, y = 1\no!\x1b[201~").await("quiet")
	if status := term.send("\x1b\x1b[1089;5u").exit(); status != 0 { // Ctrl-C on a Cyrillic layout
		t.Errorf("exit status %d", status)
	}
}

func TestATerminalWithoutACursorIsRefused(t *testing.T) {
	t.Parallel()
	if start(t, environment(t.TempDir(), "TERM=dumb")).await("lifeline run").exit() == 0 {
		t.Error("exit status 0")
	}
}
