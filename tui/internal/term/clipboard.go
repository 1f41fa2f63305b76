package term

import (
	"bytes"
	"context"
	"encoding/base64"
	"os"
	"os/exec"
	"slices"
	"time"
)

// copyText offers text to the system's clipboard, through a modern terminal.
// tcell's SetClipboard sends a bare OSC 52, which neither tmux nor GNU screen passes on by default.
func (c *ttyConn) copyText(text []byte) {
	if c.env.tmux && loadIntoTmux(text) {
		return
	}
	_, _ = c.Write(clipboardSequence(text, identify(c.answers(), c.env).name == "screen"))
}

// clipboardSequence returns OSC 52. GNU screen passes that on only in short pieces, each wrapped.
func clipboardSequence(text []byte, throughScreen bool) []byte {
	sequence := append(base64.StdEncoding.AppendEncode([]byte("\x1b]52;c;"), text), '\a')
	if !throughScreen {
		return sequence
	}
	var wrapped []byte
	for piece := range slices.Chunk(sequence, 240) {
		wrapped = append(append(append(wrapped, "\x1bP"...), piece...), "\x1b\\"...)
	}
	return wrapped
}

// loadIntoTmux has tmux set the clipboard. By default it ignores a program's own OSC 52.
func loadIntoTmux(text []byte) bool {
	if os.Getenv("TMUX") == "" { // it runs at the other end of a connection
		return false
	}
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	command := exec.CommandContext(ctx, "tmux", "load-buffer", "-w", "-")
	command.Stdin = bytes.NewReader(text)
	command.WaitDelay = time.Second
	return command.Run() == nil
}
