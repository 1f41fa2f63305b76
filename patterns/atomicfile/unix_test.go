//go:build unix

package atomicfile_test

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"lifeline/patterns/atomicfile"
)

const (
	mishapVariable = "ATOMICFILE_MISHAP"
	nobody         = 65534
)

// TestMain lets the test program stand in for a user's process that meets a
// mishap while it saves in its working directory.
func TestMain(m *testing.M) {
	if mishap := os.Getenv(mishapVariable); mishap != "" {
		fmt.Println(saveDespite(mishap))
		os.Exit(0)
	}
	m.Run()
}

func saveDespite(mishap string) error {
	var err error
	switch {
	case mishap == "no room":
		// A size limit fails a write part way, as a full disk does, and needs no privilege.
		err = syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1000, Max: 1000})
	case mishap == "no permission" && os.Geteuid() == 0:
		err = syscall.Setuid(nobody) // root may write anywhere
	}
	if err != nil {
		return fmt.Errorf("the mishap cannot be arranged: %w", err)
	}
	return atomicfile.Write("board.rle", func(w io.Writer) error {
		// Commit must notice a failed write that the caller has ignored.
		_, _ = io.WriteString(w, strings.Repeat("new", 1000))
		if mishap == "kill" {
			fmt.Println("half way")
			_, _ = io.Copy(io.Discard, os.Stdin)
		}
		return nil
	})
}

// checkMishap saves to path in another process, and kills that after its first line.
func checkMishap(t *testing.T, path, mishap, want string) {
	t.Helper()
	self, err := os.Executable()
	must(t, err)
	child := exec.CommandContext(t.Context(), self)
	child.Dir, child.Env = filepath.Dir(path), append(os.Environ(), mishapVariable+"="+mishap)
	_, inErr := child.StdinPipe()
	output, outErr := child.StdoutPipe()
	must(t, inErr, outErr, child.Start())
	line, _ := bufio.NewReader(output).ReadString('\n')
	_ = child.Process.Kill()
	_ = child.Wait()
	if line != want+"\n" {
		t.Errorf("the save said %q, want %q", line, want)
	}
}

func TestNoRoom(t *testing.T) {
	path := oldFile(t)
	checkMishap(t, path, "no room", "write board.rle: file too large")
	checkAlone(t, path, "old")
}

func TestFullDevice(t *testing.T) {
	if _, err := os.Stat("/dev/full"); err != nil {
		t.Skip("this system has no /dev/full")
	}
	if err := save("/dev/full", "new"); !errors.Is(err, syscall.ENOSPC) {
		t.Errorf("got %v", err)
	}
}

func TestNoPermission(t *testing.T) {
	for name, modes := range map[string][2]os.FileMode{"read-only directory": {0o555, 0o666}, "read-only file": {0o777, 0o444}} {
		t.Run(name, func(t *testing.T) {
			path := oldFile(t)
			must(t, os.Chmod(path, modes[1]), os.Chmod(filepath.Dir(path), modes[0]))
			t.Cleanup(func() { must(t, os.Chmod(filepath.Dir(path), 0o700)) })
			checkMishap(t, path, "no permission", "write board.rle: permission denied")
			checkAlone(t, path, "old")
		})
	}
}

func TestKillInMidSave(t *testing.T) {
	path := oldFile(t)
	checkMishap(t, path, "kill", "half way")
	checkHolds(t, path, "old")
	must(t, save(path, "next"))
	checkHolds(t, path, "next")
}

func TestLinksAreFollowedAndKept(t *testing.T) {
	target, dir := oldFile(t), t.TempDir()
	link, inner := filepath.Join(dir, "board.rle"), filepath.Join(dir, "inner")
	must(t, os.Symlink("inner", link), os.Symlink(target, inner))

	checkMishap(t, link, "no room", "write board.rle: file too large")
	checkAlone(t, target, "old")
	must(t, save(link, "new"))
	checkAlone(t, target, "new")
	must(t, os.Remove(target), save(link, "from nothing"))
	checkAlone(t, target, "from nothing")
	if to, err := os.Readlink(link); err != nil || to != "inner" {
		t.Errorf("the link leads to %q, %v", to, err)
	}

	must(t, os.Remove(inner), os.Symlink("board.rle", inner))
	if err := save(link, "round and round"); !errors.Is(err, syscall.ELOOP) {
		t.Errorf("a loop of links: %v", err)
	}
}

func TestModeAndOwnerAreKept(t *testing.T) {
	path, owner := oldFile(t), os.Geteuid()
	if owner == 0 {
		owner = nobody
	}
	must(t, os.Chown(path, owner, -1), os.Chmod(path, 0o662), save(path, "new"))
	info, err := os.Stat(path)
	must(t, err)
	if uid := int(info.Sys().(*syscall.Stat_t).Uid); info.Mode() != 0o662 || uid != owner {
		t.Errorf("mode %v, owner %d", info.Mode(), uid)
	}
}

func TestAPipeIsWrittenInPlace(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pipe")
	must(t, syscall.Mkfifo(path, 0o666), atomicfile.Check(path))
	saved := make(chan error)
	go func() { saved <- save(path, "new") }()
	checkHolds(t, path, "new")
	must(t, <-saved)
}
