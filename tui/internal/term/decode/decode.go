// Package decode turns what a terminal sends into events and reports.
//
// tcell knows the keys, but not where a sequence ends: it takes Esc for the Alt
// of whatever follows, and the bytes of what it does not know for typing. So the
// input is cut into whole sequences here, and tcell is given those that it reads
// rightly, or others that mean the same.
package decode

import (
	"bytes"
	"math"
	"sync"
	"time"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
)

const (
	keyWait      = 50 * time.Millisecond // for what would make Esc the start of a sequence
	sequenceWait = 2 * time.Second       // for the rest of what is surely a sequence
	longestRun   = 64                    // the most events that tcell is asked to make at once
)

// A Decoder reads one terminal's input.
type Decoder struct {
	event  func(tcell.Event)
	report func(sequence string)

	mu      sync.Mutex
	keys    tcell.InputProcessor
	made    chan tcell.Event
	pending []byte // the start of a sequence
	typed   []byte // a start that was taken for keys, as its rest was late
	fed     time.Time
	timer   *time.Timer
}

// New returns a decoder that calls event for each key, paste and move of the
// mouse, and report for each answer to a question. Calls never overlap. The
// mouse's position is as the terminal gave it, even if that is off the screen.
func New(event func(tcell.Event), report func(sequence string)) *Decoder {
	d := &Decoder{event: event, report: report, made: make(chan tcell.Event, longestRun)}
	d.keys = tcell.NewInputProcessor(d.made)
	d.keys.SetSize(math.MaxInt16, math.MaxInt16)
	<-d.made // its word of that size
	d.timer = time.AfterFunc(time.Hour, d.expire)
	d.timer.Stop()
	return d
}

// Feed decodes more input.
func (d *Decoder) Feed(input []byte) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if len(d.typed) > 0 && time.Since(d.fed) < sequenceWait {
		if kind, size := split(append(d.typed, input...)); kind != text && kind != escape && size > len("\x1b[") {
			d.pending = d.typed
		}
	}
	d.pending, d.typed = append(d.pending, input...), nil
	for len(d.pending) > 0 {
		kind, size := split(d.pending)
		if kind == unfinished {
			break
		}
		d.take(kind, d.pending[:size])
		d.pending = d.pending[size:]
	}
	d.fed = time.Now()
	if len(d.pending) > 0 {
		d.timer.Reset(d.timeout())
	}
}

// Stop forgets what is unfinished. Nothing is called until the next Feed.
func (d *Decoder) Stop() {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.timer.Stop()
	d.pending, d.typed = nil, nil
}

// mayBeKeys reports whether what is pending could have been typed.
func (d *Decoder) mayBeKeys() bool { return len(d.pending) <= len("\x1b[") || d.pending[0] != esc }

func (d *Decoder) timeout() time.Duration {
	if d.mayBeKeys() {
		return keyWait
	}
	return sequenceWait
}

func (d *Decoder) expire() {
	d.mu.Lock()
	defer d.mu.Unlock()
	if len(d.pending) == 0 || time.Since(d.fed) < d.timeout() {
		return
	}
	if d.mayBeKeys() {
		rest, escaped := bytes.CutPrefix(d.pending, []byte{esc})
		if escaped {
			d.typed = d.pending
			d.take(escape, nil)
		}
		d.take(text, rest)
	}
	d.pending = nil
}

func (d *Decoder) take(kind kind, input []byte) {
	switch kind {
	case escape:
		input = []byte("\x1b[27u")
	case control:
		input = []byte(normalize(string(input)))
	case report:
		d.report(string(input))
		return
	}
	d.keys.ScanUTF8(input)
	for len(d.made) > 0 {
		d.event(<-d.made)
	}
}

// textRun returns the length of the text that starts some input. It leaves out a
// character whose last bytes have yet to come.
func textRun(input []byte) int {
	size := 0
	for size < min(len(input), longestRun-utf8.UTFMax) && input[size] != esc && utf8.FullRune(input[size:]) {
		_, width := utf8.DecodeRune(input[size:])
		size += width
	}
	return size
}
