//go:build linux

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/creack/pty"
	"golang.org/x/sys/unix"

	"lifeline/engine/lifetest"
	"lifeline/patterns"
)

// A terminal is a pseudo-terminal with lifeline on it.
type terminal struct {
	t             testing.TB
	master, slave *os.File
	command       *exec.Cmd
	exited        chan struct{}

	mu         sync.Mutex
	output     []byte
	lastOutput time.Time
}

func start(t testing.TB, env []string, arguments ...string) *terminal {
	t.Helper()
	blocking, slave, err := pty.Open()
	if err != nil {
		t.Skip("no pseudo-terminal:", err)
	}
	if err := pty.Setsize(blocking, &pty.Winsize{Cols: 200, Rows: 50}); err != nil {
		t.Fatal(err)
	}
	// Only a file that does not block can be closed during a read, which is what hangs up.
	fd, err := unix.FcntlInt(blocking.Fd(), unix.F_DUPFD_CLOEXEC, 0)
	if err != nil || unix.SetNonblock(fd, true) != nil || blocking.Close() != nil {
		t.Fatal("cannot reopen the pseudo-terminal:", err)
	}
	term := &terminal{t: t, master: os.NewFile(uintptr(fd), "master"), slave: slave, command: exec.Command(lifeline, arguments...), exited: make(chan struct{})}
	term.command.Env = env
	term.command.Dir = t.TempDir()
	term.command.Stdin = slave
	term.command.Stdout = slave
	term.command.Stderr = slave
	term.command.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	if err := term.command.Start(); err != nil {
		t.Fatal(err)
	}
	go func() {
		defer close(term.exited)
		_ = term.command.Wait() // exit reads the status
	}()
	go term.read()
	t.Cleanup(term.close)
	return term
}

func (term *terminal) close() {
	_ = term.command.Process.Kill()
	term.exit()
	_, _ = term.master.Close(), term.slave.Close()
}

func (term *terminal) read() {
	for chunk := make([]byte, 1<<16); ; {
		n, err := term.master.Read(chunk)
		if err != nil {
			return
		}
		term.mu.Lock()
		term.output = append(term.output, chunk[:n]...)
		term.lastOutput = time.Now()
		term.mu.Unlock()
	}
}

func (term *terminal) written() string {
	term.mu.Lock()
	defer term.mu.Unlock()
	return string(term.output)
}

// silence returns for how long nothing has been written.
func (term *terminal) silence() time.Duration {
	term.mu.Lock()
	defer term.mu.Unlock()
	return time.Since(term.lastOutput)
}

// setFlow with unix.TCOOFF makes every write to the terminal block, as a full buffer does, until unix.TCOON.
func (term *terminal) setFlow(action int) {
	term.t.Helper()
	if err := unix.IoctlSetInt(int(term.slave.Fd()), unix.TCXONC, action); err != nil {
		term.t.Fatal(err)
	}
}

// save saves the board to a new file, and returns its generation.
func (term *terminal) save() (generation int64) {
	term.t.Helper()
	path := filepath.Join(term.t.TempDir(), "saved.rle")
	term.send("s" + path + "\r")
	eventually(term.t, func() bool {
		saved, err := patterns.ReadFile(term.t.Context(), path, patterns.ReadOptions{})
		if err == nil {
			generation = saved.Generation
		}
		return err == nil
	}, func() string { return "the keys that save had no effect" })
	return generation
}

func (term *terminal) await(text string) *terminal {
	term.t.Helper()
	eventually(term.t, func() bool { return strings.Contains(term.written(), text) }, func() string {
		return fmt.Sprintf("%q was never written; the end is %q", text, term.written()[max(len(term.written())-2000, 0):])
	})
	return term
}

func (term *terminal) send(keys string) *terminal {
	if _, err := term.master.WriteString(keys); err != nil {
		term.t.Fatal(err)
	}
	return term
}

func (term *terminal) exit() int {
	term.t.Helper()
	select {
	case <-term.exited:
	case <-time.After(patience):
		term.t.Fatal("lifeline did not exit")
	}
	return term.command.ProcessState.ExitCode()
}

func (term *terminal) checkCooked() {
	term.t.Helper()
	modes, err := unix.IoctlGetTermios(int(term.slave.Fd()), unix.TCGETS)
	if want := uint32(unix.ECHO | unix.ICANON | unix.ISIG); err != nil || modes.Lflag&want != want {
		term.t.Errorf("the terminal is left raw: %v", err)
	}
}

