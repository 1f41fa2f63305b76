package shell

import (
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"unicode"

	"lifeline/engine/lifetest"
)

// The words are inert: a shell that expanded one would only print something else.
func TestShellsReadBackEveryWord(t *testing.T) {
	shown := []string{"a", "é", " ", "'", `"`, `\`, "$HOME", "$(echo x)", "`echo x`", "*", "?", "~", "=", "#", "!", ";", "&", "|", "{a,b}", "(", "%", "-"}
	escaped := slices.Concat(shown, []string{"\n", "\t", "\x1b[2J", "\xff", "\u202e", "7"})
	for name, parts := range map[string][]string{"sh": shown, "fish": shown, "bash": escaped, "zsh": escaped} {
		t.Run(name, func(t *testing.T) {
			random := rand.New(rand.NewPCG(22, 2))
			script, want := `printf '%s\0' `+unixWord(""), "\x00"
			for range 500 {
				var text string
				for range 1 + random.IntN(5) {
					text += parts[random.IntN(len(parts))]
				}
				script, want = script+" "+unixWord(text), want+text+"\x00"
			}
			if strings.ContainsFunc(script, func(r rune) bool { return !unicode.IsGraphic(r) }) {
				t.Errorf("there is a control character in %q", script)
			}
			command := exec.Command(lifetest.Tool(t, name), "-c", script)
			command.Dir = t.TempDir()
			command.Env = []string{"HOME=" + command.Dir, "LANG=C.UTF-8"}
			if got, err := command.Output(); string(got) != want || err != nil {
				t.Errorf("got %q, %v\nwant %q", got, err, want)
			}
		})
	}
}

func TestWindowsWords(t *testing.T) {
	for text, want := range map[string]string{
		`C:\pats\a.zip`:    `C:\pats\a.zip`,
		"--seed":           "--seed",
		"-a.b":             `"-a.b"`,
		"B3/S23:T8,8":      `"B3/S23:T8,8"`,
		"it's a & b.zip":   `"it's a & b.zip"`,
		`a"&b`:             `"a""&b"`,
		"$(x)`%PATH%”.zip": "\"`$(x)```%PATH`%`”.zip\"",
		"a\x1b":            `"a$([char]::ConvertFromUtf32(27))"`,
		"":                 `""`,
	} {
		if got := windowsWord(text); got != want {
			t.Errorf("%q gave %s, want %s", text, got, want)
		}
	}
}

func TestAPathIsNoFlagOrCommand(t *testing.T) {
	for path, want := range map[string]string{"-a.zip": "./-a.zip", "-": "./-", "run": "./run", "run.zip": "run.zip", "/a/-b": "/a/-b"} {
		if got := Command(Path(path)); got != "lifeline "+want {
			t.Errorf("%q gave %s", path, got)
		}
	}
}
