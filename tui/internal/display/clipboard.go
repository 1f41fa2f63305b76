package display

import (
	"bytes"
	"context"
	"encoding/base64"
	"os"
	"os/exec"
	"slices"
	"time"
)

// Copy offers text to the system's clipboard, and reports whether the terminal
// has a way to be sent it. One that has may still be set to ignore it.
func (s *Screen) Copy(text []byte) (sent bool) {
	if !s.painter.output.hasClipboard() {
		return false
	}
	s.send(func() { s.painter.output.copy(text) })
	return true
}

// SetClipboard is Copy.
func (s *Screen) SetClipboard(text []byte) { s.Copy(text) }

func (o *ansiOutput) hasClipboard() bool {
	return !o.line.host.console() && !o.line.host.dec() && (o.info.XTermLike || o.info.Mouse != "" || o.info.Colors >= 256)
}

func (o *ansiOutput) copy(text []byte) {
	if o.line.host.tmux && loadIntoTmux(text) {
		return
	}
	_, _ = o.line.Write(clipboardSequence(text, o.line.host.screen && !o.line.answers().tmux))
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
	command.Stdin, command.WaitDelay = bytes.NewReader(text), time.Second
	return command.Run() == nil
}
