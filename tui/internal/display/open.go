package display

import (
	"fmt"
	"os"
	"runtime"

	"github.com/gdamore/tcell/v2"

	"lifeline/tui/internal/term"
)

// Open takes over a terminal of the kind that $TERM names: the one on tty or,
// if that is nil, the process's own.
func Open(tty tcell.Tty, asciiOnly bool) (*Screen, error) {
	tcell.SetEncodingFallback(tcell.EncodingFallbackASCII)
	env, charset := term.ReadEnv(os.Getenv), Unicode
	switch {
	case asciiOnly || !env.UTF8(os.Getenv, runtime.GOOS):
		charset = ASCII
	case env.Console():
		charset = Console
	}
	s, err := connect(tty, env, charset)
	if err != nil {
		return nil, fmt.Errorf("TERM=%q: %w", env.Term, err)
	}
	if tty == nil {
		retake := func() { _ = s.whileRestored(func() {}) } // a terminal that has gone shows in the input
		s.jobControl.Watch(func() { notify(s.input.suspends) }, func() { s.send(retake) })
	}
	return s, nil
}

func connect(tty tcell.Tty, env term.Env, charset Charset) (*Screen, error) {
	if runtime.GOOS == "windows" {
		terminal, err := tcell.NewScreen()
		if err == nil {
			err = terminal.Init()
		}
		if err != nil {
			return nil, err
		}
		return New(terminal, charset), nil
	}
	info, err := env.Describe()
	if err == nil && tty == nil {
		tty, err = tcell.NewDevTty()
	}
	if err != nil {
		return nil, err
	}
	events := make(chan tcell.Event, eventBacklog)
	conn := term.NewConn(tty, env, info, events)
	terminal, err := tcell.NewTerminfoScreenFromTtyTerminfo(conn, info)
	if err == nil {
		err = terminal.Init()
	}
	if err != nil {
		return nil, err
	}
	s := wrap(terminal, charset, events)
	s.painter.output = tcellOutput{terminal: terminal, clipboard: info.XTermLike}
	if speaksANSI(info) {
		s.painter.output = &ansiOutput{conn: conn, terminal: terminal, colors: map[tcell.Color][2]string{}}
		s.conn, s.input.wakes = conn, conn.News
		if conn.Modern() {
			conn.Ask(term.Identity)
		}
	}
	conn.OnResize(func() { s.send(s.measure) })
	return s, nil
}

// AskForBackground has the next frame ask for the terminal's own background. The answer wakes the screen.
func (s *Screen) AskForBackground() {
	if s.conn != nil && s.conn.Modern() && s.colors >= 8 {
		s.conn.Ask(term.Background)
	}
}

// LightBackground reports whether the terminal has answered that its background is light.
func (s *Screen) LightBackground() bool { return s.conn != nil && s.conn.LightBackground() }
