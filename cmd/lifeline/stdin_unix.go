//go:build unix

package main

import (
	"os"

	"golang.org/x/sys/unix"
)

// isDrained reports, without waiting or reading, whether a pipe is empty and has no writer left.
func isDrained(pipe *os.File) bool {
	raw, err := pipe.SyscallConn()
	if err != nil {
		return false
	}
	poll := []unix.PollFd{{Events: unix.POLLIN}}
	err = raw.Control(func(fd uintptr) {
		poll[0].Fd = int32(fd)
		_, _ = unix.Poll(poll, 0)
	})
	return err == nil && poll[0].Revents == unix.POLLHUP
}
