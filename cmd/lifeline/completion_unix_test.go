//go:build unix

package main

import (
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lifeline/engine/lifetest"
)

// Each script prints, a line each, what its shell offers at the end of the command line $LINE.
var completers = map[string][]string{
	"bash": {"--norc", "-c", `source <(lifeline completion bash)
		read -ra COMP_WORDS <<< "${LINE//=/ = }"
		[[ $LINE == *" " ]] && COMP_WORDS+=("")
		COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
		_lifeline lifeline
		printf '%s\n' "${COMPREPLY[@]}"`},
	"zsh": {"-f", "-c", `compdef() {}; compset() {}
		compadd() { print -l -- "${@:2}" }
		_files() { print -l -- $PREFIX*(N) }
		source <(lifeline completion zsh)
		words=("${(@s: :)LINE}"); CURRENT=$#words; PREFIX=$words[-1]
		_lifeline`},
	"fish": {"--no-config", "-c", `lifeline completion fish | source; complete -C "$LINE" | cut -f1`},
}

func TestShellsComplete(t *testing.T) {
	for shell, args := range completers {
		t.Run(shell, func(t *testing.T) {
			t.Parallel()
			program, dir := lifetest.Tool(t, shell), t.TempDir()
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
				command := exec.CommandContext(t.Context(), program, args...)
				command.Dir, command.Env = dir, append(command.Environ(), "LINE="+line, "HOME="+t.TempDir())
				output, err := command.CombinedOutput()
				got := strings.Fields(strings.ReplaceAll(string(output), "--edges=", ""))
				if slices.Sort(got); err != nil || !slices.Equal(got, want) {
					t.Errorf("%q offers %q, %v; want %q", line, got, err, want)
				}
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
	for _, c := range allCommands() {
		for _, flag := range c.Flags {
			if !strings.Contains(string(page), "--"+flag.Name) {
				t.Errorf("the page lacks --%s", flag.Name)
			}
		}
	}
}
