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

// echo is how long further signals count as the same one: timeout(1) sends two.
const echo = time.Second

// Watch returns a context that ends on SIGINT, SIGTERM or SIGHUP. One more of
// them, a second or more later, ends the process. stop gives the signals back.
func Watch(parent context.Context) (ctx context.Context, stop func()) {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signal.Notify(signals, syscall.SIGHUP)
	}
	ctx, cancel := context.WithCancel(parent)
	go func() {
		<-signals
		cancel()
		first := time.Now()
		for range signals {
			if time.Since(first) >= echo {
				os.Exit(Status)
			}
		}
	}()
	return ctx, func() {
		signal.Stop(signals)
		close(signals)
	}
}

// Abandon returns what work does, or gives up on it when ctx ends. It is for
// work that may be waiting on a pipe or a terminal, and leaves nothing behind.
func Abandon[T any](ctx context.Context, work func() (T, error)) (T, error) {
	var result, nothing T
	done := make(chan error, 1)
	go func() {
		var err error
		result, err = work()
		done <- err
	}()
	select {
	case err := <-done:
		return result, err
	case <-ctx.Done():
		return nothing, ctx.Err()
	}
}

// Grace returns a context that ends a while after ctx does, or after now if
// ctx has ended: time to finish up, but not for ever.
func Grace(ctx context.Context, while time.Duration) (context.Context, context.CancelFunc) {
	graced, cancel := context.WithCancel(context.WithoutCancel(ctx))
	stop := context.AfterFunc(ctx, func() { time.AfterFunc(while, cancel) })
	return graced, func() {
		stop()
		cancel()
	}
}
