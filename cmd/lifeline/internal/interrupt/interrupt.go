// Package interrupt turns Ctrl-C into the end of a context, so that a command
// can stop at a good place.
package interrupt

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"
)

// Status is the exit status of a command that was interrupted.
const Status = 130

// repeatWindow is how long further signals count as the same one: timeout(1) sends two.
const repeatWindow = time.Second

// Watch returns a context that ends on SIGINT, SIGTERM or SIGHUP. One more of
// them, a second or more later, ends the process. stop gives the signals back.
func Watch(parent context.Context) (ctx context.Context, stop func()) {
	ctx, cancel := context.WithCancel(parent)
	return ctx, catch(cancel)
}

// WatchLazily is Watch from a few milliseconds on, until the process ends. Catching
// signals takes two threads, which a run that is over by then need not start.
// Until then a signal kills the process, so it must have nothing to lose.
func WatchLazily(parent context.Context) context.Context {
	ctx, cancel := context.WithCancel(parent)
	time.AfterFunc(5*time.Millisecond, func() { catch(cancel) })
	return ctx
}

// catch calls cancel at the first signal, and exits at one that comes after repeatWindow.
func catch(cancel func()) (stop func()) {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signal.Notify(signals, syscall.SIGHUP)
	}
	go func() {
		_, caught := <-signals
		cancel()
		if caught {
			markSignalled()
		}
		first := time.Now()
		for range signals {
			if time.Since(first) >= repeatWindow {
				os.Exit(Status)
			}
		}
	}()
	return func() {
		signal.Stop(signals)
		close(signals)
	}
}

// ExitOn ends the process as soon as ctx ends, until cancelExit is called. It is for
// work that may be waiting on a pipe or a terminal, and has nothing to save.
func ExitOn(ctx context.Context) (cancelExit func() bool) {
	return context.AfterFunc(ctx, func() { os.Exit(Status) })
}

// Grace returns a context that ends a while after ctx does, or after now if
// ctx has ended: time to finish up, but not for ever.
func Grace(ctx context.Context, while time.Duration) (context.Context, context.CancelFunc) {
	extended, cancel := context.WithCancel(context.WithoutCancel(ctx))
	stop := context.AfterFunc(ctx, func() { time.AfterFunc(while, cancel) })
	return extended, func() {
		stop()
		cancel()
	}
}
