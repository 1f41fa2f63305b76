//go:build unix

package term

import (
	"os"
	"os/signal"
	"sync/atomic"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// jobControl stops and continues the process for the shell. Until it is watched, there is none.
// tcell can suspend and resume a screen, but leaves the signals to its caller.
type jobControl struct {
	signals   chan os.Signal
	asked     atomic.Bool   // SIGTSTP has come, and has yet to be obeyed
	overtaken atomic.Bool   // so has SIGCONT, since
	stopping  atomic.Bool   // stop will take the terminal back itself
	continued chan struct{} // SIGCONT has come
}

// watch calls suspend when SIGTSTP asks for stop, and retake after
// the process has been stopped and continued without that.
func (j *jobControl) watch(suspend, retake func()) {
	j.signals = make(chan os.Signal, 4)
	j.continued = make(chan struct{}, 1)
	signal.Notify(j.signals, syscall.SIGTSTP, syscall.SIGCONT)
	go func() {
		for received := range j.signals {
			j.overtaken.Store(received == syscall.SIGCONT)
			switch {
			case received == syscall.SIGTSTP:
				if !j.asked.Swap(true) {
					suspend()
				}
			case j.stopping.Load():
				notify(j.continued)
			default: // after SIGSTOP, which cannot be caught, a shell has had the terminal
				retake()
			}
		}
	}()
}

// close ends the watching.
func (j *jobControl) close() {
	if j.signals != nil {
		signal.Stop(j.signals)
		close(j.signals)
	}
}

// stop stops the process until it is continued. restored must call stop while
// the terminal is restored. Without job control, the error is [errors.ErrUnsupported].
func (j *jobControl) stop(restored func(stop func()) error) error {
	defer j.asked.Store(false)
	group, _ := unix.Getpgid(0)
	if session, _ := unix.Getsid(0); j.signals == nil || group == session && !j.asked.Load() {
		return errNoJobControl
	}
	j.stopping.Store(true)
	return restored(j.sendStop)
}

// sendStop uses SIGSTOP, as Go ignores for good a SIGTSTP that it has once caught.
func (j *jobControl) sendStop() {
	defer j.stopping.Store(false)
	select {
	case <-j.continued:
	default:
	}
	whom := 0 // Ctrl-Z is for the whole job
	if j.asked.Load() {
		if j.overtaken.Load() {
			return
		}
		whom = os.Getpid()
	}
	if syscall.Kill(whom, syscall.SIGSTOP) == nil {
		select {
		case <-j.continued:
		case <-time.After(time.Second):
		}
	}
}
