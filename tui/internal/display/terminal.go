package display

import (
	"cmp"
	"errors"
	"regexp"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/gdamore/tcell/v2/terminfo"
)

// A host is what the environment says about the terminal.
type host struct {
	term         string
	tmux, screen bool // it runs in this multiplexer
}

func hostOf(getenv func(string) string) host {
	h := host{term: getenv("TERM")}
	// Each multiplexer passes on the other's variable, and tmux too may call itself screen.
	namedTmux := strings.HasPrefix(h.term, "tmux")
	h.screen = !namedTmux && (getenv("STY") != "" || strings.HasPrefix(h.term, "screen") && getenv("TMUX") == "")
	h.tmux = !h.screen && (namedTmux || getenv("TMUX") != "")
	return h
}

var decName = regexp.MustCompile(`^vt\d`)

// dec reports whether the terminal is a VT100 or one of its family.
func (h host) dec() bool { return decName.MatchString(h.term) }

func (h host) console() bool { return strings.HasPrefix(h.term, "linux") }

// describe returns the terminal's description. One that this machine does not
// know, as is common over SSH, is taken for its family or else for xterm.
func (h host) describe() (*terminfo.Terminfo, error) {
	if h.term == "" || h.term == "dumb" || h.term == "unknown" {
		return nil, errors.New("it cannot move its cursor")
	}
	known, err := tcell.LookupTerminfo(h.term)
	if err != nil && strings.Contains(err.Error(), "cursor addressable") { // tcell does not export this error
		return nil, err
	}
	family := h.term[:strings.IndexAny(h.term+"-", "-.+")]
	for _, name := range []string{family + "-256color", family, "xterm-256color"} {
		if err != nil {
			known, err = terminfo.LookupTerminfo(name)
		}
	}
	if err != nil {
		return nil, err
	}
	info := *known
	info.PadChar = ""                               // or tcell would sleep at every move of a vt100's cursor
	if h.screen || h.console() || info.Colors < 8 { // these inherit COLORTERM, and misread what it promises
		info.SetFgRGB, info.SetBgRGB, info.SetFgBgRGB = "", "", ""
	}
	return &info, nil
}

// charset tells the characters that the terminal can show, from it and the locale.
func (h host) charset(getenv func(string) string, system string) Charset {
	locale, _, _ := strings.Cut(cmp.Or(getenv("LC_ALL"), getenv("LC_CTYPE"), getenv("LANG")), "@")
	encoding := strings.ToUpper(locale[strings.LastIndexByte(locale, '.')+1:])
	unicode := encoding == "UTF-8" || encoding == "UTF8" || locale == "" || system == "windows" ||
		system == "darwin" && strings.Contains(locale, "_") && !strings.Contains(locale, ".") // elsewhere, en_US is Latin-1
	switch {
	case !unicode || h.dec():
		return ASCII
	case h.console():
		return Console
	}
	return Unicode
}
