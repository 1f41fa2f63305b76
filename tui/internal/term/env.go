package term

import (
	"cmp"
	"errors"
	"regexp"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/gdamore/tcell/v2/terminfo"
)

// An environment is what the environment says about the terminal.
type environment struct {
	name                 string // $TERM
	tmux, screen, zellij bool   // it runs in this multiplexer
}

// readEnv reads the environment with getenv.
func readEnv(getenv func(string) string) environment {
	e := environment{name: getenv("TERM"), zellij: getenv("ZELLIJ") != ""}
	// Each multiplexer passes on the other's variable, and tmux too may call itself screen.
	namedTmux := strings.HasPrefix(e.name, "tmux")
	e.screen = !namedTmux && (getenv("STY") != "" || strings.HasPrefix(e.name, "screen") && getenv("TMUX") == "")
	e.tmux = !e.screen && (namedTmux || getenv("TMUX") != "")
	return e
}

// multiplexer returns its name in the table of known terminals, if there is one.
func (e environment) multiplexer() string {
	switch {
	case e.tmux:
		return "tmux"
	case e.screen:
		return "screen"
	case e.zellij:
		return "Zellij"
	}
	return ""
}

var decName = regexp.MustCompile(`^vt\d`)

// dec reports whether the terminal is a VT100 or one of its family.
func (e environment) dec() bool { return decName.MatchString(e.name) }

// console reports whether the terminal is the Linux console.
func (e environment) console() bool { return strings.HasPrefix(e.name, "linux") }

// describe returns the terminal's description. One that this machine does not
// know, as is common over SSH, is taken for its family or else for xterm.
func (e environment) describe() (*terminfo.Terminfo, error) {
	if e.name == "" || e.name == "dumb" || e.name == "unknown" {
		return nil, errors.New("it cannot move its cursor")
	}
	known, err := tcell.LookupTerminfo(e.name)
	if err != nil && strings.Contains(err.Error(), "cursor addressable") { // tcell does not export this error
		return nil, err
	}
	family := e.name[:strings.IndexAny(e.name+"-", "-.+")]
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
	if e.screen || e.console() || info.Colors < 8 { // these inherit COLORTERM, and misread what it promises
		info.SetFgRGB, info.SetBgRGB, info.SetFgBgRGB = "", "", ""
	}
	return &info, nil
}

// takesUTF8 reports whether the terminal takes UTF-8, by its name and the locale. system is a GOOS.
func (e environment) takesUTF8(getenv func(string) string, system string) bool {
	locale, _, _ := strings.Cut(cmp.Or(getenv("LC_ALL"), getenv("LC_CTYPE"), getenv("LANG")), "@")
	encoding := strings.ToUpper(locale[strings.LastIndexByte(locale, '.')+1:])
	unicode := encoding == "UTF-8" || encoding == "UTF8" || locale == "" || system == "windows" ||
		system == "darwin" && strings.Contains(locale, "_") && !strings.Contains(locale, ".") // elsewhere, en_US is Latin-1
	return unicode && !e.dec()
}
