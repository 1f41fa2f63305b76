//go:build unix

package main

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"
	"golang.org/x/sys/unix"
)

const endless = "run glider --size 32 --edges wrap -n 1e15 "

// A process is a lifeline that is under way: it has written some lines.
type process struct {
	*exec.Cmd
	pipe   io.ReadCloser
	stdout *bufio.Reader
	stderr bytes.Buffer
	lines  []string
}

func start(t *testing.T, dir, args string) *process {
	t.Helper()
	p := &process{Cmd: exec.CommandContext(withDeadline(t), "lifeline", strings.Fields(args)...)}
	p.Dir, p.Stderr = dir, &p.stderr
	var err error
	p.pipe, err = p.StdoutPipe()
	if err == nil {
		err = p.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	p.stdout = bufio.NewReader(p.pipe)
	for range 3 {
		line, err := p.stdout.ReadString('\n')
		if err != nil {
			t.Fatal(err, p.Wait(), &p.stderr)
		}
		p.lines = append(p.lines, line)
	}
	return p
}

// startBlocked starts a lifeline whose output nobody reads, and waits until it has filled the pipe.
func startBlocked(t *testing.T, dir, args string) *exec.Cmd {
	t.Helper()
	reader, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = reader.Close()
		_ = writer.Close()
	})
	command := exec.CommandContext(withDeadline(t), "lifeline", strings.Fields(args)...)
	command.Dir = dir
	command.Stdout, command.Stderr = writer, new(bytes.Buffer)
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	waitUntil(t, "the pipe is full", func() bool {
		writable, err := unix.Poll([]unix.PollFd{{Fd: int32(writer.Fd()), Events: unix.POLLOUT}}, 0)
		return err == nil && writable == 0
	})
	return command
}

