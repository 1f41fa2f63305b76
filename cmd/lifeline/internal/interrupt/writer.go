package interrupt

import (
	"context"
	"errors"
	"fmt"
	"io"
	"sync"
	"time"
)

// blockedTimeout is how long a pipe may take nothing, once the command is interrupted.
const blockedTimeout = time.Second

// ErrBlocked is the end of a write that an interruption found waiting on a pipe.
var ErrBlocked = fmt.Errorf("the reader has stalled: %w", context.Canceled)

// signalled ends at the first signal that is caught.
var signalled, markSignalled = context.WithCancel(context.Background())

// Await returns what work does, or [ErrBlocked] if that still waits a second after
// an interruption. The work is then abandoned, so it must touch nothing that the caller will.
func Await[T any](work func() (T, error)) (T, error) {
	type result struct {
		value T
		err   error
	}
	done := make(chan result, 1)
	go func() {
		value, err := work()
		done <- result{value, err}
	}()
	var expired <-chan time.Time
	interrupted := signalled.Done()
	for {
		select {
		case r := <-done:
			return r.value, r.err
		case <-interrupted:
			interrupted = nil
			expired = time.After(blockedTimeout)
		case <-expired:
			var nothing T
			return nothing, ErrBlocked
		}
	}
}

// A Writer writes to a pipe or a terminal, and after an interruption goes on only
// for as long as that takes data. The system would restart a blocked write after a signal.
type Writer struct {
	To io.Writer

	mutex   sync.Mutex
	piece   []byte // a copy, as a write that was abandoned still reads it
	blocked bool
}

func (w *Writer) Write(data []byte) (written int, err error) {
	const pieceSize = 64 << 10
	w.mutex.Lock()
	defer w.mutex.Unlock()
	for written < len(data) && err == nil {
		if w.blocked {
			return written, ErrBlocked
		}
		w.piece = append(w.piece[:0], data[written:min(written+pieceSize, len(data))]...)
		var n int
		n, err = Await(func() (int, error) { return w.To.Write(w.piece) })
		written += n
		w.blocked = errors.Is(err, ErrBlocked)
	}
	return written, err
}

// Blocked reports whether a write was abandoned.
func (w *Writer) Blocked() bool {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return w.blocked
}
