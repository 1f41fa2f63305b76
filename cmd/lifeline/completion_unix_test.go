//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/creack/pty"

	"lifeline/engine/lifetest"
)

// Each script loads the file $SCRIPT and prints, a line each, what its shell offers at the end of the command line $LINE.
var completers = map[string][]string{
	"bash": {"--norc", "-c", `source "$SCRIPT"
		read -ra COMP_WORDS <<< "${LINE//=/ = }"
		[[ $LINE == *" " ]] && COMP_WORDS+=("")
		COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
		_lifeline lifeline
		printf '%s\n' "${COMPREPLY[@]}"`},
	"zsh": {"-f", "-c", `compdef() {}; compset() {}
		compadd() { print -l -- "${@:2}" }
		_files() { print -l -- $PREFIX*(N) }
		source "$SCRIPT"
		words=("${(@s: :)LINE}"); CURRENT=$#words; PREFIX=$words[-1]
		_lifeline`},
	"fish": {"--no-config", "-c", `source "$SCRIPT"; complete -C "$LINE" | cut -f1`},
}

func scriptFor(t *testing.T, shell string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "script")
	writeFile(t, path, succeed(t, "", "lifeline", "completion", shell))
	return path
}

func TestShellsComplete(t *testing.T) {
	for shell, args := range completers {
		t.Run(shell, func(t *testing.T) {
			t.Parallel()
			program, dir := lifetest.Tool(t, shell), t.TempDir()
			released, _ := filepath.Abs("testdata/released/lifeline." + shell)
			scripts := []string{scriptFor(t, shell), released}
			writeFile(t, filepath.Join(dir, "acorn2.rle"), nil)
			for line, want := range map[string][]string{
				"lifeline su":                      {"survey"},
				"lifeline aco":                     {"acorn", "acorn2.rle"},
				"lifeline run -n 5 gosper-glider-": {"gosper-glider-gun"},
				"lifeline run glider --until":      {"--until-stable"},
				"lifeline run --rule highl":        {"highlife"},
				"lifeline --theme ":                {"dark", "high-contrast", "light"},
				"lifeline survey --edges=w":        {"wrap"},
				"lifeline run --out aco":           {"acorn2.rle"},
				"lifeline convert glider aco":      {"acorn2.rle"},
				"lifeline run --seed ":             nil,
			} {
				for _, script := range scripts {
					command := exec.CommandContext(t.Context(), program, args...)
					command.Dir, command.Env = dir, append(command.Environ(), "LINE="+line, "SCRIPT="+script, "HOME="+t.TempDir())
					output, err := command.CombinedOutput()
					got := strings.Fields(strings.ReplaceAll(string(output), "--edges=", ""))
					slices.Sort(got)
					if err != nil || !slices.Equal(got, want) {
						t.Errorf("%s: %q offers %q, %v; want %q", script, line, got, err, want)
					}
				}
			}
		})
	}
}

// completions gives what the last word of each line must become, in the home that tabHome makes.
var completions = [][2]string{
	{"lifeline ~/h", "~/hive.rle"},
	{`lifeline run My\ Pats/i`, "My Pats/inner.rle"},
	{"lifeline run --out=ze", "--out=zebra.rle"},
	{"lifeline run --edges=w", "--edges=wrap"},
	{"lifeline run --rule B3/S23:T64 gosper-glider-", "gosper-glider-gun"},
	{"lifeline --grid=false gosper-glider-", "gosper-glider-gun"},
	{"lifeline --color newborn=red --size=9 ze", "zebra.rle"},
	{"lifeline run -n100 --title x: --until", "--until-stable"},
	{"lifeline completion p", "powershell"},
}

// tabHome returns a shell whose home and directory hold a few files.
func tabHome(t *testing.T, shell string, args ...string) *exec.Cmd {
	t.Helper()
	command := exec.CommandContext(t.Context(), lifetest.Tool(t, shell), args...)
	command.Dir = t.TempDir()
	command.Env = append(command.Environ(), "HOME="+command.Dir, "TERM=dumb", "SCRIPT="+scriptFor(t, shell))
	if err := os.Mkdir(filepath.Join(command.Dir, "My Pats"), 0o777); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"hive.rle", "zebra.rle", "My Pats/inner.rle"} {
		writeFile(t, filepath.Join(command.Dir, name), nil)
	}
	return command
}

