package display

import (
	"fmt"
	"os"

	"github.com/gdamore/tcell/v2"
)

// Open takes over a terminal of the kind that $TERM names: the one on tty or,
// if that is nil, the process's own.
func Open(tty tcell.Tty, asciiOnly bool) (*Screen, error) {
	tcell.SetEncodingFallback(tcell.EncodingFallbackASCII)
	name := os.Getenv("TERM")
	terminal, ansi, err := connect(tty, name)
	if err == nil {
		err = terminal.Init()
	}
	if err != nil {
		return nil, fmt.Errorf("TERM=%q: %w", name, err)
	}
	charset := CharsetOf(name, terminal.CharacterSet())
	if asciiOnly {
		charset = ASCII
	}
	s := New(terminal, charset)
	if ansi != nil {
		s.painter.output, s.painter.receipts = ansi, &ansi.line.receipts
		ansi.line.resized.Store(new(func() { s.send(s.measure) }))
	}
	return s, nil
}

func connect(tty tcell.Tty, name string) (terminal tcell.Screen, ansi *ansiOutput, err error) {
	info, unknown := tcell.LookupTerminfo(name)
	if unknown != nil || !speaksANSI(info) {
		terminal, err = tcell.NewScreen()
		return terminal, nil, err
	}
	if tty == nil {
		if tty, err = tcell.NewDevTty(); err != nil {
			return nil, nil, err
		}
	}
	unpadded := *info
	unpadded.PadChar = "" // or tcell would sleep at every move of a vt100's cursor
	ansi = &ansiOutput{line: newLine(tty), info: &unpadded, colors: map[tcell.Color][2]string{}}
	ansi.terminal, err = tcell.NewTerminfoScreenFromTtyTerminfo(ansi.line, ansi.info)
	return ansi.terminal, ansi, err
}
