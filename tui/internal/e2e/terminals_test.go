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
