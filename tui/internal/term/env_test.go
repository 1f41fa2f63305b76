package term

import (
	"runtime"
	"strings"
	"testing"
)

func getenvOf(settings string) func(string) string {
	return func(name string) string {
		for setting := range strings.FieldsSeq(settings) {
			if value, ok := strings.CutPrefix(setting, name+"="); ok {
				return value
			}
		}
		return ""
	}
}

func TestWhatTakesUTF8(t *testing.T) {
	for settings, want := range map[string]bool{
		"TERM=xterm":                                   true,
		"TERM=vte-256color LANG=en_US.utf8":            true,
		"TERM=xterm LANG=en_US LC_CTYPE=UTF-8":         true,
		"TERM=xterm LANG=sr_RS.UTF-8@latin":            true,
		"TERM=xterm LANG=en_US SYSTEM=darwin":          true,
		"TERM=linux-16color LANG=C.UTF-8":              true,
		"TERM=vt220 LANG=C.UTF-8":                      false,
		"TERM=xterm LANG=en_US":                        false,
		"TERM=xterm LANG=de_DE@euro":                   false,
		"TERM=xterm LANG=C SYSTEM=darwin":              false,
		"TERM=xterm LANG=en_US.UTF-8 LC_ALL=POSIX":     false,
		"TERM=xterm LANG=C.UTF-8 LC_CTYPE=ja_JP.eucJP": false,
	} {
		getenv := getenvOf(settings)
		if got := readEnv(getenv).takesUTF8(getenv, getenv("SYSTEM")); got != want {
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
		info, err := readEnv(getenvOf(settings)).describe()
		if err != nil || info.Name != want.name || (info.SetFgRGB != "") != want.rgb {
			t.Errorf("%s: %+v, %v", settings, info, err)
		}
	}
	for _, name := range []string{"", "dumb", "unknown"} {
		if _, err := (environment{name: name}).describe(); err == nil {
			t.Errorf("TERM=%s is accepted", name)
		}
	}
}
