package display

import (
	"fmt"
	"os"
	"runtime"

	"github.com/gdamore/tcell/v2"
)

// Open takes over a terminal of the kind that $TERM names: the one on tty or,
// if that is nil, the process's own.
func Open(tty tcell.Tty, asciiOnly bool) (*Screen, error) {
	tcell.SetEncodingFallback(tcell.EncodingFallbackASCII)
	host := hostOf(os.Getenv)
	charset := host.charset(os.Getenv, runtime.GOOS)
	if asciiOnly {
		charset = ASCII
	}
	s, err := connect(tty, host, charset)
	if err != nil {
		return nil, fmt.Errorf("TERM=%q: %w", host.term, err)
	}
	if tty == nil {
		s.job.watch(s)
	}
	return s, nil
}

func connect(tty tcell.Tty, host host, charset Charset) (*Screen, error) {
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
	info, err := host.describe()
	if err == nil && tty == nil {
		tty, err = tcell.NewDevTty()
	}
	if err != nil {
		return nil, err
	}
	events := make(chan tcell.Event, eventBacklog)
	line := newLine(tty, host, events)
	terminal, err := tcell.NewTerminfoScreenFromTtyTerminfo(line, info)
	if err == nil {
		err = terminal.Init()
	}
	if err != nil {
		return nil, err
	}
	s := wrap(terminal, charset, events)
	s.painter.output = tcellOutput{terminal: terminal, clipboard: info.XTermLike}
	if speaksANSI(info) {
		s.painter.output = &ansiOutput{line: line, terminal: terminal, info: info, colors: map[tcell.Color][2]string{}}
		s.line, s.painter.receipts, s.input.wakes = line, &line.receipts, line.wakes
	}
	line.resized.Store(new(func() { s.send(s.measure) }))
	return s, nil
}
