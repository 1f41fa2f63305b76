//go:build unix

package display

import (
	"os"
	"os/signal"
	"sync/atomic"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// A job is the process as the shell's job control sees it.
type job struct {
	signals   chan os.Signal
	asked     atomic.Bool   // SIGTSTP has come, and has yet to be obeyed
	overtaken atomic.Bool   // so has SIGCONT, since
	stopping  atomic.Bool   // StopProcess will take the terminal back itself
	continued chan struct{} // SIGCONT has come
}

func (j *job) watch(s *Screen) {
	j.signals, j.continued = make(chan os.Signal, 4), make(chan struct{}, 1)
	signal.Notify(j.signals, syscall.SIGTSTP, syscall.SIGCONT)
	go func() {
		for received := range j.signals {
			j.overtaken.Store(received == syscall.SIGCONT)
			switch {
			case received == syscall.SIGTSTP:
				if !j.asked.Swap(true) {
					notify(s.input.suspends)
				}
			case j.stopping.Load():
				notify(j.continued)
			default: // after SIGSTOP, which cannot be caught, a shell has had the terminal
				s.send(func() { _ = s.lend(func() {}) }) // a terminal that has gone shows in the input
			}
		}
	}()
}

func (j *job) close() {
	if j.signals != nil {
		signal.Stop(j.signals)
		close(j.signals)
	}
}

// StopProcess restores the terminal and stops the process, as Ctrl-Z or the
// signal behind a [KeySuspend] asks. It returns once the process has been
// continued and has the terminal again. Without job control, its error is
// [errors.ErrUnsupported].
func (s *Screen) StopProcess() error {
	j := &s.job
	defer j.asked.Store(false)
	group, _ := unix.Getpgid(0)
	if session, _ := unix.Getsid(0); j.signals == nil || group == session && !j.asked.Load() {
		return errNoJobControl
	}
	s.painter.busy.Lock()
	defer s.painter.busy.Unlock()
	j.stopping.Store(true)
	return s.lend(j.stop)
}

// stop uses SIGSTOP, as Go ignores for good a SIGTSTP that it has once caught.
func (j *job) stop() {
	defer j.stopping.Store(false)
	select {
	case <-j.continued:
	default:
	}
	whom := 0 // Ctrl-Z is for the whole job
	if j.asked.Load() {
		if whom = os.Getpid(); j.overtaken.Load() {
			return
		}
	}
	if syscall.Kill(whom, syscall.SIGSTOP) == nil {
		select {
		case <-j.continued:
		case <-time.After(time.Second):
		}
	}
}
