//go:build unix

package main

import (
	"errors"
	"log"

	"golang.org/x/sys/unix"
)

// awaitStdin waits until standard input has data or is closed.
func awaitStdin() {
	for {
		ready, err := unix.Poll([]unix.PollFd{{Fd: 0, Events: unix.POLLIN}}, int(deadline.Milliseconds()))
		if ready > 0 {
			return
		}
		if !errors.Is(err, unix.EINTR) {
			log.Fatal("standard input was neither written nor closed: ", err)
		}
	}
}
