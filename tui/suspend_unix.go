//go:build unix

package tui

import (
	"os"
	"os/signal"
	"syscall"
	"time"
)

const canSuspend = true

// stopProcess stops the job as Ctrl-Z would, and returns when it is continued.
func stopProcess() {
	continued := make(chan os.Signal, 1)
	signal.Notify(continued, syscall.SIGCONT)
	defer signal.Stop(continued)
	if syscall.Kill(0, syscall.SIGTSTP) != nil {
		return
	}
	select {
	case <-continued:
	case <-time.After(time.Second): // without a shell to go back to, the signal is ignored
	}
}