func TestTabCompletesOnATerminal(t *testing.T) {
	for shell, how := range map[string]struct{ flag, prepare string }{
		"bash": {"--norc", "true"},
		"zsh":  {"-f", "bindkey -e; autoload compinit; compinit -u -D"},
	} {
		t.Run(shell, func(t *testing.T) {
			t.Parallel()
			command := tabHome(t, shell, how.flag, "-i")
			file, err := pty.Start(command)
			if err != nil {
				t.Fatal(err)
			}
			defer func() { _, _ = file.Close(), command.Wait() }()
			screen := &terminal{File: file}
			_, _ = screen.WriteString(how.prepare + `; source "$SCRIPT"; last() { echo "[${@: -1}]"; }; PS1=rea''dy'>'` + "\n")
			screen.await(t, "ready>")
			for _, c := range completions {
				screen.seen = ""
				_, _ = screen.WriteString(c[0] + "\t\x01last \x05; echo do''ne\n")
				screen.await(t, "done\r\n")
				screen.seen = strings.ReplaceAll(screen.seen, command.Dir, "~")
				if !strings.Contains(screen.seen, "["+c[1]+"]") {
					t.Errorf("%q does not become %q: %q", c[0], c[1], screen.seen)
				}
				screen.seen = screen.seen[max(strings.Index(screen.seen, "done\r\n"), 0):]
				screen.await(t, "ready>")
			}
		})
	}
}

func TestFishAndPowerShellComplete(t *testing.T) {
	for shell, how := range map[string]struct {
		escape string
		args   []string
	}{
		"fish": {`\`, []string{"--no-config", "-c", `source "$SCRIPT"
			for line in (string split \n $LINES_TYPED); echo (complete -C $line | cut -f1); end`}},
		"pwsh": {"`", []string{"-NoProfile", "-Command", `Get-Content $env:SCRIPT | Out-String | Invoke-Expression
			foreach ($line in $env:LINES_TYPED -split '\n') { (TabExpansion2 $line $line.Length).CompletionMatches.CompletionText -join ' ' }`}},
	} {
		t.Run(shell, func(t *testing.T) {
			t.Parallel()
			var lines, want []string
			for _, c := range completions {
				lines, want = append(lines, strings.ReplaceAll(c[0], `\`, how.escape)), append(want, c[1])
			}
			command := tabHome(t, shell, how.args...)
			command.Env = append(command.Env, "LINES_TYPED="+strings.Join(lines, "\n"), "POWERSHELL_TELEMETRY_OPTOUT=1", "POWERSHELL_UPDATECHECK=Off")
			output, err := command.CombinedOutput()
			got := strings.NewReplacer(command.Dir, "~", "./", "", "'", "", `\`, "").Replace(strings.TrimSpace(string(output)))
			if err != nil || got != strings.Join(want, "\n") {
				t.Errorf("%v: got\n%s\nwant\n%s", err, got, strings.Join(want, "\n"))
			}
		})
	}
}

func TestManPageIsValidAndNamesEveryFlag(t *testing.T) {
	t.Parallel()
	groff, dir := lifetest.Tool(t, "groff"), t.TempDir()
	writeFile(t, filepath.Join(dir, "lifeline.1"), succeed(t, "", "lifeline", "man"))
	page, err := exec.CommandContext(t.Context(), groff, "-man", "-ww", "-Tascii", "-P-cbou", filepath.Join(dir, "lifeline.1")).CombinedOutput()
	if err != nil || strings.Contains(string(page), "warning") {
		t.Fatalf("%v\n%s", err, page)
	}
	words := strings.Join(strings.Fields(string(page)), "")
	for _, c := range allCommands() {
		for _, flag := range c.Flags {
			if !strings.Contains(words, strings.Join(strings.Fields("--"+flag.Name+flag.Value+flag.Usage), "")) {
				t.Errorf("the page lacks --%s or changes its text", flag.Name)
			}
		}
	}
}