// waitUntil polls a condition that no event announces, and fails the test at the deadline.
func waitUntil(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for began := time.Now(); !holds(); time.Sleep(time.Millisecond) {
		if time.Since(began) > deadline {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

// end sends a signal, reads the rest of the output, and checks the status.
func (p *process) end(t *testing.T, signal os.Signal) {
	t.Helper()
	if err := p.Process.Signal(signal); err != nil {
		t.Fatal(err)
	}
	rest, _ := io.ReadAll(p.stdout)
	for line := range strings.Lines(string(rest)) {
		p.lines = append(p.lines, line)
	}
	wantStatus(t, p.Cmd, 130)
}

func wantStatus(t *testing.T, command *exec.Cmd, status int) {
	t.Helper()
	if err := command.Wait(); command.ProcessState.ExitCode() != status {
		t.Fatalf("%q: %v, want status %d\n%v", command.Args, err, status, command.Stderr)
	}
}

func TestSignalsEndARunAtAWholeGeneration(t *testing.T) {
	t.Parallel()
	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM} {
		dir := t.TempDir()
		p := start(t, dir, endless+"--csv - --json --out a.rle --plot p.svg --image b.png --gif a.gif --cell-size 1 --census")
		p.end(t, signal)
		wantFiles(t, dir, "a.gif", "a.rle", "b.png", "p.svg")
		decodeGIF(t, dir)
		decodePNG(t, dir, "b.png")

		got := decode[summary](t, regexp.MustCompile(`(?m)^\{.*`).Find(p.stderr.Bytes()))
		if last := p.lines[len(p.lines)-1]; last != fmt.Sprintf("%d,5\n", got.Generation) || len(p.lines) != int(got.Generation)+2 {
			t.Errorf("%d lines end in %q, at generation %d", len(p.lines), last, got.Generation)
		}
		want := succeed(t, dir, "lifeline", strings.Fields(endless+"--out - -n "+strconv.FormatInt(got.Generation, 10))...)
		if saved := readFile(t, dir, "a.rle"); !bytes.Equal(saved, want) {
			t.Errorf("saved\n%swant\n%s", saved, want)
		}
	}
}

func TestAnInterruptedSurveyHasNoGaps(t *testing.T) {
	t.Parallel()
	p := start(t, "", "survey --seeds 1..1e15 --size 6")
	p.end(t, os.Interrupt)
	stdout, stderr := surveyText(t, fmt.Sprint("--size 6 --seeds 1..", len(p.lines)-1))
	if got := strings.Join(p.lines, ""); got != stdout || p.stderr.String() != stderr {
		t.Errorf("got\n%s%s\nwant\n%s%s", got, &p.stderr, stdout, stderr)
	}
}

func TestAClosedPipeEndsACommandQuietly(t *testing.T) {
	t.Parallel()
	for args, files := range map[string][]string{
		endless + "--csv - --out a.rle":   {"a.rle"},
		"survey --seeds 1..1e15 --size 6": nil,
	} {
		dir := t.TempDir()
		p := start(t, dir, args)
		if err := p.pipe.Close(); err != nil {
			t.Fatal(err)
		}
		wantStatus(t, p.Cmd, 0)
		if p.stderr.Len() > 0 {
			t.Errorf("%s said %q", args, &p.stderr)
		}
		wantFiles(t, dir, files...)
	}
}

func TestAFullPipeDoesNotOutlastASignal(t *testing.T) {
	t.Parallel()
	for args, files := range map[string][]string{
		endless + "--csv - --out a.rle":                      {"a.rle"},
		"run --seed 1 --size 1024 -n 0 --out - --plot p.svg": {"p.svg"},
		"survey --seeds 1..1e15 --size 2":                    nil,
	} {
		t.Run(args, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			command := startBlocked(t, dir, args)
			if err := command.Process.Signal(syscall.SIGTERM); err != nil {
				t.Fatal(err)
			}
			wantStatus(t, command, 130)
			wantFiles(t, dir, files...)
		})
	}
}

func TestANamedPipeWithoutAReaderDoesNotOutlastASignal(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	for _, name := range []string{"a.rle", "b.png"} {
		if err := syscall.Mkfifo(dir+"/"+name, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	p := start(t, dir, endless+"--csv - --out a.rle --plot b.png --image c.png")
	p.end(t, os.Interrupt)
	decodePNG(t, dir, "c.png")
}

func TestCtrlCEndsConvertWhileItWrites(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	succeed(t, dir, "lifeline", strings.Fields("run --seed 1 --size 2048 --edges none -n 0 --out in.rle")...)
	blocked := startBlocked(t, dir, "convert in.rle -")
	if err := blocked.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	wantStatus(t, blocked, 130)

	writeFile(t, dir+"/out.life.gz", []byte("old"))
	command := exec.CommandContext(withDeadline(t), "lifeline", "convert", "in.rle", "out.life.gz")
	command.Dir = dir
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	waitUntil(t, "the temporary file has data", func() bool {
		temporary, _ := filepath.Glob(dir + "/.lifeline-*")
		return slices.ContainsFunc(temporary, func(path string) bool {
			info, err := os.Stat(path)
			return err == nil && info.Size() > 0
		})
	})
	if err := command.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	wantStatus(t, command, 130)
	wantFiles(t, dir, "in.rle", "out.life.gz")
	if string(readFile(t, dir, "out.life.gz")) != "old" {
		t.Error("the old file was replaced")
	}
}

func TestAnOpenPipeIsNotWaitedFor(t *testing.T) {
	t.Parallel()
	for _, closed := range []bool{false, true} {
		r, w, err := os.Pipe()
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _, _ = r.Close(), w.Close() })
		if closed {
			_ = w.Close()
		}
		command := exec.CommandContext(withDeadline(t), "lifeline", "run")
		command.Stdin = r
		if output, err := command.CombinedOutput(); err != nil || runtime.GOOS == "linux" && bytes.Contains(output, []byte("not read")) == closed {
			t.Errorf("closed %v: %v\n%s", closed, err, output)
		}
	}
}

func TestAKillLeavesTheOldFileWhole(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	writeFile(t, dir+"/h.csv", []byte("old"))
	command, _ := onTerminal(t, dir, endless+"--csv h.csv", "left")
	if err := command.Process.Kill(); err != nil {
		t.Fatal(err)
	}
	wantStatus(t, command, -1)
	if got := readFile(t, dir, "h.csv"); string(got) != "old" {
		t.Errorf("the old file now holds %d bytes", len(got))
	}
}

// onTerminal starts lifeline on a terminal, and waits until that shows some text.
func onTerminal(t *testing.T, dir, args, text string) (*exec.Cmd, *terminal) {
	t.Helper()
	command := exec.CommandContext(withDeadline(t), "lifeline", strings.Fields(args)...)
	command.Dir = dir
	file, err := pty.StartWithSize(command, &pty.Winsize{Rows: 24, Cols: 80})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = file.Close() })
	screen := &terminal{File: file}
	screen.await(t, text)
	return command, screen
}

