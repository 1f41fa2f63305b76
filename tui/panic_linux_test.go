package tui

import (
	"bufio"
	"context"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/creack/pty"
	"golang.org/x/sys/unix"

	"lifeline/tui/internal/display"
	"lifeline/tui/internal/kept"
)

// The test starts itself again on a pseudo-terminal, where tripVariable has it be the simulator.
func TestPanicRestoresARealTerminal(t *testing.T) {
	const tripVariable = "LIFELINE_TEST_TRIP"
	if trip := trips()[os.Getenv(tripVariable)]; trip != nil {
		t.Fatal(runOnTerminal(t.Context(), Options{}, func(screen *display.Screen, options Options, store kept.Store) *app {
			a := newApp(screen, options, store)
			a.actions = append(a.actions, action{keys: "!", do: func() { trip(a) }})
			return a
		}))
	}
	itself := "-test.run=^" + t.Name() + "$"
	for name := range trips() {
		t.Run(name, func(t *testing.T) {
			ctx, cancel := context.WithTimeout(t.Context(), patience)
			defer cancel()
			command := exec.CommandContext(ctx, os.Args[0], itself)
			command.Env = []string{tripVariable + "=" + name, "HOME=" + t.TempDir(), "TERM=xterm-256color"}
			terminal, err := pty.StartWithSize(command, &pty.Winsize{Cols: 80, Rows: 24})
			if err != nil {
				t.Skip("no pseudo-terminal:", err)
			}
			defer func() { _ = terminal.Close() }()

			written := bufio.NewReader(terminal)
			_, _ = written.ReadString('G') // of "Generation": the terminal has been taken
			_, _ = terminal.WriteString("!")
			rest, _ := io.ReadAll(written) // ends in an error, when the process does
			before, _, reported := strings.Cut(string(rest), "panic: ")
			if err := command.Wait(); !reported || command.ProcessState.ExitCode() != 2 {
				t.Fatalf("ended with %v after %q", err, rest)
			}
			for _, restoring := range []string{"\x1b[?1049l", "\x1b[?1002l", "\x1b[?2004l", "\x1b[?25h", "--resume"} {
				if !strings.Contains(before, restoring) {
					t.Errorf("%q did not come before the report", restoring)
				}
			}
			modes, err := unix.IoctlGetTermios(int(terminal.Fd()), unix.TCGETS)
			if cooked := uint32(unix.ECHO | unix.ICANON | unix.ISIG); err != nil || modes.Lflag&cooked != cooked {
				t.Errorf("the terminal is left raw: %v", err)
			}
		})
	}
}
