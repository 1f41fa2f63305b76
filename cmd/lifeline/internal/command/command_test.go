package command

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// toyProgram returns a program that prints each flag as it is set, and then the command and its arguments.
func toyProgram(out io.Writer) *Program {
	flag := func(name, short, value string) Flag {
		return Flag{Name: name, Short: short, Value: value, Usage: "the " + name, Set: func(text string) error {
			if text == "bad" {
				return errors.New("that is bad")
			}
			_, err := fmt.Fprintf(out, "%s=%s ", name, text)
			return err
		}}
	}
	command := func(name string, flags ...Flag) *Command {
		return &Command{Name: name, Summary: "do " + name, Flags: flags, Run: func(_ context.Context, call Call) error {
			_, err := fmt.Fprintf(out, "%s%q", name, call.Arguments)
			return err
		}}
	}
	words := func(words ...string) Completion { return Completion{Choices: func() []string { return words }} }

	color := flag("color", "", "C")
	color.Completion = words("red", "green")
	run := command("run", flag("size", "", "N"), flag("steps", "n", "N"), color, flag("json", "", ""))
	run.Arguments = []Argument{{Name: "PATTERN", Optional: true, Completion: words("glider")}}
	run.About = "One\n\tparagraph.\n\n" + strings.Repeat("Another one. ", 7)
	run.Examples = []Example{{"toy run glider", "a purpose"}}
	join := command("join")
	join.Arguments = []Argument{{Name: "FILE", Repeats: true, Completion: Completion{Files: true}}}
	root := command("toy", flag("size", "", "N"), flag("paused", "", ""))
	root.Arguments = run.Arguments
	root.Commands = []*Command{run, join}

	p := NewProgram(root)
	p.Version = func() string { return "1.0-rc" }
	p.ManPage = ".TH TOY " + VersionMark
	p.Stdout = out
	return p
}

// execute returns what the toy program prints. A usage error is given after "misuse: ".
func execute(t *testing.T, words ...string) string {
	t.Helper()
	var out strings.Builder
	err := toyProgram(&out).Execute(t.Context(), words)
	if _, ok := errors.AsType[UsageError](err); ok {
		return "misuse: " + err.Error()
	}
	if err != nil {
		return "error: " + err.Error()
	}
	return out.String()
}

// checkLines runs each line, whose words are parted by "|", with an empty directory for settings.
func checkLines(t *testing.T, wants map[string]string) {
	t.Helper()
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	for line, want := range wants {
		if got := execute(t, strings.Split(line, "|")...); got != want {
			t.Errorf("%s gives\n%q, want\n%q", line, got, want)
		}
	}
}

func TestFlagsGoAnywhereInAnySpelling(t *testing.T) {
	checkLines(t, map[string]string{
		"run|--json|a|-n|5":          `steps=5 json=true run["a"]`,
		"--size=9|run|-n12|-json":    `size=9 steps=12 json=true run[]`,
		"run|-n=1|--n|2|---steps|3":  `steps=1 steps=2 steps=3 run[]`,
		"run|--json=false|--size=":   `size= json=false run[]`,
		"run|--size|-5|--color|--":   `size=-5 color=-- run[]`,
		"run|--size|-n5|--color|run": `size=-n5 color=run run[]`,
		"run|--size=--json":          `size=--json run[]`,
		"--size|run":                 `size=run toy[]`,
	})
}

func TestArgumentsArriveAsTyped(t *testing.T) {
	checkLines(t, map[string]string{
		"--|run":              `toy["run"]`,
		"h":                   `toy["h"]`,
		"run|help":            `run["help"]`,
		"run|run":             `run["run"]`,
		"join|-|| -x| --|a b": `join["-" "" " -x" " --" "a b"]`,
		"join|a|--|--|-h":     `join["a" "--" "-h"]`,
	})
}

func TestMistakesSayWhatToTry(t *testing.T) {
	checkLines(t, map[string]string{
		"run|--sise|5":      "misuse: unknown flag --sise; did you mean --size?",
		"run|-5":            "misuse: unknown flag -5; see 'toy run --help'",
		"-n5":               "misuse: -n is a flag of 'toy run', not of 'toy'; see 'toy --help'",
		"--paused|run":      "misuse: --paused is a flag of 'toy', not of 'toy run'; see 'toy run --help'",
		"run|-n":            "misuse: -n needs a value, as in -n N: the steps",
		"run|--size|--json": "misuse: --size needs a value, as in --size N: the size",
		"run|-n|bad":        "misuse: --steps: that is bad",
		"join":              "misuse: FILE is missing; usage: toy join FILE",
		"run|a|b":           `misuse: "b" is one argument too many; usage: toy run [PATTERN] [flags]`,
		"rnu|a":             `misuse: "rnu" is not a command; did you mean 'toy run'?`,
	})
}

func TestCompletionOffersWhatFitsTheCursor(t *testing.T) {
	checkLines(t, map[string]string{
		"__complete|r":                   "words\nrun\n",
		"__complete|run|":                "words\nglider\n",
		"__complete|run|--s":             "words\n--size\n--steps\n",
		"__complete|run|--color|":        "words\nred\ngreen\n",
		"__complete|run|--color=g":       "words\n--color=green\n",
		"__complete|run|--color|red|":    "words\nglider\n",
		"__complete|run|--color|--json|": "files\n",
		"__complete|join|":               "files\n",
	})
}

func TestHelpVersionAndManPage(t *testing.T) {
	const help = `toy run: do run

Usage:
  toy run [PATTERN] [flags]

One paragraph.

Another one. Another one. Another one. Another one. Another one. Another one.
Another one.

Examples:
  toy run glider
      a purpose

Flags:
  --size N       the size
  -n, --steps N  the steps
  --color C      the color
  --json         the json
  --config FILE  read the settings from this file
  -h, --help     show this help
`
	checkLines(t, map[string]string{"help|run": help, "run|-h": help, "-h|run": help, "-v": "toy 1.0-rc\n", "man": `.TH TOY 1.0\-rc`})
}

func TestSettingsAreSetBeforeTypedFlags(t *testing.T) {
	path := filepath.Join(t.TempDir(), "config.toml")
	for settings, want := range map[string]string{
		"[run]\nsteps = 2": "steps=2 steps=3 run[]",
		"colors.live = 'red'\nrun.steps=2\nsteps = 1": "steps=1 steps=2 color=live=red steps=3 run[]",
		"\nsize = 'bad'": "misuse: " + path + ": line 2: size: that is bad",
		"stpes = 1":      "misuse: " + path + `: line 1: "stpes" is not a setting; did you mean steps?`,
	} {
		if err := os.WriteFile(path, []byte(settings), 0o600); err != nil {
			t.Fatal(err)
		}
		if got := execute(t, "run", "-n3", "--config", path); got != want {
			t.Errorf("%q gives %q, want %q", settings, got, want)
		}
	}
}

// Whatever normalize lets through, urfave/cli must accept, with the same arguments.
func FuzzParse(f *testing.F) {
	for _, line := range []string{"run|-n5|a|--json", "--|run", "--size|--|join| -x", "run|-|---|- ", "run|--json |--size |1", "run|- json"} {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, text string) {
		p, words := toyProgram(io.Discard), strings.Split(text, "|")
		line, err := p.normalize(words)
		if err != nil || line.unknownFlag != nil {
			return
		}
		_, call, err := p.parse(t.Context(), words)
		if err != nil || fmt.Sprintf("%q", call.Arguments) != fmt.Sprintf("%q", line.arguments) {
			t.Errorf("%q has the arguments %q, want %q; error %v", words, call.Arguments, line.arguments, err)
		}
	})
}
