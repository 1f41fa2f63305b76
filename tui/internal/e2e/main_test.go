//go:build linux

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

const patience = 60 * time.Second

var lifeline string // the executable

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "lifeline-e2e")
	if err != nil {
		panic(err)
	}
	lifeline = filepath.Join(dir, "lifeline")
	status := 1
	if output, err := exec.Command("go", "build", "-o", lifeline, "lifeline/cmd/lifeline").CombinedOutput(); err != nil {
		fmt.Printf("%v\n%s", err, output)
	} else {
		status = m.Run()
	}
	_ = os.RemoveAll(dir)
	os.Exit(status)
}

// environment is that of a user who has nothing but a home directory.
func environment(home string, more ...string) []string {
	return append([]string{"HOME=" + home, "PATH=" + filepath.Dir(lifeline) + ":" + os.Getenv("PATH"), "TERM=xterm-256color", "LANG=C.UTF-8"}, more...)
}

func eventually(t testing.TB, done func() bool, failure func() string) {
	t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal(failure())
		}
	}
}