func TestTerminalIsRestoredHoweverItEnds(t *testing.T) {
	for name, signal := range map[string]syscall.Signal{"q": 0, "SIGTERM": syscall.SIGTERM, "SIGINT": syscall.SIGINT, "SIGHUP": syscall.SIGHUP, "SIGQUIT": syscall.SIGQUIT} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			term := start(t, environment(t.TempDir())).await("Population")
			want := 130
			if signal == 0 {
				term.send("q")
				want = 0
			} else if err := term.command.Process.Signal(signal); err != nil {
				t.Fatal(err)
			}
			if status := term.exit(); status != want {
				t.Errorf("exit status %d", status)
			}
			term.checkCooked()
			if _, err := term.slave.WriteString("the end"); err != nil {
				t.Fatal(err)
			}
			output := term.await("the end").written()
			for mode, ending := range map[string]string{"1049": "l", "1002": "l", "2004": "l", "25": "h"} {
				if last := output[strings.LastIndex(output, "\x1b[?"+mode):]; !strings.HasPrefix(last, "\x1b[?"+mode+ending) {
					t.Errorf("mode %s is not restored", mode)
				}
			}
		})
	}
}

func TestWithoutATerminal(t *testing.T) {
	command := exec.Command(lifeline, "glider")
	command.Env = environment(t.TempDir())
	if output, err := command.CombinedOutput(); err == nil || !strings.Contains(string(output), "lifeline run") || strings.Count(string(output), "\n") != 1 {
		t.Errorf("%v: %s", err, output)
	}
}

func TestDrawHangUpAndResume(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	term := start(t, environment(home)).await("Population").send("Nxljxjxhxhx?").await("Help")
	if err := term.master.Close(); err != nil {
		t.Fatal(err)
	}
	term.exit()
	start(t, environment(home)).await("Population").send("q").exit()

	path := filepath.Join(home, "again.rle")
	start(t, environment(home), "--resume").await("Resumed").send("s" + path + "\rq").exit()
	if saved, err := patterns.ReadFile(t.Context(), path, patterns.ReadOptions{}); err != nil || !saved.Cells.Equal(lifetest.Cells("bo$2bo$3o!").Translate(saved.Cells.Bounds().Min)) {
		t.Errorf("resumed %+v, %v", saved, err)
	}
}

func TestPausedItWritesNothing(t *testing.T) {
	t.Parallel()
	term := start(t, environment(t.TempDir()), "pulsar").await("Population").send("nnn").await("oscillator,")
	eventually(t, func() bool { return term.silence() >= time.Second }, func() string {
		output := term.written()
		return fmt.Sprintf("it goes on writing %q", output[max(len(output)-2000, 0):])
	})
	term.send("?").await("Help") // it was idle, and not stuck
}

func TestKeysAnswerWhileTheTerminalIsStalled(t *testing.T) {
	t.Parallel()
	term := start(t, environment(t.TempDir()), "--speed", "60", "--size", "300", "--edges", "wrap").await("Population")
	term.setFlow(unix.TCOOFF)

	// Each generation is due a frame, so a write has blocked long before the last save.
	const frames = 30
	stalledAt := term.save()
	eventually(t, func() bool { return term.save() >= stalledAt+frames }, func() string { return "the board has stopped" })
	if strings.Contains(term.written(), "saved.rle") {
		t.Error("the terminal was not stalled")
	}

	term.setFlow(unix.TCOON)
	if status := term.send("?").await("Help").send("q").exit(); status != 0 {
		t.Errorf("exit status %d", status)
	}
}

func outsideASCII(r rune) bool { return r >= utf8.RuneSelf }

func TestModestTerminals(t *testing.T) {
	braille := func(r rune) bool { return r > 0x2800 && r <= 0x28ff }
	for _, c := range []struct {
		setting   string
		forbidden func(rune) bool
		colours   bool
	}{
		{"TERM=tmux-256color", func(r rune) bool { return r == utf8.RuneError }, true},
		{"TERM=linux", func(r rune) bool { return braille(r) || r == '▀' || r == '▄' }, true},
		{"LANG=en_US", outsideASCII, true},
		{"TERM=vt100", outsideASCII, false},
		{"LANG=C", outsideASCII, true},
		{"LANG=de_DE.ISO-8859-1", outsideASCII, true},
		{"NO_COLOR=1", func(r rune) bool { return r == utf8.RuneError }, false},
	} {
		t.Run(c.setting, func(t *testing.T) {
			t.Parallel()
			term := start(t, environment(t.TempDir(), c.setting), "--size", "500").await("Population").send("p").await("minimum")
			if status := term.send("q").exit(); status != 0 {
				t.Errorf("exit status %d", status)
			}
			output := term.written()
			if i := strings.IndexFunc(output, c.forbidden); i >= 0 {
				t.Errorf("it wrote %q", output[i:][:8])
			}
			if coloured := regexp.MustCompile(`[[;](38;[0-9;]*|3[0-7](;4[0-7])?)m`).MatchString(output); coloured != c.colours {
				t.Errorf("colours: %v", coloured)
			}
		})
	}
}

// BenchmarkFirstFrame measures from starting the process to the end of its first 200x50 frame.
func BenchmarkFirstFrame(b *testing.B) {
	env := environment(b.TempDir())
	for b.Loop() {
		term := start(b, env).await("quit")
		b.StopTimer()
		term.close()
		b.StartTimer()
	}
}
