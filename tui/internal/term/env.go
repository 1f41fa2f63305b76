package term

import (
	"cmp"
	"errors"
	"regexp"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/gdamore/tcell/v2/terminfo"
)

// An Env is what the environment says about the terminal.
type Env struct {
	Term                 string // $TERM
	tmux, screen, zellij bool   // it runs in this multiplexer
}

// ReadEnv reads the environment with getenv.
func ReadEnv(getenv func(string) string) Env {
	e := Env{Term: getenv("TERM"), zellij: getenv("ZELLIJ") != ""}
	// Each multiplexer passes on the other's variable, and tmux too may call itself screen.
	namedTmux := strings.HasPrefix(e.Term, "tmux")
	e.screen = !namedTmux && (getenv("STY") != "" || strings.HasPrefix(e.Term, "screen") && getenv("TMUX") == "")
	e.tmux = !e.screen && (namedTmux || getenv("TMUX") != "")
	return e
}

// multiplexer returns its name in the table of known terminals, if there is one.
func (e Env) multiplexer() string {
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
func (e Env) dec() bool { return decName.MatchString(e.Term) }

// Console reports whether the terminal is the Linux console.
func (e Env) Console() bool { return strings.HasPrefix(e.Term, "linux") }

// Describe returns the terminal's description. One that this machine does not
// know, as is common over SSH, is taken for its family or else for xterm.
func (e Env) Describe() (*terminfo.Terminfo, error) {
	if e.Term == "" || e.Term == "dumb" || e.Term == "unknown" {
		return nil, errors.New("it cannot move its cursor")
	}
	known, err := tcell.LookupTerminfo(e.Term)
	if err != nil && strings.Contains(err.Error(), "cursor addressable") { // tcell does not export this error
		return nil, err
	}
	family := e.Term[:strings.IndexAny(e.Term+"-", "-.+")]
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
	if e.screen || e.Console() || info.Colors < 8 { // these inherit COLORTERM, and misread what it promises
		info.SetFgRGB, info.SetBgRGB, info.SetFgBgRGB = "", "", ""
	}
	return &info, nil
}

// UTF8 reports whether the terminal takes UTF-8, by its name and the locale. system is a GOOS.
func (e Env) UTF8(getenv func(string) string, system string) bool {
	locale, _, _ := strings.Cut(cmp.Or(getenv("LC_ALL"), getenv("LC_CTYPE"), getenv("LANG")), "@")
	encoding := strings.ToUpper(locale[strings.LastIndexByte(locale, '.')+1:])
	unicode := encoding == "UTF-8" || encoding == "UTF8" || locale == "" || system == "windows" ||
		system == "darwin" && strings.Contains(locale, "_") && !strings.Contains(locale, ".") // elsewhere, en_US is Latin-1
	return unicode && !e.dec()
}