type terminal struct {
	*os.File
	seen string
}

func (s *terminal) await(t *testing.T, text string) {
	t.Helper()
	for buffer := make([]byte, 4096); !strings.Contains(s.seen, text); {
		n, err := s.Read(buffer)
		s.seen += string(buffer[:n])
		if err != nil {
			t.Fatalf("%v before %q came, in %q", err, text, s.seen)
		}
	}
}

func TestATerminalShowsProgressAndTakesCtrlC(t *testing.T) {
	t.Parallel()
	command, screen := onTerminal(t, "", "run --seed 1 --size 256 --edges wrap --rule B34/S34 -n 1e15", "unknown")
	if !regexp.MustCompile(`\r\S+ +0%  [\d,]+ gen  [\d,.]+/s  time left unknown`).MatchString(screen.seen) {
		t.Errorf("the bar is %q", screen.seen)
	}
	if _, err := screen.WriteString("\x03"); err != nil {
		t.Fatal(err)
	}
	screen.await(t, "Bounds")
	wantStatus(t, command, 130)
	if !strings.Contains(screen.seen, "   \rPattern ") {
		t.Errorf("the bar was not wiped: %q", screen.seen)
	}
}

func TestPicturesAreNotSentToATerminal(t *testing.T) {
	t.Parallel()
	command, _ := onTerminal(t, "", "run glider --gif -", "would garble the terminal")
	wantStatus(t, command, 2)
}

func TestCtrlCEndsAWaitForInput(t *testing.T) {
	t.Parallel()
	command := exec.CommandContext(withDeadline(t), "lifeline", "convert", "-", "a.rle")
	command.Dir = t.TempDir()
	stdin, err := command.StdinPipe()
	if err == nil {
		err = command.Start()
	}
	if err == nil { // more than a pipe holds, so the write returns once the reading has begun
		_, err = stdin.Write(bytes.Repeat([]byte("#C wait\n"), 1<<16))
	}
	if err == nil {
		err = command.Process.Signal(os.Interrupt)
	}
	if err != nil {
		t.Fatal(err)
	}
	wantStatus(t, command, 130)
	wantFiles(t, command.Dir)
}

// withoutTerminal keeps the simulator from finding the terminal that the tests run on.
func withoutTerminal(command *exec.Cmd) *exec.Cmd {
	command.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	return command
}

func TestTheSimulatorPointsToRunWithoutATerminal(t *testing.T) {
	t.Parallel()
	command := withoutTerminal(exec.CommandContext(withDeadline(t), "lifeline", "glider"))
	output, _ := command.CombinedOutput()
	if text := string(output); command.ProcessState.ExitCode() != 1 || !isOneError(text) || !strings.Contains(text, "lifeline run") {
		t.Errorf("%v: %q", command.ProcessState, text)
	}
}

func TestALongRunHearsOfLeap(t *testing.T) {
	t.Parallel()
	command, screen := onTerminal(t, "", "run gosper-glider-gun -n 1e9", "--leap may")
	if _, err := screen.WriteString("\x03"); err != nil {
		t.Fatal(err)
	}
	screen.await(t, "Population")
	_ = command.Wait()
	if strings.Count(screen.seen, "--leap") != 1 {
		t.Errorf("the terminal shows %q", screen.seen)
	}
}
