package display

import (
	"runtime"
	"strings"
	"testing"
)

func environment(settings string) func(string) string {
	return func(name string) string {
		for setting := range strings.FieldsSeq(settings) {
			if value, ok := strings.CutPrefix(setting, name+"="); ok {
				return value
			}
		}
		return ""
	}
}

func TestCharsets(t *testing.T) {
	for settings, want := range map[string]Charset{
		"TERM=xterm":                                   Unicode,
		"TERM=vte-256color LANG=en_US.utf8":            Unicode,
		"TERM=xterm LANG=en_US LC_CTYPE=UTF-8":         Unicode,
		"TERM=xterm LANG=sr_RS.UTF-8@latin":            Unicode,
		"TERM=xterm LANG=en_US SYSTEM=darwin":          Unicode,
		"TERM=linux-16color LANG=C.UTF-8":              Console,
		"TERM=vt220 LANG=C.UTF-8":                      ASCII,
		"TERM=xterm LANG=en_US":                        ASCII,
		"TERM=xterm LANG=de_DE@euro":                   ASCII,
		"TERM=xterm LANG=C SYSTEM=darwin":              ASCII,
		"TERM=xterm LANG=en_US.UTF-8 LC_ALL=POSIX":     ASCII,
		"TERM=xterm LANG=C.UTF-8 LC_CTYPE=ja_JP.eucJP": ASCII,
	} {
		getenv := environment(settings)
		if got := hostOf(getenv).charset(getenv, getenv("SYSTEM")); got != want {
			t.Errorf("%s: %v", settings, got)
		}
	}
}

func TestDescriptions(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("tcell draws on Windows")
	}
	t.Setenv("COLORTERM", "truecolor")
	t.Setenv("PATH", "") // without infocmp, only what is built in is known
	for settings, want := range map[string]struct {
		name string
		rgb  bool
	}{
		"TERM=xterm":                        {"xterm", true},
		"TERM=xterm-kitty":                  {"xterm-kitty", true},
		"TERM=foot":                         {"foot", true},
		"TERM=alacritty":                    {"alacritty", true},
		"TERM=wezterm":                      {"xterm-256color", true},
		"TERM=vte-256color":                 {"xterm-256color", true},
		"TERM=tmux-256color STY=1":          {"tmux-256color", true},
		"TERM=screen TMUX=1":                {"screen", true},
		"TERM=screen":                       {"screen", false},
		"TERM=screen-256color TMUX=1 STY=1": {"screen-256color", false},
		"TERM=screen.xterm-256color":        {"screen-256color", false},
		"TERM=xterm-256color STY=1":         {"xterm-256color", false},
		"TERM=linux-16color":                {"linux", false},
		"TERM=vt100-nav":                    {"vt100", false},
	} {
		info, err := hostOf(environment(settings)).describe()
		if err != nil || info.Name != want.name || (info.SetFgRGB != "") != want.rgb || !speaksANSI(info) {
			t.Errorf("%s: %+v, %v", settings, info, err)
		}
	}
	for _, name := range []string{"", "dumb", "unknown"} {
		if _, err := (host{term: name}).describe(); err == nil {
			t.Errorf("TERM=%s is accepted", name)
		}
	}
}
