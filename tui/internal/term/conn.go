// Package term is the tty: what terminal is on it, its input, its graphics
// protocols, and the speed of the link to it. It knows nothing of what is drawn.
//
// No answer of the terminal's is waited for. Questions go out with a frame, the
// answers are noted as they come, and what is chosen from them may then change.
package term

import (
	"image"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gdamore/tcell/v2"
	"github.com/gdamore/tcell/v2/terminfo"

	"lifeline/tui/internal/term/decode"
)

// A Conn is the tty under tcell. It decodes the input in tcell's place, keeps
// tcell from drawing its own, blank, picture, and knows how far behind the
// terminal is. Any goroutine may call its methods.
type Conn struct {
	tcell.Tty
	Env  Env
	Info *terminfo.Terminfo
	News chan struct{} // is marked when something has been learnt of the terminal or the link

	muted   atomic.Bool
	resized atomic.Pointer[func()]
	acks    acks
	decoder *decode.Decoder

	mu         sync.Mutex
	asked, due Questions // due have yet to be sent
	answered   answers
	pixelMouse bool // has been switched on since tcell last set the mouse's modes
}

// NewConn returns a connection that sends the keys, pastes and mouse actions on a tty to events.
func NewConn(tty tcell.Tty, env Env, info *terminfo.Terminfo, events chan<- tcell.Event) *Conn {
	c := &Conn{Tty: tty, Env: env, Info: info, News: make(chan struct{}, 1), acks: acks{arrived: make(chan struct{}, 1)}}
	c.decoder = decode.New(func(event tcell.Event) { c.forward(event, events) }, c.note)
	return c
}

// Modern reports whether the terminal takes xterm's extensions, or else ignores
// them. tcell's XTermLike alone leaves out foot, alacritty-direct and others.
func (c *Conn) Modern() bool {
	return !c.Env.Console() && !c.Env.dec() && (c.Info.XTermLike || c.Info.Mouse != "" || c.Info.Colors >= 256)
}

// Muted calls work, and drops whatever is written meanwhile.
func (c *Conn) Muted(work func()) {
	c.muted.Store(true)
	defer c.muted.Store(false)
	work()
}

func (c *Conn) Write(p []byte) (int, error) {
	if c.muted.Load() {
		return len(p), nil
	}
	return c.Tty.Write(p)
}

// WriteFrame sends a frame, and returns its memory for the next. Only frames
// with pixels can show a terminal that sends no acknowledgements to be slow.
func (c *Conn) WriteFrame(frame []byte, hasPixels bool) []byte {
	if c.acks.expect(len(frame)) {
		frame = append(frame, askForAck...)
	}
	began := time.Now()
	_, _ = c.Write(frame) // a terminal that has gone shows in the input
	if hasPixels {
		c.acks.written(len(frame), time.Since(began))
	}
	return frame[:0]
}

// AwaitRoom waits until little enough is on its way for another frame to follow.
func (c *Conn) AwaitRoom(stop <-chan struct{}) { c.acks.awaitRoom(stop) }

// AwaitAnswers waits for the last answers, which would otherwise be typed at the shell.
func (c *Conn) AwaitAnswers() { c.acks.awaitAll() }

// OnResize says what to call when the window has been resized.
func (c *Conn) OnResize(resized func()) { c.resized.Store(&resized) }

// NotifyResize ignores tcell's callback, which would draw.
func (c *Conn) NotifyResize(func()) {
	c.Tty.NotifyResize(func() {
		if resized := c.resized.Load(); resized != nil {
			(*resized)()
		}
	})
}

// Read gives tcell nothing but errors.
func (c *Conn) Read(p []byte) (int, error) {
	n, err := c.Tty.Read(p)
	c.decoder.Feed(p[:n])
	if err != nil {
		c.acks.forget()
	}
	return 0, err
}

// Stop also forgets any unfinished input.
func (c *Conn) Stop() error {
	c.decoder.Stop()
	return c.Tty.Stop()
}

// WindowSize also notes the sizes that the driver gives.
func (c *Conn) WindowSize() (tcell.WindowSize, error) {
	size, err := c.Tty.WindowSize()
	c.mu.Lock()
	defer c.mu.Unlock()
	c.answered.size = image.Pt(size.Width, size.Height)
	c.answered.driverChar = plausibleChar(image.Pt(size.CellDimensions()))
	return size, err
}

func (c *Conn) note(report string) {
	if report == ack {
		if c.acks.received() {
			notify(c.News)
		}
		return
	}
	c.acks.heard()
	c.mu.Lock()
	defer c.mu.Unlock()
	before := c.answered
	c.answered.note(report)
	if c.answered != before {
		notify(c.News)
	}
}

func (c *Conn) answers() answers {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.answered
}

// notify marks a channel of capacity one, without waiting.
func notify(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
