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

// A ttyConn is the tty under tcell. It decodes the input in tcell's place (see
// package decode), keeps tcell from drawing its own, blank, screen, and knows how
// far behind the terminal is. Any goroutine may call its methods.
type ttyConn struct {
	tcell.Tty
	env  environment
	info *terminfo.Terminfo
	news chan struct{} // is marked when something has been learnt of the terminal or the link

	muted   atomic.Bool
	resized atomic.Pointer[func()]
	acks    acks
	decoder *decode.Decoder

	mu         sync.Mutex
	asked, due questionSet // due have yet to be sent
	answered   answers
	pixelMouse bool // has been switched on since tcell last set the mouse's modes
}

// newTTYConn returns a connection that sends the keys, pastes and mouse actions on a tty to events.
func newTTYConn(tty tcell.Tty, env environment, info *terminfo.Terminfo, events chan<- tcell.Event) *ttyConn {
	c := &ttyConn{Tty: tty, env: env, info: info, news: make(chan struct{}, 1), acks: acks{arrived: make(chan struct{}, 1)}}
	c.decoder = decode.New(func(event tcell.Event) { c.forward(event, events) }, c.note)
	return c
}

// modern reports whether the terminal takes xterm's extensions, or else ignores
// them. tcell's XTermLike alone leaves out foot, alacritty-direct and others.
func (c *ttyConn) modern() bool {
	return !c.env.console() && !c.env.dec() && (c.info.XTermLike || c.info.Mouse != "" || c.info.Colors >= 256)
}

// whileMuted calls work, and drops whatever is written meanwhile.
func (c *ttyConn) whileMuted(work func()) {
	c.muted.Store(true)
	defer c.muted.Store(false)
	work()
}

func (c *ttyConn) Write(p []byte) (int, error) {
	if c.muted.Load() {
		return len(p), nil
	}
	return c.Tty.Write(p)
}

// writeFrame sends a frame, and returns its memory for the next. Only frames
// with pixels can show a terminal that sends no acknowledgements to be slow.
func (c *ttyConn) writeFrame(frame []byte, hasPixels bool) []byte {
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

// onResize says what to call when the window has been resized.
func (c *ttyConn) onResize(resized func()) { c.resized.Store(&resized) }

// NotifyResize ignores tcell's callback, which would draw.
func (c *ttyConn) NotifyResize(func()) {
	c.Tty.NotifyResize(func() {
		if resized := c.resized.Load(); resized != nil {
			(*resized)()
		}
	})
}

// Read gives tcell nothing but errors.
func (c *ttyConn) Read(p []byte) (int, error) {
	n, err := c.Tty.Read(p)
	c.decoder.Feed(p[:n])
	if err != nil {
		c.acks.forget()
	}
	return 0, err
}

// Stop also forgets any unfinished input.
func (c *ttyConn) Stop() error {
	c.decoder.Stop()
	return c.Tty.Stop()
}

// WindowSize also notes the sizes that the driver gives.
func (c *ttyConn) WindowSize() (tcell.WindowSize, error) {
	size, err := c.Tty.WindowSize()
	c.mu.Lock()
	defer c.mu.Unlock()
	c.answered.size = image.Pt(size.Width, size.Height)
	c.answered.driverChar = plausibleChar(image.Pt(size.CellDimensions()))
	return size, err
}

func (c *ttyConn) note(report string) {
	if report == ack {
		if c.acks.received() {
			notify(c.news)
		}
		return
	}
	c.acks.otherAnswer()
	c.mu.Lock()
	defer c.mu.Unlock()
	before := c.answered
	c.answered.note(report)
	if c.answered != before {
		notify(c.news)
	}
}

func (c *ttyConn) answers() answers {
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
