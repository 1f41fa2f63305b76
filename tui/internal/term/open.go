package term

import (
	"fmt"
	"image"
	"os"
	"runtime"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/term"
)

// StdoutSize returns the columns and rows of the terminal on standard output, if there is one.
func StdoutSize() (size image.Point, isTerminal bool) {
	stdout := int(os.Stdout.Fd())
	width, height, err := term.GetSize(stdout)
	if err != nil || width <= 0 || height <= 0 {
		width, height = 80, 24
	}
	return image.Pt(width, height), term.IsTerminal(stdout)
}

// SaveModes returns what puts back the driver's modes for standard output, such as echo.
// tcell does that too, but only after writing to a terminal that may be stuck.
func SaveModes() (restore func()) {
	stdout := int(os.Stdout.Fd())
	modes, err := term.GetState(stdout)
	if err != nil {
		return func() {}
	}
	return func() { _ = term.Restore(stdout, modes) }
}

// Open takes over a terminal of the kind that $TERM names: the one on tty or,
// if that is nil, the process's own.
func Open(tty tcell.Tty, asciiOnly bool) (*Terminal, error) {
	tcell.SetEncodingFallback(tcell.EncodingFallbackASCII)
	env := readEnv(os.Getenv)
	charset := Unicode
	switch {
	case asciiOnly || !env.takesUTF8(os.Getenv, runtime.GOOS):
		charset = ASCII
	case env.console():
		charset = Console
	}
	t, err := connect(tty, env, charset)
	if err != nil {
		return nil, fmt.Errorf("TERM=%q: %w", env.name, err)
	}
	if tty == nil {
		retake := func() { _ = t.whileRestored(func() {}) } // a terminal that has gone shows in the input
		t.jobControl.watch(func() { notify(t.input.suspends) }, func() { t.queue(retake) })
	}
	return t, nil
}

// connect starts tcell on a tty, and chooses the output that suits the terminal.
func connect(tty tcell.Tty, env environment, charset Charset) (*Terminal, error) {
	if runtime.GOOS == "windows" {
		screen, err := tcell.NewScreen()
		if err == nil {
			err = screen.Init()
		}
		if err != nil {
			return nil, err
		}
		return Wrap(screen, charset), nil
	}
	info, err := env.describe()
	if err == nil && tty == nil {
		tty, err = tcell.NewDevTty()
	}
	if err != nil {
		return nil, err
	}
	events := make(chan tcell.Event, eventBacklog)
	conn := newTTYConn(tty, env, info, events)
	screen, err := tcell.NewTerminfoScreenFromTtyTerminfo(conn, info)
	if err == nil {
		err = screen.Init()
	}
	if err != nil {
		return nil, err
	}
	t := newTerminal(screen, charset, events)
	t.frame.output = tcellOutput{screen: screen, clipboard: info.XTermLike}
	if speaksANSI(info) {
		t.frame.output = &ansiOutput{conn: conn, screen: screen, colors: map[tcell.Color][2]string{}}
		t.conn = conn
		t.input.wakes = conn.news
		if conn.modern() {
			conn.ask(aboutIdentity)
		}
	}
	conn.onResize(func() { t.queue(t.measure) })
	return t, nil
}
