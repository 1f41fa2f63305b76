//go:build unix

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"lifeline/cmd/lifeline/internal/command"
	"lifeline/engine/lifetest"
)

// The manual's commands are tested as they stand. Every ```sh and ```console
// block that mentions lifeline is run, in order, in one empty directory for its
// page. In a console block, the lines after a "$ command" are what it prints,
// standard error last, and "..." stands for any lines. A command may fail only
// if its error line is shown. "<!-- not run: why -->" exempts the block below it.

// A step is a script and what it is shown to print, if anything.
type step struct{ script, shown string }

var (
	fencedBlock = regexp.MustCompile("(?ms)(<!-- not run[^\n]*\n+)?^ *```(\\w*)\n(.*?)^ *```$")
	setUpLine   = regexp.MustCompile(`(?m)^\s*(go|git|sudo|cd) .*$`)
	otherTool   = regexp.MustCompile(`(?m)(?:^|\| *)(parallel|bgolly|jq)\b`)
)

func stepsOf(page string) (steps []step) {
	for _, block := range fencedBlock.FindAllStringSubmatch(page, -1) {
		exempt, language, text := block[1] != "", block[2], strings.ReplaceAll(block[3], "go run ./cmd/lifeline", "lifeline")
		switch {
		case exempt, !strings.Contains(text, "lifeline"):
		case language == "sh":
			steps = append(steps, step{script: text})
		case language == "console":
			for _, part := range strings.Split("\n"+strings.ReplaceAll(text, "\\\n", " "), "\n$ ")[1:] {
				script, shown, _ := strings.Cut(part, "\n")
				steps = append(steps, step{script, shown})
			}
		}
	}
	return steps
}

// prelude lets the simulator pass once it has taken its flags and its pattern.
const prelude = `lifeline() {
	local status=0 errors; errors=$(mktemp)
	command lifeline "$@" 2>"$errors" || status=$?
	if grep -q 'needs a terminal' "$errors"; then status=0; else cat "$errors" >&2; fi
	rm "$errors"; return $status
}
`

func (s step) run(t *testing.T, dir string) error {
	t.Helper()
	for _, tool := range otherTool.FindAllStringSubmatch(s.script, -1) {
		lifetest.Tool(t, tool[1])
	}
	var stdout, stderr strings.Builder
	shell := withoutTerminal(exec.CommandContext(t.Context(), lifetest.Tool(t, "bash"), "-e", "-o", "pipefail", "-c", prelude+setUpLine.ReplaceAllString(s.script, "")))
	shell.Dir, shell.Stdout, shell.Stderr = dir, &stdout, &stderr
	shell.Env = append(shell.Environ(), "HOME="+dir, "XDG_CONFIG_HOME="+filepath.Join(dir, ".config"),
		"PATH="+filepath.Dir(installed(t))+":"+os.Getenv("PATH"))
	err := shell.Run()
	printed, shown := strings.TrimSpace(stdout.String()+stderr.String()), strings.TrimSpace(s.shown)
	if err != nil && !strings.Contains("\n"+shown, "\nlifeline: ") {
		return fmt.Errorf("%s\nfailed: %w\n%s", s.script, err, &stderr)
	}
	pattern := strings.ReplaceAll(regexp.QuoteMeta("\n"+shown), "\n"+regexp.QuoteMeta("..."), `(\n.*)*`)
	if shown != "" && !regexp.MustCompile(`\A`+pattern+`\z`).MatchString("\n"+printed) {
		return fmt.Errorf("%s\nprints\n%s\nbut is shown to print\n%s", s.script, printed, shown)
	}
	return nil
}

func TestManualCommandsWork(t *testing.T) {
	pages, _ := filepath.Glob("../../docs/*.md")
	readme, _ := filepath.Glob("../../README.md")
	for _, page := range append(pages, readme...) {
		t.Run(filepath.Base(page), func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			for _, step := range stepsOf(string(readFile(t, page))) {
				if err := step.run(t, dir); err != nil {
					t.Error(err)
				}
			}
		})
	}
}

func TestAWrongManualFails(t *testing.T) {
	t.Parallel()
	for page, works := range map[string]bool{
		"```sh\nlifeline glider --paused\n```":                                    true,
		"```sh\nlifeline glider --pawsed\nlifeline run\n```":                      false,
		"```sh\ngo run ./cmd/lifeline gilder | cat\n```":                          false,
		"```console\n$ lifeline info glider\n...\nPopulation    5\n...\n```":      true,
		"```console\n$ lifeline info glider\n...\nPopulation    6\n...\n```":      false,
		"```console\n$ lifeline info glider\nlifeline: no such pattern\n...\n```": false,
	} {
		steps := stepsOf(page)
		if len(steps) != 1 {
			t.Fatalf("%q has the steps %q", page, steps)
		}
		if err := steps[0].run(t, t.TempDir()); (err == nil) != works {
			t.Errorf("%q: %v", page, err)
		}
	}
}

func allCommands() []*command.Command {
	root := rootCommand()
	return append(root.Commands, root)
}

func TestHelpExamplesWork(t *testing.T) {
	for _, c := range allCommands() {
		t.Run(c.Name, func(t *testing.T) {
			t.Parallel()
			if len(c.Examples) == 0 {
				t.Error("there are no examples")
			}
			dir := t.TempDir()
			for _, example := range c.Examples {
				if err := (step{script: example.Line}).run(t, dir); err != nil {
					t.Error(err)
				}
			}
		})
	}
}

func TestManualNamesEveryCommandAndFlag(t *testing.T) {
	paths, _ := filepath.Glob("../../docs/*.md")
	var manual string
	for _, path := range paths {
		manual += string(readFile(t, path))
	}
	for _, c := range allCommands() {
		if !strings.Contains(manual, "## "+c.Name) {
			t.Errorf("the manual has no section on %s", c.Name)
		}
		for _, flag := range c.Flags {
			if !regexp.MustCompile("--" + flag.Name + "[ `]").MatchString(manual) {
				t.Errorf("the manual lacks %s's --%s", c.Name, flag.Name)
			}
		}
	}
}
